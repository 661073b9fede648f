"""The maze for the Open box and the command line."""

from collections.abc import Iterator

from lusoria.core.errors import BadInput
from lusoria.core.reading import AS, Candidate
from lusoria.core.rng import Rng
from lusoria.core.source import Source
from lusoria.core.text import counted
from lusoria.core.timeline import Timeline
from lusoria.core.toolkit import Option, Options, Report, Toolkit
from lusoria.games.maze.formats.drawing import glance_at, is_drawable, read_drawing, write_picture
from lusoria.games.maze.formats.reading import candidates
from lusoria.games.maze.game import MazeRecord, fresh
from lusoria.games.maze.model import NOWHERE, Maze, warnings
from lusoria.games.maze.notes import read_notes
from lusoria.games.maze.options import OPTIONS, chosen_maze
from lusoria.games.maze.plain import difficulty, outline
from lusoria.games.maze.rules import Move, Setup, Walk
from lusoria.games.maze.sketch import sketch_of


class MazeToolkit(Toolkit[Setup, Walk, Move]):
    options = (
        *OPTIONS,
        Option("solution", "With show --svg: draw the answer.", kind="flag"),
        Option(
            "search",
            "With analyse: look for an exit, by breadth-first, depth-first, a-star, greedy or "
            "wall-follower.",
        ),
    )
    analyses_with = frozenset({"search"})
    draws_with = frozenset({"solution"})

    def varied(self, options: Options) -> Options:
        """A blank setting keeps its default, and still asks for a generated maze."""
        return options or {"size": ""}

    def new(self, options: Options, rng: Rng) -> MazeRecord:
        return fresh(chosen_maze(options, rng))

    def candidates(self, source: Source, options: Options) -> Iterator[Candidate]:
        return candidates(source, AS in options)

    def show(self, timeline: Timeline[Setup, Walk, Move], notes: bytes = b"") -> Report:
        walk, maze = timeline.state, timeline.setup.maze
        place = maze.places[walk.tile] if maze.places and walk.tile != NOWHERE else None
        sketch, faults = sketch_of(maze), warnings(maze)
        picture = "This maze cannot be shown as a drawing."
        if (draft := read_notes(notes).draft) is not None:
            picture, faults = draft.rstrip(), _faults_of(draft)
        elif sketch is not None and not is_drawable(sketch):
            picture = "This maze's tiles lie too far apart to be drawn as text."
        elif sketch is not None:
            picture = write_picture(sketch, place if walk.steps else None).rstrip()
        size = f"{counted(maze.size, 'tile')}, {counted(maze.total_reward, 'point')}"
        so_far = f"{counted(walk.steps, 'step')}, {walk.hand:,} in hand, {walk.bag:,} in the bag."
        facts = {
            "name": maze.name,
            "tiles": maze.size,
            "reward": maze.total_reward,
            "at": place and list(place),
            "steps": walk.steps,
            "hand": walk.hand,
            "bag": walk.bag,
            "warnings": faults,
        }
        if plain := outline(maze):
            steps, forks = difficulty(maze)
            facts |= {"shortest": steps, "misleading_forks": forks}
            size = f"A plain maze of {plain.columns}x{plain.rows}"
            so_far = (
                f"The shortest way: {counted(steps, 'step')}, {counted(forks, 'misleading fork')}."
            )
        if draft is not None:
            name, tiles = glance_at(draft)
            facts |= {"name": name, "tiles": tiles, "draft": draft}
            return Report("\n".join(("An unfinished draft", picture, *faults)), facts)
        heading = f"{maze.name}: {size}" if maze.name else size
        return Report("\n".join((heading, picture, so_far, *faults)), facts)

    def draw(self, timeline: Timeline[Setup, Walk, Move], options: Options) -> str:
        from lusoria.games.maze.picture import write_svg

        return write_svg(timeline.setup.maze, solved=True)

    def analyse(
        self, timeline: Timeline[Setup, Walk, Move], options: Options, notes: bytes = b""
    ) -> Report:
        """From where the walker stands, or from the start once it has left."""
        from lusoria.games.maze.route import best_route

        if (draft := read_notes(notes).draft) is not None:
            read_drawing(draft).check_clearable()
        walk = timeline.state
        if "search" in options:
            from lusoria.games.maze.search.trace import report

            return report(walk.maze, options["search"].strip().lower())
        is_under_way = timeline.status == "playing"
        route = best_route(_what_is_left(walk) if is_under_way else walk.maze)
        proof = "proven shortest"
        if not route.exact:
            proof = f"not proven shortest; none can take fewer than {route.lower_bound:,}"
        origin = "from here" if is_under_way else "from the start"
        verdict = f"Best route {origin}: {counted(len(route.steps), 'step')}, {proof}."
        facts = {
            "route": route.steps,
            "moves": len(route.steps),
            "exact": route.exact,
            "lower_bound": route.lower_bound,
            "warnings": warnings(walk.maze),
        }
        return Report("\n".join((verdict, route.steps, *warnings(walk.maze))), facts)


def _faults_of(draft: str) -> list[str]:
    try:
        return warnings(read_drawing(draft))
    except BadInput as fault:
        return [str(fault)]


def _what_is_left(walk: Walk) -> Maze:
    """A maze that starts under the walker, whose hand lies there as a reward to be banked."""
    rewards = [walk.reward_left(tile) for tile in range(walk.maze.size)]
    rewards[walk.tile] = walk.hand
    return walk.maze._replace(start=walk.tile, rewards=tuple(rewards))


TOOLKIT = MazeToolkit()
