"""A Record of ROTA as bytes. docs/reference/rota.md gives the layout.

The tables below are the format: they may grow at their ends, and nowhere else.
"""

from collections.abc import Sequence
from typing import TypeVar

from lusoria.core.errors import BadInput
from lusoria.core.limits import check_move_count
from lusoria.core.packing import BitReader, BitWriter, malformed
from lusoria.games.rota.rules import (
    HAND,
    NEIGHBOURS,
    SIDES,
    SPOTS,
    Move,
    Position,
    Rules,
    check_position,
)
from lusoria.games.rota.state import (
    ACCEPT,
    NAME_LENGTH,
    OFFER,
    RESIGN,
    Abandon,
    Claim,
    Deal,
    Level,
    Mode,
    Setup,
    Step,
    tidy_name,
)

Item = TypeVar("Item")

RUN_BITS = 32
_SETTING_BITS = 3
_STEP_BITS = 6
_MODES: tuple[tuple[Mode, bool], ...] = (
    ("computer", False),
    ("friend", False),
    ("bots", False),
    ("puzzle", False),
    ("challenge", False),
    ("computer", True),
    ("friend", True),
)
"""Each with whether a third repetition draws."""
_RULES: tuple[Rules, ...] = ("rim", "hub")
_LEVELS: tuple[Level, ...] = ("random", "novice", "adept", "best")
_CONTENTS = "-pc"
_CLAIM = Claim(0)
_STEPS: tuple[Step, ...] = (
    *(Move(HAND, to) for to in SPOTS),
    *(Move(origin, to) for origin in SPOTS for to in NEIGHBOURS[origin]),
    *map(Deal, SIDES),
    _CLAIM,
    Abandon("early"),
    Abandon("timeout"),
    RESIGN,
    OFFER,
    ACCEPT,
)
_CODES = {step: code for code, step in enumerate(_STEPS)}
_PLAIN = Setup()


def pack(setup: Setup, steps: Sequence[Step]) -> bytes:
    out = BitWriter()
    _write_setup(out, setup)
    out.number(len(steps))
    for step in steps:
        if isinstance(step, Claim):
            out.bits(_CODES[_CLAIM], _STEP_BITS)
            out.number(step.timestamp)
        else:
            out.bits(_CODES[step], _STEP_BITS)
    return out.finish()


def unpack(data: bytes) -> tuple[Setup, tuple[Step, ...]]:
    reader = BitReader(data)
    setup = _read_setup(reader)
    count = reader.number()
    check_move_count(count)
    steps = []
    for _ in range(count):
        step = _read(reader, _STEPS, _STEP_BITS)
        steps.append(Claim(reader.number()) if step is _CLAIM else step)
    reader.finish()
    return setup, tuple(steps)


def _write_setup(out: BitWriter, setup: Setup) -> None:
    out.bits(_MODES.index((setup.mode, setup.draws_by_repetition)), _SETTING_BITS)
    out.bits(_RULES.index(setup.start.rules), _SETTING_BITS)
    out.bits(_LEVELS.index(setup.level), _SETTING_BITS)
    out.choice(setup.start.turn, SIDES)
    for held in setup.start.board:
        out.choice(held, _CONTENTS)
    out.flag(setup.slides != _PLAIN.slides)
    out.flag(setup.names != _PLAIN.names)
    if setup.slides != _PLAIN.slides:
        for count in setup.slides:
            out.number(count)
    if setup.names != _PLAIN.names:
        for name in setup.names:
            out.text(name)
    if setup.mode == "challenge":
        out.bits(setup.run, RUN_BITS)


def _read_setup(reader: BitReader) -> Setup:
    mode, draws_by_repetition = _read(reader, _MODES, _SETTING_BITS)
    rules = _read(reader, _RULES, _SETTING_BITS)
    level = _read(reader, _LEVELS, _SETTING_BITS)
    turn = reader.choice(SIDES)
    start = Position("".join(reader.choice(_CONTENTS) for _ in SPOTS), turn, rules)
    has_slides, has_names = reader.flag(), reader.flag()
    slides = (reader.number(), reader.number()) if has_slides else _PLAIN.slides
    names = (reader.text(), reader.text()) if has_names else _PLAIN.names
    run = reader.bits(RUN_BITS) if mode == "challenge" else 0
    setup = Setup(mode, start, level, slides, names, run, draws_by_repetition)
    _check(setup)
    return setup


def _check(setup: Setup) -> None:
    try:
        check_position(setup.start)
    except BadInput:
        raise malformed("its board cannot arise") from None
    if any(name != tidy_name(name) for name in setup.names):
        raise malformed(f"a name is unprintable or longer than {NAME_LENGTH} characters")
    if max(setup.slides) >> RUN_BITS:
        raise malformed("it counts too many slides")
    is_fresh = setup.start == Position(turn=setup.start.turn) and not any(setup.slides)
    if setup.mode == "challenge" and not is_fresh:
        raise malformed("a challenge starts on an empty board, with all 12 lines")
    if setup.mode == "puzzle":
        from lusoria.games.rota.puzzles import is_puzzle

        if not is_puzzle(setup.start):
            raise malformed("its puzzle has no answer")


def _read(reader: BitReader, table: Sequence[Item], width: int) -> Item:
    code = reader.bits(width)
    if code >= len(table):
        raise malformed("it has a setting or a move that this release does not know")
    return table[code]
