"""The challenge: survive 30 slides in each of 50 games in a row, against perfect play.

A run is one Record. `play` holds its rules. `begin`, `answer` and `advance` return the steps
that one request adds, the computer's reply included, so the player is always the next to move.

>>> from lusoria.core.rng import seeded
>>> rng = seeded("a run")
>>> run = begin(rng)
>>> state = State(run.setup, run.setup.start)
>>> for step in run.moves:
...     state = play(state, step)
>>> state.position.turn, slides(state), state.games_won, advance(state, rng, now=0)
('p', 0, 0, (Abandon(cause='early'),))
"""

from hashlib import sha256

from lusoria.core.record import Record
from lusoria.core.rng import Rng
from lusoria.games.rota.bots import any_best
from lusoria.games.rota.packing import RUN_BITS, pack
from lusoria.games.rota.rules import SIDES, Move, Position, Refused
from lusoria.games.rota.state import (
    SLIDES_TO_SURVIVE,
    Abandon,
    Claim,
    Deal,
    Declare,
    Setup,
    State,
    Step,
    tidy_name,
)

GAMES_TO_WIN = 50


def slides(state: State) -> int:
    """The player's slides in this game. Placements do not count."""
    return state.slides[0]


def has_survived(state: State) -> bool:
    """Whether this game can be counted: the 30th slide has been answered, or the player has won."""
    position = state.position
    answered = position.turn == "p" and slides(state) >= SLIDES_TO_SURVIVE
    return not state.ending and (answered or position.winner == "p")


def play(state: State, step: Step) -> State:
    """The run after one step. Raises `Refused` with the reason."""
    state.check_open()
    if isinstance(step, Move):
        after = state.after(step)
        return after._replace(ending=None) if after.position.winner == "p" else after
    if isinstance(step, Declare):
        return state.declared(step)
    if isinstance(step, Abandon):
        return state._replace(ending=step.cause)
    if not has_survived(state):
        raise Refused(f"A game counts only once {SLIDES_TO_SURVIVE} slides are survived.")
    games_won = state.games_won + 1
    if isinstance(step, Claim) != (games_won == GAMES_TO_WIN):
        raise Refused(f"A run ends with game {GAMES_TO_WIN}, neither sooner nor later.")
    if isinstance(step, Claim):
        return state._replace(games_won=games_won, ending="complete")
    return State(state.setup, Position(turn=step.first), games_won=games_won)


def begin(rng: Rng, name: str = "") -> Record[Setup, Step]:
    """A new run. Either side starts, with even odds. `name` becomes part of its link."""
    start = Position(turn=rng.choice(SIDES))
    names = (tidy_name(name), "")
    setup = Setup("challenge", start, names=names, run=rng.below(1 << RUN_BITS))
    return Record("rota", setup, _reply(start, rng))


def answer(state: State, move: Move, rng: Rng) -> tuple[Step, ...]:
    """The player's `move` and the computer's reply. Raises `Refused` with the reason."""
    return (move, *_reply(play(state, move).position, rng))


def advance(state: State, rng: Rng, now: int) -> tuple[Step, ...]:
    """Ask for the next game: a new deal, the claim after the last, or, too early, the run's end."""
    state.check_open()
    if not has_survived(state):
        return (Abandon("early"),)
    if state.games_won + 1 == GAMES_TO_WIN:
        return (Claim(now),)
    first = rng.choice(SIDES)
    return (Deal(first), *_reply(Position(turn=first), rng))


def certificate(run: Record[Setup, Step], user: str) -> str | None:
    """The hash of a complete run: the SHA-256 of its moves, then who and when as JSON, in hex."""
    import json

    claim = run.moves[-1] if run.moves else None
    if not isinstance(claim, Claim):
        return None
    signed = json.dumps({"user": user, "timestamp": claim.timestamp}, separators=(",", ":"))
    return sha256(pack(run.setup, run.moves) + signed.encode()).hexdigest() + signed.encode().hex()


def _reply(position: Position, rng: Rng) -> tuple[Step, ...]:
    return (any_best(position, rng),) if position.turn == "c" and not position.winner else ()
