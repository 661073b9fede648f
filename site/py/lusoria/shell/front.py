"""The front page. The build draws it; only the list of unfinished games is drawn in the page."""

from collections.abc import Mapping, Sequence

from lusoria.catalog import GAMES
from lusoria.core.text import counted
from lusoria.shell.saves import Saved
from lusoria.ui import icons
from lusoria.ui.markup import NOTHING, Markup, el, join
from lusoria.ui.widgets import button

HOST_LINK_PLACE = Markup("<!--host-link-->")
"""Where `lusoria serve` puts its link to the live page."""
_SHOWN_SAVES = 4


def front_page(emblems: Mapping[str, Markup]) -> Markup:
    cards = (
        el(
            "a",
            el("div", emblems[entry.name], class_="emblem"),
            el("h2", entry.title),
            el("p", entry.blurb),
            href=f"#{entry.name}",
            class_="game-card",
        )
        for entry in GAMES.values()
    )
    about = "Edit ten lines of Python and watch them play any of the four games."
    workshop = wide_card(icons.CODE, "Write a bot", about, "#bots")
    return el(
        "div",
        el("h1", "Four games, cut in stone"),
        el("p", "Every game is a link, and every game works offline.", class_="lead"),
        HOST_LINK_PLACE,
        el("div", id="resume"),
        el("nav", cards, class_="game-cards", aria_label="Games"),
        workshop,
        el("p", "No account and no tracking. Your games stay in this browser.", class_="muted"),
        class_="front",
    )


def wide_card(icon: Markup, title: str, about: str, address: str) -> Markup:
    words = el("div", el("h2", title), el("p", about))
    return el("a", icon, words, href=address, class_="wide-card")


def resume_list(games: Sequence[Saved]) -> Markup:
    if not games:
        return NOTHING
    older = games[_SHOWN_SAVES:]
    return join(
        el("h2", "Carry on"),
        _items(games[:_SHOWN_SAVES]),
        el("details", el("summary", counted(len(older), "older game")), _items(older))
        if older
        else NOTHING,
    )


def _items(games: Sequence[Saved]) -> Markup:
    return el("ul", map(_item, games))


def _item(saved: Saved) -> Markup:
    title = GAMES[saved.game].title
    words = el("strong", f"Resume {title}"), el("span", saved.summary)
    remove = button(
        f"Remove this {title} game", "shell:forget", saved.key, icon=icons.CLOSE, look="icon-only"
    )
    return el("li", el("a", words, href=saved.link), remove)
