import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lusoria import catalog
from lusoria.core.errors import BadInput, LusoriaError, OverLimit
from lusoria.core.record import Record
from lusoria.core.source import Source
from lusoria.games.resk import rules
from lusoria.games.resk.formats import log
from lusoria.games.resk.game import GAME
from lusoria.games.resk.orders import Move, commit, connect, disconnect, insurgency, move
from lusoria.games.resk.state import Setup, standings
from lusoria.games.resk.toolkit import TOOLKIT
from tests.support.readers import read_by

LINEUP = ("best", "raider", "random", "turtle")
OPENING = ["BLUE commit 0 25", "RED commit 24 25", "YELLOW commit 600 25", "GREEN commit 624 25"]


def read(content, **options):
    return read_by("resk", content, options)


def test_a_whole_game_survives_its_link_and_its_log(played):
    match = played(*LINEUP)
    record = match.record()
    assert catalog.read(catalog.link(record)) == record
    entries = list(log.whole_log(record.setup, record.moves))
    assert sum(entry.endswith(" end") for entry in entries) == len(record.moves)
    for saved in (json.dumps(entries), log.as_text(record.setup, record.moves)):
        assert catalog.replay(read(saved)).end == match.state


def test_every_order_and_amount_is_packed():
    orders = (commit(624, 254), commit(0, 255), move(3, 400, 10**9), move(24, 25, 1))
    moves = (Move(3, (*orders, connect(1, 2), insurgency(7), disconnect(624))), Move(0, orders))
    setup = Setup((2, 0), True, ("é", "", "<b>", "best"), 10**18 - 1)
    assert GAME.unpack(1, GAME.pack(setup, moves)) == (setup, moves)


def test_a_position_plays_on_as_the_game_did(played):
    timeline = catalog.replay(played(*LINEUP).record())
    for cursor in (0, 2, 90, len(timeline.moves) - 1):
        seat, orders = timeline.moves[cursor]
        state = timeline.state_at(cursor)
        if orders[1:]:
            state = rules.play(state, Move(seat, orders[:-1]))
        shared = catalog.replay(catalog.read(catalog.link(GAME.position(state)))).end
        after, wanted = rules.play(shared, Move(seat, orders[-1:])), timeline.state_at(cursor + 1)
        assert GAME.position(after) == GAME.position(wanted)
        assert standings(after) == standings(wanted)


@pytest.mark.parametrize(
    "change",
    [
        {"pool": 0},
        {"round": 300},
        {"seat": 2},
        {"fallen": (9, 0, 0, 0)},
        {"queue": (move(5, 6, 1),)},
    ],
)
def test_an_impossible_position_is_refused(position, change):
    link = catalog.link(GAME.position(position({0: (0, 3), 9: (1, 1)}, **change)))
    with pytest.raises(BadInput, match="cannot arise"):
        catalog.read(link)


@settings(max_examples=150)
@given(st.booleans(), st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 255)), max_size=3))
def test_damaged_bytes_are_refused_or_playable(played, as_position, damage):
    match = played(*LINEUP)
    record = Record("resk", match.setup, tuple(match.moves[:24]))
    record = GAME.position(catalog.replay(record).end) if as_position else record
    data = bytearray(GAME.pack(record.setup, record.moves))
    for place, byte in damage:
        data[place % len(data)] = byte
    try:
        state = catalog.replay(Record("resk", *GAME.unpack(1, bytes(data)))).end
    except LusoriaError:
        return
    assert state.over or rules.play(state, rules.stand_in(state)).turn > state.turn


def test_a_log_from_the_original_has_its_order_and_its_rule():
    record = read(json.dumps([*OPENING, "GREEN end", "BLUE move 0 1 5"]))
    assert (record.setup.order, record.setup.free_attacks) == ((1, 0, 3, 2), True)
    assert catalog.replay(record).end.queue == (move(0, 1, 5),)
    assert not read(json.dumps(OPENING), **{"failed-attacks": "costly"}).setup.free_attacks


def test_only_an_assumed_rule_is_warned_of():
    def warned(text, **options):
        return len(catalog.interpret(Source(text), options).assumptions)

    bare = "\n".join(OPENING)
    assert warned(bare) == 1
    assert warned(bare, **{"failed-attacks": "free"}) == 0
    assert warned(log.as_text(read(bare).setup, read(bare).moves)) == 0


def test_a_test_world_and_a_log_cut_short_open():
    assert read("GREEN commit 0 25\nGREEN end\nGREEN commit 0 1").setup.order == (2,)
    assert read('["YELLOW commit 0 20"]').setup.order == (3, 0, 1, 2)
    assert read("[]").moves == ()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_log_opens_however_it_was_saved(encoding):
    for text in (json.dumps(OPENING, indent=2), "\r\n".join(["", *OPENING, ""])):
        assert len(read(text.encode(encoding)).moves) == 4


@pytest.mark.parametrize(
    ("entries", "reason"),
    [
        (["RED commit 0 1", "RED commit 24 24"], "Entry 2 .*one corner"),
        ([*OPENING, "GREEN end", "BLUE connect 0 0"], "Entry 6 .*itself"),
        ([*OPENING, "RED commit 24 1"], "Entry 5 .*Blue’s turn"),
        ([*OPENING, "BLUE move 0 1"], "Entry 5 .*'move 0 1' is not “move FROM TO AMOUNT”"),
        (["BLEU commit 0 25", *OPENING[1:]], "Entry 1 .*does not start with RED"),
        ([*OPENING, "PINK commit 0 1"], "Entry 5 .*does not start with RED"),
        ([*OPENING, "BLUE"], "Entry 5 .*not an order"),
        ([*OPENING, 7], "Entry 5 .*not text"),
        ([*OPENING, "BLUE commit 0 " + "9" * 5000], "Entry 5 .*whole numbers"),
    ],
)
def test_a_faulty_log_is_refused_at_its_entry(entries, reason):
    with pytest.raises(BadInput, match=reason):
        read(json.dumps(entries))


def test_a_log_past_the_limit_is_refused():
    with pytest.raises(OverLimit, match="500,000"):
        read("RED commit 0 1\n" * 500_001)


def test_other_formats_are_left_to_other_games():
    assert [read(text) for text in ("S-C-E", '{"tiles": []}', "[[1, 2]]", "RED")] == [None] * 4


def test_single_actions_merge_into_turns(played):
    match = played(*LINEUP)
    turns = tuple(match.moves[:40])
    singles = [Move(seat, (order,)) for seat, orders in turns for order in orders]
    assert log.by_turn(match.setup, singles) == turns


def test_show_and_analyse(played):
    timeline = catalog.replay(played(*LINEUP).record())
    facts = TOOLKIT.show(timeline).facts
    winner = facts["standings"][0]
    assert winner["tiles"] == "".join(facts["rows"]).count(winner["colour"][0])
    analysis = TOOLKIT.analyse(timeline.seek(4), {}).facts
    assert len(analysis["takeable"]) == 2
    assert analysis["best"][-1].startswith("commit")
    assert TOOLKIT.analyse(timeline, {}).facts["best"] == []
