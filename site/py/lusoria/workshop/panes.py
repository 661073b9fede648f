"""The panes beside the code: the reference, a batch's results and the goals."""

from collections.abc import Iterator, Sequence
from functools import cache
from textwrap import dedent

from lusoria.core.scores import Goal, Tally, interval
from lusoria.core.text import counted
from lusoria.runner.referee import Played
from lusoria.runner.reference import Member, Topic
from lusoria.ui import icons
from lusoria.ui.markup import NOTHING, Content, Markup, classes, el, join
from lusoria.ui.widgets import button, card, meter, table
from lusoria.workshop.model import Workshop
from lusoria.workshop.run import Run
from lusoria.workshop.watch_pane import forfeit


def pane(shop: Workshop) -> Markup:
    content: Content
    match shop.tab:
        case "reference":
            content = _reference(shop.reference())
        case "results" if shop.run:
            content = _results(shop.run)
        case "results":
            games = counted(shop.games(), "game")
            content = _empty(icons.CHART, f"Run many plays {games}, and keeps those you lose.")
        case "goals":
            goals = enumerate(shop.arena.goals)
            content = [_goal(shop, number, goal) for number, goal in goals]
        case "watch" if shop.run and shop.run.is_live:
            content = _empty(icons.WHEEL, _activity(shop.run), is_busy=True)
        case "watch" if not shop.replay:
            content = _empty(icons.EYE, "Run one plays a game, and shows it here move by move.")
        case _:
            return NOTHING
    label = shop.tab.capitalize()
    return el("section", content, id=f"workshop-{shop.tab}", aria_label=label, tabindex=0)


def _empty(icon: Markup, text: str, is_busy: bool = False) -> Markup:
    return el("div", icon, el("p", text), class_=classes("workshop-empty", workshop_busy=is_busy))


def _activity(run: Run) -> str:
    if run.stage == "starting":
        return "Starting the sandbox…"
    if run.games == 1:
        return {"playing": "Playing…", "stopped": "Stopped"}.get(run.stage, "1 game")
    count = f"{run.played:,} of {run.games:,} games"
    return {"playing": count, "stopped": f"Stopped after {count}"}.get(
        run.stage, f"{run.games:,} games"
    )


def _progress(run: Run) -> Markup:
    bar = el("progress", value=run.played, max=run.games, aria_label="Games played")
    return bar if run.is_live else NOTHING


@cache
def _reference(topics: tuple[Topic, ...]) -> Markup:
    return join(
        el(
            "div",
            el("h2", el("code", topic.name if number else "def move(seen)")),
            _prose(topic.about),
            el("dl", (_member(member, "" if number else "seen") for member in topic.members)),
            class_="workshop-topic",
        )
        for number, topic in enumerate(topics)
    )


def _member(member: Member, owner: str) -> Markup:
    name = el("code", f"{owner}.", el("b", member.name), member.parameters)
    kind = el("code", member.type, class_="workshop-type")
    return el("div", el("dt", name, " ", kind), el("dd", _prose(member.about)))


def _prose(docstring: str) -> Iterator[Markup]:
    for paragraph in filter(None, docstring.split("\n\n")):
        if paragraph.startswith("    "):
            yield el("pre", dedent(paragraph), tabindex=0)
        else:
            pieces = enumerate(paragraph.split("`"))
            yield el("p", (el("code", piece) if at % 2 else piece for at, piece in pieces))


def _results(run: Run) -> Markup:
    own, outcomes = run.tallies[0], run.outcomes
    figures = {"Won": outcomes["won"], "Drawn": outcomes["drawn"], "Lost": outcomes["lost"]}
    figures |= {"Forfeits": own.forfeits, "Points": own.points, "Moves": own.moves}
    meters = (
        meter(label, f"{count:,}")
        for label, count in figures.items()
        if count or label in ("Won", "Lost")
    )
    forfeits = [
        forfeit(note, _replay_button(played, f"game {played.number + 1}", "workshop-link"))
        for played, note in run.forfeits
    ]
    return join(
        card(
            _activity(run),
            _progress(run),
            _win_rate(own) if own.games else NOTHING,
            el("div", meters, class_="workshop-meters"),
            forfeits,
        ),
        _replays("Lost games", run.lost, outcomes["lost"]),
        _replays("Other games" if run.lost else "Games", run.others, run.played - outcomes["lost"]),
        _standings(run),
        card(
            "The same games at the command line",
            el(
                "pre",
                ((el("span", word), " ") for word in run.command().split(" ")),
                class_="workshop-command",
            ),
        ),
    )


def _win_rate(tally: Tally) -> Markup:
    low, high = interval(tally.wins, tally.games)
    place = f"--low:{low:.2%};--high:{high:.2%};--rate:{tally.win_rate:.2%}"
    return el(
        "div",
        el("p", el("strong", tally.rate_text()), " won"),
        el("div", class_="workshop-interval", style=place, aria_hidden=True),
        el("p", f"95% interval: {tally.interval_text()}", class_="muted"),
        class_="workshop-rate",
    )


def _standings(run: Run) -> Markup:
    standings = run.standings[0]
    if len(standings.tallies) == 1 or not run.played:
        return NOTHING
    columns = standings.columns()
    shown = {
        name: columns[name] for name in ("Bot", "Wins", "Win rate", "Points") if name in columns
    }
    return card("Standings", table(list(shown), zip(*shown.values(), strict=True)))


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
        data_act="watch",
        data_value=played.number,
        aria_label=f"Watch game {played.number + 1}",
    )


def _goal(shop: Workshop, number: int, goal: Goal) -> Markup:
    run = shop.run if shop.run and shop.run.goal == goal else None
    reached = shop.reached(goal)
    badge = el("span", icons.CHECK, "Reached", class_="workshop-reached", title=reached)
    attempt = el(
        "button",
        "Try",
        type="button",
        class_="button",
        data_act="goal",
        data_value=number,
        aria_label=f"Try: {goal.title}",
        aria_disabled=shop.is_running or None,
    )
    return el(
        "div",
        el(
            "div",
            el(
                "div",
                el("h2", goal.title, badge if reached else NOTHING),
                el("p", goal.about, class_="muted"),
            ),
            attempt,
            class_="workshop-verdict",
        ),
        _race(run, goal) if run else NOTHING,
        class_="card workshop-goal",
    )


def _race(run: Run, goal: Goal) -> Markup:
    scores = zip(("Your bot", "The mark: best"), run.tallies, strict=True)
    ending = "Goal reached." if run.is_goal_reached else "Not yet."
    return join(
        _progress(run),
        table(("Bot", "Score"), ((name, goal.score(tally).text) for name, tally in scores)),
        el(
            "div",
            el("p", ending if run.stage == "done" else _activity(run)),
            button("See the games", "tab", "results") if run.played else NOTHING,
            class_="workshop-verdict",
        ),
    )
