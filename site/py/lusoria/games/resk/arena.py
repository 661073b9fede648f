"""Resk for bots: each is asked once a turn, and answers with that turn's orders."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile
from operator import is_not

from lusoria.core.arena import Arena, Bot, Result, bot_from_module
from lusoria.core.errors import BadInput, IllegalMove, LusoriaError, OverLimit, quote
from lusoria.core.rng import Rng
from lusoria.core.scores import WON, Goal, Measure, Tally
from lusoria.core.toolkit import Options
from lusoria.games.resk import rules
from lusoria.games.resk.bots import BOTS
from lusoria.games.resk.game import GAME
from lusoria.games.resk.options import new_setup, players
from lusoria.games.resk.orders import COMMIT, Move, Order, read_order, spell
from lusoria.games.resk.seen import Seen, see
from lusoria.games.resk.state import (
    COLOURS,
    LARGEST_SEED,
    SEATS,
    SEEDS,
    Setup,
    State,
    shuffled_order,
    standings,
)


def _goal(opponent: str) -> Goal:
    about = "Play three of them from each seat, and win as often as best does."
    return Goal(f"Against {opponent}", about, games=4, opponent=opponent)


class ReskArena(Arena[Setup, State, Move, Seen]):
    game = GAME
    seats = COLOURS
    seen_type = Seen
    rule_modules = (*Arena.rule_modules, "state", "orders", "grid", "combat")
    opponent = "starter"
    goals = tuple(map(_goal, ("random", "starter", "turtle", "raider", "best")))
    workshop_options = ("size", "rounds", "failed-attacks")
    bots: Mapping[str, Callable[[], Bot[Seen]]] = {
        name: partial(bot_from_module, bot.module) for name, bot in BOTS.items()
    }

    def seats_with(self, options: Options) -> tuple[str, ...]:
        return COLOURS[: players(options)]

    def default_games(self, options: Options) -> int:
        return 9 if players(options) == 3 else 8

    def setup(self, options: Options, number: int, names: Sequence[str], rng: Rng) -> Setup:
        return new_setup(options, names, rng.below(SEEDS))

    def open_seed(self, setup: Setup, seed: int, number: int) -> tuple[Setup, int]:
        seed = (seed + number * SEEDS) % (LARGEST_SEED + 1)
        return setup._replace(order=shuffled_order(seed, setup.order), seed=seed), seed

    def observe(self, state: State, seat: int, rng: Rng) -> Seen:
        return see(state, rng)

    def read_move(self, state: State, answer: object, chance: Rng) -> Move:
        if not isinstance(answer, list | tuple):
            raise BadInput(f"A turn is a list of orders, not {quote(answer)}.")
        if len(answer) > rules.TURN_ACTIONS + 1:
            raise OverLimit(
                f"A turn cannot hold more than the limit of {rules.TURN_ACTIONS:,} actions."
            )
        orders = _with_final_commit_last(state, list(map(read_order, answer)))
        try:
            return _whole_turn(state, orders)
        except rules.Refusal as refusal:
            raise IllegalMove(f"“{spell(orders[refusal.index])}” is refused: {refusal}") from None

    def stand_in(self, state: State, answer: object) -> Move:
        """Keep the orders before the first bad one, and end the turn for the seat."""
        orders: list[Order] = []
        if isinstance(answer, list | tuple):
            with suppress(LusoriaError):
                for given in answer[: rules.TURN_ACTIONS]:
                    orders.append(read_order(given))
        while True:
            arranged = _with_final_commit_last(state, orders)
            try:
                return _whole_turn(state, arranged)
            except rules.Refusal as refusal:
                refused = arranged[refusal.index]
                orders = list(takewhile(partial(is_not, refused), orders))

    def result(self, state: State, forfeited_by: int | None) -> Result:
        placed = {row.seat: row.place for row in standings(state)}
        places = tuple(placed.get(seat, len(SEATS)) for seat in range(max(placed) + 1))
        won = tuple(place == 1 for place in places)
        return Result(won, places, state.tile_counts[: len(places)], state.actions)

    def measure(self, tally: Tally, opponent: str) -> Measure:
        if 0 < tally.outright_wins < tally.games:
            return WON
        return Measure("tiles held at the end", lambda each: each.points, is_rate=False)


def _with_final_commit_last(state: State, orders: list[Order]) -> list[Order]:
    """The commit that empties the pool would end the turn, so it waits for the other orders."""
    pool = state.pool
    for index, (verb, _, _, amount) in enumerate(orders):
        if verb == COMMIT and not (pool := pool - amount):
            return [*orders[:index], *orders[index + 1 :], orders[index]]
    return orders


def _whole_turn(state: State, orders: list[Order]) -> Move:
    """`orders`, and a stand-in's commit if they leave troops in the pool. Raises `Refusal`."""
    queued = rules.check(state, Move(state.seat, tuple(orders))) if orders else state
    closing = rules.stand_in(queued).orders if queued.pool else ()
    return Move(state.seat, (*orders, *closing))


ARENA = ReskArena()
