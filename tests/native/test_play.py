import json
import os
import signal
import sys
import time
from importlib.util import find_spec
from pathlib import Path

import pytest

from lusoria import catalog

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def results(ran):
    return {key: value for key, value in ran.json.items() if key != "seconds"}


@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_starters_file_plays_as_the_built_in_starter_does(lusoria, write_bot, tmp_path, game):
    write_bot(Path(find_spec(f"lusoria.games.{game}.starter").origin).read_text(), "starter.py")
    as_file = lusoria(f"play {game} starter.py --games 2 --seed 3 --json --replays file")
    built_in = lusoria(f"play {game} starter --games 2 --seed 3 --json --replays built-in")
    assert results(as_file) == results(built_in)
    assert as_file.json["forfeits"] == []
    replays = sorted((tmp_path / "file").iterdir())
    assert len(replays) == 2
    for replay in replays:
        assert replay.read_text() == (tmp_path / "built-in" / replay.name).read_text()
    assert lusoria("show --json", replays[0]).json["game"] == game


def test_results_depend_on_the_seed_and_not_on_the_jobs(lusoria, write_bot):
    write_bot("import random\ndef move(seen): return random.choice(seen.moves)")
    one, two, other = (
        results(lusoria(f"play rota mybot.py random --games 40 --json {options}"))
        for options in ("--seed 1 --jobs 1", "--seed 1 --jobs 2", "--seed 2")
    )
    assert one == two
    assert one["bots"] != other["bots"]


def test_a_tournament_prints_standings_best_first(lusoria):
    ran = lusoria("play rota random best starter --games 30 --seed 1")
    names = [line.split()[0] for line in ran.out.splitlines() if "% to " in line]
    assert names == ["best", "starter", "random"]
    assert "30 games" in ran.out and "Wins as p" in ran.out and ran.err == ""


def test_wins_has_one_count_for_each_bot_given(lusoria):
    facts = lusoria("play rota best --games 4 --json").json
    assert (facts["games"], facts["wins"], len(facts["bots"])) == (4, [0], 2)


def test_only_lost_games_are_saved_on_request(lusoria, tmp_path):
    facts = lusoria(
        "play rota random random --games 12 --json --replays out --lost-only --seed 1"
    ).json
    assert 0 < len(list((tmp_path / "out").iterdir())) == 12 - facts["wins"][0] < 12


@pytest.mark.parametrize(
    ("body", "reason", "line"),
    [
        ("while True: pass", "longer than the limit of 0.3 s", 3),
        ("time.sleep(60)", "longer than the limit of 0.3 s", 3),
        ("signal.signal(signal.SIGALRM, signal.SIG_IGN); time.sleep(60)", "longer than", None),
        ("return 1 / 0", "ZeroDivisionError: division by zero", 3),
        ("return move(seen)", "RecursionError", 3),
        ("sys.exit(0)", "exited", 3),
        ("os._exit(0)", "process ended", None),
        ("input()", "EOFError", 3),
        ("while True: print('x' * 1000)", "printed more than", 3),
        ("os.write(1, b'{}' * 99999)", "not None", None),
        ("return 10", "from 1 to 9", None),
        ("return {1, 2}", "not made of", None),
        ("return [0] * 10**6", "longer than the limit", None),
    ],
)
@posix_only
def test_a_bad_bot_forfeits_and_the_batch_goes_on(lusoria, write_bot, body, reason, line):
    write_bot(f"import os, signal, sys, time\ndef move(seen):\n    {body}")
    limit = 0.3 if "longer than" in reason and "return" not in body else 20
    ran = lusoria(f"play rota mybot.py random --games 2 --jobs 1 --json --time-limit {limit}")
    assert ran.json["wins"] == [0, 2]
    assert [forfeit["line"] for forfeit in ran.json["forfeits"]] == [line, line]
    assert all(reason in forfeit["reason"] for forfeit in ran.json["forfeits"])
    assert reason in ran.err


