"""The page as a whole: takes every message from the glue, and changes screens."""

import gc
import time
from collections.abc import Awaitable, Mapping
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any, assert_never, cast

from pyodide.ffi import create_proxy

from lusoria.browser import messages
from lusoria.browser.banners import BANNERS
from lusoria.browser.dialogs import DIALOGS
from lusoria.browser.faults import reported, spawn
from lusoria.browser.front_screen import FrontScreen
from lusoria.browser.glue import Unfetched, glue, load, notices
from lusoria.browser.opening import OPENING
from lusoria.browser.port import BrowserPort
from lusoria.browser.screen import Screen
from lusoria.browser.session_screen import GameScreen, screen_of
from lusoria.browser.world import STORAGE, context
from lusoria.core.errors import BadInput, NewerLink, Unrecognised
from lusoria.core.limits import check_file_size
from lusoria.core.pictures import is_picture
from lusoria.core.reading import Doubt
from lusoria.core.source import Source
from lusoria.core.toolkit import Options
from lusoria.shell import banners, bin, front, menu, migration, settings
from lusoria.shell.actions import AppAction
from lusoria.shell.door import Door, Trail
from lusoria.shell.routes import (
    PICTURE_ADDRESS,
    PICTURE_READER,
    meaningful_part,
    route,
    route_to_stored,
)
from lusoria.shell.session import Place
from lusoria.ui.actions import Common, typed
from lusoria.ui.effects import Back, Go
from lusoria.ui.events import Act, Event

_OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""Ten times Python's own. Play makes few cycles, and in a long game a collection takes frames."""


