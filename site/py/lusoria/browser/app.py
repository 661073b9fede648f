"""The page as a whole: takes every message from the glue, and changes screens."""

import json
from collections.abc import Awaitable
from importlib import import_module
from typing import Any

from pyodide.ffi import create_proxy

from lusoria import catalog
from lusoria.browser.dialogs import DIALOGS
from lusoria.browser.faults import reported, spawn
from lusoria.browser.game_screen import GameScreen
from lusoria.browser.glue import context, glue, load
from lusoria.browser.screen import FrontScreen, Screen
from lusoria.core.errors import Unrecognised
from lusoria.core.limits import check_file_size
from lusoria.core.source import Source
from lusoria.shell.routes import meaningful_part, route
from lusoria.ui.events import Act, Event, Gesture, Key, Turned


class App:
    def __init__(self) -> None:
        self.screen: Screen | None = None

    def receive(self, message: str, data: Any = None) -> str | None:
        """`message` is a JSON array that starts with its kind. `data` is a Uint8Array."""
        kind, *details = json.loads(message)
        content = None if data is None else data.to_bytes()
        with reported():
            match kind:
                case "save":
                    return self.screen.save() if self.screen else ""
                case "address":
                    self._hold_input_during(self._follow_address(*details))
                case "file":
                    name, size = details
                    check_file_size(size)
                    self._hold_input_during(self._open(Source(content or b"", name)))
                case "picked":
                    act, size = details
                    check_file_size(size)
                    self._handle(Act(act, Source(content or b"").text))
                case "job" if self.screen:
                    self.screen.deliver(details[0], content)
                case "act":
                    self._handle(Act(*details))
                case "gesture":
                    self._handle(Gesture(*details))
                case "key":
                    self._handle(Key(*details))
                case "turned":
                    self._handle(Turned(*details))
        return None

    def _handle(self, event: Event) -> None:
        match event:
            case Act("shell:open"):
                from lusoria.shell.sharing import open_dialog

                DIALOGS.cover(open_dialog())
            case Act("shell:read", _, fields):
                self._hold_input_during(self._open(Source(fields["text"])))
            case Act("shell:close") if DIALOGS.covering:
                DIALOGS.cover(None)
            case Act("shell:close"):
                self._handle(Act("close"))
            case _ if self.screen:
                self.screen.handle(event)

    def _hold_input_during(self, change: Awaitable[None]) -> None:
        async def held() -> None:
            left = self.screen
            with reported():
                await change
            with reported():
                if self.screen is None:
                    self._switch_to(FrontScreen())
            glue.address.changed()
            glue.inbox.release()
            if self.screen is left:
                # While the refused link is in the address, following it again would do nothing.
                glue.address.write()

        glue.inbox.hold()
        spawn(held())

    async def _follow_address(self, query: str, fragment: str) -> None:
        text = meaningful_part(query, fragment)
        try:
            screen = await self._screen_for(Source(text)) if text else FrontScreen()
        except Unrecognised:
            if not text.startswith("?"):
                raise
            screen = FrontScreen()
        self._switch_to(screen)

    async def _open(self, source: Source) -> None:
        screen = await self._screen_for(source)
        glue.address.push(self.screen.save() if self.screen else "")
        self._switch_to(screen)

    async def _screen_for(self, source: Source) -> Screen:
        wanted = route(source)
        await load(*wanted.packages)
        if wanted.kind == "workshop":
            workshop = import_module("lusoria.browser.workshop_screen")
            screen: Screen = await workshop.open_screen(source)
            return screen
        if wanted.kind == "fresh":
            return GameScreen(catalog.GAMES[wanted.name].page.new(context(wanted.name)))
        return GameScreen(catalog.read(source), opened_from=source.text)

    def _switch_to(self, screen: Screen) -> None:
        if self.screen:
            self.screen.close()
        self.screen = screen
        DIALOGS.close()
        screen.show()


APP = App()


def start() -> None:
    glue.connect(create_proxy(APP.receive))
