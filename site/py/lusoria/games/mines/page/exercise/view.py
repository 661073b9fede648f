"""How an exercise looks."""

from collections.abc import Iterator
from functools import lru_cache

from lusoria.games.mines import rules as game_rules
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.page import symbols
from lusoria.games.mines.page.board import Kind, heart, minefield
from lusoria.games.mines.page.exercise import sequence
from lusoria.games.mines.page.exercise.ui import BLANK, Action, Sight, Ui
from lusoria.games.mines.page.exercise.update import KEYS, task
from lusoria.games.mines.page.train import progress
from lusoria.games.mines.page.train.lessons import LESSONS
from lusoria.games.mines.page.train.topics import FIRST, TOPICS
from lusoria.ui import icons
from lusoria.ui.actions import Common
from lusoria.ui.markup import NOTHING, Markup, el, join
from lusoria.ui.view import View
from lusoria.ui.widgets import button, card, card_button, key_list, meter, row

_HELP = (
    "Each exercise is a position from a real game, in which some cell is provably safe. Tap one.",
    "The flags that come with it are right. You may add your own, which prove nothing.",
    "A cell that happens to be clear is not enough: a wrong or lucky answer gets the reason.",
    "Hint first lights the numbers that matter, and then gives the answer.",
    "Three answers at the first try, with no hint, complete a topic. Share links to the exercise.",
)
_KEYS = {
    "Arrows": "Move about the board",
    "Enter, Space": "Answer with the cell",
    "F": "Flag the cell",
    "M": "Flag mode",
    "H": "Hint",
    "N": "Next exercise",
    "A": "Analyse it, once it is solved",
}
_PICTURES = {"F": symbols.FLAG, "+": icons.CHECK, "#": NOTHING, "-": NOTHING}


def observe(ui: Ui) -> Sight:
    state = ui.state or game_rules.start(BLANK)
    rows = game_rules.rows(state._replace(status="playing"))
    return Sight(rows, state.setup.mines - state.flags.bit_count())


def view(sight: Sight, ui: Ui) -> View:
    marks = list(_marks(ui))
    follow = marks[0][0] if marks else heart(sight.rows)
    kind: Kind = "still" if ui.state else "empty"
    return View(
        minefield(sight.rows, ui.turned, marks, kind=kind, follow=follow),
        readout=_readout(sight, ui),
        message=_message(ui),
        controls=_controls(ui),
        panel=_idea_card(ui.topic),
        keys=KEYS,
        layout="exercise",
    )


def rules() -> Markup:
    return join(el("ul", (el("li", line) for line in _HELP)), key_list(_KEYS))


def _marks(ui: Ui) -> Iterator[tuple[Cell, str]]:
    if ui.step and ui.step.is_ringed:
        yield ui.step.cell, "ringed"
    if ui.step and ui.step.lit:
        yield ui.step.lit, "evidence"
    if ui.reply:
        yield from ui.reply.marks


def _readout(sight: Sight, ui: Ui) -> Markup:
    topic = TOPICS[ui.topic]
    if ui.topic in LESSONS:
        tally = f"Lesson {list(LESSONS).index(ui.topic) + 1} of {len(LESSONS)}"
    else:
        tally = progress.tally(ui.topic, ui.solved, ui.due)
        tally += f" · {ui.streak} in a row" if ui.streak > 1 else ""
    return join(
        el("div", meter(tally, topic.title), class_="mines-topic"),
        meter("Mines", sight.mines_left, symbols.FLAG) if ui.state else NOTHING,
    )


def _message(ui: Ui) -> Markup:
    headline, words, _ = ui.reply or ("", task(ui), ())
    text = el("p", el("strong", headline, " ") if headline else None, words)
    if ui.topic == FIRST and not ui.is_done:
        return join(text, button("I know the rules", Action.SKIP_LESSONS))
    if ui.completes_topic and (following := sequence.following(ui)) != ui.topic:
        return join(text, el("p", f"Next: {TOPICS[following].title}", class_="mines-won"))
    if ui.state and not (ui.reply or ui.step):
        return join(text, card_button("The idea", "The idea"))
    return text


def _controls(ui: Ui) -> Markup:
    if ui.is_done:
        aid = button("Analyse", Action.ANALYSE, icon=icons.PENCIL, look="once", key="A")
        onward = button("Next", Action.NEXT, icon=icons.LAST, look="primary", key="N")
    else:
        label, can_hint = "Answer" if ui.has_clue else "Hint", bool(ui.state) and not ui.step
        aid = button(label, Action.HINT, icon=icons.HINT, enabled=can_hint, look="once", key="H")
        onward = button("Skip", Action.NEXT, icon=icons.LAST, look="once", key="N")
    flag = symbols.flag_switch(Action.FLAG_MODE, ui.flag_mode)
    return join(symbols.BACK_BUTTON, aid, onward, flag)


@lru_cache(maxsize=1)
def _idea_card(name: str) -> Markup:
    topic = TOPICS[name]
    cells = [
        el("span", _PICTURES.get(symbol, symbol), data_shows=symbol)
        for symbol in "".join(topic.diagram)
    ]
    style = f"--cols:{len(cells) // 2}"
    diagram = el("div", cells, class_="mines-diagram", style=style, aria_hidden=True)
    topics = row(button("All topics", Common.GO, "#train", icon=symbols.TRAIN))
    idea = el("p", topic.idea)
    return card(topic.title, diagram if cells else NOTHING, idea, topics, tab="The idea")
