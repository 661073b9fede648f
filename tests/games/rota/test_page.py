import pytest

from lusoria.core.record import Record
from lusoria.games.rota import puzzles, solver
from lusoria.games.rota.page.ui import moved_pieces
from lusoria.games.rota.rules import HAND, Move, Position
from lusoria.games.rota.state import LEVELS, Setup
from lusoria.shell.playing import WATCHED
from tests.support.driver import Driver, elements

SLIDING = Record("rota", Setup(start=Position("pcp-c-cp-")))
LOST_AT_MOVE_2 = Record(
    "rota",
    Setup(start=Position(turn="c")),
    tuple(Move(HAND, spot) for spot in (8, 2, 7, 9, 4)),
)


def board(player):
    return "".join(player.cells()[str(spot)] for spot in range(1, 10))


def labels(player):
    return {e["data-cell"]: e["aria-label"] for e in elements(player.html()) if "data-cell" in e}


def test_a_first_visit_is_the_persons_move_against_the_novice():
    player = Driver("rota")
    assert (board(player), player.timeline.status, player.timers) == ("-" * 9, "new", {})
    assert player.timeline.setup.level == "novice"
    player.tap(5)
    player.wait(1)
    assert (board(player)[4], board(player).count("c")) == ("p", 1)
    assert player.said[0] == "You placed on the hub."
    assert player.reloaded().timeline.moves == player.timeline.moves


@pytest.mark.parametrize("interruption", ["replay:undo", "new"])
def test_interrupting_the_computer_leaves_no_stale_move(interruption):
    player = Driver("rota")
    player.tap(5)
    player.act(interruption)
    player.wait(10)
    assert board(player) == "-" * 9


def test_undo_and_redo_go_between_the_persons_turns():
    player = Driver(Record("rota", Setup(start=Position(turn="c"))))
    player.wait(1)
    player.tap(solver.best_moves(player.timeline.state.position)[0].to)
    player.wait(1)
    cursors = []
    for way in ("undo", "undo", "redo"):
        player.act(f"replay:{way}")
        cursors.append(player.timeline.cursor)
    assert cursors == [1, 1, 3]


def test_the_computer_waits_while_the_cursor_is_not_at_the_end():
    player = Driver(LOST_AT_MOVE_2)
    player.act("replay:seek", 2)
    player.wait(10)
    player.tap(5)
    assert (player.refusals, len(player.timeline.moves)) == ([WATCHED], 5)
    player.act("replay:play-on")
    player.wait(1)
    assert (player.timeline.cursor, len(player.timeline.moves)) == (3, 3)


@pytest.mark.parametrize(
    "gestures",
    [
        [(1,), (4,)],
        [(3,), (1,), (4,)],
        [(1, "drag", 1), (4, "drag", 1), (4, "drop", 1)],
        [(1, "drag", 1), ("", "drop", 1), (4,)],
    ],
)
def test_ways_to_slide(gestures):
    player = Driver(SLIDING)
    for gesture in gestures:
        player.tap(*gesture)
    assert (board(player), player.refusals) == ("-cppc-cp-", [])


def test_number_keys_play_and_destinations_are_labelled():
    player = Driver(SLIDING)
    player.key("8")
    assert [cell for cell, label in labels(player).items() if "slide here" in label] == ["9"]
    player.key("Escape")
    assert "slide here" not in player.html()
    player.key("1")
    player.key("4")
    assert labels(player)["4"] == "Spot 4, your piece, last move"


