"""What the server's pages share: the document, its bar, and a few small pieces."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from lusoria.catalog import GAMES
from lusoria.core.text import counted, legible
from lusoria.native.server.gate import Gate
from lusoria.native.server.players import Name
from lusoria.shell.frame import SITE_NAME
from lusoria.ui import icons
from lusoria.ui.markup import Content, Markup, el

POLICY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_TABS = {
    "/live": "Live",
    "/live/maze": "Maze",
    "/live/rota": "ROTA",
    "/live/runs": "Replays",
    "/rules": "Rules",
    "/docs": "Routes",
    "/host": "Host",
}


class WebPage(NamedTuple):
    """One page. A live one fetches itself again twice a second."""

    title: str
    content: Content
    is_live: bool = False
    leads_to: str = ""
    """An address that the browser goes on to at once."""


def document(page: WebPage, path: str, app_folder: str) -> str:
    head = (
        el("meta", charset="utf-8"),
        el("meta", name="viewport", content="width=device-width, initial-scale=1"),
        el("meta", name="color-scheme", content="light dark"),
        el("meta", http_equiv="refresh", content=f"0; url={page.leads_to}")
        if page.leads_to
        else None,
        el("title", f"{page.title} · {SITE_NAME}"),
        el("link", rel="stylesheet", href=f"{app_folder}site.css"),
        el("link", rel="stylesheet", href=f"{app_folder}live.css"),
        el("link", rel="icon", href="/icons/wheel.svg", type="image/svg+xml"),
        el("script", type="module", src=f"{app_folder}live.js"),
    )
    tabs = (
        el("a", label, href=href, aria_current="page" if href == path else None)
        for href, label in _TABS.items()
    )
    bar = (
        el("a", icons.WHEEL, el("span", SITE_NAME), href="/", class_="logo"),
        el("nav", tabs, aria_label="This server"),
        el("span", id="live-address"),
    )
    body = (
        el("header", bar, class_="live-bar"),
        el(
            "main",
            el("h1", page.title, class_="unseen" if page.is_live else None),
            page.content,
            id="live",
            data_poll=page.is_live,
        ),
        el(
            "section",
            el("p", id="refusal", class_="notice", role="alert"),
            id="notices",
            aria_label="Notices",
        ),
    )
    return "<!doctype html>" + el(
        "html", el("head", head), el("body", body), lang="en", class_="live"
    )


def panel(title: str, *content: Content, tools: Content = None, gate: Gate | None = None) -> Markup:
    head = el("div", el("h2", title), _mode(gate) if gate else None, tools, class_="live-head")
    return el("section", head, content, class_="card", tabindex=-1)


def _mode(gate: Gate) -> Content:
    if gate.is_open:
        return None
    waiting = f", {gate.waiting:,} waiting" if gate.waiting else None
    return el("span", icons.PAUSE, gate.mode.title(), waiting, class_="live-badge")


def countdown(gates: Mapping[str, Gate]) -> Content:
    """For the next of these games to start, if the host has started any."""
    left = {game: gate.opens_in for game, gate in gates.items() if gate.opens_in is not None}
    if not left:
        return None
    soonest = min(left.values())
    games = [game for game in left if left[game] < soonest + 1]
    waiting = sum(gates[game].waiting for game in games)
    return el(
        "div",
        el("p", " · ".join(GAMES[game].title for game in games)),
        el("p", el("span", "Starts in ", class_="unseen"), el("b", max(1, math.ceil(soonest)))),
        el("p", f"{counted(waiting, 'bot')} waiting" if waiting else "Start your bots"),
        class_="live-countdown",
        role="timer",
    )


def picture(board: Markup, label: str, kind: str) -> Markup:
    """A game's board to look at: one image to a screen reader, with nothing to press."""
    stage = el("div", board, class_="stage", inert=True)
    return el("div", stage, role="img", aria_label=label, class_=f"live-picture live-{kind}")


def ranking(headings: Sequence[str], rows: Iterable[Sequence[Content]], empty: Content) -> Markup:
    """A table whose second column is a name."""
    body = [el("tr", (el("td", cell) for cell in cells)) for cells in rows]
    if not body:
        return el("p", empty, class_="muted")
    head = el("tr", (el("th", heading, scope="col") for heading in headings))
    return el("table", el("thead", head), el("tbody", body), class_="table live-ranking")


def leaderboard(
    game: str,
    headings: Sequence[str],
    rows: Sequence[Sequence[Content]],
    more: int,
    gate: Gate,
) -> Markup:
    """`rows` are the leaders', each with a place and then a name, and `more` counts the others."""
    placed = ((place, el("div", who, class_="live-name"), *rest) for place, who, *rest in rows)
    empty = "Nobody has joined yet. ", el("a", "How to join", href=f"/rules#{game}")
    return panel(
        GAMES[game].title,
        ranking(("#", "Player", *headings), placed, empty),
        el("p", f"And {more:,} more.", class_="muted") if more > 0 else None,
        tools=csv_link(game),
        gate=gate,
    )


def cards(drawn: Sequence[Markup], empty: str) -> Markup:
    return el("div", drawn or el("p", empty, class_="muted"), class_="live-cards")


def named(name: Name) -> Markup:
    """A player's name, which can neither hide nor turn round the text beside it."""
    number = el("span", f" #{name.id}", class_="live-id") if name.is_shared else None
    return el("span", el("bdi", legible(name.text), title=legible(name.text)), number)


def badge(word: str, meaning: str) -> Markup:
    return el("span", word, class_="live-badge", title=meaning)


def progress(done: int, whole: int, label: str) -> Markup:
    return el("progress", value=done, max=max(whole, 1), aria_label=label)


def replay_link(run: int, about: str) -> Markup:
    return el("a", "Replay", href=f"/live/runs/{run}", aria_label=f"Replay: {legible(about)}")


def csv_link(game: str) -> Markup:
    return el("a", "CSV", href=f"/live/{game}.csv", aria_label=f"CSV of the {game} standings")
