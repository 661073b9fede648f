"""`lusoria serve` at the command line."""

import re
import shutil
import signal
import subprocess
import sys

import pytest

from lusoria.native import cli
from lusoria.native.server import launch, maze, store
from tests.support.server import LOOPBACK, Challenger, Client, Walker, environment, process, until


@pytest.fixture
def refusal(site, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("LUSORIA_SITE", str(site))
    monkeypatch.setattr(launch, "make_app", lambda *parts: pytest.fail("it started"))

    def refusal(*arguments):
        assert cli.run(["serve", "--port", "0", "--data", str(tmp_path), *arguments]) == 2
        (sentence,) = capsys.readouterr().err.splitlines()
        return sentence

    return refusal


def test_random_secrets_are_printed_kept_and_never_logged(site, tmp_path):
    def secrets(greeting):
        return re.findall(r"(?:_PASSWORD=|key +)(\S+)", greeting)

    with process(site, tmp_path, variables={"BLUE_PASSWORD": "given"}) as first:
        key, red, blue, *_ = made = secrets(first.greeting)
        assert (len(set(made)), blue) == (5, "given")
        assert Client(first.port)("GET /test/api/teams/current", teamPassword=red).text == "RED"
    with process(site, tmp_path, variables={"BLUE_PASSWORD": "given"}) as second:
        assert secrets(second.greeting) == made
        client = Client(second.port, {"Authorization": f"Bearer {key}"})
        assert client("POST /host/pause", game="all").status == 204
        assert client("POST /api/troops/add", teamPassword=red).status == 400
        second.child.send_signal(signal.SIGINT)
        assert second.child.stdout.read() == ""
        assert second.child.wait() == 130


def test_the_options_reach_the_games(site, tmp_path):
    (tmp_path / "mazes").mkdir()
    (tmp_path / "mazes" / "Vault.txt").write_text("S-C-E")
    (tmp_path / "tokens.txt").write_text(
        "# The guests\r\nada \r\n\r\ncy-3  # Zoë", encoding="utf-16"
    )
    options = (
        *("--mazes", tmp_path / "mazes", "--tokens", tmp_path / "tokens.txt"),
        *("--resk-order", "GREEN,BLUE,RED,YELLOW", "--resk-bots", "GREEN=passive"),
        *("--resk-clock", 500, "--failed-attacks", "free", "--rota-endurance", 0),
    )
    with process(site, tmp_path / "data", *options) as server:
        client = Client(server.port)
        assert Walker(server.port, "ada")("GET /api/mazes/all").json[0]["name"] == "Vault"
        assert Walker(server.port, "cy-3")("GET /api/mazes/all").status == 200
        rota = Challenger(server.port)
        assert "hash" in rota.survive(rota.ask("new"), 1)
        assert Walker(server.port, "bob")("GET /api/mazes/all").status == 401
        until(lambda: client("GET /api/teams/current").text == "BLUE")
        game = client("GET /api/game").json
        assert (game["failedAttacks"], 400 < game["secondsLeft"] <= 500) == ("free", True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_stops_it_cleanly_with_everything_in_one_file(site, tmp_path, serve, name):
    with process(site, tmp_path / "first", "--grpc-port", 0) as server:
        Walker(server.port, name="Ada")
        server.child.send_signal(signal.Signals[name])
        assert (server.child.stdout.read(), server.child.wait()) == ("", 130)
    (tmp_path / "data").mkdir()
    shutil.copy(tmp_path / "first" / store.FILE_NAME, tmp_path / "data")
    assert Walker(serve().port)("GET /api/player").json["name"] == "Ada"


def test_grpc_without_its_extra_says_what_to_install(refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "grpc", None)
    monkeypatch.delitem(sys.modules, f"{maze.__name__}.grpc_service", raising=False)
    assert 'pip install "lusoria[grpc]"' in refusal("--grpc-port", "0")


@pytest.mark.parametrize("option", ["--port", "--grpc-port"])
def test_a_taken_port_is_named(refusal, option):
    with launch.listen(LOOPBACK, 0) as taken:
        port = taken.getsockname()[1]
        sentence = refusal(option, str(port))
    assert (f"Port {port} is already in use" in sentence, f" {option}." in sentence) == (True, True)


@pytest.mark.parametrize(
    ("option", "value", "words"),
    [
        ("--port", "70000", "65535"),
        ("--resk-order", "RED,RED,BLUE,GREEN", "each of RED,BLUE,GREEN,YELLOW once"),
        ("--resk-bots", "PINK=best", "not a Resk colour"),
        ("--resk-bots", "RED=genius", "no Resk bot"),
        ("--resk-clock", "-1", "--resk-clock is a number of seconds"),
        ("--rota-timeout", "soon", "--rota-timeout is a number of seconds"),
        ("--failed-attacks", "cheap", "costly or free"),
        ("--mazes", "no-such-folder", "no folder called"),
        ("--tokens", "no-such-file", "no file called"),
    ],
)
def test_a_bad_option_gets_one_sentence(refusal, option, value, words):
    assert words in refusal(option, value)


@pytest.mark.parametrize(("text", "words"), [("# nobody", "no token"), ("ada\nzoë", "Line 2 of")])
def test_a_list_of_tokens_that_no_client_could_send_is_refused(refusal, tmp_path, text, words):
    (tmp_path / "tokens.txt").write_text(text, encoding="utf-8")
    assert words in refusal("--tokens", str(tmp_path / "tokens.txt"))


def test_other_commands_do_not_load_the_server(site):
    script = (
        "import sys; from lusoria.native import cli; cli.run(['new', 'rota']); "
        "sys.exit(any(name in sys.modules for name in ('fastapi', 'uvicorn', 'sqlite3')))"
    )
    subprocess.run([sys.executable, "-c", script], env=environment(site), check=True)
