"""The page's state, which undo leaves alone, and what the player may see of the game."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from lusoria.core.game import Status
from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.grid import Cell, Cells
from lusoria.games.mines.page.best_times import LevelResults
from lusoria.games.mines.page.jobs import Advice, Overlay, Pause
from lusoria.games.mines.race import RaceResult
from lusoria.games.mines.review import Guess
from lusoria.games.mines.rules import Move, Setup, State
from lusoria.games.mines.score import Score
from lusoria.ui.reaction import Reaction

_WIDEST_UPRIGHT = 10


class Race(NamedTuple):
    other: RaceResult
    this: RaceResult | None = None
    """The game on the table, once it is over."""
    link: str = ""
    """The other game's, from then on."""


@dataclass(frozen=True)
class Ui:
    attempt: Attempt
    seconds: float
    """The clock as it is shown."""
    settings: Setup
    """What New starts from: the player's own choice, not that of a board given to them."""
    replayed: int = 0
    """How far a running replay's clock has gone, in milliseconds."""
    zero_time: float | None = None
    """While the clock runs, the moment at which it would have read 0."""
    paused: bool = False
    hidden: bool = False
    """The tab is out of sight."""
    upright: bool = False
    flag_mode: bool = False
    pressed: Cells = 0
    waiting: Literal["", "layout", "hint"] = ""
    """What the player is waiting for the worker to do."""
    laying_at: Cell | None = None
    """The first click of a no-guess game, while it has no board."""
    advice: Advice | None = None
    shows_odds: bool = False
    overlay: Overlay | None = None
    guesses: tuple[Guess, ...] = ()
    reviewed: bool = False
    """Whether `guesses` is complete."""
    review_failed: bool = False
    pauses: tuple[Pause, ...] = ()
    """The longest of the game."""
    can_train: bool = False
    """Some of them are waiting in Train."""
    results: tuple[LevelResults, ...] = ()
    uncounted: str = ""
    """Why the shell does not count this game, if it does not."""
    next_try: int = 1
    is_best_time: bool = False
    race: Race | None = None
    streak: int = 0
    address: str = ""
    daily_result: str = ""
    """Today's result, once the daily board is cleared."""

    def is_turned(self, setup: Setup) -> bool:
        return is_turned(self.upright, setup.width, setup.height)

    def settled_race(self, sight: "Sight") -> Race | None:
        """Its result shows on the last board, and on the covered one, where a reply opens."""
        is_shown = sight.is_over or not (sight.cursor or self.attempt.watched)
        return self.race if self.race and self.race.this and is_shown else None

    def guess_at(self, cursor: int) -> Guess | None:
        return next((guess for guess in self.guesses if guess.cursor == cursor), None)


class Sight(NamedTuple):
    """Nothing in it depends on a covered mine until the game is over."""

    settings: Setup
    """The size and the rules, without the mines."""
    status: Status
    cursor: int
    rows: tuple[str, ...]
    mines_left: int
    percent: int
    """Of the safe cells, how many are open."""
    milliseconds: int
    """The clock, or in a replay what it read then."""
    is_laid: bool
    has_fixed_layout: bool
    """The board came with its mines, so playing again keeps them."""
    analysis_only: bool
    start: Cell | None
    """The cell to mark, on a board that is laid and untouched."""
    exploded: Cells
    flags: Cells
    last_move: Cell | None
    can_race: bool
    score: Score | None
    """Once the last move has ended the game, wherever the cursor is."""

    @property
    def is_over(self) -> bool:
        return self.status not in ("new", "playing")


MinesReaction = Reaction[Setup, State, Move, Ui]


def is_turned(upright: bool, width: int, height: int) -> bool:
    """Whether rows are shown as columns, so that a wide board fits an upright screen."""
    return upright and width > max(height, _WIDEST_UPRIGHT)


def set_attempt(reaction: MinesReaction, attempt: Attempt) -> None:
    reaction.ui = replace(reaction.ui, attempt=attempt)
