import json
from concurrent.futures import ProcessPoolExecutor

import pytest

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.native import cli
from lusoria.play import play_match, play_tournament
from tests.support.samples import GOLDEN


def test_options_are_ordinary_values(tmp_path):
    setup = play_match("mines", "random", size=(5, 4), mines=3, first_click="safe").record.setup
    assert setup[:4] == (5, 4, 3, "safe")
    assert not play_match("mines", "random", no_guess=False, level=None).record.setup.no_guess
    walked = play_match("maze", "best", size=(3, 4), seed=1)
    (tmp_path / "maze.lusoria").write_text(walked.link)
    assert play_match("maze", "best", maze=tmp_path / "maze.lusoria").link == walked.link


@pytest.mark.parametrize(
    ("bots", "keywords", "message"),
    [
        (["best"], {"levle": "expert"}, "no option 'levle'; did you mean level?"),
        (["best"], {"mines": 3}, "needs a size"),
        (["best"], {"size": (5, 4), "mines": 2.5}, "mines cannot be 2.5"),
        (["best"], {"no_guess": "no"}, "True or False"),
        (["best"], {"time_limit": -1}, "time limit"),
        (["bets"], {}, "no bot called 'bets'"),
        ([7], {}, "A bot is a function"),
        ([], {}, "no bot to play"),
        (["best", "best"], {}, "play_tournament"),
    ],
)
def test_a_mistake_is_named(bots, keywords, message):
    with pytest.raises(BadInput) as refusal:
        play_match("mines", *bots, **keywords)
    assert message in str(refusal.value)


def test_a_class_is_made_afresh_for_each_game_and_an_exception_forfeits():
    class Tires:
        calls = 0

        def __call__(self, seen):
            self.calls += 1
            return seen.moves[2 // (2 - self.calls)]

    tournament = play_tournament("rota", Tires, games=2, first="p")
    assert [each.forfeits[0].move for each in tournament.results] == [3, 4]
    result = tournament.results[0]
    assert result.reason.startswith("Tires forfeited at move 3: ZeroDivisionError")
    assert "2 - self.calls" in result.forfeits[0].traceback


def test_a_ruling_holds_at_the_end_until_somebody_plays_on():
    timeline = catalog.replay(play_match("rota", "best", lambda seen: 0, first="p").record)
    assert (timeline.status, timeline.seek(0).status) == ("finished", "new")
    assert timeline.seek(0).record().ruling.endswith("best won.")
    played_on = timeline.play(timeline.state.position.legal_moves()[0])
    assert (played_on.status, played_on.ruling) == ("playing", "")


def test_a_tournament_is_the_command_lines(capfd):
    bots = ["random", "novice", "adept"]
    cli.run(["play", "rota", *bots, "--games", "7", "--seed", "3", "--rules", "hub", "--json"])
    facts = json.loads(
        json.dumps(play_tournament("rota", bots, games=7, seed=3, rules="hub").facts())
    )
    assert facts.items() <= json.loads(capfd.readouterr().out).items()


@pytest.mark.slow
def test_executors_change_no_result(tmp_path):
    from distributed import Client, LocalCluster

    (tmp_path / "ada.py").write_text("import random\ndef move(s): return random.choice(s.moves)")

    def results(*bots, executor=None):
        everyone = [tmp_path, "novice", *bots]
        return play_tournament(
            "rota", everyone, games=9, seed=5, executor=executor, tasks=3
        ).results

    with ProcessPoolExecutor(2) as pool:
        assert results("adept", executor=pool) == results("adept")
    on_loopback = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            local_directory=tmp_path / ".dask",
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
            **on_loopback,
        ) as cluster,
        Client(cluster) as client,
    ):

        def first(seen):
            return seen.moves[0]

        assert results(first, executor=client.get_executor()) == results(first)


@pytest.mark.parametrize("case", json.loads((GOLDEN / "rulings-3.json").read_text("utf-8")))
def test_released_rulings_open_as_they_did(case):
    timeline = catalog.replay(catalog.read(case["link"]))
    assert (len(timeline.moves), timeline.ruling) == (case["moves"], case["ruling"])
    assert timeline.status == "finished"


def test_a_notebook_draws_a_result():
    result = play_match("rota", "random", "random", seed=1)
    assert result._repr_svg_() == catalog.GAMES["rota"].picture(catalog.replay(result.record))
