"""What the page makes of each event: keys, taps and buttons as the walker's moves."""

from dataclasses import replace
from functools import partial
from itertools import accumulate, groupby
from typing import assert_never

from lusoria.core.errors import IllegalMove
from lusoria.core.text import whole_number
from lusoria.games.maze.art.layers import Walker, place_of
from lusoria.games.maze.art.plan import DOOR
from lusoria.games.maze.art.visible import Layout, is_seen
from lusoria.games.maze.model import DIRECTION_NAMES, LETTERS, NOWHERE
from lusoria.games.maze.notes import read_notes
from lusoria.games.maze.page import choosing, jobs, scores, words
from lusoria.games.maze.page.plain import clock, moves, sizes
from lusoria.games.maze.page.ui import (
    STEP_KEYS,
    TAKEN_OVER,
    Action,
    Choice,
    MazeReaction,
    MazeTimeline,
    Ui,
)
from lusoria.games.maze.plain import way_between
from lusoria.games.maze.rules import COLLECT, EXIT, MOST_TAG, Tag, Walk, play
from lusoria.ui.actions import Common
from lusoria.ui.context import Context
from lusoria.ui.effects import After, Append, Ask, Cancel, Cue, Focus, Play, Say, Show
from lusoria.ui.events import (
    Act,
    Answer,
    Changed,
    Elapsed,
    Event,
    Failed,
    Gesture,
    Hidden,
    Key,
    Turned,
)

_SHORTCUTS = {
    "c": Act(Action.COLLECT),
    "e": Act(Action.EXIT),
    "t": Act(Common.DIALOG, "tag"),
    "n": Act(Common.DIALOG, "new"),
}
_ONCE_DRAWN = 0.05
_LONGEST_STRIDE = 200


def opened(timeline: MazeTimeline, notes: bytes, previous: Ui | None, context: Context) -> Ui:
    maze, kept = timeline.setup.maze, read_notes(notes)
    ui = previous or Ui(Layout(maze))
    if ui.layout.maze != maze:
        ui = replace(ui, layout=Layout(maze), par=None)
    return replace(
        ui,
        view=kept.view,
        heat=kept.heat,
        shows_route=kept.shows_route,
        watching=kept.watching,
        score_status=context.memo,
        busy="",
        is_exploring=False,
        scores=scores.stored(context),
        upright=context.upright,
        tab="plain" if ui.layout.outline else "collection",
        stride=Walker(),
        seconds=kept.seconds,
        running_since=None,
    )


def update(reaction: MazeReaction, event: Event) -> None:
    match event:
        case Changed("open"):
            _ask_for_par(reaction)
            choosing.keep_exploring(reaction)
        case Elapsed("par"):
            _work_out_par(reaction)
        case Changed("play", before):
            _stride(reaction, before)
            _played(reaction, before)
        case Changed("seek", before):
            _stride(reaction, before)
        case Elapsed(clock.TICK):
            clock.run(reaction)
        case Hidden(True):
            clock.stop(reaction)
        case Answer("par", par):
            reaction.ui = replace(reaction.ui, par=par)
        case Failed("par"):
            reaction.ui = replace(reaction.ui, par_failed=True)
        case Answer("maze", made):
            choosing.start(reaction, made)
        case Failed("maze"):
            reaction.ui = replace(reaction.ui, busy="")
        case Answer("explore", ()) | Failed("explore"):
            reaction.ui = replace(reaction.ui, is_exploring=False)
        case Answer("explore", batch):
            reaction.do(Append(batch))
        case Turned(upright):
            reaction.ui = replace(reaction.ui, upright=upright)
        case Act(Common.DIALOG, name):
            choosing.show(reaction, name)
        case Act(Choice() as choice, value, fields):
            choosing.choose(reaction, choice, value, fields)
        case Act(Action() as action):
            _act(reaction, action, event)
        case Gesture() if reaction.ui.is_plain:
            _draw(reaction, event)
        case Gesture("tap", cell):
            _tap(reaction, cell)
        case Key(key, cell) if key in STEP_KEYS:
            _step(reaction, STEP_KEYS[key], keeps_focus=bool(cell))
        case Key("f"):
            reaction.ui = replace(reaction.ui, view="whole" if reaction.ui.fog else "fog")
        case Key("h"):
            reaction.ui = replace(reaction.ui, heat=not reaction.ui.heat)
        case Key(key) if key in _SHORTCUTS:
            update(reaction, _SHORTCUTS[key])


def _ask_for_par(reaction: MazeReaction) -> None:
    ui = reaction.ui
    reaction.ui = replace(reaction.ui, par_failed=False)
    if ui.layout.can_be_cleared and not ui.par and not ui.is_plain:
        is_small = ui.layout.maze.size <= jobs.SMALL
        reaction.do(After("par", _ONCE_DRAWN) if is_small else _par_job(ui))


def _work_out_par(reaction: MazeReaction) -> None:
    """The worker is asked only for a proof that the page has no time for."""
    from lusoria.games.maze.route import ALWAYS_EXACT_TILES

    maze = reaction.ui.layout.maze
    par = jobs.find_par(maze, briefly=True)
    reaction.ui = replace(reaction.ui, par=par)
    if not par.exact and len(maze.reachable()) <= ALWAYS_EXACT_TILES:
        reaction.do(_par_job(reaction.ui))


