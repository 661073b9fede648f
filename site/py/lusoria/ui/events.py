"""What happens to a page."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from lusoria.core.pictures import Pixels


class Gesture(NamedTuple):
    """Something done to the board's element with `data-cell` equal to `cell`.

    - "tap": a left click, a touch, or Enter or Space on the focused cell.
    - "right", "middle", "both": the other mouse buttons, and left and right together.
    - "long": a touch held still. No tap follows it.
    - Inside `data-press`: "press" while the left button or a finger is down on a cell,
      "press-both" for the middle or both buttons. The next gesture ends it: "release" (with
      no cell), if it comes to nothing else.
    - From a cell inside `data-drag`: "drag" on setting off and on entering each cell, then
      "drop", whose cell is "" off the board. `origin` is the cell where it began. No tap follows.
      That cell, and any element with `data-carried`, has the offset in `--drag-x` and `--drag-y`.
    """

    kind: Literal[
        "tap", "right", "middle", "both", "long", "press", "press-both", "release", "drag", "drop"
    ]
    cell: str
    origin: str = ""
    shift: bool = False


class Key(NamedTuple):
    """One of the view's `keys`, letters in lower case, with the cell that has the focus."""

    key: str
    cell: str = ""
    shift: bool = False


class Act(NamedTuple):
    """A control with `data-act` was used.

    `value` is a button's `data-value`, an input's value or the text of a picked file. `fields`
    holds the controls of the form around it. `name` is a member of one of the screen's
    `actions`, or of `Common`, so that `case Act(Action() as action)` can end in `assert_never`.
    """

    name: str
    value: str = ""
    fields: Mapping[str, str] = MappingProxyType({})


class Changed(NamedTuple):
    """The timeline is new. "seek" covers undo, redo and replay. `before` is the old cursor."""

    cause: Literal["open", "play", "append", "seek"]
    before: int = 0


class Opened(NamedTuple):
    """A document or a plain screen has just been opened."""


class Edited(NamedTuple):
    """The document is another: by an edit, an undo or a redo."""


class Pictured(NamedTuple):
    """A screenshot has been given to the screen that reads them. `address` shows it."""

    pixels: Pixels
    address: str


class Refreshed(NamedTuple):
    """Storage may have changed behind a plain screen."""


class Shared(NamedTuple):
    """The game has left this device by way of the Share dialog."""


class Answer(NamedTuple):
    """What the job of an `Ask` returned, or one thing that it yielded."""

    name: str
    value: Any


class Failed(NamedTuple):
    """The job of an `Ask` raised, or its worker died. The player has been told `reason`."""

    name: str
    reason: str


class Elapsed(NamedTuple):
    """The time of an `After` is up."""

    name: str


class Replayed(NamedTuple):
    """What the game's clock read at this point of a replay in real time. It comes every second."""

    milliseconds: int


class Turned(NamedTuple):
    """The screen changed between upright and wide."""

    upright: bool


class Hidden(NamedTuple):
    """The tab went out of sight, or came back."""

    hidden: bool


Event = (
    Gesture
    | Key
    | Act
    | Changed
    | Opened
    | Edited
    | Pictured
    | Refreshed
    | Shared
    | Answer
    | Failed
    | Elapsed
    | Replayed
    | Turned
    | Hidden
)
