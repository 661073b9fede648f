"""What is watched, as a link holds it and as a game whose every move is one more step."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from lusoria.core.errors import BadInput
from lusoria.core.game import Game, Status
from lusoria.core.packing import BitReader, BitWriter
from lusoria.core.record import Record
from lusoria.games.maze.game import GAME
from lusoria.games.maze.generator.algorithms import ALGORITHMS
from lusoria.games.maze.model import Maze
from lusoria.games.maze.rules import Setup
from lusoria.games.maze.search.carving import Carving
from lusoria.games.maze.search.searches import SEARCHES
from lusoria.games.maze.search.trace import Trace

_NO_WALK = bytes(4)
"""Blank notes of a walk come first, so that whatever reads those finds a maze and no more."""


class Lesson(NamedTuple):
    names: tuple[str, ...] = ("breadth-first",)
    """One or two of `SEARCHES`, or one of `ALGORITHMS`."""
    seed: int = 0
    """Of a carving."""
    moment: int = 0

    def packed(self) -> bytes:
        out = BitWriter()
        out.text(" ".join(self.names))
        out.number(self.seed)
        out.number(self.moment)
        return _NO_WALK + out.finish()


def read_lesson(notes: bytes) -> Lesson:
    """Notes that make no sense give the first lesson."""
    reader = BitReader(notes[len(_NO_WALK) :])
    try:
        lesson = Lesson(tuple(reader.text().split(" ")[:2]), reader.number(), reader.number())
    except BadInput:
        return Lesson()
    if lesson.names[0] in ALGORITHMS:
        return lesson._replace(names=lesson.names[:1])
    return lesson if all(name in SEARCHES for name in lesson.names) else Lesson()


@lru_cache(maxsize=1)
def runs(maze: Maze, names: tuple[str, ...], seed: int) -> tuple[Trace, ...] | Carving:
    if names[0] in ALGORITHMS:
        return Carving(maze, names[0], seed)
    return tuple(Trace(maze, name) for name in names)


def length(shown: tuple[Trace, ...] | Carving) -> int:
    return len(shown.steps) if isinstance(shown, Carving) else max(len(t.steps) for t in shown)


class Stepping(Game[Setup, int, None]):
    """The state is the moment. A link holds the maze alone, since the steps follow from it."""

    name = GAME.name

    def start(self, setup: Setup) -> int:
        return 0

    def to_move(self, state: int) -> int | None:
        return None

    def play(self, state: int, move: None) -> int:
        return state + 1

    def status(self, state: int) -> Status:
        return "playing" if state else "new"

    def summary(self, state: int) -> str:
        return ""

    def position(self, state: int) -> Record[Setup, None]:
        raise BadInput("A search has no position apart from its maze.")

    def restart(self, setup: Setup, state: int) -> Record[Setup, None]:
        return Record(self.name, setup)

    def pack(self, setup: Setup, moves: Sequence[None]) -> bytes:
        return GAME.pack(setup, ())

    def unpack(self, version: int, data: bytes) -> tuple[Setup, tuple[None, ...]]:
        return GAME.unpack(version, data)[0], ()
