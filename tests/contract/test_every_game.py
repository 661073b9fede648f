"""What must hold for every game in the catalog."""

import json
import pickle
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lusoria import catalog
from lusoria.core import envelope, links
from lusoria.core.errors import LusoriaError
from lusoria.core.match import Match
from lusoria.core.rng import seeded
from tests.support.driver import Driver, elements
from tests.support.monkey import poke
from tests.support.samples import golden_links, opened_unless_refused, played

every_game = pytest.mark.parametrize("name", catalog.GAMES)
seeds = st.integers(0, 15)
WITH_SECRETS = sorted(file.stem for file in Path(__file__).with_name("twins").glob("*.py"))


@every_game
@given(
    seed=seeds,
    undone=st.integers(0, 30),
    notes=st.binary(max_size=8),
    identity=st.integers(0, 2**28),
)
def test_links_and_replay_files_round_trip(name, seed, undone, notes, identity):
    record = played(name, seed)
    record = replace(record, undone=min(undone, len(record.moves)), notes=notes, identity=identity)
    assert catalog.read(catalog.link(record)) == record
    assert catalog.read(links.fold(catalog.link(record))) == record


@every_game
@settings(max_examples=8)
@given(seed=seeds)
def test_play_leaves_its_input_alone(name, seed):
    game, record = catalog.GAMES[name].game, played(name, seed)
    state = game.start(record.setup)
    for move in record.moves:
        copy = pickle.loads(pickle.dumps(state))
        after = game.play(state, move)
        assert state == copy
        assert game.play(copy, move) == after
        state = after


@every_game
@given(seed=seeds, cursor=st.integers(0, 24))
def test_a_shared_position_shows_the_same_board(name, seed, cursor):
    driver = Driver(catalog.replay(played(name, seed)).seek(cursor).record())
    shares = driver.session.page.shares(driver.timeline, driver.ui, driver.context())
    opened = {share.label: Driver(catalog.link(share.record)) for share in shares}
    assert opened["This position"].cells() == driver.cells()
    assert opened["This game"].timeline.moves == driver.timeline.moves


@every_game
@settings(max_examples=150)
@given(
    seed=seeds,
    edits=st.lists(
        st.tuples(st.integers(0, 400), st.integers(0, 2), st.binary(max_size=3)),
        min_size=1,
        max_size=3,
    ),
)
def test_junk_behind_a_good_checksum_raises_only_our_errors(name, seed, edits):
    newest = catalog.GAMES[name].game.version
    data = bytearray(envelope.find(catalog.link(played(name, seed))).open(newest))
    for place, removed, added in edits:
        place %= len(data) + 1
        data[place : place + removed] = added
    record = opened_unless_refused(envelope.seal(name, 1 + seed % newest, bytes(data)))
    if record is not None and not catalog.GAMES[name].address_for(record):
        driver = Driver(record)
        assert catalog.GAMES[name].toolkit.show(driver.timeline).text
        assert driver.html()
        assert catalog.read(driver.session.link()).moves == driver.timeline.moves


@settings(max_examples=300)
@given(st.binary(max_size=40) | st.text('#/?&=:,{}[]"-|.x0123456789SCEoHFpcmb \n', max_size=60))
def test_junk_input_raises_only_our_errors(junk):
    record = opened_unless_refused(junk)
    assert record is None or catalog.read(catalog.link(record)) == record


answers = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=6)
    | st.sampled_from(["commit", "move", "tag", "Up", "flag"]),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=8,
)


@every_game
@settings(max_examples=100)
@given(answer=answers)
def test_a_junk_answer_is_played_or_refused(name, answer):
    match = Match(catalog.GAMES[name].arena, played(name, 0).setup, 0)
    try:
        match.submit(answer)
    except LusoriaError as error:
        assert match.moves == []
        match.forfeit(str(error), answer)
    assert catalog.replay(catalog.read(catalog.link(match.record()))).end == match.state


@pytest.mark.parametrize("name", WITH_SECRETS)
@given(seed=st.integers(0, 1000))
def test_hidden_data_never_changes_a_view(name, seed):
    one, other = import_module(f"tests.contract.twins.{name}").twins(seed)
    assert catalog.link(one) != catalog.link(other)
    assert Driver(one).html() == Driver(other).html()
    arena = catalog.GAMES[name].arena
    rng = seeded(seed)
    assert arena.observe(catalog.replay(one).state, 0, rng) == arena.observe(
        catalog.replay(other).state, 0, rng
    )


@pytest.mark.parametrize(
    "name", [name for name, screen in catalog.SCREENS.items() if screen.game in catalog.GAMES]
)
@pytest.mark.parametrize("seed", range(3))
def test_a_monkey_cannot_break_a_screen(name, seed):
    driver, rng = Driver(f"#{name}", seed=seed), seeded(name, seed)
    for _ in range(80):
        session, before = driver.session, getattr(driver.view, "board", None)
        poke(driver, rng)
        if before and driver.session is session:
            after = driver.view.board
            if before.shape == after.shape and len(before.looks) == len(after.looks):
                patched = before.frame([after.part(*part) for part in enumerate(after.looks)])
                assert patched == after.markup(), "the frame changed while the shape did not"
    reloaded = driver.reloaded()
    assert reloaded.screen == driver.screen
    if driver.screen.kind == "game":
        assert reloaded.timeline.state == driver.timeline.state
    elif driver.screen.kind == "document":
        assert reloaded.session.link() == driver.session.link()


@every_game
def test_every_part_of_a_board_is_numbered(name):
    board = Driver(played(name, 1)).view.board
    numbers = [int(each["data-part"]) for each in elements(board.markup()) if "data-part" in each]
    assert sorted(numbers) == list(range(len(board.looks)))


@every_game
def test_released_links_open_as_they_did(name):
    cases = golden_links(name)
    assert cases
    for case in cases:
        timeline = catalog.replay(catalog.read(case["link"]))
        facts = catalog.GAMES[name].toolkit.show(timeline).facts
        assert timeline.status == case["status"], case["about"]
        assert as_json({key: facts[key] for key in case["show"]}) == case["show"], case["about"]


def as_json(value):
    return json.loads(json.dumps(value))
