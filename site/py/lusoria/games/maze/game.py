"""The maze behind the interface that every game shares."""

from collections.abc import Sequence

from lusoria.core.game import Game, Status
from lusoria.core.record import Record
from lusoria.core.text import counted
from lusoria.games.maze import packing, rules
from lusoria.games.maze.model import NOWHERE, Maze
from lusoria.games.maze.rules import Move, Setup, Walk

MazeRecord = Record[Setup, Move]


class MazeGame(Game[Setup, Walk, Move]):
    name = "maze"

    def start(self, setup: Setup) -> Walk:
        maze, progress = setup
        return rules.enter(maze) if progress is None else rules.resume(maze, progress)

    def to_move(self, state: Walk) -> int | None:
        return None if state.has_left or state.tile == NOWHERE else 0

    def play(self, state: Walk, move: Move) -> Walk:
        return rules.play(state, move)

    def status(self, state: Walk) -> Status:
        if state.has_left:
            return "won" if state.is_won else "finished"
        return "playing" if state.steps or state.bag else "new"

    def summary(self, state: Walk) -> str:
        maze = state.maze
        return f"{maze.name or counted(maze.size, 'tile')}, {counted(state.steps, 'step')}"

    def position(self, state: Walk) -> MazeRecord:
        if state == rules.enter(state.maze):
            return fresh(state.maze)
        return Record(self.name, Setup(state.maze, rules.progress_of(state)))

    def restart(self, setup: Setup, state: Walk) -> MazeRecord:
        return fresh(setup.maze)

    def pack(self, setup: Setup, moves: Sequence[Move]) -> bytes:
        return packing.pack(setup, moves)

    def unpack(self, version: int, data: bytes) -> tuple[Setup, tuple[Move, ...]]:
        return packing.unpack(data)


GAME = MazeGame()


def fresh(maze: Maze) -> MazeRecord:
    """`maze` with no move made."""
    return Record(GAME.name, Setup(maze))
