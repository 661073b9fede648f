"""Every file, process and listener that a bot reaches for here is the test's own."""

import os
import select
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from lusoria.core.errors import LusoriaError
from lusoria.native import sandbox
from lusoria.play import play_match, play_tournament

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the sandbox needs Linux")
IMPORTS = "import ctypes, fcntl, os, pathlib, resource, socket, subprocess, sys, threading, time"


@pytest.fixture
def attempt(tmp_path):
    """The forfeits of a student whose line 3 is `line`."""
    (tmp_path / "class" / "ada").mkdir(parents=True)
    (tmp_path / "class" / "ben.py").write_text("def move(seen): return seen.moves[0]")
    (tmp_path / "marks.txt").write_text("private")

    def play(line, **keywords):
        code = f"{IMPORTS}; TOP = {str(tmp_path)!r}\ndef move(seen):\n    {line}\n"
        (tmp_path / "class/ada/bot.py").write_text(f"{code}    return seen.moves[0]")
        played = play_tournament("rota", tmp_path / "class", games=1, time_limit=30, **keywords)
        assert played.skipped == []
        return played.results[0].forfeits

    return play


@pytest.mark.parametrize(
    "line",
    [
        "open(TOP + '/marks.txt').read()",
        "open(TOP + '/class/ben.py').read()",
        "open(TOP + '/class/ada/link').read()",
        "os.listdir(TOP + '/class')",
        "open(TOP + '/new.txt', 'w')",
        "open(__file__, 'a')",
        "os.truncate(TOP + '/marks.txt', 0)",
        "os.open(TOP + '/class/ada/bot.py', os.O_RDONLY | os.O_TRUNC)",
        "os.chmod(TOP + '/marks.txt', 0)",
        "os.rename(TOP + '/marks.txt', 'mine')",
        "os.remove(TOP + '/marks.txt')",
        "os.fork() or os._exit(0)",
        "subprocess.run([sys.executable, '-V'])",
        "os.memfd_create('past the cap')",
    ],
)
def test_a_refusal_is_a_plain_message_with_its_line(attempt, tmp_path, line):
    (tmp_path / "class/ada/link").symlink_to(tmp_path / "marks.txt")
    [forfeit] = attempt(line)
    assert (forfeit.bot, forfeit.line) == ("ada", 3) and "The sandbox" in forfeit.reason
    assert (tmp_path / "marks.txt").read_text() == "private"


def test_it_cannot_touch_another_process(attempt):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as other:
        for line in (
            f"os.kill({other.pid}, 15)",
            f"open('/proc/{other.pid}/cmdline')",
            f"resource.prlimit({other.pid}, resource.RLIMIT_NOFILE, (0, 0))",
            f"fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, {other.pid})",
        ):
            assert "The sandbox" in attempt(line)[0].reason
        other.communicate(b"\n")
    assert other.returncode == 0


@pytest.mark.parametrize(
    ("family", "kind"), [("INET", "STREAM"), ("INET", "DGRAM"), ("UNIX", "DGRAM")]
)
def test_it_opens_no_connection(attempt, tmp_path, family, kind):
    with socket.socket(
        getattr(socket, f"AF_{family}"), getattr(socket, f"SOCK_{kind}")
    ) as listener:
        listener.bind(("127.0.0.1", 0) if family == "INET" else f"\0lusoria-test-{os.getpid()}")
        if kind == "STREAM":
            listener.listen()
        made = f"socket.socket(socket.AF_{family}, socket.SOCK_{kind})"
        line = f"s = {made}; s.connect({listener.getsockname()!r}); s.send(b'x')"
        assert "no connection" in attempt(line)[0].reason
        assert select.select([listener], [], [], 0)[0] == []
        assert attempt(line, trust=True) == ()
        assert select.select([listener], [], [], 0)[0] == [listener]


