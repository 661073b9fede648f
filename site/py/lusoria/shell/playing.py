"""A game on the table: takes the player's moves, and has the `Keeper` save them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from lusoria.core import links
from lusoria.core.errors import BadInput
from lusoria.core.record import Record
from lusoria.core.timeline import AnyTimeline
from lusoria.shell import saves
from lusoria.shell.keeper import Keeper
from lusoria.shell.session import Began, Outgoing, Place, Steps
from lusoria.shell.storage import MemoryStorage, Storage
from lusoria.shell.watching import Watching
from lusoria.ui.actions import Common
from lusoria.ui.context import Context
from lusoria.ui.effects import Append, Keep, Play, Resume, Start
from lusoria.ui.events import Act, Changed, Event, Gesture, Key
from lusoria.ui.page import AnyPage
from lusoria.ui.saved import SavedGame


class Playing(Watching):
    """`screen` is the name in its links, where that is not the game's."""

    def __init__(
        self,
        page: AnyPage,
        surroundings: Callable[[], Context] = Context,
        storage: Storage | None = None,
        screen: str = "",
    ) -> None:
        super().__init__(page, surroundings)
        self._storage, self._screen = storage or MemoryStorage(), screen
        self.keeper: Keeper
        self._is_players = False
        """Whether the player has done more than look. Until then no move is saved."""
        self._came_by_link = False

    @property
    def locked(self) -> str:
        return self.view.locked

    def context(self) -> Context:
        keeper, timeline = self.keeper, self.timeline
        return self._surroundings()._replace(
            identity=keeper.identity,
            memo=keeper.saved.memo if keeper.saved else "",
            uncounted=lambda: keeper.uncounted(timeline),
            unfinished=self._unfinished,
        )

    def record(self) -> Record[Any, Any]:
        notes = self.page.notes(self.ui, self.context())
        return replace(self.timeline.record(notes), identity=self.keeper.identity)

    def link(self) -> str:
        return links.to_link(self.page.game, self.record(), self._screen)

    def save(self) -> Place:
        link, context = self.link(), self.context()
        self.keeper.save(self.timeline, link, lambda: self.page.memo(self.ui, context), context.now)
        return Place(link, self.keeper.saved.key if self.keeper.saved else "")

    def open(self, record: Record[Any, Any] | None = None) -> list[Outgoing]:
        """Put the first game on the table: a link's, or a new one. Raises if it breaks a rule."""
        if record is None:
            return self._run(self._start(self.page.new(self._surroundings())))
        return self._run(self._follow_link(record))

    def follow(self, name: str, rest: str) -> list[Outgoing]:
        """Put the first game on the table: what `#NAME/REST` stands for."""
        context = self._surroundings()._replace(unfinished=self._unfinished)
        found = self.page.follow(name, rest, context)
        return self.resume(found.key) if isinstance(found, Resume) else self.open(found)

    def resume(self, key: str) -> list[Outgoing]:
        """Put the first game on the table: one of the player's, as it now stands."""
        return self._run(self._resume(key))

    def handle(self, event: Event) -> list[Outgoing]:
        outgoing = super().handle(event)
        if self.keeper.is_urgent(self.timeline):
            self.save()
        return outgoing

    def _tell_page(self, event: Event) -> Steps:
        is_act = isinstance(event, Act) and not isinstance(event.name, Common)
        self._is_players |= is_act or isinstance(event, Gesture | Key)
        return self._update(event)

    def _perform(self, effect: Outgoing) -> Steps | None:
        cursor = self.timeline.cursor
        match effect:
            case Play(moves):
                self.replaying = False
                return self._move(self.timeline.play(*moves), Changed("play", cursor))
            case Append(moves):
                return self._move(self.timeline.append(*moves), Changed("append", cursor))
            case Start(record, in_place):
                return self._leave_for(self._start(record), in_place)
            case Resume(key):
                return self._leave_for(self._resume(key))
            case Keep():
                self.keeper.note_move()
                return ()
        return super()._perform(effect)

    def _move(self, timeline: AnyTimeline, change: Changed) -> Steps:
        if self._is_players:
            self.keeper.note_move()
        return self._change(timeline, change)

    def _leave_for(self, another: Steps, in_place: bool = False) -> Steps:
        left = self.save()
        is_worth_going_back = self.timeline.moves or self._came_by_link
        yield Began(left if is_worth_going_back and not in_place else None)
        self._came_by_link = False
        yield from another

    def _start(self, record: Record[Any, Any]) -> Steps:
        self.keeper = self._keeper_for(replace(record, moves=(), identity=0))
        self._is_players = bool(record.moves)
        if record.moves:
            self.keeper.note_move()
        yield from self._begin(record)

    def _follow_link(self, record: Record[Any, Any]) -> Steps:
        keeper = self.keeper = self._keeper_for(record)
        keeper.follow_link(record)
        own = keeper.saved and saves.record_of(self.page.game, keeper.saved)
        self._came_by_link, self._is_players = True, keeper.saved is not None
        yield from self._begin(own or record)

    def _resume(self, key: str) -> Steps:
        saved = saves.read(self._storage, key)
        record = saved and saves.record_of(self.page.game, saved)
        if saved is None or record is None:
            raise BadInput("That game is no longer among your games.")
        self.keeper, self._is_players = self._keeper_for(record), True
        self.keeper.resume(saved)
        yield from self._begin(record)

    def _keeper_for(self, record: Record[Any, Any]) -> Keeper:
        return Keeper(self._storage, self.page.game, record, self._surroundings().seed)

    def _unfinished(self) -> list[SavedGame]:
        return saves.unfinished(self._storage, self.page.game.name)
