"""What was acknowledged is there after a crash, and what was not stored never happened."""

import asyncio
import http.client
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import pytest

from lusoria.core.errors import LusoriaError
from lusoria.games.resk.rules import stand_in
from lusoria.native.server import store
from lusoria.native.server.options import Options
from lusoria.native.server.runs import StoredRuns
from lusoria.native.server.server_state import ServerState
from tests.support import server
from tests.support.server import Challenger, Client, Walker, process, until


def test_every_acknowledged_action_survives_kill_9(site, tmp_path):
    done = {"maze": 0, "resk": 0, "rota": 0}
    cookie = {}

    def tag(port):
        ada = Walker(port)
        while True:
            assert ada("POST /api/maze/tag", tagValue=done["maze"] + 1).status == 200
            done["maze"] += 1

    def commit(port):
        client = Client(port)
        while done["resk"] < 1000:
            colour = client("GET /api/teams/current").text
            tile = {"RED": 0, "BLUE": 24, "GREEN": 600, "YELLOW": 624}[colour]
            assert client.commit(colour, tile, 1).text == "true"
            done["resk"] += 1

    def slide(port):
        rota = Challenger(port, cookie)
        data = rota.ask("status")
        while True:
            data = rota.play(data)
            done["rota"] = data["moves"]

    def until_cut_off(play, port):
        with suppress(OSError, http.client.HTTPException):
            play(port)

    def kept(port):
        return {
            "maze": Walker(port)("GET /api/maze/possibleActions").json["tagOnCurrentTile"] or 0,
            "resk": Client(port)("GET /api/actions").text.count("commit"),
            "rota": Challenger(port, cookie).ask("status")["moves"],
        }

    def has_gone_on(found):
        return all(done[game] >= min(found[game] + 20, 1000) for game in done)

    for crash in range(3):
        with ThreadPoolExecutor(3) as pool, process(site, tmp_path) as server:
            if not crash:
                Walker(server.port, name="Ada", maze="Test")
                rota = Challenger(server.port)
                rota.ask("new")
                cookie |= rota.headers
            found = kept(server.port)
            # The one request that each player had in flight may or may not have been stored.
            assert all(0 <= found[game] - done[game] <= 1 for game in done), (found, done)
            done |= found
            playing = [
                pool.submit(until_cut_off, play, server.port) for play in (tag, commit, slide)
            ]
            until(partial(has_gone_on, found))
            time.sleep(0.003 * crash)
        assert server.child.returncode != 0
        for player in playing:
            player.result()


def test_an_action_that_cannot_be_stored_is_refused_and_forgotten(client, tmp_path, monkeypatch):
    ada, rota = Walker(client.port, name="Ada", maze="Example Maze"), Challenger(client.port)
    data, seen = rota.ask("new"), ada("GET /api/maze/possibleActions").text
    assert client("GET /api/actions").text == "[]"
    monkeypatch.setattr(
        StoredRuns, "record", lambda *_: pytest.fail("a game was rebuilt from its moves")
    )
    with closing(sqlite3.connect(tmp_path / "data" / store.FILE_NAME)) as db:
        # Each fails at the request's last write, after its move has been played in memory.
        for table, change in (
            ("maze_players", "UPDATE"),
            ("rota_sessions", "INSERT"),
            ("actions", "INSERT"),
        ):
            only = "WHEN NEW.run = 1" if table == "actions" else ""
            db.execute(
                f"CREATE TRIGGER full_{table} BEFORE {change} ON {table} {only} "
                "BEGIN SELECT RAISE(ABORT, 'the disk is full'); END"
            )
        assert ada.walk("L").status == client.commit("RED", 0, 25).status == 503
        assert "nothing changed" in rota.play(data)["request"]
        for table in ("maze_players", "rota_sessions", "actions"):
            db.execute(f"DROP TRIGGER full_{table}")
    assert (rota.ask("status"), ada("GET /api/maze/possibleActions").text) == (data, seen)
    assert client.commit("RED", 0, 25).text == "true"
    assert client("GET /api/actions").json == ["RED commit 0 25", "RED end"]
    assert client("GET /live/maze").status == 200


def test_a_failed_step_leaves_memory_as_the_file_is(tmp_path):
    with store.opened(tmp_path) as kept:
        server = ServerState(kept, (), Options(resk_order=(0, 1, 2, 3)))
        world = server.resk.main
        before = world.run, world.state, world.log(), world.latest
        with pytest.raises(sqlite3.Error), kept.step():
            world.play(stand_in(world.state))
            world.reset()
            server.maze.gate.set("held")
            raise sqlite3.OperationalError("the disk is full")
        assert (world.run, world.state, world.log(), world.latest) == before
        assert (world.run.length, server.maze.gate.mode) == (0, "open")


def test_of_actions_that_share_a_commit_only_the_faulty_one_fails(tmp_path):
    async def count(kept):
        def add(amount):
            kept.set("total", kept.get("total", 0) + amount)
            return kept.get("total") // amount

        futures = [kept.submit(partial(add, amount)) for amount in (1, 0, 100, 2)]
        futures[2].cancel()
        return await asyncio.gather(*futures, return_exceptions=True)

    with store.opened(tmp_path) as kept:
        first, faulty, _, last = asyncio.run(count(kept))
    assert (first, type(faulty), last) == (1, ZeroDivisionError, 1)
    with store.opened(tmp_path) as kept:
        assert kept.get("total") == 3


def refusal(folder):
    with pytest.raises(LusoriaError) as refused, store.opened(folder):
        pass
    return str(refused.value)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("PRAGMA user_version = 99", "newer release"),
        ("PRAGMA application_id = 1", "another program"),
        (None, "not a database"),
    ],
)
def test_a_database_that_is_not_ours_to_read_is_left_alone(tmp_path, change, message):
    path = tmp_path / store.FILE_NAME
    with store.opened(tmp_path) as kept:
        assert kept.db.execute("PRAGMA user_version").fetchone()[0] == store.SCHEMA_VERSION
        kept.db.execute(change or "")
    if change is None:
        path.write_text("Minutes of the last meeting. " * 100)
    before = path.read_bytes()
    assert message in refusal(tmp_path)
    assert path.read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
@pytest.mark.parametrize("name", ["", store.FILE_NAME])
def test_a_read_only_folder_or_file_is_refused_at_the_start(name):
    user = os.geteuid()
    # Permissions do not bind root.
    os.seteuid(user or 65534)
    try:
        with tempfile.TemporaryDirectory() as folder:
            with store.opened(Path(folder)):
                pass
            Path(folder, name).chmod(0o500)
            assert re.search("Permission denied|readonly", refusal(Path(folder)))
    finally:
        os.seteuid(user)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_restart_with_no_room_does_not_advise_leaving_the_contest(site, tmp_path):
    import resource

    with server.process(site, tmp_path) as first:
        server.Walker(first.port, name="Ada")
    refused = subprocess.run(
        server.command(tmp_path),
        env=server.environment(site),
        capture_output=True,
        text=True,
        timeout=server.PATIENCE,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1, 1)),
    )
    assert "free some space" in refused.stderr and "--data" not in refused.stderr
    with server.process(site, tmp_path) as again:
        assert server.Walker(again.port)("GET /api/player").json["name"] == "Ada"


def test_a_folder_that_is_in_use_or_is_a_file_is_refused(tmp_path):
    with store.opened(tmp_path):
        assert "Another server is using" in refusal(tmp_path)
    assert "Cannot keep data in" in refusal(tmp_path / store.FILE_NAME)
