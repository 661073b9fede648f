import base64
import json

import pytest

from lusoria import catalog
from lusoria.core.errors import BadInput, IllegalMove
from lusoria.core.rng import seeded
from lusoria.core.source import Source
from lusoria.games.mines import rules
from lusoria.games.mines.formats.exports import exports
from lusoria.games.mines.rules import Move
from lusoria.games.mines.toolkit import TOOLKIT
from tests.support.minefields import game
from tests.support.readers import read_by

JSON = '{"rows":2,"cols":4,"mines":[1,7],"revealed":[1,0,0,0,0,0,0,0],"flags":[0,1,0,0,0,0,0,0]}'
ENCODED = base64.urlsafe_b64encode(JSON.encode()).decode()
LAYOUT = [".*..", "...*"]
SPELLINGS = [
    JSON,
    JSON.replace("[1,0,0,0,", "[true,false,false,false,"),
    JSON.replace("4", "4.0").replace("7", "7.0"),
    "04 02 00 02 01 00 03 01",
    "0x04, 0x02, 0x00, 0x02, 0x01, 0x00, 0x03, 0x01",
    "?b=42&m=84",
    "https://example.org/#/board?b=42&m=84",
    "4x2:u41",
    "4x2n2:0,0,41",
    "https://example.org/mines.html#4x2%3A0,0,u41",
    "4x2x2\n1FHH\nHHH?",
    "4x2/2\n1*##\n###*",
    ".*..\n...*",
    ". * . .\n. . . *",
]
EIGHT = "*....... ........ ........ ...*.... ........ ........ ........ ......**"


def opened(content, name=""):
    return catalog.replay(catalog.read(catalog.link(catalog.read(Source(content, name)))))


def shown(content):
    return TOOLKIT.show(opened(content)).facts


@pytest.mark.parametrize("text", SPELLINGS)
def test_every_format_is_read_however_it_was_saved(text):
    expected = shown(text)
    assert expected["layout"] == LAYOUT
    spaced = "\n\n" + text.replace("\n", " \n\n") + "\n\n"
    saved = [text.upper(), text.lower(), spaced, spaced.replace("\n", "\r\n")]
    saved += [text.encode(encoding) for encoding in ("utf-8-sig", "utf-16")]
    for content in saved:
        assert shown(content) == expected, content


@pytest.mark.parametrize(
    "text",
    [ENCODED, ENCODED.rstrip("="), f"?state={ENCODED}", f"<http://a.test/?x=1&state={ENCODED}>."],
)
def test_json_travels_in_base64(text):
    assert shown(text)["rows"] == ["1F##", "####"]


def test_binary_mbf_is_read_with_or_without_a_name():
    data = bytes([10, 13, 0, 2, 9, 10, 0, 10])
    for content in (data, data + b"\r\n"):
        assert shown(content)["layout"][10] == "*........*"


def test_every_export_opens_again():
    state = catalog.replay(game(EIGHT, "1,0 f0,0 3,2")).state
    layout, rows = EIGHT.split(), list(rules.rows(state))
    found = {label: shown(write()) for label, _, write, _ in exports(state)}
    assert {label: (facts["layout"], facts["rows"] == rows) for label, facts in found.items()} == {
        "Position as text": (None, True),
        "Position as .mine": (None, True),
        "Mines as text": (layout, False),
        "Playable .mine": (layout, True),
        "Board as MBF": (layout, False),
        "Board as JSON": (layout, True),
        "Restsweeper link": (layout, True),
    }


def test_the_largest_board_goes_through_every_export():
    setup = rules.Setup(100, 100, 9000)
    state = rules.play(rules.start(setup), rules.opening(rules.start(setup), 50, 50, seeded(1)))
    for _, _, write, _ in exports(state):
        assert opened(write()).setup[:3] == (100, 100, 9000)


def test_a_position_with_no_layout_is_for_analysis_only():
    timeline = opened("3x2x1\n01H\n01H")
    report = TOOLKIT.analyse(timeline, {}).facts
    assert report["probabilities"] == [[None, None, 0.5], [None, None, 0.5]]
    assert report["best"] in ([2, 0], [2, 1])
    assert TOOLKIT.show(timeline).facts["layout"] is None
    with pytest.raises(IllegalMove, match="analysis only"):
        timeline.play(Move("open", 2, 0))


def test_flags_are_mines_only_if_the_numbers_agree():
    assert shown("4x1x1\n1FHH")["layout"] == [".*.."]
    assert shown("4x1x1\n1HHF")["layout"] is None


def test_a_drawing_of_a_level_needs_no_heading():
    assert shown("1########\n" + "#########\n" * 8)["mines"] == 10


def test_analyse_has_no_best_cell_after_a_win():
    assert TOOLKIT.analyse(catalog.replay(game("*..", "2,0")), {}).facts["best"] is None


