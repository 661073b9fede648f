"""Generated mazes, written as forums, textbooks and micromouse tools write them."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.reading import Doubt
from lusoria.core.rng import seeded
from lusoria.core.source import Source
from lusoria.games.maze.formats.reading import other_format
from lusoria.games.maze.generator import Settings, generate
from lusoria.games.maze.model import DOWN, NOWHERE, RIGHT
from lusoria.games.maze.notes import read_notes
from lusoria.games.maze.route import best_route

seeds = st.integers(0, 10**6)


def carved(seed, width=None, height=None):
    """Rows of `#` and spaces, with a cell at each odd column of each odd row."""
    rng = seeded(seed)
    width, height = width or 3 + rng.below(5), height or 3 + rng.below(4)
    maze = generate(Settings("prim", width, height, 10, 0, 0), rng)
    rows = [["#"] * (2 * width + 1) for _ in range(2 * height + 1)]
    for (x, y), doors in zip(maze.places, maze.doors, strict=True):
        rows[2 * y + 1][2 * x + 1] = " "
        rows[2 * y + 1][2 * x + 2] = "#" if doors[RIGHT] == NOWHERE else " "
        rows[2 * y + 2][2 * x + 1] = "#" if doors[DOWN] == NOWHERE else " "
    return rows


def way(rows, start, goals):
    """A shortest way over the floor, found apart from the product."""
    ways = [[start]]
    seen = {start}
    for found in ways:
        x, y = found[-1]
        if (x, y) in goals:
            return found
        for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if 0 <= b < len(rows) and 0 <= a < len(rows[0]) and rows[b][a] != "#":
                ways += [] if (a, b) in seen else [[*found, (a, b)]]
                seen.add((a, b))
    raise AssertionError("the maze has no way through")


def read(content, name="", **options):
    reading = catalog.interpret(Source(content, name), options)
    assert reading.record.game == "maze"
    return reading.record.setup.maze, " ".join(reading.assumptions)


def steps(content):
    return len(best_route(read(content)[0]).steps)


@given(
    seeds,
    st.sampled_from(["# ", "#.", "█ ", "10"]),
    st.sampled_from(["", "SE", "SF", "S ", " E"]),
    st.sampled_from(["", "+", "*"]),
    st.sampled_from(["", " "]),
    st.booleans(),
)
def test_a_grid_in_any_marks(seed, marks, ends, path, gap, is_trimmed):
    rows = carved(seed)
    start, goal = (0, 1), (len(rows[0]) - 1, len(rows) - 2)
    for x, y in start, goal:
        rows[y][x] = " "
    shortest = way(rows, start, {goal})
    for x, y in shortest * bool(path):
        rows[y][x] = path
    for (x, y), mark in zip((start, goal), ends, strict=False):
        rows[y][x] = mark
    lines = [gap.join(row).translate({35: marks[0]}) for row in rows]
    if marks[1] != " ":
        lines = [gap.join("".join(row).translate(str.maketrans("# ", marks))) for row in rows]
    text = "\n".join(line.rstrip() if is_trimmed else line for line in lines)
    assert steps(text.encode()) == len(shortest) - 1
    assert ("gap" in read(text)[1]) == (len(ends.strip()) < 2)


def as_posts(rows, post, cell):
    def mark(x, y):
        if x % 2:
            return ("-" if rows[y][x] == "#" else " ") * cell
        return ("|" if rows[y][x] == "#" else " ") if y % 2 else post

    return "\n".join("".join(mark(x, y) for x in range(len(rows[0]))) for y in range(len(rows)))


def walls_of(rows, x, y):
    """North, east, south and west, of the cell that is `y` up from the bottom."""
    a, b = 2 * x + 1, len(rows) - 2 - 2 * y
    return [
        int(rows[b + down][a + across] == "#")
        for across, down in ((0, -1), (1, 0), (0, 1), (-1, 0))
    ]


@given(st.integers(0, 8))
def test_micromouse_files_go_from_the_corner_to_the_centre(seed):
    rows, cells = carved(seed, 16, 16), list(product(range(16), repeat=2))
    expected = len(way(rows, (1, 31), set(product((15, 17), repeat=2)))) // 2
    num = "\n".join(" ".join(map(str, (*cell, *walls_of(rows, *cell)))) for cell in cells)
    maz = bytes(sum(wall << bit for bit, wall in enumerate(walls_of(rows, *at))) for at in cells)
    for content in as_posts(rows, "o", 3), as_posts(rows, "+", 2), num, maz:
        assert steps(content) == expected
        assert "bottom left" in read(content)[1] and "centre" in read(content)[1]
    with pytest.raises(BadInput, match=r"\.maz file has 200 bytes"):
        read(maz[:200])
    with pytest.raises(BadInput, match=r"no line for \(15, 15\)"):
        read(num.rpartition("\n")[0])


@given(seeds, st.booleans(), st.integers(1, 3))
def test_gaps_in_a_maze_of_posts_are_its_ends(seed, at_sides, cell):
    rows = carved(seed)
    right, bottom = len(rows[0]) - 1, len(rows) - 1
    expected = len(way(rows, (1, 1), {(right - 1, bottom - 1)})) // 2
    for x, y in [(0, 1), (right, bottom - 1)] if at_sides else [(1, 0), (right - 1, bottom)]:
        rows[y][x] = " "
    assert steps("Today's maze:\n" + as_posts(rows, "+", cell)) == expected


@pytest.mark.parametrize(
    ("text", "moves", "assumed"),
    [
        ("S#E\n   \n###", 4, "Line 2 is blank, and is read as a row of floor"),
        ("S#E\n\n###", 4, "Line 2 is blank"),
        ("S#E\n.#.\n\n###", 6, "Line 3 is blank"),
        ("   \nS#E\n###", 4, "Line 1 is blank"),
        ("S###\n\n### \n\nE###", 10, "so are the other blank lines"),
        ("#####\n#S#E#\n\n#####", 4, "Line 3 is blank"),
        ("#####\n#S E#\n\n#####", 2, "Blank lines are left out"),
        (" S#\n ##\n E#", 4, "a column of floor"),
        ("# # # #\n# S # #\n#   E #\n# # # #", 2, "parted by spaces"),
        ("████████\n  ██████\n      ██\n████  ██", 4, "two characters wide"),
        ("[[1, 0, 1],\n [1, 0, 0],\n [1, 1, 1]]", 2, "Each 1 is read as a wall"),
        ("My first maze\n#S.E#\nhave fun", 2, "Line 1 was taken for a remark"),
    ],
)
def test_what_is_assumed_of_a_grid_is_said(text, moves, assumed):
    assert (steps(text), assumed in read(text)[1]) == (moves, True)


@pytest.mark.parametrize("text", ["#####\n#**.#\n#####", "#####\n#. F#\n#####", "1111\n1001\n1111"])
def test_a_maze_in_minesweepers_marks_is_a_maze(text):
    assert "no start" in read(text)[0].obstacle()


def test_what_fits_both_games_is_a_question():
    text = "#####\n#***#\n#####"
    with pytest.raises(Doubt, match="a Minesweeper position or a maze of blocks"):
        read(text)
    assert read(text, **{"as": "maze"})[0].size == 3
    assert catalog.read(text, {"as": "mines"}).setup.mines == 3


def test_a_drawing_that_lacks_a_part_opens_for_viewing():
    assert read("o-C-E")[0].obstacle() == "This maze has no start."
    assert read("S-o-o")[0].obstacle() == "This maze has no collection point and no exit."


@pytest.mark.parametrize(
    ("text", "name"), [("S-o-\n|\n", ""), ("name: Soon\n", ""), ("S-C-E-\n", "draft.txt")]
)
def test_an_unfinished_drawing_opens_in_the_editor(text, name):
    assert read_notes(catalog.read(Source(text, name)).notes).draft == text


def test_the_editor_is_told_which_text_is_in_another_format():
    assert other_format("####\n#SE#\n####").size == 2
    assert [other_format(text) for text in ("S-o-", "# a comment", "", "S-C-E")] == [None] * 4
