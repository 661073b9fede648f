"""The leads worth following next, and a hunch about each.

The costs below are in hundredths of a step. They are a least-squares fit to what some 15,000
choices in generated mazes went on to cost, each walked to the end both ways.
"""

from itertools import islice

from lusoria.core.rng import Rng
from lusoria.games.maze.bots.atlas import Atlas
from lusoria.games.maze.bots.rollouts import Lead, best_lead
from lusoria.games.maze.model import DIRECTION_NAMES, DIRECTIONS, NOWHERE, beside, opposite
from lusoria.games.maze.route.paths import FAR
from lusoria.games.maze.seen import Seen

_STEP = 100
_NO_REWARD = 96
_NO_REWARD_WHERE_FEW_ARE_LEFT = 48
_NO_REWARD_AND_NOTHING_BEYOND = 97
_COLLECTION_POINT = 53
_STEP_AWAY_FROM_COLLECTING = -38
"""The walk must end by collecting, so what lies near a collection point is best left till last."""
_STRAIGHT_ON = -15

_MOST_LEADS = 5
_LONGEST_DETOUR = 6
_HORIZON = 8


def way_to_best_lead(atlas: Atlas, here: int, seen: Seen, rng: Rng) -> list[int]:
    """The tiles after `here` on the way to the lead."""
    all_in_sight = atlas.reward_in_sight >= seen.reward_left
    knows_way_out = max(atlas.to_bank[here], atlas.to_exit[here]) < FAR
    only_rewards = all_in_sight and seen.reward_left > 0 and knows_way_out
    came_from: dict[int, int] = {}
    nearest = _nearest_leads(atlas, here, only_rewards, came_from)

    unwalked = seen.total_tiles - len(atlas.surveyed)
    few_rewards = 2 * seen.reward_left < unwalked * atlas.largest_reward
    leads = {
        lead: Lead(steps, steps + _cost_of_entering(atlas, here, lead, few_rewards) / _STEP)
        for lead, steps in nearest.items()
    }
    way = [best_lead(leads, atlas, seen, rng)]
    while came_from[way[-1]] != here:
        way.append(came_from[way[-1]])
    return way[::-1]


def _nearest_leads(
    atlas: Atlas, here: int, only_rewards: bool, came_from: dict[int, int]
) -> dict[int, int]:
    """The steps to each. `came_from` is filled with the ways to them."""
    found: dict[int, int] = {}
    furthest = FAR
    for steps, ring in enumerate(atlas.rings(here, came_from), 1):
        for tile in ring:
            if tile in atlas.leads and (atlas.leads[tile].reward or not only_rewards):
                found[tile] = steps
                furthest = min(furthest, steps + _LONGEST_DETOUR)
        if steps >= furthest or len(found) >= min(_MOST_LEADS, len(atlas.leads)):
            break
    return dict(islice(found.items(), _MOST_LEADS))


def _cost_of_entering(atlas: Atlas, here: int, lead: int, few_rewards: bool) -> int:
    door, place = atlas.leads[lead], atlas.places[lead]
    back = opposite(DIRECTION_NAMES.index(door.direction))
    behind = atlas.doors[atlas.doors[lead][back]][back]
    away = max(-_HORIZON, min(atlas.to_bank[lead] - atlas.to_bank[here], _HORIZON))
    cost = _STEP_AWAY_FROM_COLLECTING * away + _COLLECTION_POINT * door.is_collection_point
    if behind != NOWHERE and behind not in atlas.leads:
        cost += _STRAIGHT_ON
    if not door.reward:
        cost += _NO_REWARD + _NO_REWARD_WHERE_FEW_ARE_LEFT * few_rewards
        if all(beside(place, way) in atlas.glimpsed for way in DIRECTIONS):
            cost += _NO_REWARD_AND_NOTHING_BEYOND
    return cost
