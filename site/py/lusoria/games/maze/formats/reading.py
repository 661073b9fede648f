"""Which of the maze's formats an input resembles."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from lusoria.core.errors import BadInput
from lusoria.core.lines import written_lines
from lusoria.core.reading import Candidate, Likeness, Reading, settle
from lusoria.core.source import Source
from lusoria.games.maze.formats import blocks, micromouse, wall_tables
from lusoria.games.maze.formats.drawing import (
    DRAFT_HEADING,
    DRAFT_NAME,
    HEADING,
    MOST_CHARACTERS,
    Unfinished,
    read_drawing,
    read_sketch,
)
from lusoria.games.maze.formats.ends import Found
from lusoria.games.maze.formats.graph import is_graph, located, read_graph
from lusoria.games.maze.game import GAME, fresh
from lusoria.games.maze.model import BadTile, Maze
from lusoria.games.maze.notes import draft_record, read_notes

_SAMPLE_LINES, _SAMPLE_WIDTH = 60, 400
_DRAWN = re.compile(r"[SoxCE]-|-[SoxCE]|^[SoxCE|\s>]+$")
_DRAWING = "a maze drawing"


def candidates(source: Source, is_wanted: bool = False) -> Iterator[Candidate]:
    """The first lines decide, by what most of them hold, so that a file with a slip in it still
    reaches the reader that can point at the slip. Any grid will do if a maze `is_wanted`."""
    text = source.text
    if likeness := wall_tables.maz_likeness(source):
        yield _offer("a micromouse maze", likeness, partial(wall_tables.read_maz, source.data))
    if source.is_binary:
        return
    if text.lstrip().startswith(DRAFT_HEADING):
        draft = text.lstrip().partition("\n")[2]
        yield Candidate(GAME.name, _DRAWING, Likeness.CERTAIN, partial(_as_draft, draft))
    if source.json is not None:
        yield from _in_json(source, is_wanted)
        return
    if likeness := wall_tables.num_likeness(source):
        yield _offer("a micromouse maze", likeness, partial(wall_tables.read_num, text))
    if micromouse.has_top_wall(text):
        read = partial(micromouse.read_micromouse, text)
        yield _offer("a maze of posts and walls", Likeness.CERTAIN, read)
    head = [
        line.text.strip()[:_SAMPLE_WIDTH] for line in islice(written_lines(text), _SAMPLE_LINES)
    ]
    body = [line for line in head if not HEADING.match(line)]
    drawn = [line for line in body if _DRAWN.search(line)]
    has_header = len(body) < len(head) and (not body or bool(drawn))
    has_doors = any(mark in line for line in drawn for mark in "-|")
    if not has_header and not (has_doors and _is_drawn(drawn)):
        yield from _as_grid(source.grid_text, is_wanted and not drawn)
    is_named = source.name.lower() == DRAFT_NAME
    if has_header or _is_drawn(drawn) or (is_named and drawn):
        is_typical = has_header or any("S" in line or "o" in line for line in drawn)
        likeness = Likeness.TYPICAL if is_typical and _outweighs(drawn, body) else Likeness.FAINT
        yield Candidate(GAME.name, _DRAWING, likeness, partial(_read_drawing, text, is_named))


def read_maze(source: Source) -> Maze | None:
    """The maze in `source`, or None where it looks like no maze file. A draft is refused."""
    reading = settle(candidates(source))
    if reading is None:
        return None
    draft = read_notes(reading.record.notes).draft
    maze: Maze = reading.record.setup.maze
    return maze if draft is None else read_drawing(draft)


def other_format(text: str) -> Maze | None:
    """As `read_maze`, but None for what is most like our own drawing, finished or not."""
    found = list(candidates(Source(text)))
    likest = max(found, key=lambda candidate: candidate.likeness, default=None)
    if likest is None or likest.form == _DRAWING or likest.likeness == Likeness.FAINT:
        return None
    maze: Maze = likest.read().record.setup.maze
    return maze


def _offer(form: str, likeness: Likeness, read: Callable[[], Found]) -> Candidate:
    def reading() -> Reading:
        maze, assumed = read()
        return Reading(fresh(maze), tuple(assumed))

    return Candidate(GAME.name, form, likeness, reading)


def _is_drawn(lines: list[str]) -> bool:
    marks = "".join("".join(lines).replace(">", "").split())
    tiles = sum(map(marks.count, "SoxCE"))
    is_mostly = 3 * (tiles + marks.count("-") + marks.count("|")) >= 2 * len(marks)
    return tiles > 0 and is_mostly and (len(marks) >= 3 or "S" in marks)


def _outweighs(drawn: list[str], body: list[str]) -> bool:
    """A row of a grid may be just `S` or `E` among spaces, which makes no drawing of it."""
    return not body or any("-" in line or "|" in line for line in drawn) or len(drawn) == len(body)


def _as_grid(text: str, is_wanted: bool) -> Iterator[Candidate]:
    sheet = blocks.grid_sheet(text)
    at_least = Likeness.FAINT if is_wanted and len(sheet.written) > 1 else None
    if likeness := blocks.likeness(sheet) or at_least:
        yield _offer("a maze of blocks", likeness, partial(blocks.read_blocks, sheet))


def _read_drawing(text: str, is_draft: bool) -> Reading:
    try:
        return Reading(fresh(read_drawing(text)))
    except BadInput as fault:
        if not (is_draft or isinstance(fault, Unfinished)):
            raise
    read_sketch(text)
    return _as_draft(text)


def _as_draft(text: str) -> Reading:
    if len(text) > MOST_CHARACTERS:
        raise BadInput("This draft is too long for the editor, whose limit is 1 MB.")
    return Reading(draft_record(text), ("This drawing is not a maze yet, so it opens as a draft.",))


def _in_json(source: Source, is_wanted: bool) -> Iterator[Candidate]:
    value = source.json
    listed = value if isinstance(value, list) else [value]
    if listed and is_graph(listed[0]):
        yield _offer("a maze as JSON", Likeness.CERTAIN, partial(_read_json, listed, source.text))
    elif source.grid_text != source.text:
        yield from _as_grid(source.grid_text, is_wanted)


def _read_json(graphs: list[object], text: str) -> Found:
    if len(graphs) > 1:
        raise BadInput(f"This file lists {len(graphs):,} mazes; give one of them at a time.")
    assert is_graph(graphs[0])
    try:
        return read_graph(graphs[0]), []
    except BadTile as fault:
        raise located(fault, text) from None
