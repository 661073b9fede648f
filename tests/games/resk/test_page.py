import pytest

from lusoria import catalog
from lusoria.core.record import Record
from lusoria.games.resk.game import GAME
from lusoria.games.resk.orders import Move, commit, connect, move
from lusoria.games.resk.page import PAGE, board, cards, chart
from lusoria.games.resk.page.starting import PLAYING
from lusoria.games.resk.state import NEUTRAL, Setup
from tests.support.driver import Driver, elements

RED, BLUE = 0, 1
LINEUP = ("best", "raider", "random", "turtle")


def cell(tile):
    return f"{tile % 25},{tile // 25}"


def label(driver, tile):
    return elements(driver.view.board.part(tile, driver.view.board.looks[tile]))[0]["aria-label"]


@pytest.fixture
def table(position):
    """A person is up as Red, with three tiles and 9 cash, against a passive Blue."""
    tiles = {0: (RED, 12), 1: (RED, 15), 2: (BLUE, 10), 300: (RED, 1), 624: (BLUE, 5)}
    setup = Setup((RED, BLUE), position=position(tiles, cash=9))
    return Driver(Record("resk", setup, notes=b"person,passive,,"))


def watching(seed=1, names=LINEUP):
    driver = Driver("resk")
    driver.act(
        "start", **dict(zip(("RED", "BLUE", "GREEN", "YELLOW"), names, strict=True)), seed=str(seed)
    )
    return driver


def test_a_person_opens_and_the_bots_reply():
    driver = Driver("resk")
    driver.tap("4,0")
    assert "free corner" in driver.refusals[-1]
    driver.tap("8,8")
    driver.wait(1)
    state = driver.timeline.state
    assert (state.round, state.seat, state.troops[80]) == (1, RED, 25)
    assert driver.said[-1].endswith("Red’s turn, with 1 troop to commit.")
    driver.act("replay:undo")
    assert driver.timeline.cursor == 0


def test_a_fight_is_foretold_before_and_after_it_is_queued(table):
    table.tap(cell(1))
    table.tap(cell(2))
    assert "Attack the Blue tile with 14: you take it, with 9 left." in table.text()
    table.key("-")
    assert "it holds out with 1, and you lose 5" in table.text()
    table.act("amount", 99)
    table.tap(cell(2))
    assert table.timeline.state.queue == (move(1, 2, 15),)
    assert "B1 to C1: Attack the Blue tile with 15: you take it, with 10 left." in table.text()
    assert label(table, 2) == "C1, Red 10, yours once the turn ends"


def test_any_order_can_be_taken_back_until_the_turn_ends(table):
    table.tap(cell(0))
    table.tap(cell(25), "right")
    table.key("1", cell(300))
    table.act("drop", 0)
    assert table.timeline.state.queue == (commit(300, 1),)
    table.act("drop")
    assert (table.timeline.moves, table.timeline.state.pool) == ((), 3)


def test_only_all_ends_the_turn(table):
    table.tap(cell(0))
    table.key("5")
    assert "would empty the pool" in table.refusals[-1]
    table.act("commit", 0)
    assert table.timeline.end.troops[0] == 15


def test_cards_are_foretold_and_then_played(table):
    table.act("card", "insurgency")
    table.tap(cell(624))
    assert "holds 5 Blue troops. After the rebels, it holds 8 neutral troops" in table.text()
    table.act("confirm")
    assert table.timeline.state.owners[624] == NEUTRAL
    table.act("card", "connect")
    for tile in (0, 1):
        table.tap(cell(tile))
    assert "already linked" in table.refusals[-1]
    for tile in (300, 300):
        table.tap(cell(tile))
    assert table.timeline.moves[-1] == Move(RED, (connect(0, 300),))
    table.act("card", "disconnect")
    table.tap(cell(2))
    table.tap(cell(2))
    assert label(table, 2) == "C1, Blue 10, cut off"
    table.act("card", "connect")
    assert "you have 0" in table.refusals[-1]
    assert [mark.kind for mark in table.view.marks] == ["card"] * 3


def test_bulk_orders_alone_conquer_a_hundred_tiles():
    driver = Driver("resk")
    driver.act("start", **PLAYING, size="25x25", rounds="256")
    driver.act("corner", 0)
    for _ in range(14):
        driver.act("skip")
        before = driver.timeline.state
        driver.key("a")
        assert driver.timeline.state.turn == before.turn
        driver.key("v")
        driver.key("e")
        assert set(before.territory(RED)) < set(driver.timeline.state.territory(RED))
    assert driver.timeline.end.tile_counts[RED] >= 100


