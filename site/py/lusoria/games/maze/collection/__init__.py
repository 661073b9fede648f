"""The mazes that ship. The names and totals are the contest's; all layouts but the first are ours.

>>> load("hello maze").name, LISTED["Hello Maze"]
('Hello Maze', Listing(tiles=8, reward=52))
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from lusoria.core.errors import BadInput, quote
from lusoria.games.maze.collection.built import BUILDERS
from lusoria.games.maze.collection.drawn import DRAWINGS, EARLIER_DRAWINGS
from lusoria.games.maze.example import EXAMPLE
from lusoria.games.maze.formats.drawing import read_drawing
from lusoria.games.maze.model import Maze


class Listing(NamedTuple):
    tiles: int
    reward: int


LISTED: Mapping[str, Listing] = {
    "Example Maze": Listing(17, 160),
    "Test": Listing(5, 1),
    "Hello Maze": Listing(8, 52),
    "Exit": Listing(11, 82),
    "Loops": Listing(15, 122),
    "Easy deal": Listing(17, 142),
    "Michiel": Listing(25, 40),
    "Dig Down": Listing(26, 232),
    "Gradius Pathways": Listing(26, 232),
    "O Contra": Listing(26, 196),
    "Glasses": Listing(30, 272),
    "Reverse": Listing(30, 236),
    "Egg": Listing(31, 61),
    "PacMan": Listing(298, 1209),
    "Void": Listing(678, 1),
    "Needle": Listing(930, 8),
    "Spiral Of Doom": Listing(1225, 4),
}
"""Each maze's totals, known without building it: the example, then the others by size."""
NAMES = tuple(LISTED)
_SPELLINGS = {name.casefold(): name for name in NAMES}


def find_name(text: str) -> str | None:
    """The listed spelling of a name, whatever its case and spacing."""
    return _SPELLINGS.get(" ".join(text.split()).casefold()) if len(text) < 100 else None


def load(name: str) -> Maze:
    listed = find_name(name)
    if listed is None:
        raise BadInput(f"There is no maze called {quote(name)}; choose from {', '.join(NAMES)}.")
    return _build(listed)


def includes(maze: Maze) -> bool:
    """Whether `maze` is one of these, as this or an earlier release laid it out."""
    name, earlier = maze.name, EARLIER_DRAWINGS.get(maze.name)
    if earlier and maze == read_drawing(earlier)._replace(name=name):
        return True
    return name in LISTED and maze == _build(name)


@cache
def _build(name: str) -> Maze:
    if name == EXAMPLE.name:
        return EXAMPLE
    maze = read_drawing(DRAWINGS[name]) if name in DRAWINGS else BUILDERS[name]()
    return maze._replace(name=name)
