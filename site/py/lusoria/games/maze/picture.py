"""A maze, or a walk through one, as an SVG that needs no style sheet."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from lusoria.core.errors import BadInput
from lusoria.core.timeline import Timeline
from lusoria.games.maze.art import shapes, walls
from lusoria.games.maze.art.fog import seen_rows
from lusoria.games.maze.art.plan import WALL
from lusoria.games.maze.art.visible import Layout, Spot
from lusoria.games.maze.formats.drawing import read_sketch
from lusoria.games.maze.game import GAME
from lusoria.games.maze.model import DOWN, LEFT, NOWHERE, RIGHT, UP, Maze, Place, flat_maze
from lusoria.games.maze.notes import read_notes
from lusoria.games.maze.plain import Outline, outline, thread, way_through
from lusoria.games.maze.rules import Move, Setup, Walk, enter
from lusoria.ui.markup import Content, Markup, el, join

_MOST_TILES_IN_DETAIL = 400
_PIXELS_PER_TILE, _LONGEST_PIXELS = 96, 1200
_EXPORTED_PIXELS_PER_TILE = 48
_SLAB, _DARK_SLAB = "#D9CDB4", "#7D7058"
_COLOURS = {
    "maze-rim": "#8F8166",
    "maze-floor": "#FBF7EE",
    "maze-coin": "#E9BF4A",
    "maze-coin-rim": "#7A5A00",
    "maze-coin-ink": "#3A2A00",
    "maze-glimpse": "#EAE2D1",
    "maze-trail": "#A99B7F",
    "ground": "#F3EDE0",
    "ink": "#24201B",
    "muted": "#675E52",
    "terracotta": "#A63A22",
    "lapis": "#1F4E8C",
    "verdigris": "#1E6B5A",
    "on-accent": "#FFFFFF",
}
_TOKEN = re.compile(r'"var\(--([a-z-]+)\)"')


def picture(timeline: Timeline[Setup, Walk, Move], notes: bytes = b"") -> Markup:
    """In fog it holds the seen tiles alone, and not even where in the maze they lie."""
    walk, kept = timeline.state, read_notes(notes)
    if kept.draft is not None:
        with suppress(BadInput):
            sketch = read_sketch(kept.draft)
            walk = enter(flat_maze(sketch.tiles, sketch.doors()[0], sketch.name))
    if kept.view == "whole" and (plain := outline(walk.maze)):
        return on_paper(walk.maze, plain, thread(walk) if walk.steps else ())
    layout = Layout(walk.maze)
    spots = layout.visible(walk, fog=False).spots
    if kept.view != "whole" and not kept.editing and walk.tile != NOWHERE:
        rows = seen_rows(layout, walk)
        spots = _from_top_left([spot for row in rows.values() for spot in row])
    columns, rows_down = _size(spots)
    longest = max(columns, rows_down) + 1
    in_detail = len(spots) <= _MOST_TILES_IN_DETAIL
    # On a large maze the walker is drawn larger than its tile, or it could not be found.
    walkers = [
        el(
            "g",
            shapes.WALKER,
            transform=f"translate({100 * x} {100 * y})scale({1 + longest // 25})",
        )
        for x, y in (spot.place for spot in spots if spot.has_walker)
    ]
    drawn = _in_detail(spots, kept.heat) if in_detail else _in_outline(spots)
    stone = _SLAB if in_detail else _DARK_SLAB
    pixels = min(_PIXELS_PER_TILE, _LONGEST_PIXELS / longest)
    return _svg(f"Maze: {GAME.summary(walk)}", columns, rows_down, pixels, stone, drawn, walkers)


def on_paper(maze: Maze, plain: Outline, way: Sequence[int] = ()) -> Markup:
    """A plain maze in black on white, with a grey line along `way`."""
    assert maze.places
    line = walls.thread([maze.places[tile] for tile in way], "#aaa", 48) if way else None
    pixels = min(_EXPORTED_PIXELS_PER_TILE, _LONGEST_PIXELS / (max(plain[:2]) + 1))
    title = maze.name or f"A maze of {plain.columns} columns and {plain.rows} rows"
    return _svg(title, *plain[:2], pixels, "#fff", line, walls.walls(maze, plain, "#000"))


def write_svg(maze: Maze, solved: bool = False) -> str:
    """The maze alone, in full detail at any size. If `solved`, with its best route."""
    if plain := outline(maze):
        return on_paper(maze, plain, way_through(maze) if solved else ()) + "\n"
    layout = Layout(maze)
    spots = layout.visible(enter(maze), fog=False).spots
    untouched = [
        spot._replace(contents=shapes.Contents(spot.place, maze.tile(tile)))
        for tile, spot in enumerate(spots)
    ]
    drawn = _in_detail(untouched, heat=False)
    if solved:
        from lusoria.games.maze.route import best_route

        drawn = join(drawn, shapes.trail(layout.legs(best_route(maze).steps)))
    return _svg(maze.name or "Maze", *_size(spots), _EXPORTED_PIXELS_PER_TILE, _SLAB, drawn) + "\n"


def _svg(
    title: str, columns: int, rows: int, pixels: float, stone: str, *layers: Content
) -> Markup:
    width, height = columns + 1, rows + 1
    ground = el("rect", x=-100, y=-100, width=100 * width, height=100 * height, rx=24, fill=stone)
    drawn = shapes.slab(
        columns,
        rows,
        el("title", title),
        ground,
        layers,
        xmlns="http://www.w3.org/2000/svg",
        width=max(1, round(pixels * width)),
        height=max(1, round(pixels * height)),
        font_family="system-ui, sans-serif",
    )
    return Markup(_TOKEN.sub(lambda token: f'"{_COLOURS[token[1]]}"', drawn))


def _size(spots: Sequence[Spot]) -> tuple[int, int]:
    return max(spot.place[0] for spot in spots) + 1, max(spot.place[1] for spot in spots) + 1


def _from_top_left(spots: Sequence[Spot]) -> tuple[Spot, ...]:
    left, top = (min(spot.place[axis] for spot in spots) for axis in (0, 1))
    moved = []
    for (column, row), cut, contents, has_walker in spots:
        assert cut and contents
        place = column - left, row - top
        cut, contents = cut._replace(place=place), contents._replace(place=place)
        moved.append(Spot(place, cut, contents, has_walker))
    return tuple(moved)


def _in_detail(spots: Sequence[Spot], heat: bool) -> Markup:
    cuts = [spot.cut for spot in spots]
    return join(
        shapes.passages(shapes.rim(cuts), shapes.floor(cuts)),
        shapes.marks([spot.contents for spot in spots], heat),
        shapes.portals(cuts),
    )


def _in_outline(spots: Sequence[Spot]) -> Markup:
    """A straight passage is one stroke, and whatever lies on a tile is a dot."""
    sides = {spot.place: spot.cut.sides for spot in spots if spot.cut and spot.cut.sides}
    held = [spot.contents for spot in spots if spot.contents]
    glimpsed = _dots(spot.place for spot in spots if spot.place not in sides)
    strokes = (
        (glimpsed, "maze-trail", 0.7),
        (_passages(sides), "maze-floor", 0.66),
        (_dots(one.place for one in held if one.visits), "terracotta", 0.3),
        (_dots(one.place for one in held if one.tile.reward), "maze-coin", 0.44),
        (_dots(one.place for one in held if one.tile.collects), "verdigris", 0.9),
        (_dots(one.place for one in held if one.tile.is_exit), "lapis", 0.9),
    )
    paths = (
        el("path", d=path, stroke=f"var(--{colour})", stroke_width=width)
        for path, colour, width in strokes
        if path
    )
    return el("g", paths, fill="none", transform="scale(100)")


def _passages(sides: dict[Place, tuple[int, ...]]) -> str:
    def is_open(place: Place, side: int) -> bool:
        return place in sides and sides[place][side] != WALL

    path = []
    for place in sides:
        for line, back, on, (across, down) in ("h", LEFT, RIGHT, (1, 0)), ("v", UP, DOWN, (0, 1)):
            column, row = place
            if is_open(place, back) and is_open((column - across, row - down), on):
                continue
            before, length = is_open(place, back) / 2, 0
            while is_open((column, row), on) and is_open((column + across, row + down), back):
                column, row, length = column + across, row + down, length + 1
            reach = before + length + is_open((column, row), on) / 2
            if reach or max(sides[place]) == WALL:
                x, y = place[0] - before * across, place[1] - before * down
                path.append(f"M{x:g} {y:g}{line}{reach:g}")
    return "".join(path)


def _dots(places: Iterable[Place]) -> str:
    path, x, y = [], 0, 0
    for column, row in places:
        path.append(f"m{column - x} {row - y}h0")
        x, y = column, row
    return "".join(path)
