"""Which lead to follow next: the one whose traits, weighted, promise the fewest steps in all."""

from itertools import islice
from typing import NamedTuple

from lusoria.games.maze.bots.atlas import Atlas
from lusoria.games.maze.model import DIRECTION_NAMES, NOWHERE, OFFSETS, Place, opposite
from lusoria.games.maze.route.paths import FAR
from lusoria.games.maze.seen import Seen

_MOST_LEADS = 7
_DETOUR = 6
"""How much further than the nearest lead another may be, and still be weighed."""
_NEARBY = 5
_POCKET = 6
_HORIZON = 8


class Traits(NamedTuple):
    """What is known of a lead, as whole numbers. The weights have the same shape."""

    steps: int = 0
    """From the explorer."""
    is_empty: int = 0
    empty_and_shut_in: int = 0
    """No reward, and walked tiles on every side: nothing to gain."""
    empty_and_rare: int = 0
    """No reward, where the hidden tiles have few either."""
    is_bank: int = 0
    is_exit: int = 0
    late_bank: int = 0
    """A collection point while no reward is hidden."""
    late_exit: int = 0
    open_sides: int = 0
    """Neighbouring places not yet walked."""
    unseen_sides: int = 0
    """Neighbouring places not even glimpsed."""
    empty_unseen_sides: int = 0
    pocket: int = 0
    """The size of the unwalked area that it lies in, up to a few tiles."""
    other_doors: int = 0
    """Other leads that seem to be the same tile."""
    is_portal: int = 0
    """Its place is a walked tile's, so the way there was not flat."""
    straight_on: int = 0
    loneliness: int = 0
    """The steps from it to the next lead."""
    company: int = 0
    """The leads near it, the nearer the more."""
    rich_company: int = 0
    from_bank: int = 0
    """How much further from a collection point it is than the explorer."""
    from_exit: int = 0
    late_from_bank: int = 0
    late_from_exit: int = 0
    outwards: int = 0
    """How much further from the start it lies than the explorer, as the crow flies."""
    inside: int = 0
    """Whether it lies within the rectangle round the walked tiles."""
    room_ahead: int = 0
    """Unwalked places in the three-by-three square beyond it."""


WEIGHTS = Traits(
    steps=99,
    is_empty=114,
    empty_and_shut_in=54,
    empty_and_rare=73,
    is_bank=63,
    is_exit=22,
    late_bank=18,
    late_exit=-3,
    open_sides=32,
    unseen_sides=-23,
    empty_unseen_sides=-21,
    pocket=-8,
    other_doors=48,
    is_portal=36,
    straight_on=-8,
    loneliness=11,
    company=7,
    rich_company=4,
    from_bank=-34,
    from_exit=-2,
    late_from_bank=-2,
    late_from_exit=-2,
    outwards=-1,
    inside=-18,
    room_ahead=0,
)


def cost_of(traits: Traits, weights: Traits) -> int:
    return sum(map(int.__mul__, weights, traits))


def weigh_leads(
    atlas: Atlas, here: int, seen: Seen, came_from: dict[int, int]
) -> dict[int, Traits]:
    """The nearest leads that are worth a walk. `came_from` is filled with the ways to them."""
    hidden_reward = seen.reward_left - atlas.reward_in_sight
    knows_way_out = max(atlas.to_bank[here], atlas.to_exit[here]) < FAR
    only_rewards = hidden_reward <= 0 < seen.reward_left and knows_way_out
    found: dict[int, int] = {}
    furthest = FAR
    for steps, ring in enumerate(atlas.rings(here, came_from), 1):
        for tile in ring:
            if tile in atlas.leads and (atlas.leads[tile].reward or not only_rewards):
                found[tile] = steps
                furthest = min(furthest, steps + _DETOUR)
        if steps >= furthest or len(found) >= min(_MOST_LEADS, len(atlas.leads)):
            break
    if len(found) == 1:
        return dict.fromkeys(found, Traits())
    unwalked = seen.total_tiles - atlas.tiles_walked
    rare = seen.reward_left * 2 < unwalked * atlas.largest_reward
    late = hidden_reward <= 0 or unwalked <= len(atlas.leads) + 2
    return {
        lead: _traits(atlas, here, lead, steps, late, rare)
        for lead, steps in islice(found.items(), _MOST_LEADS)
    }


def _traits(atlas: Atlas, here: int, lead: int, steps: int, late: bool, rare: bool) -> Traits:
    door, place = atlas.leads[lead], atlas.places[lead]
    x, y = place
    open_sides = [side for side in _sides(place) if side not in atlas.walked]
    unseen_sides = sum(not atlas.leads_at.get(side) for side in open_sides)
    is_empty = not door.reward
    way = DIRECTION_NAMES.index(door.direction)
    behind = atlas.doors[atlas.doors[lead][opposite(way)]][opposite(way)]
    from_bank, from_exit = (
        max(-_HORIZON, min(field[lead] - field[here], _HORIZON))
        for field in (atlas.to_bank, atlas.to_exit)
    )
    loneliness, company, rich_company = _company(atlas, lead)
    left, top, right, bottom = atlas.bounds
    dx, dy = OFFSETS[way]
    return Traits(
        steps,
        is_empty,
        is_empty and not unseen_sides,
        is_empty and rare,
        door.is_collection_point,
        door.is_exit,
        door.is_collection_point and late,
        door.is_exit and late,
        len(open_sides),
        unseen_sides,
        is_empty * unseen_sides,
        _pocket(atlas, place),
        atlas.leads_at[place] - 1,
        place in atlas.walked,
        behind != NOWHERE and behind not in atlas.leads,
        loneliness,
        company,
        rich_company,
        from_bank,
        from_exit,
        from_bank * late,
        from_exit * late,
        abs(x) + abs(y) - sum(map(abs, atlas.places[here])),
        left <= x <= right and top <= y <= bottom,
        sum((x + dx + i, y + dy + j) not in atlas.walked for i in (-1, 0, 1) for j in (-1, 0, 1)),
    )


def _sides(place: Place) -> tuple[Place, ...]:
    x, y = place
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def _pocket(atlas: Atlas, place: Place) -> int:
    area = [place]
    for inner in area:
        area += [side for side in _sides(inner) if side not in atlas.walked and side not in area]
        if len(area) >= _POCKET:
            return _POCKET
    return len(area)


def _company(atlas: Atlas, lead: int) -> tuple[int, int, int]:
    loneliness, company, rich_company = _NEARBY + 1, 0, 0
    for steps, ring in enumerate(islice(atlas.rings(lead, {}), _NEARBY), 1):
        for tile in ring:
            if tile in atlas.leads and atlas.places[tile] != atlas.places[lead]:
                loneliness = min(loneliness, steps)
                company += _NEARBY + 1 - steps
                rich_company += (_NEARBY + 1 - steps) * bool(atlas.leads[tile].reward)
    return loneliness, company, rich_company
