"""A plain screen at work."""

from collections.abc import Callable
from functools import partial

from lusoria.catalog import Screen
from lusoria.shell import saves
from lusoria.shell.session import Outgoing, Place, Session, Steps
from lusoria.shell.storage import Storage
from lusoria.ui.context import Context
from lusoria.ui.events import Event, Opened
from lusoria.ui.markup import Markup
from lusoria.ui.plain import AnyPlain
from lusoria.ui.reaction import Response
from lusoria.ui.view import Dialog


class Showing(Session):
    def __init__(
        self, screen: Screen, surroundings: Callable[[], Context], storage: Storage
    ) -> None:
        self.screen, self._storage = screen, storage
        self.plain: AnyPlain = screen.load()
        super().__init__(self.plain.actions, surroundings)
        self._rest = ""

    @property
    def view(self) -> Markup:
        return self.plain.view(self.ui)

    def context(self) -> Context:
        finished = partial(saves.finished, self._storage, self.screen.game)
        return self._surroundings()._replace(finished=finished)

    def open(self, rest: str = "") -> list[Outgoing]:
        self._rest, self.ui = rest, self.plain.open(rest, self.context())
        return self._run([Opened()])

    def save(self) -> Place:
        return Place(f"#{self.screen.name}/{self._rest}".removesuffix("/"))

    def _dialog(self, name: str) -> Dialog:
        return self.plain.dialog(name, self.ui)

    def _react(self, event: Event) -> Steps:
        response = Response(ui=self.ui, context=self.context(), dialog=self.dialog_name)
        self.plain.update(response, event)
        self.ui = response.ui
        return response.effects
