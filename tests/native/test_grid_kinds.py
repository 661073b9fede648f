"""One maze and one board, written in each of the ways that programs and people write a grid."""

import json

import pytest

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.reading import Doubt
from lusoria.games.mines import rules

MAZE = ["1111111", "0001001", "1100011", "1111011"]
BOARD = ["001###", "001###", "112F##", "######", "######"]
LAYOUT = ["..*..", ".....", "*...*"]
UNSURE_OF_EDGES = (
    "Blank rows and columns at an edge are easily lost or added, so if that size is wrong, "
    "put the right one on a first line, such as 9x9."
)


def table(rows, between, cell="{}".format, around="{}"):
    return "\n".join(around.format(between.join(map(cell, row))) for row in rows)


def ruled(rows, rule="+---", corner="+", bar="|"):
    line = rule * len(rows[0]) + corner + "\n"
    return line + table(rows, f" {bar} ", around=f"{bar} {{}} {bar}\n{line[:-1]}")


def indexed(rows):
    labelled = [[" ", *map(str, range(len(rows[0])))], *([str(y), *r] for y, r in enumerate(rows))]
    return table(labelled, ",", str.strip)


def position(text, **options):
    reading = catalog.interpret(text, options)
    return list(rules.rows(catalog.replay(reading.record).state)), " ".join(reading.assumptions)


def maze(text, **options):
    reading = catalog.interpret(text, options)
    return reading.record.setup.maze, " ".join(reading.assumptions)


TABLES = {
    "commas": lambda rows: table(rows, ","),
    "commas and spaces": lambda rows: table(rows, ", "),
    "a last comma": lambda rows: table(rows, ",", around="{},"),
    "quoted": lambda rows: table(rows, ",", '"{}"'.format),
    "tabs": lambda rows: table(rows, "\t"),
    "indented tabs": lambda rows: table(rows, "\t", around="\t{}"),
    "bars": lambda rows: table(rows, "|"),
    "outer bars": lambda rows: table(rows, " | ", around="| {} |"),
    "inner rules": lambda rows: table(rows, "|").replace("\n", "\n-+-+-+-\n"),
    "a frame": lambda rows: table(rows, "", around="|{}|"),
    "markdown": lambda rows: table(rows, "|", around="|{}|").replace("\n", "\n|---|---|\n", 1),
    "a line for Excel": lambda rows: "sep=;\n" + table(rows, ";"),
    "an index": indexed,
    "a title": lambda rows: "Today, the hard one,,\n" + table(rows, ","),
    "one line of Python": lambda rows: str([list(row) for row in rows]),
}


@pytest.mark.parametrize("write", TABLES.values(), ids=TABLES)
def test_a_table_holds_the_same_cells_for_every_game(write):
    assert maze(write(MAZE))[0] == maze("\n".join(MAZE))[0]
    assert position(write(BOARD), mines="5")[0] == BOARD


@pytest.mark.parametrize("text", [ruled(BOARD), ruled(BOARD, "┼───", "┤", "│")])
def test_a_ruled_board(text):
    assert position(text, mines="5")[0] == BOARD


NUMBERS = {
    "savetxt": lambda rows: table(rows, " ", "{:.18e}".format),
    "savetxt with commas": lambda rows: table(rows, ",", "{:.18e}".format),
    "one decimal": lambda rows: table(rows, " ", "{:.1f}".format),
    "decimal commas": lambda rows: table(rows, ";", "{:.2f}".format).replace(".", ","),
    "aligned": lambda rows: table(rows, "", "{:3}".format),
    "printed array": lambda rows: "[" + table(rows, " ", "{:2}.".format, " [{}]")[1:] + "]",
    "array": lambda rows: "array([" + table(rows, ", ", "{}.".format, "  [{}],")[2:-1] + "])",
    "typeset": lambda rows: table(rows, ",").replace("-", "\u2212"),
    "json": json.dumps,
    "json floats": lambda rows: json.dumps([[*map(float, row)] for row in rows], indent=1),
}


