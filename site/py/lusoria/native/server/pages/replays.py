"""Finished runs, each as a link into the site."""

import sqlite3
import time
from typing import Any

from lusoria import catalog
from lusoria.core.limits import LINK_CHARACTERS
from lusoria.core.record import Record
from lusoria.games.resk.formats.log import by_turn
from lusoria.native.server.pages import frame
from lusoria.native.server.players import Name
from lusoria.native.server.routes import Refusal
from lusoria.native.server.server_state import ServerState
from lusoria.ui.markup import Markup, el

_A_PAGE = 100


def listing(server: ServerState, page: int) -> frame.WebPage:
    """The newest first. `page` counts from 1."""
    found = server.store.db.execute(
        "SELECT id, game, owner, player, title, secret, ended, outcome FROM runs "
        "WHERE ended IS NOT NULL ORDER BY ended DESC LIMIT ? OFFSET ?",
        (_A_PAGE + 1, (page - 1) * _A_PAGE),
    ).fetchall()
    names = {("maze", str(row.name.id)): row.name for row in server.maze.standings()}
    names |= {("rota", str(row.name.id)): row.name for row in server.rota.players.standings()}
    rows = (
        _row(server, run, names.get((run["game"], run["owner"]), Name(run["player"])))
        for run in found[:_A_PAGE]
    )
    table = frame.ranking(("Ended", "Run", "Link"), rows, "No run has finished yet.")
    older = el("a", "Older", href=f"/live/runs?page={page + 1}") if len(found) > _A_PAGE else None
    content = el("div", frame.panel("Finished runs", table, older), class_="live-prose")
    return frame.WebPage("Replays", content, is_live=True)


def link(server: ServerState, number: int) -> str:
    """The fragment of a finished run, or of the main Resk game so far."""
    run = server.store.db.execute("SELECT * FROM runs WHERE id = ?", (number,)).fetchone()
    if run is None or (run["ended"] is None and number != server.resk.main.run.id):
        raise Refusal(404, "There is no finished run with this number.")
    if not _is_public(server, run):
        raise Refusal(403, "The host keeps this maze's layout secret for now.")
    record: Record[Any, Any] = server.games[run["game"]].runs.record(number)
    if record.game == "resk":
        record = Record(record.game, record.setup, by_turn(record.setup, record.moves))
    return catalog.link(record)


def opening(fragment: str, file: str) -> frame.WebPage:
    """Leads on to the site. A link can be far longer than a redirect's header may be."""
    fits = len(fragment) < LINK_CHARACTERS - 1000
    content = el(
        "div",
        el("a", "Open the replay", href=f"/{fragment}", class_="button primary")
        if fits
        else el("p", "This run is too long for a link. Save it, and use Open on the site."),
        el("a", "Save it as a file", href=file, class_="button"),
        class_="row",
    )
    return frame.WebPage("Replay", content, leads_to=f"/{fragment}" if fits else "")


def _is_public(server: ServerState, run: sqlite3.Row) -> bool:
    return not run["secret"] or (run["game"] == "maze" and server.maze.is_revealed)


def _row(server: ServerState, run: sqlite3.Row, name: Name) -> tuple[str, Markup, Markup]:
    what = f"{catalog.GAMES[run['game']].title}, {run['title']}"
    who = (frame.named(name), " · ") if name.text else None
    return (
        time.strftime("%H:%M", time.localtime(run["ended"])),
        el("div", who, what, el("small", run["outcome"])),
        frame.replay_link(run["id"], f"{name.text} {what}")
        if _is_public(server, run)
        else el("span", "Secret", class_="muted"),
    )
