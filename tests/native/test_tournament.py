import csv
import errno
import json
import os
import re
import shutil
import signal
import sys
from pathlib import Path
from urllib.parse import unquote

import pytest

from lusoria import catalog
from lusoria.native.cli import batches

FIRST = "def move(seen): return seen.moves[0]"
CRASHES = "def move(seen):\n    raise ValueError('<b>oops</b>')"


@pytest.fixture
def write_class(tmp_path):
    def write(files):
        for name, code in files.items():
            (tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "class" / name).write_text(code, encoding="utf-8")

    return write


def rows_of(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_a_folders_bots_are_named_for_it_and_its_faulty_files_are_skipped(lusoria, write_class):
    write_class(
        {
            "ada/bot.py": "from helper import move",
            "ada/helper.py": FIRST,
            "Ben.py": FIRST,
            "colon.py": "def move(seen)",
            "imports.py": "import nothing_known",
            "misnamed/main.py": FIRST,
            "misnamed/other.py": FIRST,
            "notes.txt": "",
            "._Ben.py": "\0",
            "__pycache__/x.py": "",
        }
    )
    ran = lusoria("play rota class --games 2 --jobs 1 --json")
    assert [each["bots"] for each in ran.json["results"]] == [["ada", "Ben"], ["Ben", "ada"]]
    assert all(sorted(each["places"]) == [1, 2] for each in ran.json["results"])
    reasons = {each["bot"]: each["reason"] for each in ran.json["skipped"]}
    assert list(reasons) == ["colon", "imports", "misnamed", "notes.txt"]
    assert "line 1: ModuleNotFoundError" in reasons["imports"] and "bot.py" in reasons["misnamed"]
    assert ran.err.count("Skipped ") == 4


def test_named_files_that_cannot_load_are_all_listed_at_once(lusoria, write_class, tmp_path):
    write_class({"a/bot.py": "def move(", "b.py": "1 / 0"})
    refusal = lusoria("play rota class/a/bot.py random class/b.py c.py").refusal
    assert re.fullmatch(r"3 files cannot play: .*bot.py, line 1.*ZeroDivision.*c.py'\.", refusal)
    assert lusoria("play rota class").refusal.startswith("2 files cannot play")
    (tmp_path / "empty").mkdir()
    assert "no NAME.py" in lusoria("play rota empty").refusal


def test_draws_have_a_column(lusoria):
    assert lusoria("play rota best best --games 2 --json").json["bots"][0]["draws"] == 2
    assert re.search(
        r"Wins +Draws.*best 1 +2 +0 +2 ", lusoria("play rota best --games 2").out, re.S
    )


def test_a_long_default_says_how_long_it_will_be(lusoria, monkeypatch):
    monkeypatch.setattr(batches, "_SECONDS_TO_ESTIMATE", 0)
    monkeypatch.setattr(batches, "_LONG_SECONDS", 0)
    said = lusoria("play rota --jobs 1", *["random"] * 15).err
    assert "15 bots play 210 games by default" in said and "will take about" in said
    assert lusoria("play rota --jobs 1 --games 210", *["random"] * 15).err == ""


def test_the_report(lusoria, write_class, tmp_path):
    write_class({"=1+1.py": FIRST, "<i>Zoë.py": CRASHES, "broken.py": "def"})
    report = tmp_path / "out"
    facts = lusoria("play rota class best --games 6 --seed 1 --jobs 1 --json --report out").json
    standings, games = rows_of(report / "standings.csv"), rows_of(report / "games.csv")
    assert [(row["bot"], row["wins"], row["forfeits"]) for row in standings] == [
        ("best", "4", "0"),
        ("'=1+1", "2", "0"),
        ("<i>Zoë", "0", "4"),
    ]
    assert len(games) == len(facts["results"]) == 6
    page = (report / "index.html").read_text("utf-8")
    assert not re.search(r"<script|<i>|<b>|src=|https?:|url\(", page)
    assert 'title="best against =1+1">2–0–0<' in page and "broken" in page
    linked = {unquote(each) for each in re.findall(r'href="([^#"]+)"', page)}
    watched = {f"watch/{Path(row['replay']).stem}.html" for row in games}
    assert linked == {"standings.csv", "games.csv", *watched}
    assert not any(re.search("<i>|<b>", (report / each).read_text("utf-8")) for each in watched)

    [forfeited] = (report / "replays").glob("*-best-vs-i_Zoë.lusoria")
    shown = lusoria("show --json", forfeited).json
    assert shown["status"] == "finished"
    ruling = r"<i>Zoë forfeited at move \d: ValueError: <b>oops</b>\. best won\."
    assert re.fullmatch(ruling, shown["ruling"])
    assert shown["ruling"] in lusoria("show", forfeited).out

    before = {path.relative_to(report): path.read_bytes() for path in report.rglob("*.*")}
    (report / "replays" / "mine.lusoria").write_text("kept")
    assert lusoria("play rota random --games 1 --report out").status == 0
    left = sorted(each.name for each in (report / "replays").iterdir())
    assert left == ["1-random-vs-best.lusoria", "mine.lusoria"]
    assert all((report / "earlier/1" / path).read_bytes() == before[path] for path in before)


def test_a_report_replaces_nobody_elses_page(lusoria, tmp_path):
    (tmp_path / "index.html").write_text("My Lusoria course")
    assert "another folder" in lusoria("play rota random --report .").refusal
    assert (tmp_path / "index.html").read_text() == "My Lusoria course"


@pytest.mark.parametrize(
    ("game", "code"),
    [
        ("rota", "from lusoria.games.rota.solver import best_moves"),
        ("rota", "def f():\n    from lusoria.games.rota import solver"),
        ("rota", "from lusoria import catalog"),
        ("rota", "import helper"),
        ("maze", "import importlib; importlib.import_module('lusoria.games.maze.route')"),
        ("resk", "from lusoria.games.resk.bots.best import move"),
        ("mines", "def move(board): return board.odds()"),
    ],
)
def test_the_house_rule_refuses_our_solvers(lusoria, write_bot, game, code):
    write_bot("import lusoria.games.rota.bots", "helper.py")
    write_bot(f"def move(seen): ...\n{code}")
    assert "house rule" in lusoria(f"play {game} mybot.py --no-solvers").refusal


@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_house_rule_allows_the_rules(lusoria, write_bot, game):
    modules = catalog.GAMES[game].arena.rule_modules
    write_bot(f"from lusoria.games.{game} import {', '.join(modules)}\ndef move(seen): ...")
    assert lusoria(f"play {game} mybot.py --no-solvers --games 1 --jobs 1").status == 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
@pytest.mark.parametrize("ending", ["os._exit(1)", "signal.alarm(0); signal.pause()"])
def test_a_detached_child_does_not_hold_the_batch(start, write_bot, tmp_path, ending):
    write_bot(f"""
        import os, pathlib, signal
        def move(seen):
            child = os.fork()
            if not child:
                os.setsid()
                while True: signal.pause()
            pathlib.Path("child").write_text(str(child))
            while os.getsid(child) != child: pass
            {ending}
        """)
    process = start("play rota mybot.py --games 1 --time-limit 0.5 --trust")
    try:
        assert "Forfeit" in process.communicate(timeout=60)[1]
    finally:
        os.kill(int((tmp_path / "child").read_text()), signal.SIGKILL)


def test_a_zip_plays_as_its_folder_does(lusoria, write_class):
    write_class(
        {
            "ada/ada/bot.py": "from helper import move",
            "ada/ada/helper.py": f"open('book.txt')\n{FIRST}",
            "ada/ada/book.txt": "",
            "ben.py": FIRST,
        }
    )
    shutil.make_archive("class", "zip", ".", "class")
    one, other = (
        lusoria(f"play rota {c} --games 2 --seed 1 --json") for c in ("class", "class.zip")
    )
    assert one.json["results"] == other.json["results"] and one.err == other.err == ""


def test_a_link_in_a_class_is_not_followed(lusoria, write_class, tmp_path):
    write_class({"ada.py": FIRST, "ben/bot.py": FIRST})
    (tmp_path / "class/copy.py").symlink_to("ada.py")
    (tmp_path / "class/eve").symlink_to("ben")
    skipped = lusoria("play rota class --games 1 --json").json["skipped"]
    assert [each["bot"] for each in skipped] == ["copy", "eve"]
    assert all("link" in each["reason"] for each in skipped)


def test_a_class_plays_by_the_house_rule_unless_told_otherwise(lusoria, write_class):
    write_class({"ada.py": FIRST, "eve.py": f"import lusoria.games.rota.solver\n{FIRST}"})
    assert "house rule" in lusoria("play rota class --games 1").err
    assert lusoria("play rota class --games 1 --solvers").err == ""
    assert lusoria("play rota class/eve.py --games 1").err == ""


@pytest.mark.parametrize("helper", ["\ndef move(seen): 1 / 0", "\ndef move(seen)"])
@pytest.mark.parametrize("trust", ["", "--trust"])
def test_an_error_in_a_helper_names_that_file_and_line(lusoria, write_class, helper, trust):
    write_class({"ada/bot.py": "from helper import move", "ada/helper.py": helper})
    assert "In helper.py, line 2: " in lusoria(f"play rota class --games 1 {trust}").err


def test_goals_give_a_row_for_each_student(lusoria, write_class, monkeypatch):
    arena = catalog.GAMES["rota"].arena
    monkeypatch.setattr(arena, "goals", (arena.goals[0]._replace(games=2),))
    write_class({"ada.py": FIRST, "ben.py": FIRST, "kim.js": ""})
    rows = [json.loads(line) for line in lusoria("goals rota class --json").out.splitlines()]
    assert [(row["bot"], len(row["goals"])) for row in rows] == [
        ("ada", 1),
        ("ben", 1),
        ("kim.js", 0),
    ]
    assert re.search(r"ada .* of 2.*\n *ben .*\n *kim.js +did not", lusoria("goals rota class").out)


def test_a_bot_that_always_crashes_is_last(lusoria, write_class):
    write_class({"crashes.py": CRASHES})
    out = lusoria("play mines class random --level expert --games 5 --seed 1").out
    assert [line.split()[0] for line in out.splitlines() if "% to " in line] == [
        "random",
        "crashes",
    ]


def test_replays_of_the_same_seed_are_all_kept(lusoria, tmp_path):
    for bot in ("random", "adept", "adept"):
        lusoria(f"play rota {bot} --games 2 --seed 1 --replays out")
    assert len(list((tmp_path / "out").iterdir())) == 4


@pytest.mark.parametrize("option", ["--report", "--replays"])
def test_a_full_disk_loses_no_standings_and_blocks_no_retry(lusoria, tmp_path, monkeypatch, option):
    def full(path, content):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", full)
        ran = lusoria(f"play rota random --games 2 {option} out")
    assert ran.status == 2 and "Win rate" in ran.out and "no space left" in ran.err
    assert list((tmp_path / "out").iterdir()) == []
    assert lusoria(f"play rota random --games 2 {option} out").status == 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_a_killed_worker_leaves_the_standings_and_a_partial_report(
    lusoria, write_bot, tmp_path, monkeypatch
):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    write_bot(f"""
        import builtins, os
        builtins.games = getattr(builtins, "games", 0) + 1
        if builtins.games == 4: os.kill(os.getppid(), 9)
        {FIRST}
        """)
    ran = lusoria("play rota mybot.py --trust --games 280 --jobs 1 --report out")
    assert ran.status == 2 and "worker process" in ran.err
    assert "stopped after 3 games of 280" in ran.out
    for name in ("index.html", "standings.csv"):
        assert "stopped after 3 games of 280" in (tmp_path / "out" / name).read_text("utf-8")


def test_wildcards_are_expanded_and_redirected_names_keep_their_letters(
    start, write_class, monkeypatch
):
    write_class({"Łucja.py": FIRST, "明.py": FIRST})
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    out, err = start("play rota class/*.py --games 1").communicate(timeout=60)
    assert "Łucja" in out and "明" in out and err == ""
