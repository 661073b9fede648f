"""Keys, taps and buttons as the walker's moves."""

from lusoria.core.errors import BadInput, IllegalMove, quote
from lusoria.core.text import counted
from lusoria.games.maze.art.layers import describe, describe_doors, place_of
from lusoria.games.maze.art.plan import DOOR
from lusoria.games.maze.model import DIRECTION_NAMES, LETTERS, NOWHERE
from lusoria.games.maze.page.sight import is_seen
from lusoria.games.maze.page.state import Ui, Update
from lusoria.games.maze.rules import COLLECT, EXIT, MOST_TAG, Tag, Walk, play
from lusoria.ui.effects import Effect, Focus, Play, Say

STEP_KEYS = {
    key: direction
    for keys in (("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"), "wdsa")
    for direction, key in enumerate(keys)
}


def step(ui: Ui, walk: Walk, direction: int, keeps_focus: bool) -> Update:
    """A bump is not recorded, so undo never has a move that changed nothing."""
    if play(walk, LETTERS[direction]) is walk:
        return ui, [Say(f"No door leads {DIRECTION_NAMES[direction].lower()}.")]
    effects: list[Effect] = [Play((LETTERS[direction],))]
    return ui, [*effects, Focus('.maze-grid [data-state="@"]')] if keeps_focus else effects


def tap(ui: Ui, walk: Walk, cell: str) -> Update:
    """Walk to a tile. On the walker's own: collect, leave, or else take its portal."""
    tile = ui.lookout.tile_at.get(place_of(cell))
    if tile is None:
        return ui, []
    if tile != walk.tile:
        return _walk_to(ui, walk, tile)
    if walk.on_collection_point and walk.hand:
        return ui, [Play((COLLECT,))]
    if walk.on_exit:
        return leave(ui, walk)
    portals = [side for side, shown in enumerate(ui.lookout.plan.sides[tile]) if shown > DOOR]
    return ui, [Play((LETTERS[side],)) for side in portals[:1]]


def take_portal(ui: Ui, walk: Walk, end: str) -> Update:
    """Walk to the portal end "column,row,side", and through it."""
    cell, _, side = end.rpartition(",")
    tile = ui.lookout.tile_at.get(place_of(cell))
    return (ui, []) if tile is None else _walk_to(ui, walk, tile, LETTERS[int(side)])


def leave(ui: Ui, walk: Walk) -> Update:
    if play(walk, EXIT).hand:
        return ui._replace(dialog="leave"), []
    return ui, [Play((EXIT,))]


def read_tag(text: str) -> Tag:
    digits = text.strip()
    if not (digits.isascii() and digits.isdigit() and len(digits) <= len(str(MOST_TAG))):
        raise BadInput(f"A tag is a whole number from 0 to {MOST_TAG}, not {quote(digits)}.")
    return Tag(int(digits))


def _walk_to(ui: Ui, walk: Walk, goal: int, then: str = "") -> Update:
    if walk.tile == NOWHERE:
        raise IllegalMove(walk.maze.obstacle())
    if ui.fog and not is_seen(walk, goal):
        return ui, []
    return ui, [Play((*_shortest_way(walk, goal, ui.fog), *then))]


def _shortest_way(walk: Walk, goal: int, fog: bool) -> str:
    """In fog the way leads over visited tiles only, so it tells nothing new."""
    came_by = {walk.tile: (NOWHERE, ""), NOWHERE: (NOWHERE, "")}
    frontier = [walk.tile]
    for tile in frontier:
        if goal in came_by:
            break
        for letter, other in zip(LETTERS, walk.maze.doors[tile], strict=True):
            if other not in came_by:
                came_by[other] = tile, letter
                if not fog or walk.visits(other):
                    frontier.append(other)
    if goal not in came_by:
        raise IllegalMove("No way leads to that tile.")
    letters = []
    while goal != NOWHERE:
        goal, letter = came_by[goal]
        letters.append(letter)
    return "".join(reversed(letters))


def announcement(ui: Ui, before: Walk, walk: Walk) -> str:
    """What the latest moves did, for someone who cannot see the board."""
    if walk.has_left:
        return outcome(ui, walk)
    if walk.bag > before.bag:
        return f"Collected {walk.bag - before.bag:,}. The bag holds {walk.bag:,}."
    if walk.steps == before.steps:
        return f"Tagged {walk.tag(walk.tile)}."
    plan = ui.lookout.plan
    (column, row), sides = plan.places[walk.tile], plan.sides[walk.tile]
    held = walk.maze.tile(walk.tile)._replace(reward=0)
    here = describe(held, (), tag=walk.tag(walk.tile))
    gain = walk.hand - before.hand
    taken = f" Picked up {gain:,}, {walk.hand:,} in hand." if gain else ""
    return f"Column {column + 1}, row {row + 1}: {here}; {describe_doors(sides)}.{taken}"


def outcome(ui: Ui, walk: Walk) -> str:
    steps = counted(walk.steps, "step")
    if not walk.is_won:
        lost = f" The {walk.hand:,} in hand stayed behind." if walk.hand else ""
        return f"Out with {walk.bag:,} of {walk.within_reach:,} points in {steps}.{lost}"
    result = f"Out with all {walk.bag:,} points in {steps}" if walk.bag else f"Out in {steps}"
    if ui.par is None:
        return result + "."
    over = walk.steps - len(ui.par.steps)
    if over:
        return f"{result}, {abs(over):,} {'over' if over > 0 else 'under'} par."
    return f"{result}: {'a perfect route' if ui.par.exact else 'level with par'}."
