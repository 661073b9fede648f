from dataclasses import replace
from xml.etree import ElementTree

import pytest

from lusoria import catalog
from lusoria.core.rng import seeded
from lusoria.games.maze.example import EXAMPLE
from lusoria.games.maze.game import fresh
from lusoria.games.maze.generator import Settings, generate
from lusoria.games.maze.notes import Notes, draft_record
from lusoria.games.maze.picture import picture
from tests.contract.twins.maze import twins


def drawn(record):
    return picture(catalog.replay(record), record.notes)


@pytest.mark.parametrize("view", ["whole", "fog", "both"])
def test_a_walk_is_one_svg_with_its_own_colours(view):
    maze = EXAMPLE._replace(name="<b>&")
    svg = drawn(replace(fresh(maze), moves=("R", "U"), notes=Notes(view, heat=True).packed()))
    assert ElementTree.fromstring(svg)[0].text == "Maze: <b>&, 2 steps" and "var(" not in svg


def test_fog_gives_away_neither_the_shape_nor_where_the_walker_is_in_it():
    fog = Notes("fog").packed()
    records = [catalog.read(text) for text in ("x-S-o-C-E-x", "  E\n  |\n  C\n  |\nx-x-S-o")]
    assert drawn(records[0]) != drawn(records[1])
    assert drawn(replace(records[0], notes=fog)) == drawn(replace(records[1], notes=fog))
    for seed in range(20):
        assert len(set(map(drawn, twins(seed)))) == 1


def test_the_largest_maze_stays_small():
    svg = drawn(fresh(generate(Settings(width=100, height=100), seeded("picture"))))
    assert len(svg) < 100_000 and ElementTree.fromstring(svg).get("width") == "1200"


def test_a_draft_shows_what_has_been_drawn():
    assert "Maze: 3 tiles" in drawn(draft_record("o-o-x-"))
    assert "<svg" in drawn(draft_record("o-?"))
