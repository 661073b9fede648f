"""A database of the first release, with the replies that it gave. Every release must open it."""

import json
import shutil
import time
from pathlib import Path

from lusoria import catalog
from lusoria.native.server import store
from tests.support.server import Walker, threaded

GOLDEN = Path(__file__).parents[1] / "golden"
WRITTEN_AT = 1_800_000_000.0


def test_the_first_releases_database_opens_and_plays_on(site, tmp_path, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: WRITTEN_AT)
    shutil.copyfile(GOLDEN / "server-1.sqlite", tmp_path / store.FILE_NAME)
    with threaded(site, tmp_path, passwords={}, host_key="", resk_order=None) as client:
        for known in json.loads((GOLDEN / "server-1.json").read_text()):
            assert client(known["request"], None, known["headers"]).json == known["reply"]

        assert client("GET /live/runs/9").status == 403
        client.host("reveal")
        replays = (catalog.read(client(f"GET /live/runs/{run}/file").text) for run in (1, 6, 7, 9))
        assert [catalog.replay(run).status for run in replays] == [
            "playing",
            "won",
            "lost",
            "finished",
        ]

        assert Walker(client.port, "golden").walk("RRc").json["currentScoreInBag"] == 30
        # The stored bots would play on at once, and might take the tile that is counted below.
        client.host("bots", seats="none")
        client.host("resume", game="resk")
        (tile,) = client("GET /api/teams/territories", teamColor="RED").json
        assert client.commit("RED", tile, 1).text == "true"
        assert len(client("GET /api/teams/territories", teamColor="RED").json) == 2
