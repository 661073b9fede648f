"""ROTA for the Open box and the command line."""

from collections.abc import Iterator
from functools import partial

from lusoria.core.reading import Candidate, Likeness, Reading
from lusoria.core.record import Record
from lusoria.core.rng import Rng
from lusoria.core.source import Source
from lusoria.core.text import counted
from lusoria.core.timeline import Timeline
from lusoria.core.toolkit import Options, Report, Toolkit
from lusoria.games.rota import challenge, puzzles, solver, wording
from lusoria.games.rota.formats import find_board, read_board
from lusoria.games.rota.game import GAME
from lusoria.games.rota.options import OPTIONS, new_game, rules_of
from lusoria.games.rota.rules import Position, Rules, check_position
from lusoria.games.rota.state import Setup, State, Step


class RotaToolkit(Toolkit[Setup, State, Step]):
    options = OPTIONS
    analyses_with = frozenset({"rules"})

    def new(self, options: Options, rng: Rng) -> Record[Setup, Step]:
        return new_game(options, rng)

    def candidates(self, source: Source, options: Options) -> Iterator[Candidate]:
        if (board := find_board(source)) is not None:
            read = partial(_reading, board, options)
            yield Candidate(GAME.name, "a ROTA board", Likeness.TYPICAL, read)

    def show(self, timeline: Timeline[Setup, State, Step], notes: bytes = b"") -> Report:
        state, setup = timeline.state, timeline.setup
        position = state.position
        facts: dict[str, object] = {
            "board": position.board,
            "rules": position.rules,
            "mode": setup.mode,
            "to_move": None if state.ending else position.turn,
            "winner": state.winner,
            "slides": list(state.slides),
        }
        turn = f"{position.turn} to {'place' if position.in_hand(position.turn) else 'slide'}."
        lines = [GAME.summary(state), _drawing(position), wording.result(state) or turn]
        if setup.mode == "puzzle":
            facts["goal"] = puzzles.title(setup.start)
            lines[0] += f": {facts['goal']}"
        if setup.mode == "challenge":
            is_complete = state.ending == "complete"
            signed = challenge.certificate(timeline.record(), setup.names[0])
            facts |= {"games_won": state.games_won, "hash": signed if is_complete else None}
            lines.append(f"Hash: {signed}" if is_complete else f"Slides: {state.slides[0]}")
        return Report("\n".join(lines), facts)

    def analyse(
        self, timeline: Timeline[Setup, State, Step], options: Options, notes: bytes = b""
    ) -> Report:
        position = _with_rules(
            rules_of(options, timeline.setup.start.rules), timeline.state.position
        )
        outcome = solver.outcome(position)
        moves = sorted(
            solver.move_outcomes(position).items(), key=lambda pair: pair[1].merit, reverse=True
        )
        verdict = f"{position.turn} to move {wording.worth(outcome.value, outcome.moves)}"
        distance = f" ({counted(outcome.plies, 'ply', 'plies')})" if outcome.plies else ""
        lines = [
            wording.RULES[position.rules],
            _drawing(position),
            f"{position.winner} has won." if position.winner else f"{verdict}{distance}.",
            *(f"  {move!s:>3}  {wording.worth(worth.value, worth.moves)}" for move, worth in moves),
        ]
        facts = {
            "board": position.board,
            "rules": position.rules,
            "to_move": position.turn,
            **outcome._asdict(),
            "moves": [
                {"from": move.origin or None, "to": move.to, **worth._asdict()}
                for move, worth in moves
            ],
        }
        return Report("\n".join(lines), facts)


def _with_rules(rules: Rules, position: Position) -> Position:
    position = position._replace(rules=rules)
    check_position(position)
    return position


def _reading(board: str, options: Options) -> Reading:
    setup = Setup(start=read_board(board, rules_of(options)), draws_by_repetition=True)
    return Reading(Record(GAME.name, setup), used=frozenset({"rules"}))


def _drawing(position: Position) -> str:
    return "\n".join("  " + " ".join(position.board[at : at + 3]) for at in (0, 3, 6))


TOOLKIT = RotaToolkit()
