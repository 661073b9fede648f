import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lusoria import catalog
from lusoria.core.source import Source
from lusoria.games.maze.art.visible import Layout
from lusoria.games.maze.collection import load
from lusoria.games.maze.example import EXAMPLE
from lusoria.games.maze.formats.reading import read_maze
from lusoria.games.maze.game import fresh
from lusoria.games.maze.page import PAGE
from lusoria.games.maze.rules import Tag, enter, play
from lusoria.ui.effects import Ask, Cue, Focus
from lusoria.ui.events import Failed
from tests.support.driver import Driver, elements
from tests.support.mazes import TREASURE

KEYS = {"U": "ArrowUp", "R": "ArrowRight", "D": "ArrowDown", "L": "ArrowLeft"}
PERFECT = "LRRDDRRRRRUURLLLLcRRRe"
KNOT = """{"tiles": [
  {"kind": "S", "links": {"Right": 1}}, {"kind": "o", "links": {"Down": 2}},
  {"kind": "x", "links": {"Left": 3}}, {"kind": "x", "links": {"Up": 4}}, {"kind": "CE"}]}"""


def press(driver, letters):
    for letter in letters:
        driver.key(KEYS.get(letter, letter))
    return driver


def walker(driver):
    return [cell for cell, state in driver.cells().items() if state == "@"]


def test_the_example_is_walked_by_keys_to_a_perfect_win():
    driver = Driver(TREASURE)
    assert (len(driver.cells()), walker(driver)) == (17, ["1,0"])
    driver.wait(1)
    assert not any(isinstance(effect, Ask) for effect in driver.effects)
    press(driver, PERFECT)
    assert driver.timeline.status == "won"
    assert "Out with all 160 points in 20 steps: a perfect route." in driver.text()
    assert driver.refusals == []


def test_each_move_is_announced_and_a_bump_is_not_recorded():
    driver = press(Driver(TREASURE), "UR")
    assert driver.timeline.moves == ("R",)
    assert driver.said == [
        "No door leads up.",
        "Column 3, row 1: plain tile; doors up (portal A), right, down, left. "
        "Picked up 10, 10 in hand.",
    ]


def test_the_focus_follows_the_walker_only_from_the_board():
    driver = press(Driver(TREASURE), "R")
    assert not any(isinstance(effect, Focus) for effect in driver.effects)
    driver.key("ArrowRight", "2,0")
    assert isinstance(driver.effects[-1], Focus)


def test_taps_walk_the_shortest_way_collect_and_take_portals():
    driver = Driver(TREASURE)
    driver.tap("7,2")
    assert "".join(driver.timeline.moves) == "RUL"
    driver.act("portal", "2,2,2")
    assert walker(driver) == ["2,0"]
    driver.tap("4,0")
    driver.tap("4,0")
    assert driver.timeline.state.bag == 30


def test_leaving_with_points_in_hand_warns_first():
    driver = press(Driver(TREASURE), "RRRRRRe")
    assert driver.timeline.status == "playing"
    assert "You have 60 points in hand" in driver.text()
    driver.act("exit-anyway")
    assert (driver.timeline.status, driver.dialog) == ("finished", None)


def test_a_double_tap_on_an_exit_asks_before_points_are_left_in_the_maze():
    driver = Driver("rewards: E=0 C=0\nE-S-o-o-o-o-C")
    driver.tap("0,0")
    driver.tap("0,0")
    assert driver.timeline.status == "playing"
    assert "40 points can still be picked up" in driver.text()


def test_one_point_is_not_points():
    driver = press(Driver("rewards: E=0 C=1\nS-C-E"), "RcRe")
    assert "Out with the only point in 2 steps" in driver.text()


def test_places_count_from_one():
    assert "cannot be reached, at column 4, row 1." in Driver("S-C-E o").text()


