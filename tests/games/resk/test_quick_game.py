import json

import pytest

from lusoria import catalog
from lusoria.core.errors import BadInput, IllegalMove
from lusoria.core.match import Match
from lusoria.core.record import Record
from lusoria.core.rng import seeded
from lusoria.games.resk import rules
from lusoria.games.resk.arena import ARENA
from lusoria.games.resk.formats import log
from lusoria.games.resk.game import GAME
from lusoria.games.resk.options import new_setup
from lusoria.games.resk.orders import Move, commit
from lusoria.games.resk.page.starting import PLAYING, WATCHING
from lusoria.games.resk.state import Setup
from lusoria.games.resk.toolkit import TOOLKIT
from lusoria.runner.batch import Entrant
from lusoria.shell.sharing import CHAT_CHARACTERS
from lusoria.workshop import settings
from tests.support.driver import Driver, elements
from tests.support.readers import read_by

RED, BLUE = 0, 1
BOTS = tuple(ARENA.bots)


def shape(driver):
    return driver.timeline.state.size, driver.timeline.state.rounds


def tipped(driver):
    tiles = elements(driver.view.board.markup())
    return [tile["data-cell"] for tile in tiles if "is-tipped" in tile.get("class", "")]


@pytest.mark.parametrize("size", range(7, 26))
def test_bots_play_any_size_and_the_game_survives_every_format(size):
    names = [BOTS[(size + seat) % len(BOTS)] for seat in range(4)]
    match = Match(ARENA, new_setup({"size": f"{size}x{size}", "rounds": "14"}, names, size), 0)
    match.play_out([ARENA.bots[name]() for name in names])
    record, end = match.record(), match.state
    assert (end.over, end.round, len(end.owners)) == (True, 15, size * size)
    assert catalog.read(catalog.link(record)) == record
    assert catalog.replay(catalog.read(log.as_text(record.setup, record.moves))).end == end
    position = GAME.position(catalog.replay(record).state_at(40))
    assert catalog.read(catalog.link(position)) == position
    facts = TOOLKIT.show(catalog.replay(record)).facts
    assert (facts["size"], facts["rounds"], len(facts["rows"])) == (size, 14, size)


def test_a_small_map_has_its_own_edges_and_tells_bots_so():
    state = rules.start(Setup(size=7, rounds=3))
    seen = ARENA.observe(state, RED, seeded(0))
    assert (seen.size, seen.rounds, seen.corners) == (7, 3, (0, 6, 42, 48))
    assert (seen.links[6], seen.distances([0])[48]) == ((5, 13), 12)
    with pytest.raises(IllegalMove, match="from 0 to 48"):
        rules.play(state, Move(RED, (commit(624, 25),)))


@pytest.mark.parametrize("size", ["9x9", " 9 X 9 ", "9×9", "9", "09x9"])
def test_a_size_is_read_as_people_type_it(size):
    assert TOOLKIT.new({"size": size}, seeded(0)).setup.size == 9


@pytest.mark.parametrize(
    ("option", "value"),
    [("size", size) for size in ("6x6", "26x26", "9x10", "9x99", "", "nine", "9" * 5000)]
    + [("rounds", rounds) for rounds in ("0", "257", "-1", "1.5")],
    ids=range(11),
)
def test_a_bad_setting_is_refused_with_its_range(option, value):
    with pytest.raises(BadInput, match="7x7 to 25x25" if option == "size" else "1 to 256"):
        TOOLKIT.new({option: value}, seeded(0))


@pytest.mark.parametrize("change", [{"size": 6}, {"size": 10**6}, {"rounds": 0}, {"rounds": 257}])
def test_a_link_with_a_setting_out_of_range_is_refused(change):
    with pytest.raises(BadInput, match="out of range"):
        catalog.read(catalog.link(Record("resk", Setup(**change))))


def test_options_give_a_log_without_a_heading_its_map():
    entries = json.dumps(["RED commit 80 25"])
    assert read_by("resk", entries, {"size": "9x9"}).setup.size == 9


