"""From a route to the session that shows it, and from one screen to the next."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from lusoria import catalog
from lusoria.catalog import GAMES, SCREENS, Screen
from lusoria.core import links
from lusoria.core.record import Record
from lusoria.core.source import Source
from lusoria.shell import saves
from lusoria.shell.editing import Editing
from lusoria.shell.playing import Playing
from lusoria.shell.routes import Route, route
from lusoria.shell.session import Outgoing, Place
from lusoria.shell.showing import Showing
from lusoria.shell.storage import Storage
from lusoria.shell.watching import Watching
from lusoria.ui.context import Context
from lusoria.ui.effects import Back, Go


class Entered(NamedTuple):
    screen: Screen
    session: Watching | Editing | Showing
    effects: list[Outgoing]


class Door:
    """`surroundings` gives the present moment as a game's screens see it."""

    def __init__(
        self,
        surroundings: Callable[[str], Context],
        storage: Storage,
        read: Callable[[Source], Record[Any, Any]] = catalog.read,
    ) -> None:
        self._surroundings, self._storage, self._read = surroundings, storage, read

    def enter(self, way: Route, source: Source) -> Entered:
        """The route's packages must be loaded. Raises if it cannot be shown."""
        screen = way.screen
        if screen and screen.kind == "plain":
            showing = Showing(screen, partial(self._surroundings, screen.game), self._storage)
            return Entered(screen, showing, showing.open(way.rest or ""))
        if screen and screen.kind == "document":
            editing = Editing(screen, partial(self._surroundings, screen.game))
            if way.key:
                return Entered(screen, editing, editing.resume(way.key.partition("/")[2]))
            found = catalog.find_link(source)
            text = links.from_document_link(found) if found else ""
            return Entered(screen, editing, editing.open(text))
        if way.is_match and (saved := saves.read(self._storage, way.key)):
            source = Source(saved.link)
        elif screen and way.key:
            return self._play(screen, lambda playing: playing.resume(way.key, source.text))
        if screen and (rest := way.rest) is not None:
            if screen.name in GAMES:
                return self._play(screen, lambda playing: playing.open())
            return self._play(screen, lambda playing: playing.follow(screen.name, rest))
        record = self._read(source)
        if record.party:
            return self._correspond(record)
        if address := GAMES[record.game].address_for(record):
            return self.enter(route(Source(address)), Source(address))
        return self._play(screen or SCREENS[record.game], lambda playing: playing.open(record))

    def _correspond(self, record: Record[Any, Any]) -> Entered:
        from lusoria.shell.friend.session import Corresponding

        screen, surroundings = SCREENS[record.game], partial(self._surroundings, record.game)
        session = Corresponding(screen.load(), surroundings, self._storage)
        return Entered(screen, session, session.open(record))

    def _play(self, screen: Screen, begin: Callable[[Playing], list[Outgoing]]) -> Entered:
        if screen.module == SCREENS[screen.game].module:
            screen = SCREENS[screen.game]
        surroundings = partial(self._surroundings, screen.game)
        playing = Playing(screen.load(), surroundings, self._storage, screen.name)
        return Entered(screen, playing, begin(playing))


class Trail:
    """The screens that `Go` has left. With none, `Back` leads to the latest unfinished game."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._left: list[Place] = []

    def follow(self, way: Go | Back, here: Place, game: str) -> Place:
        if isinstance(way, Back) and self._left:
            return self._left.pop()
        if isinstance(way, Back):
            latest = saves.unfinished(self._storage, game, most=1)
            return Place(f"#{game}", latest[0].key if latest else "")
        if not way.in_place:
            self._left.append(here)
        return Place(way.fragment, way.key and f"{game}/{way.key}")

    def clear(self) -> None:
        self._left.clear()
