"""The screen of the player's games and drafts."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from lusoria.catalog import GAMES, replay
from lusoria.core.text import counted
from lusoria.shell import banners, rows, saves
from lusoria.shell.actions import AppAction, ListAction
from lusoria.shell.routes import WORKSHOP
from lusoria.ui import icons
from lusoria.ui.drafts import Draft
from lusoria.ui.markup import NOTHING, Markup, el, join
from lusoria.ui.saved import SavedGame
from lusoria.ui.widgets import button, card, choices, row

TITLE = "Your games"
ROWS_A_REGION = 50
"""Rows are painted in runs, so that deleting one of thousands redraws few."""
_STATES = {"": "All", "unfinished": "Unfinished", "finished": "Finished"}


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
        el("p", "One file holds all your games, records and drafts. Importing it only adds."),
        row(button("Download a backup", AppAction.BACKUP, icon=icons.DOWNLOAD, look="primary")),
        el("label", el("span", "Import a backup"), picker, class_="field"),
        el("p", "Your games stay in this browser. ", banners.SAFARI_ERASES, class_="muted"),
    )
    games = el(
        "div", filters, el("p", id="games-count", class_="muted"), el("div", id="games-list")
    )
    return el("div", games, el("div", el("div", id="games-drafts"), backup), class_="my-games")


def game_list(runs: Mapping[str, Markup]) -> Markup:
    return join(el("ul", run, id=name) for name, run in runs.items())


def run_of_rows(
    games: Sequence[SavedGame], first: int, deleted: Container[str]
) -> tuple[str, Markup]:
    return f"games-from-{first}", join(
        rows.deleted_row(saved.key, saved.summary)
        if saved.key in deleted
        else rows.game_row(saved, picture=True)
        for saved in games[first : first + ROWS_A_REGION]
    )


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
        icons.CODE if is_bot else icons.PENCIL,
        el("div", words),
        type="button",
        data_act=AppAction.RESUME,
        data_value=draft.key,
    )
    remove = rows.delete_button(f"Remove the draft {name}", draft.key)
    return el("li", opener, remove, class_="saved", data_saved_draft=True)
