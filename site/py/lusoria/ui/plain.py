"""A plain screen: a view of what is stored, with no history and nothing of its own to keep."""

from abc import ABC, abstractmethod
from typing import Any, Generic

from lusoria.ui.context import Context
from lusoria.ui.events import Event
from lusoria.ui.interface import Interface
from lusoria.ui.markup import Markup
from lusoria.ui.reaction import Response, Ui
from lusoria.ui.view import Dialog


class Plain(Interface, ABC, Generic[Ui]):
    @abstractmethod
    def open(self, rest: str, context: Context) -> Ui:
        """What `#NAME/REST` shows. `Opened` follows, and `Refreshed` when storage changes."""

    def update(self, response: Response[Ui], event: Event) -> None:
        """React to one event. Raising `LusoriaError` shows a refusal and changes nothing."""

    @abstractmethod
    def view(self, ui: Ui) -> Markup: ...

    def dialog(self, name: str, ui: Ui) -> Dialog:
        raise LookupError(name)


AnyPlain = Plain[Any]
