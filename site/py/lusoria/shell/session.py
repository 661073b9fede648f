"""One game on the table: runs its page's updates and moves the cursor over its Record."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from lusoria.core import links
from lusoria.core.errors import BadInput, IllegalMove, LusoriaError
from lusoria.core.record import Record
from lusoria.core.timeline import AnyTimeline, Timeline
from lusoria.shell import replay, saves
from lusoria.shell.keeper import Keeper
from lusoria.shell.storage import MemoryStorage, Storage
from lusoria.ui.context import Context
from lusoria.ui.effects import (
    After,
    Amend,
    Append,
    Ask,
    Autoplay,
    Cancel,
    Effect,
    Keep,
    Play,
    Reopen,
    Resume,
    Say,
    Seek,
    Show,
    Start,
)
from lusoria.ui.events import Act, Answer, Changed, Elapsed, Event, Failed, Gesture, Key, Replayed
from lusoria.ui.page import AnyPage
from lusoria.ui.reaction import Reaction
from lusoria.ui.saved import SavedGame
from lusoria.ui.view import Dialog, View

SPEEDS = (0.5, 1.0, 2.0, 4.0, 16.0, 64.0)
_TICK = "replay:tick"


class Refuse(NamedTuple):
    reason: str


class Place(NamedTuple):
    """What a history entry keeps: a fragment, and the key of the player's own game or draft."""

    fragment: str = ""
    key: str = ""


class Began(NamedTuple):
    """Another game is on the table. `left` is for Back, unless there was nothing to leave."""

    left: Place | None


Outgoing = Effect | Refuse | Began


