"""What an order in the making would do."""

from lusoria.core.text import counted
from lusoria.games.resk import orders, rules
from lusoria.games.resk.combat import fight, needed
from lusoria.games.resk.orders import CONNECT, DISCONNECT, INSURGENCY, Move
from lusoria.games.resk.page.story import fight_result, holding
from lusoria.games.resk.page.ui import Aim
from lusoria.games.resk.state import State

_CARD_PROMPTS = {
    CONNECT: "Connect: choose two of your tiles.",
    INSURGENCY: "Insurgency: choose any tile.",
    DISCONNECT: "Disconnect: choose any tile.",
}


def reach(state: State, tile: int) -> tuple[int, ...]:
    """Where the seat that is up can send troops from `tile`."""
    can_move = state.owners[tile] == state.seat and state.spare(tile) > 0
    return state.links[tile] if can_move else ()


def describe(state: State, aim: Aim, is_mine_to_play: bool) -> str:
    if aim.card:
        return _card(state, aim)
    if aim.tile is None:
        return ""
    if aim.target is not None:
        return _march(state, aim.target, aim.amount)
    tile = aim.tile
    if is_mine_to_play and state.owners[tile] == state.seat:
        free = f"Tile {tile}: {state.spare(tile):,} free to move."
        prompt = "Choose a target, or commit" if reach(state, tile) else "Commit"
        return f"{free} {prompt} from the pool:"
    links = counted(len(state.links[tile]), "link")
    takers = needed(state.troops[tile])
    return f"Tile {tile}: {_held(state, tile)}, {links}. It falls to {takers:,}."


def _march(state: State, target: int, amount: int) -> str:
    """Earlier orders in the queue fight first, so this one meets what they leave."""
    owners, troops, _ = rules.resolve(state)
    is_ours = state.seat in (owners[target], state.owners[target])
    result = None if is_ours else fight(amount, troops[target], state.free_attacks)
    held = "" if is_ours else f" ({holding(owners[target], troops[target])})"
    return f"{amount:,} to tile {target}{held}: {fight_result(amount, result)}."


def _card(state: State, aim: Aim) -> str:
    tile = aim.tile
    if tile is None:
        return _CARD_PROMPTS[aim.card]
    if aim.card == CONNECT:
        return f"Connect tile {tile} to {'which tile?' if aim.target is None else f'{aim.target}.'}"
    if aim.card == DISCONNECT:
        links = counted(len(state.links[tile]), "link")
        return f"Tile {tile} ({_held(state, tile)}) loses its {links}."
    after = rules.check(state, Move(state.seat, (orders.insurgency(tile),)))
    return f"Rebels turn tile {tile} from {_held(state, tile)} to {_held(after, tile)}."


def _held(state: State, tile: int) -> str:
    return holding(state.owners[tile], state.troops[tile])
