"""Which maze the options ask for. The command line and the page's form both go through here."""

import re
from typing import TYPE_CHECKING

from lusoria.core import envelope, links
from lusoria.core.errors import BadInput, quote
from lusoria.core.rng import Rng
from lusoria.core.source import Source
from lusoria.core.toolkit import Option, Options
from lusoria.games.maze.example import EXAMPLE
from lusoria.games.maze.game import GAME
from lusoria.games.maze.model import Maze

if TYPE_CHECKING:
    from lusoria.games.maze.generator import Settings

_GENERATOR_OPTIONS = (
    Option(
        "algorithm", "How a generated maze is dug: backtracker, prim, kruskal, sidewinder or rooms."
    ),
    Option("size", "A generated maze's columns and rows, as WxH."),
    Option("loops", "The percentage of its inner walls to open."),
    Option("portals", "How many portals it has."),
    Option("rewards", "The percentage of its tiles that hold a reward."),
    Option("plain", "A plain maze: one way in, one way out, no rewards or portals.", kind="flag"),
    Option("difficulty", "How hard a plain maze is: easy, normal or hard."),
)
OPTIONS = (
    Option("maze", "A maze: a file, a link, a drawing or a name in the collection.", kind="input"),
    *_GENERATOR_OPTIONS,
)


def chosen_maze(options: Options, rng: Rng) -> Maze:
    """The one that is named, or else a generated one if any setting is given, or the example."""
    settings = [option.name for option in _GENERATOR_OPTIONS if option.name in options]
    if "maze" in options and settings:
        raise BadInput(f"--{settings[0]} is for a generated maze, so it cannot go with --maze.")
    if "maze" in options:
        return named_maze(options["maze"])
    if not settings:
        return EXAMPLE
    if "plain" in options:
        return _plain_maze(options, rng)
    if "difficulty" in options:
        raise BadInput("--difficulty is for a plain maze, so it needs --plain.")
    from lusoria.games.maze.generator import generate

    return generate(read_settings(options), rng)


def _plain_maze(options: Options, rng: Rng) -> Maze:
    from lusoria.games.maze.generator.algorithms import Grid
    from lusoria.games.maze.generator.plain import SIZES, generate_plain

    given = _given(options)
    if extras := [name for name in ("loops", "portals", "rewards") if name in given]:
        raise BadInput(f"A plain maze has no {extras[0]}, so --plain cannot go with --{extras[0]}.")
    size = given.get("size", "small")
    grid = SIZES.get(size) or Grid(*read_size(size))
    level, algorithm = given.get("difficulty", "normal"), given.get("algorithm", "backtracker")
    return generate_plain(grid, level, rng, algorithm)


def named_maze(text: str) -> Maze:
    from lusoria.games.maze.collection import NAMES, find_name, load
    from lusoria.games.maze.formats.reading import read_maze

    source = Source(text)
    if name := find_name(source.text):
        return load(name)
    found = envelope.find(source.text)
    if found is not None and found.kind == GAME.name:
        return links.from_link(GAME, found).setup.maze
    maze = read_maze(source)
    if maze is None:
        raise BadInput(
            f"{quote(source.text.strip())} is not a maze's file, link or drawing, "
            f"nor one of {', '.join(NAMES)}."
        )
    return maze


def read_settings(options: Options) -> "Settings":
    """Checked settings. What is not given, or left blank, keeps its default."""
    from lusoria.games.maze.generator import Settings

    given = _given(options)
    settings = Settings()
    width, height = read_size(given.get("size", f"{settings.width}x{settings.height}"))
    # A portal needs a row or a column of three tiles.
    portals = settings.portals if max(width, height) > 2 else 0
    settings = Settings(
        given.get("algorithm", settings.algorithm),
        width,
        height,
        _whole_number(given, "loops", settings.loops),
        _whole_number(given, "portals", portals),
        _whole_number(given, "rewards", settings.rewards),
    )
    settings.check()
    return settings


def read_size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"([0-9]{1,9})\s*[x×]\s*([0-9]{1,9})", text)
    if size is None:
        raise BadInput(f"A size is columns by rows, such as 12x9, not {quote(text)}.")
    return int(size[1]), int(size[2])


def _given(options: Options) -> Options:
    return {name: text.strip().lower() for name, text in options.items() if text.strip()}


def _whole_number(given: Options, name: str, default: int) -> int:
    number = re.fullmatch(r"([0-9]{1,9}) ?%?", given.get(name, str(default)))
    if number is None:
        raise BadInput(f"For {name}, give a whole number, not {quote(given[name])}.")
    return int(number[1])
