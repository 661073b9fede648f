"""What the page makes of each event: keys, taps and buttons as the walker's moves."""

from functools import partial

from lusoria.core.errors import IllegalMove
from lusoria.core.text import whole_number
from lusoria.games.maze.art.layers import place_of
from lusoria.games.maze.art.plan import DOOR
from lusoria.games.maze.art.visible import Layout, is_seen
from lusoria.games.maze.model import DIRECTION_NAMES, LETTERS, NOWHERE
from lusoria.games.maze.notes import VIEWS, read_notes
from lusoria.games.maze.page import choosing, jobs, scores, words
from lusoria.games.maze.page.ui import TAKEN_OVER, MazeReaction, MazeTimeline, Ui
from lusoria.games.maze.rules import COLLECT, EXIT, MOST_TAG, Tag, Walk, play
from lusoria.ui.context import Context
from lusoria.ui.effects import After, Ask, Cancel, Focus, Play, Say, Show
from lusoria.ui.events import Act, Answer, Changed, Elapsed, Event, Failed, Gesture, Key, Turned

_STEP_KEYS = {
    key: direction
    for keys in (("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"), "wdsa")
    for direction, key in enumerate(keys)
}
_SHORTCUTS = {
    "c": Act("collect"),
    "e": Act("exit"),
    "t": Act("dialog", "tag"),
    "n": Act("dialog", "new"),
    "f": Act("fog"),
}
_ONCE_DRAWN = 0.05
KEYS = (*_STEP_KEYS, *_SHORTCUTS, "h")


def opened(timeline: MazeTimeline, notes: bytes, previous: Ui | None, context: Context) -> Ui:
    maze, kept = timeline.setup.maze, read_notes(notes)
    ui = previous or Ui(Layout(maze))
    draft = ui.opening
    if kept.editing and draft is None:
        from lusoria.games.maze.page.editor.keeping import reopened

        draft = reopened(maze, kept.draft)
    if draft is None and ui.layout.maze != maze:
        ui = ui._replace(layout=Layout(maze), par=None)
    return ui._replace(
        view=kept.view,
        heat=kept.heat,
        shows_route=kept.shows_route,
        watching=kept.watching,
        draft=draft,
        opening=None,
        walked_draft=ui.draft or ui.walked_draft,
        standing=context.memo,
        busy="",
        is_exploring=False,
        scores=scores.stored(context),
        upright=context.upright,
    )


def update(reaction: MazeReaction, event: Event) -> None:
    match event:
        case Changed("open"):
            _ask_for_par(reaction)
            choosing.keep_exploring(reaction)
        case Act("find-par"):
            _ask_for_par(reaction)
        case Elapsed("par"):
            _work_out_par(reaction)
        case Changed("play", before):
            _played(reaction, before)
        case Answer("par", par):
            reaction.set(par=par)
        case Failed("par"):
            reaction.set(par_failed=True)
        case Turned(upright):
            reaction.set(upright=upright)
        case Act("forget"):
            scores.forget(reaction)
        case Act(name) | Answer(name) | Failed(name) if name in choosing.EVENTS:
            choosing.update(reaction, event)
        case _ if reaction.ui.draft or (isinstance(event, Act) and event.name in ("edit", "draft")):
            from lusoria.games.maze.page.editor import update as editor

            editor.update(reaction, event)
        case Gesture("tap", cell):
            _tap(reaction, cell)
        case Key(key, cell) if key in _STEP_KEYS:
            _step(reaction, _STEP_KEYS[key], keeps_focus=bool(cell))
        case Key("h"):
            reaction.set(heat=not reaction.ui.heat)
        case Key(key) if key in _SHORTCUTS:
            update(reaction, _SHORTCUTS[key])
        case Act():
            _act(reaction, event)


def _ask_for_par(reaction: MazeReaction) -> None:
    ui = reaction.ui
    reaction.set(par_failed=False)
    if ui.layout.can_be_cleared and not ui.par and not ui.draft:
        is_small = ui.layout.maze.size <= jobs.SMALL
        reaction.do(After("par", _ONCE_DRAWN) if is_small else _par_job(ui))


