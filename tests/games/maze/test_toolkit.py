import pytest

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.record import Record
from lusoria.core.rng import seeded
from lusoria.games.maze.collection import load
from lusoria.games.maze.example import EXAMPLE
from lusoria.games.maze.game import fresh
from lusoria.games.maze.generator import ALGORITHMS
from lusoria.games.maze.options import OPTIONS
from lusoria.games.maze.rules import Setup
from lusoria.games.maze.toolkit import TOOLKIT
from lusoria.native.cli.new import new as new_command


def new(**options):
    return TOOLKIT.new(options, seeded(1)).setup.maze


def walked(steps):
    return catalog.replay(Record("maze", Setup(EXAMPLE), tuple(steps)))


def test_a_maze_is_chosen_by_name_link_or_text():
    assert new() == EXAMPLE
    assert new(maze="hello maze") == load("Hello Maze")
    assert new(maze=f"<https://site.test/{catalog.link(fresh(load('Egg')))}>") == load("Egg")
    assert new(maze="S-C-E").size == 3


def test_any_setting_asks_for_a_generated_maze():
    assert new(size="3 × 4").size == 12
    assert new(size="2x2").size == 4
    assert new(rewards="0%").total_reward == 30


def test_the_help_names_every_algorithm():
    [described] = [option.help for option in OPTIONS if option.name == "algorithm"]
    assert all(name in described for name in ALGORITHMS)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"maze": "Atlantis"}, "nor one of Example Maze"),
        ({"maze": "Test", "size": "5x5"}, "cannot go with --maze"),
        ({"size": "big"}, "such as 12x9"),
        ({"size": "101x100"}, "10,000 tiles"),
        ({"loops": "-1"}, "give a whole number"),
        ({"algorithm": "magic"}, "no algorithm 'magic'"),
    ],
)
def test_bad_options_name_their_cause(options, message):
    with pytest.raises(BadInput, match=message):
        new(**options)


def test_show_draws_the_walker_and_gives_the_totals():
    text, facts = TOOLKIT.show(walked("RR"))
    assert "o-S-o-@-C-o-o-E-o" in text
    assert (facts["tiles"], facts["reward"], facts["hand"], facts["at"]) == (17, 160, 10, [3, 0])


@pytest.mark.parametrize("done", [0, 5, 14])
def test_analyse_finishes_from_where_the_walker_stands(done):
    _, facts = TOOLKIT.analyse(walked("LRRDDRRRRRUURLLLLRRR"[:done]), {})
    assert facts["moves"] == len(facts["route"]) == facts["lower_bound"] == 20 - done
    assert facts["exact"] is True


def test_a_sealed_exit_is_shown_with_a_warning_and_has_no_route():
    timeline = catalog.replay(catalog.read("S-C E"))
    assert "sealed off" in TOOLKIT.show(timeline).text
    with pytest.raises(BadInput, match="sealed off"):
        TOOLKIT.analyse(timeline, {})


def test_a_seed_or_a_count_asks_for_generated_mazes(capsys):
    new_command("maze", count=3, jobs=1, options={})
    new_command("maze", seed=1, options={})
    new_command("maze", options={})
    *generated, plain = (catalog.read(link).setup.maze for link in capsys.readouterr().out.split())
    assert plain.total_reward == 160
    assert len({*generated, plain}) == 5