def test_a_tag_is_checked_shown_and_undone():
    driver = press(Driver(TREASURE), "t")
    driver.act("tag", tag="minus one")
    assert "whole number" in driver.refusals[0] and driver.dialog
    driver.act("tag", tag=" 42 ")
    assert "tag 42" in driver.html()
    driver.act("replay:undo")
    assert "tag 42" not in driver.html()


def test_fog_keeps_what_was_not_seen_out_of_the_page():
    rests = ("o-C-E-x", "E-x\n    | |\n   -o-C-")
    twins = [press(Driver(f"S-o-{rest}"), "f") for rest in rests]
    assert twins[0].view.board.markup() == twins[1].view.board.markup()
    assert twins[0].cells() == {"0,0": "@", "1,0": "o"}
    twins[0].tap("4,0")
    assert twins[0].timeline.moves == ()
    assert press(twins[0], "R").html() != press(twins[1], "R").html()


def test_a_large_maze_in_fog_starts_on_a_small_slab_that_grows():
    driver = press(Driver("S" + "-x" * 60 + "-C-E"), "f")
    assert "--cols:6;--rows:6" in driver.view.board.markup()
    shapes = {press(driver, "R").view.board.shape for _ in range(60)}
    assert len(driver.cells()) == 62 and len(shapes) == 10


def test_portals_in_fog_are_lettered_among_those_seen():
    driver = press(Driver("-o-x-o-\n   |\n-S-C-E-"), "fL")
    assert "(portal A)" in driver.said[-1] and "portal B" not in driver.html()
    assert "portal B" in press(driver, "f").html()


def test_the_way_of_looking_survives_a_reload_and_goes_with_a_link():
    driver = press(Driver(TREASURE), "Rh")
    driver.act("view", "both")
    assert driver.reloaded().text() == driver.text()
    assert len(driver.cells()) == 17 and "The true maze" in driver.text()
    driver.act("view", "fog")
    for share in PAGE.shares(driver.timeline, driver.ui, driver.context()):
        assert Driver(share.record).ui.viewing[:2] == ("fog", True)


def test_an_explorers_split_view_stays_with_its_walk():
    driver = Driver(TREASURE)
    driver.act("explore", "best")
    driver.work()
    shares = PAGE.shares(driver.timeline, driver.ui, driver.context())
    views = {share.label: Driver(share.record).ui.view for share in shares}
    assert views == {"This position": "whole", "This game": "both", "From the start": "whole"}
    driver.act("pick", "Loops")
    assert driver.ui.view == "whole"


def test_the_true_maze_takes_taps_beside_the_fog():
    driver = Driver(TREASURE)
    driver.act("view", "both")
    driver.tap("7,2")
    assert walker(driver) == ["7,2"]


def test_the_walker_is_seen_to_walk_the_way_and_a_coin_is_heard():
    driver = Driver(TREASURE)
    driver.tap("2,1")
    assert "offset-path:path('M-100 -100h0h100v100')" in driver.html()
    assert driver.effects[-1] == Cue("reward")


@given(st.lists(st.lists(st.sampled_from([*"URDL", Tag(1)]), max_size=20), max_size=5))
def test_a_scene_does_not_depend_on_what_was_looked_at_before(walks):
    layout = Layout(EXAMPLE)
    for moves in walks:
        walk = enter(EXAMPLE)
        for move in moves:
            walk = play(walk, move)
        for fog in (False, True):
            assert layout.visible(walk, fog) == Layout(EXAMPLE).visible(walk, fog)


def test_a_step_in_a_large_maze_redraws_a_few_parts():
    driver = Driver(fresh(load("Spiral Of Doom")))
    before = driver.view.board
    press(driver, "URDL")
    after = driver.view.board
    changed = sum(old != new for old, new in zip(before.looks, after.looks, strict=True))
    assert before.shape == after.shape and 0 < changed < 12


