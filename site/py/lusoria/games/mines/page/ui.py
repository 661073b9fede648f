"""The page's state: everything that undo leaves alone."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from lusoria.core.timeline import Timeline
from lusoria.games.mines.grid import Cell, Cells
from lusoria.games.mines.page.attempt import Attempt
from lusoria.games.mines.page.jobs import Advice, Guess, Overlay
from lusoria.games.mines.page.records import Standing
from lusoria.games.mines.rules import Move, Setup, State
from lusoria.ui.effects import Effect

MinesTimeline = Timeline[Setup, State, Move]
_WIDEST_UPRIGHT = 10


class Ui(NamedTuple):
    attempt: Attempt
    seconds: float
    """The clock as it is shown."""
    zero_time: float | None = None
    """While the clock runs, the moment at which it would have read 0."""
    paused: bool = False
    upright: bool = False
    flag_mode: bool = False
    pressed: Cells = 0
    dialog: Literal["", "new", "times"] = ""
    waiting: Literal["", "layout", "daily", "hint"] = ""
    """What the player is waiting for the worker to do."""
    laying_at: Cell | None = None
    """The first click of a no-guess game, while it has no board."""
    advice: Advice | None = None
    shows_odds: bool = False
    overlay: Overlay | None = None
    guesses: tuple[Guess, ...] = ()
    reviewed: bool = False
    """Whether `guesses` is complete."""
    standings: tuple[Standing, ...] = ()
    is_best_time: bool = False
    today: int = 0
    daily_result: str = ""
    """Today's result, once the daily board is cleared."""

    def is_turned(self, setup: Setup) -> bool:
        """Whether rows are shown as columns, so that a wide board fits an upright screen."""
        return self.upright and setup.width > max(setup.height, _WIDEST_UPRIGHT)


Step = tuple[Ui, Sequence[Effect]]
