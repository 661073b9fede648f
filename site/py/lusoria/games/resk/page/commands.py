"""A person's turn: from taps, keys and buttons to orders."""

from collections.abc import Sequence

from lusoria.core.errors import IllegalMove
from lusoria.games.resk import orders, rules
from lusoria.games.resk.combat import needed
from lusoria.games.resk.orders import CARD_PRICES, CONNECT, INSURGENCY, Move, Order
from lusoria.games.resk.page import forecast
from lusoria.games.resk.page.ui import Aim, Reaction, ReskTimeline, Ui
from lusoria.games.resk.state import State
from lusoria.ui.effects import Play, Say, Seek


def tap(ui: Ui, state: State, tile: int) -> Reaction:
    """Choose a tile, then a target, and confirm by choosing the last one again."""
    aim = ui.aim
    if not ui.is_persons_turn(state):
        return _aim(ui, state, Aim() if tile == aim.tile else Aim(tile))
    if not state.round:
        return give(ui, state, [orders.commit(tile, state.pool)])
    if order_of(aim) and tile == (aim.tile if aim.target is None else aim.target):
        return confirm(ui, state)
    if aim.card:
        return _aim_card(ui, state, tile)
    if tile == aim.tile:
        return _aim(ui, state, Aim())
    if aim.tile is not None and tile in forecast.reach(state, aim.tile):
        return _aim(ui, state, Aim(aim.tile, tile, _usual_amount(state, aim.tile, tile)))
    return _aim(ui, state, Aim(tile))


def send_at_once(ui: Ui, state: State, tile: int) -> Reaction:
    """A right click or a long press sends without asking, and keeps the source chosen."""
    source = ui.aim.tile
    if ui.aim.card or source is None or tile not in forecast.reach(state, source):
        return tap(ui, state, tile)
    return give(ui, state, [orders.move(source, tile, _usual_amount(state, source, tile))], source)


def order_of(aim: Aim) -> Order | None:
    """The order that `aim` has come to, once it lacks nothing."""
    if aim.tile is None:
        return None
    if aim.card and aim.card != CONNECT:
        return (orders.insurgency if aim.card == INSURGENCY else orders.disconnect)(aim.tile)
    if aim.target is None:
        return None
    if aim.card:
        return orders.connect(aim.tile, aim.target)
    return orders.move(aim.tile, aim.target, aim.amount)


def confirm(ui: Ui, state: State) -> Reaction:
    order = order_of(ui.aim)
    if order is None:
        return ui, ()
    return give(ui, state, [order])


def set_amount(ui: Ui, state: State, amount: int) -> Reaction:
    aim = ui.aim
    if aim.card or aim.tile is None or aim.target is None:
        return ui, ()
    return _aim(ui, state, aim._replace(amount=max(1, min(amount, state.spare(aim.tile)))))


def commit(ui: Ui, state: State, tile: int | None, amount: int) -> Reaction:
    """Commit to `tile`. Only `amount` 0, the whole pool, may end the turn."""
    if tile is None:
        raise IllegalMove("Choose one of your tiles first.")
    if amount >= state.pool:
        raise IllegalMove("That would empty the pool and end your turn; choose All to do so.")
    return give(ui, state, [orders.commit(tile, amount or state.pool)], tile)


def pick_card(ui: Ui, state: State, card: str) -> Reaction:
    if card not in CARD_PRICES:
        return ui, ()
    price, cash = CARD_PRICES[card], state.cash[state.seat]
    if cash < price:
        raise IllegalMove(f"The {card} card costs {price} cash, and you have {cash}.")
    return _aim(ui._replace(dialog=""), state, Aim(card=card))


def give(ui: Ui, state: State, given: Sequence[Order], keep: int | None = None) -> Reaction:
    """Play orders for the seat that is up. The tile `keep` stays chosen."""
    return ui._replace(aim=Aim(keep)), [Play((Move(state.seat, tuple(given)),))]


def take_back(ui: Ui, timeline: ReskTimeline, place: int | None) -> Reaction:
    """Withdraw the order at `place` in the queue, or with None all of this turn's orders."""
    state = timeline.state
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
    return ui._replace(aim=Aim()), [Seek(start), Play(moves)]


def _usual_amount(state: State, source: int, target: int) -> int:
    """All but one, or all where that last troop wins the fight."""
    spare, after = state.spare(source), rules.resolve(state)
    is_close = after.owners[target] != state.seat and needed(after.troops[target]) == spare
    return spare if is_close else max(1, spare - 1)


def _aim_card(ui: Ui, state: State, tile: int) -> Reaction:
    card, first = ui.aim.card, ui.aim.tile
    if card != CONNECT:
        aim = Aim(tile, card=card)
    elif state.owners[tile] != state.seat:
        raise IllegalMove(f"Connect links two of your own tiles, and tile {tile} is not yours.")
    elif first is None or first == tile:
        aim = Aim(tile if first is None else None, card=card)
    else:
        aim = Aim(first, tile, card=card)
    if order := order_of(aim):
        rules.check(state, Move(state.seat, (order,)))
    return _aim(ui, state, aim)


def _aim(ui: Ui, state: State, aim: Aim) -> Reaction:
    told = forecast.describe(state, aim, ui.is_persons_turn(state))
    return ui._replace(aim=aim), [Say(told or "Nothing is chosen.")]