def test_a_half_made_turn_can_be_left_to_a_bot(table):
    table.key("x")
    made = table.timeline.moves
    table.act("hand-over", RED="best")
    table.wait(1)
    assert table.timeline.moves[:1] == made and table.timeline.end.round > 2
    assert table.reloaded().ui.holders[RED] == "best"


def test_watching_gives_the_arena_s_game_and_scrubbing_the_same_boards(played):
    driver = watching()
    driver.work(2)
    driver.wait(1)
    assert 0 < driver.timeline.cursor < len(driver.timeline.moves) < 100
    driver.work()
    assert list(driver.timeline.moves) == played(*LINEUP).moves
    pictures = {}
    for cursor in (70, 500, 3, 71, 70, 3, 500):
        driver.act("replay:seek", cursor)
        assert pictures.setdefault(cursor, driver.html()) == driver.html()
    assert len(set(pictures.values())) == 4
    for mark in driver.view.marks:
        if mark.kind == "fall":
            driver.act("replay:seek", mark.cursor)
            assert mark.label in driver.text()
    assert {mark.kind for mark in driver.view.marks} == {"card", "fall"}


def test_stop_when_decided_stops_the_bots_and_the_replay():
    driver = watching(names=("raider", "passive", "passive", "passive"))
    driver.act("stop", "yes")
    driver.work()
    decided = len(driver.timeline.moves)
    assert driver.timeline.end.is_decided and not driver.timeline.state_at(decided - 1).is_decided
    driver.act("stop", "")
    driver.work()
    assert driver.timeline.end.over
    driver.act("stop", "yes")
    driver.act("replay:seek", decided - 3)
    driver.act("replay:play")
    driver.wait(5)
    assert driver.timeline.cursor == decided and "Red wins" in driver.text()


def test_taking_a_seat_in_a_replay_keeps_it_until_an_order_is_given(played):
    record = played(*LINEUP).record()
    driver = Driver(record)
    driver.act("replay:seek", 20)
    driver.act("hand-over", BLUE="person")
    assert (driver.timeline.state.seat, driver.timeline.moves) == (BLUE, record.moves)
    driver.key("b")
    assert len(driver.timeline.moves) < 30


def test_a_rematch_is_short_and_plays_the_same_game(played):
    driver = Driver(played(*LINEUP).record())
    rematch = PAGE.shares(driver.timeline, driver.ui, driver.context())[-1]
    assert "Not a replay" in rematch.note and len(catalog.link(rematch.record)) < 80
    again = Driver(catalog.link(rematch.record))
    again.work(4)
    assert again.timeline.moves == driver.timeline.moves[: len(again.timeline.moves)] != ()


def test_a_log_opens_with_empty_seats_and_names_stay_text():
    driver = Driver('["RED commit 0 25"]')
    assert "The record ends here, on Blue’s turn" in driver.text()
    setup = Setup(names=("<i>x</i>", "best", "", ""))
    named = Driver(Record("resk", setup, (Move(RED, (commit(0, 5),)),), notes=b"\xff,,,,"))
    assert "<i>x" not in named.html() and "<i>x</i>" in named.text()


def test_a_bad_seed_is_refused_and_the_game_stays(table):
    table.act("start", RED="best", BLUE="best", GREEN="best", YELLOW="best", seed="1e3")
    assert "whole number" in table.refusals[-1] and table.timeline.state.round == 1


def test_the_views_draw_from_a_state_alone(played):
    state = played(*LINEUP).state
    tiles = [e for e in elements(board.plain_map(state)) if "data-cell" in e]
    assert sum("resk-red" in e["class"] for e in tiles) == state.tile_counts[RED]
    assert "turtle" in cards.standings_table(state, LINEUP)
    assert chart.chart(state).count("<polyline") == 4
    assert GAME.summary(state).startswith("Red wins")


def test_other_bots_can_play_on_from_the_middle_of_a_replay(played):
    record = played(*LINEUP).record()
    driver = Driver(record)
    driver.act("replay:seek", 20)
    driver.act("hand-over", RED="passive")
    assert driver.timeline.moves == record.moves
    driver.act("branch")
    driver.wait(0)
    driver.work(2)
    moves = driver.timeline.moves
    assert moves[:20] == record.moves[:20]
    assert {len(orders) for seat, orders in moves[20:] if seat == RED} == {1}


def test_the_map_marks_what_the_last_turn_took_or_all_since_a_persons_own():
    driver = Driver("resk")

    def marked():
        return set(driver.view.board.looks[-1][-2])

    assert marked() == set()
    driver.tap("8,8")
    driver.wait(1)
    assert marked() == {0, 8, 72}
    replay = Driver(Record("resk", driver.timeline.setup, driver.timeline.moves, 3, b",,,"))
    assert replay.view.board.looks[-1][-2] == (80,)
