"""Released databases, with the replies that they gave. Every later release must open them."""

import json
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from lusoria import catalog
from lusoria.native.server import store
from tests.support.server import HOST_KEY, Challenger, Walker, threaded

GOLDEN = Path(__file__).parents[1] / "golden"
WRITTEN_AT = 1_800_000_000.0


@pytest.fixture
def reopened(site, tmp_path, monkeypatch):
    """Serves a copy of a golden database, once it has given the recorded replies."""
    monkeypatch.setattr(time, "time", lambda: WRITTEN_AT)

    @contextmanager
    def reopened(name, host_key="", tokens=None):
        shutil.copyfile(GOLDEN / f"{name}.sqlite", tmp_path / store.FILE_NAME)
        with threaded(
            site, tmp_path, passwords={}, host_key=host_key, resk_order=None, tokens=tokens
        ) as client:
            for known in json.loads((GOLDEN / f"{name}.json").read_text()):
                assert client(known["request"], None, known["headers"]).json == known["reply"]
            yield client

    return reopened


def test_walks_in_egg_and_gradius_pathways_keep_their_portals(reopened):
    with reopened("server-1-portals") as client:
        # Each of these steps goes through a portal.
        assert Walker(client.port, "egg").walk("D").json["numberOfVisitsToTile"] == 2
        assert Walker(client.port, "wings").walk("L").json["numberOfVisitsToTile"] == 2
        replays = (catalog.read(client(f"GET /live/runs/{run}/file").text) for run in (8, 9))
        walks = [catalog.replay(run).end for run in replays]
        assert [(walk.maze.name, walk.bag, walk.is_won) for walk in walks] == [
            ("Egg", 61, True),
            ("Gradius Pathways", 232, True),
        ]


def test_the_first_releases_players_gain_a_best_total_and_an_id(reopened):
    def rows(game):
        return client(f"GET /live/{game}.csv").text.splitlines()[1:]

    with reopened("server-1-portals", HOST_KEY) as client:
        assert rows("maze")[0] == '1,"Cy",293,80,2,0,293,3'
        assert rows("rota") == ['1,"info",1,0.0,0,1', '1,"info",1,0.0,0,2']
        client.host("remove", game="rota", id=2)
        assert rows("rota") == ['1,"info",1,0.0,0,1']
        assert client("GET /live/rota").text.count('id="wheel-') == 1


def test_schema_2_keeps_what_the_host_set(reopened):
    with reopened("server-2", HOST_KEY, tokens={"ada": ""}) as client:
        page = client("GET /live").text
        assert (page.count("Held"), "Rubies" in page) == (3, True)
        assert client("GET /live/maze.csv").text.splitlines()[1] == '1,"Cyrus",0,29,0,0,160,1'
        client.host("resume", game="rota")
        cookie = json.loads((GOLDEN / "server-2.json").read_text())[0]["headers"]
        Challenger(client.port, cookie).ask("next")
        assert client("GET /live/rota.csv").text.splitlines()[1] == '1,"ada",1,200.0,1,1'


def test_the_first_releases_database_opens_and_plays_on(reopened):
    with reopened("server-1") as client:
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
