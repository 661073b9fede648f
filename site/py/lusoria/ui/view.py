"""What a page looks like. The shell puts these pieces in the same places for every game."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from lusoria.ui.markup import NOTHING, Markup


class Board(NamedTuple):
    """A board as numbered parts, so that a move redraws only the parts it changed.

    `looks` holds one small value for each part (a string of characters will do). `part(index,
    look)` draws one element that carries `data-part="index"`, and `frame(parts)` arranges them
    all. While `shape` stays equal, only parts whose look differs are drawn again; their
    elements are kept, so focus and CSS transitions carry on. A part must therefore depend on
    nothing but `shape`, its index and its look.
    """

    shape: Hashable
    looks: Sequence[Any]
    part: Callable[[int, Any], Markup]
    frame: Callable[[Sequence[Markup]], Markup]

    def markup(self) -> Markup:
        return self.frame([self.part(index, look) for index, look in enumerate(self.looks)])


class Dialog(NamedTuple):
    title: str
    body: Markup


class Mark(NamedTuple):
    """A tick on the replay's scrubber. `kind` becomes the class `mark-KIND`."""

    cursor: int
    label: str
    kind: str = "plain"


class View(NamedTuple):
    board: Board
    readout: Markup = NOTHING
    """One line of figures above the board. On a phone it shares the header's line."""
    message: Markup = NOTHING
    """A hint or the result, in a strip below the board that is always in view."""
    controls: Markup = NOTHING
    """Up to five buttons, under the thumb."""
    panel: Markup = NOTHING
    """Cards beside the board on a wide screen, and behind the menu on a phone."""
    keys: Sequence[str] = ()
    """The `KeyboardEvent.key` values that the page takes, letters in lower case."""
    marks: Sequence[Mark] = ()
    locked: str = ""
    """Why undo and replay are off, when they are."""
    layout: str = ""
    """Becomes `data-layout`, for a screen whose styles arrange the frame in another way."""
    menu: Markup = NOTHING
    """Buttons that are rarely needed. They head the menu."""
    undo: bool = False
    """Whether Undo is among the controls. Otherwise it is in the menu."""
    replay: bool = False
    """Whether the replay bar shows before the game is over, without being asked for."""
    zooms: bool = True
    """False for a board that always fits."""
