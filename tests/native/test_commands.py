import json
import sys
from xml.etree import ElementTree

import pytest

from lusoria import catalog
from lusoria.core.limits import FILE_BYTES
from lusoria.games.maze.game import fresh
from lusoria.games.maze.model import Tile, flat_maze
from lusoria.native import built_site


@pytest.mark.parametrize("game", catalog.GAMES)
def test_new_links_repeat_with_the_seed_and_show_reads_them(lusoria, game):
    links = lusoria(f"new {game} --count 3 --seed 5").out.splitlines()
    assert lusoria(f"new {game} --count 2 --seed 5").out.splitlines() == links[:2]
    shown = [json.loads(line) for line in lusoria("show --json", *links).out.splitlines()]
    assert [(each["game"], each["link"]) for each in shown] == [(game, link) for link in links]


def test_new_gives_the_same_links_in_any_number_of_processes(lusoria, monkeypatch):
    monkeypatch.setattr(sys.modules["lusoria.native.cli.new"], "_SECONDS_BEFORE_SPREADING", 0)
    alone = lusoria("new mines --no-guess --count 30 --seed 1 --jobs 1").out
    assert lusoria("new mines --no-guess --count 30 --seed 1 --jobs 2").out == alone
    assert len(set(alone.split())) == 30


@pytest.mark.parametrize("game", catalog.GAMES)
def test_show_draws_a_position_as_svg(lusoria, game):
    link = lusoria(f"new {game} --seed 5").out.strip()
    drawn = lusoria("show --svg", link).out
    assert ElementTree.fromstring(drawn).tag == "{http://www.w3.org/2000/svg}svg"
    assert lusoria("show --svg --json", link).json["svg"] == drawn.strip()


def test_game_options_reach_the_game(lusoria):
    link = lusoria("new mines --size 7x4 --mines=3").out.strip()
    assert lusoria("show --json", link).json["rows"] == ["#" * 7] * 4


@pytest.mark.parametrize(
    ("board", "plies"), [("---------", None), ("-pp-c--c-", 1), ("--pc-pc--", 1)]
)
def test_an_input_may_start_with_dashes(lusoria, board, plies):
    assert lusoria("analyse --rules rim", board, "--json").json["plies"] == plies


def test_help_lists_the_games_options(lusoria):
    everything, one = lusoria("play --help").out, lusoria("new rota --help").out
    assert all(option in everything for option in ("--level", "--rules", "--maze", "--jobs"))
    assert "--rules" in one and "--level" not in one
    assert "analyse" in lusoria("").out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("frob", "No such command"),
        ("new", "Missing argument"),
        ("new chess", "no game called 'chess'"),
        ("new rota --level expert", "--level"),
        ("new mines --level", "requires an argument"),
        ("new mines --level hard", "'hard'"),
        ("new mines --count 0", "--count"),
        ("new mines --count many", "--count"),
        ("new mines --size 101x5 --mines 3", "100"),
        ("show gone.txt", "no file called 'gone.txt'"),
        ("show .", "directory"),
        ("show --jsno", "neither an option nor a game"),
        ("show #mines/1/AAAA", "cut short"),
        ("play rota", "Missing argument"),
        ("play rota nobody", "no bot called 'nobody'"),
        ("play rota gone.py", "no file called 'gone.py'"),
        ("play rota best --rules square", "'square'"),
        ("play rota best --time-limit nan", "time limit"),
        ("play rota best --lost-only", "--replays"),
        ("play rota" + " best" * 201, "limit of 200 bots"),
    ],
)
def test_bad_input_gets_one_sentence(lusoria, words, cause):
    assert cause in lusoria(words).refusal


