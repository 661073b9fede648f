"""Restsweeper, the 8x8 game that keeps its state in a query string."""

import re
from functools import partial

from lusoria.core.errors import BadInput, quote
from lusoria.core.reading import Candidate, Likeness
from lusoria.core.rng import seeded
from lusoria.core.source import Source
from lusoria.core.toolkit import Options
from lusoria.games.mines import rules
from lusoria.games.mines.formats.shared import laid, offer, query, record
from lusoria.games.mines.game import MinesRecord
from lusoria.games.mines.grid import Cell, Cells, grid_of
from lusoria.games.mines.rules import LEVELS, Setup, State

_NAMES = frozenset({"phase", "mines", "flagged", "flaged", "uncovered", "click"})
_BLANK = Setup(*LEVELS["classic"])
_GRID = grid_of(8, 8)
_DIGITS = 16


def candidate(source: Source, options: Options) -> Candidate | None:
    fields = query(source)
    if _NAMES.isdisjoint(fields):
        return None
    return offer("a Restsweeper link", Likeness.CERTAIN, partial(_read, fields))


def _read(fields: dict[str, str]) -> MinesRecord:
    phase = fields.get("phase") or "0"
    if phase not in ("0", "1", "2", "3"):
        raise BadInput(f"In this Restsweeper link, phase is {quote(phase)}; it must be 0 to 3.")
    if phase == "0":
        return record(_BLANK)
    layout, opened = _bitmap(fields, "mines"), _bitmap(fields, "uncovered")
    flags = _bitmap(fields, "flagged" if "flagged" in fields else "flaged")
    target = _target(fields.get("action", ""))
    opens = fields.get("click", "").upper() == "E"
    cell = _GRID.bit(*target) if target else 0
    flags = flags & ~cell if opens else flags ^ cell
    if phase == "1":
        return _first_click(flags, target if opens else None)
    if not layout:
        return record(_BLANK)
    if opens and opened != _GRID.everything:
        opened |= cell
        if cell & layout:
            # As there, a loss lays the whole board open.
            lost = laid(_GRID, layout, opened | _GRID.everything & ~layout, flags)
            return record(lost._replace(abandoned=False))
    return record(laid(_GRID, layout, opened, flags))


def can_hold(state: State) -> bool:
    return state.setup[:2] == (8, 8) and not state.setup.clues and state.setup.mines > 0


def write(state: State) -> str:
    """
    >>> write(rules.start(laid(_GRID, _GRID.bits([(1, 0), (2, 0)]))))[:31]
    '?phase=3&mines=6000000000000000'
    """
    opened = _GRID.everything if state.is_over else state.opened
    mines, flagged, uncovered = (
        f"{int(_GRID.to_text(cells), 2):0{_DIGITS}X}"
        for cells in (state.layout or 0, state.flags & ~opened, opened)
    )
    phase = 1 if state.layout is None else 3
    return f"?phase={phase}&mines={mines}&flagged={flagged}&uncovered={uncovered}&click=E"


def _first_click(flags: Cells, target: Cell | None) -> MinesRecord:
    setup = _BLANK._replace(flags=flags)
    if target is None:
        return record(setup)
    chance = seeded("restsweeper", flags, *target)
    return record(setup, rules.opening(rules.start(setup), *target, chance))


def _bitmap(fields: dict[str, str], name: str) -> Cells:
    digits = fields.get(name, "")
    if wrong := re.search("[^0-9a-fA-F]", digits):
        raise BadInput(
            f"In this Restsweeper link, character {wrong.end()} of {name} is {quote(wrong[0])}, "
            "which is not a hex digit."
        )
    if len(digits) > _DIGITS:
        raise BadInput(f"In this Restsweeper link, {name} has {len(digits):,} digits, not 16.")
    return _GRID.from_text(f"{int(digits.ljust(_DIGITS, '0'), 16):064b}")


def _target(action: str) -> Cell | None:
    if not action:
        return None
    if not re.match("[0-7]{2}", action):
        raise BadInput(
            f"In this Restsweeper link, action is {quote(action)}; it must start with a column "
            "and a row, each from 0 to 7."
        )
    return int(action[0]), int(action[1])
