import csv
import os
import re
import signal
import sys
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
            "notes.txt": "",
            "._Ben.py": "\0",
            "__pycache__/x.py": "",
        }
    )
    ran = lusoria("play rota class --games 2 --jobs 1 --json")
    assert [each["bots"] for each in ran.json["results"]] == [["ada", "Ben"], ["Ben", "ada"]]
    assert all(sorted(each["places"]) == [1, 2] for each in ran.json["results"])
    reasons = {each["bot"]: each["reason"] for each in ran.json["skipped"]}
    assert list(reasons) == ["colon", "imports", "misnamed"]
    assert "line 1: ModuleNotFoundError" in reasons["imports"] and "bot.py" in reasons["misnamed"]
    assert ran.err.count("Skipped ") == 3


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
    assert linked == {"standings.csv", "games.csv", *(row["replay"] for row in games)}

    [forfeited] = (report / "replays").glob("*-best-vs-i_Zoë.lusoria")
    shown = lusoria("show --json", forfeited).json
    assert shown["status"] == "finished"
    ruling = r"<i>Zoë forfeited at move \d: ValueError: <b>oops</b>\. best won\."
    assert re.fullmatch(ruling, shown["ruling"])
    assert shown["ruling"] in lusoria("show", forfeited).out

    (report / "replays" / "mine.lusoria").write_text("kept")
    assert lusoria("play rota random --games 1 --report out").status == 0
    left = sorted(each.name for each in (report / "replays").iterdir())
    assert left == ["1-random-vs-best.lusoria", "mine.lusoria"]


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
    process = start("play rota mybot.py --games 1 --time-limit 0.5")
    try:
        assert "Forfeit" in process.communicate(timeout=60)[1]
    finally:
        os.kill(int((tmp_path / "child").read_text()), signal.SIGKILL)
