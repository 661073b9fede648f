"""The settings of a new game, as the command line, the arena and the page's form give them."""

import re

from lusoria.core.errors import BadInput, quote
from lusoria.core.rng import Rng
from lusoria.core.toolkit import Option, Options
from lusoria.games.mines.grid import Cell, Cells
from lusoria.games.mines.rules import (
    FIRST_CLICKS,
    GRADES,
    LEVELS,
    Logic,
    Setup,
    check_board,
    check_size,
)

OPTIONS = (
    Option("level", "A standard board; beginner unless you say.", tuple(LEVELS)),
    Option("size", "A custom board, as WxH, up to 100x100. Give its mines too."),
    Option("mines", "The number of mines on a custom board.", question="Mines on the whole board"),
    Option("first-click", "What the first click is sure to be.", FIRST_CLICKS),
    Option("no-guess", "Boards that logic alone clears from a marked start cell.", kind="flag"),
    Option(
        "logic",
        "No-guess boards that need one number at a time (single), two (pairs) or more (deep).",
        GRADES,
    ),
)

_SIZE = re.compile(r"\s*([0-9]{1,30})\s*[x×*]\s*([0-9]{1,30})\s*", re.IGNORECASE)


def setup_from(options: Options) -> Setup:
    """The board that `options` ask for, with no mines laid.

    >>> setup_from({"size": "5x4", "mines": "3"})[:4]
    (5, 4, 3, 'opening')
    """
    board = _board(options)
    first_click = options.get("first-click", "opening").lower()
    if first_click not in FIRST_CLICKS:
        raise BadInput(f"The first click is 'opening' or 'safe', not {quote(first_click)}.")
    logic = _logic(options.get("logic", ""))
    no_guess = bool(options.get("no-guess") or logic)
    # A lone number proves nothing, so a no-guess board always starts with an opening.
    is_only_safe = first_click == "safe" and not no_guess
    return Setup(*board, "safe" if is_only_safe else "opening", no_guess, logic=logic)


def new_setup(options: Options, rng: Rng) -> Setup:
    """As `setup_from`, but a no-guess board comes with its layout and its start cell."""
    setup = setup_from(options)
    return with_no_guess_layout(setup, rng) if setup.no_guess else setup


def with_no_guess_layout(setup: Setup, rng: Rng) -> Setup:
    start = _inland(setup.width, rng), _inland(setup.height, rng)
    layout = no_guess_layout(setup, start, rng)
    if layout is None:
        advice = "another grade or number of mines" if setup.logic else "fewer mines"
        raise BadInput(
            f"No no-guess board of {setup.width}x{setup.height} with {setup.mines:,} mines was "
            f"found within the work limit: try {advice}."
        )
    return setup._replace(layout=layout, start=start)


def no_guess_layout(setup: Setup, start: Cell, rng: Rng) -> Cells | None:
    from lusoria.games.mines.solver.no_guess import generate

    mines = generate(setup.width, setup.height, setup.mines, start, rng, setup.logic)
    return None if mines is None else setup.grid.bits(mines)


def _logic(name: str) -> Logic:
    for grade in GRADES:
        if grade == name.lower():
            return grade
    if name:
        raise BadInput(f"There is no grade {quote(name)}; choose from {', '.join(GRADES)}.")
    return ""


def _inland(side: int, rng: Rng) -> int:
    return 1 + rng.below(side - 2) if side > 2 else 0


def _board(options: Options) -> tuple[int, int, int]:
    if "size" not in options and "mines" not in options:
        level = options.get("level", "beginner").lower()
        if level not in LEVELS:
            raise BadInput(f"There is no level {quote(level)}; choose from {', '.join(LEVELS)}.")
        return LEVELS[level]
    if "level" in options:
        raise BadInput("Give either a level, or a size and a number of mines, but not both.")
    if "size" not in options:
        raise BadInput("A number of mines needs a size too, such as --size 20x12.")
    size = _SIZE.fullmatch(options["size"])
    if size is None:
        raise BadInput(f"A size is two whole numbers such as 20x12, not {quote(options['size'])}.")
    width, height = int(size[1]), int(size[2])
    check_size(width, height)
    if "mines" not in options:
        raise BadInput("A size needs a number of mines too, such as --mines 40.")
    mines = options["mines"].strip()
    if not re.fullmatch(r"[0-9]{1,30}", mines) or not int(mines):
        raise BadInput(f"The number of mines is a whole number from 1 up, not {quote(mines)}.")
    check_board(width, height, int(mines))
    return width, height, int(mines)
