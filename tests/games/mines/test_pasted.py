"""Positions from real play, written as forums and other programs write them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.reading import Doubt
from lusoria.core.rng import seeded
from lusoria.core.source import Source
from lusoria.games.mines import rules
from lusoria.games.mines.toolkit import TOOLKIT

NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"]
HIDDEN = "#########\n"


def position(seed, board=None):
    """A game in play, with some of the mines beside its numbers flagged."""
    rng = seeded(seed)
    width, height = 4 + rng.below(9), 3 + rng.below(8)
    state = rules.start(rules.Setup(*board or (width, height, max(3, width * height // 8))))
    grid = state.grid
    for _ in range(1 + rng.below(3)):
        covered = list(grid.cells(grid.everything & ~state.opened & ~(state.layout or 0)))
        after = rules.play(state, rules.opening(state, *rng.choice(covered), rng))
        state = state if after.is_over else after
    if not state.opened:
        return position(seed + 1, board)
    near = list(grid.cells(grid.around(state.opened) & state.layout))
    return state._replace(flags=grid.bits(near[: rng.below(min(3, len(near)))]))


def read(text, **options):
    reading = catalog.interpret(text, options)
    timeline = catalog.replay(catalog.read(catalog.link(reading.record)))
    return timeline.state, " ".join(reading.assumptions)


def chances(text, **options):
    return TOOLKIT.analyse(catalog.replay(catalog.read(text, options)), {}).facts["probabilities"]


seeds = st.integers(0, 10**6)
covered_and_zero = st.sampled_from(
    [(covered, zero) for covered in "#Hhx?." for zero in "0. " if covered != zero]
)


@given(seeds, covered_and_zero, st.sampled_from("Ff!"), st.sampled_from(["", " "]), st.booleans())
def test_any_marks_under_a_heading(seed, marks, flag, gap, is_trimmed):
    state, (covered, zero) = position(seed), marks
    table = str.maketrans("#0F", covered + zero + flag)
    lines = [gap.join(row.translate(table)) for row in rules.rows(state)]
    lines = [line.rstrip() if is_trimmed else line for line in lines]
    found, _ = read("{}x{}/{}\n".format(*state.setup[:3]) + "\n".join(lines))
    assert (rules.rows(found), found.setup.mines) == (rules.rows(state), state.setup.mines)


@given(
    seeds,
    covered_and_zero,
    st.sampled_from(["", " "]),
    st.sampled_from(["", "{}\n", "Mines: {}\n"]),
)
def test_any_marks_with_a_count_or_a_levels_size(seed, marks, gap, heading):
    state, (covered, zero) = position(seed, None if heading else (9, 9, 10)), marks
    lines = [gap.join(row.translate({35: covered, 48: zero})) for row in rules.rows(state)]
    found, assumed = read(heading.format(state.setup.mines) + "\n".join(lines) + "\n")
    assert (rules.rows(found), found.setup.mines) == (rules.rows(state), state.setup.mines)
    assert ("taken as 10" in assumed) == (not heading)


@given(
    seeds, st.sampled_from([":{name}:", "{digit}\ufe0f\u20e3"]), st.sampled_from(["||{}|| ", "{}"])
)
def test_boards_for_chat_open_covered(seed, number, cell):
    state = position(seed)
    everything = state.grid.everything & ~state.layout
    solved = rules.rows(state._replace(opened=everything, flags=0, status="won"))
    marks = {str(n): number.format(name=name, digit=n) for n, name in enumerate(NAMES)}
    marks["*"] = ":boom:" if "name" in number else "💣"
    lines = ["".join(cell.format(marks[mark]) for mark in row) for row in solved]
    found, _ = read(Source("\n".join(("Minesweeper with 9 💣", *lines)).encode()))
    assert (found.layout, found.status) == (state.layout, "new")


def test_a_dot_is_an_open_zero_beside_another_mark_for_covered():
    text = "5x3/2\n..1##\n..2##\n..1##"
    assert [row[3] for row in chances(text)] == [1, 0, 1]
    assert read(text)[1] == "Each . is read as an open zero."


def test_a_dot_that_fits_neither_way_is_not_guessed_at():
    with pytest.raises(BadInput, match="does not fit as an open zero"):
        read("4x2/2\n01.#\n01#.")


def test_a_known_mine_is_certain_and_is_not_the_whole_count():
    odds = chances("1*1######\n111######\n" + HIDDEN * 7)
    assert (odds[0][1], odds[8][8]) == (1, pytest.approx(9 / 69))
    with pytest.raises(Doubt, match="does not say how many mines it has, beyond showing 1 mine"):
        read("1*1##\n111##")


@pytest.mark.parametrize(("mark", "look"), ["*" * 2, "?*", "MF"])
def test_known_mines_survive_a_link(mark, look):
    text = f"4x3x3\nHHHH\n12HH\n01{mark}H"
    state, _ = read(text)
    assert rules.rows(state)[2] == f"01{look}#"
    assert catalog.read(catalog.link(catalog.read(text))) == catalog.read(text)
    assert [row[2] for row in chances(text)[1:]] == [0, 1]


def test_a_lost_game_says_so_or_is_said_to_open_in_play():
    text = "4x2/2\n1*##\n###*\n"
    assert read(text + "Game lost at (3, 1).")[0].status == "lost"
    state, assumed = read(text)
    assert (state.status, "none as hit" in assumed) == ("playing", True)
    with pytest.raises(BadInput, match="no mine is there"):
        read(text + "Game lost at (2, 1).")


def test_the_count_that_is_assumed_on_8x8_is_the_competitive_one():
    assert read("1#######\n" + "########\n" * 7)[0].setup.mines == 10


def test_options_give_or_replace_the_count():
    assert read("1###\n####", mines="3") == read("4x2/3\n1###\n####")
    state, assumed = read("4x2/1\n1###\n####", mines="3", size="4x2")
    assert (state.setup.mines, assumed) == (3, "The count of 3 mines replaces the 1 in the text.")


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("1###\n####", {"mines": "2", "size": "5x2"}, "4 cells, not 5"),
        ("4x2/1\n1###\n####", {"size": "5x2"}, "not the size or the count"),
        ("4x2:u41", {"mines": "3"}, "mine count of 2, which is not"),
        ("4x2:u41", {"level": "expert"}, "not the size or the count"),
        ("1###\n####", {"mines": "many"}, "whole number"),
        ("S-C-E", {"as": "mines"}, "in no format that Minesweeper has"),
        ("#rota", {"as": "mines"}, "for ROTA, not Minesweeper"),
    ],
)
def test_options_that_do_not_fit_are_refused(text, options, cause):
    with pytest.raises(BadInput, match=cause):
        read(text, **options)


def test_a_coach_file_keeps_its_flags_and_loses_its_last_lines():
    state, assumed = read("3x2x1\n01m\n01h\nGame created by Minesweeper Coach\n123456\n")
    assert (rules.rows(state), state.layout.bit_count(), assumed) == (("01F", "01#"), 1, "")


def test_an_analysis_link_adds_its_flags_back_to_the_numbers():
    # The runs are two of 0, one F, one I, one 1 and seven H.
    state, _ = read("https://example.org/?board=4x3x3&analysis=aeadaaadc2OlY")
    assert rules.rows(state) == ("01F#", "1###", "####")


@pytest.mark.parametrize(
    ("data", "cause"),
    [("aeadaaadVls", "cut short"), ("aeadaaadVV", "more cells"), ("aead", "cut short"),
     ("aeadaaadV-l", "character 10"), ("ZZadaaadV", "limit of 100")],
)  # fmt: skip
def test_a_faulty_analysis_link(data, cause):
    with pytest.raises(BadInput, match=cause):
        read(f"?board=4x3x3&analysis={data}")


@pytest.mark.parametrize(
    "text",
    [
        "Try 4x2n2:0,0,u41 and be glad.",
        'The ID is "4x2:0,0,u41", a bad one',
        "Game ID: 4x2:0,0,u4\n1",
        "[this one](https://example.org/mines.html#4x2%3A0%2C0%2Cu41) at 4:30",
    ],
)
def test_an_id_of_tathams_among_other_words(text):
    assert rules.rows(read(text)[0]) == ("1###", "####")


def save(*steps, game="Mines", played=None):
    fields = [("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"), ("GAME", game)]
    fields += [("CPARAMS", "4x2n2"), ("DESC", "0,0,u41")]
    fields += [("STATEPOS", str(1 + (played or len(steps)))), *steps]
    return "".join(f"{key:<8}:{len(value)}:{value}\n" for key, value in fields)


def test_a_save_of_tathams_is_played_to_where_it_stood():
    steps = [("MOVE", move) for move in ("O0,0", "F1,0", "C0,0", "O3,1")]
    assert rules.rows(read(save(*steps, played=3))[0]) == ("1F##", "11##")
    assert read(save(*steps))[0].status == "lost"
    assert rules.rows(read(save(*steps, ("RESTART", "0,0,u41")))[0]) == ("1###", "####")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (save(game="Loopy"), "Tatham's 'Loopy', not of his Mines"),
        (save()[:90], "cut short"),
        (save().replace("0,0,u41", "r2,u,abc"), "no layout"),
        (save(("MOVE", "O9,9")), "'O9,9' is not a move"),
        (":one: :bomb:\n:one: :two:", "Line 2, column 2: the mines around this 2 make 1"),
        (":one: :bomb:\n:one:", "Line 2: this row has 1 cells"),
        (":one: :bomb: :one:\n:one: :cat: :one:", "Line 2: ':cat:' is not a number"),
    ],
)
def test_an_error_speaks_of_the_format_that_the_input_resembles(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)
