"""The maze's slab, with a search or a carving drawn on it."""

from collections.abc import Callable, Sequence
from functools import partial

from lusoria.games.maze.art import layers, shapes, walls
from lusoria.games.maze.art.visible import Layout
from lusoria.games.maze.model import Place
from lusoria.games.maze.search.carving import Carving
from lusoria.games.maze.search.trace import Trace
from lusoria.ui.markup import Content, Markup, el
from lusoria.ui.view import Board

_STEPS_IN_A_PART = 64
_LAYERS_PER_SEARCH = 6


def searches(layout: Layout, traces: Sequence[Trace], moment: int, upright: bool) -> Board:
    plan = layout.plan
    stack = [layer for trace in traces for layer in _search_layers(plan.places, trace, moment)]
    is_pair = len(traces) > 1
    stacked = is_pair and layers.fits_better_stacked(plan, upright)

    def frame(drawn: list[Sequence[Markup]]) -> Markup:
        slabs = []
        for at in range(0, len(drawn), _LAYERS_PER_SEARCH):
            caption, visited, *marks, walker = drawn[at : at + _LAYERS_PER_SEARCH]
            slabs.append(el("div", caption, _slab(layout, (visited, marks), walker)))
        across, down = (1, 2) if stacked else (len(traces), 1)
        size = across * (plan.columns + 1), down * (plan.rows + 1)
        looks = {"maze_paper": bool(layout.outline), "maze_stacked": stacked}
        return layers.table(slabs, *size, maze_lesson=True, maze_pair=True, **looks)

    return layers.layered((layout, *traces, stacked), stack, frame)


def carving(layout: Layout, carved: Carving, moment: int) -> Board:
    places, outline = layout.plan.places, layout.outline
    assert outline

    def changed(steps: slice) -> Markup:
        ends = [(places[min(pair)], places[max(pair)]) for pair in carved.steps[steps]]
        if carved.builds_walls:
            path = (
                f"M{100 * x - 50} {100 * y - 50}{'h' if x == c else 'v'}100"
                for (c, _), (x, y) in ends
            )
            return el("path", d="".join(path), class_="maze-built")
        return el("path", d="".join(map(walls.line, ends)), class_="maze-carved")

    is_at_work = 0 < moment < len(carved.steps)
    tool = layers.Walker((places[carved.steps[moment - 1][1]],) if is_at_work else ())
    stack = [_growing(len(carved.steps), moment, changed), layers.Layer([tool], layers.walker)]

    def frame(drawn: list[Sequence[Markup]]) -> Markup:
        changes, walker = drawn
        size = layout.plan.columns, layout.plan.rows
        before = walls.floor(*size), walls.walls(carved.before, outline, "var(--ink)")
        slab = layers.slab(*size, (before, changes), walker)
        looks = {"maze_lesson": True, "maze_solid": not carved.builds_walls}
        return layers.table(slab, size[0] + 1, size[1] + 1, **looks)

    return layers.layered(carved, stack, frame)


def _search_layers(places: Sequence[Place], trace: Trace, moment: int) -> list[layers.Layer]:
    moment = min(moment, len(trace.steps))
    count, frontier = trace.visited_by[moment], trace.frontier(moment)
    route = tuple([places[tile] for tile in trace.route(moment)])
    is_lost = moment == len(trace.steps) and not trace.has_arrived
    way = "no route" if is_lost else f"route {max(len(route) - 1, 0):,}"

    def dots(look: str, tiles: Sequence[int]) -> Markup:
        return shapes.dots(map(places.__getitem__, tiles), look)

    def caption(index: int, figures: str) -> Markup:
        return el("p", el("b", trace.search.title), figures, data_part=index)

    def ring(tiles: Sequence[int]) -> Markup:
        column, row = places[tiles[0]]
        return el("circle", cx=100 * column, cy=100 * row, r=35, class_="maze-next")

    return [
        layers.Layer([f" {count:,} visited · {way}"], caption),
        _growing(len(trace.visited), count, lambda some: dots("maze-visited", trace.visited[some])),
        layers.svg_layer([frontier], partial(dots, "maze-frontier")),
        layers.svg_layer(
            [() if is_lost else route], partial(walls.thread, ink="var(--terracotta)")
        ),
        layers.svg_layer([[step.tile for step in trace.steps[moment : moment + 1]]], ring),
        layers.Layer([layers.Walker(route[-1:])], partial(layers.walker, is_followed=False)),
    ]


def _growing(total: int, count: int, draw: Callable[[slice], Markup]) -> layers.Layer:
    """The first `count` of `total` things, in parts, so that one more redraws few."""
    starts = range(0, total, _STEPS_IN_A_PART)
    spans = [range(start, min(start + _STEPS_IN_A_PART, count)) for start in starts]
    return layers.svg_layer(spans, lambda span: draw(slice(span.start, span.stop)))


def _slab(layout: Layout, sheets: Sequence[Content], walker: Content) -> Markup:
    if layout.outline:
        return layers.paper(layout, sheets, walker)
    maze, plan = layout.maze, layout.plan
    cuts = shapes.cuts_of(plan.places, plan.sides)
    held = [
        shapes.Contents(at, maze.tile(t)._replace(reward=0)) for t, at in enumerate(plan.places)
    ]
    floor = shapes.passages(shapes.rim(cuts), shapes.floor(cuts))
    signs = shapes.marks(held, heat=False), shapes.portals(cuts)
    return layers.slab(plan.columns, plan.rows, (floor, *sheets, signs), walker)