@pytest.mark.parametrize("write", NUMBERS.values(), ids=NUMBERS)
def test_a_number_is_one_cell_however_it_is_spelt(write):
    assert maze(write([[*map(int, row)] for row in MAZE]))[0] == maze("\n".join(MAZE))[0]
    board = [row.replace("F", "#") for row in BOARD]
    numbers = [[-1 if mark == "#" else int(mark) for mark in row] for row in board]
    assert position(write(numbers), mines="5") == (board, "Each -1 is read as a covered cell.")


def test_a_short_row_among_marked_floor_is_named():
    assert "Line 2 has an empty cell" in maze("#####\n#S.E\n#####")[1]


def test_question_marks_that_make_up_the_count_but_fit_no_number_are_covered():
    assert position("0111\n01F?\n013?\n002?", mines="3")[0] == ["0111", "01F#", "013#", "002#"]


def test_truth_values_are_walls():
    text = str([[mark == "1" for mark in row] for row in MAZE])
    assert maze(text)[0] == maze("\n".join(MAZE))[0]


def test_minus_one_is_a_mine_on_a_solved_board():
    assert position("1 -1 1\n1 1 1\n0 0 0") == (["1*1", "111", "000"], "Each -1 is read as a mine.")


@pytest.mark.parametrize("between", [",", "\t", ";"])
def test_an_empty_cell_keeps_its_place(between):
    plain = maze("\n".join(MAZE))[0]
    found, assumed = maze(table([MAZE[0], "00 1001", *MAZE[2:]], between, str.strip))
    assert (found, "Line 2 has an empty cell" in assumed) == (plain, True)
    walls = [row.replace("1", "#").replace("0", " ") for row in MAZE]
    assert maze(table(walls, between, str.strip))[0] == plain
    for blank in "0#":
        rows = [row.replace(blank, " ") for row in BOARD]
        assert position(table(rows, between, str.strip), mines="5")[0] == BOARD


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,1,1,1\n0,0.5,0,0\n1,1,1,1", "Line 2, value 2: '0.5' is not a cell"),
        ("0,1,,#\n0,,#,#\n1,,#,#", "Line 1, column 5: this cell is empty"),
        (",1,#\n0,1,#\n0,1,#", "Line 1, column 1: this cell is empty"),
        ("1#\n####\n####", "Line 1: this row has 2 cells, not 4"),
        ("4 5\n" + "\n".join(LAYOUT), "ends after 3 of its 4 rows"),
    ],
)
def test_a_table_that_does_not_fit_is_given_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        catalog.read(text)


@pytest.mark.parametrize("between", ["", " ", ","])
@pytest.mark.parametrize(
    "marks", ["-0", "_0", "■0", "□0", "█0", "⬜0", "-.", "#-", "#_", "■□", "■ ", "_ ", "- "]
)
def test_other_marks_for_covered_and_zero(marks, between):
    rows = [row.translate(str.maketrans("#0", marks)) for row in BOARD]
    assert position(table(rows, between), mines="5")[0] == BOARD


@pytest.mark.parametrize("covered", [":grey_question:", ":black_large_square:", "⬜", "🟦", "◻️"])
@pytest.mark.parametrize("around", ["{}", "||{}|| "])
def test_a_position_in_emoji(covered, around):
    names = {"#": covered, "F": "🚩", "0": ":zero:", "1": "1\ufe0f\u20e3", "2": ":two:"}
    text = table(BOARD, "", lambda mark: around.format(names[mark]))
    assert position("Mines: 5\n" + text)[0] == BOARD


@pytest.mark.parametrize("between", ["", " "])
def test_columns_of_spaces_are_open_cells_where_they_can_be(between):
    text = table(["  1##", "  2##", "  1##"], between)
    assert position(text, mines="3") == (
        ["001##", "002##", "001##"],
        f"Spaces are read as open zeros, on a board of 5x3. {UNSURE_OF_EDGES}",
    )
    assert position(table(["  1##", "  ###"], between), mines="2") == (["1##", "###"], "")
    assert position("    Mines: 3\n    1##\n    2##\n    1##")[0] == ["1##", "2##", "1##"]


