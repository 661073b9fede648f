"""The front page. The build draws it; the page adds the unfinished games and the streak."""

from collections.abc import Container, Mapping, Sequence

from lusoria.catalog import GAMES, SCREENS, Card
from lusoria.core import streaks
from lusoria.core.text import counted
from lusoria.shell import rows, saves
from lusoria.shell.routes import MY_GAMES
from lusoria.shell.storage import Storage
from lusoria.ui import icons
from lusoria.ui.markup import NOTHING, Markup, el, join
from lusoria.ui.saved import SavedGame

HOST_LINK_PLACE = Markup("<!--host-link-->")
"""Where `lusoria serve` puts its link to the live page."""
_NUMBERS = dict(enumerate(("Four", "Five", "Six", "Seven", "Eight", "Nine"), 4))
_SHOWN = 20
_MOST_SEARCHED = 200
_URGENCY = {"yours": 0, "unsent": 1, "theirs": 2}
_SHELVES = ("Play", "Improve", "Program")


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
    return el(
        "div",
        el("h1", f"{_NUMBERS.get(len(GAMES), len(GAMES))} games, cut in stone"),
        el("p", "Every game is a link, and every game works offline.", class_="lead"),
        HOST_LINK_PLACE,
        el("div", id="resume"),
        el("nav", cards, class_="game-cards", aria_label="Games"),
        el("div", map(_shelf, _SHELVES), class_="shelves"),
        el("p", "No account and no tracking. Your games stay in this browser.", class_="muted"),
        el("p", "Saved for offline play on this device.", id="offline-copy", class_="muted"),
        class_="front",
    )


def _shelf(title: str) -> Markup:
    """The screens beyond the four games, in a short list for each thing a person came to do."""
    cards = (
        wide_card(getattr(icons, card.icon), card.title, _about(name, card), f"#{name}")
        for name, screen in SCREENS.items()
        if (card := screen.card) and card.shelf == title
    )
    return el("section", el("h2", title), el("div", cards))


def _about(name: str, card: Card) -> Markup:
    return el("span", card.about, id=f"about-{name}")


def streak_offers(storage: Storage, today: str) -> dict[str, Markup]:
    """What the cards that keep a streak say, by the id of the element that holds it."""
    return {
        f"about-{name}": _streak_offer(card, storage.get(f"{screen.game}/{streaks.KEY}"), today)
        for name, screen in SCREENS.items()
        if (card := screen.card) and card.has_streak
    }


def _streak_offer(card: Card, days: str | None, today: str) -> Markup:
    streak = streaks.length(days, today)
    if not streak:
        return join(card.about)
    state = "Today’s is cleared." if today in (days or "") else "Today’s board is waiting."
    return join(el("strong", f"Streak: {counted(streak, 'day')}."), " ", state)


def wide_card(icon: Markup, title: str, about: str, address: str) -> Markup:
    words = el("div", el("strong", title), el("p", about))
    return el("a", icon, words, href=address, class_="wide-card")


def to_carry_on(storage: Storage) -> list[SavedGame]:
    """Every match by link, those that need the player first, and then the latest other games."""
    seated = (name for name, entry in GAMES.items() if entry.is_seated)
    games = (saved for name in seated for saved in saves.unfinished(storage, name, _MOST_SEARCHED))
    matches = [saved for saved in games if saved.turn in _URGENCY]
    matches.sort(key=lambda saved: (_URGENCY[saved.turn or ""], -saved.time))
    latest = saves.unfinished(storage, most=_SHOWN + len(matches))
    return matches + [saved for saved in latest if saved.game in GAMES and saved not in matches]


def resume_list(games: Sequence[SavedGame], deleted: Container[str] = ()) -> Markup:
    """One row of a fixed height, for which the page keeps room before Python has started."""
    items = [
        rows.deleted_row(saved.key, saved.summary) if saved.key in deleted else rows.game_row(saved)
        for saved in games
    ]
    heading = el("div", el("h2", "Carry on"), el("a", "All your games", href=f"#{MY_GAMES}"))
    return join(heading, el("ul", items)) if items else NOTHING
