"""RAWVF: a replay as text, which several programs write and others are converted to."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice

from lusoria.core.errors import BadInput, quote
from lusoria.core.limits import check_move_count
from lusoria.core.lines import Line, written_lines
from lusoria.core.text import whole_number
from lusoria.games.mines.formats.replays.recording import Event, Kind, Recording, player_name
from lusoria.games.mines.grid import Cells, Grid, grid_of
from lusoria.games.mines.rules import check_size

_KINDS: dict[str, Kind] = {
    "lc": "lc", "lr": "lr", "rc": "rc", "rr": "rr", "mc": "mc", "mr": "mr", "sc": "sc",
}  # fmt: skip
_MOUSE = re.compile(
    r"(-?[0-9]{1,7}(?:[.,][0-9]{1,9})?)\s+(mv|[lrms]c|[lrm]r)\s+(?:-?[0-9]+\s+-?[0-9]+\s*)?"
    r"\(\s*(-?[0-9]{1,9})\s+(-?[0-9]{1,9})\s*\)"
)
_OTHER = re.compile(
    r"(?:-?[0-9.,]+\s+)?(?:(mt)\b|(won)\b|(?!mv|[lrms]c|[lrm]r)[a-z]{3,}[0-9]?(?:[\s:]|$))"
)
_MOST_FIELDS = 200


def read(text: str) -> Recording:
    lines = (line._replace(text=line.text.lstrip(" \t>")) for line in written_lines(text))
    check_move_count(text.count(" rc ") + text.count(" lr "))
    fields = _fields(lines)
    width, height = _number(fields, "Width"), _number(fields, "Height")
    check_size(width, height)
    grid = grid_of(width, height)
    layout = _layout(lines, grid)
    if "mines" in fields and (mines := _number(fields, "Mines")) != layout.bit_count():
        raise BadInput(f"This RAWVF replay has {layout.bit_count():,} mines, and says {mines:,}.")
    pixels = _number(fields, "SquareSize") if "squaresize" in fields else 16
    recording = _with_events(Recording(grid, layout, [], None), lines, pixels)
    return recording._replace(
        player=player_name(fields.get("player", "")),
        has_marks=fields.get("marks", "").lower() == "on",
        left_chords=fields.get("superclick", "").lower() == "on",
    )


def _fields(lines: Iterator[Line]) -> dict[str, str]:
    fields: dict[str, str] = {}
    for line in islice(lines, _MOST_FIELDS):
        key, _, value = line.text.partition(":")
        if key.strip().lower() == "board":
            return fields
        fields[key.strip().lower()] = value.strip()
    raise BadInput("This RAWVF replay is cut short: it has no line that says Board.")


def _number(fields: Mapping[str, str], name: str) -> int:
    given, least = fields.get(name.lower(), ""), 0 if name == "Mines" else 1
    return whole_number(given, f"A RAWVF replay's {name}", least=least, most=1_000_000)


def _layout(lines: Iterator[Line], grid: Grid) -> Cells:
    rows = list(islice(lines, grid.height))
    marks = ["".join(row.text.split()) for row in rows]
    if len(rows) < grid.height:
        raise BadInput("This RAWVF replay is cut short: it ends in its board.")
    for row, text in zip(rows, marks, strict=True):
        if len(text) != grid.width or text.strip("*0"):
            raise BadInput(
                f"Line {row.number}: a row of this RAWVF replay's board is {grid.width} of * "
                f"and 0, not {quote(row.text)}."
            )
    return grid.from_text("".join(marks).replace("*", "1"))


def _with_events(recording: Recording, lines: Iterator[Line], pixels: int) -> Recording:
    """Writers count cells differently, so pixels are used."""
    events, time, says_won, broken = [], 0, False, None
    for line in lines:
        if broken:
            cause = f"{quote(broken.text)} is no event of a RAWVF replay"
            raise BadInput(f"Line {broken.number}: {cause}.")
        text = line.text.lower()
        if mouse := _MOUSE.match(text):
            time = round(float(mouse[1].replace(",", ".")) * 1000)
            if kind := _KINDS.get(mouse[2]):
                events.append(Event(time, kind, int(mouse[3]) // pixels, int(mouse[4]) // pixels))
        elif other := _OTHER.match(text):
            says_won |= bool(other[2])
            if other[1]:
                events.append(Event(time, "marks", 0, 0))
        else:
            broken = line
    cut = (f"This RAWVF replay is cut short in line {broken.number}.",) if broken else ()
    return recording._replace(events=events, stopped_at=time, says_won=says_won, assumptions=cut)
