import json
from dataclasses import replace

import pytest

from lusoria.core import links
from lusoria.core.errors import BadInput
from lusoria.core.rng import seeded
from lusoria.games.mines.game import GAME
from lusoria.games.mines.page import PAGE
from lusoria.games.mines.page.exercise import sequence
from lusoria.games.mines.page.train.topics import TOPICS
from lusoria.ui.actions import Common
from tests.support.driver import Driver
from tests.support.minefields import game
from tests.support.mines_player import answer, cells_with, marked
from tests.support.monkey import poke
from tests.support.samples import GOLDEN, golden_links

AVOIDABLE = "..... ..... .*.*. ....* *...."


def at(topic, **options):
    player = Driver(f"#exercise/{topic}", **options)
    player.work()
    return player


def test_a_newcomer_is_led_to_a_win_and_on_to_the_exercises():
    player = Driver("#train")
    assert "Start: Opening" in player.text()
    player.act("topic", "open")
    player.tap("3,2")
    assert "Not yet. Open the ringed cell" in player.text()
    player.tap(marked(player, "ringed")[0])
    player.key("n")
    player.tap("3,2")
    assert player.cells()["3,2"] == "#"
    player.tap("3,2", "long")
    player.tap("3,3")
    player.key("f", "2,4")
    assert "Next: Chords" in player.text()
    player = Driver("#train", storage=player.storage)
    assert "Carry on: Chords" in player.text()
    assert "Flags Done" in player.text()
    player.act("topic", "chord")
    player.tap("3,3")
    player.act("flag-mode")
    player.tap("4,0")
    player.tap("5,1")
    assert "that is a win" in player.text()
    assert "#" not in player.cells().values()
    player.act("next")
    player.work()
    assert "0 of 3 One number" in player.text()


@pytest.mark.parametrize("topic", [name for name, topic in TOPICS.items() if topic.grade])
def test_each_topic_has_exercises_that_are_links(topic):
    player = at(topic, seed=1)
    friend = Driver(player.session.link())
    assert friend.cells() == player.cells()
    assert TOPICS[topic].title in friend.text()
    answer(friend)
    assert "Right." in friend.text()
    assert len(marked(friend, "safe")) == 1
    assert marked(friend, "evidence")


def test_three_clean_answers_complete_a_topic_and_none_is_among_the_players_games():
    player = at("one")
    for _ in range(2):
        answer(player)
        player = player.reloaded()
        answer(player)
        player.act("next")
        player.work()
    assert "2 of 3" in player.text()
    answer(player)
    assert "Next: Without flags" in player.text()
    player.save()
    assert player.storage == player.stored
    assert all(key.startswith("train/") for key in player.storage)
    later = at("", storage=player.storage)
    assert "0 of 3 Without flags" in later.text()
    assert "F" not in later.cells().values()


@pytest.mark.parametrize(
    ("wanted", "words"),
    [
        (lambda chance, is_mine: 0 < chance < 1 and not is_mine, "Only lucky. It had a risk of"),
        (lambda chance, is_mine: 0 < chance < 1 and is_mine, "A mine. It had a risk of"),
        (lambda chance, is_mine: chance == 1, "A mine, for certain. The"),
    ],
)
def test_a_wrong_or_lucky_answer_gets_the_reason_and_does_not_count(wanted, words):
    player = at("no-flags")
    answer(player, wanted)
    assert words in player.text()
    answer(player)
    assert "Right, with help." in player.text()
    assert "0 of 3 Without flags" in player.text()


def test_a_hint_lights_the_numbers_and_a_second_names_the_pattern():
    player = at("1-2-1")
    player.key("h")
    player.work()
    assert (len(marked(player, "evidence")), marked(player, "safe")) == (3, [])
    player.key("h")
    player.work()
    assert "The 1-2-1 pattern starts at" in player.text()
    assert marked(player, "safe")[0] in cells_with(player, lambda chance, _: chance == 0)
    assert player.ui.solved == 0


@pytest.mark.parametrize("hints", [1, 2])
def test_a_reload_does_not_wash_out_a_hint(hints):
    player = at("one")
    for _ in range(hints):
        player.key("h")
        player.work()
    player = player.reloaded()
    answer(player)
    assert "0 of 3" in player.text()
    player.act("next")
    player.work()
    answer(player)
    assert "1 of 3" in player.text()


