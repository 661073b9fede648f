"""The drawing: tiles two characters apart, joined by `-` and `|`, under an optional header.

>>> maze = read_drawing("name: Corridor\\nrewards: o=3\\n\\nS-o-C-E")
>>> maze.name, maze.rewards
('Corridor', (0, 3, 10, 20))
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice, pairwise
from operator import itemgetter
from typing import NamedTuple

from lusoria.core.errors import BadInput, OverLimit, quote
from lusoria.core.lines import Line, without_margin, written_lines
from lusoria.games.maze.model import (
    DOWN,
    MOST_REWARD,
    MOST_SPAN,
    MOST_TILES,
    OFFSETS,
    RIGHT,
    Maze,
    Place,
    Tile,
    check_tile_count,
    clean_name,
    flat_maze,
    reading_order,
)
from lusoria.games.maze.sketch import Sketch, SketchFault

LEGEND = {
    "S": Tile(is_start=True),
    "o": Tile(10),
    "x": Tile(),
    "C": Tile(10, collects=True),
    "E": Tile(20, is_exit=True),
}
"""What each character stands for where no header says otherwise."""

DRAFT_HEADING, DRAFT_NAME = "# Unfinished draft", "draft.txt"
MOST_CHARACTERS = 1_000_000
"""Few tiles far apart can take far more than this to draw, and are then not drawn."""

HEADING = re.compile(
    r"[\s>#]*+(?:(?P<key>name|rewards?|legend)|tile\s*+\(?(?P<x>\d{1,5})\s*,\s*(?P<y>\d{1,5})\)?)"
    r"\s*[:=]",
    re.IGNORECASE | re.ASCII,
)
_COMMENT = re.compile(r"[\s>]*+(?:#|//)")
_LEGEND_ITEM = re.compile(r"(?P<kind>\w)\s*[=:]?\s*(?P<value>[^\s,;]*)|[^\s,;]")
_WORD = re.compile(r"[^\s,;]+")
_MARK = re.compile("[^ ]")
_ROLES = {"collect": "collects", "exit": "is_exit"}
_TOO_WIDE = f"this lies past the limit of {MOST_SPAN:,} tiles across"
_MOST_LINES = 5 * MOST_TILES
_MOST_COLUMNS = 3 * MOST_SPAN


class Unfinished(BadInput):
    """A fault in a drawing that lacks parts too, and so is a draft, not a maze with a slip."""


class _Paper(NamedTuple):
    """A sketch, and where in the text each of its parts was."""

    sketch: Sketch
    lines: Mapping[int, Line]
    """By height: row `y` of tiles is at `2 * y`."""
    left: int

    def maze(self) -> Maze:
        if not self.lines:
            raise Unfinished("This drawing has no tiles, which are S, o, x, C and E.")
        doors, faults = self.sketch.doors()
        tiles, parts = self.sketch.tiles, list(self.sketch.missing_parts())
        if faults := faults + [part for part in parts if part.place]:
            error = self._error(faults[0])
            raise Unfinished(str(error)) if any(not part.place for part in parts) else error
        return flat_maze(tiles, doors, self.sketch.name)

    def _error(self, fault: SketchFault) -> BadInput:
        assert fault.place is not None
        across, down = (0, 0) if fault.side is None else OFFSETS[fault.side]
        column, row = fault.place
        return self.lines[2 * row + down].fault(self.left + 2 * column + across, fault.cause)


def read_drawing(text: str) -> Maze:
    """Raises `BadInput` with the line, the column and the cause of the first fault.

    A maze may lack its start, collection point or exit: it can then only be looked at.
    Blank lines are rows of the picture where that makes sense of it, and noise otherwise.
    """
    header, body = _split(text)
    as_written, closed_up = _as_written(body), _closed_up(body)
    readings = [as_written] if as_written == closed_up else [as_written, closed_up]
    errors = []
    for heights in readings:
        try:
            return _paper(header, body, heights).maze()
        except OverLimit:
            raise
        except BadInput as error:
            errors.append(error)
    double_spaced = all(below - above > 1 for above, below in pairwise(as_written))
    raise errors[-1 if double_spaced else 0]


def read_sketch(text: str) -> Sketch:
    """A drawing that may be unfinished: it need only keep to the grid."""
    header, body = _split(text)
    return _paper(header, body, _as_written(body)).sketch


def glance_at(text: str) -> tuple[str, int]:
    """The name and the tile count of a drawing, however broken it is."""
    name, tiles = "", 0
    for line in written_lines(text):
        heading = HEADING.match(line.text)
        if heading is None:
            tiles += sum(map(line.text.count, LEGEND))
        elif (heading["key"] or "").lower() == "name":
            name = clean_name(line.text[heading.end() :])
    return name, tiles


def _split(text: str) -> tuple[list[Line], list[Line]]:
    header, body = [], []
    for count, line in enumerate(islice(written_lines(text), _MOST_LINES + 1)):
        if count == _MOST_LINES:
            raise OverLimit(f"This drawing is too long for the limit of {MOST_TILES:,} tiles.")
        if len(line.text) > _MOST_COLUMNS:
            raise line.fault(_MOST_COLUMNS, _TOO_WIDE, OverLimit)
        if HEADING.match(line.text):
            header.append(line)
        elif not _COMMENT.match(line.text):
            body.append(line)
    check_tile_count(sum(map("".join(line.text for line in body).count, LEGEND)))
    return header, without_margin(body)


def _as_written(body: Sequence[Line]) -> list[int]:
    return [line.number for line in body]


def _closed_up(body: Sequence[Line]) -> list[int]:
    """The height of each line if only the blank lines that the grid needs are kept."""
    heights = _as_written(body[:1])
    for above, below in pairwise(body):
        alike = ("|" in above.text) == ("|" in below.text)
        heights.append(heights[-1] + (2 if alike and below.number > above.number + 1 else 1))
    return heights


def _paper(header: Sequence[Line], body: Sequence[Line], heights: Sequence[int]) -> _Paper:
    firsts = [
        (height, min(line.text.find(kind) for kind in kinds))
        for height, line in zip(heights, body, strict=True)
        if (kinds := [kind for kind in LEGEND if kind in line.text])
    ]
    if body and not firsts:
        raise body[0].fault(0, "this drawing has no tiles, which are S, o, x, C and E")
    top, first = firsts[0] if firsts else (0, 0)
    left = min((index for _, index in firsts if (index - first) % 2 == 0), default=0)
    lines = {height - top: line for height, line in zip(heights, body, strict=True)}
    drawn, connectors = {}, set()
    for height, line in lines.items():
        for found in _MARK.finditer(line.text):
            mark, index = found[0], found.start()
            (column, odd_column), (row, odd_row) = divmod(index - left, 2), divmod(height, 2)
            if mark in LEGEND and not odd_column and not odd_row:
                drawn[column, row] = mark
            elif mark == "-" and odd_column and not odd_row:
                connectors.add((column, row, RIGHT))
            elif mark == "|" and odd_row and not odd_column:
                connectors.add((column, row, DOWN))
            else:
                raise line.fault(index, _misplaced(mark))
            if len(connectors) > 4 * MOST_TILES:
                raise OverLimit(f"This drawing has too many doors for {MOST_TILES:,} tiles.")
            if max(abs(column), abs(row)) > MOST_SPAN:
                raise line.fault(index, _TOO_WIDE, OverLimit)
    tiles, name = _apply_header(header, drawn)
    return _Paper(Sketch(tiles, frozenset(connectors), name), lines, left)


def _misplaced(mark: str) -> str:
    if mark == "\t":
        return "a tab has no fixed width, so use spaces"
    if mark in LEGEND:
        return f"the tile {mark!r} is misplaced, as tiles lie two characters apart"
    if mark in "-|":
        return f"the connector {mark!r} touches no tile at either end"
    return f"{quote(mark)} is an unknown character in a drawing, which uses S o x C E - and |"


def _apply_header(
    header: Sequence[Line], kinds: Mapping[Place, str]
) -> tuple[dict[Place, Tile], str]:
    legend, name, singles = dict(LEGEND), "", []
    for line in header:
        heading = HEADING.match(line.text)
        assert heading is not None
        if heading["key"] is None:
            singles.append((line, heading))
        elif heading["key"].lower() == "name":
            name = clean_name(line.text[heading.end() :])
        else:
            legend.update(_legend(line, heading.end()))
    tiles = {place: legend[kind] for place, kind in kinds.items()}
    for line, heading in singles:
        place = int(heading["x"]), int(heading["y"])
        if place not in tiles:
            raise line.fault(heading.start("x"), f"there is no tile at {place[0]},{place[1]}")
        tiles[place] = _single(line, heading.end(), tiles[place])
    return tiles, name


def _legend(line: Line, start: int) -> dict[str, Tile]:
    legend = {}
    for item in _LEGEND_ITEM.finditer(line.text, start):
        kind = item["kind"]
        if kind not in LEGEND or kind in legend:
            raise line.fault(item.start(), "give S, o, x, C or E one reward each, as in o=10 C=1")
        legend[kind] = LEGEND[kind]._replace(reward=_reward(line, item, "value"))
    return legend


def _single(line: Line, start: int, tile: Tile) -> Tile:
    for count, word in enumerate(_WORD.finditer(line.text, start)):
        if count > len(_ROLES) or (count and word[0].lower() not in _ROLES):
            raise line.fault(word.start(), "a tile takes a reward, then 'collect' or 'exit'")
        if word[0].lower() == "collect":
            tile = tile._replace(collects=True)
        elif word[0].lower() == "exit":
            tile = tile._replace(is_exit=True)
        else:
            tile = tile._replace(reward=_reward(line, word, 0))
    return tile


def _reward(line: Line, found: re.Match[str], group: str | int) -> int:
    digits = found[group]
    if not (digits.isascii() and digits.isdigit() and len(digits) <= 10):
        cause = f"{quote(digits)} is not a reward, which is a whole number up to {MOST_REWARD:,}"
        raise line.fault(found.start(group), cause)
    return int(digits)


def kind_of(tile: Tile) -> str:
    """The character that draws `tile`."""
    if tile.is_start:
        return "S"
    if tile.is_exit:
        return "E"
    return "C" if tile.collects else "o" if tile.reward else "x"


def write_drawing(sketch: Sketch) -> str:
    """The text that `read_sketch` turns back into `sketch`, moved to the top left."""
    return write_header(sketch) + write_picture(sketch)


def write_header(sketch: Sketch, places: Mapping[Tile, Collection[Place]] | None = None) -> str:
    """What comes before the picture. The editor keeps track of the `places` of each tile."""
    header = "".join(line + "\n" for line in _header(sketch, places or _places(sketch)))
    return header + "\n" * bool(header)


def is_drawable(sketch: Sketch) -> bool:
    """Whether its picture keeps within `MOST_CHARACTERS`."""
    ends: dict[int, int] = {}
    for column, row in sketch.tiles:
        ends[row] = max(ends.get(row, column), column)
    left = min((column for column, _ in sketch.tiles), default=0)
    return 4 * sum(end - left + 2 for end in ends.values()) <= MOST_CHARACTERS


def write_picture(sketch: Sketch, walker: Place | None = None) -> str:
    """The drawing without its header, and with `@` where the walker stands."""
    rows: dict[int, dict[int, str]] = {}
    for (column, row), tile in sketch.tiles.items():
        rows.setdefault(2 * row, {})[2 * column] = "@" if (column, row) == walker else kind_of(tile)
    for column, row, side in sketch.connectors:
        across, down = OFFSETS[side]
        rows.setdefault(2 * row + down, {})[2 * column + across] = "-" if across else "|"
    if not rows:
        return ""
    left = min(map(min, rows.values()))
    heights = range(min(rows), max(rows) + 1)
    return "".join(_spaced(rows.get(height, {}), left) + "\n" for height in heights)


def _spaced(marks: Mapping[int, str], left: int) -> str:
    spots = pairwise((left - 1, *sorted(marks)))
    return "".join(marks[spot].rjust(spot - previous) for previous, spot in spots)


def _places(sketch: Sketch) -> dict[Tile, list[Place]]:
    places: dict[Tile, list[Place]] = {}
    for place, tile in sketch.tiles.items():
        places.setdefault(tile, []).append(place)
    return places


def _header(sketch: Sketch, places: Mapping[Tile, Collection[Place]]) -> Iterator[str]:
    if sketch.name:
        yield f"name: {sketch.name}"
    legend = dict(LEGEND)
    for tile in sorted(places, key=lambda tile: (len(places[tile]), -tile.reward)):
        legend[kind_of(tile)] = LEGEND[kind_of(tile)]._replace(reward=tile.reward)
    if changed := [
        f"{kind}={tile.reward}" for kind, tile in legend.items() if tile != LEGEND[kind]
    ]:
        yield "rewards: " + " ".join(changed)
    unusual = places.keys() - legend.values()
    if not unusual:
        return
    left, top = (min(map(itemgetter(axis), sketch.tiles)) for axis in (0, 1))
    for column, row in sorted((at for tile in unusual for at in places[tile]), key=reading_order):
        tile = sketch.tiles[column, row]
        usual = legend[kind_of(tile)]
        roles = (w for w, flag in _ROLES.items() if getattr(tile, flag) > getattr(usual, flag))
        yield " ".join((f"tile {column - left},{row - top}: {tile.reward}", *roles))
