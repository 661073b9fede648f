"""What a control does. Each screen names its own actions in a `StrEnum`, and lists it."""

from enum import StrEnum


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
