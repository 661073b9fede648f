"""Around the map: the readout, the message, the controls and the cards."""

from collections.abc import Sequence

from lusoria.core.text import counted
from lusoria.games.resk.game import verdict
from lusoria.games.resk.grid import CORNERS, TILES
from lusoria.games.resk.page import forecast, seats, story
from lusoria.games.resk.page.board import OWNER_CLASSES, board
from lusoria.games.resk.page.chart import chart
from lusoria.games.resk.page.ui import KEYS, NOBODY, PERSON, TURN_KEYS, Aim, Sight, Ui
from lusoria.games.resk.picture import shortened
from lusoria.games.resk.state import LAST_ROUND, Standing, State, standings, title
from lusoria.ui import icons
from lusoria.ui.markup import Content, Markup, classes, el, join
from lusoria.ui.view import View
from lusoria.ui.widgets import button, card, meter, row, switch, zoom_buttons

_SWORD = icons.drawn("M20 4h-4L8 14l2 2 10-8zM5 12l7 7M8.5 15.5 4 20")
_MARCH = icons.drawn("m5 6 6 6-6 6M13 6l6 6-6 6")
_CARDS = icons.drawn("M9 4h11v15H9zM9 7 3.5 8.5 7 21l7-2")
_CORNERS = dict(
    zip(
        CORNERS,
        (
            ("Top left corner", icons.drawn("M6 15V6h9M6 6l12 12")),
            ("Top right corner", icons.drawn("M18 15V6H9M18 6 6 18")),
            ("Bottom left corner", icons.drawn("M6 9v9h9M6 18 18 6")),
            ("Bottom right corner", icons.drawn("M18 9v9H9M18 18 6 6")),
        ),
        strict=True,
    )
)
_LESS = icons.drawn("M5 12h14")
_ORDERS_LISTED = 40


def view(sight: Sight, ui: Ui) -> View:
    return View(
        board(sight, ui),
        _readout(sight.state),
        _message(sight, ui),
        _controls(sight, ui),
        _panel(sight, ui),
        keys=(*KEYS, *TURN_KEYS) if ui.is_persons_turn(sight.state) else tuple(KEYS),
        marks=ui.highlights.marks,
    )


def _readout(state: State) -> Markup:
    rounds = meter(
        "Round",
        join(min(state.round, LAST_ROUND), el("small", f"/{LAST_ROUND}", class_="resk-round")),
    )
    if state.over:
        return join(rounds, zoom_buttons())
    return join(
        rounds,
        meter("Turn", join(swatch(state.seat), el("span", title(state.seat), class_="resk-up"))),
        meter("Pool", state.pool),
        meter("Cash", f"{state.cash[state.seat]:,}"),
        zoom_buttons(),
    )


def _controls(sight: Sight, ui: Ui) -> Markup:
    state = sight.state
    new = button("New", "dialog", "new", icon=icons.NEW, key="n")
    if not any(ui.holders[seat] == PERSON for seat in state.survivors):
        return join(
            new,
            button("Take a seat", "dialog", "seats", icon=icons.SETTINGS),
            button("To the end", "skip", icon=icons.LAST, enabled=not sight.at_end),
        )
    is_up = ui.is_persons_turn(state)
    in_play = is_up and state.round > 0
    return join(
        new,
        button("Attack", "bulk", "attack", icon=_SWORD, enabled=in_play, key="a"),
        button("Advance", "bulk", "advance", icon=_MARCH, enabled=in_play, key="v"),
        button("Cards", "dialog", "cards", icon=_CARDS, enabled=in_play, key="c"),
        button("Auto", "auto", icon=icons.HINT, enabled=is_up, key="b"),
        button(
            "End turn", "bulk", "end", icon=icons.CHECK, look="primary", enabled=in_play, key="e"
        ),
    )


def _message(sight: Sight, ui: Ui) -> Markup:
    state, aim = sight.state, ui.aim
    is_up = ui.is_persons_turn(state)
    text = forecast.describe(state, aim, is_up)
    actions = _aiming(state, aim) if text and is_up else None
    if not text:
        text, actions = _situation(sight, ui)
    below = el("div", actions, class_="resk-actions") if actions else _territory_bar(state)
    return el("div", el("p", text), below, class_="resk-strip")


def _situation(sight: Sight, ui: Ui) -> tuple[str, Content]:
    state, seat = sight.state, sight.state.seat
    holder = ui.holders[seat]
    if state.over or (state.is_decided and holder != PERSON):
        return f"{verdict(state)}.", button("New game", "dialog", "new") if sight.at_end else None
    if holder == PERSON and not state.round:
        corners = (
            button(label, "corner", tile, icon=icon, look="icon-only")
            for tile, (label, icon) in _CORNERS.items()
            if tile in state.open_corners
        )
        watch = button("Watch bots", "watch", icon=icons.EYE)
        return f"You are {title(seat)}. Choose a corner for {state.pool} troops.", [corners, watch]
    if holder == PERSON:
        won = f"{verdict(state)}. " * state.is_decided
        prompt = "choose a tile, or order them all."
        if not sight.at_end:
            prompt = "an order given now replaces what followed."
        hand_over = button("Hand the seat to a bot", "dialog", "seats")
        return f"{won}{title(seat)}’s turn: {prompt}", hand_over
    if holder == NOBODY and sight.at_end:
        take = button(f"Play {title(seat)}", f"seat-{seat}", PERSON, look="primary")
        return f"The record ends here, on {title(seat)}’s turn.", take
    is_awaited = ui.is_persons_turn(sight.end)
    skip = button("Skip to your turn", "skip", icon=icons.LAST) if is_awaited else None
    return f"{verdict(state)}." if state.round else f"{title(seat)} is choosing a corner.", skip


def _aiming(state: State, aim: Aim) -> Content:
    cancel = button("Cancel", "cancel", icon=icons.CLOSE, look="icon-only", key="Esc")
    if aim.card:
        is_ready = aim.order is not None
        return [button(f"Play {aim.card}", "confirm", look="primary", enabled=is_ready), cancel]
    if aim.tile is None or state.owners[aim.tile] != state.seat:
        return cancel
    if aim.target is None:
        return [
            (
                button(f"+{count}", "commit", count, enabled=count < state.pool)
                for count in (1, 5, 25)
            ),
            button("All, end turn", "commit", 0),
            cancel,
        ]
    slider = el(
        "input",
        type="range",
        min=1,
        max=state.spare(aim.tile),
        value=aim.amount,
        data_act="amount",
        aria_label="Troops to send",
    )
    return [
        button("Fewer", "amount", aim.amount - 1, icon=_LESS, look="icon-only", key="-"),
        slider,
        button("More", "amount", aim.amount + 1, icon=icons.NEW, look="icon-only", key="+"),
        button("Send", "confirm", look="primary"),
        cancel,
    ]


def swatch(owner: int) -> Markup:
    return el("span", class_=f"resk-swatch {OWNER_CLASSES[owner]}", aria_hidden=True)


def _territory_bar(state: State) -> Markup:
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


def _panel(sight: Sight, ui: Ui) -> Markup:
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