def _par_job(ui: Ui) -> Ask:
    return Ask("par", partial(jobs.find_par, ui.layout.maze), lasting=True)


def _stride(reaction: MazeReaction, before: int) -> None:
    """Note the way between two cursors, for the walker to be seen to walk it."""
    timeline, ui = reaction.timeline, reaction.ui
    first, last = sorted((before, timeline.cursor))
    way = []
    # In fog, the way back would show tiles that are no longer seen.
    if last - first <= _LONGEST_STRIDE and not (ui.fog and first < before):
        walks = accumulate(timeline.moves[first:last], play, initial=timeline.state_at(first))
        way = [ui.layout.plan.places[tile] for tile, _ in groupby(walk.tile for walk in walks)]
    stride = Walker(tuple(reversed(way) if first < before else way), not ui.stride.beat)
    reaction.ui = replace(ui, stride=stride)


def _cue(before: Walk, walk: Walk) -> Cue:
    if walk.has_left:
        return Cue("win" if walk.is_won else "lose")
    return Cue("step" if (walk.hand, walk.bag) == (before.hand, before.bag) else "reward")


def _played(reaction: MazeReaction, before: int) -> None:
    was, walk = reaction.timeline.state_at(before), reaction.state
    if reaction.ui.is_plain:
        (clock.stop if walk.has_left else clock.run)(reaction)
        if walk.has_left and not sizes.last_wish(reaction.context):
            reaction.do(sizes.Wish().store())
    reaction.do(Say(words.announcement(reaction.ui, was, walk)), _cue(was, walk))
    if reaction.ui.watching not in ("", TAKEN_OVER):
        reaction.do(Cancel("explore"))
        reaction.ui = replace(reaction.ui, watching=TAKEN_OVER)
    if walk.has_left and not reaction.ui.is_plain:
        scores.bank(reaction)


def _act(reaction: MazeReaction, action: Action, act: Act) -> None:
    ui = reaction.ui
    match action:
        case Action.COLLECT:
            reaction.do(Play((COLLECT,)))
        case Action.EXIT:
            _leave(reaction)
        case Action.EXIT_ANYWAY:
            reaction.do(Show(""), Play((EXIT,)))
        case Action.COLLECT_AND_EXIT:
            reaction.do(Show(""), Play((COLLECT, EXIT)))
        case Action.TAG:
            tag = Tag(whole_number(act.fields.get("tag", ""), "A tag", most=MOST_TAG))
            reaction.do(Show(""), Play((tag,)))
        case Action.PORTAL:
            cell, _, side = act.value.rpartition(",")
            _walk_to(reaction, cell, then=LETTERS[int(side)])
        case Action.VIEW:
            reaction.ui = replace(reaction.ui, view=act.value)
        case Action.HEAT:
            reaction.ui = replace(reaction.ui, heat=bool(act.value))
        case Action.ROUTE:
            view = "both" if act.value and ui.fog else ui.view
            reaction.ui = replace(reaction.ui, shows_route=bool(act.value), view=view)
        case Action.FIND_PAR:
            _ask_for_par(reaction)
        case _:
            assert_never(action)


def _step(reaction: MazeReaction, direction: int, keeps_focus: bool) -> None:
    """A bump is not recorded, so undo never has a move that changed nothing."""
    is_plain = reaction.ui.is_plain
    if is_plain and reaction.state.has_left:
        return
    if play(reaction.state, LETTERS[direction]) is reaction.state:
        reaction.do(Say(f"No door leads {DIRECTION_NAMES[direction].lower()}."), Cue("bump"))
        return
    if is_plain:
        moves.run(reaction, direction)
    else:
        reaction.do(Play((LETTERS[direction],)))
    if keeps_focus:
        reaction.do(Focus('.maze-grid [data-state="@"]'))


def _draw(reaction: MazeReaction, gesture: Gesture) -> None:
    """A finger or a key that carries on past a plain maze's exit does nothing."""
    if reaction.state.has_left:
        return
    if gesture.kind == "tap":
        moves.tap(reaction, reaction.ui.layout.tile_at[place_of(gesture.cell)])
    elif gesture.kind == "drag":
        moves.drag(reaction, place_of(gesture.cell), is_first=gesture.cell == gesture.origin)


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
    """In fog the way leads over visited tiles only, so it tells nothing new."""
    walk, ui, in_fog = reaction.state, reaction.ui, reaction.ui.view == "fog"
    if walk.tile == NOWHERE:
        raise IllegalMove(walk.maze.obstacle())
    goal = ui.layout.tile_at.get(place_of(cell))
    if goal is not None and (not in_fog or is_seen(walk, goal)):
        way = way_between(walk.maze, walk.tile, goal, lambda tile: not in_fog or walk.visits(tile))
        if not way:
            raise IllegalMove("No way leads to that tile.")
        reaction.do(Play((*walk.maze.letters(way), *then)))