def test_a_maze_that_does_not_lie_flat_is_shown_and_walked():
    driver = press(Driver(KNOT), "RDLUe")
    assert len(driver.cells()) == 5 and "does not lie flat" in driver.text()
    driver.act("collect-and-exit")
    assert driver.timeline.status == "won"
    labels = [export.label for export in PAGE.exports(driver.timeline, driver.ui)]
    assert labels == ["JSON graph", "SVG picture"]
    driver.act("edit")
    assert "cannot be drawn flat" in driver.refusals[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [("S-C E", "sealed off"), ("o---o---o\n|       |\no---o---o", "has no start")],
)
def test_a_maze_that_cannot_be_cleared_opens_and_says_why(text, message):
    driver = Driver(text)
    assert message in driver.text() and not driver.jobs
    driver.tap("2,0" if "E" in text else "1,0")
    assert len(driver.refusals) == 1


def test_a_name_stays_text():
    driver = Driver("name: <img src=x>\nS-C-E")
    assert "<img src=x>" in driver.text()
    driver.act("edit")
    assert "img" not in {element["tag"] for element in elements(driver.html())}


@pytest.mark.parametrize("act", [("watch-route",), ("explore", "best"), ("explore", "starter")])
def test_watching_plays_to_a_win_and_earns_nothing(act):
    driver = Driver(TREASURE)
    driver.wait(1)
    driver.act(*act)
    driver.work()
    assert driver.timeline.cursor == 0 and "Watching the" in driver.text()
    driver.wait(60)
    assert (driver.timeline.status, driver.session.replaying) == ("won", False)
    driver.act("replay:undo")
    press(driver.reloaded(), "e")
    assert driver.stored == {}


@pytest.mark.parametrize("bot", ["best", "starter"])
def test_an_explorer_carries_on_after_a_reload(bot):
    driver = Driver(TREASURE)
    driver.act("explore", bot)
    driver.work(most=1)
    reloaded = driver.reloaded()
    assert len(reloaded.timeline.moves) == 8 and "gave up" not in reloaded.text()
    for each in driver, reloaded:
        each.work()
    assert reloaded.timeline.end.is_won and reloaded.timeline.moves == driver.timeline.moves


def test_an_explorer_that_gives_up_says_so_also_after_a_reload():
    driver = Driver("S" + "-x" * 400 + "-C-E")
    driver.act("explore", "random")
    driver.work()
    assert "gave up" not in driver.text()
    driver.act("replay:seek", len(driver.timeline.moves))
    reloaded = driver.reloaded()
    reloaded.work()
    for each in driver, reloaded:
        assert "The random explorer gave up after 22,150 steps." in each.view.message


def test_the_generator_keeps_its_settings_and_names_an_empty_field():
    driver = Driver(TREASURE)
    driver.act("setting", "", columns="", rows="8", algorithm="prim")
    driver.act("tab", "draw")
    driver.act("tab", "collection")
    assert 'name="rows" value="8"' in driver.html() and 'value="prim" selected' in driver.html()
    driver.act("generate", columns="", rows="8")
    assert "number of columns" in driver.refusals[0] and "none was given" in driver.refusals[0]


def test_a_move_takes_over_from_an_explorer():
    driver = Driver(TREASURE)
    driver.wait(1)
    driver.act("explore", "random")
    driver.work(most=1)
    press(driver, "L")
    assert "watched" in driver.refusals[0]
    driver.act("replay:play-on")
    press(driver, "L")
    assert (driver.timeline.moves, driver.jobs) == (("L",), {})
    assert "Watching" not in driver.text()


def test_a_par_whose_worker_died_can_be_asked_for_again():
    driver = Driver("S" + "-x" * 118 + "-C-E")
    driver.jobs.clear()
    driver.send(Failed("par", "The worker stopped."))
    assert "Try again" in driver.text()
    driver.act("find-par")
    driver.work()
    assert "122 steps, and is proven shortest" in driver.text()


def scores(driver):
    return json.loads(driver.storage.get("scores", "{}"))


