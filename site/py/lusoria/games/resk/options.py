"""The settings of a new game, as the command line, the arena and the page's form give them."""

import re
from collections.abc import Sequence

from lusoria.core.errors import BadInput, quote
from lusoria.core.text import whole_number
from lusoria.core.toolkit import Option, Options
from lusoria.games.resk.grid import FULL_SIZE, SIZES
from lusoria.games.resk.state import (
    LAST_ROUND,
    NAME_LENGTH,
    QUICK_SIZE,
    SEATS,
    Setup,
    shuffled_order,
)

FAILED_ATTACKS = {"costly": False, "free": True}
"""The names of the two rules, and the `free_attacks` of each."""
_SIZE_RANGE = f"from {SIZES[0]}x{SIZES[0]} to {FULL_SIZE}x{FULL_SIZE}"
OPTIONS = (
    Option("size", f"Resk's map, as NxN, {_SIZE_RANGE} (the default)."),
    Option("rounds", f"The rounds after the opening, from 1 to {LAST_ROUND} (the default)."),
    Option(
        "players",
        f"The quick game ({QUICK_SIZE}x{QUICK_SIZE}, {QUICK_SIZE + 1} rounds) for this many.",
        ("2", "3", "4"),
    ),
    Option(
        "failed-attacks",
        "Whether a failed attack costs troops (the default) or is free, as in the original.",
        tuple(FAILED_ATTACKS),
    ),
)

_SQUARE = re.compile(r"\s*0*([0-9]{1,2})\s*(?:[x×*]\s*0*\1\s*)?", re.IGNORECASE)


def new_setup(options: Options, names: Sequence[str], seed: int) -> Setup:
    """The quick game if `options` count the players, and otherwise the contest's."""
    playing = range(players(options))
    given = dict(zip(playing, names, strict=False))
    seated = tuple(given.get(seat, "")[:NAME_LENGTH] for seat in SEATS)
    setup = Setup(shuffled_order(seed, playing), names=seated, seed=seed)
    return with_options(quick(setup, options) if "players" in options else setup, options)


def players(options: Options) -> int:
    given = options.get("players", str(len(SEATS)))
    return whole_number(given, "The number of players", least=2, most=len(SEATS))


def quick(setup: Setup, options: Options) -> Setup:
    """The rounds follow the map's size, so that armies meet halfway through."""
    size = _size(options["size"]) if "size" in options else QUICK_SIZE
    return setup._replace(size=size, rounds=size + 1)


def with_options(setup: Setup, options: Options) -> Setup:
    """`setup`, changed wherever `options` say.

    >>> with_options(Setup(), {"size": "9x9", "rounds": "12"})[-2:]
    (9, 12)
    """
    if "size" in options:
        setup = setup._replace(size=_size(options["size"]))
    if "rounds" in options:
        rounds = whole_number(options["rounds"], "The number of rounds", least=1, most=LAST_ROUND)
        setup = setup._replace(rounds=rounds)
    if (rule := options.get("failed-attacks")) is not None:
        if rule not in FAILED_ATTACKS:
            raise BadInput(f"Failed attacks are costly or free, not {quote(rule)}.")
        setup = setup._replace(free_attacks=FAILED_ATTACKS[rule])
    return setup


def options_of(setup: Setup) -> dict[str, str]:
    """The options that give `setup` its rules."""
    return {
        "size": f"{setup.size}x{setup.size}",
        "rounds": str(setup.rounds),
        "failed-attacks": "free" if setup.free_attacks else "costly",
    }


def _size(text: str) -> int:
    square = _SQUARE.fullmatch(text)
    if square is None or int(square[1]) not in SIZES:
        raise BadInput(f"A Resk map is a square {_SIZE_RANGE}, not {quote(text)}.")
    return int(square[1])