@pytest.mark.parametrize(
    ("start", "taps", "reason"),
    [
        ("pcp-c-cp-", [4], "Pick one of your pieces"),
        ("pcp-c-cp-", [5], "not yours"),
        ("pcp-c-cp-", [1, 9], "not next to"),
        ("pcp-c-cp-", [1, 2], "must be empty"),
        ("pcpcc--p-", [1], "hemmed in"),
        ("p---c----", [1], "place all three"),
        ("p---c----", [5], "must be empty"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(start, taps, reason):
    player = Driver(Record("rota", Setup(start=Position(start))))
    for spot in taps:
        player.tap(spot)
    (refusal,) = player.refusals
    assert reason in refusal
    assert (board(player), player.timeline.moves) == (start, ())


def test_a_tap_after_the_end_leaves_the_result_in_sight():
    player = Driver(Record("rota", Setup(start=Position("ccc-p-p-p"))))
    player.tap(4)
    assert (player.refusals, player.timeline.moves) == ([], ())
    assert "wins" in player.text()


def test_a_win_leads_to_the_next_level_which_outlasts_a_puzzle():
    player = Driver(Record("rota", Setup(start=Position("pp----cc-"), level="novice")))
    player.tap(3)
    assert "Play Adept" in player.text()
    player.act("level", "adept")
    player.act("puzzle", 1)
    for tab in (player, player.reloaded()):
        tab.act("dialog", "settings")
        assert next(e["value"] for e in elements(tab.dialog.body) if "checked" in e) == "adept"
        tab.act("new")
        assert tab.timeline.setup == Setup(level="adept", draws_by_repetition=True)


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_has_one_name(level):
    player = Driver("rota")
    player.act("start", opponent=level)
    assert level in player.view.readout.lower()
    assert level in player.session.page.game.summary(player.timeline.state)
    assert Driver("rota", storage=player.storage).timeline.setup.level == level


def test_settings_are_remembered_and_corrupt_ones_ignored():
    player = Driver("rota")
    player.act("start", opponent="novice", first="c", rules="hub")
    expected = Setup(
        "computer", Position(turn="c", rules="hub"), "novice", draws_by_repetition=True
    )
    assert Driver("rota", storage=player.storage).timeline.setup == expected
    assert Driver("rota", storage={"setup": "\0 ? ? ? ?"}).timeline.setup.level == "novice"


def test_the_coach_marks_every_move_only_when_asked():
    player = Driver(Record("rota", Setup(start=Position("c--------"))))
    assert "rota-badge" not in player.html()
    player.act("coach")
    marks = player.view.board.markup()
    assert (marks.count("rota-draw"), marks.count("rota-loss")) == (2, 6)
    assert [cell for cell, label in labels(player).items() if "draws" in label] == ["2", "4"]
    player.act("move", "4")
    assert board(player) == "c--p-----"


def test_a_loss_shows_the_fatal_move_and_can_be_retried():
    player = Driver(LOST_AT_MOVE_2)
    assert "Computer wins with 8-7-4. Retry the mistake" in player.text()
    assert sum("winning line" in label for label in labels(player).values()) == 3
    player.act("retry")
    assert board(player) == "-------c-"
    assert "rota-mistake" in player.view.board.markup() and "Placing on 2 loses" in player.text()
    player.tap(7)
    assert "Well found: that draws." in player.text()
    assert (player.timeline.status, player.view.marks) == ("playing", [])


@pytest.mark.parametrize("way_back", ["replay:undo", "try-again"])
def test_every_retry_is_judged(way_back):
    player = Driver(LOST_AT_MOVE_2)
    player.act("retry")
    for spot, verdict in ((1, "Not yet"), (3, "Not yet"), (7, "Well found"), (5, "Not yet")):
        player.tap(spot)
        player.wait(1)
        assert verdict in player.text()
        player = player.reloaded()
        player.act(way_back)
        assert board(player) == "-------c-"
        assert ("rota-mistake" in player.html()) == (verdict == "Not yet")


def test_a_game_that_was_lost_from_the_start_blames_no_move():
    player = Driver(Record("rota", Setup(start=Position("p-----cc-"))))
    player.tap(9)
    player.wait(1)
    assert player.timeline.status == "lost"
    assert "Retry" not in player.text()


def test_a_puzzle_can_be_missed_retried_and_solved():
    player = Driver("rota")
    player.act("puzzle", 3)
    assert "Win in 3 moves." in player.text()
    position = player.timeline.state.position
    player.act(
        "move", next(m for m in position.legal_moves() if m not in solver.best_moves(position))
    )
    player.wait(10)
    assert (player.timeline.status, len(player.timeline.moves)) == ("lost", 1)
    player.act("try-again")
    for _ in range(3):
        player.act("move", solver.best_moves(player.timeline.state.position)[0])
        player.wait(1)
    assert player.reloaded().timeline.status == "won"
    player.act("puzzle")
    assert player.timeline.setup.start != position
    assert puzzles.goal(player.timeline.setup.start) == 3


def test_a_piece_keeps_its_identity_so_that_it_glides():
    assert moved_pieces((1, 3, 8, 2, 5, 7), Position("-cppc-cp-")) == (4, 3, 8, 2, 5, 7)
    assert moved_pieces((1, 3, 8, 2, 5, 7), Position("--p-c----")) == (0, 3, 0, 0, 5, 0)
    assert moved_pieces((0, 3, 0, 0, 5, 0), Position("p-p-c----")) == (1, 3, 0, 0, 5, 0)
