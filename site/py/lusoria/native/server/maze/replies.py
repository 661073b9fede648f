"""The JSON objects of the maze protocol. Clients rely on these names, and on their order."""

from typing import Annotated

from pydantic import ConfigDict, Field, with_config
from pydantic.alias_generators import to_camel
from typing_extensions import TypedDict

from lusoria.games.maze.model import DIRECTION_NAMES

_Tag = Annotated[int | None, Field(json_schema_extra={"format": "int64"})]
_in_camel_case = with_config(ConfigDict(alias_generator=to_camel, use_attribute_docstrings=True))


@_in_camel_case
class MazeInfo(TypedDict):
    name: str
    total_tiles: int
    potential_reward: int
    """The sum of all its rewards."""


@_in_camel_case
class MoveAction(TypedDict):
    """The tile behind a door."""

    direction: Annotated[str, Field(json_schema_extra={"enum": [*DIRECTION_NAMES]})]
    is_start: bool
    allows_exit: bool
    allows_score_collection: bool
    has_been_visited: bool
    number_of_visits_to_tile: int
    reward_on_destination: int
    """0 once the tile has been visited."""
    tag_on_tile: _Tag


@_in_camel_case
class PossibleActionsAndCurrentScore(TypedDict):
    """What the player sees after the action."""

    possible_move_actions: list[MoveAction]
    """One for each door, in the order Up, Right, Down, Left."""
    can_collect_score_here: bool
    """Whether this is a collection point, whatever is in hand."""
    can_exit_maze_here: bool
    current_score_in_hand: int
    current_score_in_bag: int
    tag_on_current_tile: _Tag
    number_of_visits_to_tile: int
    """Entering counts as a visit to the start. Walking into a wall does not count."""


@_in_camel_case
class PlayerInfo(TypedDict):
    player_id: str
    """Public, and not the token."""
    name: str
    is_in_maze: bool
    maze: str | None
    has_found_easter_egg: bool
    maze_score_in_hand: int | None
    maze_score_in_bag: int | None
    player_score: int
    """The bags of the mazes that were left by an exit."""
