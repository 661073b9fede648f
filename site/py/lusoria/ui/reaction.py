"""What a screen makes of one event."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from lusoria.core.game import State
from lusoria.core.record import Move, Setup
from lusoria.core.timeline import Timeline
from lusoria.ui.context import Context
from lusoria.ui.effects import Effect

Ui = TypeVar("Ui")


@dataclass(kw_only=True)
class Response(Generic[Ui]):
    """Collects the next UI state and the effects. Nothing happens until `update` has returned.

    `Ui` is a frozen dataclass: `response.ui = replace(response.ui, selected=None)`.
    """

    ui: Ui
    context: Context
    dialog: str = ""
    """The name of the dialog that is open, if one is."""
    effects: list[Effect] = field(default_factory=list)

    def do(self, *effects: Effect) -> None:
        self.effects += effects


@dataclass(kw_only=True)
class Reaction(Response[Ui], Generic[Setup, State, Move, Ui]):
    """A game's response."""

    timeline: Timeline[Setup, State, Move]

    @property
    def state(self) -> State:
        return self.timeline.state

    @property
    def uncounted(self) -> str:
        return self.context.uncounted()
