"""Built-in bots playing on from any state, as the page's worker runs them."""

from lusoria.core.rng import seeded
from lusoria.games.resk.arena import ARENA
from lusoria.games.resk.orders import Move
from lusoria.games.resk.seen import see
from lusoria.games.resk.state import State


def suggestion(state: State, seed: int, bot: str = "best") -> Move:
    """How `bot` would finish the turn."""
    rng = seeded(seed, "suggestion", state.actions)
    return ARENA.stand_in(state, ARENA.bots[bot]()(see(state, rng)))
