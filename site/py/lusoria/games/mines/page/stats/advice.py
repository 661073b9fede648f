"""The coach's two cards: what to train next, and where the time goes."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from lusoria.core.text import counted
from lusoria.games.mines.page import symbols
from lusoria.games.mines.page.stats import coach
from lusoria.games.mines.page.stats.coach import Game, Weakness
from lusoria.games.mines.page.stats.ui import Action, Level, Training, Ui
from lusoria.ui.markup import NOTHING, Markup, classes, el, join
from lusoria.ui.widgets import button, card, table

_LABELS = {
    "one": "One number",
    **{name: name for name in coach.TRAINABLE},
    "two": "Two numbers",
    "chain": "Three or more",
    "count": "Mine count",
    "guess": "Guess",
}
_PLACES = {
    "two": "where two numbers are needed",
    "chain": "where three numbers or more are needed",
    "count": "where the mine count decides",
}
_LOSSES = {
    "forced": ("forced", "forced"),
    "avoidable": ("avoidable", "avoidable"),
    "slip": ("likely slip", "likely slips"),
}
_MAY_LAG = 0.1
"""With no larger a share of the games still to be judged, the sentence stays in sight."""
_LEGEND = "The median pause before each kind of move. A guess made in its place counts as wrong."
_VERDICTS = {1: "It has got better.", 0: "No clear change yet.", -1: "It has got worse."}


def weakness_of(level: Level) -> Weakness | None:
    return coach.weakness(_telling_games(level))


def _telling_games(level: Level) -> list[Game]:
    """Once training has helped, the games before it no longer say how the person plays."""
    training = level.training
    return _timed(level.judged(training.began if training and _change(level, training) > 0 else 0))


def next_step(ui: Ui, level: Level) -> Markup:
    games, trained = _telling_games(level), level.training
    unjudged = sum(not result.judgement for result in level.results[-coach.WINDOW :])
    due = ui.waiting or (0 if ui.is_caught_up else unjudged)
    if due > len(games) * _MAY_LAG:
        words = f"Going through {counted(due, 'game')}…"
        said = el("p", words, class_="stats-sentence", aria_busy=True)
    elif weakness := weakness_of(level):
        label = "Finding positions…" if ui.is_finding else "Train it on your games"
        said = join(
            el("p", _sentence(games, weakness), class_="stats-sentence"),
            button(label, Action.TRAIN, icon=symbols.TRAIN, look="primary"),
        )
    else:
        said = _nothing_to_say(games)
    return card("What holds you back", said, _follow_up(level, trained) if trained else NOTHING)


def breakdown(level: Level) -> Markup:
    judged = level.judged()
    if not judged:
        return NOTHING
    games, weakness = _timed(judged), weakness_of(level)
    totals = {name: total for name in _LABELS if (total := coach.total(games, name)).cases}
    longest = max((total.pause or 0 for total in totals.values()), default=0)
    rows = (
        (
            _LABELS[name],
            f"{total.cases:,}",
            _pause(total.pause, longest, is_weak=weakness is not None and weakness.name == name),
            f"{total.errors:,}" if total.errors else "–",
        )
        for name, total in totals.items()
    )
    wasted = fmean(game.judgement.wasted for game in judged)
    return card(
        f"Your last {len(judged)} games" if judged[1:] else "Your last game",
        table(("Reasoning", "Cases", "Pause", "Wrong"), rows) if totals else NOTHING,
        el("p", _LEGEND, class_="muted") if totals else NOTHING,
        _losses(judged),
        el("p", f"Wasted clicks: {wasted:.1f} a game."),
    )


def _sentence(games: Sequence[Game], weakness: Weakness) -> str:
    total, place = coach.total(games, weakness.name), _place(weakness.name)
    if weakness.is_slow:
        cost = _seconds(weakness.cost) if weakness.cost < 3000 else f"{weakness.cost / 1000:.0f} s"
        return f"You pause {_seconds(total.pause)} {place}, which costs about {cost} a game."
    lost = sum(game.judgement.lost_at == weakness.name for game in games)
    cost = f", which cost you {counted(lost, 'game')}" if lost else ""
    return f"{total.errors} times in {total.cases} you guessed or went wrong {place}{cost}."


def _nothing_to_say(games: Sequence[Game]) -> Markup:
    needs = {name: coach.games_needed(games, name) for name in coach.TRAINABLE}
    fewest = max(coach.ENOUGH_GAMES - len(games), min(needs.values()))
    if fewest > 0:
        more = counted(fewest, "more game")
        return join(
            el("p", f"Too early to say. Play about {more}.", class_="stats-sentence"),
            el("p", "The coach times your pause before each kind of reasoning.", class_="muted"),
        )
    rare = [name for name, more in needs.items() if more]
    words = ""
    if rare:
        more = counted(min(needs[name] for name in rare), "more game")
        words = f"Some kinds have come up too seldom to judge. The next needs about {more}."
    return join(
        el("p", f"Nothing stands out in your last {len(games)} games.", class_="stats-sentence"),
        el("p", words, class_="muted") if words else NOTHING,
    )


def _follow_up(level: Level, training: Training) -> Markup:
    before, since = _either_side(level, training)
    name, opening = training.name, f"Since you trained {_LABELS[training.name].lower()}"
    old, new = coach.total(before, name), coach.total(since, name)
    if more := coach.games_needed(since, name, before):
        return el("p", f"{opening}: about {counted(more, 'more game')} will show if it helped.")
    if training.is_slow:
        figures = f"from {_seconds(old.pause)} to {_seconds(new.pause)}"
    else:
        figures = f"from {old.errors} wrong in {old.cases} to {new.errors} in {new.cases}"
    change = _change(level, training)
    verdict = el("strong", _VERDICTS[change], class_=classes(mines_won=change > 0) or None)
    return el("p", f"{opening}: {figures}. ", verdict)


def _change(level: Level, training: Training) -> int:
    before, since = _either_side(level, training)
    if coach.games_needed(since, training.name):
        return 0
    return coach.change(before, since, training.name, training.is_slow)


def _either_side(level: Level, training: Training) -> tuple[list[Game], list[Game]]:
    return _timed(level.judged(until=training.began)), _timed(level.judged(since=training.began))


def _losses(games: Sequence[Game]) -> Markup:
    endings = Counter(game.judgement.ending for game in games)
    if endings["won"] == len(games):
        return NOTHING
    counts = {name: endings[name] for name in _LOSSES}
    bar = (el("span", data_loss=name, style=f"flex:{n}") for name, n in counts.items() if n)
    key = (el("li", counted(n, *_LOSSES[name]), data_loss=name) for name, n in counts.items())
    heading = el("p", f"{counted(sum(counts.values()), 'loss', 'losses')}:")
    return el("div", heading, el("div", bar), el("ul", key), class_="stats-losses")


def _pause(pause: float | None, longest: float, is_weak: bool) -> Markup:
    look = classes("stats-pause", stats_weak=is_weak)
    return el(
        "span", _seconds(pause), class_=look, style=f"--share:{(pause or 0) / (longest or 1):.2f}"
    )


def _timed(games: Sequence[Game]) -> list[Game]:
    return [game for game in games if game.judgement.kinds]


def _place(name: str) -> str:
    return _PLACES.get(name, f"at {name}")


def _seconds(milliseconds: float | None) -> str:
    return "–" if milliseconds is None else f"{milliseconds / 1000:.1f} s"
