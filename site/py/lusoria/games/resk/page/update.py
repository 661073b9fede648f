"""From taps, keys and buttons to orders."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import assert_never

from lusoria.core.errors import IllegalMove
from lusoria.core.record import Record
from lusoria.games.resk import orders, rules
from lusoria.games.resk.game import GAME
from lusoria.games.resk.orders import CARD_PRICES, CONNECT, Move, Order
from lusoria.games.resk.page import forecast, news, seats, starting, story, tips
from lusoria.games.resk.page.actions import Action, TurnAction
from lusoria.games.resk.page.ui import KEYS, TURN_KEYS, Aim, ReskReaction
from lusoria.games.resk.state import State
from lusoria.ui import company
from lusoria.ui.actions import Common
from lusoria.ui.effects import After, Append, Play, Say, Seek, Show, Start
from lusoria.ui.events import Act, Answer, Changed, Elapsed, Event, Failed, Gesture, Hidden, Key


def update(reaction: ReskReaction, event: Event) -> None:
    state = reaction.state
    match event:
        case Gesture("tap", cell):
            _tap(reaction, _tile(state, cell))
        case Gesture("right" | "long", cell) if reaction.ui.is_persons_turn(state) and state.round:
            _send_at_once(reaction, _tile(state, cell))
        case Key(key, cell) if act := KEYS.get(key) or TURN_KEYS.get(key):
            if act.name is TurnAction.COMMIT and cell:
                reaction.ui = replace(reaction.ui, aim=Aim(_tile(state, cell)))
            update(reaction, act)
        case Act(Common.DIALOG, name):
            reaction.do(Show(name))
        case Act(Action() as action, value, fields):
            _act(reaction, action, value, fields)
        case Act(TurnAction() as action, value):
            _act_in_turn(reaction, action, value)
        case Changed("seek", before):
            news.on_seek(reaction, before)
        case Changed():
            news.on_change(reaction, event)
        case Answer(seats.JOB, moves):
            reaction.do(Append(moves))
            if reaction.ui.bots == "rushing":
                reaction.do(Seek(len(reaction.timeline.moves) + len(moves)))
        case Elapsed(seats.JOB):
            seats.step_bots(reaction)
        case Hidden(True) if reaction.ui.bots == "stepping":
            seats.stop_bots(reaction)
        case Failed(seats.JOB):
            seats.stop_bots(reaction)


def _tile(state: State, cell: str) -> int:
    column, row = map(int, cell.split(","))
    return row * state.size + column


def _act(reaction: ReskReaction, action: Action, value: str, fields: Mapping[str, str]) -> None:
    ui, timeline = reaction.ui, reaction.timeline
    if ui.company and action in (Action.BRANCH, Action.TAKE, Action.HAND_OVER):
        raise IllegalMove("The seats of a match stay as they are.")
    match action:
        case Action.CANCEL:
            reaction.ui = replace(reaction.ui, aim=Aim())
        case Action.START:
            starting.start(reaction, fields)
        case Action.PLAY:
            starting.start(reaction, starting.PLAYING)
        case Action.WATCH:
            starting.start(reaction, starting.WATCHING)
        case Action.AGAIN:
            starting.start(reaction, starting.form_of(timeline.setup, ui.holders))
        case Action.NO_TIPS:
            tips.learn(reaction, *tips.LESSONS)
        case Action.STOP:
            reaction.ui = replace(reaction.ui, stop_when_decided=bool(value))
            if ui.bots != "idle":
                seats.start_bots(reaction, ui.bots)
        case Action.SKIP if ui.bots == "working":
            reaction.ui = replace(reaction.ui, bots="rushing")
            reaction.do(Seek(len(timeline.moves)))
        case Action.SKIP:
            reaction.do(Seek(len(timeline.moves)))
            seats.start_bots(reaction, "rushing")
        case Action.PLAY_ON:
            seats.start_bots(reaction, seats.usual_mode(timeline.setup))
        case Action.PAUSE:
            seats.stop_bots(reaction)
        case Action.BRANCH:
            notes = seats.to_notes(replace(ui, holders=seats.seated(ui, fields)))
            moves = timeline.moves[: timeline.cursor]
            line = Record(GAME.name, timeline.setup, moves, 0, notes, reaction.context.identity)
            reaction.do(Start(line), After(seats.JOB, 0))
        case Action.TAKE:
            seats.take(reaction, int(value))
        case Action.HAND_OVER:
            seats.hand_over(reaction, fields)
        case _:
            assert_never(action)


def _act_in_turn(reaction: ReskReaction, action: TurnAction, value: str) -> None:
    state = reaction.state
    if not reaction.ui.is_persons_turn(state):
        raise IllegalMove("It is not your turn.")
    if reaction.ui.awaits_hand_over(state) and action is TurnAction.BULK:
        # A second press of End turn must not end the next person's.
        action = TurnAction.BEGIN
    match action:
        case TurnAction.BEGIN:
            reaction.ui = replace(reaction.ui, begun=state.turn)
        case TurnAction.CORNER:
            _tap(reaction, int(value))
        case TurnAction.CONFIRM:
            if order := reaction.ui.aim.order:
                _play_own_order(reaction, order)
        case TurnAction.AMOUNT:
            _set_amount(reaction, int(value))
        case TurnAction.NUDGE:
            _set_amount(reaction, reaction.ui.aim.amount + int(value))
        case TurnAction.COMMIT:
            _commit(reaction, int(value))
        case TurnAction.CARD:
            _pick_card(reaction, value)
        case TurnAction.DROP:
            _take_back(reaction, int(value) if value else None)
        case TurnAction.BULK:
            from lusoria.games.resk.page.bulk import BULK

            _play_orders(reaction, BULK[value](state))
            if value == "attack":
                tips.learn(reaction, tips.BULK, orders.MOVE)
        case TurnAction.AUTO if reaction.ui.company:
            raise IllegalMove(company.NO_HELP)
        case TurnAction.AUTO:
            from lusoria.games.resk.driver import suggestion

            _play_orders(reaction, suggestion(state, reaction.timeline.setup.seed).orders)
        case _:
            assert_never(action)


def _tap(reaction: ReskReaction, tile: int) -> None:
    """Choose a tile, then a target, and confirm by choosing the last one again."""
    state, aim = reaction.state, reaction.ui.aim
    if not reaction.ui.is_persons_turn(state):
        _aim(reaction, Aim() if tile == aim.tile else Aim(tile))
    elif not state.round:
        if tile not in state.open_corners:
            raise IllegalMove("You start in a free corner: choose one of the dotted tiles.")
        _play_orders(reaction, [orders.commit(tile, state.pool)])
    elif aim.order and tile == (aim.tile if aim.target is None else aim.target):
        _play_own_order(reaction, aim.order)
    elif aim.card:
        _aim_card(reaction, tile)
    elif aim.tile is not None and tile in forecast.reach(state, aim.tile):
        _aim(reaction, Aim(aim.tile, tile, forecast.usual_amount(state, aim.tile, tile)))
    else:
        _aim(reaction, Aim() if tile == aim.tile else Aim(tile))


def _send_at_once(reaction: ReskReaction, tile: int) -> None:
    """A right click or a long press sends without asking, and keeps the source chosen."""
    state, source = reaction.state, reaction.ui.aim.tile
    if reaction.ui.aim.card or source is None or tile not in forecast.reach(state, source):
        _tap(reaction, tile)
    else:
        amount = forecast.usual_amount(state, source, tile)
        _play_own_order(reaction, orders.move(source, tile, amount), source)


def _set_amount(reaction: ReskReaction, amount: int) -> None:
    aim = reaction.ui.aim
    if not aim.card and aim.tile is not None and aim.target is not None:
        _aim(reaction, aim._replace(amount=max(1, min(amount, reaction.state.spare(aim.tile)))))


def _commit(reaction: ReskReaction, amount: int) -> None:
    """Commit to the chosen tile. Only `amount` 0, the whole pool, may end the turn."""
    tile, pool = reaction.ui.aim.tile, reaction.state.pool
    if tile is None or reaction.state.owners[tile] != reaction.state.seat:
        raise IllegalMove("Choose one of your tiles first.")
    if amount >= pool:
        raise IllegalMove("That would empty the pool and end your turn; choose All to do so.")
    _play_own_order(reaction, orders.commit(tile, amount or pool), tile)


def _pick_card(reaction: ReskReaction, card: str) -> None:
    price, cash = CARD_PRICES[card], reaction.state.cash[reaction.state.seat]
    if cash < price:
        raise IllegalMove(f"The {card} card costs {price} cash, and you have {cash}.")
    reaction.do(Show(""))
    _aim(reaction, Aim(card=card))


def _play_own_order(reaction: ReskReaction, order: Order, keep: int | None = None) -> None:
    tips.learn(reaction, *tips.lessons_in(reaction.state, order))
    _play_orders(reaction, [order], keep)


def _play_orders(reaction: ReskReaction, given: Sequence[Order], keep: int | None = None) -> None:
    """Play orders for the seat that is up. The tile `keep` stays chosen."""
    reaction.ui = replace(reaction.ui, aim=Aim(keep))
    reaction.do(Play((Move(reaction.state.seat, tuple(given)),)))


def _take_back(reaction: ReskReaction, place: int | None) -> None:
    """Withdraw the order at `place` in the queue, or with None all of this turn's orders."""
    timeline, state = reaction.timeline, reaction.state
    start, actions = timeline.cursor, 0
    while start and actions < state.turn_actions:
        start -= 1
        actions += len(timeline.moves[start].orders)
    given = [order for move in timeline.moves[start : timeline.cursor] for order in move.orders]
    before = timeline.state_at(start)
    if place is None:
        given.clear()
    else:
        queued = [index for index, order in enumerate(given) if order[0] not in CARD_PRICES]
        place -= len(before.queue)
        if place not in range(len(queued)):
            raise IllegalMove("That order came with the position, and cannot be taken back.")
        del given[queued[place]]
    moves = (Move(state.seat, tuple(given)),) if given else ()
    reaction.ui = replace(reaction.ui, aim=Aim())
    reaction.do(Seek(start), Play(moves))


def _aim_card(reaction: ReskReaction, tile: int) -> None:
    state, card, first = reaction.state, reaction.ui.aim.card, reaction.ui.aim.tile
    if card != CONNECT:
        aim = Aim(tile, card=card)
    elif state.owners[tile] != state.seat:
        raise IllegalMove("Connect links two of your own tiles, and that one is not yours.")
    elif first is None or first == tile:
        aim = Aim(tile if first is None else None, card=card)
    else:
        aim = Aim(first, tile, card=card)
    if aim.tile is not None and aim.target in state.links[aim.tile]:
        raise IllegalMove("Those two tiles are already linked.")
    if order := aim.order:
        try:
            rules.check(state, Move(state.seat, (order,)))
        except rules.Refusal as refusal:
            place = story.place_name(state.size, tile)
            raise IllegalMove(re.sub(r"Tile [0-9]+", place, str(refusal))) from None
    _aim(reaction, aim)


def _aim(reaction: ReskReaction, aim: Aim) -> None:
    state = reaction.state
    told = forecast.describe(state, aim, reaction.ui.is_persons_turn(state))
    reaction.ui = replace(reaction.ui, aim=aim, begun=state.turn, strikes={})
    reaction.do(Say(told or "Nothing is chosen."))
