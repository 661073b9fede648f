"""The maze's page: walking, watching, choosing and editing."""

from collections.abc import Sequence
from functools import partial

from lusoria.games.maze.example import EXAMPLE
from lusoria.games.maze.game import GAME, MazeRecord, fresh
from lusoria.games.maze.page import jobs, screen, starting, walking
from lusoria.games.maze.page.scores import FORGET, banked, stored_scores
from lusoria.games.maze.page.screen import Sight
from lusoria.games.maze.page.sight import Lookout
from lusoria.games.maze.page.state import TAKEN_OVER, VIEWS, MazeTimeline, Ui, Update, read_notes
from lusoria.games.maze.rules import COLLECT, EXIT, Move, Setup, Walk
from lusoria.ui.context import Context
from lusoria.ui.effects import Ask, Effect, Play, Say
from lusoria.ui.events import Act, Answer, Changed, Event, Failed, Gesture, Key, Turned
from lusoria.ui.markup import Markup
from lusoria.ui.page import Export, Page, Share
from lusoria.ui.view import View

_SHORTCUTS = {
    "c": Act("collect"),
    "e": Act("exit"),
    "t": Act("dialog", "tag"),
    "n": Act("dialog", "new"),
    "f": Act("fog"),
}


class MazePage(Page[Setup, Walk, Move, Ui, Sight | None]):
    game = GAME
    pace = 6.0

    def rules(self) -> Markup:
        from lusoria.games.maze.page.help import rules

        return rules()

    def new(self, context: Context) -> MazeRecord:
        return fresh(EXAMPLE)

    def open(
        self, timeline: MazeTimeline, notes: bytes, previous: Ui | None, context: Context
    ) -> Ui:
        maze, kept = timeline.setup.maze, read_notes(notes)
        if previous is None:
            ui = Ui(Lookout(maze))
        elif previous.lookout.maze == maze:
            ui = previous
        else:
            ui = previous._replace(lookout=Lookout(maze), par=None)
        draft = ui.draft if kept.editing else None
        if kept.editing and (draft is None or kept.draft not in (None, draft.now.text)):
            from lusoria.games.maze.page import editing

            draft = editing.reopened(maze, kept.draft)
        return ui._replace(
            view=kept.view,
            heat=kept.heat,
            shows_route=kept.shows_route,
            watching=kept.watching,
            draft=draft,
            dialog="",
            busy="",
            scores=stored_scores(context),
            upright=context.upright,
        )

    def old_update(self, ui: Ui, event: Event, timeline: MazeTimeline, context: Context) -> Update:
        match event:
            case Changed("open") | Act("find-par"):
                return ui._replace(par_failed=False), _ask_for_par(ui)
            case Changed("play", before):
                return _played(ui, timeline, before, context)
            case Answer("par", par):
                return ui._replace(par=par), []
            case Failed("par"):
                return ui._replace(par_failed=True), []
            case Failed("maze"):
                return ui._replace(busy=""), []
            case Turned(upright):
                return ui._replace(upright=upright), []
            case Act("close"):
                return ui._replace(dialog=""), []
            case Act("forget"):
                return ui._replace(dialog="new", scores={}), [FORGET, Say("Total forgotten.", True)]
        if started := starting.update(ui, event, timeline, context):
            return started
        if ui.draft or event == Act("edit"):
            from lusoria.games.maze.page import editing

            return editing.update(ui, event, timeline, context)
        walk = timeline.state
        match event:
            case Gesture("tap", cell):
                return walking.tap(ui, walk, cell)
            case Key(key, cell) if key in walking.STEP_KEYS:
                return walking.step(ui, walk, walking.STEP_KEYS[key], keeps_focus=bool(cell))
            case Key("h"):
                return ui._replace(heat=not ui.heat), []
            case Key(key) if key in _SHORTCUTS:
                return self.old_update(ui, _SHORTCUTS[key], timeline, context)
            case Act():
                return _act(ui, event, walk)
        return ui, []

    def observe(self, timeline: MazeTimeline, ui: Ui) -> Sight | None:
        return None if ui.draft else screen.observe(timeline, ui)

    def view(self, sight: Sight | None, ui: Ui) -> View:
        if sight is not None:
            view = screen.view(sight, ui)
        else:
            from lusoria.games.maze.page.editor import screen as editor

            assert ui.draft is not None
            view = editor.view(ui.draft)
        if not ui.dialog:
            return view
        from lusoria.games.maze.page.dialogs import dialog

        return view._replace(dialog=dialog(ui, sight))

    def notes(self, ui: Ui, context: Context) -> bytes:
        return ui.notes.packed()

    def shares(self, timeline: MazeTimeline, ui: Ui, context: Context) -> Sequence[Share]:
        from lusoria.games.maze.page import sharing

        return sharing.links(timeline, ui, super().shares(timeline, ui, context))

    def exports(self, timeline: MazeTimeline, ui: Ui) -> Sequence[Export]:
        from lusoria.games.maze.page import sharing

        return sharing.files(ui)


def _ask_for_par(ui: Ui) -> list[Effect]:
    if ui.par or ui.draft or not ui.lookout.can_be_cleared:
        return []
    return [Ask("par", partial(jobs.find_par, ui.lookout.maze), lasting=True)]


def _played(ui: Ui, timeline: MazeTimeline, before: int, context: Context) -> Update:
    """A walk counts toward the total only if the player made all of it."""
    walk = timeline.state
    effects: list[Effect] = [
        starting.STOP_EXPLORING,
        Say(walking.announcement(ui, timeline.state_at(before), walk)),
    ]
    if ui.watching:
        return ui._replace(watching=TAKEN_OVER), effects
    if walk.has_left and timeline.setup.progress is None:
        scores, storing = banked(walk, context)
        return ui._replace(scores=scores), [*effects, *storing]
    return ui, effects


def _act(ui: Ui, act: Act, walk: Walk) -> Update:
    match act.name:
        case "collect":
            return ui, [Play((COLLECT,))]
        case "exit":
            return walking.leave(ui, walk)
        case "exit-anyway":
            return ui._replace(dialog=""), [Play((EXIT,))]
        case "collect-and-exit":
            return ui._replace(dialog=""), [Play((COLLECT, EXIT))]
        case "tag":
            return ui._replace(dialog=""), [Play((walking.read_tag(act.fields.get("tag", "")),))]
        case "portal":
            return walking.take_portal(ui, walk, act.value)
        case "fog":
            return ui._replace(view="whole" if ui.fog else "fog"), []
        case "view" if act.value in VIEWS:
            return ui._replace(view=act.value), []
        case "heat":
            return ui._replace(heat=bool(act.value)), []
        case "route":
            view = "both" if act.value and ui.fog else ui.view
            return ui._replace(shows_route=bool(act.value), view=view), []
    return ui, []


PAGE = MazePage()
