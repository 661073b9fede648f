"""A class's tournament in the page: feeds its model, carries out the effects and draws it."""

import json
import pickle
from collections.abc import Callable
from functools import cache, partial

from pyodide.ffi import to_js

from lusoria.browser.glue import WorkshopScript, glue
from lusoria.browser.port import BrowserPort
from lusoria.browser.sandboxes import open_runner, script
from lusoria.browser.screen import Screen
from lusoria.browser.world import context
from lusoria.core.errors import LusoriaError
from lusoria.core.limits import check_file_size
from lusoria.core.source import Source
from lusoria.shell import frame
from lusoria.shell.effects import carry_out
from lusoria.shell.session import Place, Refuse
from lusoria.tournament import view
from lusoria.tournament.model import Action, Classroom
from lusoria.ui.events import Act, Event
from lusoria.workshop.actions import Command, Effects, StartRun, StopRun


@cache
def _classroom() -> Classroom:
    """One for the tab, so that the class and its results outlast a look at a game."""
    return Classroom(partial(context, view.NAME), BrowserPort(view.NAME).store)


async def open_screen(source: Source, key: str) -> Screen:
    """Raises if the tournament that is kept under `key` cannot be read."""
    return TournamentScreen(await script(), key.removeprefix(f"{view.NAME}/"))


class TournamentScreen(Screen):
    def __init__(self, script: WorkshopScript, key: str) -> None:
        super().__init__()
        self.room = _classroom()
        self.room.open(key)
        self._port = BrowserPort(view.NAME)
        self._runner, self._files = open_runner(script), script.watchFiles()

    def show(self) -> None:
        glue.screens.show(view.NAME, view.TITLE, frame.top_bar(view.TITLE), view.SKELETON)
        self._attempt(tuple)

    def handle(self, event: Event) -> None:
        match event:
            case Act(Action.FILES, details):
                self._attempt(partial(self._add_files, *json.loads(details)))
            case Act(Action.FOLDER):
                self._files.chooseFolder()
            case Act():
                self._attempt(partial(self.room.handle, event))

    def deliver(self, job: int, pickled: bytes | None) -> None:
        """A run's progress. It comes from the referee's sandbox, never from a bot's."""
        if pickled is not None:
            self._attempt(partial(self.room.advance, pickle.loads(pickled)))

    def refresh(self, key: str) -> None:
        self._attempt(tuple)

    def save(self) -> Place:
        return Place(f"#{view.NAME}", self.room.key and f"{view.NAME}/{self.room.key}")

    def close(self) -> None:
        self.room.stop()
        super().close()
        self._runner.close()
        self._files.close()

    def _add_files(self, size: int, paths: list[str]) -> Effects:
        check_file_size(size)
        contents = (self._files.content(number).to_bytes() for number in range(len(paths)))
        return self.room.add_files(dict(zip(paths, contents, strict=True)))

    def _attempt(self, change: Callable[[], Effects]) -> None:
        key = self.room.key
        try:
            effects = change()
        except LusoriaError as error:
            effects = [Refuse(str(error))]
        self.painter.paint({view.NAME: view.screen(self.room)}, None, view.dialog(self.room))
        for effect in effects:
            if isinstance(effect, StartRun):
                self._runner.run(to_js(effect.order))
            elif isinstance(effect, StopRun):
                self._runner.stop()
        carry_out((each for each in effects if not isinstance(each, Command)), self._port)
        if self.room.key != key:
            glue.address.changed()
