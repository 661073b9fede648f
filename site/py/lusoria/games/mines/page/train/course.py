"""The course: every topic with the player's progress, and one button to carry on."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import assert_never

from lusoria.games.mines.page import symbols
from lusoria.games.mines.page.train import progress
from lusoria.games.mines.page.train.lessons import LESSONS
from lusoria.games.mines.page.train.topics import FIRST, TOPICS, topic_named
from lusoria.ui.context import Context
from lusoria.ui.effects import Go
from lusoria.ui.events import Act, Event, Opened, Refreshed
from lusoria.ui.markup import Markup, classes, el
from lusoria.ui.plain import Plain
from lusoria.ui.reaction import Response
from lusoria.ui.widgets import button, card, row


class Action(StrEnum):
    TOPIC = "topic"


@dataclass(frozen=True)
class Ui:
    next_topic: str
    solved: Mapping[str, int]
    due: int
    asked_for: str
    """The topic in `#train/TOPIC`, which leads straight to its exercise."""


class Course(Plain[Ui]):
    actions = (Action,)

    def open(self, rest: str, context: Context) -> Ui:
        solved = {name: len(progress.solved(context, name)) for name in TOPICS}
        due = len(progress.due(context))
        return Ui(progress.next_topic(context), solved, due, rest and topic_named(rest))

    def update(self, response: Response[Ui], event: Event) -> None:
        match event:
            case Opened() if response.ui.asked_for:
                response.do(Go(f"#exercise/{response.ui.asked_for}", in_place=True))
            case Refreshed():
                response.ui = self.open("", response.context)
            case Act(Action() as action, value):
                match action:
                    case Action.TOPIC:
                        topic = topic_named(value)
                        response.do(*progress.choose(topic), Go(f"#exercise/{topic}"))
                    case _:
                        assert_never(action)

    def view(self, ui: Ui) -> Markup:
        is_new = ui.next_topic == FIRST and not any(ui.solved.values())
        label = f"{'Start' if is_new else 'Carry on'}: {TOPICS[ui.next_topic].title}"
        return el(
            "div",
            el("p", "Three short lessons teach the rules. Then learn to find the safe cell."),
            row(button(label, Action.TOPIC, ui.next_topic, look="primary"), symbols.BACK_BUTTON),
            card("The rules", _topics(ui, LESSONS)),
            card("Finding a safe cell", _topics(ui, (n for n in TOPICS if n not in LESSONS))),
            class_="mines-course",
        )


def _topics(ui: Ui, names: Iterable[str]) -> Markup:
    return el("ol", (el("li", _topic(ui, name)) for name in names), class_="mines-topics")


def _topic(ui: Ui, name: str) -> Markup:
    topic, solved = TOPICS[name], ui.solved[name]
    done = min(solved / topic.needed, 1) if topic.needed else 0
    return el(
        "button",
        el("span", topic.title, " "),
        el("span", progress.tally(name, solved, ui.due)),
        type="button",
        class_=classes("button", mines_mastered=done == 1),
        style=f"--done:{done:.0%}",
        data_act=Action.TOPIC,
        data_value=name,
        aria_current=name == ui.next_topic,
    )


PLAIN = Course()
