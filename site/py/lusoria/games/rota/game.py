"""ROTA behind the interface that every game shares. Seat 0 is `p` and seat 1 is `c`."""

from collections.abc import Sequence

from lusoria.core.game import Status
from lusoria.core.record import Record
from lusoria.core.seated import SeatedGame
from lusoria.games.rota import challenge, packing
from lusoria.games.rota.rules import SIDES, Move, Position, Refused
from lusoria.games.rota.state import SLIDES_TO_SURVIVE, Declare, Setup, State, Step
from lusoria.games.rota.wording import PIECE


class Rota(SeatedGame[Setup, State, Step]):
    name = "rota"
    seat_names = tuple(PIECE.values())
    most_people = len(SIDES)

    def start(self, setup: Setup) -> State:
        if setup.start.winner:
            return State(setup, setup.start, setup.slides, ending="line")
        return _called_off(State(setup, setup.start, setup.slides))

    def to_move(self, state: State) -> int | None:
        if state.ending:
            return None
        # A player who makes a line in a challenge goes on to ask for the next game.
        return SIDES.index(state.position.winner or state.position.turn)

    def play(self, state: State, move: Step) -> State:
        mode = state.setup.mode
        if mode == "challenge":
            return challenge.play(state, move)
        if isinstance(move, Declare):
            return state.declared(move)
        if not isinstance(move, Move):
            raise Refused("Only a challenge has more than one game.")
        if mode == "puzzle":
            from lusoria.games.rota import puzzles

            return puzzles.play(state, move)
        return _called_off(state.after(move))

    def status(self, state: State) -> Status:
        if not state.ending:
            untouched = not state.position.board.strip("-") and not state.games_won
            return "new" if untouched else "playing"
        if state.setup.mode in ("friend", "bots") or state.ending in ("agreed", "repeated"):
            return "finished"
        has_won = state.ending in ("solved", "complete") or (
            state.ending in ("line", "resigned") and state.winner == "p"
        )
        return "won" if has_won else "lost"

    def summary(self, state: State) -> str:
        setup = state.setup
        if setup.mode == "challenge":
            return f"Challenge, {state.games_won} of {challenge.GAMES_TO_WIN} games survived"
        kind = {
            "computer": f"Against the computer ({setup.level})",
            "friend": "Two players",
            "bots": " against ".join(name or "a bot" for name in setup.names),
            "puzzle": "Puzzle",
        }[setup.mode]
        if setup.mode == "friend" and state.winner:
            kind += f", {PIECE[state.winner]} won"
        elif state.ending in ("agreed", "repeated"):
            kind += ", drawn"
        return kind + (", hub lines only" if setup.start.rules == "hub" else "")

    def position(self, state: State) -> Record[Setup, Step]:
        """A position from the middle of a puzzle or a challenge becomes an ordinary game."""
        setup = state.setup
        if setup.mode == "challenge" or (setup.mode == "puzzle" and state.last):
            setup = Setup(draws_by_repetition=True)
        return Record(self.name, setup._replace(start=state.position, slides=state.slides))

    def restart(self, setup: Setup, state: State) -> Record[Setup, Step]:
        if setup.mode in ("puzzle", "challenge"):
            return Record(self.name, setup)
        start = setup.start
        empty = Position(turn="p" if start.board.strip("-") else start.turn, rules=start.rules)
        return Record(self.name, setup._replace(start=empty, slides=(0, 0)))

    def for_friends(self, people: int, chance: int) -> Setup:
        return Setup("friend", draws_by_repetition=True)

    def people(self, setup: Setup) -> tuple[int, ...]:
        first = SIDES.index(setup.start.turn)
        return {"friend": (first, 1 - first), "bots": ()}.get(setup.mode, (0,))

    def winners(self, end: State) -> tuple[int, ...]:
        return (SIDES.index(end.winner),) if end.winner else (0, 1)

    def pack(self, setup: Setup, moves: Sequence[Step]) -> bytes:
        return packing.pack(setup, moves)

    def unpack(self, version: int, data: bytes) -> tuple[Setup, tuple[Step, ...]]:
        return packing.unpack(data)


def _called_off(state: State) -> State:
    """Two sound bots would play for ever, so their game is drawn after 30 slides each."""
    is_due = state.setup.mode == "bots" and min(state.slides) >= SLIDES_TO_SURVIVE
    return state._replace(ending="drawn") if is_due and not state.ending else state


GAME = Rota()