def test_a_resk_bot_loses_turns_and_is_retired_after_three(lusoria, write_bot):
    write_bot("import os\ndef move(seen): os._exit(1)")
    facts = lusoria("play resk mybot.py passive passive passive --games 1 --json").json
    assert facts["bots"][0]["forfeits"] == 3
    assert facts["wins"] == [1, 1, 1, 1]


def test_prints_name_their_move_and_line_and_stay_out_of_the_json(lusoria, write_bot):
    write_bot("""
        calls = 0
        def move(seen):
            global calls
            calls += 1
            print("call", calls, "\\x1b[2J")
            return seen.moves[0]
        """)
    ran = lusoria("play rota mybot.py --games 3 --jobs 1 --first p --json")
    assert ran.json["games"] == 3
    assert "[mybot, game 1, move 3, line 5] call 2 \ufffd[2J" in ran.err
    assert "[mybot, game 3, move 1, line 5] call 1 " in ran.err
    assert lusoria("play rota mybot.py --games 1 --quiet").err == ""


def test_a_bot_can_import_the_files_beside_it(lusoria, write_bot):
    write_bot("def choose(moves): return moves[0]", "helper.py")
    write_bot("from helper import choose\ndef move(seen): return choose(seen.moves)")
    assert lusoria("play rota mybot.py --games 1 --json").json["forfeits"] == []


def test_the_referee_is_not_in_the_bots_process(lusoria, write_bot):
    write_bot("""
        import gc, os, sys
        def move(seen):
            kinds = {type(each).__name__ for each in gc.get_objects()}
            print(kinds & {"Batch", "Match", "Seen"}, "987654321" in str([sys.argv, os.environ]))
        """)
    assert "] {'Seen'} False" in lusoria("play mines mybot.py --games 1 --seed 987654321").err


def test_a_file_that_could_never_play_is_bad_input(lusoria, write_bot):
    write_bot("def move(seen)\n    return 1")
    assert lusoria("play rota mybot.py").refusal == "mybot.py, line 1: expected ':'."
    write_bot("def play(seen): return 1")
    assert "def move(seen)" in lusoria("play rota mybot.py").refusal


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_running(pid):
    try:
        os.kill(pid, 0)
        status = Path(f"/proc/{pid}/stat")
        return not status.exists() or ") Z " not in status.read_text()
    except OSError:
        return False


@posix_only
@pytest.mark.parametrize("ending", ["ctrl-c", "terminate", "kill"])
@pytest.mark.parametrize("trust", ["", "--trust"])
def test_stopping_leaves_no_process_behind(start, write_bot, tmp_path, monkeypatch, ending, trust):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    write_bot("""
        import builtins, os, pathlib
        builtins.games = getattr(builtins, "games", 0) + 1
        def move(seen):
            if builtins.games > 2:
                pathlib.Path(f"{os.getpid()}-{os.getppid()}.stuck").touch()
                while True: pass
            return seen.moves[0]
        """)
    process = start(f"play rota mybot.py --games 100 --jobs 2 --time-limit off --json {trust}")

    def stuck():
        files = (name for _, _, names in os.walk(tmp_path) for name in names)
        return [name.removesuffix(".stuck") for name in files if name.endswith(".stuck")]

    wait_until(lambda: len(stuck()) == 2)
    pids = [int(pid) for name in stuck() for pid in name.split("-")]
    if ending == "ctrl-c":
        os.killpg(process.pid, signal.SIGINT)
    else:
        getattr(process, ending)()
    out, err = process.communicate(timeout=60)
    if ending == "kill":
        wait_until(lambda: not any(map(is_running, pids)))
    else:
        assert (process.returncode, err) == (130, "")
        assert (json.loads(out)["games"], json.loads(out)["interrupted"]) == (4, True)
    assert not any(map(is_running, pids))
