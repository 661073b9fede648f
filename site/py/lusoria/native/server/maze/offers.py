"""The mazes on offer: the shipped collection, or the host's folder."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from lusoria import catalog
from lusoria.core.errors import BadInput, LusoriaError
from lusoria.core.links import REPLAY_HEADING
from lusoria.core.source import Source
from lusoria.games.maze import collection
from lusoria.games.maze.formats.reading import read_maze
from lusoria.games.maze.game import GAME
from lusoria.games.maze.model import MOST_NAME_CHARACTERS, NOWHERE, Maze, clean_name, warnings
from lusoria.native.files import load_file

_LINK_START = re.compile(r"^(?=\S*#maze/)", re.MULTILINE)
_JSON_LINE = re.compile(r"^(?=\{.*\}\s*$)", re.MULTILINE)
_NAME_LINE = re.compile(r"^(?=name\s*:)", re.MULTILINE | re.IGNORECASE)
_BLANK_LINES = re.compile(r"\n\s*\n")
_HEADER_ONLY = re.compile(r"(?:[^\n]*[:=][^\n]*\n)+")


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
    """Every maze in and below `folder`. One that is no use is skipped, with the reason."""
    if not folder.is_dir():
        raise BadInput(f"There is no folder called {folder}.")
    offers: dict[str, Offer] = {}
    for path in sorted(folder.rglob("*")):
        inside = path.relative_to(folder)
        if not path.is_file() or any(part.startswith(".") for part in inside.parts):
            continue
        for where, maze in _mazes_in(path, inside.as_posix(), warn):
            names = (_numbered(maze.name, number) for number in count(1))
            name = next(name for name in names if name.casefold() not in offers)
            if name != maze.name:
                warn(f"{where} is offered as {name}, since another is called {maze.name}.")
            for warning in warnings(maze):
                warn(f"{where}: {warning}")
            offers[name.casefold()] = _offer(maze._replace(name=name))
    if not offers:
        raise BadInput(f"{folder} holds no maze that can be played.")
    return list(offers.values())


def _offer(maze: Maze) -> Offer:
    return Offer(maze.name, maze.size, maze.total_reward, lambda: maze, is_secret=True)


def _numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{name[: MOST_NAME_CHARACTERS - 8]} ({number})"


def _mazes_in(path: Path, shown: str, warn: Callable[[str], None]) -> Iterator[tuple[str, Maze]]:
    """The playable ones, each with where it was found. A nameless one takes the file's name."""
    try:
        parts = _parts(load_file(path))
    except LusoriaError as error:
        warn(f"Skipped {shown}: {error}")
        return
    for number, part in enumerate(parts, 1):
        where, stem = shown, path.stem
        if len(parts) > 1:
            where, stem = f"{shown}, maze {number}", f"{stem} {number}"
        try:
            maze = _read(part)
            maze.check_clearable()
        except LusoriaError as error:
            warn(f"Skipped {where}: {error}")
        else:
            yield where, maze._replace(name=maze.name or clean_name(stem) or "Maze")


def _parts(source: Source) -> list[Source]:
    """A file cut into its mazes: links or JSON objects a line each, a JSON list, or pictures.

    A cut is believed only if it gives two mazes with a start, since one maze may have blank lines.
    """
    for texts in _cuts(source):
        parts = [Source(text) for text in texts if text.strip()]
        startable = filter(_has_a_start, parts if len(parts) > 1 else ())
        if next(startable, None) and next(startable, None):
            return parts
    return [source]


def _cuts(source: Source) -> Iterator[list[str]]:
    text = source.text
    yield _LINK_START.split(text.replace(REPLAY_HEADING, ""))
    yield _JSON_LINE.split(text)
    if isinstance(listed := source.json, dict):
        listed = listed.get("mazes")
    if isinstance(listed, list):
        yield [json.dumps(each) for each in listed]
    pictures = [""]
    for paragraph in _BLANK_LINES.split(text):
        for part in filter(str.strip, _NAME_LINE.split(paragraph)):
            # A header belongs to the picture that follows it.
            pictures[-1] += part.rstrip() + "\n"
            if not _HEADER_ONLY.fullmatch(pictures[-1]):
                pictures.append("")
    yield pictures


def _has_a_start(source: Source) -> bool:
    with suppress(LusoriaError):
        return _read(source).start != NOWHERE
    return False


def _read(source: Source) -> Maze:
    link = catalog.find_link(source)
    is_link = link is not None and link.kind == GAME.name
    maze: Maze | None = catalog.read(source).setup.maze if is_link else read_maze(source)
    if maze is None:
        raise BadInput("It is not a maze.")
    return maze