def test_a_no_guess_link_holds_its_layout_and_start():
    record = TOOLKIT.new({"level": "expert", "no-guess": "yes"}, seeded(1))
    facts = shown(catalog.link(record))
    x, y = facts["start"]
    assert "".join(facts["layout"]).count("*") == 99
    assert set("".join(row[x - 1 : x + 2] for row in facts["layout"][y - 1 : y + 2])) == {"."}
    assert TOOLKIT.analyse(catalog.replay(record), {}).facts["best"] == [x, y]


@pytest.mark.parametrize(
    ("query", "top_row", "status"),
    [
        ("phase=3&mines=6&uncovered=8", "1#######", "playing"),
        ("phase=3&mines=6&flaged=c&uncovered=8", "1F######", "playing"),
        ("phase=3&mines=6&uncovered=8&click=E&action=701", "1######0", "playing"),
        ("phase=3&mines=6&flagged=1&uncovered=8&click=E&action=30x", "1##1####", "playing"),
        ("phase=3&amp;mines=6&amp;click=F&amp;action=101", "#F######", "new"),
        ("phase=3&mines=4&click=E&action=101", "1*100000", "lost"),
        ("phase=3&mines=6&uncovered=ffffffffffffffff&click=E&action=101", "1**10000", "finished"),
        ("mines=6&uncovered=8", "########", "new"),
        ("phase=3&mines=0&uncovered=8", "########", "new"),
    ],
)
def test_restsweeper_links(query, top_row, status):
    assert (shown(f"?{query}")["rows"][0], opened(f"?{query}").status) == (top_row, status)


def changed(**fields):
    return json.dumps({k: v for k, v in {**json.loads(JSON), **fields}.items() if v is not None})


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("?phase=7", "phase is '7'"),
        ("?phase=3&mines=12g4", "character 3 of mines is 'g'"),
        ("?phase=3&mines=" + "1" * 17, "17 digits"),
        ("?phase=3&mines=1&action=901", "action is '901'"),
        (changed(cols=None), 'no "cols"'),
        (changed(rows="2"), "not a whole number"),
        (changed(rows=10**9), "limit of 100 x 100"),
        (changed(revealed=[0]), '"revealed" has 1 entries'),
        (changed(flags=[2] * 8), 'entry 1 of "flags" is 2'),
        (changed(mines=[1, 1]), "entry 2 .* repeats"),
        (changed(mines=[8]), "out of the range 0 to 7"),
        (changed(mines=list(range(8))), "at most 7 mines"),
        (JSON[:-9], "Line 1, column .* broken"),
        ("?state=" + ENCODED[:60], "broken"),
        (bytes([4, 2, 0, 2, 1, 0, 3]), "7 bytes, but .* needs 8"),
        (bytes([4, 2, 0, 1, 4, 0]), r"mine 1 \(byte 5\) .* outside"),
        (bytes([4, 2, 0, 2, 1, 0, 1, 0]), "mine 2 .* repeats"),
        (bytes([200, 2, 0, 0]), "limit of 100 x 100"),
        ("04 02 00 01 0g 00", "byte 5 is not two hex digits"),
        ("?b=42&m=8", "m has 1 characters"),
        ("?b=42&m=8z", "character 2 of m"),
        ("?b=42&m=85", "beyond the board"),
        ("?b=7&m=0", "b is '7'"),
        ("?b=101101&m=0", "limit of 100 x 100"),
        ("9x9n10#12345", "no layout"),
        ("9x9:r10,u,abcdef", "no layout"),
        ("4x2:u4", "has 1 digits"),
        ("4x2:u4x", "character 2 of the layout"),
        ("4x2:1,0,u41", "is a mine"),
        ("4x2:4,0,u41", "outside the board"),
        ("4x2x2\n\n1HHH\nHHqH", "Line 4, column 3: 'Q'"),
        ("4x2x2\n1HHH\nHHH", "Line 3: this row has 3 cells"),
        ("4x2x2\n1HHH", "after 1 of its 2 rows"),
        ("4x1x2\n1HHH\nHHHH", "Line 3: .* beyond"),
        ("4x1x1\n2?HH", "Line 2, column 1: .* make 1"),
        ("4x1x1\n1??H", "shows 2 mines"),
        ("4x1x3\n11HH", "too few covered cells"),
        ("999x1x1\nH", "limit of 100 x 100"),
        ("1###\n####", "how many mines"),
        ("*.\n" * 101, "limit of 100 x 100"),
    ],
)
def test_a_wrong_file_is_told_its_fault(content, reason):
    with pytest.raises(BadInput, match=reason):
        opened(content)


@pytest.mark.parametrize("text", ["#####\n#S.E#\n#####", "S-C-E", "pc-------", "hello", '{"a": 1}'])
def test_what_is_not_a_board_is_left_to_other_games(text):
    assert read_by("mines", text, {}) is None
