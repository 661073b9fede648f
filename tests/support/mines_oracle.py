"""Minesweeper by brute force, sharing no code with the solver, and positions to try it on."""

from functools import cache
from itertools import combinations

from lusoria.core.match import Match
from lusoria.core.rng import seeded
from lusoria.games.mines.arena import ARENA


def touches(one, other):
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


def cells_of(rows, showing):
    return [(x, y) for y, row in enumerate(rows) for x, at in enumerate(row) if at in showing]


def layouts(rows, mines):
    """Every set of `mines` cells that fits `rows`."""
    covered = cells_of(rows, "#F")
    clues = [
        ({cell for cell in covered if touches(cell, (x, y))}, int(rows[y][x]))
        for x, y in cells_of(rows, "012345678")
    ]
    candidates = map(frozenset, combinations(covered, mines))
    return [each for each in candidates if all(len(each & near) == n for near, n in clues)]


def can_be_a_mine(rows, numbers, cell):
    """Whether `cell` can be a mine if only `numbers` are read, with any mine count."""
    covered = cells_of(rows, "#F")
    clues = [({c for c in covered if touches(c, (x, y))}, int(rows[y][x])) for x, y in numbers]

    def fits(mines, decided, clues):
        if not clues:
            return True
        (near, number), *rest = clues
        need = number - len(near & mines)
        choices = combinations(near - decided, need) if need >= 0 else ()
        return any(fits(mines | set(more), decided | near, rest) for more in choices)

    return fits({cell}, {cell}, clues)


def neighbours(cell, width, height):
    x, y = cell
    around = ((x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)
    return {(x, y) for x, y in around if 0 <= x < width and 0 <= y < height}


def agreed_by(*clues):
    """The cells on which every way to meet some clues, each (cells, mines), agrees."""
    ways, seen = [frozenset()], frozenset()
    for near, number in clues:
        ways = [
            way.union(more)
            for way in ways
            if (need := number - len(way & near)) >= 0
            for more in combinations(near - seen, need)
        ]
        seen |= near
    return (seen - frozenset.union(*ways)) | frozenset.intersection(*ways)


def left_by(at_a_time, width, height, layout, start):
    """The cells still undecided after play that reads at most one number, or two, at a time."""
    unknown = {(x, y) for x in range(width) for y in range(height)} - {start}
    numbers = {start: neighbours(start, width, height)}
    while True:
        numbers = {at: near & unknown for at, near in numbers.items() if near & unknown}
        clues = [(frozenset(near), len(near & layout)) for near in numbers.values()]
        decided = {cell for near, need in clues if need in (0, len(near)) for cell in near}
        if not decided and at_a_time == 2:
            pairs = (pair for pair in combinations(clues, 2) if pair[0][0] & pair[1][0])
            decided = {cell for pair in pairs for cell in agreed_by(*pair)}
        if not decided:
            return unknown
        unknown -= decided
        numbers |= {cell: neighbours(cell, width, height) for cell in decided - layout}


def grade_of(width, height, layout, start):
    """The grade of a no-guess board. One that only its mine count finishes is "count"."""
    for grade, at_a_time in (("single", 1), ("pairs", 2)):
        left = left_by(at_a_time, width, height, layout, start)
        if left <= layout:
            return grade
        if not left & layout:
            return "count"
    return "deep"


def wins_by_first_cell(rows, mines):
    """For each covered cell, the layouts won by opening it and then playing perfectly."""
    covered = cells_of(rows, "#F")

    def after(cell, possible, closed):
        shown = {}
        for layout in possible:
            if cell not in layout:
                shown.setdefault(sum(touches(cell, mine) for mine in layout), []).append(layout)
        return sum(wins(frozenset(part), closed - {cell}) for part in shown.values())

    @cache
    def wins(possible, closed):
        return 1 if len(possible) == 1 else max(after(cell, possible, closed) for cell in closed)

    return {cell: after(cell, layouts(rows, mines), frozenset(covered)) for cell in covered}


def scattered(seed, width, height, mines, opened):
    """A random board with cells opened at random, no flood, and flags placed at random."""
    rng = seeded("scattered", seed)
    cells = rng.pick([(x, y) for y in range(height) for x in range(width)], width * height)
    layout, shown = set(cells[:mines]), set(cells[mines : mines + opened])

    def symbol(x, y):
        if (x, y) not in shown:
            return rng.choice("####F")
        return str(sum((x + dx, y + dy) in layout for dx in (-1, 0, 1) for dy in (-1, 0, 1)))

    return tuple("".join(symbol(x, y) for x in range(width)) for y in range(height)), layout


def small_positions(count):
    """Positions of many shapes with few enough covered cells for brute force."""
    for seed in range(count):
        rng = seeded("shape", seed)
        width, height = rng.choice([(1, 9), (9, 1), (2, 7), (7, 2), (3, 4), (4, 4), (5, 4), (6, 4)])
        covered = rng.randint(4, min(12, width * height))
        mines = rng.randint(1, min(covered - 1, 6))
        yield scattered(seed, width, height, mines, width * height - covered)[0], mines


def played(options, seed, bot="best"):
    """A match of a built-in bot, played to its end, and all that the bot saw."""
    match = Match(ARENA, ARENA.setup(options, 0, [bot], seeded("setup", seed)), seed)
    move, history = ARENA.bots[bot](), []
    while match.seat is not None:
        history.append(match.seen())
        match.submit(move(history[-1]))
    return match, history