def test_an_exercise_shows_nothing_of_its_mines():
    player = at("two")
    setup, grid = player.timeline.setup, player.timeline.setup.grid
    unseen = grid.everything & ~grid.around(setup.opened)
    mine, clear = (cells & -cells for cells in (unseen & setup.layout, unseen & ~setup.layout))
    assert mine
    assert clear
    twin = sequence.record("two", setup._replace(layout=setup.layout ^ mine ^ clear))
    assert Driver(links.to_link(GAME, twin, "exercise")).html() == player.html()


def lost_by_a_needless_guess():
    player = Driver(game(AVOIDABLE))
    player.tap("0,0")
    before = player.cells()
    player.tap("4,3")
    player.work()
    return player, before


def test_an_avoidable_guess_comes_back_until_it_is_solved_without_help():
    player, before = lost_by_a_needless_guess()
    assert "Find what was safe" in player.text()
    player.act(Common.GO, "#exercise/own")
    assert {cell: state.replace("F", "#") for cell, state in player.cells().items()} == before
    answer(player, lambda chance, _: chance > 0)
    answer(player)
    player.act(Common.BACK)
    player.act(Common.GO, "#exercise/own")
    assert "1 waiting" in player.text()
    player.wait(3600)
    answer(player)
    player.act(Common.BACK)
    player.work()
    assert "You hit a mine." in player.text()
    assert "None is waiting" in at("own", storage=player.storage).text()


def test_a_guess_in_someone_elses_game_does_not():
    visitor = Driver(lost_by_a_needless_guess()[0].session.link())
    visitor.work()
    assert visitor.ui.guesses
    assert visitor.stored == {}


def test_a_backup_adds_progress_once_and_takes_no_junk():
    here, there = (
        at("one", seed=1),
        at("one", seed=2, storage=lost_by_a_needless_guess()[0].storage),
    )
    answer(here)
    answer(there)
    for _ in range(2):
        for key, text in there.stored.items():
            if key.startswith("train/"):
                here.storage[key] = PAGE.merge(key, here.storage.get(key), text)
    merged = at("one", storage=here.storage)
    assert (merged.ui.solved, merged.ui.due) == (2, 1)
    for key in ("train/topic", "train/guesses", "train/solved/one", "train/solved/x"):
        assert PAGE.merge(key, None, "<b>\n00000000x #mines/2/junk") is None


@pytest.mark.parametrize(
    ("about", "words"),
    [
        ("A board of grade deep", "Beginner no-guess (deep)"),
        ("A 1-2-1 exercise", "0 of 3 The 1-2-1 pattern"),
        ("An analysis board with too few mines", "Contradiction."),
    ],
)
def test_a_released_link_opens_on_its_own_screen(about, words):
    player = Driver(next(case["link"] for case in golden_links("mines") if case["about"] == about))
    player.work()
    assert words in player.text()


@pytest.mark.parametrize("case", json.loads((GOLDEN / "mines-screens-1.json").read_text("utf-8")))
def test_a_link_to_an_exercise_or_an_analysis_opens_as_it_was_made(case):
    player = Driver(case["link"])
    player.work()
    assert "".join(player.cells().values()) == case["cells"]
    assert case["words"] in player.text()


def test_the_course_leads_straight_to_a_topic_that_its_address_names():
    player = Driver("#train/1-1")
    player.work()
    assert "0 of 3 The 1-1 pattern" in player.text()


@pytest.mark.parametrize("fragment", ["#train/x", "#exercise/x"])
def test_an_unknown_topic_is_refused_by_name(fragment):
    with pytest.raises(BadInput, match="no topic 'x'; choose from open, flag"):
        Driver(fragment)


@pytest.mark.parametrize("fragment", ["#train/open", "#train/one", "#train/own", "#analysis"])
def test_a_monkey_cannot_break_either_screen(fragment):
    player, rng = Driver(fragment), seeded(fragment)
    for _ in range(150):
        poke(player, rng)
    assert player.reloaded().save().fragment == player.save().fragment


@pytest.mark.parametrize("screen", ["one", "own", "flag", "unheard-of"])
def test_any_game_under_trains_notes_opens(screen):
    for moves in ("", "0,0", "0,0 4,3"):
        record = replace(game(AVOIDABLE, moves), notes=sequence.record(screen).notes)
        player = Driver(links.to_link(GAME, record, "exercise"))
        player.key("h")
        player.tap("0,4")
        player.work()
        assert (player.refusals, "All topics" in player.text()) == ([], True)
