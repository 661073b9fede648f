"""The bot workshop in the page: feeds its model, carries out the effects and draws it."""

import json
import pickle
from functools import partial
from importlib import import_module
from typing import Any

from pyodide.ffi import to_js

from lusoria import catalog
from lusoria.browser.background import Background
from lusoria.browser.dialogs import DIALOGS
from lusoria.browser.faults import reported, spawn
from lusoria.browser.glue import Unfetched, glue, notices
from lusoria.browser.screen import Screen
from lusoria.browser.share_box import qr_code
from lusoria.browser.world import STORAGE, context, perform
from lusoria.core.errors import LusoriaError
from lusoria.core.limits import LINK_CHARACTERS
from lusoria.core.source import Source
from lusoria.shell.routes import WORKSHOP
from lusoria.shell.session import Place, Refuse
from lusoria.ui.effects import After, Copy, Download, Focus, Say
from lusoria.ui.events import Act, Elapsed, Event, Turned
from lusoria.ui.markup import NOTHING
from lusoria.workshop import dialogs, drafts, layout
from lusoria.workshop.model import Effects, GoToLine, ShowCode, StartRun, StopRun, Workshop

_REDRAW_SECONDS = 0.2


async def open_screen(source: Source) -> Screen:
    """`source` is `#bots`, a link to a bot, or a bot's file. Raises if it cannot be read."""
    sources = import_module("shown_sources").SOURCES  # Written by tooling/workshop.py.
    shop = Workshop(STORAGE, sources.__getitem__, partial(context, WORKSHOP))
    if opened := drafts.read(source, shop.game):
        shop.open(opened)
    try:
        script = await glue.importScript("workshop")
    except Exception:
        raise Unfetched("The editor could not be fetched: the network seems to be down.") from None
    return WorkshopScreen(shop, script)


class WorkshopScreen(Screen):
    def __init__(self, shop: Workshop, script: Any) -> None:
        super().__init__()
        self.shop = shop
        self._script = script
        self._js: Any = None
        self._timers = Background([], self._elapsed, lambda *_: None)
        self._marked_lines = ""

    def show(self) -> None:
        glue.screens.show(WORKSHOP, layout.TITLE, layout.top_bar(), layout.skeleton())
        packages = json.dumps(["core", WORKSHOP, *catalog.GAMES])
        self._js = self._script.open(layout.EDITOR_ID, packages)
        self._carry_out([ShowCode()])

    def handle(self, event: Event) -> None:
        match event:
            case Turned(upright):
                self.shop.upright = upright
                self._draw()
            case Act("edit", code):
                was_stored = bool(self.shop.draft.key)
                self.shop.edit(code)
                glue.address.changed()
                if not was_stored:
                    self._draw()
            case Act("shell:share"):
                spawn(self._share())
            case Act("shell:copy"):
                perform(Copy(self._address()), WORKSHOP)
            case Act("shell:send"):
                glue.sharing.send(self._address())
            case Act():
                try:
                    effects = self.shop.handle(event)
                except LusoriaError as error:
                    effects = [Refuse(str(error))]
                self._carry_out(effects)

    def deliver(self, job: int, pickled: bytes | None) -> None:
        """One finished game. It comes from the referee's sandbox, never from the bot's."""
        if pickled is not None:
            self.shop.add_played(*pickle.loads(pickled))
        self.painter.soon(self._draw, _REDRAW_SECONDS)

    def save(self) -> Place:
        self.shop.save()
        link = self.shop.draft.link()
        is_plain = self.shop.is_as_first_opened or len(link) > LINK_CHARACTERS
        return Place(f"#{WORKSHOP}" if is_plain else link)

    def close(self) -> None:
        self.shop.save()
        super().close()
        self._timers.cancel_all()
        self._js.close()

    def _address(self) -> str:
        return context(WORKSHOP).address + self.shop.draft.link()

    async def _share(self) -> None:
        address, has_sheet = self._address(), glue.sharing.hasSheet
        plain = dialogs.share_dialog(address, NOTHING, has_sheet)
        DIALOGS.cover(plain)
        code = await qr_code(address)
        if DIALOGS.covering is plain:
            DIALOGS.cover(dialogs.share_dialog(address, code, has_sheet))

    def _elapsed(self, name: str) -> None:
        with reported():
            if replay := self.shop.replay:
                self._carry_out(replay.session.handle(Elapsed(name)))

    def _carry_out(self, effects: Effects) -> None:
        self._draw()
        for effect in effects:
            match effect:
                case ShowCode():
                    draft, members = self.shop.draft, self.shop.reference()[0].members
                    self._js.show(json.dumps([draft.key, draft.code, members]))
                    self._marked_lines = ""
                    glue.address.changed()
                case GoToLine(line):
                    self._js.goTo(line)
                case StartRun(order):
                    self._js.run(to_js(order))
                case StopRun():
                    self._js.stop()
                case Refuse(reason):
                    notices.refuse(reason)
                case After():
                    self._timers.wait(effect)
                case Say() | Focus() | Download():
                    perform(effect, WORKSHOP)

    def _draw(self) -> None:
        shop = self.shop
        board = shop.replay.session.view.board if shop.replay else None
        self.painter.paint(layout.regions(shop), board, dialogs.dialog(shop))
        if (marks := json.dumps(shop.marked_lines())) != self._marked_lines:
            self._marked_lines = marks
            self._js.mark(marks)
