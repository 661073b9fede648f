"""An exercise's controls and state, and what the player may see of it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from lusoria.games.mines.grid import Cell
from lusoria.games.mines.page.train.lessons import LESSONS, Step
from lusoria.games.mines.page.ui import is_turned
from lusoria.games.mines.rules import LEVELS, Move, Setup, State
from lusoria.ui.reaction import Reaction

BLANK = Setup(*LEVELS["beginner"])
"""The board while there is no exercise to show."""


class Action(StrEnum):
    NEXT = "next"
    SKIP_LESSONS = "skip-lessons"
    HINT = "hint"
    FLAG_MODE = "flag-mode"
    ANALYSE = "analyse"


class Reply(NamedTuple):
    headline: str
    words: str
    marks: tuple[tuple[Cell, str], ...] = ()


@dataclass(frozen=True)
class Ui:
    topic: str
    state: State | None
    """The board, with a lesson's moves or the player's own flags. None until there is one."""
    upright: bool
    solved: int
    """This topic's exercises that were answered at the first try and without help."""
    due: int
    """The player's own guesses that are still to be solved."""
    streak: int = 0
    """Clean answers in a row."""
    flag_mode: bool = False
    moves: int = 0
    """How many of a lesson's steps are done."""
    reply: Reply | None = None
    is_done: bool = False
    has_clue: bool = False
    """The numbers have been lit, so the next hint is the answer."""
    completes_topic: bool = False
    upcoming: Setup | None = None

    @property
    def step(self) -> Step | None:
        lesson = LESSONS.get(self.topic)
        return lesson.steps[self.moves] if lesson and not self.is_done else None

    @property
    def turned(self) -> bool:
        return self.state is not None and is_turned(self.upright, *self.state.setup[:2])


class Sight(NamedTuple):
    rows: tuple[str, ...]
    mines_left: int


ExerciseReaction = Reaction[Setup, State, Move, Ui]
