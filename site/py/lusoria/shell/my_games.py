"""The screen of the player's games and drafts."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from lusoria.catalog import GAMES, replay
from lusoria.core.text import counted
from lusoria.shell import banners, bin, rows, saves
from lusoria.shell.actions import AppAction, ListAction
from lusoria.shell.routes import WORKSHOP
from lusoria.shell.storage import Storage
from lusoria.ui import drafts, icons
from lusoria.ui.drafts import Draft
from lusoria.ui.markup import NOTHING, Markup, el, join
from lusoria.ui.saved import SavedGame
from lusoria.ui.widgets import button, card, choices, row

TITLE = "Your games"
ROWS_A_REGION = 50
"""Rows are painted in runs, so that deleting one of thousands redraws few."""
_STATES = {"": "All", "unfinished": "Unfinished", "finished": "Finished"}
_DRAFT_ICONS = {WORKSHOP: icons.CODE, "tournament": icons.CHART}


class Filter(NamedTuple):
    game: str = ""
    state: str = ""

    def passes(self, saved: SavedGame) -> bool:
        state = "finished" if saved.finished else "unfinished"
        return self.game in ("", saved.game) and self.state in ("", state)


def skeleton() -> Markup:
    kinds = {"": "All", **{name: entry.title for name, entry in GAMES.items()}}
    filters = el(
        "form",
        choices("Game", "game", kinds, "", ListAction.FILTER),
        choices("State", "state", _STATES, "", ListAction.FILTER),
        id="games-filters",
        class_="filters",
    )
    picker = el("input", type="file", accept=".json,application/json", data_act=ListAction.IMPORT)
    backup = card(
        "Backup",
        el("p", "One file holds your games, records, drafts and settings. Importing only adds."),
        row(button("Download a backup", AppAction.BACKUP, icon=icons.DOWNLOAD, look="primary")),
        el("label", el("span", "Import a backup"), picker, class_="field"),
        el("p", "Your games stay in this browser. ", banners.SAFARI_ERASES, class_="muted"),
    )
    count = el("p", id="games-count", class_="muted")
    games = el("div", el("div", id="games-import"), filters, count, el("div", id="games-list"))
    beside = el("div", el("div", id="games-drafts"), backup, el("div", id="games-bin"))
    return el("div", games, beside, class_="my-games")


def game_list(runs: Mapping[str, Markup]) -> Markup:
    return join(el("ul", run, id=name) for name, run in runs.items())


def run_of_rows(
    games: Sequence[Sequence[SavedGame]], first: int, deleted: Container[str]
) -> tuple[str, Markup]:
    """Each game is given as its lines, the latest first."""
    return f"games-from-{first}", join(
        rows.deleted_row(saved.key, saved.summary)
        if saves.row_key(saved.key) in deleted
        else rows.game_row(saved, picture=True, others=others)
        for saved, *others in games[first : first + ROWS_A_REGION]
    )


def bin_list(storage: Storage) -> Markup:
    """A game is named by its latest line."""
    names: dict[str, tuple[float, str, str]] = {}
    for deleted in bin.contents(storage):
        row, text = saves.row_key(deleted.key), storage.get(deleted.name)
        if (saved := saves.parse(deleted.key, text)) and saved.game in GAMES:
            found = saved.time, f"{GAMES[saved.game].title}: {saved.summary}", rows.facts(saved)
        elif draft := drafts.parse(deleted.key, text):
            found = draft.time, draft.name or "Untitled", f"Draft · {rows.date(draft.time)}"
        else:
            continue
        names[row] = max(found, names.get(row, found))
    if not names:
        return NOTHING
    items = (
        el(
            "li",
            el("div", el("strong", name), el("span", facts)),
            button("Restore", AppAction.RESTORE, key),
            class_="saved deleted",
        )
        for key, (_, name, facts) in names.items()
    )
    note = f"Kept for {bin.DAYS} days, or until their room is needed."
    heading = el("summary", f"Recently deleted ({len(names):,})")
    return el("details", heading, el("p", note, class_="muted"), el("ul", items))


def progress(done: float) -> Markup:
    bar = el("progress", value=round(100 * done), max=100)
    return el("label", el("span", "Importing the backup…"), bar, class_="field")


def thumbnail(saved: SavedGame) -> Markup:
    """A game that hides its board, as a paused one does, is drawn as it began."""
    entry = GAMES[saved.game]
    if (record := saves.record_of(entry.game, saved)) is None:
        return NOTHING
    timeline = replay(record)
    shown = timeline.seek(0) if entry.page.conceals(saved.memo) else timeline
    return entry.picture(shown, record.notes)


def count_text(shown: int, has_any: bool) -> Markup:
    if has_any:
        return join(counted(shown, "game"))
    return join(
        "No games yet. Each game that you play is kept here. ", el("a", "Play one", href="#")
    )


def draft_list(drafts: Sequence[Draft], deleted: Container[str]) -> Markup:
    """Each draft has its whole key here, with the owner before it."""
    return (
        card("Drafts", el("ul", (_draft(draft, deleted) for draft in drafts)))
        if drafts
        else NOTHING
    )


def _draft(draft: Draft, deleted: Container[str]) -> Markup:
    name, is_bot = draft.name or "Untitled", draft.key.startswith(f"{WORKSHOP}/")
    if draft.key in deleted:
        return rows.deleted_row(draft.key, name)
    title = GAMES[draft.game].title if draft.game in GAMES else draft.game
    words = el("strong", name), el("span", title, " bot" * is_bot, " · ", rows.date(draft.time))
    opener = el(
        "button",
        _DRAFT_ICONS.get(draft.key.partition("/")[0], icons.PENCIL),
        el("div", words),
        type="button",
        data_act=AppAction.RESUME,
        data_value=draft.key,
    )
    remove = rows.delete_button(f"Remove the draft {name}", draft.key)
    return el("li", opener, remove, class_="saved", data_saved_draft=True)
