"""Simon Tatham's Mines: game IDs, such as `9x9:4,4,u` and a bitmap in hex, and save files."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from hashlib import sha1

from lusoria.core.envelope import tidy
from lusoria.core.errors import BadInput, IllegalMove, quote
from lusoria.core.limits import check_move_count
from lusoria.core.reading import Candidate, Likeness, Reading
from lusoria.core.source import Source
from lusoria.core.toolkit import Options
from lusoria.games.mines import rules
from lusoria.games.mines.formats.shared import laid, offer, one_line, record
from lusoria.games.mines.game import MinesRecord
from lusoria.games.mines.grid import Grid, grid_of
from lusoria.games.mines.rules import Move, State, check_size

_ID = re.compile(
    r"(?:^|(?<=\W))(?P<width>[0-9]{1,30})x(?P<height>[0-9]{1,30})(?:[a-z][a-z0-9]{0,20})?"
    r"(?:(?P<seed>\#|:r)|:(?:(?P<x>[0-9]{1,30}),(?P<y>[0-9]{1,30}),)?(?P<form>[um]?)(?P<hex>\w*))"
)
_LONGEST_MESSAGE = 100_000
_SAVED_LINE = re.compile(r"^[ \t>]{0,80}([A-Z]{2,8}) {0,8}:[0-9]{1,9}:(.*)", re.MULTILINE)
_SAVED_MOVE = re.compile(r"([OFC])([0-9]{1,3}),([0-9]{1,3})")
_DIGEST_BYTES = 20


def candidate(source: Source, options: Options) -> Candidate | None:
    if re.search(r"SAVEFILE:[0-9]+:", source.text[:1000]):
        return offer("a save of Tatham's Mines", Likeness.CERTAIN, partial(_read_save, source.text))
    # Alone, an ID may be folded anywhere. Among other words, it ends with its own word.
    words = source.text.lower().split() if len(source.text) <= _LONGEST_MESSAGE else []
    in_words = [found for word in words if (found := _ID.search(tidy(word)))]
    whole = [found for found in in_words if _is_whole(found)]
    joined = _ID.search(one_line(source).lower())
    found = next(iter(whole), joined if joined and _is_whole(joined) else None)
    found = found or next((each for each in in_words if each["hex"] or each["x"]), joined)
    if found is None or (source.is_binary and not whole):
        return None
    assumed = (f"Of {len(whole):,} game IDs, the first is read.",) if len(whole) > 1 else ()
    form = "a game ID of Tatham's Mines"
    return offer(form, Likeness.TYPICAL, lambda: Reading(_read_id(found), assumed))


def _is_whole(found: re.Match[str]) -> bool:
    needed = -(-int(found["width"]) * int(found["height"]) // 4)
    return bool(found["seed"]) or len(found["hex"]) == needed


def _read_save(text: str) -> Reading:
    """The game as it stood when it was saved."""
    fields, steps = {}, []
    for line in _SAVED_LINE.finditer(text):
        if line[1] in ("MOVE", "SOLVE", "RESTART"):
            steps.append((line[1], line[2].strip()))
            check_move_count(len(steps))
        else:
            fields[line[1]] = line[2].strip()
    if fields.get("GAME", "Mines") != "Mines":
        raise BadInput(f"This is a save of Tatham's {quote(fields['GAME'])}, not of his Mines.")
    found = _ID.match(f"{fields.get('CPARAMS')}:{fields.get('DESC')}".lower())
    if found is None or "DESC" not in fields:
        raise BadInput("This save of Tatham's Mines is cut short: it lacks its size or its layout.")
    game = _read_id(found)
    begun = state = rules.start(game.setup)
    for move in game.moves:
        begun = state = rules.play(state, move)
    moves, position = list(game.moves), fields.get("STATEPOS", "")
    played = max(int(position) - 1, 0) if re.fullmatch("[0-9]{1,9}", position) else len(steps)
    for kind, step in steps[:played]:
        if kind == "RESTART":
            state, moves = begun, list(game.moves)
        elif kind == "SOLVE":
            return Reading(replace(game, moves=tuple(moves)), ("The use of Solve is left out.",))
        else:
            state = _play_saved(state, step, moves)
    return Reading(replace(game, moves=tuple(moves)))


def _play_saved(state: State, step: str, moves: list[Move]) -> State:
    for part in step.split(";"):
        found = _SAVED_MOVE.fullmatch(part)
        if found is None or not state.grid.holds(x := int(found[2]), y := int(found[3])):
            raise BadInput(f"In this save of Tatham's Mines, {quote(part)} is not a move.")
        move = Move("flag" if found[1] == "F" else "open", x, y)
        is_open = bool(state.opened & state.grid.bit(x, y))
        # His game lists the cells of a chord even where a flood has opened them meanwhile.
        if not state.is_over and is_open == (found[1] == "C"):
            with suppress(IllegalMove):
                state = rules.play(state, move)
                moves.append(move)
        check_move_count(len(moves))
    return state


def _read_id(found: re.Match[str]) -> MinesRecord:
    width, height = int(found["width"]), int(found["height"])
    check_size(width, height)
    if found["seed"]:
        raise BadInput(
            "This game ID holds a random seed and no layout: make a move in Tatham's Mines, "
            "then copy the ID from Game, Specific."
        )
    grid = grid_of(width, height)
    layout = grid.from_text(_bits(found["hex"], grid, masked=found["form"] == "m"))
    setup = laid(grid, layout)
    if found["x"] is None:
        return record(setup)
    x, y = int(found["x"]), int(found["y"])
    if not grid.holds(x, y):
        raise BadInput(f"In this game ID, the start cell ({x}, {y}) is outside the board.")
    if layout & grid.bit(x, y):
        raise BadInput(f"In this game ID, the start cell ({x}, {y}) is a mine.")
    return record(setup._replace(start=(x, y)), Move("open", x, y))


def _bits(digits: str, grid: Grid, masked: bool) -> str:
    if wrong := re.search("[^0-9a-f]", digits):
        raise BadInput(
            f"In this game ID, character {wrong.end():,} of the layout is {quote(wrong[0])}, "
            "which is not a hex digit."
        )
    needed = -(-grid.area // 4)
    if len(digits) != needed:
        raise BadInput(
            f"In this game ID, the layout has {len(digits):,} digits, but a "
            f"{grid.width}x{grid.height} board needs {needed:,}."
        )
    data = bytes.fromhex(digits + "0" * (needed % 2))
    if masked:
        data = _unmask(data, pad_bits=-grid.area % 8)
    return f"{int.from_bytes(data):0{len(data) * 8}b}"[: grid.area]


def _unmask(data: bytes, pad_bits: int) -> bytes:
    front, back = data[: len(data) // 2], data[len(data) // 2 :]
    back = _xor_stream(back, key=front)
    back = back[:-1] + bytes([back[-1] >> pad_bits << pad_bits])
    return _xor_stream(front, key=back) + back


def _xor_stream(data: bytes, key: bytes) -> bytes:
    blocks = range(len(data) // _DIGEST_BYTES + 1)
    stream = b"".join(sha1(key + str(block).encode()).digest() for block in blocks)
    return bytes(a ^ b for a, b in zip(data, stream, strict=False))
