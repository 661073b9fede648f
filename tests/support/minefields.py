"""Minesweeper boards drawn with `*` and `.`, for tests."""

from lusoria import catalog
from lusoria.core.record import Record
from lusoria.games.mines.grid import grid_of
from lusoria.games.mines.rules import Move, Setup

# Opening (0, 0) shows the three columns on the left. (3, 0) and (3, 3) are then certain mines.
WALLED = "...*..  ......  .....*  ...*.."


def laid(drawing, **settings):
    rows = drawing.split()
    grid = grid_of(len(rows[0]), len(rows))
    layout = grid.from_text("".join(rows).replace("*", "1").replace(".", "0"))
    return Setup(grid.width, grid.height, layout.bit_count(), layout=layout, **settings)


def game(drawing, moves="", **settings):
    """`moves` is like "0,0 f3,0": cells to open, or with an f to flag."""
    made = tuple(
        Move("flag" if word[0] == "f" else "open", *map(int, word.lstrip("f").split(",")))
        for word in moves.split()
    )
    return Record("mines", laid(drawing, **settings), made)


def link(drawing, moves="", **settings):
    return catalog.link(game(drawing, moves, **settings))


def next_safe_cell(state):
    covered = state.grid.everything & ~(state.layout | state.opened | state.flags)
    return "{},{}".format(*next(state.grid.cells(covered)))


def a_mine(state):
    return "{},{}".format(*next(state.grid.cells(state.layout & ~state.flags)))
