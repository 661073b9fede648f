"""ROTA between bots. A batch is by default as long as the challenge: 50 games of 30 slides."""

from collections.abc import Callable, Sequence

from lusoria.core.arena import Arena, Bot, Result, bot_from_module
from lusoria.core.rng import Rng
from lusoria.core.scores import WON, Goal, Measure, Score, Tally
from lusoria.core.toolkit import Options
from lusoria.games.rota.bots import OPPONENTS
from lusoria.games.rota.challenge import GAMES_TO_WIN
from lusoria.games.rota.game import GAME
from lusoria.games.rota.options import first_of, rules_of
from lusoria.games.rota.rules import SIDES, Move, Position
from lusoria.games.rota.seen import Seen, read_answer
from lusoria.games.rota.state import SLIDES_TO_SURVIVE, Level, Setup, State, Step, tidy_name
from lusoria.games.rota.wording import PIECE


def _built_in(level: Level) -> Callable[[], Bot[Seen]]:
    return lambda: lambda seen: OPPONENTS[level](seen.position, seen.random)


_BOTS = {
    "random": _built_in("random"),
    "novice": _built_in("novice"),
    "starter": lambda: bot_from_module("lusoria.games.rota.starter"),
    "adept": _built_in("adept"),
    "best": _built_in("best"),
}


_SURVIVED = Measure("survived", lambda tally: tally.places[0])
_SLIDES_SURVIVED = Measure(
    f"of {SLIDES_TO_SURVIVE} slides survived a game", lambda tally: tally.points, is_rate=False
)


def _survivals(tally: Tally) -> Score:
    return Score((tally.places[0],), f"{tally.places[0]:,} of {tally.games:,} survived")


class RotaArena(Arena[Setup, State, Step, Seen]):
    game = GAME
    seats = SIDES
    seat_titles = tuple(PIECE[side] for side in SIDES)
    bots = _BOTS
    seen_type = Seen
    rule_modules = (*Arena.rule_modules, "state")
    goals = (
        Goal("The challenge", "Survive 30 slides in each of 50 games against best.", _survivals),
    )
    workshop_options = ("rules", "first")

    def default_games(self, options: Options) -> int:
        return GAMES_TO_WIN

    def setup(self, options: Options, number: int, names: Sequence[str], rng: Rng) -> Setup:
        start = Position(turn=first_of(options, rng.choice(SIDES)), rules=rules_of(options))
        p, c = map(tidy_name, names)
        return Setup("bots", start, names=(p, c))

    def observe(self, state: State, seat: int, rng: Rng) -> Seen:
        position = state.position.swapped() if seat else state.position
        slides, their_slides = state.slides[seat], state.slides[1 - seat]
        return Seen(position.board, position.rules, slides, their_slides, state.last, rng)

    def read_move(self, state: State, answer: object, chance: Rng) -> Move:
        return read_answer(answer)

    def result(self, state: State, forfeited_by: int | None) -> Result:
        """Points are the slides survived. A fatal slide is not one, and a win counts as all 30."""
        loser = SIDES.index(state.position.turn) if state.position.winner else forfeited_by
        points = [SLIDES_TO_SURVIVE, SLIDES_TO_SURVIVE]
        if loser is not None:
            survived = state.slides[loser] - (forfeited_by is None)
            points[loser] = max(0, min(survived, SLIDES_TO_SURVIVE - 1))
        placements = len(state.position.board.replace("-", ""))
        return Result(
            won=(loser == 1, loser == 0),
            places=(1 + (loser == 0), 1 + (loser == 1)),
            points=tuple(points),
            moves=placements + sum(state.slides),
        )

    def measure(self, tally: Tally, opponent: str) -> Measure:
        """Nobody beats `best`, so against it a bot can only last longer."""
        if opponent != "best":
            return WON if tally.wins else _SLIDES_SURVIVED
        return _SURVIVED if tally.places[0] else _SLIDES_SURVIVED


ARENA = RotaArena()
