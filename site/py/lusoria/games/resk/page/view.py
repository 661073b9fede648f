"""Around the map: the readout, the message, the controls and the cards."""

from collections.abc import Sequence

from lusoria.core.text import counted
from lusoria.games.resk.game import verdict
from lusoria.games.resk.grid import corners
from lusoria.games.resk.orders import Order
from lusoria.games.resk.page import forecast, seats, story, tips
from lusoria.games.resk.page.actions import Action, TurnAction
from lusoria.games.resk.page.board import OWNER_CLASSES, board
from lusoria.games.resk.page.chart import chart
from lusoria.games.resk.page.ui import KEYS, NOBODY, PERSON, TURN_KEYS, Aim, Sight, Ui
from lusoria.games.resk.picture import shortened
from lusoria.games.resk.state import Placing, State, standings, title
from lusoria.ui import icons
from lusoria.ui.actions import Common
from lusoria.ui.markup import Content, Markup, classes, el, join
from lusoria.ui.view import View
from lusoria.ui.widgets import button, card, meter, row, switch, zoom_buttons

_SWORD = icons.drawn("M20 4h-4L8 14l2 2 10-8zM5 12l7 7M8.5 15.5 4 20")
_MARCH = icons.drawn("m5 6 6 6-6 6M13 6l6 6-6 6")
_CARDS = icons.drawn("M9 4h11v15H9zM9 7 3.5 8.5 7 21l7-2")
_CORNER_ICONS = (
    icons.drawn("M6 15V6h9M6 6l12 12"),
    icons.drawn("M18 15V6H9M18 6 6 18"),
    icons.drawn("M6 9v9h9M6 18 18 6"),
    icons.drawn("M18 9v9H9M18 18 6 6"),
)
_LARGEST_EASY_TO_TAP = 11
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
        join(min(state.round, state.rounds), el("small", f"/{state.rounds}", class_="resk-round")),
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
    new = button("New", Common.DIALOG, "new", icon=icons.NEW, key="n")
    if not ui.persons(state.survivors):
        has_more = not sight.at_end or (ui.bots != "rushing" and seats.is_bot_awaited(ui, state))
        return join(
            new,
            button(
                "Take a seat", Common.DIALOG, "seats", icon=icons.SETTINGS, enabled=not state.over
            ),
            button("To the end", Action.SKIP, icon=icons.LAST, enabled=has_more),
        )
    is_up = ui.is_persons_turn(state)
    in_play = is_up and state.round > 0
    return join(
        new,
        button("Attack", TurnAction.BULK, "attack", icon=_SWORD, enabled=in_play, key="a"),
        button("Advance", TurnAction.BULK, "advance", icon=_MARCH, enabled=in_play, key="v"),
        button("Cards", Common.DIALOG, "cards", icon=_CARDS, enabled=in_play, key="c"),
        button("Auto", TurnAction.AUTO, icon=icons.HINT, look="once", enabled=is_up, key="b"),
        button(
            "End turn",
            TurnAction.BULK,
            "end",
            icon=icons.CHECK,
            look="primary",
            enabled=in_play,
            key="e",
        ),
    )


def _message(sight: Sight, ui: Ui) -> Markup:
    state, aim = sight.state, ui.aim
    is_up = ui.is_persons_turn(state)
    text: Content = forecast.describe(state, aim, is_up)
    actions: Content = None
    if not text:
        text, actions = _situation(sight, ui)
    elif is_up:
        actions = _aiming(state, aim)
    else:
        text = text, " ", el("small", f"Tile {aim.tile}", class_="resk-note")
    below = el("div", actions or _scores(state), class_="resk-actions")
    return el("div", el("p", text), below, class_="resk-strip")


def _situation(sight: Sight, ui: Ui) -> tuple[str, Content]:
    state, seat = sight.state, sight.state.seat
    if state.over or (ui.persons(state.order) and not ui.persons(state.survivors)):
        again = button("Play again", Action.AGAIN, look="primary")
        return story.result(state, ui), [_scores(state), again]
    if ui.is_persons_turn(state):
        return _own_turn(sight, ui) if state.round else _opening(state)
    if ui.holders[seat] == NOBODY and sight.at_end:
        take = button(f"Play {title(seat)}", Action.TAKE, seat, look="primary")
        return f"The record ends here, on {title(seat)}’s turn.", take
    text = f"{verdict(state)}." if state.round else f"{title(seat)} is choosing a corner."
    if not sight.at_end:
        is_awaited = ui.is_persons_turn(sight.end)
        return text, button(
            "Skip to your turn", Action.SKIP, icon=icons.LAST
        ) if is_awaited else None
    if ui.bots == "stepping":
        return text, [
            button("Pause", Action.PAUSE, icon=icons.PAUSE),
            _take_back_seat_button(sight),
        ]
    if ui.bots == "idle" and seats.is_bot_awaited(ui, state):
        return text, [
            button("Let the bots play", Action.PLAY_ON, icon=icons.PLAY),
            _take_back_seat_button(sight),
        ]
    return text, None