def test_a_huge_file_is_refused_by_its_size(lusoria, tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(FILE_BYTES * 64)
    assert "16 MB" in lusoria("show huge.txt").refusal


def test_a_bad_input_among_several_is_named_and_the_rest_go_on(lusoria):
    ran = lusoria("show --json gone.txt #rota nonsense #maze")
    assert ran.status == 2
    assert [json.loads(line)["input"] for line in ran.out.splitlines()] == ["#rota", "#maze"]
    assert [line[:9] for line in ran.err.splitlines()] == ["Input 1: ", "Input 3: "]


def test_assumptions_are_warnings(lusoria):
    board = "1########\n" + "#########\n" * 8
    [warning] = lusoria("analyse --json", board).json["warnings"]
    assert "taken as 10" in warning
    assert lusoria("show", board).err == f"Warning: {warning}\n"
    assert lusoria("analyse --json --mines 12", board).json["warnings"] == []
    assert "bottom left" in lusoria("new maze --maze", "+--+--+\n|     |\n" * 2 + "+--+--+").err


@pytest.mark.parametrize(
    ("words", "unused"),
    [
        ("show --size 9x9 S-C-E", ["--size"]),
        ("show --no-guess --rules hub 4x2:u41", ["--no-guess", "--rules"]),
        ("show --rules hub --first c -pp-c--c-", ["--first"]),
        ("analyse --rules hub #rota/1/DPsC34adM8zQjI4", []),
        ("show --mines 3 #mines/1/CP8Vbz6WguLI", ["--mines"]),
        ("show --level expert #mines", []),
    ],
)
def test_no_option_is_ignored_in_silence(lusoria, words, unused):
    assert [each.split()[0] for each in lusoria(words, "--json").json["warnings"]] == unused


def test_a_doubt_names_the_option_that_settles_it(lusoria):
    both = "#####\n#***#\n#####"
    assert lusoria("show", both).refusal.endswith(": give --as mines or --as maze.")
    assert lusoria("show --json --as maze", both).json["tiles"] == 3
    assert lusoria("show", "1##\n###").refusal.endswith(": give --mines N.")
    assert "no game called 'chess'" in lusoria("show --as chess S-C-E").refusal


def test_a_daily_board_is_shown_by_its_date(lusoria):
    assert lusoria("show --json #daily/2026-12-25").json["no_guess"]
    assert "Name the day" in lusoria("show #daily").refusal


def test_a_sparse_maze_prints_little(lusoria):
    link = catalog.link(fresh(flat_maze({(at, at): Tile() for at in range(10_000)}, ())))
    shown = lusoria("show", link).out
    assert "10,000 tiles" in shown and len(shown) < 500


@pytest.mark.parametrize("words", ["show #rota", "play rota best --games 1"])
def test_a_closed_output_gets_one_sentence(lusoria, monkeypatch, words):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        ran = lusoria(words)
    assert (ran.status, ran.err) == (1, "Standard output is closed, so nothing was printed.\n")


def test_the_links_of_new_can_be_piped_to_show(lusoria, start):
    links = lusoria("new mines --no-guess --count 3").out
    out, _ = start("show --json -").communicate(links)
    assert [json.loads(line)["link"] for line in out.splitlines()] == links.split()


def test_a_reader_that_leaves_early_causes_no_traceback(start):
    process = start("new rota --count 1000000")
    assert process.stdout.readline().startswith("#rota/")
    process.stdout.close()
    assert process.stderr.read() == ""


def test_new_loads_neither_the_server_nor_other_games(start):
    _, imports = start("new mines --no-guess", "-X", "importtime").communicate()
    assert "games.mines" in imports
    assert not [word for word in ("fastapi", " rich", "games.resk") if word in imports]


@pytest.fixture
def site(tmp_path, monkeypatch):
    folder = tmp_path / "built"
    (folder / "rt").mkdir(parents=True)
    (folder / "index.html").write_text("<title>Lusoria</title>")
    (folder / "rt" / "runtime.wasm").write_bytes(b"\0asm")
    monkeypatch.setenv("LUSORIA_SITE", str(folder))
    return folder


def test_export_copies_the_site_and_can_be_repeated(lusoria, site, tmp_path):
    assert lusoria("export out/site").status == lusoria("export out/site").status == 0
    assert (tmp_path / "out/site/rt/runtime.wasm").read_bytes() == b"\0asm"


def test_export_overwrites_nothing_of_the_users(lusoria, site, tmp_path):
    (tmp_path / "index.html").write_text("my own page")
    assert "another site" in lusoria("export .").refusal
    assert "is a file" in lusoria("export index.html").refusal
    assert "inside the built site" in lusoria("export built/copy").refusal
    assert (tmp_path / "index.html").read_text() == "my own page"


def test_a_missing_site_is_explained(lusoria, tmp_path, monkeypatch):
    monkeypatch.setenv("LUSORIA_SITE", str(tmp_path))
    assert "no built site" in lusoria("export out").refusal
    monkeypatch.delenv("LUSORIA_SITE")
    monkeypatch.setattr(built_site, "_HERE", tmp_path / "a/b/c/d")
    assert "build.py" in lusoria("export out").refusal


def test_a_plain_maze_is_made_drawn_and_searched(lusoria):
    link = lusoria("new maze --plain --size 8x5 --seed 1").out.strip()
    shown = lusoria("show --json", link).json
    assert (shown["tiles"], shown["reward"]) == (40, 0)
    puzzle, answer = (lusoria(f"show --svg{more}", link) for more in ("", " --solution"))
    assert "maze-thread" in answer.out and "maze-thread" not in puzzle.out and not answer.err
    assert "no effect" in lusoria("show --solution", link).err
    found = lusoria("analyse --json --search a-star", link).json
    assert (len(found["route"]), found["warnings"]) == (shown["shortest"], [])
