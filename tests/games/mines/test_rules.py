import pytest
from hypothesis import given
from hypothesis import strategies as st

from lusoria import catalog
from lusoria.core.errors import BadInput, IllegalMove
from lusoria.core.rng import seeded
from lusoria.games.mines import rules
from lusoria.games.mines.game import GAME
from lusoria.games.mines.options import setup_from
from lusoria.games.mines.rules import LEVELS, Move, Setup
from tests.support.minefields import WALLED, game, laid


def after(drawing, moves):
    return catalog.replay(game(drawing, moves)).state


def picture(drawing, moves):
    return " ".join(rules.rows(after(drawing, moves)))


def test_a_zero_floods_up_to_the_numbers():
    assert picture(WALLED, "0,0") == "001### 001### 001### 001###"


def test_a_flood_passes_flags_by_and_never_wraps_round_an_edge():
    assert picture(".*. .*. .*.", "0,1") == "### 3## ###"
    assert picture(".... .... ...*", "f0,2 0,0") == "0000 0011 F01#"


def test_a_chord_opens_only_when_the_flags_match():
    assert picture(WALLED, "0,0 f3,0 2,1") == "001F## 0011## 0011## 001###"
    for flags in ("", "f3,0 f3,1"):
        with pytest.raises(IllegalMove, match="already open"):
            after(WALLED, f"0,0 {flags} 2,1")


def test_a_chord_on_a_wrong_flag_loses_and_shows_every_mine():
    assert after(WALLED, "0,0 f3,1 2,0").status == "lost"
    assert picture(WALLED, "0,0 f3,1 2,0") == "001*## 001F## 001##* 001*##"


def test_a_win_needs_every_safe_cell_and_no_flag():
    assert after("*..", "f0,0").status == "new"
    assert after("*..", "2,0").status == "won"


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("f3,0 3,0", "is flagged"),
        ("0,0 f0,0", "cannot be flagged"),
        ("6,0", "off the 6x4 board"),
        ("-1,0", "off the 6x4 board"),
        ("3,0 f0,0", "is over"),
    ],
)
def test_illegal_moves_say_why(moves, reason):
    with pytest.raises(IllegalMove, match=reason):
        after(WALLED, moves)


@pytest.mark.parametrize("layout", [None, 0b1, 0b110, 0b1000])
def test_the_first_opening_must_carry_a_fitting_layout(layout):
    with pytest.raises(IllegalMove):
        rules.play(rules.start(Setup(3, 1, 1)), Move("open", 0, 0, layout))


def test_flags_do_not_lay_the_mines():
    state = rules.play(rules.start(Setup(9, 9, 10)), Move("flag", 0, 0))
    assert (state.layout, state.status) == (None, "new")


@given(st.integers(1, 12), st.integers(1, 12), st.data())
def test_the_first_click_is_spared_as_far_as_there_is_room(width, height, data):
    mines = data.draw(st.integers(0, width * height - 1))
    x, y = data.draw(st.integers(0, width - 1)), data.draw(st.integers(0, height - 1))
    setup = Setup(width, height, mines)
    layout, block = rules.lay(setup, x, y, seeded(mines)), setup.grid.around(setup.grid.bit(x, y))
    assert layout.bit_count() == mines
    assert not layout & setup.grid.bit(x, y)
    assert (layout & block).bit_count() == max(0, mines - (width * height - block.bit_count()))


def test_the_safe_rule_spreads_mines_evenly_over_every_other_cell():
    setup, rng = Setup(3, 3, 2, "safe"), seeded("even")
    cells = [cell for _ in range(2000) for cell in setup.grid.cells(rules.lay(setup, 1, 1, rng))]
    assert len(set(cells)) == 8
    assert all(430 < cells.count(cell) < 570 for cell in set(cells))


@given(st.integers(0, 10**6))
def test_numbers_and_3bv_agree_with_counting_cell_by_cell(seed):
    rng = seeded(seed)
    setup = Setup(2 + rng.below(12), 2 + rng.below(12), 0, "safe")
    setup = setup._replace(mines=rng.below(setup.grid.area // 3 + 1))
    grid, layout = setup.grid, rules.lay(setup, 0, 0, rng)
    mines = set(grid.cells(layout))
    counts = {
        (x, y): sum((x + dx, y + dy) in mines for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        for x, y in grid.cells(grid.everything & ~layout)
    }
    state, clicks = rules.start(setup._replace(layout=layout)), 0
    for cell in sorted(counts, key=counts.get):
        if not state.opened & grid.bit(*cell):
            state, clicks = rules.play(state, Move("open", *cell)), clicks + 1
            assert rules.bbbv(grid, layout, state.opened) == clicks
    assert (state.status, rules.bbbv(grid, layout)) == ("won", clicks)
    assert all(rules.rows(state)[y][x] == str(count) for (x, y), count in counts.items())


def test_the_same_board_from_the_start_marks_the_first_click():
    start = rules.start(Setup(*LEVELS["beginner"]))
    state = rules.play(start, rules.opening(start, 2, 7, seeded(1)))
    again = GAME.restart(start.setup, state).setup
    assert (again.layout, again.start, again.opened) == (state.layout, (2, 7), 0)
    assert rules.rows(rules.start(GAME.position(state).setup)) == rules.rows(state)


def test_a_loss_stays_a_loss_when_it_opens_every_cell():
    assert rules.start(laid("*..", opened=0b111)).status == "lost"


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"level": "hard"}, "no level 'hard'"),
        ({"level": "expert", "mines": "5"}, "not both"),
        ({"size": "5x5"}, "needs a number of mines"),
        ({"mines": "5"}, "needs a size"),
        ({"size": "five", "mines": "5"}, "two whole numbers"),
        ({"size": "101x5", "mines": "5"}, "limit of 100 x 100"),
        ({"size": "0x5", "mines": "5"}, "at least one row"),
        ({"size": "5x5", "mines": "25"}, "at most 24 mines"),
        ({"size": "5x5", "mines": "-1"}, "from 1 up"),
        ({"first-click": "risky"}, "'opening' or 'safe'"),
    ],
)
def test_bad_options_are_named(options, reason):
    with pytest.raises(BadInput, match=reason):
        setup_from(options)
