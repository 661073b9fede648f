import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lusoria import catalog
from lusoria.core.errors import BadInput, IllegalMove, LusoriaError, OverLimit
from lusoria.core.record import Record
from lusoria.games.maze.art.plan import DOOR, WALL, plan_of
from lusoria.games.maze.example import EXAMPLE
from lusoria.games.maze.formats.drawing import read_drawing
from lusoria.games.maze.game import GAME, fresh
from lusoria.games.maze.model import DOWN, LEFT, NOWHERE, RIGHT, UP, Tile, flat_maze, graph_maze
from lusoria.games.maze.rules import COLLECT, EXIT, MOST_TAG, Setup, Tag, enter, play

PERFECT = (*"LRRDDRRRRRUURLLLL", COLLECT, *"RRR", EXIT)


def after(maze, *moves):
    walk = enter(maze)
    for move in moves:
        walk = play(walk, move)
    return walk


@st.composite
def graphs(draw):
    """Any maze at all: doors may lead anywhere, and the tiles lie anywhere or nowhere."""
    size = draw(st.integers(1, 80))
    start = draw(st.integers(0, size - 1))
    tiles = [
        Tile(draw(st.integers(0, 300)), n == start, draw(st.booleans()), draw(st.booleans()))
        for n in range(size)
    ]
    doors = [
        (tile, side, other)
        for side in (RIGHT, DOWN)
        for tile, other in enumerate(draw(st.permutations(range(size))))
        if draw(st.booleans())
    ]
    cells = draw(st.none() | st.permutations(range(100)))
    places = cells and [divmod(cell, 10) for cell in cells[:size]]
    return graph_maze(tiles, doors, places, draw(st.text(max_size=12)))


def test_the_example_has_the_published_shape():
    tile = EXAMPLE.places.index
    assert (EXAMPLE.size, EXAMPLE.total_reward) == (17, 160)
    assert sum(other != NOWHERE for doors in EXAMPLE.doors for other in doors) == 2 * 19
    assert EXAMPLE.doors[tile((2, 0))][UP] == tile((2, 2))
    assert EXAMPLE.doors[tile((2, 2))][DOWN] == tile((2, 0))
    assert EXAMPLE.doors[tile((2, 2))][LEFT] == tile((7, 2))
    assert plan_of(EXAMPLE).portals == 2


def test_a_perfect_walk_wins():
    walk = after(EXAMPLE, *PERFECT)
    assert (walk.steps, walk.bag, GAME.status(walk), GAME.to_move(walk)) == (20, 160, "won", None)


def test_a_reward_is_taken_once_and_visits_are_counted():
    walk = after(EXAMPLE, *"LRL")
    assert (walk.hand, walk.visits(walk.tile), walk.visits(EXAMPLE.start)) == (10, 2, 2)
    assert walk.reward_left(walk.tile) == 0


def test_a_bump_changes_nothing():
    assert after(EXAMPLE, "U") == enter(EXAMPLE)


def test_leaving_loses_the_hand():
    walk = after(EXAMPLE, *"RRR", COLLECT, *"RRR", EXIT)
    assert (walk.bag, GAME.status(walk)) == (20, "finished")


def test_rewards_that_are_walled_off_do_not_spoil_a_win():
    assert after(read_drawing("S-E-C o"), *"RR", COLLECT, "L", EXIT).is_won


def test_a_new_tag_replaces_the_old():
    assert after(EXAMPLE).tag(EXAMPLE.start) is None
    assert after(EXAMPLE, Tag(MOST_TAG), Tag(0), "L").tag(EXAMPLE.start) == 0


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ((COLLECT,), "not a collection point"),
        ((*"RRR", COLLECT, COLLECT), "nothing in hand"),
        ((EXIT,), "not an exit"),
        ((Tag(-1),), "whole number"),
        ((Tag(MOST_TAG + 1),), "whole number"),
        (("jump",), "not a move"),
        ((*PERFECT, "L"), "already left"),
    ],
)
def test_illegal_moves_give_their_reason(moves, reason):
    with pytest.raises(IllegalMove, match=reason):
        after(EXAMPLE, *moves)


def test_a_step_shares_all_but_one_chunk_of_a_large_maze():
    before = enter(read_drawing("S" + "-x" * 9997 + "-C-E"))
    chunks = zip(before.visit_chunks, play(before, "R").visit_chunks, strict=True)
    assert sum(old is not new for old, new in chunks) == 1


@pytest.mark.parametrize(
    ("drawing", "obstacle"),
    [
        ("S-C E", "Every exit"),
        ("S-E C", "Every collection point"),
        ("rewards: E=0\nS-E C", ""),
    ],
)
def test_obstacles(drawing, obstacle):
    found = read_drawing(drawing).obstacle()
    assert found.startswith(obstacle) and bool(found) == bool(obstacle)


def test_a_door_cannot_lead_two_ways():
    with pytest.raises(BadInput, match="Tile 2 has two Left doors"):
        graph_maze([Tile()] * 3, [(0, RIGHT, 2), (1, RIGHT, 2)])


def test_limits_are_named():
    with pytest.raises(OverLimit, match="10,000 tiles"):
        graph_maze([Tile()] * 10_001, [])
    with pytest.raises(OverLimit, match="2,147,483,647"):
        graph_maze([Tile(2**30)] * 2, [])
    with pytest.raises(OverLimit, match="wider or taller"):
        flat_maze({(0, 0): Tile(), (10_000, 0): Tile()}, [])


@given(graphs(), st.lists(st.sampled_from([*"URDL", COLLECT, Tag(0), Tag(MOST_TAG), EXIT])))
def test_games_and_positions_survive_a_link(maze, tries):
    walk, moves = enter(maze), []
    for move in tries:
        try:
            walk = play(walk, move)
        except IllegalMove:
            continue
        moves.append(move)
    record = Record("maze", Setup(maze), tuple(moves))
    assert catalog.read(catalog.link(record)) == record
    assert catalog.replay(catalog.read(catalog.link(GAME.position(walk)))).state == walk
    assert pickle.loads(pickle.dumps(walk)) == walk


@given(graphs())
def test_any_maze_gets_a_plan_that_shows_every_door(maze):
    plan = plan_of(maze)
    assert len(set(plan.places)) == maze.size
    for tile, doors in enumerate(maze.doors):
        for side, other in enumerate(doors):
            shown = plan.sides[tile][side]
            assert shown == (WALL if other == NOWHERE else plan.sides[other][side ^ 2])
            if shown == DOOR:
                (a, b), (c, d) = plan.places[tile], plan.places[other]
                assert abs(a - c) + abs(b - d) == 1


def test_every_damaged_byte_is_refused_or_starts():
    position = GAME.position(after(EXAMPLE, "R", Tag(3))).setup
    data = GAME.pack(position, (*"RR", COLLECT, Tag(9)))
    refused = 0
    for at in range(len(data)):
        for byte in (0, 1, 5, 0x7F, 0xFF):
            try:
                setup, _ = GAME.unpack(1, data[:at] + bytes([byte]) + data[at + 1 :])
            except LusoriaError:
                refused += 1
            else:
                assert GAME.start(setup).hand >= 0
    assert refused > len(data)


def test_an_untouched_position_is_the_plain_maze():
    assert GAME.position(enter(EXAMPLE)) == fresh(EXAMPLE)