def test_the_workshop_offers_the_size_and_the_rounds():
    inputs = {e.get("name"): e["tag"] for e in elements(settings.settings_form("resk", {}, ""))}
    assert inputs["size"] == inputs["rounds"] == "input"
    batch = settings.batch_of("resk", [Entrant("best")], {"size": "8x8", "rounds": "5"}, 0)
    assert batch.match(0).setup[-2:] == (8, 5)


def test_a_person_gets_the_quick_game_and_bots_alone_the_contest_s():
    driver = Driver("resk")
    assert shape(driver) == (9, 10) and len(driver.cells()) == 81
    driver.act("start", **WATCHING, size="", rounds="")
    assert shape(driver) == (25, 256)
    driver.act("start", **PLAYING, size="15x15", rounds="")
    assert shape(driver) == (15, 16)
    driver.act("start", **WATCHING, size="7x7", rounds="5")
    assert shape(driver) == (7, 5)
    driver.act("start", **PLAYING, size="", rounds="300")
    assert "1 to 256" in driver.refusals[-1] and shape(driver) == (7, 5)


def test_a_person_s_settings_last_until_the_quick_game_is_chosen_again():
    driver = Driver("resk")
    driver.act("start", **PLAYING, size="12x12", rounds="20", free="yes")
    driver.act("watch")
    later = Driver("resk", storage=driver.storage)
    assert shape(later) == (12, 20) and later.timeline.state.free_attacks
    later.act("play")
    assert shape(Driver("resk", storage=driver.storage)) == (9, 10)
    for junk in ("[]", "{", '{"RED": 1}', json.dumps({**PLAYING, "size": None})):
        assert shape(Driver("resk", storage={"setup": junk})) == (9, 10)


def test_a_quick_game_ends_with_the_player_s_place_and_its_link_fits_in_chat():
    driver = Driver("resk")
    driver.tap("0,0")
    while not driver.timeline.end.over:
        driver.wait(1)
        for key in "ave":
            driver.key(key)
    driver.wait(1)
    assert "You came" in driver.said[-1] or "You win" in driver.said[-1]
    assert driver.said[-1] in driver.text()
    assert len(driver.session.link()) < CHAT_CHARACTERS - 200
    driver.act("again")
    assert shape(driver) == (9, 10) and driver.timeline.moves == ()


def test_tips_teach_moving_committing_and_attacking_once_each():
    driver = Driver("resk")
    driver.tap("0,0")
    driver.wait(1)
    assert "Move to win land" in driver.text() and tipped(driver) == ["0,0"]
    for cell in ("0,0", "1,0", "1,0"):
        driver.tap(cell)
    assert tipped(driver) == ["0,0", "0,1"]
    for cell in ("0,0", "0,1", "0,1"):
        driver.tap(cell)
    assert "Commit your pool of 1 new troop" in driver.text()
    driver.tap(*tipped(driver))
    driver.act("commit", 0)
    driver.wait(1)
    assert driver.timeline.state.troops[:2] == (2, 12) and "press Attack" in driver.text()
    while "Attack by moving" not in driver.text():
        assert not driver.timeline.state.over
        for key in "ae":
            driver.key(key)
        driver.wait(1)
    owners = driver.timeline.state.owners
    cells = sorted(tipped(driver), key=lambda at: owners[int(at[0]) + 9 * int(at[2])] != RED)
    for cell in cells:
        driver.tap(cell)
    assert "you take it" in driver.text()
    driver.act("confirm")
    assert tipped(driver) == [] and Driver("resk", storage=driver.storage).ui.unlearnt == set()


def test_tips_can_be_turned_off():
    driver = Driver("resk")
    driver.tap("0,0")
    driver.wait(1)
    driver.act("no-tips")
    assert "Your turn, Red" in driver.reloaded().text()


def test_a_tile_is_described_in_plain_words(position):
    state = position({0: (RED, 3), 9: (BLUE, 10)})
    driver = Driver(Record("resk", Setup.at(state), notes=b"person,passive,,"))
    for cell in ("12,12", "9,0"):
        driver.tap(cell)
    assert driver.said == [
        "This tile is empty. Any troop that moves here takes it.",
        "This tile holds 10 Blue troops. An attack by 14 or more takes it.",
    ]
