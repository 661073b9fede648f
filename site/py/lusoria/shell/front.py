"""The front page. The build draws it; the page adds the unfinished games and the streak."""

from collections.abc import Container, Mapping, Sequence

from lusoria.catalog import GAMES
from lusoria.core import streaks
from lusoria.core.text import counted
from lusoria.shell import rows
from lusoria.shell.routes import MY_GAMES
from lusoria.ui import icons
from lusoria.ui.markup import NOTHING, Markup, el, join
from lusoria.ui.saved import SavedGame

HOST_LINK_PLACE = Markup("<!--host-link-->")
"""Where `lusoria serve` puts its link to the live page."""
DAILY_DAYS = f"mines/{streaks.KEY}"
_NUMBERS = dict(enumerate(("Four", "Five", "Six", "Seven", "Eight", "Nine"), 4))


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
    about = "Edit ten lines of Python and watch them play any of the games."
    workshop = wide_card(icons.CODE, "Write a bot", about, "#bots")
    offer = el("span", daily_offer(None, ""), id="daily")
    daily = wide_card(icons.CALENDAR, "The daily board", offer, "#daily")
    return el(
        "div",
        el("h1", f"{_NUMBERS.get(len(GAMES), len(GAMES))} games, cut in stone"),
        el("p", "Every game is a link, and every game works offline.", class_="lead"),
        HOST_LINK_PLACE,
        el("div", id="resume"),
        el("nav", cards, class_="game-cards", aria_label="Games"),
        el("div", daily, workshop, class_="wide-cards"),
        el("p", "No account and no tracking. Your games stay in this browser.", class_="muted"),
        el("p", "Saved for offline play on this device.", id="offline-copy", class_="muted"),
        class_="front",
    )


def daily_offer(days: str | None, today: str) -> Markup:
    """`days` is what is stored under `DAILY_DAYS`."""
    streak = streaks.length(days, today)
    if not streak:
        return join("One board a day, the same for everyone, and no guessing.")
    state = "Today’s is cleared." if today in (days or "") else "Today’s board is waiting."
    return join(el("strong", f"Streak: {counted(streak, 'day')}."), " ", state)


def wide_card(icon: Markup, title: str, about: str, address: str) -> Markup:
    words = el("div", el("h2", title), el("p", about))
    return el("a", icon, words, href=address, class_="wide-card")


def resume_list(games: Sequence[SavedGame], deleted: Container[str] = ()) -> Markup:
    """One row of a fixed height, for which the page keeps room before Python has started."""
    items = [
        rows.deleted_row(saved.key, saved.summary) if saved.key in deleted else rows.game_row(saved)
        for saved in games
    ]
    heading = el("div", el("h2", "Carry on"), el("a", "All your games", href=f"#{MY_GAMES}"))
    return join(heading, el("ul", items)) if items else NOTHING