class Session:
    """Each method that takes an event returns what the world outside must do about it.

    A `read_only` session follows its cursor and does nothing else: no move, no job, no best time.
    """

    def __init__(
        self,
        page: AnyPage,
        surroundings: Callable[[], Context] = Context,
        storage: Storage | None = None,
        *,
        read_only: bool = False,
    ) -> None:
        self.page = self._main_page = page
        self._surroundings = surroundings
        self._storage = storage or MemoryStorage()
        self.keeper: Keeper
        self._is_players = False
        """Whether the player has done more than look. Until then no move is saved."""
        self._came_by_link = False
        self.read_only = read_only
        self.dialog_name = ""
        self.timeline: AnyTimeline
        self.ui: Any = None
        self.replaying = False
        self.speed = 1.0
        self._replay_wait = replay.Wait()
        self._jobs: dict[str, bool] = {}
        self._timers: frozenset[str] = frozenset()
        self._view: View | None = None
        self._outgoing: list[Outgoing] = []

    @property
    def view(self) -> View:
        if self._view is None:
            self._view = self.page.view(self.page.observe(self.timeline, self.ui), self.ui)
        return self._view

    @property
    def dialog(self) -> Dialog | None:
        if not self.dialog_name:
            return None
        sight = self.page.observe(self.timeline, self.ui)
        return self.page.dialog(self.dialog_name, sight, self.ui)

    @property
    def locked(self) -> str:
        """Why undo and replay are off, when they are."""
        return "" if self.read_only else self.view.locked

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
        return links.to_link(self.page.game, self.record())

    def save(self) -> Place:
        """Store the game if it is the player's, and say how to come back to it."""
        link, context = self.link(), self.context()
        self.keeper.save(self.timeline, link, lambda: self.page.memo(self.ui, context), context.now)
        return Place(link, self.keeper.saved.key if self.keeper.saved else "")

    def open(self, record: Record[Any, Any] | None = None) -> list[Outgoing]:
        """Put the first game on the table: a link's, or a new one. Raises if it breaks a rule."""
        self._outgoing = []
        if record is None:
            self._start(self.page.new(self._surroundings()))
        else:
            self._follow_link(record)
        return self._outgoing

    def follow(self, fragment: str) -> list[Outgoing]:
        """Put the first game on the table: what one of the game's own fragments stands for."""
        name, _, rest = fragment.partition("/")
        context = self._surroundings()._replace(unfinished=self._unfinished)
        found = self.page.follow(name.lower(), rest.strip("/"), context)
        return self.resume(found.key) if isinstance(found, Resume) else self.open(found)

    def resume(self, key: str) -> list[Outgoing]:
        """Put the first game on the table: one of the player's, as it now stands."""
        self._outgoing = []
        self._resume(key)
        return self._outgoing

    def handle(self, event: Event) -> list[Outgoing]:
        """React to one event, wholly or not at all."""
        self._outgoing = []
        if isinstance(event, Elapsed):
            self._timers -= {event.name}
        before = dict(vars(self))
        self._is_players |= _is_play(event)
        try:
            if isinstance(event, Act) and event.name.startswith("replay:"):
                self._steer(event.name.removeprefix("replay:"), event.value)
            elif isinstance(event, Elapsed) and event.name == _TICK:
                self._tick()
            else:
                self._update(event)
        except Exception as error:
            vars(self).update(before)
            if not isinstance(error, LusoriaError):
                raise
            return [Refuse(str(error))]
        if self.keeper.is_urgent(self.timeline):
            self.save()
        return self._outgoing

    def receive(self, name: str, kind: str, value: Any) -> list[Outgoing]:
        """Hand the page one `jobs.Outcome` of the job that it asked for under `name`."""
        if kind != "yielded":
            self._job_ended(name)
        if kind == "failed":
            return [Refuse(value), *self.handle(Failed(name, value))]
        return [] if kind == "exhausted" else self.handle(Answer(name, value))

    def _unfinished(self) -> list[SavedGame]:
        return saves.unfinished(self._storage, self.page.game.name)

    def _job_ended(self, name: str) -> None:
        self._jobs = {other: lasting for other, lasting in self._jobs.items() if other != name}

    def _keeper_for(self, record: Record[Any, Any]) -> Keeper:
        return Keeper(self._storage, self.page.game, record, self._surroundings().seed)

    def _leave(self, in_place: bool = False) -> None:
        left = self.save()
        is_worth_going_back = self.timeline.moves or self._came_by_link
        self._outgoing.append(Began(left if is_worth_going_back and not in_place else None))
        self._came_by_link = False

    def _start(self, record: Record[Any, Any]) -> None:
        keeper = self._keeper_for(replace(record, moves=(), identity=0))
        self._is_players = bool(record.moves)
        if record.moves:
            keeper.note_move()
        self._begin(record, keeper)

    def _follow_link(self, record: Record[Any, Any]) -> None:
        keeper = self._keeper_for(record)
        keeper.follow_link(record)
        own = keeper.saved and saves.record_of(self.page.game, keeper.saved)
        self._came_by_link, self._is_players = True, False
        self._begin(own or record, keeper)

    def _resume(self, key: str) -> None:
        saved = saves.read(self._storage, key)
        record = saved and saves.record_of(self.page.game, saved)
        if saved is None or record is None:
            raise BadInput("That game is no longer among your games.")
        keeper = self._keeper_for(record)
        keeper.resume(saved)
        self._begin(record, keeper)

    def _begin(self, record: Record[Any, Any], keeper: Keeper) -> None:
        self.timeline, self.keeper = Timeline.of(self.page.game, record), keeper
        self._is_players |= keeper.saved is not None
        self.replaying, self.dialog_name = False, ""
        for name in sorted({*self._jobs, *self._timers}):
            self._perform(Cancel(name))
        self.page = self._main_page.screen_for(record.notes)
        self.ui = self.page.open(self.timeline, record.notes, self.ui, self.context())
        self._update(Changed("open", self.timeline.cursor))

    def _update(self, event: Event) -> None:
        is_change = isinstance(event, Changed)
        if self.read_only and not is_change:
            return
        match event:
            case Act("dialog" | "close", name):
                self.dialog_name = name
        reaction = Reaction(
            ui=self.ui, timeline=self.timeline, context=self.context(), dialog=self.dialog_name
        )
        self.page.update(reaction, event)
        if is_change or reaction.ui is not self.ui:
            self.ui, self._view = reaction.ui, None
        for effect in () if self.read_only else reaction.effects:
            self._perform(effect)

    def _perform(self, effect: Effect) -> None:
        cursor = self.timeline.cursor
        match effect:
            case Play(moves):
                self.replaying = False
                self._change(self.timeline.play(*moves), Changed("play", cursor))
            case Append(moves):
                self._change(self.timeline.append(*moves), Changed("append", cursor))
            case Seek(target):
                self._seek(target)
            case Start(record, in_place):
                self._leave(in_place)
                self._start(record)
            case Resume(key):
                self._leave()
                self._resume(key)
            case Reopen(record):
                self._leave()
                self._follow_link(record)
            case Keep():
                self.keeper.note_move()
            case Amend(record):
                self.save()
                if record.moves != self.timeline.moves:
                    self.keeper.note_move()
                self._begin(record, self.keeper)
            case Autoplay(running):
                self._set_replaying(running)
            case Show(name):
                self.dialog_name = name
            case _:
                self._track(effect)
                self._outgoing.append(effect)

    def _track(self, effect: Effect) -> None:
        match effect:
            case Ask(name, _, lasting):
                self._jobs = {**self._jobs, name: lasting}
            case After(name, _):
                self._timers |= {name}
            case Cancel(name):
                self._job_ended(name)
                self._timers -= {name}

    def _change(self, timeline: AnyTimeline, change: Changed) -> None:
        self.timeline = timeline
        if self._is_players and change.cause != "seek":
            self.keeper.note_move()
        for name, lasting in self._jobs.items():
            if not lasting:
                self._perform(Cancel(name))
        self._update(change)

    def _seek(self, target: int) -> None:
        moved = self.timeline.seek(target)
        if moved.cursor != self.timeline.cursor:
            self._change(moved, Changed("seek", self.timeline.cursor))

    def _steer(self, control: str, value: str) -> None:
        if control == "speed":
            self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
            return
        if self.locked:
            raise IllegalMove(self.locked)
        if self.view.own_history:
            self._update(Act(control))
            return
        timeline = self.timeline
        if control == "play":
            if not self.replaying and timeline.at_end and not self._may_grow:
                self._seek(0)
            self._set_replaying(not self.replaying)
            return
        self.replaying = False
        if control == "seek":
            self._seek(int(value))
        else:
            self._seek(self.page.step(timeline, self.ui, -1 if control == "undo" else 1))
        if self.timeline is not timeline and not any(isinstance(e, Say) for e in self._outgoing):
            place = f"Move {self.timeline.cursor} of {len(self.timeline.moves)}"
            self._perform(Say(f"{place}. {self.page.game.summary(self.timeline.state)}"))

    @property
    def _may_grow(self) -> bool:
        """Whether a job may yet add moves, for which a replay waits."""
        return bool(self._jobs) and self.page.game.to_move(self.timeline.end) is not None

    def _set_replaying(self, running: bool, clock: float | None = None) -> None:
        self.replaying = running
        if not running:
            return
        times, cursor = self.page.move_times(self.timeline, self.ui), self.timeline.cursor
        if times:
            self._replay_wait = replay.timed(
                times, cursor, clock, self.speed, self._surroundings().now
            )
        else:
            self._replay_wait = replay.even(self.page.pace, self.speed)
        self._perform(After(_TICK, self._replay_wait.seconds))

    def _tick(self) -> None:
        if not self.replaying:
            return
        wait, clock = self._replay_wait, None
        if times := self.page.move_times(self.timeline, self.ui):
            clock = wait.clock_at(self._surroundings().now)
            self._seek(max(self.timeline.cursor, bisect_right(times, clock)))
            self._update(Replayed(round(clock)))
        else:
            self._seek(self.timeline.cursor + round(self.page.pace * wait.speed * wait.seconds))
        goes_on = not self.timeline.at_end or self._may_grow
        self._set_replaying(self.replaying and goes_on, clock)


def _is_play(event: Event) -> bool:
    if isinstance(event, Act):
        return event.name not in ("dialog", "close") and not event.name.startswith("replay:")
    return isinstance(event, Gesture | Key)
