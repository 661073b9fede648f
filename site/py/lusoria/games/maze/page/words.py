"""What a move did, and how a walk ended, in words."""

from lusoria.core.text import counted
from lusoria.games.maze.art.fog import portal_cuts
from lusoria.games.maze.art.layers import describe, describe_doors
from lusoria.games.maze.model import place_name
from lusoria.games.maze.page.plain.clock import reading
from lusoria.games.maze.page.ui import Ui
from lusoria.games.maze.rules import Walk


def announcement(ui: Ui, before: Walk, walk: Walk) -> str:
    """What the latest moves did, for someone who cannot see the board."""
    if walk.has_left:
        return ending(ui, walk)
    if walk.bag > before.bag:
        return f"Collected {walk.bag - before.bag:,}. The bag holds {walk.bag:,}."
    if walk.steps == before.steps:
        return f"Tagged {walk.tag(walk.tile)}."
    plan = ui.layout.plan
    place, sides = plan.places[walk.tile], plan.sides[walk.tile]
    if ui.view == "fog" and walk.tile in (cuts := portal_cuts(ui.layout, walk)):
        sides = cuts[walk.tile].sides
    held = walk.maze.tile(walk.tile)._replace(reward=0)
    here = describe(held, (), tag=walk.tag(walk.tile))
    gain = walk.hand - before.hand
    taken = f" Picked up {gain:,}, {walk.hand:,} in hand." if gain else ""
    return f"{place_name(place).capitalize()}: {here}; {describe_doors(sides)}.{taken}"


def ending(ui: Ui, walk: Walk) -> str:
    steps = counted(walk.steps, "step")
    if ui.is_plain:
        time, shortest = (
            f"{reading(ui.seconds)}, with " * (ui.seconds >= 1),
            ui.layout.difficulty.steps,
        )
        verdict = (
            ": the shortest way!"
            if walk.steps == shortest
            else f". The shortest way takes {shortest:,}."
        )
        return f"Out in {time}{steps}{verdict}"
    if not walk.is_won:
        lost = f" The {walk.hand:,} in hand stayed behind." if walk.hand else ""
        return f"Out with {walk.bag:,} of {counted(walk.within_reach, 'point')} in {steps}.{lost}"
    haul = {0: "", 1: " with the only point"}.get(walk.bag, f" with all {walk.bag:,} points")
    result = f"Out{haul} in {steps}"
    if ui.par is None:
        return result + "."
    over = walk.steps - len(ui.par.steps)
    if over:
        return f"{result}, {abs(over):,} {'more' if over > 0 else 'fewer'} than the best route."
    return f"{result}: {'a perfect route' if ui.par.exact else 'level with the best route'}."
