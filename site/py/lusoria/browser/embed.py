"""embed.html. It takes the place of `app.py`, with site/js/embed.js as its glue."""

import json
import time
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document, window

from lusoria.browser import messages
from lusoria.browser.faults import reported, spawn
from lusoria.browser.glue import dom, glue, load
from lusoria.browser.painter import Painter
from lusoria.browser.port import BrowserPort
from lusoria.shell import embedding, frame
from lusoria.shell.effects import carry_out
from lusoria.shell.watching import Watching
from lusoria.ui.context import Context
from lusoria.ui.events import Act, Elapsed, Event


class Embed:
    def __init__(self) -> None:
        self._session: Watching | None = None
        self._painter = Painter()
        self._port = BrowserPort("", lambda name: self._handle(Elapsed(name)))

    def receive(self, message: str, data: Any = None) -> None:
        with reported():
            match messages.read(message):
                case messages.Arrived(fragment=fragment):
                    glue.inbox.hold()
                    spawn(self._open(fragment))
                case Act() as act:
                    self._handle(act)

    async def _open(self, fragment: str) -> None:
        with reported():
            screen = embedding.screen_of(fragment)
            await load(screen.game, *screen.needs)
            context = Context(upright=window.innerHeight > window.innerWidth)
            self._session = embedding.watch(fragment, lambda: context._replace(now=time.time()))
            dom.morph("title", screen.title)
            document.getElementById("game").dataset.game = screen.game
            self._draw(self._session)
        glue.inbox.release()

    def _handle(self, event: Event) -> None:
        if self._session:
            carry_out(self._session.handle(event), self._port)
            self._draw(self._session)

    def _draw(self, session: Watching) -> None:
        self._painter.paint(embedding.regions(session), session.view.board)
        dom.setStanding(json.dumps((frame.status(session), session.view.layout, ())))


def start() -> None:
    glue.connect(create_proxy(Embed().receive))
