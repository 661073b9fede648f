"""Which screen an address asks for, decided before any game's code is loaded."""

import re
from typing import Literal, NamedTuple

from lusoria import catalog
from lusoria.core.source import Source

WORKSHOP = "bots"
MY_GAMES = "games"
BACKUP_FORMAT = "lusoria-backup"
_TRACKING = re.compile(r"utm_\w+|\w*clid|igshid|mc_\w+|_hs\w+|ref|si|source", re.IGNORECASE)


class Route(NamedTuple):
    """A "fresh" route opens a game's defaults, an "own" one is among its `Entry.fragments`, and a
    "foreign" one needs every game's readers."""

    kind: Literal["fresh", "own", "link", "workshop", "games", "backup", "foreign"]
    name: str = ""
    fragment: str = ""

    @property
    def packages(self) -> tuple[str, ...]:
        if self.kind in ("foreign", "backup"):
            return tuple(catalog.GAMES)
        if self.kind == "games":
            return ()
        if self.kind == "workshop":
            return (WORKSHOP, *catalog.GAMES)
        return (self.name,)


def meaningful_part(query: str, fragment: str) -> str:
    """What an address holds for us: its fragment, or else its query less the tracking."""
    if fragment.strip("#"):
        return fragment
    pairs = query.removeprefix("?").split("&")
    kept = [pair for pair in pairs if pair and not _TRACKING.fullmatch(pair.partition("=")[0])]
    return "?" + "&".join(kept) if kept else ""


def is_python(source: Source) -> bool:
    return source.name.lower().endswith(".py") or "\ndef move(" in f"\n{source.text}"


def route(source: Source) -> Route:
    if f'"{BACKUP_FORMAT}"' in source.text[:200]:
        return Route("backup")
    if is_python(source):
        return Route("workshop", WORKSHOP)
    if own := catalog.find_own_fragment(source.text):
        return Route("own", own[0].name, own[1])
    found = catalog.find_link(source)
    name = found.kind if found else catalog.find_bare_name(source.text)
    if name == WORKSHOP:
        return Route("workshop", name)
    if name == MY_GAMES:
        return Route("games")
    if name in catalog.GAMES:
        return Route("link" if found else "fresh", name)
    return Route("foreign")