@pytest.mark.parametrize("way", ["a last comma", "indented tabs"])
@pytest.mark.parametrize("heading", ["", "7x3\n"])
def test_a_separator_at_the_edge_adds_no_blank_cell(way, heading):
    text = heading + TABLES[way](["  111  ", "  1#1  ", "  111  "])
    assert position(text, mines="1")[0] == ["0011100", "001#100", "0011100"]


@pytest.mark.parametrize("around", ["The report,,,,\n,,,,\n{}", "{}\n,,,,\n,,,,\n"])
def test_a_spreadsheets_empty_row_takes_no_blank_column_with_it(around):
    text = around.format(table(["  1##", "  2##", "  1##"], ","))
    assert position(text, mines="3")[0] == ["001##", "002##", "001##"]


def test_a_trimmed_edge_is_doubted_until_the_size_is_given():
    trimmed = "####\n#211\n11\n\n"
    assert UNSURE_OF_EDGES in position(trimmed, mines="3")[1]
    rows, assumed = position("4x4\n" + trimmed, mines="3")
    assert rows == ["####", "#211", "1100", "0000"] and UNSURE_OF_EDGES not in assumed


@pytest.mark.parametrize("heading", ["5 6", "6 5", "5x6"])
@pytest.mark.parametrize("between", ["", " ", ","])
def test_a_size_agrees_with_rows_that_have_blank_zeros(heading, between):
    rows = [row.replace("0", " ") for row in BOARD]
    assert position(f"{heading}\n{table(rows, between)}", mines="5")[0] == BOARD


@pytest.mark.parametrize("first", ["1 x 2 x 1", "1x2x1", "2 x 3", "1 2 1", "2 2"])
def test_a_row_is_no_heading(first):
    marks = first.replace(" ", "")
    other = (" " if " " in first else "").join("x" * len(marks))
    assert position(f"{first}\n{other}\n{other}", mines="3")[0][0] == marks.replace("x", "#")


@pytest.mark.parametrize("heading", ["3 5", "5 3", "3,5", "3 5 3", "3x5", "5 x 3", ""])
@pytest.mark.parametrize("between", ["", " "])
def test_a_layout_may_follow_its_size(lusoria, heading, between):
    text = f"{heading}\n{table(LAYOUT, between)}"
    for ending in ("", "\n0 0") if heading == "3 5" else ("",):
        assert lusoria("show --json", text + ending).json["layout"] == LAYOUT


@pytest.mark.parametrize("heading", ["", "3 5\n", "5x3/3\n"])
def test_a_layout_of_spaces_and_stars(lusoria, heading):
    text = heading + "\n".join(LAYOUT).replace(".", " ")
    assert lusoria("show --json", text).json["layout"] == LAYOUT


@pytest.mark.parametrize(
    "text",
    ["#####\n     \n#####", "#####\n\n#####", "# #\n" * 5, "█████\n     \n█████", "#.#\n" * 5],
)
def test_a_straight_corridor_is_a_maze(text):
    assert maze(text)[0].size == maze(text, **{"as": "maze"})[0].size == 5


@pytest.mark.parametrize("ends", ["AB", "ab", "@$", "SX", "PT"])
def test_other_letters_for_the_ends(ends):
    text = "#####\n#S  #\n### #\n#E  #\n#####"
    found, assumed = maze(text.translate(str.maketrans("SE", ends)))
    assert (found, "is read as an exit" in assumed) == (maze(text)[0], True)


def test_the_game_that_is_named_reads_any_grid():
    assert maze("XXXX\n....\nXXXX", **{"as": "maze"})[0].size == 4
    stars = "*****\n    *\n*** *"
    assert maze(stars, **{"as": "maze"})[0].size == 5
    with pytest.raises(Doubt, match="position or a maze"):
        catalog.read(stars)
    with pytest.raises(BadInput, match="Line 1, column 2: 'S' is not a cell"):
        catalog.read("#S#\n#.#", {"as": "mines"})
