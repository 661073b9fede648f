import pytest

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.rng import seeded
from lusoria.games.rota.toolkit import TOOLKIT
from tests.support.readers import read_by


def read(text, **options):
    return read_by("rota", text, options)


def analysed(record, **options):
    return TOOLKIT.analyse(catalog.replay(record), options).facts


@pytest.mark.parametrize(
    "text",
    [
        "-p--ccpc-",
        ' "-P--CCPC-".\n',
        "- p -\r\n- c c\r\np c -\r\n",
        "-p-/-cc/pc-",
        "-\tp\t-\n-\tc\tc\np\tc\t-",
        "-;p;-\n-;c;c\np;c;-",
        "–p—ccpc–",
        '{"status":"success","data":{"board":"-p--ccpc-","moves":0}}',
    ],
)
def test_a_board_is_read_as_people_paste_it(text):
    assert read(text).setup.start == ("-p--ccpc-", "p", "rim")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("--------", "has 8"),
        ("---x-----", "Spot 4"),
        ("p--------", "with p to move"),
        ("cc-------", "with p to move"),
        ("cpcpcpc--", "only 3"),
        ("ppp---ccc", "cannot arise"),
    ],
)
def test_a_faulty_board_names_the_cause(text, reason):
    with pytest.raises(BadInput, match=reason):
        read(text)


@pytest.mark.parametrize(
    "text", ["hello", "S--E", "S-o-x-C-E", "S-C-C-C-C", "S - o - C - E", '{"board": 3}', "-" * 80]
)
def test_other_text_is_left_to_other_games(text):
    assert read(text) is None


@pytest.mark.parametrize(
    ("board", "rules", "value", "plies"),
    [
        ("---------", "rim", 0, None),
        ("pp----cc-", "rim", 1, 1),
        ("p-----cc-", "rim", -1, 2),
        ("-p-p-cpcc", "rim", -1, 0),
        ("c--------", "hub", 0, None),
    ],
)
def test_analyse(board, rules, value, plies):
    facts = analysed(read(board, rules=rules))
    assert (facts["value"], facts["plies"], facts["rules"]) == (value, plies, rules)


def test_a_link_keeps_its_rules_unless_the_option_overrides_them():
    link = catalog.read(catalog.link(read("pp----cc-", rules="hub")))
    assert analysed(link)["plies"] != 1
    assert analysed(link, rules="rim")["plies"] == 1


def test_new_follows_its_options():
    setup = TOOLKIT.new({"rules": "hub", "first": "c", "opponent": "novice"}, seeded(0)).setup
    assert (setup.start, setup.level) == (("---------", "c", "hub"), "novice")
    puzzle = catalog.replay(TOOLKIT.new({"puzzle": "win-in-2"}, seeded(0)))
    assert TOOLKIT.show(puzzle).facts["goal"] == "Win in 2"


@pytest.mark.parametrize(
    "options", [{"rules": "spokes"}, {"opponent": "me"}, {"challenge": "yes", "rules": "hub"}]
)
def test_a_bad_option_is_refused(options):
    with pytest.raises(BadInput):
        TOOLKIT.new(options, seeded(0))
