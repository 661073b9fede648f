"""What the workshop's controls do, and what it asks of the code editor and the sandboxes."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from lusoria.shell.session import Outgoing


class EditAction(StrEnum):
    """Sent by site/js/workshop/editor.js. The first two have the whole code as their value."""

    TYPE = "type"
    EDIT = "edit"
    """Any change but typing, such as a paste. It is a step of its own for undo."""
    UNDO = "undo"
    REDO = "redo"


class DraftAction(StrEnum):
    CHOOSE_GAME = "game"
    OPEN = "draft"
    """The value is the draft's key, or "" for the first bot."""
    OPEN_STARTER = "starter"
    MOVE = "move"
    KEEP = "keep"
    RENAME = "rename"
    DELETE = "delete"
    DOWNLOAD = "download"


class RunAction(StrEnum):
    """The last two are news from site/js/workshop/runner.js."""

    RUN = "run"
    TRY_GOAL = "goal"
    STOP = "stop"
    BEGAN = "run:began"
    REFUSED = "run:refused"


class PaneAction(StrEnum):
    TAB = "tab"
    SAVE_SETTINGS = "settings"
    GO_TO_LINE = "line"
    WATCH = "watch"
    INSPECT = "inspect"


class HandAction(StrEnum):
    """For a game against one's own bot."""

    PLAY = "hand:play"
    AGAIN = "hand:again"
    EDIT = "hand:edit"


class ShowCode(NamedTuple):
    """Put another bot in the editor, and stop the last one's run."""


class ChangeCode(NamedTuple):
    """The same bot's code has been undone or redone. The caret goes to the change."""


class GoToLine(NamedTuple):
    line: int


class StartRun(NamedTuple):
    order: bytes


class StopRun(NamedTuple):
    pass


Command = ShowCode | ChangeCode | GoToLine | StartRun | StopRun
Effects = Sequence[Outgoing | Command]
