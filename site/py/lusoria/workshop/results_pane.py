"""What a run of many games came to."""

from collections.abc import Sequence

from lusoria.core.scores import interval
from lusoria.core.text import counted
from lusoria.runner.referee import Played
from lusoria.runner.replies import BotFailure
from lusoria.ui.markup import NOTHING, Markup, el, join
from lusoria.ui.widgets import card, meter, table
from lusoria.workshop.actions import PaneAction
from lusoria.workshop.run import BotRun, Figure
from lusoria.workshop.watch_pane import fault, forfeit

_REASONS_SHOWN = 2


def activity(run: BotRun) -> str:
    if run.stage == "starting":
        return "Starting the sandbox…"
    if run.games == 1:
        return {"playing": "Playing…", "stopped": "Stopped"}.get(run.stage, "1 game")
    count = f"{run.played:,} of {run.games:,} games"
    return {"playing": count, "stopped": f"Stopped after {count}"}.get(
        run.stage, f"{run.games:,} games"
    )


def progress_bar(run: BotRun) -> Markup:
    bar = el("progress", value=run.played, max=run.games, aria_label="Games played")
    return bar if run.is_live else NOTHING


def results(run: BotRun, filename: str) -> Markup:
    """`filename` is the bot in the editor, which may no longer be the one that ran."""
    own = run.tallies[0]
    counts = {"Won": own.outright_wins, _draws_label(run): own.draws, "Lost": own.losses}
    counts |= {"Forfeits": own.forfeits, "Called off": own.called_off}
    counts |= {"Points": own.points, "Moves": own.moves}
    meters = (
        meter(label, f"{count:,}")
        for label, count in counts.items()
        if count or label in ("Won", "Lost")
    )
    forfeits = [forfeit(note, _game_link(played)) for played, note in run.forfeits]
    explained = [played for played in run.lost if played.reason][:_REASONS_SHOWN]
    by_another = "" if run.file.filename == filename else f", by {run.file.filename}"
    words = ((el("span", word), " ") for word in run.command().split(" "))
    return join(
        card(
            activity(run)
            + (run.opponent and f" against {run.opponent}") * bool(run.played)
            + by_another,
            progress_bar(run),
            _headline(run.figure, run.last_figure) if own.games else NOTHING,
            el("div", meters, class_="workshop-meters"),
            forfeits,
            (fault("Lost", BotFailure(played.reason), _game_link(played)) for played in explained),
        ),
        _replays("Lost games", run.lost, own.losses),
        _replays("Other games" if run.lost else "Games", run.others, run.played - own.losses),
        _standings(run),
        card("The same games at the command line", el("pre", words, class_="workshop-command")),
    )


def _draws_label(run: BotRun) -> str:
    return "Shared first" if len(run.batch.seats) > 2 else "Drawn"


def _headline(figure: Figure, last: Figure | None) -> Markup:
    measure, tally = figure
    return el(
        "div",
        el("p", el("strong", measure.text(tally)), " ", measure.label),
        _comparison(figure, last) if last else NOTHING,
        _interval(figure) if measure.is_rate else NOTHING,
        class_="workshop-rate",
    )


def _comparison(figure: Figure, last: Figure) -> Markup:
    measure, change = figure.measure, NOTHING
    before, now = measure.of(last.tally), measure.of(figure.tally)
    if last.measure.label == measure.label and now != before:
        is_better = (now < before) == measure.is_cost
        word = "Up" if now > before else "Down"
        change = el("b", f"{word}. ", class_="workshop-better" if is_better else "workshop-worse")
    return el("p", change, f"Last run: {last}, in {counted(last.tally.games, 'game')}.")


def _interval(figure: Figure) -> Markup:
    measure, tally = figure
    low, high = interval(measure.total(tally), tally.games)
    place = f"--low:{low:.2%};--high:{high:.2%};--rate:{measure.of(tally):.2%}"
    return join(
        el("div", class_="workshop-interval", style=place, aria_hidden=True),
        el("p", f"95% interval: {low:.1%} to {high:.1%}", class_="muted"),
    )


def _standings(run: BotRun) -> Markup:
    ranked = run.standings[0].ranked()
    if len(ranked) == 1 or not run.played:
        return NOTHING
    rows = (
        (each.name, *(f"{count:,}" for count in (each.outright_wins, each.draws, each.points)))
        for each in ranked
    )
    return card("Standings", table(("Bot", "Won", _draws_label(run), "Points"), rows))


def _game_link(played: Played) -> Markup:
    return _replay_button(played, f"game {played.number + 1}", "workshop-link")


def _replays(title: str, kept: Sequence[Played], count: int) -> Markup:
    if not kept:
        return NOTHING
    buttons = (_replay_button(played, str(played.number + 1), "button") for played in kept)
    shown = f"The first {len(kept)} of {count:,}. " if count > len(kept) else ""
    return card(
        title,
        el("div", buttons, class_="workshop-replays"),
        el("p", f"{shown}Choose one to watch it.", class_="muted"),
    )


def _replay_button(played: Played, label: str, look: str) -> Markup:
    return el(
        "button",
        label,
        type="button",
        class_=look,
        data_act=PaneAction.WATCH,
        data_value=played.number,
        aria_label=f"Watch game {played.number + 1}",
    )
