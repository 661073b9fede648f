"""Around the map: the figures, the message, the row of controls and the menu."""

from lusoria.core.text import counted
from lusoria.games.resk.game import GAME, verdict
from lusoria.games.resk.grid import corners
from lusoria.games.resk.page import cards, forecast, seats, story, tips
from lusoria.games.resk.page.actions import Action, TurnAction
from lusoria.games.resk.page.board import OWNER_CLASSES, board
from lusoria.games.resk.page.ui import KEYS, NOBODY, TURN_KEYS, Aim, Sight, Ui
from lusoria.games.resk.state import PERSON, State, title
from lusoria.ui import company, icons
from lusoria.ui.actions import Common
from lusoria.ui.markup import NOTHING, Content, Markup, classes, el, join
from lusoria.ui.view import View
from lusoria.ui.widgets import button, card_button, meter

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
_NEW = button("New", Common.DIALOG, "new", icon=icons.NEW, key="n")
_AGAIN = button("Play again", Action.AGAIN, icon=icons.RESTART, look="primary")
_CANCEL = button("Cancel", Action.CANCEL, icon=icons.CLOSE, key="Esc")
_WATCH = button("Watch bots", Action.WATCH, icon=icons.EYE)
_FRIEND = company.friend_button(GAME.name)
_SKIP = button("To the end", Action.SKIP, icon=icons.LAST)


def view(sight: Sight, ui: Ui) -> View:
    state = sight.state
    is_up = ui.is_persons_turn(state)
    is_playing = bool(ui.persons(state.survivors)) and not state.over
    is_aiming = is_up and ui.aim != Aim()
    return View(
        board(sight, ui),
        _readout(state),
        _message(sight, ui),
        _aiming(state, ui.aim) if is_aiming else _controls(sight, ui),
        cards.panel(sight, ui),
        keys=(*KEYS, *TURN_KEYS) if is_up else tuple(KEYS),
        marks=ui.highlights.marks,
        locked=company.NO_HELP if ui.company and not sight.end.over else "",
        menu=_menu(sight, ui),
        undo=is_playing and not (is_aiming or ui.company or (is_up and not state.round)),
        replay=not ui.persons(sight.end.survivors) and ui.bots != "stepping" and not sight.at_end,
    )


def _readout(state: State) -> Markup:
    tiles, limit = state.tile_counts, el("small", f"/{state.rounds}")
    scores = (
        el(
            "span",
            el("span", f"{title(seat)} ", class_="unseen"),
            tiles[seat],
            class_=classes(OWNER_CLASSES[seat], is_up=seat == state.seat and not state.over),
        )
        for seat in state.order
    )
    return el(
        "div",
        meter("Round", join(min(state.round, state.rounds), limit)),
        meter("Tiles", join(scores)),
        NOTHING if state.over else meter("Pool", state.pool),
        NOTHING if state.over else meter("Cash", f"{state.cash[state.seat]:,}"),
        class_=classes("resk-readout", is_large=state.size > _LARGEST_EASY_TO_TAP),
    )


def _is_finished(state: State, ui: Ui) -> bool:
    """Whether nothing is left to play for. A match is played out, so as to have an end to send."""
    if state.over or ui.company:
        return state.over
    if ui.persons(state.order) and not ui.persons(state.survivors):
        return True
    return state.is_decided and ui.is_persons_turn(state)


def _controls(sight: Sight, ui: Ui) -> Markup:
    state = sight.state
    if ui.company and sight.end.over:
        return card_button("Review", "Chart", icon=icons.CHART)
    if _is_finished(state, ui):
        can_go_on = ui.is_persons_turn(state)
        play_out = button("End turn", TurnAction.BULK, "end", icon=icons.CHECK, key="e")
        return join(_NEW, play_out if can_go_on else NOTHING, _AGAIN)
    if not ui.persons(state.survivors):
        return _watching(sight, ui)
    if ui.awaits_hand_over(state) and state.round:
        label = f"Start {title(state.seat)}’s turn"
        return button(label, TurnAction.BEGIN, icon=icons.PLAY, look="primary")
    is_up = ui.is_persons_turn(state)
    if is_up and not state.round:
        return _corners(state, ui)
    take_back = button("Clear", TurnAction.DROP, icon=icons.UNDO, enabled=state.turn_actions > 0)
    return join(
        take_back if ui.company else NOTHING,
        button("Attack", TurnAction.BULK, "attack", icon=_SWORD, enabled=is_up, key="a"),
        button("Advance", TurnAction.BULK, "advance", icon=_MARCH, enabled=is_up, key="v"),
        button("Cards", Common.DIALOG, "cards", icon=_CARDS, enabled=is_up, key="c"),
        button(
            "End turn",
            TurnAction.BULK,
            "end",
            icon=icons.CHECK,
            look="primary",
            enabled=is_up,
            key="e",
        ),
    )


def _corners(state: State, ui: Ui) -> Markup:
    if state.size <= _LARGEST_EASY_TO_TAP:
        others = NOTHING if ui.shares_device(state) else join(_FRIEND, _WATCH)
        return NOTHING if ui.company else join(_NEW, others)
    return join(
        button(story.corner_name(state, tile).capitalize(), TurnAction.CORNER, tile, icon=icon)
        for tile, icon in zip(corners(state.size), _CORNER_ICONS, strict=True)
        if tile in state.open_corners
    )


