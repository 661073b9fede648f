"""The cards beside the map: the standings, the orders, the chart and the log."""

from collections.abc import Sequence

from lusoria.core.text import counted
from lusoria.games.resk.orders import Order
from lusoria.games.resk.page import story
from lusoria.games.resk.page.actions import TurnAction
from lusoria.games.resk.page.board import OWNER_CLASSES
from lusoria.games.resk.page.chart import chart
from lusoria.games.resk.page.ui import Sight, Ui
from lusoria.games.resk.picture import shortened
from lusoria.games.resk.state import Placing, State, standings, title
from lusoria.ui import icons
from lusoria.ui.markup import NOTHING, Content, Markup, classes, el, join
from lusoria.ui.widgets import button, card

_ORDERS_LISTED = 40


def panel(sight: Sight, ui: Ui) -> Markup:
    """A card is left out until it has something to say."""
    state, end = sight.state, sight.end
    return join(
        card("Standings", standings_table(state, sight.captions)),
        _orders(state) if ui.is_persons_turn(state) and state.turn_actions else None,
        card("Chart", chart(end, None if sight.at_end else state.round)) if end.round > 1 else None,
        card("Log", _log(sight)) if sight.story else None,
    )


def swatch(owner: int) -> Markup:
    return el("span", class_=f"resk-swatch {OWNER_CLASSES[owner]}", aria_hidden=True)


def standings_table(state: State, names: Sequence[str]) -> Markup:
    """Places, with `names[seat]` beside each colour."""
    headings = ("Place", "Army", "Tiles", "Troops", "Cash")
    head = el("tr", (el("th", heading, scope="col") for heading in headings))
    body = (_placing_row(state, placed, names[placed.seat]) for placed in standings(state))
    return el("table", el("thead", head), el("tbody", body), class_="table resk-standings")


def _placing_row(state: State, placed: Placing, name: str) -> Markup:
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
            el("span", el("b", _route(state.size, state.queue[place])), " ", told[place]),
            button(
                f"Take back order {place + 1}",
                TurnAction.DROP,
                place,
                icon=icons.CLOSE,
                look="icon-only",
            ),
        )
        for place in range(len(told))[::-1][:_ORDERS_LISTED]
    )
    earlier = len(told) - _ORDERS_LISTED
    more = el("p", f"And {counted(earlier, 'earlier order')}.", class_="resk-note")
    return card(
        "Orders",
        el("ol", items, class_="resk-orders", reversed=True, data_stays=True) if told else NOTHING,
        more if earlier > 0 else NOTHING,
        button("Take all back", TurnAction.DROP),
    )


def _route(size: int, order: Order) -> str:
    return " to ".join(story.place_name(size, tile) for tile in dict.fromkeys(order[1:3])) + ":"


def _log(sight: Sight) -> Markup:
    entries = (
        el("li", el("small", entry.round), swatch(entry.seat), el("span", entry.text))
        for entry in sight.story
    )
    return el("ol", entries, class_="resk-log", aria_label="The latest turns, with their rounds")