class App:
    def __init__(self) -> None:
        self.screen: Screen | None = None
        self._trail = Trail(STORAGE)
        self._changes = 0
        """How many changes of screen are under way. Opening one screen may lead to another."""

    def receive(self, message: str, data: Any = None) -> str | None:
        """`data` is a Uint8Array."""
        content = None if data is None else data.to_bytes()
        with reported():
            match messages.read(message):
                case messages.Save():
                    return self._save()
                case messages.ListResumes():
                    return front.resume_list(front.to_carry_on(STORAGE))
                case messages.Arrived(query, fragment, key):
                    self._hold_input_during(self._follow_address(query, fragment, key))
                case messages.FileOpened(name, size):
                    check_file_size(size)
                    self._hold_input_during(self._open_file(content or b"", name))
                case messages.FilePicked(act, size):
                    check_file_size(size)
                    self._handle(Act(act, Source(content or b"").text))
                case messages.JobNews(number):
                    if self.screen:
                        self.screen.deliver(number, content)
                case messages.StorageChanged():
                    if self.screen:
                        self.screen.refresh("")
                case event:
                    self._handle(event)
        return None

    def _handle(self, event: Event) -> None:
        match typed(event, AppAction) if isinstance(event, Act) else event:
            case Act(AppAction() as action, value, fields):
                self._act(action, value, fields)
            case Act(Common.OPEN):
                from lusoria.shell.sharing import open_dialog

                DIALOGS.cover(open_dialog())
            case _ if self.screen:
                self.screen.handle(event)
                self._keep_notice()

    def _act(self, action: AppAction, value: str, fields: Mapping[str, str]) -> None:
        match action:
            case AppAction.READ:
                self._hold_input_during(self._open(Source(fields["text"])))
            case AppAction.CORRECT:
                OPENING.offer_correction()
            case AppAction.REREAD:
                from lusoria.shell.reading import answers

                self._hold_input_during(self._open(OPENING.source, options=answers(fields)))
            case AppAction.RESUME:
                self._hold_input_during(self._open(Source(""), value))
            case AppAction.SEND_AGAIN:
                glue.sharing.passOn(context("").address + value, True)
            case AppAction.RETRY:
                self._hold_input_during(self._follow_address(*glue.address.arrival()[1:]))
            case AppAction.DELETE | AppAction.RESTORE:
                if action is AppAction.DELETE:
                    bin.delete(STORAGE, value, time.time())
                else:
                    bin.restore(STORAGE, value)
                BANNERS.show("deleted", None)
                if self.screen:
                    self.screen.refresh(value)
            case AppAction.BACKUP:
                from lusoria.browser.games_screen import download_backup

                self._save()
                spawn(download_backup())
            case AppAction.DISMISS:
                BANNERS.dismiss(value)
            case AppAction.MENU:
                DIALOGS.cover(menu.menu(self.screen.menu() if self.screen else None))
            case AppAction.SETTINGS | AppAction.SET:
                if action is AppAction.SET:
                    STORAGE.put(settings.KEY, settings.from_form(fields))
                if value == "yes":
                    glue.cue("flag")
                DIALOGS.cover(settings.dialog(STORAGE.get(settings.KEY)))
            case AppAction.CLOSE:
                if DIALOGS.covering:
                    DIALOGS.cover(None)
                else:
                    self._handle(Act(Common.CLOSE))
            case _:
                assert_never(action)

    def navigate(self, way: Go | Back, game: str) -> None:
        async def move() -> None:
            here = self.screen.save() if self.screen else Place()
            fragment, key = self._trail.follow(way, here, game)
            screen = await _screen_for(Source(fragment), key)
            if not (isinstance(way, Go) and way.in_place):
                glue.address.push(" ".join(here))
            self._switch_to(screen)
            glue.dom.focus('#stage [tabindex="0"]')

        self._hold_input_during(move())

    def _keep_notice(self) -> None:
        screen = self.screen
        OPENING.keep_up(screen.session.timeline if isinstance(screen, GameScreen) else None)

    def _save(self) -> str:
        """The screen's `Place`, as site/js/address.js takes it."""
        return " ".join(self.screen.save() if self.screen else Place())

    def _hold_input_during(self, change: Awaitable[None]) -> None:
        async def held() -> None:
            with reported():
                await change
            self._changes -= 1
            if not self._changes:
                glue.address.changed()
                glue.inbox.release()

        self._changes += 1
        notices.clearRefusal()
        glue.inbox.hold()
        spawn(held())

    async def _follow_address(self, query: str, fragment: str, key: str) -> None:
        """`key` is that of the player's own game, if this history entry has shown one."""
        text = meaningful_part(query, fragment)
        self._trail.clear()
        try:
            if self.screen is None:
                bin.expire(STORAGE, time.time())
                await _migrate()
            self._switch_to(await _screen_for(Source(text), key))
        except Exception as error:
            is_good = isinstance(error, NewerLink | Unfetched)
            if self.screen is None:
                self._switch_to(FrontScreen())
            elif not is_good:
                glue.address.retreat()
            if is_good:
                glue.address.park(self._save())
            BANNERS.show("unfetched", banners.unfetched() if isinstance(error, Unfetched) else None)
            if not (isinstance(error, Unrecognised) and text.startswith("?")):
                raise

    async def _open_file(self, content: bytes, name: str) -> None:
        if not is_picture(content):
            await self._open(Source(content, name))
            return
        await load(*route(Source(PICTURE_ADDRESS)).packages, PICTURE_READER)
        from lusoria.browser.screenshots import decoded

        picture = await decoded(content)
        await self._open(Source(PICTURE_ADDRESS))
        self._handle(picture)

    async def _open(self, source: Source, key: str = "", options: Options | None = None) -> None:
        left = self._save()
        if not (key or source.text.strip()):
            raise BadInput("There is nothing to open: the input is empty.")
        if key and STORAGE.get(key) is None:
            raise BadInput("That is no longer among your games.")
        try:
            screen = await _screen_for(source, key, options)
        except Doubt as doubt:
            OPENING.ask(source, doubt)
            return
        glue.address.push(left)
        self._switch_to(screen)

    def _switch_to(self, screen: Screen) -> None:
        if self.screen:
            self.screen.close()
        self.screen = screen
        DIALOGS.close()
        BANNERS.change_screen()
        screen.show()
        self._keep_notice()
        # Opening may have brought the next collection near, and a move should not wait for it.
        gc.collect(0)


async def _migrate() -> None:
    """Where a game's code cannot be fetched, its old keys wait for the next start."""
    if migration.is_due(STORAGE):
        with suppress(Unfetched):
            await load(*migration.games_needed(STORAGE))
            migration.migrate(STORAGE, time.time())


async def _screen_for(source: Source, key: str, options: Options | None = None) -> Screen:
    stored = route_to_stored(key, STORAGE.get(key)) if key else None
    if not (stored or source.data):
        return FrontScreen()
    way = stored or route(source)
    await load(*way.packages)
    if way.screen and way.screen.module.startswith("browser."):
        module = import_module(f"lusoria.{way.screen.module}")
        return cast("Screen", await module.open_screen(source, way.key))
    door = Door(context, STORAGE, partial(OPENING.read, options=options or {}))
    return screen_of(door.enter(way, source))


APP = App()


def start() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    BrowserPort.navigate = APP.navigate
    glue.connect(create_proxy(APP.receive))
