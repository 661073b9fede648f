"""What a control does. Each screen names its own actions in a `StrEnum`, and lists it."""

from contextlib import suppress
from enum import StrEnum

from lusoria.ui.events import Act


class Common(StrEnum):
    """What any screen may draw and none need handle. The screen is told of the first two."""

    DIALOG = "dialog"
    """Opens the screen's dialog that the value names."""
    CLOSE = "close"
    GO = "shell:go"
    """As the effect `Go`, with the value as its fragment."""
    BACK = "shell:back"
    """As the effect `Back`."""
    ZOOM = "zoom"
    PRINT = "print"
    """Opens the browser's own dialog for printing."""
    OPEN = "shell:open"
    SHARE = "shell:share"
    REPLAY = "replay:play"


def typed(act: Act, *enums: type[StrEnum]) -> Act:
    """`act` with a member of one of `enums` as its name, or as it was if none has that name."""
    for enum in enums:
        with suppress(ValueError):
            return act._replace(name=enum(act.name))
    return act
