"""A maze as an SVG file that needs no style sheet."""

import re

from lusoria.games.maze.art import shapes
from lusoria.games.maze.art.plan import plan_of
from lusoria.games.maze.model import Maze
from lusoria.ui.markup import el

_PIXELS_PER_TILE = 48
_SLAB = "#D9CDB4"
_COLOURS = {
    "maze-rim": "#8F8166",
    "maze-floor": "#FBF7EE",
    "maze-coin": "#E9BF4A",
    "maze-coin-rim": "#7A5A00",
    "maze-coin-ink": "#3A2A00",
    "ink": "#24201B",
    "muted": "#675E52",
    "terracotta": "#A63A22",
    "lapis": "#1F4E8C",
    "verdigris": "#1E6B5A",
    "on-accent": "#FFFFFF",
}
_TOKEN = re.compile(r'"var\(--([a-z-]+)\)"')


def write_svg(maze: Maze) -> str:
    plan = plan_of(maze)
    cuts = shapes.cuts_of(plan.places, plan.sides)
    contents = [shapes.Contents(place, maze.tile(tile)) for tile, place in enumerate(plan.places)]
    width, height = plan.columns + 1, plan.rows + 1
    stone = el("rect", x=-100, y=-100, width=100 * width, height=100 * height, rx=24, fill=_SLAB)
    picture = shapes.slab(
        plan.columns,
        plan.rows,
        stone,
        shapes.passages(shapes.rim(cuts), shapes.floor(cuts)),
        shapes.marks(contents, heat=False),
        shapes.portals(cuts),
        el("title", maze.name or "Maze"),
        xmlns="http://www.w3.org/2000/svg",
        width=_PIXELS_PER_TILE * width,
        height=_PIXELS_PER_TILE * height,
        font_family="system-ui, sans-serif",
    )
    return _TOKEN.sub(lambda token: f'"{_COLOURS[token[1]]}"', picture) + "\n"
