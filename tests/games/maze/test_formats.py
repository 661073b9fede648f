import json
import textwrap
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lusoria import catalog
from lusoria.core.errors import BadInput, LusoriaError, OverLimit
from lusoria.core.source import Source
from lusoria.games.maze.example import EXAMPLE
from lusoria.games.maze.formats.drawing import read_drawing, read_sketch, write_drawing
from lusoria.games.maze.formats.graph import write_graph
from lusoria.games.maze.formats.reading import read_maze
from lusoria.games.maze.model import DOWN, LEFT, RIGHT, Tile, flat_maze, warnings
from lusoria.games.maze.picture import write_svg
from lusoria.games.maze.sketch import sketch_of

DRAWING = """\
name: Cellar
rewards: o=3 C=0
tile 1,1: 25 collect

  |
S-o-x
  |
 -o-C-E-
  |
"""
MOUSE = """\
o---o---o---o
|         G |
o   o---o---o
| S |       |
o---o---o---o
"""
BLOCKS = """\
#######
#S  # #
# #.  E
#######
"""
GRAPH = """{"name": "Knot", "tiles": [
  {"kind": "S", "links": {"Right": 1}},
  {"kind": "o", "reward": 4, "links": {"Down": 2}},
  {"kind": "CE", "reward": 0, "links": {"Down": 0}}
]}
"""
SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "indented": lambda text: textwrap.indent(text, "     "),
    "tab-indented": lambda text: textwrap.indent(text, "\t"),
    "fenced": lambda text: f"```text\n{text}```\n",
    "padded": lambda text: f"\n \n{text}\n\n",
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "one blank line": lambda text: "\n\n".join(text.rstrip().rsplit("\n", 1)),
    "trailing spaces": lambda text: text.replace("\n", "  \t\n"),
    "no last newline": str.rstrip,
}


def read(content):
    return read_maze(Source(content))


@pytest.mark.parametrize("text", [DRAWING, MOUSE, BLOCKS, GRAPH])
@pytest.mark.parametrize("way", SAVED_AS)
def test_how_a_file_was_saved_changes_nothing(text, way):
    assert catalog.read(Source(SAVED_AS[way](text))).setup.maze == read(text)


def test_a_header_sets_name_rewards_and_roles():
    maze = read(DRAWING)
    assert (maze.name, maze.rewards) == ("Cellar", (0, 3, 0, 25, 0, 20))
    assert maze.collection_points == {3, 4}
    assert maze.doors[3] == (1, 4, 1, 5)


def test_a_portal_may_cross_a_gap_or_return_to_its_own_tile():
    assert read("S- -C-E").doors[0][RIGHT] == 1
    assert read("-S-\n |\n C-E").doors[0][LEFT] == 0


def test_a_drawing_may_be_one_column_or_as_long_as_a_rota_board():
    assert catalog.read("S-o-x-C-E").setup.maze.size == 5
    assert read("S\n|\nC\n|\nE").size == 3


def test_a_drawing_with_no_door_is_not_taken_for_a_grid():
    assert read("tile 3,0: 0 collect\n\nS     E").size == 2


def test_an_empty_row_that_the_picture_needs_is_kept():
    assert read("S-C\n|\n\n|\nE").places == ((0, 0), (1, 0), (0, 2))


def test_micromouse_goals_are_exits_and_collection_points():
    maze = read(MOUSE)
    assert (maze.size, maze.start, maze.exits, maze.collection_points) == (6, 3, {2}, {2})
    assert maze.reachable() == [3, 0, 1, 2]
    assert read(MOUSE.replace("o", "+")) == maze


def test_a_micromouse_file_without_marks_opens_and_says_what_it_lacks():
    maze = read(MOUSE.replace("S", " ").replace("G", " "))
    assert warnings(maze) == ["This maze has no start, no collection point and no exit."]


def test_a_block_grid_has_a_tile_for_each_floor_character():
    maze = read(BLOCKS)
    assert (maze.size, len(maze.reachable()), maze.total_reward) == (9, 9, 0)
    assert maze.exits == maze.collection_points == {8}


def test_a_graph_need_not_lie_flat():
    maze = read(GRAPH)
    assert maze.doors == ((2, 1, -1, -1), (-1, -1, 2, 0), (1, -1, 0, -1))
    assert sketch_of(maze) is None
    assert read(GRAPH.replace("1}", "1.0}").replace("4,", "4.0,")) == maze
    assert read(write_graph(maze)) == maze


