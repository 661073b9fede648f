"""What a page knows of a match by link, and the way from any game to one with a friend."""

from collections.abc import Mapping
from typing import NamedTuple

from lusoria.ui import icons
from lusoria.ui.actions import Common
from lusoria.ui.markup import Markup
from lusoria.ui.widgets import button

NO_HELP = "Undo, hints and the coach are off until the match is over."


class Company(NamedTuple):
    """The shell passes the moves on. A page lets only `seat` play, and helps nobody meanwhile."""

    names: Mapping[int, str]
    """By seat, for each seat that a person holds. A name may be empty."""
    seat: int | None
    """This device's. None where it only watches."""
    is_settled: bool = True
    """False if, when the game was opened, it went on or its end could still be taken back."""


def friend_button(game: str) -> Markup:
    return button("Play a friend", Common.GO, f"#friend/{game}", icon=icons.FRIENDS)
