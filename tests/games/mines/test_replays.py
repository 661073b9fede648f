import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.source import Source
from lusoria.games.mines import rules
from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.toolkit import TOOLKIT
from tests.support.driver import Driver
from tests.support.minefields import WALLED
from tests.support.replays import avf, clicks, evf, rawvf, rmv
from tests.support.samples import opened_unless_refused

LAYOUT = WALLED.split()
WIN = "l0,0 mv2,2 r3,0 c2,0 m2,1 l4,0 l5,0 l4,1 l5,1 l4,2 l4,3 l5,3"
WRITERS = {
    "AVF": avf,
    "RMV 1": lambda *game, **more: rmv(*game, **more, version=1),
    "RMV 2": rmv,
    **{
        f"EVF {version}": lambda *game, version=version, **more: evf(*game, **more, version=version)
        for version in range(5)
    },
    "RAWVF": rawvf,
}
every_format = pytest.mark.parametrize("form", WRITERS)


def played(data):
    record = catalog.read(catalog.link(catalog.read(Source(data))))
    timeline = catalog.replay(record)
    return timeline, TOOLKIT.show(timeline, record.notes).facts


def counts(words, write=evf):
    return tuple(played(write(LAYOUT, clicks(words)))[1]["clicks"].values())


@every_format
def test_layout_time_result_clicks_and_player(form):
    data = WRITERS[form](LAYOUT, clicks(WIN), player="Ada Zoë")
    timeline, facts = played(data)
    assert (timeline.status, facts["layout"], facts["start"]) == ("won", LAYOUT, [0, 0])
    assert (facts["seconds"], facts["clicks"]) == (5.5, {"left": 8, "right": 1, "chord": 2})
    reading = catalog.interpret(Source(data))
    assert (reading.form.split()[1], reading.assumptions) == (form.split()[0], ())
    assert Attempt.unpack(reading.record.notes).times[:3] == (0, 1000, 1500)


@every_format
def test_a_name_is_text_and_stays_out_of_the_link(form):
    readings = [
        catalog.interpret(Source(WRITERS[form](LAYOUT, clicks(WIN), player=name)))
        for name in (
            "王嘉宁",
            "<i>\x1b[2J",
            "#mines" if form == "RAWVF" else "#mines/1/AA",
            "?phase=3&b=1",
        )
    ]
    assert [each.player for each in readings][:2] == ["王嘉宁", "<i> [2J"]
    assert len({catalog.link(each.record) for each in readings}) == 1


@every_format
def test_a_name_in_an_old_code_page_is_not_changed_in_silence(form):
    data = WRITERS[form](LAYOUT, clicks(WIN), player="JosZ")
    data = data.encode() if isinstance(data, str) else data
    reading = catalog.interpret(Source(data.replace(b"JosZ", "José".encode("cp1252"))))
    assert reading.player == "Jos\ufffd"
    assert "some of its letters are lost" in reading.assumptions[-1]


@pytest.mark.parametrize(
    ("words", "left_right_chord"),
    [
        ("l0,0 l0,0 l9,9", (3, 0, 0)),
        ("l0,0 r0,0 r9,9 r5,0 r5,0", (1, 4, 0)),
        ("l0,0 c2,0 c9,9", (1, 0, 1)),
        ("l0,0 c3,0", (1, 1, 1)),
        ("l0,0 lc2,0 rc2,0 rr2,0 rc2,0 rr2,0 lr2,0", (1, 0, 2)),
        ("l0,0 lc2,0 cc2,0 lr2,0 rr2,0", (1, 0, 1)),
        ("flag3,0 flag5,2 l0,0", (1, 2, 0)),
        ("l0,0 l3,0 l4,0", (2, 0, 0)),
    ],
)
def test_clicks_are_counted_as_competitive_players_count_them(words, left_right_chord):
    assert counts(words) == left_right_chord


def test_a_left_click_on_a_number_chords_only_with_shift():
    assert rules.rows(played(avf(LAYOUT, clicks("l0,0 r3,0 l2,0")))[0].end)[1] == "001###"
    assert rules.rows(played(avf(LAYOUT, clicks("l0,0 r3,0 sc2,0 lr2,0")))[0].end)[1] == "0011##"


@pytest.mark.parametrize("write", [rmv, evf])
def test_a_flood_stops_at_a_flag(write):
    timeline, facts = played(write(LAYOUT, clicks("flag0,2 " + WIN)))
    assert (timeline.status, facts["rows"][2][0]) == ("playing", "F")