def test_what_is_walled_off_is_reported_with_its_place():
    assert warnings(read("S-C o-o-E")) == [
        "Every exit of this maze is sealed off from the start.",
        "2 rewards cannot be reached, the first at column 3, row 1.",
        "1 exit cannot be reached, at column 5, row 1.",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("S-o-Q-C-E", "Line 1, column 5: 'Q' is an unknown character"),
        ("\n  S-C-E\n  |\n  o\t-o", "Line 4, column 4: a tab"),
        ("S-C-E\n|\n o", "Line 3, column 2: the tile 'o' is misplaced"),
        ("S-C-E\no-o", "Line 2, column 1: the tile 'o' is misplaced"),
        ("S-C-E  -", "Line 1, column 8: this connector touches no tile"),
        ("S-C-E\n |", "Line 2, column 2: the connector '|' touches no tile"),
        ("S-C-E-", "Line 1, column 6: this portal end is unpaired"),
        ("S-C-E\n  |", "Line 2, column 3: this portal end is unpaired"),
        ("-S-C- -E-", "Line 1, column 7: this portal end is ambiguous"),
        ("S-C-S-E", "Line 1, column 5: this is a second start"),
        ("name: Nothing", "no tiles"),
        ("rewards: o=-1\nS-C-E", "Line 1, column 12: '-1' is not a reward"),
        ("rewards: z=1\nS-C-E", "Line 1, column 10: give S, o, x, C or E"),
        ("tile 7,0: 1\nS-C-E", "Line 1, column 6: there is no tile at 7,0"),
        ("tile 0,0: 1 lava\nS-C-E", "Line 1, column 13: a tile takes a reward"),
        (MOUSE.replace("G", "?"), "Line 2, column 11: '?' is unknown"),
        (MOUSE.replace("G", "S"), "Line 4, column 3: this is a second start"),
        (MOUSE.replace("o   o", "o - o"), "Line 3, column 2: ' - ' is neither"),
        (MOUSE.replace("o   o", "o    "), "Line 3, column 5: a post"),
        (MOUSE.rsplit("\n", 2)[0], "Line 4, column 1: the file ends here"),
        (BLOCKS.replace(".", "?"), "Line 3, column 4: '?' is unknown"),
        (GRAPH.replace("4,", "4"), "Line 3, column 29: this JSON is broken"),
        (GRAPH.replace("4,", "4.5,"), "in tile 1, the reward 4.5"),
        (GRAPH.replace("Right", "Sideways"), "in tile 0, 'Sideways' is not Up"),
        (GRAPH.replace('"Down": 2', '"Down": 7'), "tiles 1 and 7, but the last is 2"),
        (GRAPH.replace('"reward"', '"rewrad"'), "in tile 1, 'rewrad' is not one of"),
        (f"[{GRAPH}, {GRAPH}]", "lists 2 mazes"),
    ],
)
def test_a_bad_file_gets_its_place_and_cause(text, message):
    with pytest.raises(BadInput) as refusal:
        read(text)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    "text", ["hello there", "a well-known e-mail", '{"tiles": 625}', "red 3 end", "p-c------"]
)
def test_other_text_is_left_to_other_games(text):
    assert read(text) is None


@pytest.mark.parametrize(
    "sized",
    [
        lambda tiles: "S" + "-x" * (tiles - 3) + "-C-E",
        lambda tiles: "#S" + "." * (tiles - 2) + "E#",
        lambda tiles: f"{'o---' * tiles}o\n| S {'    ' * (tiles - 1)}|\n{'o---' * tiles}o",
        lambda tiles: json.dumps({"tiles": [{"kind": "x"}] * tiles}),
    ],
)
def test_the_tile_limit_is_exact(sized):
    assert read(sized(10_000)).size == 10_000
    with pytest.raises(OverLimit, match="10,000 tiles"):
        read(sized(10_001))


@pytest.mark.parametrize("text", [DRAWING, MOUSE, BLOCKS])
def test_what_is_written_reads_back(text):
    maze = read(text)
    assert read_drawing(write_drawing(sketch_of(maze))) == maze
    assert read(write_graph(maze)) == maze


def test_a_portal_that_a_drawing_would_misread_is_not_drawn():
    tiles = {(0, 0): Tile(is_start=True), (1, 0): Tile(), (1, 1): Tile()}
    assert sketch_of(flat_maze(tiles, [((0, 0), DOWN, (1, 1))])) is None
    assert sketch_of(flat_maze(tiles, [((0, 0), RIGHT, (0, 0))])) is None


@pytest.mark.parametrize("text", ["", "name: Soon\n\n", "o-\n\n\n\nS S\n|\n"])
def test_an_unfinished_drawing_reads_back(text):
    assert write_drawing(read_sketch(text)) == text


def test_the_svg_stands_alone_and_keeps_a_name_as_text():
    svg = write_svg(EXAMPLE._replace(name='<script>"var(--x)"'))
    texts = [element.text for element in ElementTree.fromstring(svg).iter()]
    assert '<script>"var(--x)"' in texts
    assert (texts.count("A"), texts.count("B"), texts.count("20")) == (2, 2, 2)
    assert svg.count("var(") == 1


@given(
    st.sampled_from([DRAWING, MOUSE, BLOCKS, GRAPH]),
    st.lists(st.tuples(st.integers(0, 150), st.text("SoCE-|#G\n\t :=9", max_size=2)), max_size=3),
)
def test_a_damaged_file_gives_a_maze_that_can_be_written_or_one_of_our_errors(text, slips):
    for at, slip in slips:
        text = text[:at] + slip + text[at + 1 :]
    try:
        maze = read(text)
    except LusoriaError as error:
        assert str(error).endswith(".")
    else:
        assert maze is None or read(write_graph(maze)) == maze


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ('"reward": -1', "in tile 2, the reward -1"),
        ('"kind": "S"', "tile 2 is a second start"),
        ('"links": {"Up": 9}', "a door joins tiles 2 and 9"),
        ('"links": {"Left": 1}', "tile 1 has two Right doors"),
    ],
)
@pytest.mark.parametrize("wrapping", ["%s", "[%s]", "```json\r%s\r```"])
def test_a_fault_in_a_graph_is_placed_at_its_tile(slip, cause, wrapping):
    text = """{"name": "\\"tiles\\": [{", "other": {"tiles": [1]}, "tiles": [
        {"kind": "S"}, {"kind": "CE", "links": {"Right": 0}},
    {%s} ], "last": 1}"""
    line = 3 + wrapping.startswith("`")
    with pytest.raises(BadInput, match=f"^Line {line}, column 5: {cause}"):
        read(wrapping % (text % slip))
