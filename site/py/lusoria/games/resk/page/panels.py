"""The cards beside the map: standings, queued orders, the chart and the log."""

from collections.abc import Sequence

from lusoria.core.text import counted
from lusoria.games.resk.board import TILES
from lusoria.games.resk.page import seats, story
from lusoria.games.resk.page.battlefield import OWNER_CLASSES, shortened
from lusoria.games.resk.page.chart import chart
from lusoria.games.resk.page.ui import Sight, Ui
from lusoria.games.resk.state import Standing, State, standings, title
from lusoria.ui import icons
from lusoria.ui.markup import Content, Markup, classes, el, join
from lusoria.ui.widgets import button, card, row, switch

_ORDERS_LISTED = 40


def swatch(owner: int) -> Markup:
    return el("span", class_=f"resk-swatch {OWNER_CLASSES[owner]}", aria_hidden=True)


def territory_bar(state: State) -> Markup:
    """Each army's share of the map, for where the standings are out of sight."""
    shares = (
        el("span", class_=f"resk-swatch {OWNER_CLASSES[seat]}", style=f"width:{tiles / TILES:.1%}")
        for seat, tiles in enumerate(state.tile_counts)
        if tiles
    )
    return el("div", shares, class_="resk-bar", aria_hidden=True)


def standings_table(state: State, names: Sequence[str]) -> Markup:
    """Places, with `names[seat]` beside each colour."""
    headings = ("Place", "Army", "Tiles", "Troops", "Cash")
    head = el("tr", (el("th", heading, scope="col") for heading in headings))
    body = (_standing(state, placed, names[placed.seat]) for placed in standings(state))
    return el("table", el("thead", head), el("tbody", body), class_="table resk-standings")


def panel(sight: Sight, ui: Ui) -> Markup:
    state = sight.state
    return join(
        card(
            "Standings",
            standings_table(state, seats.captions(sight.setup, ui.holders)),
            row(
                button("Seats", "dialog", "seats", icon=icons.SETTINGS),
                switch("Stop when decided", "stop", ui.stop_when_decided, "stop"),
            ),
        ),
        _orders(state) if ui.is_persons_turn(state) and state.round else None,
        card("Territory", chart(sight.end, None if sight.at_end else state.round)),
        card("Log", _log(sight)),
    )


def _standing(state: State, placed: Standing, name: str) -> Markup:
    seat = placed.seat
    army = el("th", swatch(seat), title(seat), " ", el("small", name), scope="row")
    figures: Content
    if placed.fell_in_round is None:
        counts = (placed.tiles, shortened(placed.troops) or 0, f"{placed.cash:,}")
        figures = [el("td", count) for count in counts]
    else:
        figures = el("td", f"out in round {placed.fell_in_round}", colspan=3)
    is_up = seat == state.seat and not state.over
    return el("tr", el("td", placed.place), army, figures, class_=classes(is_up=is_up) or None)


def _orders(state: State) -> Markup:
    told = story.queued(state)
    items = (
        el(
            "li",
            el("span", told[place]),
            button(
                f"Take back order {place + 1}", "drop", place, icon=icons.CLOSE, look="icon-only"
            ),
        )
        for place in range(len(told))[::-1][:_ORDERS_LISTED]
    )
    earlier = len(told) - _ORDERS_LISTED
    return card(
        "Your orders",
        row(
            button("Expand", "bulk", "expand", key="x"),
            button("Take all back", "drop", enabled=state.turn_actions > 0),
        ),
        el("ol", items, class_="resk-orders", reversed=True)
        if told
        else el(
            "p", "None yet. Commits and moves wait here until your turn ends.", class_="resk-note"
        ),
        el("p", f"And {counted(earlier, 'earlier order')}.", class_="resk-note")
        if earlier > 0
        else None,
    )


def _log(sight: Sight) -> Markup:
    if not sight.story:
        return el("p", "Turns are told here as they are played.", class_="resk-note")
    entries = (
        el("li", el("small", entry.round), swatch(entry.seat), el("span", entry.text))
        for entry in sight.story
    )
    return el("ol", entries, class_="resk-log", aria_label="The latest turns, with their rounds")