def _watching(sight: Sight, ui: Ui) -> Markup:
    """Bots play, or a replay runs."""
    state = sight.state
    began = (seat for seat in state.survivors if sight.setup.names[seat] == PERSON)
    seat = state.seat if ui.holders[state.seat] == NOBODY and sight.at_end else next(began, None)
    take = button("Take a seat", Common.DIALOG, "seats", icon=icons.SETTINGS)
    if seat is not None:
        take = button(f"Play {title(seat)}", Action.TAKE, seat, icon=icons.SETTINGS)
    if ui.bots == "stepping":
        return join(take, button("Pause", Action.PAUSE, icon=icons.PAUSE), _SKIP)
    if sight.at_end and ui.bots == "idle" and seats.is_bot_awaited(ui, state):
        return join(take, button("Let the bots play", Action.PLAY_ON, icon=icons.PLAY), _SKIP)
    return join(_NEW, take)


def _aiming(state: State, aim: Aim) -> Markup:
    if aim.card:
        is_ready = aim.order is not None
        play = f"Play {aim.card}"
        return join(
            _CANCEL, button(play, TurnAction.CONFIRM, icon=_CARDS, look="primary", enabled=is_ready)
        )
    if aim.tile is None or state.owners[aim.tile] != state.seat:
        return _CANCEL
    if aim.target is None:
        counts = (count for count in (1, 5, 25) if count < state.pool)
        return join(
            _CANCEL,
            (button(f"+{count}", TurnAction.COMMIT, count, look="resk-add") for count in counts),
            button("All, end turn", TurnAction.COMMIT, 0, icon=icons.CHECK, look="once"),
        )
    amount, most = aim.amount, state.spare(aim.tile)
    return join(
        _CANCEL,
        button("Fewer", TurnAction.AMOUNT, amount - 1, icon=_LESS, key="-", enabled=amount > 1),
        button(
            "More", TurnAction.AMOUNT, amount + 1, icon=icons.NEW, key="+", enabled=amount < most
        ),
        button("Send", TurnAction.CONFIRM, icon=_MARCH, look="primary"),
    )


def _menu(sight: Sight, ui: Ui) -> Markup:
    state = sight.state
    in_play = ui.is_persons_turn(state) and state.round > 0
    expand = button("Expand", TurnAction.BULK, "expand", icon=icons.FIT, key="x")
    if ui.company:
        return join(expand if in_play else NOTHING, _FRIEND)
    has_more = not sight.at_end or (ui.bots != "rushing" and seats.is_bot_awaited(ui, state))
    return join(
        button("New game", Common.DIALOG, "new", icon=icons.NEW, key="n"),
        _FRIEND,
        button("Auto", TurnAction.AUTO, icon=icons.HINT, key="b") if in_play else NOTHING,
        expand if in_play else NOTHING,
        button("Seats", Common.DIALOG, "seats", icon=icons.SETTINGS),
        _SKIP if has_more else NOTHING,
    )


def _message(sight: Sight, ui: Ui) -> Markup:
    state, aim = sight.state, ui.aim
    is_up = ui.is_persons_turn(state)
    text = forecast.describe(state, aim, is_up)
    if not text:
        return _situation(sight, ui)
    if not is_up:
        return el("p", text, " ", el("small", f"Bots call it {aim.tile}.", class_="resk-note"))
    if aim.card or aim.tile is None or aim.target is None:
        return el("p", text)
    slider = el(
        "input",
        type="range",
        min=1,
        max=state.spare(aim.tile),
        value=aim.amount,
        data_act=TurnAction.AMOUNT,
        aria_label="Troops to send",
    )
    return el("div", el("p", text), slider, class_="resk-amount")


def _situation(sight: Sight, ui: Ui) -> Markup:
    state, seat = sight.state, sight.state.seat
    if _is_finished(state, ui):
        return el("p", el("strong", sight.result))
    if not ui.is_persons_turn(state) or (ui.company and sight.end.over):
        if ui.holders[seat] == NOBODY and sight.at_end:
            return el("p", f"The record ends here, on {title(seat)}’s turn.")
        return el(
            "p", f"{verdict(state)}." if state.round else f"{title(seat)} is choosing a corner."
        )
    is_shared = ui.shares_device(state)
    whose = el(
        "strong",
        cards.swatch(seat),
        f" {title(seat)}’s turn." if is_shared else f" Your turn, {title(seat)}.",
    )
    if not state.round:
        aim = f"Most tiles after round {state.rounds} wins."
        return el("p", whose, f" Choose a corner for your {state.pool} troops. {aim}")
    if ui.awaits_hand_over(state):
        return el("p", whose, " Pass the device.", class_=f"resk-hand-over {OWNER_CLASSES[seat]}")
    if tip := tips.tip(state, ui):
        lead = (whose, " ") if (ui.company or is_shared) and not state.turn_actions else NOTHING
        enough = button("No more tips", Action.NO_TIPS, look="resk-link")
        return el("p", lead, tip.text, " ", enough)
    return el("p", whose, " ", _advice(sight))


def _advice(sight: Sight) -> Content:
    state = sight.state
    if state.round == state.rounds:
        return "It is the last: take every tile you can."
    return f"Choose a tile, or end the turn to spread {counted(state.pool, 'new troop')}."
