"""The original contest's layouts and real micromouse files, read as their sources describe them."""

import json

from lusoria.core.source import Source
from lusoria.games.maze.formats.reading import read_maze
from lusoria.games.maze.rules import COLLECT, EXIT, enter, play


def test_the_originals_read_alike_as_graph_and_drawing_and_their_routes_win(shared_data):
    originals = json.loads((shared_data / "maze/originals/mazes.json").read_text())
    assert len(originals) == 9
    for original in originals:
        mazes = [read_maze(Source(json.dumps(original)))]
        if original["drawing"]:
            legend = " ".join(f"{kind}={value}" for kind, value in original["rewards"].items())
            mazes.append(read_maze(Source(f"rewards: {legend}\n{original['drawing']}")))
        for maze in mazes:
            assert maze.size == original["totalTiles"]
            assert maze.total_reward == original["potentialReward"]
            walk = enter(maze)
            for step in original["route"]:
                walk = play(walk, step)
                if walk.on_collection_point and walk.hand:
                    walk = play(walk, COLLECT)
            assert play(walk, EXIT).is_won
            assert walk.steps == original["fewestMoves"]


def test_micromouse_files(shared_data):
    folder = shared_data / "maze/micromouse"
    for expected in json.loads((folder / "expected.json").read_text())["mazes"]:
        maze = read_maze(Source((folder / expected["file"]).read_bytes()))
        assert maze.size == expected["width"] * expected["height"]
        exits = {maze.places[tile] for tile in maze.exits}
        if expected["start"] is None:
            assert (maze.places[maze.start], exits) == ((0, 15), {(7, 7), (7, 8), (8, 7), (8, 8)})
        else:
            assert exits == set(map(tuple, expected["goals"]))
            assert bool(maze.obstacle()) == (expected["shortest_moves"] is None)
            assert list(maze.places[maze.start]) == expected["start"]
            assert len(maze.reachable()) == expected["reachable_cells"]
