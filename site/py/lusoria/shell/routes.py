"""Which screen an address or an input asks for, decided before any game's code is loaded."""

import re
from typing import NamedTuple

from lusoria import catalog
from lusoria.catalog import FRIEND, GAMES, SCREENS, Screen
from lusoria.core.links import MATCH_VERSION
from lusoria.core.source import Source
from lusoria.shell import saves
from lusoria.ui import drafts

WORKSHOP = "bots"
MY_GAMES = "games"
PICTURE_ADDRESS, PICTURE_READER = "#analysis", "screenshot"
"""Where a screenshot opens, and the package that reads it."""
BACKUP_FORMAT = "lusoria-backup"
_TRACKING = re.compile(r"utm_\w+|\w*clid|igshid|mc_\w+|_hs\w+|ref|si|source", re.IGNORECASE)


class Route(NamedTuple):
    screen: Screen | None
    """None for an input that every game's readers must look at."""
    rest: str | None = None
    """What follows the name in `#NAME/REST`. None where the input holds the thing to show."""
    key: str = ""
    """The saved game or the draft to show, in place of the input."""
    is_match: bool = False

    @property
    def packages(self) -> tuple[str, ...]:
        if self.screen and self.screen.game in GAMES:
            return (self.screen.game, *self.screen.needs, *[FRIEND] * self.is_match)
        if self.screen and self.screen.game == FRIEND:
            return (FRIEND, *(name for name, entry in GAMES.items() if entry.is_seated))
        if self.screen and self.screen.game:
            return (self.screen.game, *self.screen.needs, *GAMES)
        return tuple(GAMES) if self.rest is None else ()


def meaningful_part(query: str, fragment: str) -> str:
    """What an address holds for us: its fragment, or else its query less the tracking."""
    if fragment.strip("#"):
        return fragment
    pairs = query.removeprefix("?").split("&")
    kept = [pair for pair in pairs if pair and not _TRACKING.fullmatch(pair.partition("=")[0])]
    return "?" + "&".join(kept) if kept else ""


def is_python(source: Source) -> bool:
    return source.name.lower().endswith(".py") or "\ndef move(" in f"\n{source.text}"


def is_backup(source: Source) -> bool:
    return f'"{BACKUP_FORMAT}"' in source.text[:200]


def route(source: Source) -> Route:
    if is_backup(source):
        return Route(SCREENS[MY_GAMES])
    if is_python(source):
        return Route(SCREENS[WORKSHOP])
    if address := catalog.find_address(source.text):
        return Route(*address)
    found = catalog.find_link(source)
    if found is None:
        return Route(None)
    return Route(SCREENS.get(found.kind), is_match=found.version == MATCH_VERSION)


def route_to_stored(key: str, text: str | None) -> Route | None:
    """To the saved game or the draft that is stored as `text` under `key`, if it is one."""
    if (saved := saves.parse(key, text)) and saved.game in GAMES:
        return Route(SCREENS[saved.game], key=key, is_match=saved.is_match)
    owner, _, own_key = key.partition("/")
    if text is not None and own_key.startswith(drafts.PREFIX):
        return next(
            (Route(each, key=key) for each in catalog.editors() if each.game == owner), None
        )
    return None
