"""All that a page may know of the world outside its game."""

from collections.abc import Callable
from typing import NamedTuple


class Context(NamedTuple):
    """The world outside the game, at the moment of one event."""

    now: float = 0.0
    """Seconds since 1970."""
    today: str = "1970-01-01"
    """The player's own date."""
    seed: int = 0
    """Fresh for each event."""
    stored: Callable[[str], str | None] = lambda key: None
    """What `Store` put under a key, in any tab. It may be missing or corrupt."""
    upright: bool = False
    """Whether the screen is taller than it is wide."""
    address: str = ""
    """The site's address, to put before a fragment."""
