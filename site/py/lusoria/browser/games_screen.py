"""The player's games in the page: the list, its pictures and the backup."""

import asyncio
import time

from pyscript import document

from lusoria import catalog
from lusoria.browser.faults import spawn
from lusoria.browser.glue import glue, load, notices
from lusoria.browser.port import BrowserPort
from lusoria.browser.screen import Screen
from lusoria.browser.thumbnails import Thumbnails
from lusoria.browser.world import STORAGE, ask_to_persist, context
from lusoria.core.source import Source
from lusoria.shell import backup, bin, frame, my_games, saves
from lusoria.shell.actions import ListAction
from lusoria.shell.routes import MY_GAMES, is_backup
from lusoria.shell.session import Place
from lusoria.ui import drafts
from lusoria.ui.events import Act, Event
from lusoria.ui.markup import NOTHING, Markup
from lusoria.ui.saved import SavedGame

_SECONDS_AT_A_TIME = 0.05


async def download_backup() -> None:
    """Loads only the games that have stored something, so it needs no network for the rest."""
    await load(*(name for name in catalog.GAMES if STORAGE.names(f"{name}/")))
    name = f"lusoria-backup-{context(MY_GAMES).today}.json"
    BrowserPort(MY_GAMES).download(name, backup.export(STORAGE))


async def open_screen(source: Source, key: str) -> Screen:
    return GamesScreen(backup.Import(STORAGE, source) if is_backup(source) else None)


class GamesScreen(Screen):
    def __init__(self, opened: backup.Import | None) -> None:
        super().__init__()
        self._opened, self._is_closed = opened, False
        self._filter = my_games.Filter()
        self._games: list[list[SavedGame]] = []
        self._shown: list[list[SavedGame]] = []
        self._deleted: set[str] = set()
        self._drafts: list[drafts.Draft] = []
        self._runs: dict[str, Markup] = {}
        self._thumbnails = Thumbnails()

    def show(self) -> None:
        bar = frame.top_bar(my_games.TITLE)
        glue.screens.show(MY_GAMES, my_games.TITLE, bar, my_games.skeleton())
        self.refresh("")
        if self._games:
            ask_to_persist()
        if self._opened:
            spawn(self._import(self._opened))

    def handle(self, event: Event) -> None:
        match event:
            case Act(ListAction.FILTER, _, fields):
                self._filter = my_games.Filter(fields.get("game", ""), fields.get("state", ""))
                self._list()
            case Act(ListAction.PICTURE, key):
                self._thumbnails.want(key)
            case Act(ListAction.IMPORT, text):
                spawn(self._import(backup.Import(STORAGE, Source(text))))

    def refresh(self, key: str) -> None:
        """A row that is deleted or restored changes in place."""
        was_deleted, self._deleted, row = self._deleted, bin.rows(STORAGE), saves.row_key(key)
        keys = [saves.row_key(lines[0].key) for lines in self._shown] if key else []
        if row in keys:
            first = keys.index(row) // my_games.ROWS_A_REGION * my_games.ROWS_A_REGION
            self._runs |= [my_games.run_of_rows(self._shown, first, self._deleted)]
        if row in keys or any(draft.key == key for draft in self._drafts):
            self._draw()
            return
        games = saves.by_row(saved for saved in saves.every(STORAGE) if saved.game in catalog.GAMES)
        found = (drafts.parse(key, STORAGE.get(key)) for key in backup.draft_keys(STORAGE))
        self._drafts = sorted(filter(None, found), key=lambda draft: -draft.time)
        if games and (games, was_deleted) == (self._games, self._deleted):
            self._draw()
        else:
            self._games = games
            self._thumbnails.clear()
            self._list()

    def save(self) -> Place:
        return Place(f"#{MY_GAMES}")

    def close(self) -> None:
        super().close()
        self._is_closed = True
        self._thumbnails.close()

    async def _import(self, work: backup.Import) -> None:
        """It goes on to its end even if the screen is left."""
        await load(*catalog.GAMES)
        paused = 0.0
        for done in work.steps():
            if time.monotonic() - paused > _SECONDS_AT_A_TIME:
                self._show_progress(my_games.progress(done))
                await asyncio.sleep(0.001)
                paused = time.monotonic()
        self._show_progress(NOTHING)
        if not self._is_closed:
            self.refresh("")
        if work.unstored:
            notices.refuse(work.text())
        else:
            notices.say(work.text(), True)

    def _show_progress(self, bar: Markup) -> None:
        if not self._is_closed:
            document.getElementById("games-import").innerHTML = bar

    def _list(self) -> None:
        self._shown = [lines for lines in self._games if self._filter.passes(lines[0])]
        firsts = range(0, len(self._shown), my_games.ROWS_A_REGION)
        self._runs = dict(my_games.run_of_rows(self._shown, at, self._deleted) for at in firsts)
        document.getElementById("games-list").innerHTML = my_games.game_list(self._runs)
        document.getElementById("games-filters").hidden = not self._games
        self.painter.assume(dict(self._runs))
        self._draw()

    def _draw(self) -> None:
        count = sum(saves.row_key(lines[0].key) not in self._deleted for lines in self._shown)
        self.painter.paint(
            {
                "games-count": my_games.count_text(count, bool(self._games)),
                "games-drafts": my_games.draft_list(self._drafts, self._deleted),
                "games-bin": my_games.bin_list(STORAGE),
                **self._runs,
            }
        )
        spawn(self._thumbnails.watch())
