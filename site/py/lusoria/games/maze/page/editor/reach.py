"""Which tiles can be walked to, kept up at a cost that follows the change and not the maze."""

from collections.abc import Collection, Mapping, Sequence

from lusoria.games.maze.model import Place

Neighbours = Mapping[Place, Sequence[Place]]
Tree = Mapping[Place, Place]
"""For each tile that can be reached, the one before it on a way from the start, or the start."""


def regrown(
    tree: Tree, start: Place | None, old: Neighbours, new: Neighbours, changed: Collection[Place]
) -> Tree:
    """`tree` once the doors of the `changed` tiles have gone from `old` to `new`."""
    if start is None:
        return {}
    before = _rooted_at(start, tree)
    cut = [
        place
        for place in changed
        if place in before and place != start and before[place] not in new.get(place, ())
    ]
    for place in cut:
        if before.pop(place, None):
            cut += (other for other in old[place] if before.get(other) == place)
    frontier = [start]
    for place in (*cut, *changed):
        frontier += (other for other in new.get(place, ()) if other in before)
    for place in frontier:
        for other in new[place]:
            if other not in before:
                before[other] = place
                frontier.append(other)
    return before


def _rooted_at(start: Place, tree: Tree) -> dict[Place, Place]:
    """A copy in which the way from the old start to the new one is turned round."""
    if start not in tree:
        return {start: start}
    rooted, place = dict(tree), start
    rooted[start] = start
    while tree[place] != place:
        rooted[tree[place]], place = place, tree[place]
    return rooted