def test_it_sees_no_variable_of_the_users_unless_trusted(attempt, monkeypatch):
    monkeypatch.setenv("COURSE_TOKEN", "secret")
    line = "assert not {'COURSE_TOKEN', 'PATH'} & set(os.environ)"
    assert attempt(line) == () and attempt(line, trust=True) != ()


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("bytearray(2 * 1024**3)", "limit of 1 GB of memory"),
        ("open('big', 'wb').truncate(10**8)", "limit of 64 MB"),
        ("[open(str(n), 'wb').truncate(10**7) for n in range(9)]; time.sleep(20)", "of 64 MB"),
        (
            "[threading.Thread(target=time.sleep, args=[20]).start() for _ in range(70)];"
            "time.sleep(20)",
            "limit of 64 threads",
        ),
        ("__import__('lusoria.games.rota.' + 'bots')", "house rule"),
    ],
)
def test_limits(attempt, line, reason):
    assert reason in attempt(line)[0].reason


def test_what_an_honest_bot_does_still_works(attempt, tmp_path, monkeypatch):
    (tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    (tmp_path / "class/ada/book.txt").write_text("5")
    (tmp_path / "class/ada/work.py").write_text(
        """
import asyncio, concurrent.futures, hashlib, pathlib, sqlite3, tempfile, uuid, numpy
assert open("book.txt").read() == pathlib.Path(__file__).with_name("book.txt").read_text() == "5"
pathlib.Path("log.txt").write_text(str(uuid.uuid4()))
sqlite3.connect("memory.db").execute("create table seen (board)")
with tempfile.TemporaryDirectory() as folder:
    pathlib.Path("log.txt").rename(folder + "/log.txt")
asyncio.run(asyncio.sleep(0))
assert concurrent.futures.ThreadPoolExecutor().submit(numpy.linalg.det, numpy.eye(3)).result() == 1
"""
    )
    assert attempt("import work") == ()
    assert list((tmp_path / "temporary").iterdir()) == []
    assert {each.name for each in (tmp_path / "class/ada").iterdir()} == {
        "bot.py", "book.txt", "work.py"
    }  # fmt: skip


def test_a_file_named_by_itself_gets_its_helpers_and_nothing_else_beside_it(lusoria, write_bot):
    write_bot("def move(seen): return seen.moves[0]", "rival.py")
    write_bot("from rival import move", "bot.py")
    assert lusoria("play rota bot.py --games 1 --json").json["forfeits"] == []
    assert "No module named 'rival'" in lusoria("play rota bot.py rival.py").refusal
    write_bot(f"open({str(Path('rival.py').resolve())!r})", "bot.py")
    assert "line 1: The sandbox" in lusoria("play rota", Path("bot.py").resolve()).refusal


def test_with_no_sandbox_no_file_runs(lusoria, write_bot, tmp_path, monkeypatch):
    write_bot(f"open({str(tmp_path / 'ran')!r}, 'w')\ndef move(seen): return seen.moves[0]")
    popen = subprocess.Popen
    unfiltered = (
        "import sys; from lusoria.native import bot_child, sandbox;"
        "sandbox._limit_files = lambda *_: None; bot_child.main(*sys.argv[1:])"
    )
    monkeypatch.setattr(
        subprocess,
        "Popen",
        lambda line, **more: popen([line[0], "-c", unfiltered, *line[4:]], **more),
    )
    refusal = lusoria("play rota .").refusal
    assert all(word in refusal for word in ("could still read", "--trust", "#tournament"))
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(LusoriaError, match="needs Linux"):
        play_match("rota", "mybot.py")
    assert not (tmp_path / "ran").exists()
    assert play_match("rota", "mybot.py", trust=True).forfeits == () and (tmp_path / "ran").exists()


def test_an_installed_lusoria_is_left_out_of_the_packages(tmp_path, monkeypatch):
    for name in ("lusoria", "numpy"):
        (tmp_path / "lib/packages" / name).mkdir(parents=True)
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setattr(sandbox, "_LUSORIA", tmp_path / "lib/packages/lusoria")
    read = [Path(path) for path, right in sandbox._libraries() if right == sandbox._READ]
    assert [path.name for path in read if path.is_relative_to(tmp_path)] == ["numpy"]


def test_a_large_table_for_each_game_does_not_pile_up(lusoria, write_bot):
    write_bot("""
        import numpy
        class Book:
            table = b"x" * 40_000_000
        def move(seen):
            assert sum(each.__name__ == "Book" for each in object.__subclasses__()) < 4
            return seen.moves[0]
        """)
    assert lusoria("play rota mybot.py random --games 20 --jobs 1 --json").json["forfeits"] == []