def test_the_best_walk_of_each_maze_counts_until_forgotten():
    driver = press(Driver(TREASURE), "RRRcRRRe")
    driver.act("exit-anyway")
    assert scores(driver) == {"Example Maze": [20, 6]}
    for walk, best in (
        ("RL" + PERFECT, [160, 22]),
        (PERFECT, [160, 20]),
        ("RL" + PERFECT, [160, 20]),
    ):
        driver.act("restart")
        assert scores(press(driver, walk)) == {"Example Maze": best}
    driver.act("dialog", "new")
    assert "Banked 160 of 160 in 20 steps" in driver.text()
    driver.act("forget")
    assert "Your total: 0" in driver.text() and scores(driver) == {}


def test_an_early_exit_can_be_undone_and_bettered():
    driver = press(Driver(TREASURE), "RRRcRRRe")
    driver.act("exit-anyway")
    driver = driver.reloaded()
    driver.act("replay:undo")
    press(driver, "LLLcRRRe").act("exit-anyway")
    assert scores(driver) == {"Example Maze": [60, 12]}


@pytest.mark.parametrize("by_the_editor", [False, True])
def test_a_friends_walk_earns_nothing_and_says_why(by_the_editor):
    driver = Driver(press(Driver(TREASURE), PERFECT).session.link())
    if by_the_editor:
        driver.act("edit")
        driver.act("close-editor")
    driver.act("replay:undo")
    press(driver, "LRe")
    assert driver.timeline.status == "won" and scores(driver) == {}
    for each in driver, driver.reloaded():
        assert "Not counted in your total. It was not begun on this device." in each.text()


def test_a_backup_adds_the_better_walks_once():
    mine, theirs = (
        '{"Test": [1, 9], "Egg": [61, 30]}',
        '{"Test": [1, 4], "Egg": [6, 2], "X": [9, 9]}',
    )
    merged = PAGE.merge("scores", mine, theirs)
    assert json.loads(merged) == {"Test": [1, 4], "Egg": [61, 30]}
    assert PAGE.merge("scores", merged, theirs) == merged
    assert (
        PAGE.merge("scores", mine, '{"Test": [999, 1]}') is PAGE.merge("zoom", None, mine) is None
    )


def test_a_namesake_or_a_position_earns_nothing():
    namesake = press(Driver("name: Example Maze\nS-C-E"), "RRLcRe")
    nearly = press(Driver(TREASURE), PERFECT[:-1])
    position = press(Driver(PAGE.game.position(nearly.timeline.state)), "e")
    for driver in namesake, position:
        assert (driver.timeline.status, driver.stored) == ("won", {})


@pytest.mark.parametrize("stored", ["{", "[]", '{"Test": "x", "Egg": [1]}', "[" * 100_000])
def test_corrupt_scores_are_no_scores(stored):
    driver = Driver(TREASURE, storage={"scores": stored})
    driver.act("dialog", "new")
    assert "Your total: 0" in driver.text()


@given(st.binary(max_size=12))
def test_any_notes_open(notes):
    assert Driver(replace(fresh(EXAMPLE), notes=notes)).cells()


def test_the_collection_and_the_generator_put_the_maze_itself_in_the_link():
    driver = Driver(TREASURE)
    driver.act("pick", "Loops")
    driver.work()
    assert catalog.read(driver.session.link()).setup.maze == load("Loops")
    driver.act("tab", "collection")
    assert "Seed" in driver.text()
    driver.act("generate", columns="200", rows="200")
    assert "10,000" in driver.refusals[0] and driver.dialog
    mazes = []
    for seed in ("7", "7", "8"):
        driver.act("generate", columns="6", rows="5", seed=seed)
        driver.work()
        mazes.append(catalog.read(driver.session.link()).setup.maze)
    assert mazes[0] == mazes[1] != mazes[2] and mazes[0].size == 30


def test_the_text_exports_read_back():
    driver = Driver(TREASURE)
    drawing, graph, _ = PAGE.exports(driver.timeline, driver.ui)
    assert drawing.filename == "example-maze.txt"
    assert read_maze(Source(drawing.content())) == read_maze(Source(graph.content())) == EXAMPLE
