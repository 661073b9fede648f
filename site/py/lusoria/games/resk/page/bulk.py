"""Orders for every tile at once, so that owning 100 tiles is not 100 clicks."""

from collections.abc import Callable

from lusoria.core.errors import IllegalMove
from lusoria.games.resk import rules
from lusoria.games.resk.orders import Order
from lusoria.games.resk.state import EMPTY, State
from lusoria.games.resk.tactics import Plan


def attack(state: State) -> list[Order]:
    """Take every tile that one attack can."""
    return _or_refuse(_captures(state, lambda target: True), "No tile can win an attack now.")


def expand(state: State) -> list[Order]:
    """Take the empty tiles only."""
    captures = _captures(state, lambda target: state.owners[target] == EMPTY)
    return _or_refuse(captures, "No troops are free to take an empty tile now.")


def advance(state: State) -> list[Order]:
    plan = Plan(state)
    plan.advance()
    return _or_refuse(plan.orders(), "No idle troops have a way to the front.")


def end_turn(state: State) -> list[Order]:
    """Hold the tiles that the moves would empty, and spread the rest along the front."""
    if not state.round:
        return list(rules.stand_in(state).orders)
    plan = Plan(state)
    owners_after = rules.resolve(state).owners
    for tile in plan.mine:
        if owners_after[tile] == EMPTY:
            plan.commit(tile, 1)
    plan.share_out(sorted(plan.exposed(), key=plan.threat, reverse=True), plan.pool)
    return plan.orders()


def _captures(state: State, wanted: Callable[[int], bool]) -> list[Order]:
    """Send every troop and refill from the pool, unless that would end the turn."""
    for garrison in (0, 1):
        plan = Plan(state, garrison)
        plan.capture(wanted)
        plan.press()
        plan.refill()
        if plan.pool:
            break
    return plan.orders()


def _or_refuse(orders: list[Order], otherwise: str) -> list[Order]:
    if not orders:
        raise IllegalMove(otherwise)
    return orders


BULK = {"attack": attack, "expand": expand, "advance": advance, "end": end_turn}
