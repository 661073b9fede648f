"""What a page makes of one event."""

from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from lusoria.core.game import State
from lusoria.core.record import Move, Setup
from lusoria.core.timeline import Timeline
from lusoria.ui.context import Context
from lusoria.ui.effects import Effect

Ui = TypeVar("Ui")


@dataclass
class Reaction(Generic[Setup, State, Move, Ui]):
    """Collects the next UI state and the effects. Nothing happens until `update` has returned."""

    ui: Ui
    timeline: Timeline[Setup, State, Move]
    context: Context
    dialog: str = ""
    """The name of the dialog that is open, if one is."""
    effects: list[Effect] = field(default_factory=list)

    @property
    def state(self) -> State:
        return self.timeline.state

    @property
    def uncounted(self) -> str:
        return self.context.uncounted()

    def set(self, **fields: Any) -> None:
        """Change fields of the UI state, which is a named tuple."""
        self.ui = self.ui._replace(**fields)  # type: ignore[attr-defined]

    def do(self, *effects: Effect) -> None:
        self.effects += effects
