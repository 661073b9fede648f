"""The player's games in the page: the list, its pictures and the backup."""

from pyscript import document

from lusoria import catalog
from lusoria.browser.faults import spawn
from lusoria.browser.glue import glue, load, notices
from lusoria.browser.port import BrowserPort
from lusoria.browser.screen import Screen
from lusoria.browser.thumbnails import Thumbnails
from lusoria.browser.world import BIN, STORAGE, ask_to_persist, context
from lusoria.core.source import Source
from lusoria.shell import backup, frame, my_games, saves
from lusoria.shell.actions import ListAction
from lusoria.shell.routes import MY_GAMES, is_backup
from lusoria.shell.session import Place
from lusoria.ui import drafts
from lusoria.ui.events import Act, Event
from lusoria.ui.markup import Markup
from lusoria.ui.saved import SavedGame


async def download_backup() -> None:
    """Loads only the games that have stored something, so it needs no network for the rest."""
    await load(*(name for name in catalog.GAMES if STORAGE.names(f"{name}/")))
    name = f"lusoria-backup-{context(MY_GAMES).today}.json"
    BrowserPort(MY_GAMES).download(name, backup.export(STORAGE))


def import_backup(source: Source) -> None:
    """Every game's code must be loaded."""
    notices.say(backup.merge(STORAGE, source).text(), True)


async def open_screen(source: Source, key: str) -> Screen:
    if is_backup(source):
        import_backup(source)
    return GamesScreen()


class GamesScreen(Screen):
    def __init__(self) -> None:
        super().__init__()
        self._filter = my_games.Filter()
        self._games: list[SavedGame] = []
        self._shown: list[SavedGame] = []
        self._drafts: list[drafts.Draft] = []
        self._runs: dict[str, Markup] = {}
        self._thumbnails = Thumbnails()

    def show(self) -> None:
        bar = frame.top_bar(my_games.TITLE)
        glue.screens.show(MY_GAMES, my_games.TITLE, bar, my_games.skeleton())
        self.refresh("")
        if self._games:
            ask_to_persist()

    def handle(self, event: Event) -> None:
        match event:
            case Act(ListAction.FILTER, _, fields):
                self._filter = my_games.Filter(fields.get("game", ""), fields.get("state", ""))
                self._list()
            case Act(ListAction.PICTURE, key):
                self._thumbnails.want(key)
            case Act(ListAction.IMPORT, text):
                spawn(self._import(Source(text)))

    def refresh(self, key: str) -> None:
        """A row that is deleted or restored changes in place."""
        at = next((at for at, saved in enumerate(self._shown) if saved.key == key), None)
        if at is not None:
            first = at - at % my_games.ROWS_A_REGION
            self._runs |= [my_games.run_of_rows(self._shown, first, BIN)]
        if key:
            self._draw()
            return
        games = [saved for saved in saves.every(STORAGE) if saved.game in catalog.GAMES]
        found = (drafts.parse(key, STORAGE.get(key)) for key in backup.draft_keys(STORAGE))
        self._drafts = sorted(filter(None, found), key=lambda draft: -draft.time)
        if games and games == self._games:
            self._draw()
        else:
            self._games = games
            self._thumbnails.clear()
            self._list()

    def save(self) -> Place:
        return Place(f"#{MY_GAMES}")

    def close(self) -> None:
        super().close()
        self._thumbnails.close()

    async def _import(self, source: Source) -> None:
        await load(*catalog.GAMES)
        import_backup(source)
        self.refresh("")

    def _list(self) -> None:
        self._shown = list(filter(self._filter.passes, self._games))
        firsts = range(0, len(self._shown), my_games.ROWS_A_REGION)
        self._runs = dict(my_games.run_of_rows(self._shown, first, BIN) for first in firsts)
        document.getElementById("games-list").innerHTML = my_games.game_list(self._runs)
        document.getElementById("games-filters").hidden = not self._games
        self.painter.assume(dict(self._runs))
        self._draw()

    def _draw(self) -> None:
        count = sum(saved.key not in BIN for saved in self._shown)
        self.painter.paint(
            {
                "games-count": my_games.count_text(count, bool(self._games)),
                "games-drafts": my_games.draft_list(self._drafts, BIN),
                **self._runs,
            }
        )
        spawn(self._thumbnails.watch())
