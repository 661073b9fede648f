"""What a link keeps of the page beside the walk: the way of looking, or an unfinished draft."""

from dataclasses import replace
from typing import NamedTuple

from lusoria.core.errors import BadInput
from lusoria.core.packing import BitReader, BitWriter
from lusoria.games.maze.game import MazeRecord, fresh
from lusoria.games.maze.model import Maze, Tile, clean_name, flat_maze

VIEWS = {"whole": "Whole maze", "fog": "Fog", "both": "Both"}
_MOST_SECONDS = 10**8


class Notes(NamedTuple):
    """What a link keeps of the page."""

    view: str = "whole"
    heat: bool = False
    shows_route: bool = False
    watching: str = ""
    """Who makes the moves, where it is not the player."""
    editing: bool = False
    """The Record stands for a drawing, which `door.py` sends to the editor."""
    draft: str | None = None
    """That drawing's text, where the Record's maze does not give it."""
    seconds: int = 0
    """On a plain maze's clock."""

    def packed(self) -> bytes:
        if self == _PLAIN:
            return b""
        out = BitWriter()
        out.choice(self.view, tuple(VIEWS))
        for flag in self.heat, self.shows_route, self.editing, self.draft is not None:
            out.flag(flag)
        out.text(self.watching)
        out.text(self.draft or "")
        if self.seconds:
            out.number(self.seconds)
        return out.finish()


_PLAIN = Notes()


def read_notes(data: bytes) -> Notes:
    """Notes that make no sense are dropped, since the maze and the walk stand without them."""
    reader = BitReader(data)
    try:
        view = reader.choice(tuple(VIEWS))
        heat, shows_route, editing, has_draft = (reader.flag() for _ in range(4))
        watching, draft = clean_name(reader.text()), reader.text()
        seconds = min(reader.number(), _MOST_SECONDS) if reader.bits_left else 0
    except BadInput:
        return _PLAIN
    return Notes(view, heat, shows_route, watching, editing, draft if has_draft else None, seconds)


def noted(maze: Maze, notes: Notes) -> MazeRecord:
    """`maze` with no move made, shown as `notes` say."""
    return replace(fresh(maze), notes=notes.packed())


def draft_record(text: str) -> MazeRecord:
    """Opens the editor on `text`, which need not be a maze yet. One bare tile stands in for it."""
    return noted(flat_maze({(0, 0): Tile()}, ()), Notes(editing=True, draft=text))