def _work_out_par(reaction: MazeReaction) -> None:
    """The worker is asked only for a proof that the page has no time for."""
    from lusoria.games.maze.route import ALWAYS_EXACT_TILES

    maze = reaction.ui.layout.maze
    par = jobs.find_par(maze, briefly=True)
    reaction.set(par=par)
    if not par.exact and len(maze.reachable()) <= ALWAYS_EXACT_TILES:
        reaction.do(_par_job(reaction.ui))


def _par_job(ui: Ui) -> Ask:
    return Ask("par", partial(jobs.find_par, ui.layout.maze), lasting=True)


def _played(reaction: MazeReaction, before: int) -> None:
    timeline, walk = reaction.timeline, reaction.state
    news = words.announcement(reaction.ui, timeline.state_at(before), walk)
    reaction.do(Say(news))
    if reaction.ui.watching not in ("", TAKEN_OVER):
        reaction.do(Cancel("explore"))
        reaction.set(watching=TAKEN_OVER)
    if walk.has_left:
        scores.bank(reaction)


def _act(reaction: MazeReaction, act: Act) -> None:
    ui = reaction.ui
    match act.name:
        case "collect":
            reaction.do(Play((COLLECT,)))
        case "exit":
            _leave(reaction)
        case "exit-anyway":
            reaction.do(Show(""), Play((EXIT,)))
        case "collect-and-exit":
            reaction.do(Show(""), Play((COLLECT, EXIT)))
        case "tag":
            tag = Tag(whole_number(act.fields.get("tag", ""), "A tag", most=MOST_TAG))
            reaction.do(Show(""), Play((tag,)))
        case "portal":
            cell, _, side = act.value.rpartition(",")
            _walk_to(reaction, cell, then=LETTERS[int(side)])
        case "fog":
            reaction.set(view="whole" if ui.fog else "fog")
        case "view" if act.value in VIEWS:
            reaction.set(view=act.value)
        case "heat":
            reaction.set(heat=bool(act.value))
        case "route":
            view = "both" if act.value and ui.fog else ui.view
            reaction.set(shows_route=bool(act.value), view=view)


def _step(reaction: MazeReaction, direction: int, keeps_focus: bool) -> None:
    """A bump is not recorded, so undo never has a move that changed nothing."""
    if play(reaction.state, LETTERS[direction]) is reaction.state:
        reaction.do(Say(f"No door leads {DIRECTION_NAMES[direction].lower()}."))
        return
    reaction.do(Play((LETTERS[direction],)))
    if keeps_focus:
        reaction.do(Focus('.maze-grid [data-state="@"]'))


def _tap(reaction: MazeReaction, cell: str) -> None:
    """Walk to a tile. On the walker's own: collect, leave, or else take its portal."""
    walk, layout = reaction.state, reaction.ui.layout
    if layout.tile_at.get(place_of(cell)) != walk.tile:
        _walk_to(reaction, cell)
    elif walk.on_collection_point and walk.hand:
        reaction.do(Play((COLLECT,)))
    elif walk.on_exit:
        _leave(reaction)
    else:
        portals = [side for side, shown in enumerate(layout.plan.sides[walk.tile]) if shown > DOOR]
        reaction.do(*(Play((LETTERS[side],)) for side in portals[:1]))


def _leave(reaction: MazeReaction) -> None:
    reaction.do(Play((EXIT,)) if play(reaction.state, EXIT).is_won else Show("leave"))


def _walk_to(reaction: MazeReaction, cell: str, then: str = "") -> None:
    walk, ui = reaction.state, reaction.ui
    if walk.tile == NOWHERE:
        raise IllegalMove(walk.maze.obstacle())
    goal = ui.layout.tile_at.get(place_of(cell))
    if goal is not None and (not ui.fog or is_seen(walk, goal)):
        reaction.do(Play((*_shortest_way(walk, goal, ui.fog), *then)))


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
