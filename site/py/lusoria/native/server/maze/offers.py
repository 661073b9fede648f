"""The mazes on offer: the shipped collection, or the host's folder."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from lusoria import catalog
from lusoria.core.errors import BadInput, LusoriaError
from lusoria.core.source import Source
from lusoria.games.maze import collection
from lusoria.games.maze.formats.graph import is_graph, read_graph
from lusoria.games.maze.formats.reading import read_maze
from lusoria.games.maze.game import GAME
from lusoria.games.maze.model import Maze, clean_name
from lusoria.native.cli.inputs import load_file


class Offer(NamedTuple):
    name: str
    tiles: int
    reward: int
    build: Callable[[], Maze]
    is_secret: bool = False


def shipped() -> list[Offer]:
    return [
        Offer(name, tiles, reward, partial(collection.load, name))
        for name, (tiles, reward) in collection.LISTED.items()
    ]


def from_folder(folder: Path, warn: Callable[[str], None]) -> list[Offer]:
    """A maze's name is the one in its file, else the file's. A file that is no use is skipped."""
    if not folder.is_dir():
        raise BadInput(f"There is no folder called {folder}.")
    offers: dict[str, Offer] = {}
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or not path.is_file():
            continue
        try:
            for maze in _mazes_in(load_file(path)):
                offer = _offer(maze._replace(name=maze.name or clean_name(path.stem) or "Maze"))
                if offers.setdefault(offer.name.casefold(), offer) is not offer:
                    warn(f"Skipped a maze in {path.name}: another is already called {offer.name}.")
        except LusoriaError as error:
            warn(f"Skipped {path.name}: {error}")
    if not offers:
        raise BadInput(f"{folder} holds no maze that can be played.")
    return list(offers.values())


def _offer(maze: Maze) -> Offer:
    maze.check_clearable()
    return Offer(maze.name, maze.size, maze.total_reward, lambda: maze, is_secret=True)


def _mazes_in(source: Source) -> Iterator[Maze]:
    if (link := catalog.find_link(source)) and link.kind == GAME.name:
        yield catalog.read(source).setup.maze
    elif isinstance(listed := source.json, list) and listed and all(map(is_graph, listed)):
        yield from map(read_graph, listed)
    elif maze := read_maze(source):
        yield maze
    else:
        raise BadInput("It is not a maze.")
