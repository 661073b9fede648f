"""A game's screen, as a pure view and a pure update. Both are tested natively."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar

from lusoria.core.game import Game, State
from lusoria.core.record import Move, Record, Setup
from lusoria.core.timeline import Timeline
from lusoria.ui.context import Context
from lusoria.ui.effects import Resume
from lusoria.ui.events import Event
from lusoria.ui.interface import Export, Interface, Share
from lusoria.ui.markup import Markup
from lusoria.ui.reaction import Reaction, Ui
from lusoria.ui.view import Dialog, View

Sight = TypeVar("Sight")

SETUP_KEY = "setup"
"""Where a page stores the settings for its next new game. While they are stored, the
pre-rendered default board is not shown during loading, since it would be the wrong one."""


class Page(Interface, ABC, Generic[Setup, State, Move, Ui, Sight]):
    """`Ui` is a frozen dataclass of what undo should leave alone, such as a selection or a mode."""

    game: Game[Setup, State, Move]
    pace = 4.0
    """Moves a second in a replay at normal speed."""

    @abstractmethod
    def rules(self) -> Markup:
        """How to play, in a few lines, with the keys and the credit."""

    @abstractmethod
    def new(self, context: Context) -> Record[Setup, Move]:
        """What `#GAME` opens."""

    def follow(self, name: str, rest: str, context: Context) -> Record[Setup, Move] | Resume:
        """What `#NAME/REST` opens, where `name` is a screen that the catalog gives this page."""
        raise LookupError(name)

    def under_way(self, record: Record[Setup, Move], context: Context) -> Resume | None:
        """The unfinished game to carry on with, where a link with no moves would begin it again."""
        return None

    @abstractmethod
    def open(
        self,
        timeline: Timeline[Setup, State, Move],
        notes: bytes,
        previous: Ui | None,
        context: Context,
    ) -> Ui:
        """The UI state for a game just put on the table. `Changed("open")` follows.

        `notes` come from a link, so they may be anything. `previous` is set after a `Start`.
        """

    @abstractmethod
    def update(self, reaction: Reaction[Setup, State, Move, Ui], event: Event) -> None:
        """React to one event. Raising `LusoriaError` shows a refusal and changes nothing."""

    @abstractmethod
    def observe(self, timeline: Timeline[Setup, State, Move], ui: Ui) -> Sight:
        """What the player may see. The view gets nothing else, so it cannot leak a secret."""

    @abstractmethod
    def view(self, sight: Sight, ui: Ui) -> View: ...

    def dialog(self, name: str, sight: Sight, ui: Ui) -> Dialog:
        """The dialog that `Show(name)`, or a button with the act "dialog", has opened."""
        raise LookupError(name)

    def unfold(self, record: Record[Setup, Any]) -> Record[Setup, Move]:
        """A link's Record with the moves that follow from it, where a link need not hold them."""
        return record

    def fold(self, record: Record[Setup, Move]) -> Record[Setup, Move]:
        """What a link holds of `record`, for `unfold` to restore."""
        return record

    def notes(self, ui: Ui, context: Context) -> bytes:
        """The UI state that the address keeps, for `open` to read after a reload."""
        return b""

    def notes_at(self, cursor: int, ui: Ui, context: Context) -> bytes:
        """The notes of the game cut to that many moves, by Undo or by "Play on from here"."""
        return self.notes(ui, context)

    def is_recording(self, ui: Ui) -> bool:
        """Whether the game is there to be watched even at its last move."""
        return False

    def memo(self, ui: Ui, context: Context) -> str:
        """What stays with this game on this device and in no link, such as a running clock."""
        return ""

    def conceals(self, memo: str) -> bool:
        """Whether a game with this memo hides its board, so that no picture may show it."""
        return False

    def merge(self, key: str, mine: str | None, theirs: str) -> str | None:
        """What to store under `key` when a backup holds `theirs`, which may be anything.

        Merging twice must add nothing. None leaves the key as it is, and out of every backup
        unless it is named as a setting is: see docs/reference/storage.md.
        """
        return None

    def move_times(self, timeline: Timeline[Setup, State, Move], ui: Ui) -> Sequence[int]:
        """The clock at each move in milliseconds, for a replay in real time and not at `pace`."""
        return ()

    def step(self, timeline: Timeline[Setup, State, Move], ui: Ui, way: int) -> int:
        """Where undo (`way` -1) or redo (+1) puts the cursor."""
        return timeline.cursor + way

    def shares(
        self, timeline: Timeline[Setup, State, Move], ui: Ui, context: Context
    ) -> Sequence[Share]:
        game, played = self.game, timeline.record(self.notes(ui, context))
        played = replace(played, identity=context.identity)
        restart = game.restart(timeline.setup, timeline.end)
        return (
            Share("This position", "The board as it stands.", game.position(timeline.state)),
            Share("This game", "Every move, to replay or to play on from.", played),
            Share("From the start", "The same board, with no move made.", restart),
        )

    def exports(self, timeline: Timeline[Setup, State, Move], ui: Ui) -> Sequence[Export]:
        return ()


AnyPage = Page[Any, Any, Any, Any, Any]
