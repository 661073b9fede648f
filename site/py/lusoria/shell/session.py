"""A screen at work: takes one event at a time, and gives what the world outside must do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from lusoria.core.errors import LusoriaError
from lusoria.ui.actions import Common, typed
from lusoria.ui.context import Context
from lusoria.ui.effects import After, Ask, Back, Cancel, Effect, Go, Show
from lusoria.ui.events import Act, Answer, Elapsed, Event, Failed
from lusoria.ui.view import Dialog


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
Steps = Iterable[Event | Outgoing]
"""Events for the screen, and effects. A generator goes on once its last step is wholly done."""


class Session(ABC):
    """What a game, a document and a plain screen share: the dialog, jobs and timers.

    Every field holds an immutable value, so a refused event is undone by putting them back.
    """

    def __init__(self, actions: Sequence[type[StrEnum]], surroundings: Callable[[], Context]):
        self._actions: tuple[type[StrEnum], ...] = (*actions, Common)
        self._surroundings = surroundings
        self.ui: Any = None
        self.dialog_name = ""
        self._jobs: dict[str, bool] = {}
        """By name, whether each outlasts a change of the game or the document."""
        self._timers: frozenset[str] = frozenset()

    @property
    def dialog(self) -> Dialog | None:
        return self._dialog(self.dialog_name) if self.dialog_name else None

    def context(self) -> Context:
        return self._surroundings()

    @abstractmethod
    def save(self) -> Place:
        """Store what must not be lost, and say how to come back to it."""

    def handle(self, event: Event) -> list[Outgoing]:
        """React to one event, wholly or not at all."""
        if isinstance(event, Elapsed):
            self._timers -= {event.name}
        before = dict(vars(self))
        try:
            return self._run([self._typed(event) if isinstance(event, Act) else event])
        except Exception as error:
            vars(self).update(before)
            if not isinstance(error, LusoriaError):
                raise
            return [Refuse(str(error))]

    def receive(self, name: str, kind: str, value: Any) -> list[Outgoing]:
        """Hand the screen one `jobs.JobMessage` of the job that it asked for under `name`."""
        if kind != "yielded":
            self._forget_job(name)
        if kind == "failed":
            return [Refuse(value), *self.handle(Failed(name, value))]
        return [] if kind == "exhausted" else self.handle(Answer(name, value))

    @abstractmethod
    def _dialog(self, name: str) -> Dialog: ...

    @abstractmethod
    def _react(self, event: Event) -> Steps: ...

    def _perform(self, effect: Outgoing) -> Steps | None:
        """What follows from an effect of this kind of screen. None for any other."""
        return None

    def _typed(self, act: Act) -> Act:
        act = typed(act, *self._actions)
        if not isinstance(act.name, self._actions):
            raise LookupError(f"This screen has no action {act.name!r}.")
        return act

    def _run(self, steps: Steps) -> list[Outgoing]:
        outgoing: list[Outgoing] = []
        unfinished = [iter(steps)]
        while unfinished:
            step = next(unfinished[-1], None)
            if step is None:
                unfinished.pop()
            elif isinstance(step, Event):
                unfinished.append(iter(self._route(step)))
            elif isinstance(step, Show):
                self.dialog_name = step.dialog
            elif (following := self._perform(step)) is not None:
                unfinished.append(iter(following))
            else:
                self._track(step)
                outgoing.append(step)
        return outgoing

    def _route(self, event: Event) -> Steps:
        match event:
            case Act(Common.GO, fragment):
                return [Go(fragment)]
            case Act(Common.BACK):
                return [Back()]
            case Act(Common.DIALOG | Common.CLOSE, name):
                self.dialog_name = name
        return self._react(event)

    def _track(self, effect: Outgoing) -> None:
        match effect:
            case Ask(name, _, lasting):
                self._jobs = {**self._jobs, name: lasting}
            case After(name, _):
                self._timers |= {name}
            case Cancel(name):
                self._forget_job(name)
                self._timers -= {name}

    def _forget_job(self, name: str) -> None:
        self._jobs = {other: lasting for other, lasting in self._jobs.items() if other != name}

    def _cancel_passing_jobs(self) -> Iterator[Cancel]:
        return (Cancel(name) for name, lasting in self._jobs.items() if not lasting)
