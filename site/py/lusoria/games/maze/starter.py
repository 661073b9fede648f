"""Tries every door, depth first. Back at the start, it goes to collect, and then to an exit.

It never stops early and never takes a short cut. Can you do better?
"""

from lusoria.games.maze.seen import Door, Seen

trail: list[Door] = []  # the doors from the start to here
way_to: dict[str, list[Door]] = {}  # the trail to a collection point, and to an exit
plan: list[str] = []  # the last moves, once all is explored


def move(seen: Seen) -> str:
    if plan:
        return plan.pop(0)
    if seen.on_collection_point and "collect" not in way_to:
        way_to["collect"] = trail.copy()
    if seen.on_exit and "exit" not in way_to:
        way_to["exit"] = trail.copy()

    for door in seen.doors:
        if not door.visited:
            trail.append(door)
            return door.direction
    if trail:
        return trail.pop().back

    if seen.hand:
        plan.extend(door.direction for door in way_to["collect"])
        plan.append("collect")
        plan.extend(door.back for door in reversed(way_to["collect"]))
    plan.extend(door.direction for door in way_to["exit"])
    plan.append("exit")
    return plan.pop(0)
