"""Built-in bots playing on from any state, for the page and its worker."""

from collections.abc import Iterator, Sequence
from itertools import islice

from lusoria.core.errors import LusoriaError
from lusoria.core.match import Match, in_batches
from lusoria.games.resk.arena import ARENA
from lusoria.games.resk.orders import Move
from lusoria.games.resk.seen import Seen
from lusoria.games.resk.state import SEATS, Setup, State

_TURNS_A_BATCH = 32

ReskMatch = Match[Setup, State, Move, Seen]


def suggestion(state: State, seed: int) -> Move:
    """How `best` would finish the turn."""
    return next(turns(_resumed(state, seed), ["best"] * len(SEATS)))


def turns(match: ReskMatch, holders: Sequence[str], until_decided: bool = False) -> Iterator[Move]:
    """Turn after turn, until the game ends or a seat that no built-in bot holds is up."""
    bots = {name: ARENA.bots[name]() for name in holders if name in ARENA.bots}
    while (seat := match.seat) is not None and holders[seat] in bots:
        if until_decided and match.state.is_decided:
            return
        answer = bots[holders[seat]](match.seen())
        try:
            match.submit(answer)
        except LusoriaError:
            # A bot that takes over a turn half made may find it, or the Record, nearly full.
            match.forfeit("", answer)
        yield match.moves[-1]


def replies(
    state: State, seed: int, holders: Sequence[str], most: int = len(SEATS)
) -> tuple[Move, ...]:
    """The bots' turns, until `most` are played or another seat is up."""
    return tuple(islice(turns(_resumed(state, seed), holders), most))


def play_on(
    setup: Setup, played: int, state: State, holders: Sequence[str], until_decided: bool
) -> Iterator[tuple[Move, ...]]:
    """The rest of a game that reached `state` in `played` moves, a few turns at a time."""
    match = Match(ARENA, setup, setup.seed)
    if tuple(holders) == setup.names:
        # Playing the start again winds the bots' random sources on, so a reload changes nothing.
        for _ in islice(turns(match, holders), played):
            pass
    if match.state != state:
        match = _resumed(state, setup.seed)
    yield from in_batches(turns(match, holders, until_decided), len(SEATS), _TURNS_A_BATCH)


def _resumed(state: State, seed: int) -> ReskMatch:
    return Match(ARENA, Setup.at(state), f"{seed}/{state.actions}")
