"""What a walker knows: the tile underfoot and a glimpse of each tile behind a door."""

from dataclasses import dataclass
from typing import NamedTuple

from lusoria.core.rng import Rng
from lusoria.games.maze.model import DIRECTION_NAMES, NOWHERE, opposite
from lusoria.games.maze.rules import Walk


class Door(NamedTuple):
    """A way out of this tile, and the tile behind it. A portal looks like any other door."""

    direction: str
    """One of "Up", "Right", "Down" and "Left". Return it to step through."""
    reward: int
    """The points lying on that tile: 0 once you have been there."""
    visits: int
    """How often you have arrived on that tile."""
    tag: int | None
    """The number you wrote on that tile, or None."""
    is_start: bool
    """Whether that tile is the start."""
    is_collection_point: bool
    """Whether you can collect on that tile."""
    is_exit: bool
    """Whether you can leave from that tile."""

    @property
    def visited(self) -> bool:
        """Whether you have been on that tile."""
        return self.visits > 0

    @property
    def back(self) -> str:
        """The direction that leads from that tile back to this one."""
        return DIRECTION_NAMES[opposite(DIRECTION_NAMES.index(self.direction))]


@dataclass(frozen=True)
class Seen:
    """The maze from where you stand. Bank every reward, then leave, in as few steps as you can.

    Return "Up", "Right", "Down" or "Left" to step, "collect" to move your hand into your bag,
    "exit" to leave with your bag, or ("tag", number) to write on this tile. Only steps are counted.
    """

    doors: tuple[Door, ...]
    """One for each way out, in the order up, right, down, left."""
    on_collection_point: bool
    """Whether this tile is a collection point. To collect, you must also hold something."""
    on_exit: bool
    """Whether you can leave from this tile."""
    hand: int
    """Points picked up and not yet collected. They are lost if you leave."""
    bag: int
    """Points collected. They are your score when you leave."""
    visits: int
    """How often you have arrived on this tile. Entering the maze counts for the start."""
    tag: int | None
    """The number you wrote on this tile, or None."""
    total_tiles: int
    """How many tiles the maze has, counting any that are sealed off."""
    total_reward: int
    """The sum of all the maze's rewards, counting any that are sealed off."""
    random: Rng
    """A seeded `random.Random`. Use it, and a seed always gives the same game."""

    @property
    def reward_left(self) -> int:
        """The points that still lie somewhere in the maze."""
        return self.total_reward - self.hand - self.bag

    def door(self, direction: str) -> Door | None:
        """The door in that direction, or None where there is a wall."""
        return next((door for door in self.doors if door.direction == direction), None)


def doors_seen(walk: Walk) -> tuple[Door, ...]:
    maze = walk.maze
    return tuple(
        Door(
            direction,
            walk.reward_left(tile),
            walk.visits(tile),
            walk.tag(tile),
            tile == maze.start,
            tile in maze.collection_points,
            tile in maze.exits,
        )
        for direction, tile in zip(DIRECTION_NAMES, maze.doors[walk.tile], strict=True)
        if tile != NOWHERE
    )


def observe(walk: Walk, total_reward: int, rng: Rng) -> Seen:
    """`total_reward` is the maze's, which is too slow to add up at every move."""
    return Seen(
        doors_seen(walk),
        walk.on_collection_point,
        walk.on_exit,
        walk.hand,
        walk.bag,
        walk.visits(walk.tile),
        walk.tag(walk.tile),
        walk.maze.size,
        total_reward,
        rng,
    )
