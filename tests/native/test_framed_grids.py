"""Grids with something round them: numbered rows, a program's brackets, or a count in words."""

import json

import pytest

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.reading import Doubt
from lusoria.core.source import Source

BOARD = ["001###", "001###", "112###", "######", "######"]
MAZE = ["#######", "#S    #", "##### #", "#E    #", "#######"]
BEGINNER = "\n".join(["1########"] + ["#########"] * 8)


def read(text):
    return catalog.interpret(Source(text), {})


def numbered(rows, label="{} ", first=0):
    return "\n".join(label.format(y) + " ".join(row) for y, row in enumerate(rows, first))


def ruler(rows):
    return "  " + " ".join(map(str, range(len(rows[0])))) + "\n"


FRAMES = {
    "row numbers": numbered,
    "row numbers from 1": lambda rows: numbered(rows, "{:2} | ", 1),
    "both rulers": lambda rows: ruler(rows) + numbered(rows),
    "semicolons": lambda rows: "\n".join(map(";".join, rows)),
    "json strings": json.dumps,
    "json cells": lambda rows: json.dumps([list(row) for row in rows]),
    "python strings": lambda rows: "grid = [\n" + "".join(f"  {row!r},\n" for row in rows) + "]",
    "python cells": lambda rows: "[" + ",\n ".join(str(list(row)) for row in rows) + "]",
}


@pytest.mark.parametrize("frame", FRAMES.values(), ids=FRAMES)
def test_a_frame_is_no_part_of_the_grid(lusoria, frame):
    assert lusoria("show --json --mines 5", frame(BOARD)).json["rows"] == BOARD
    assert lusoria("analyse --json", frame(MAZE)).json["route"] == "RRRRDDLLLL"


def test_leaving_out_numbers_is_said():
    assert "rows or columns were left out" in read("5\n" + numbered(BOARD)).assumptions[0]


def test_an_edge_that_counts_up_is_still_cells(lusoria):
    assert lusoria("show --json --mines 3", "1 # #\n2 # #\n3 # #\n# # #").json["rows"][2] == "3##"


@pytest.mark.parametrize("size", ["5 7", "7x5"])
def test_a_maze_may_follow_its_size(size):
    assert read("\n".join([size, *MAZE])).record.setup.maze.size == 11


@pytest.mark.parametrize(
    "remark", ["Stuck, with 6 mines in all. Ideas?", "5 mines left", "Mines remaining: 5"]
)
def test_a_count_in_a_remark_is_used_and_said(remark):
    reading = read("\n".join([remark, *BOARD]).replace("1#", "1F", 1))
    assert reading.record.setup.mines == 6
    assert reading.assumptions == ("The count of 6 mines comes from line 1.",)


def test_a_count_of_some_mines_is_not_the_total():
    assert read("So far I have flagged 3 mines\n" + BEGINNER).record.setup.mines == 10
    with pytest.raises(Doubt, match="usually has 10"):
        read("I think that corner has 2 mines\n" + BEGINNER)


def test_a_solved_board_with_dots_needs_no_count(lusoria):
    found = lusoria("show --json", "*1...\n11.11\n...1*").json
    assert (found["status"], found["layout"]) == ("won", ["*....", ".....", "....*"])


@pytest.mark.parametrize("mark", "~%=")
def test_a_strange_mark_is_refused_in_minesweepers_words(mark):
    with pytest.raises(BadInput, match=r"column 4.*for covered"):
        read("\n".join(BOARD).replace("#", mark))


@pytest.mark.parametrize("text", ["0 1 2 3 4\n", "[[]]", "[ ]\n[ ]", "1\n2\n3\n4"])
def test_a_frame_alone_is_refused(text):
    with pytest.raises(BadInput):
        catalog.interpret(Source(text, "board.mine"), {})
