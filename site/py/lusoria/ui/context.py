"""All that a page may know of the world outside its game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from lusoria.ui.company import Company
from lusoria.ui.saved import SavedGame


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
    names: Callable[[str], Sequence[str]] = lambda prefix: ()
    """The keys of `stored` that begin with a prefix."""
    identity: int = 0
    """For `Record.identity`, in a link that passes on this very game."""
    memo: str = ""
    """For `Page.open`: what `Page.memo` last gave, if this is one of the player's own games."""
    uncounted: Callable[[], str] = lambda: ""
    """Why this game's result does not count on this device, as a sentence, or "" if it does."""
    unfinished: Callable[[], Sequence[SavedGame]] = lambda: ()
    """The player's latest unfinished games of this kind, newest first."""
    finished: Callable[[Callable[[int], bool]], Sequence[SavedGame]] = lambda is_wanted: ()
    """For a plain screen: the games of this kind that ended and count, newest first.

    Only those whose identity is wanted are read."""
    company: Company | None = None
    """Who is in the game, if it is a match by link."""
    is_watched: Callable[[], bool] = lambda: False
    """Whether the board takes no move."""
