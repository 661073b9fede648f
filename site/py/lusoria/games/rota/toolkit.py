"""ROTA for the Open box and the command line."""

import re
from collections.abc import Sequence
from typing import TypeVar

from lusoria.core.errors import BadInput, quote
from lusoria.core.record import Record
from lusoria.core.rng import Rng
from lusoria.core.source import Source
from lusoria.core.text import counted
from lusoria.core.timeline import Timeline
from lusoria.core.toolkit import Option, Options, Report, Toolkit
from lusoria.games.rota import challenge, puzzles, solver, wording
from lusoria.games.rota.game import GAME
from lusoria.games.rota.rules import LINES, SIDES, SPOTS, Position, Rules, Side, check_position
from lusoria.games.rota.state import LEVELS, Setup, State, Step

Word = TypeVar("Word", bound=str)

_OPPONENTS = (*LEVELS, "friend")
_GOALS = {"safe": puzzles.SAFE} | {f"win-in-{moves}": moves for moves in range(1, 7)}
_LONGEST_BOARD_TEXT = 4096
_PUNCTUATION = re.compile(r"""[\s"'`“”‘’,;/|]|\.\s*$""")
_SMART_DASHES = str.maketrans({"–": "-", "−": "-", "—": "--"})
_NEARLY_A_BOARD = re.compile(r"[pc-]{6,12}|(?=.{9}$)[pc-]*[a-rt-z0-9][pc-]*")
"""A board of the wrong length, or with one stray character that is not the S of a maze."""


class RotaToolkit(Toolkit[Setup, State, Step]):
    options = (
        Option("rules", "ROTA: all 12 lines count (rim), or only the hub's four.", tuple(LINES)),
        Option("first", "ROTA: the side that starts.", SIDES),
        Option("opponent", "ROTA: who plays c in a new game.", _OPPONENTS),
        Option("puzzle", "ROTA: make a puzzle with this goal.", tuple(_GOALS)),
        Option("challenge", "ROTA: start the 50-game challenge.", kind="flag"),
    )

    def new(self, options: Options, rng: Rng) -> Record[Setup, Step]:
        rules = rules_of(options)
        if options.get("challenge"):
            if rules != "rim" or {"first", "opponent", "puzzle"} & options.keys():
                raise BadInput("The challenge has fixed rules, so it takes no other option.")
            return challenge.begin(rng)
        if "puzzle" in options:
            goal = _GOALS[_chosen(options, "puzzle", tuple(_GOALS), "safe")]
            return Record(GAME.name, puzzles.draw(rules, goal, rng))
        start = Position(turn=first_of(options, "p"), rules=rules)
        if _chosen(options, "opponent", _OPPONENTS, "best") == "friend":
            return Record(GAME.name, Setup("friend", start))
        level = _chosen(options, "opponent", LEVELS, "best")
        return Record(GAME.name, Setup("computer", start, level))

    def read(self, source: Source, options: Options) -> Record[Setup, Step] | None:
        """A board of nine characters with `p` to move, bare or in a reply of the service."""
        board = _find_board(source)
        if board is None:
            return None
        if len(board) != len(SPOTS):
            raise BadInput(f"A ROTA board has 9 characters, and {quote(board)} has {len(board)}.")
        for spot, held in enumerate(board, 1):
            if held not in "pc-":
                raise BadInput(f"Spot {spot} of this ROTA board is {quote(held)}, not p, c or -.")
        start = Position(board, "p", rules_of(options))
        if start.line("p"):
            start = start._replace(turn="c")
        check_position(start)
        return Record(GAME.name, Setup(start=start))

    def show(self, timeline: Timeline[Setup, State, Step]) -> Report:
        state, setup = timeline.state, timeline.setup
        position = state.position
        facts: dict[str, object] = {
            "board": position.board,
            "rules": position.rules,
            "mode": setup.mode,
            "to_move": None if state.ending else position.turn,
            "winner": position.winner,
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

    def analyse(self, timeline: Timeline[Setup, State, Step], options: Options) -> Report:
        position = _under(rules_of(options, timeline.setup.start.rules), timeline.state.position)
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


def rules_of(options: Options, default: Rules = "rim") -> Rules:
    return _chosen(options, "rules", tuple(LINES), default)


def first_of(options: Options, default: Side) -> Side:
    return _chosen(options, "first", SIDES, default)


def _chosen(options: Options, name: str, among: Sequence[Word], default: Word) -> Word:
    given = options.get(name, default)
    for word in among:
        if word == given:
            return word
    raise BadInput(f"--{name} must be one of {', '.join(among)}, not {quote(given)}.")


def _under(rules: Rules, position: Position) -> Position:
    position = position._replace(rules=rules)
    check_position(position)
    return position


def _find_board(source: Source) -> str | None:
    if len(source.text) > _LONGEST_BOARD_TEXT:
        return None
    if '"board"' in source.text and isinstance(reply := source.json, dict):
        data = reply.get("data", reply)
        board = data.get("board") if isinstance(data, dict) else None
        return board if isinstance(board, str) else None
    letters = _PUNCTUATION.sub("", source.text).lower().translate(_SMART_DASHES)
    return letters if _NEARLY_A_BOARD.fullmatch(letters) else None


def _drawing(position: Position) -> str:
    return "\n".join("  " + " ".join(position.board[at : at + 3]) for at in (0, 3, 6))


TOOLKIT = RotaToolkit()
