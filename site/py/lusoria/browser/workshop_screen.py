"""The bot workshop in the page: feeds its model, carries out the effects and draws it."""

import json
import pickle
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from typing import assert_never

from js import document
from pyodide.ffi import to_js

from lusoria.browser.dialogs import DIALOGS
from lusoria.browser.faults import spawn
from lusoria.browser.glue import Workbench, WorkshopScript, glue
from lusoria.browser.port import BrowserPort
from lusoria.browser.sandboxes import open_runner, script
from lusoria.browser.screen import Screen
from lusoria.browser.share_box import qr_code
from lusoria.browser.sparring_screen import SparringScreen
from lusoria.browser.world import context
from lusoria.core.errors import LusoriaError
from lusoria.core.limits import LINK_CHARACTERS
from lusoria.core.source import Source
from lusoria.shell.actions import ShareAction
from lusoria.shell.effects import carry_out
from lusoria.shell.routes import WORKSHOP
from lusoria.shell.session import Place, Refuse
from lusoria.ui.actions import Common
from lusoria.ui.drafts import Draft
from lusoria.ui.effects import Go
from lusoria.ui.events import Act, Elapsed, Event, Turned
from lusoria.ui.markup import NOTHING, Markup
from lusoria.workshop import dialogs, files, layout
from lusoria.workshop.actions import (
    ChangeCode,
    Command,
    DraftAction,
    EditAction,
    Effects,
    GoToLine,
    HandAction,
    ShowCode,
    StartRun,
    StopRun,
)
from lusoria.workshop.model import Workshop

_CHALLENGED: dict[str, Draft] = {}
"""Only a press of Play it puts a bot here, so no link can start a game against one."""


@cache
def _workshop() -> Workshop:
    """One for the tab, so that results outlast a visit to another screen."""
    sources = import_module("shown_sources").SOURCES  # Written by tooling/workshop.py.
    return Workshop(partial(context, WORKSHOP), BrowserPort(WORKSHOP).store, sources.get)


async def open_screen(source: Source, key: str) -> Screen:
    """`source` is `#bots`, a link to a bot, or a bot's file. Raises if it cannot be read.

    The draft that is stored under `key`, if there is one, is shown instead.
    """
    if (opponent := _CHALLENGED.pop("bot", None)) and source.text == f"#{WORKSHOP}":
        return SparringScreen(opponent, await script())
    table = document.getElementById("game")
    stored = next((each for each in _workshop().drafts() if f"{WORKSHOP}/{each.key}" == key), None)
    opened = stored or files.read(source, table.dataset.game if table else _workshop().game)
    return WorkshopScreen(_workshop(), await script(), opened)


class WorkshopScreen(Screen):
    def __init__(self, shop: Workshop, script: WorkshopScript, opened: Draft | None) -> None:
        super().__init__()
        self.shop = shop
        self._script, self._opened = script, opened
        self._bench: Workbench
        self._runner = open_runner(script)
        self._port = BrowserPort(WORKSHOP, self._elapsed)
        self._marked_lines = ""

    def show(self) -> None:
        self.shop.upright = context(WORKSHOP).upright
        self.shop.refresh()
        if self._opened:
            self.shop.open(self._opened)
        glue.screens.show(WORKSHOP, layout.TITLE, layout.top_bar(), layout.skeleton())
        self._bench = self._script.openEditor(layout.EDITOR_ID)
        self._carry_out([ShowCode()])

    def handle(self, event: Event) -> None:
        match event:
            case Turned(upright):
                self.shop.upright = upright
                self._draw()
            case Act(EditAction.TYPE | EditAction.EDIT):
                before = self.shop.draft.key, self.shop.is_saved
                self.shop.handle(event)
                if (self.shop.draft.key, self.shop.is_saved) != before:
                    self._draw()
                self._mark_lines()
                glue.address.changed()
            case Act(HandAction.PLAY):
                _CHALLENGED["bot"] = self.shop.draft
                self._port.leave(Go(f"#{WORKSHOP}"))
            case Act(Common.SHARE):
                spawn(self._share())
            case Act(ShareAction.COPY):
                self._port.copy(self._address())
            case Act(ShareAction.SEND):
                glue.sharing.send(self._address())
            case Act():
                self._attempt(partial(self.shop.handle, event))
                glue.address.changed()

    def menu(self) -> Markup:
        return layout.MENU

    def deliver(self, job: int, pickled: bytes | None) -> None:
        """A run's progress. It comes from the referee's sandbox, never from the bot's."""
        if pickled is not None:
            self._attempt(partial(self.shop.advance, pickle.loads(pickled)))

    def refresh(self, key: str) -> None:
        if key.startswith(f"{WORKSHOP}/"):
            self.handle(Act(DraftAction.OPEN, key.removeprefix(f"{WORKSHOP}/")))
        else:
            self._attempt(self.shop.refresh)

    def save(self) -> Place:
        draft, link = self.shop.draft, files.link_of(self.shop.draft)
        is_plain = self.shop.is_as_first_opened or len(link) > LINK_CHARACTERS
        return Place(f"#{WORKSHOP}" if is_plain else link, draft.key and f"{WORKSHOP}/{draft.key}")

    def close(self) -> None:
        self.shop.pause()
        super().close()
        self._port.close()
        self._bench.close()
        self._runner.close()

    def _attempt(self, change: Callable[[], Effects]) -> None:
        try:
            effects = change()
        except LusoriaError as error:
            effects = [Refuse(str(error))]
        self._carry_out(effects)

    def _address(self) -> str:
        return context(WORKSHOP).address + files.link_of(self.shop.draft)

    async def _share(self) -> None:
        address, has_sheet = self._address(), glue.sharing.hasSheet
        plain = dialogs.share_dialog(address, NOTHING, has_sheet)
        DIALOGS.cover(plain)
        code = await qr_code(address)
        if DIALOGS.covering is plain:
            DIALOGS.cover(dialogs.share_dialog(address, code, has_sheet))

    def _elapsed(self, name: str) -> None:
        if replay := self.shop.replay:
            self._carry_out(replay.session.handle(Elapsed(name)))

    def _carry_out(self, effects: Effects) -> None:
        self._draw()
        for effect in effects:
            if isinstance(effect, Command):
                self._obey(effect)
        carry_out((each for each in effects if not isinstance(each, Command)), self._port)
        self._mark_lines()

    def _obey(self, command: Command) -> None:
        match command:
            case ShowCode():
                self._runner.stop()
                members = self.shop.reference()[0].members
                self._bench.show(json.dumps([self.shop.draft.text, members]))
                self._marked_lines = ""
                glue.address.changed()
            case ChangeCode():
                self._bench.change(self.shop.draft.text)
            case GoToLine(line):
                self._bench.goTo(line)
            case StartRun(order):
                self._runner.run(to_js(order))
            case StopRun():
                self._runner.stop()
            case _:
                assert_never(command)

    def _draw(self) -> None:
        shop = self.shop
        board = shop.replay.session.view.board if shop.replay else None
        self.painter.paint(layout.regions(shop), board, dialogs.dialog(shop))

    def _mark_lines(self) -> None:
        if (marks := json.dumps(self.shop.marked_lines())) != self._marked_lines:
            self._marked_lines = marks
            self._bench.mark(marks)