def _opening(state: State) -> tuple[str, Content]:
    text = (
        f"You are {title(state.seat)}. Choose a corner for your {state.pool} troops. "
        f"Most tiles after round {state.rounds} wins."
    )
    if state.size <= _LARGEST_EASY_TO_TAP:
        return text, button("Watch bots", Action.WATCH, icon=icons.EYE)
    return text, [
        button(label, TurnAction.CORNER, tile, icon=icon, look="icon-only")
        for tile, icon in zip(corners(state.size), _CORNER_ICONS, strict=True)
        if tile in state.open_corners
        for label in [f"{story.corner_name(state, tile).capitalize()} corner"]
    ]


def _own_turn(sight: Sight, ui: Ui) -> tuple[str, Content]:
    state = sight.state
    up = f"{title(state.seat)}’s turn"
    if not sight.at_end:
        return f"{up}: an order given now replaces what followed.", None
    if state.is_decided:
        return story.result(state, ui), button("Play again", Action.AGAIN, icon=icons.RESTART)
    if tip := tips.tip(state, ui):
        return tip.text, [_scores(state), button("No more tips", Action.NO_TIPS, look="quiet")]
    if state.round == state.rounds:
        return f"{up}, and the last: take every tile you can.", None
    return f"{up}: choose one of your tiles.", None


def _take_back_seat_button(sight: Sight) -> Content:
    """For the first seat that a person began in."""
    began = (seat for seat in sight.state.survivors if sight.setup.names[seat] == PERSON)
    seat = next(began, None)
    return None if seat is None else button(f"Play {title(seat)}", Action.TAKE, seat)


def _aiming(state: State, aim: Aim) -> Content:
    cancel = button("Cancel", Action.CANCEL, icon=icons.CLOSE, look="icon-only", key="Esc")
    if aim.card:
        is_ready = aim.order is not None
        return [
            button(f"Play {aim.card}", TurnAction.CONFIRM, look="primary", enabled=is_ready),
            cancel,
        ]
    if aim.tile is None or state.owners[aim.tile] != state.seat:
        return cancel
    if aim.target is None:
        return [
            (
                button(f"+{count}", TurnAction.COMMIT, count)
                for count in (1, 5, 25)
                if count < state.pool
            ),
            button("All, end turn", TurnAction.COMMIT, 0, look="once"),
            cancel,
        ]
    slider = el(
        "input",
        type="range",
        min=1,
        max=state.spare(aim.tile),
        value=aim.amount,
        data_act=TurnAction.AMOUNT,
        aria_label="Troops to send",
    )
    return [
        button(
            "Fewer",
            TurnAction.AMOUNT,
            aim.amount - 1,
            icon=_LESS,
            look="icon-only",
            key="-",
            enabled=aim.amount > 1,
        ),
        slider,
        button(
            "More",
            TurnAction.AMOUNT,
            aim.amount + 1,
            icon=icons.NEW,
            look="icon-only",
            key="+",
            enabled=aim.amount < state.spare(aim.tile),
        ),
        button("Send", TurnAction.CONFIRM, look="primary"),
        cancel,
    ]


def swatch(owner: int) -> Markup:
    return el("span", class_=f"resk-swatch {OWNER_CLASSES[owner]}", aria_hidden=True)


def _scores(state: State) -> Markup:
    """Each army's tiles, for where the standings are out of sight."""
    tiles = state.tile_counts
    scores = (el("span", swatch(seat), tiles[seat]) for seat in state.order)
    return el("div", scores, class_="resk-scores", aria_hidden=True)


def standings_table(state: State, names: Sequence[str]) -> Markup:
    """Places, with `names[seat]` beside each colour."""
    headings = ("Place", "Army", "Tiles", "Troops", "Cash")
    head = el("tr", (el("th", heading, scope="col") for heading in headings))
    body = (_placing_row(state, placed, names[placed.seat]) for placed in standings(state))
    return el("table", el("thead", head), el("tbody", body), class_="table resk-standings")


def _panel(sight: Sight, ui: Ui) -> Markup:
    state = sight.state
    return join(
        card(
            "Standings",
            standings_table(state, seats.captions(sight.setup, ui.holders)),
            row(
                button("Seats", Common.DIALOG, "seats", icon=icons.SETTINGS),
                switch("Stop when decided", "stop", ui.stop_when_decided, Action.STOP),
            ),
        ),
        _orders(state) if ui.is_persons_turn(state) and state.round else None,
        card("Chart", chart(sight.end, None if sight.at_end else state.round)),
        card("Log", _log(sight)),
    )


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
            el(
                "span",
                told[place],
                " ",
                el("small", _route(state.queue[place]), class_="resk-note"),
            ),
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
    return card(
        "Orders",
        row(
            button("Expand", TurnAction.BULK, "expand", key="x"),
            button("Take all back", TurnAction.DROP, enabled=state.turn_actions > 0),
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


def _route(order: Order) -> str:
    _, tile, target, _ = order
    return f"Tile {tile}" if tile == target else f"Tile {tile} to {target}"


def _log(sight: Sight) -> Markup:
    if not sight.story:
        return el("p", "Turns are told here as they are played.", class_="resk-note")
    entries = (
        el("li", el("small", entry.round), swatch(entry.seat), el("span", entry.text))
        for entry in sight.story
    )
    return el("ol", entries, class_="resk-log", aria_label="The latest turns, with their rounds")
