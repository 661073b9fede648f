"""A game under a cursor: undo, redo and replay."""

from bisect import bisect_right
from collections.abc import Callable
from typing import Any, assert_never

from lusoria.core.errors import IllegalMove
from lusoria.core.record import Record
from lusoria.core.timeline import AnyTimeline, Timeline
from lusoria.shell import pace
from lusoria.shell.actions import ReplayAction
from lusoria.shell.session import Outgoing, Place, Session, Steps
from lusoria.ui.actions import Common
from lusoria.ui.context import Context
from lusoria.ui.effects import After, Autoplay, Cancel, Effect, Say, Seek
from lusoria.ui.events import Act, Changed, Elapsed, Event, Replayed
from lusoria.ui.page import AnyPage
from lusoria.ui.reaction import Reaction
from lusoria.ui.view import Dialog, View

SPEEDS = (0.5, 1.0, 2.0, 4.0, 16.0, 64.0)
_TICK = "replay:tick"


class Watching(Session):
    """By itself it follows its cursor and does nothing else: no move, no job, no best time."""

    def __init__(self, page: AnyPage, surroundings: Callable[[], Context] = Context) -> None:
        super().__init__((*page.actions, ReplayAction), surroundings)
        self.page = page
        self.timeline: AnyTimeline
        self.replaying = False
        self.speed = 1.0
        self._wait = pace.Wait()
        self._view: View | None = None

    @property
    def view(self) -> View:
        if self._view is None:
            self._view = self.page.view(self.page.observe(self.timeline, self.ui), self.ui)
        return self._view

    @property
    def locked(self) -> str:
        """Why undo and replay are off, when they are."""
        return ""

    def open(self, record: Record[Any, Any]) -> list[Outgoing]:
        """Raises if `record` breaks a rule."""
        return self._run(self._begin(record))

    def save(self) -> Place:
        return Place()

    def _dialog(self, name: str) -> Dialog:
        return self.page.dialog(name, self.page.observe(self.timeline, self.ui), self.ui)

    def _begin(self, record: Record[Any, Any]) -> Steps:
        self.timeline = Timeline.of(self.page.game, record)
        self.replaying, self.dialog_name = False, ""
        yield from map(Cancel, sorted({*self._jobs, *self._timers}))
        self.ui = self.page.open(self.timeline, record.notes, self.ui, self.context())
        yield Changed("open", self.timeline.cursor)

    def _react(self, event: Event) -> Steps:
        match event:
            case Act(ReplayAction() as action, value):
                return self._steer(action, value)
            case Act(Common.REPLAY):
                return self._toggle_replay()
            case Elapsed(name) if name == _TICK:
                return self._tick()
        return self._tell_page(event)

    def _tell_page(self, event: Event) -> Steps:
        if isinstance(event, Changed):
            self._update(event)
        return ()

    def _update(self, event: Event) -> list[Effect]:
        reaction = Reaction(
            ui=self.ui, timeline=self.timeline, context=self.context(), dialog=self.dialog_name
        )
        self.page.update(reaction, event)
        if isinstance(event, Changed) or reaction.ui is not self.ui:
            self.ui, self._view = reaction.ui, None
        return reaction.effects

    def _perform(self, effect: Outgoing) -> Steps | None:
        match effect:
            case Seek(cursor):
                return self._seek_to(self.timeline.seek(cursor))
            case Autoplay(running):
                return self._set_replaying(running)
        return None

    def _change(self, timeline: AnyTimeline, change: Changed) -> Steps:
        self.timeline = timeline
        yield from self._cancel_passing_jobs()
        yield change

    def _seek_to(self, moved: AnyTimeline) -> Steps:
        before = self.timeline.cursor
        return () if moved.cursor == before else self._change(moved, Changed("seek", before))

    def _steer(self, action: ReplayAction, value: str) -> Steps:
        timeline = self.timeline
        match action:
            case ReplayAction.SPEED:
                self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
                return
            case ReplayAction.SEEK:
                cursor = int(value)
            case ReplayAction.UNDO | ReplayAction.REDO:
                cursor = self.page.step(timeline, self.ui, 1 if action is ReplayAction.REDO else -1)
            case _:
                assert_never(action)
        self._check_unlocked()
        self.replaying, moved = False, timeline.seek(cursor)
        if moved.cursor != timeline.cursor:
            summary = self.page.game.summary(moved.state)
            # Whatever the page says of the change comes later, and so takes the place of this.
            yield Say(f"Move {moved.cursor} of {len(moved.moves)}. {summary}")
            yield from self._seek_to(moved)

    def _toggle_replay(self) -> Steps:
        self._check_unlocked()
        if not self.replaying and self.timeline.at_end and not self._may_grow:
            yield Seek(0)
        yield Autoplay(not self.replaying)

    def _check_unlocked(self) -> None:
        if self.locked:
            raise IllegalMove(self.locked)

    @property
    def _may_grow(self) -> bool:
        """Whether a job may yet add moves, for which a replay waits."""
        return bool(self._jobs) and self.page.game.to_move(self.timeline.end) is not None

    def _set_replaying(self, running: bool, clock: float | None = None) -> Steps:
        self.replaying = running
        if not running:
            return
        if times := self.page.move_times(self.timeline, self.ui):
            now = self._surroundings().now
            self._wait = pace.timed(times, self.timeline.cursor, clock, self.speed, now)
        else:
            self._wait = pace.even(self.page.pace, self.speed)
        yield After(_TICK, self._wait.seconds)

    def _tick(self) -> Steps:
        if not self.replaying:
            return
        wait, clock = self._wait, None
        if times := self.page.move_times(self.timeline, self.ui):
            clock = wait.clock_at(self._surroundings().now)
            yield Seek(max(self.timeline.cursor, bisect_right(times, clock)))
            yield Replayed(round(clock))
        else:
            yield Seek(self.timeline.cursor + round(self.page.pace * wait.speed * wait.seconds))
        goes_on = not self.timeline.at_end or self._may_grow
        yield from self._set_replaying(self.replaying and goes_on, clock)
