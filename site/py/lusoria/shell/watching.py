"""A game under a cursor: undo, redo and replay."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import Any, Literal, assert_never

from lusoria.core import links
from lusoria.core.errors import IllegalMove
from lusoria.core.record import Record
from lusoria.core.timeline import AnyTimeline, Timeline
from lusoria.shell import pace
from lusoria.shell.actions import ReplayAction
from lusoria.shell.session import Outgoing, Place, Session, Steps
from lusoria.ui.actions import Common
from lusoria.ui.context import Context
from lusoria.ui.effects import After, Append, Autoplay, Cancel, Effect, Play, Say, Seek
from lusoria.ui.events import Act, Changed, Elapsed, Event, Gesture, Replayed
from lusoria.ui.interface import Share
from lusoria.ui.page import AnyPage
from lusoria.ui.reaction import Reaction
from lusoria.ui.saved import SavedGame
from lusoria.ui.view import Dialog, View

SPEEDS = (0.5, 1.0, 2.0, 4.0, 16.0, 64.0)
MoveCause = Literal["play", "append"]
_TICK = "replay:tick"


class Watching(Session):
    """By itself it follows its cursor and does nothing else: no move, no job, no best time."""

    def __init__(self, page: AnyPage, surroundings: Callable[[], Context] = Context) -> None:
        super().__init__((*page.actions, ReplayAction), surroundings)
        self.page = page
        self.timeline: AnyTimeline
        self.replaying = False
        self.speed = 1.0
        self._stance: Literal["", "looking", "undone", "placed"] = ""
        """Why the cursor is where it is: the player looks or has undone, or the page placed it."""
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

    @property
    def is_watched(self) -> bool:
        """Whether the board takes no move."""
        if self.page.is_recording(self.ui) or (self.replaying and self._may_grow):
            return True
        return not self.timeline.at_end and self._stance not in ("undone", "placed")

    @property
    def can_play_on(self) -> bool:
        return False

    @property
    def kept(self) -> AnyTimeline:
        """The game as it is stored and sent."""
        return self.timeline

    @property
    def saved(self) -> SavedGame | None:
        return None

    def record(self) -> Record[Any, Any]:
        return self.kept.record()

    def link(self) -> str:
        return links.to_link(self.page.game, self.record())

    def shares(self) -> Sequence[Share]:
        return self.page.shares(self.kept, self.ui, self.context())

    def open(self, record: Record[Any, Any]) -> list[Outgoing]:
        """Raises if `record` breaks a rule."""
        return self._run(self._begin(record))

    def save(self) -> Place:
        return Place()

    def _dialog(self, name: str) -> Dialog:
        return self.page.dialog(name, self.page.observe(self.timeline, self.ui), self.ui)

    def _begin(self, record: Record[Any, Any]) -> Steps:
        self.timeline = Timeline.of(self.page.game, self.page.unfold(record))
        self.replaying, self.dialog_name = False, ""
        self._stance = "" if self.timeline.at_end else "looking"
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
            case Gesture("tap") if self.replaying and self._stance == "looking":
                return self._set_replaying(False)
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
            case Play(moves):
                self._check_turn()
                self.replaying, self._stance = False, ""
                return self._move(self.timeline.play(*moves), "play")
            case Append(moves):
                return self._move(self.timeline.append(*moves), "append")
            case Seek(cursor, watch):
                self._stance = "looking" if watch else "placed"
                return self._seek(cursor)
            case Autoplay(running):
                if running and self._stance != "looking":
                    self._stance = ""
                return self._set_replaying(running)
        return None

    def _check_turn(self) -> None:
        """Raises if the player may not move now."""

    def _move(self, timeline: AnyTimeline, cause: MoveCause) -> Steps:
        return self._change(timeline, Changed(cause, self.timeline.cursor))

    def _change(self, timeline: AnyTimeline, change: Changed) -> Steps:
        self.timeline = timeline
        yield from self._cancel_passing_jobs()
        yield change

    def _seek(self, cursor: int) -> Steps:
        before, moved = self.timeline.cursor, self.timeline.seek(cursor)
        return () if moved.cursor == before else self._change(moved, Changed("seek", before))

    def _steer(self, action: ReplayAction, value: str) -> Steps:
        timeline = self.timeline
        match action:
            case ReplayAction.SPEED:
                self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
                return
            case ReplayAction.SEEK:
                cursor, self._stance = int(value), "looking"
            case ReplayAction.BACK:
                cursor, self._stance = self.page.step(timeline, self.ui, -1), "looking"
            case ReplayAction.UNDO:
                cursor = self.page.step(timeline, self.ui, -1)
                if timeline.at_end or self._stance != "looking":
                    self._stance = "undone"
            case ReplayAction.REDO:
                cursor = self.page.step(timeline, self.ui, 1)
            case ReplayAction.PLAY_ON:
                yield from self._play_on() if self.can_play_on else ()
                return
            case _:
                assert_never(action)
        self._check_unlocked()
        self.replaying, moved = False, timeline.seek(cursor)
        if moved.cursor != timeline.cursor:
            summary = self.page.game.summary(moved.state)
            # Whatever the page says of the change comes later, and so takes the place of this.
            yield Say(f"Move {moved.cursor} of {len(moved.moves)}. {summary}")
            yield from self._change(moved, Changed("seek", timeline.cursor))

    def _play_on(self) -> Steps:
        return ()

    def _toggle_replay(self) -> Steps:
        self._check_unlocked()
        self._stance = "looking"
        if not self.replaying and self.timeline.at_end and not self._may_grow:
            yield from self._seek(0)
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
            yield from self._seek(max(self.timeline.cursor, bisect_right(times, clock)))
            yield Replayed(round(clock))
        else:
            moves = round(self.page.pace * wait.speed * wait.seconds)
            yield from self._seek(self.timeline.cursor + moves)
        goes_on = not self.timeline.at_end or self._may_grow
        yield from self._set_replaying(self.replaying and goes_on, clock)
