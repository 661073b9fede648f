"""A game on the table: takes the player's moves, and has the `Keeper` save them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from lusoria.core import links
from lusoria.core.errors import BadInput, IllegalMove
from lusoria.core.record import Record
from lusoria.core.timeline import AnyTimeline
from lusoria.shell import saves
from lusoria.shell.keeper import Keeper
from lusoria.shell.session import Began, Outgoing, Place, Refuse, Steps
from lusoria.shell.storage import MemoryStorage, Storage
from lusoria.shell.watching import MoveCause, Watching
from lusoria.ui.actions import Common
from lusoria.ui.context import Context
from lusoria.ui.effects import Resume, Say, Start
from lusoria.ui.events import Act, Event, Gesture, Key
from lusoria.ui.page import AnyPage
from lusoria.ui.saved import SavedGame

WATCHED = "This board is being watched. To make a move, choose Play on from here."
_TURNS_TAKEN_BACK = 2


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
        self._may_replace = True
        """Whether a move in this event replaces those after the cursor. If not, they are kept."""

    @property
    def locked(self) -> str:
        return self.view.locked

    @property
    def can_play_on(self) -> bool:
        is_open = self.page.game.to_move(self.timeline.state) is not None
        return self.is_watched and is_open and not self.locked

    @property
    def kept(self) -> AnyTimeline:
        """The game as it is stored and sent: without the last turn or two, if they are undone."""
        timeline, is_own = self.timeline, self.keeper.saved or self.keeper.has_played
        if self._stance != "undone" or not is_own or self.is_watched:
            return timeline
        is_unfinished = self.page.game.to_move(timeline.end) is not None
        return timeline.play() if is_unfinished and self._is_near_end() else timeline

    @property
    def saved(self) -> SavedGame | None:
        return self.keeper.saved

    def context(self) -> Context:
        keeper, timeline = self.keeper, self.timeline
        return self._surroundings()._replace(
            identity=keeper.identity,
            memo=keeper.saved.memo if keeper.saved else "",
            is_watched=lambda: self.is_watched,
            uncounted=lambda: keeper.uncounted(timeline),
            unfinished=self._unfinished,
        )

    def record(self) -> Record[Any, Any]:
        kept, context = self.kept, self.context()
        if len(kept.moves) < len(self.timeline.moves):
            notes = self.page.notes_at(kept.cursor, self.ui, context)
        else:
            notes = self.page.notes(self.ui, context)
        return replace(self.page.fold(kept.record(notes)), identity=self.keeper.identity)

    def link(self) -> str:
        return links.to_link(self.page.game, self.record(), self._screen)

    def save(self) -> Place:
        game, record, context = self.page.game, self.record(), self.context()
        address = stored = links.to_link(game, record, self._screen)
        if record.undone and (self._is_players or self.keeper.saved):
            stored = links.to_link(game, replace(record, undone=0), self._screen)
        self.keeper.save(self.kept, stored, lambda: self.page.memo(self.ui, context), context.now)
        return Place(address, self.keeper.saved.key if self.keeper.saved else "")

    def open(self, record: Record[Any, Any] | None = None) -> list[Outgoing]:
        """Put the first game on the table: a link's, or a new one. Raises if it breaks a rule."""
        if record is None:
            return self._run(self._start(self.page.new(self._surroundings())))
        if not record.moves and (found := self.page.under_way(record, self._outside())):
            return [*self.resume(found.key), Say("You had begun this, so it goes on.", shown=True)]
        return self._run(self._follow_link(record))

    def follow(self, name: str, rest: str) -> list[Outgoing]:
        """Put the first game on the table: what `#NAME/REST` stands for."""
        found = self.page.follow(name, rest, self._outside())
        return self.resume(found.key) if isinstance(found, Resume) else self.open(found)

    def resume(self, key: str, address: str = "") -> list[Outgoing]:
        """Put the first game on the table: one of the player's, or its address if that is ahead."""
        return self._run(self._resume(key, address))

    def handle(self, event: Event) -> list[Outgoing]:
        is_retried = self._stance in ("undone", "placed") and self._is_near_end()
        self._may_replace = self.timeline.at_end or is_retried
        outgoing = super().handle(event)
        is_refused = any(isinstance(each, Refuse) for each in outgoing)
        if is_refused and isinstance(event, Gesture) and self.can_play_on:
            return [Refuse(WATCHED)]
        if self.keeper.is_urgent(self.timeline):
            self.save()
        return outgoing

    def _tell_page(self, event: Event) -> Steps:
        is_act = isinstance(event, Act) and not isinstance(event.name, Common)
        self._is_players |= is_act or isinstance(event, Gesture | Key)
        return self._update(event)

    def _perform(self, effect: Outgoing) -> Steps | None:
        match effect:
            case Start(record, in_place):
                return self._leave_for(self._start(record), in_place)
            case Resume(key):
                return self._leave_for(self._resume(key))
        return super()._perform(effect)

    def _check_turn(self) -> None:
        if self.is_watched:
            raise IllegalMove(WATCHED)

    def _is_near_end(self) -> bool:
        timeline = self.timeline
        earliest = len(timeline.moves)
        for _ in range(_TURNS_TAKEN_BACK):
            earliest = self.page.step(timeline.seek(earliest), self.ui, -1)
        return timeline.cursor >= earliest

    def _play_on(self) -> Steps:
        """Nothing is stored until a move is made, and Back returns to what was watched."""
        game, record, cursor = self.page.game, self.record(), self.timeline.cursor
        notes = self.page.notes_at(cursor, self.ui, self.context())
        identity = saves.identity_of(game, record)
        line = Record(game.name, record.setup, record.moves[:cursor], 0, notes, identity)
        yield from self._leave_for(self._start(line))
        yield Say(f"Playing on from move {cursor}.", shown=True)

    def _move(self, timeline: AnyTimeline, cause: MoveCause) -> Steps:
        if cause == "play" and not (self._may_replace or self.timeline.at_end):
            self.save()
            self.keeper.leave_line()
        if self._is_players:
            self.keeper.note_move()
        return super()._move(timeline, cause)

    def _leave_for(self, another: Steps, in_place: bool = False) -> Steps:
        left = self.save()
        is_worth_going_back = self.timeline.moves or self._came_by_link
        yield Began(left if is_worth_going_back and not in_place else None)
        self._came_by_link = False
        yield from another

    def _start(self, record: Record[Any, Any]) -> Steps:
        self.keeper = self._keeper_for(record if record.identity else replace(record, moves=()))
        self._is_players = bool(record.moves)
        if record.moves and not record.identity:
            self.keeper.note_move()
        yield from self._begin(record)
        if record.undone:
            self._stance = "placed"

    def _follow_link(self, address: Record[Any, Any], key: str = "") -> Steps:
        keeper = self.keeper = self._keeper_for(address)
        record = keeper.open(address, key)
        self._came_by_link, self._is_players = True, keeper.saved is not None
        yield from self._begin(record)
        if keeper.has_played:
            self.save()
        elif not key and len(record.moves) - record.undone > len(address.moves):
            yield Say("Your game has gone further than that link.", shown=True)

    def _resume(self, key: str, address: str = "") -> Steps:
        game, saved = self.page.game, saves.read(self._storage, key)
        record = saved and saves.record_of(game, saved)
        if saved is None or record is None:
            raise BadInput("That game is no longer among your games.")
        written = saves.record_in(game, address)
        is_its_address = written and saves.identity_of(game, written) == saved.identity
        shown = written if written and is_its_address else replace(record, moves=())
        yield from self._follow_link(replace(shown, identity=saved.identity), key)

    def _keeper_for(self, record: Record[Any, Any]) -> Keeper:
        return Keeper(self._storage, self.page.game, record, self._surroundings().seed)

    def _outside(self) -> Context:
        return self._surroundings()._replace(unfinished=self._unfinished)

    def _unfinished(self) -> list[SavedGame]:
        return saves.unfinished(self._storage, self.page.game.name)
