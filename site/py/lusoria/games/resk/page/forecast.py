"""What is on the chosen tile, and what an order in the making would do."""

from lusoria.core.text import counted
from lusoria.games.resk import orders, rules
from lusoria.games.resk.combat import fight, needed
from lusoria.games.resk.orders import CONNECT, DISCONNECT, INSURGENCY, Move
from lusoria.games.resk.page.story import holder_name, march
from lusoria.games.resk.page.ui import Aim
from lusoria.games.resk.state import EMPTY, State

_CARD_PROMPTS = {
    CONNECT: "Connect: choose two of your tiles.",
    INSURGENCY: "Insurgency: choose any tile.",
    DISCONNECT: "Disconnect: choose any tile.",
}


def reach(state: State, tile: int) -> tuple[int, ...]:
    """Where the seat that is up can send troops from `tile`."""
    can_move = state.owners[tile] == state.seat and state.spare(tile) > 0
    return state.links[tile] if can_move else ()


def usual_amount(state: State, source: int, target: int) -> int:
    """All but one: shared out among empty neighbours, and with that one if it wins the fight."""
    spare, (owners, troops, _) = state.spare(source), rules.resolve(state)
    empty = [tile for tile in state.links[source] if state.owners[tile] == owners[tile] == EMPTY]
    if target in empty:
        return max(1, (spare - 1) // len(empty))
    is_close = owners[target] != state.seat and needed(troops[target]) == spare
    return spare if is_close else max(1, spare - 1)


def describe(state: State, aim: Aim, is_mine_to_play: bool) -> str:
    if aim.card:
        return _card(state, aim)
    if aim.tile is None:
        return ""
    if aim.target is not None:
        return _march(state, aim.target, aim.amount)
    if not is_mine_to_play:
        return _tile(state, aim.tile)
    if state.owners[aim.tile] != state.seat:
        return _not_ours(state, aim.tile)
    if reach(state, aim.tile):
        movers = counted(state.spare(aim.tile), "troop")
        return f"Choose a dotted tile to move up to {movers} there, or commit new troops here:"
    return "No troops can leave this tile now. You can commit new troops here:"


def _not_ours(state: State, tile: int) -> str:
    """The map shows what the queue will leave, and so does this."""
    owners, troops, _ = rules.resolve(state)
    if owners[tile] == state.seat:
        return "This tile is yours once the turn ends. Its troops can move on next turn."
    return _tile(state._replace(owners=owners, troops=troops), tile)


def _tile(state: State, tile: int) -> str:
    if not state.links[tile]:
        fate = "It is cut off, so no troops can get there."
    elif state.owners[tile] == EMPTY:
        fate = "Any troop that moves here takes it."
    else:
        fate = f"An attack by {needed(state.troops[tile]):,} or more takes it."
    return f"This tile {_holds(state, tile)}. {fate}"


def _holds(state: State, tile: int) -> str:
    owner = state.owners[tile]
    if owner == EMPTY:
        return "is empty"
    return f"holds {counted(state.troops[tile], f'{holder_name(owner)} troop')}"


def _march(state: State, target: int, amount: int) -> str:
    """Earlier orders in the queue fight first, so this one meets what they leave."""
    owners, troops, _ = rules.resolve(state)
    is_ours = state.seat in (owners[target], state.owners[target])
    result = None if is_ours else fight(amount, troops[target], state.free_attacks)
    return march(amount, owners[target], result)


def _card(state: State, aim: Aim) -> str:
    tile = aim.tile
    if tile is None:
        return _CARD_PROMPTS[aim.card]
    if aim.card == CONNECT:
        if aim.target is None:
            return "Connect: now choose another of your tiles."
        return "Troops will cross between these two tiles in one move."
    if aim.card == DISCONNECT:
        return f"This tile {_holds(state, tile)}. Once it is cut off, no troops enter or leave."
    after = rules.check(state, Move(state.seat, (orders.insurgency(tile),)))
    return f"This tile {_holds(state, tile)}. After the rebels, it {_holds(after, tile)}."