@pytest.mark.parametrize("stated", [b"T2.20]", b"T9.00]"])
def test_the_clicks_outweigh_a_summary(stated):
    data = avf(LAYOUT, clicks(WIN)).replace(b"T6.50]", stated)
    assert played(data)[1]["seconds"] == 5.5
    assert "its clicks take 5.50 s" in catalog.interpret(Source(data)).assumptions[0]


@every_format
@pytest.mark.parametrize("is_declared", [True, False])
def test_a_question_mark_takes_a_right_click_of_its_own(form, is_declared):
    events = clicks(WIN.replace("l4,0", "r4,0 r4,0 r4,0 l4,0"))
    assert played(WRITERS[form](LAYOUT, events, marks=is_declared))[0].status == "won"


def test_analyse_reviews_each_guess_of_a_finished_game():
    record = catalog.read(Source(rawvf(LAYOUT, clicks("l0,0 l5,0 l5,2"))))
    review = TOOLKIT.analyse(catalog.replay(record), {}, record.notes).facts["review"]
    assert [(each["cell"], each["seconds"], each["kind"], each["fatal"]) for each in review] == [
        ([5, 0], 0.5, "avoidable", False),
        ([5, 2], 1.0, "avoidable", True),
    ]


def test_an_unfinished_game_says_so_and_has_no_review():
    reading = catalog.interpret(Source(rawvf(LAYOUT, clicks("l0,0 l5,0")) + b"\n9.1 lr (3"))
    assert [sentence[-14:] for sentence in reading.assumptions] == [
        "rt in line 17.",
        " game is over.",
    ]
    record = reading.record
    assert "review" not in TOOLKIT.analyse(catalog.replay(record), {}, record.notes).facts


def test_the_page_plays_it_in_real_time():
    driver = Driver(catalog.read(Source(evf(LAYOUT, clicks(WIN)))))
    driver.act("replay:play")
    cursors = []
    for _ in range(3):
        driver.wait(1)
        cursors.append(driver.timeline.cursor)
    assert cursors == [2, 4, 6]


@pytest.mark.parametrize("form", [form for form in WRITERS if form != "RAWVF"])
def test_a_cut_file_is_named_for_what_it_is(form):
    data, kind = WRITERS[form](LAYOUT, clicks(WIN)), form.split()[0]
    for length in range(3, len(data) - (90 if kind == "AVF" else 3)):
        for name in [f"game.{kind.lower()}", *[""] * (length >= 14)]:
            with pytest.raises(BadInput, match=f"{kind} replay is cut short"):
                catalog.read(Source(data[:length], name))


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "game.avf", "a PNG picture"),
        (b"PK\3\4\x14\0\0\0", "", "a ZIP archive"),
        (b"\x11\x4d\0\x09" + bytes(range(200)), "game.mvf", "an MVF replay"),
        (b"\x11\x4d\0\x09" + bytes(range(200)), "", "This binary file is not"),
        (b"*rmv\0\7" + bytes(40), "", "of version 7"),
        (b"\x07\0\0" + bytes(40), "game.evf", "no EVF replay of a version"),
        (evf(LAYOUT, clicks(WIN), mode=12), "", "recursively"),
        (evf(["*" + "." * 100], clicks("l5,0")), "", "limit of 100 x 100"),
        (rawvf(LAYOUT, clicks(WIN))[:70], "", "RAWVF replay is cut short"),
        (rawvf(LAYOUT, clicks(WIN)).replace(b"(5 9)", b"(5", 1), "", "Line 12: .* is no event"),
        (rawvf(LAYOUT, clicks(WIN)).replace(b"000000", b"00000", 1), "", "Line 7: a row of"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_foreign_or_faulty_file_is_named_for_what_it_is(data, name, cause):
    with pytest.raises(BadInput, match=cause):
        catalog.read(Source(data, name))


@every_format
@settings(max_examples=60)
@given(st.lists(st.tuples(st.integers(0, 999), st.binary(max_size=2)), min_size=1, max_size=3))
def test_a_damaged_file_is_refused_or_opens_whole(form, damage):
    data = bytearray(WRITERS[form](LAYOUT, clicks(WIN)))
    for at, junk in damage:
        data[at % len(data) : at % len(data) + 1] = junk
    if record := opened_unless_refused(bytes(data)):
        again = catalog.read(catalog.link(record))
        assert again == record
        assert catalog.GAMES[again.game].toolkit.show(catalog.replay(again), again.notes).text
