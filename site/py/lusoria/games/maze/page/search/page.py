"""A lesson behind the interface that every page shares."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, assert_never

from lusoria.core.links import to_link
from lusoria.core.record import Record
from lusoria.core.timeline import Timeline
from lusoria.games.maze.art.visible import Layout
from lusoria.games.maze.game import GAME, fresh
from lusoria.games.maze.model import Maze
from lusoria.games.maze.page.plain.sizes import opening_maze
from lusoria.games.maze.page.search import view
from lusoria.games.maze.page.search.lesson import Lesson, Stepping, length, read_lesson, runs
from lusoria.games.maze.page.search.view import Action, Ui
from lusoria.games.maze.rules import Setup
from lusoria.games.maze.search.carving import Carving
from lusoria.games.maze.search.searches import SEARCHES
from lusoria.ui.context import Context
from lusoria.ui.effects import Autoplay, Go, Say, Start
from lusoria.ui.events import Act, Changed, Event, Turned
from lusoria.ui.interface import Share
from lusoria.ui.markup import Markup, el, join
from lusoria.ui.page import Page
from lusoria.ui.reaction import Reaction
from lusoria.ui.view import Dialog, View

Steps = Timeline[Setup, int, None]
LessonRecord = Record[Setup, None]


class SearchPage(Page[Setup, int, None, Ui, int]):
    game = Stepping()
    actions = (Action,)
    pace = 8.0

    def rules(self) -> Markup:
        return join(
            el("p", "A search takes one tile at a time from its frontier, until it takes an exit."),
            el("p", "Searches differ only in which they take. Put two side by side, and step."),
        )

    def new(self, context: Context) -> LessonRecord:
        return _record(opening_maze(context), Lesson())

    def follow(self, name: str, rest: str, context: Context) -> LessonRecord:
        return self.new(context)

    def unfold(self, record: Record[Setup, Any]) -> LessonRecord:
        names, seed, moment = read_lesson(record.notes)
        steps = length(runs(record.setup.maze, names, seed))
        return replace(record, moves=(None,) * steps, undone=max(0, steps - moment))

    def fold(self, record: LessonRecord) -> LessonRecord:
        lesson = read_lesson(record.notes)._replace(moment=len(record.moves) - record.undone)
        return _record(record.setup.maze, lesson)

    def open(self, timeline: Steps, notes: bytes, previous: Ui | None, context: Context) -> Ui:
        lesson, maze = read_lesson(notes), timeline.setup.maze
        shown = runs(maze, lesson.names, lesson.seed)
        layout = Layout(shown.maze if isinstance(shown, Carving) else maze)
        return Ui(lesson, shown, layout, context.upright)

    def update(self, reaction: Reaction[Setup, int, None, Ui], event: Event) -> None:
        match event:
            case Changed("open", 0):
                reaction.do(Autoplay(True))
            case Changed("seek", before) if abs(reaction.state - before) == 1:
                reaction.do(Say(" ".join(view.reasons(reaction.state, reaction.ui))))
            case Turned(upright):
                reaction.ui = replace(reaction.ui, upright=upright)
            case Act(Action() as action, value):
                _act(reaction, action, value)

    def observe(self, timeline: Steps, ui: Ui) -> int:
        return timeline.state

    def view(self, sight: int, ui: Ui) -> View:
        return view.view(sight, ui)

    def dialog(self, name: str, sight: int, ui: Ui) -> Dialog:
        return view.code(ui)

    def notes(self, ui: Ui, context: Context) -> bytes:
        return ui.lesson.packed()

    def shares(self, timeline: Steps, ui: Ui, context: Context) -> Sequence[Share]:
        maze = ui.layout.maze

        def at(label: str, note: str, moment: int) -> Share:
            record = _record(maze, ui.lesson._replace(moment=moment))
            return Share(label, note, fresh(maze), to_link(self.game, record, "search"))

        return (
            at("This step", "The same view, at the same moment.", timeline.cursor),
            at("From the start", "It plays when it is opened.", 0),
        )


def _act(reaction: Reaction[Setup, int, None, Ui], action: Action, value: str) -> None:
    maze, (first, *second) = reaction.ui.layout.maze, reaction.ui.lesson.names
    match action:
        case Action.FIRST if value not in SEARCHES:
            seed = reaction.context.seed % 2**20
            record = _record(Carving(maze, value, seed).maze, Lesson((value,), seed))
        case Action.FIRST:
            record = _record(maze, Lesson((value, *second)))
        case Action.SECOND:
            record = _record(maze, Lesson((first, *value.split())))
        case Action.WALK:
            reaction.do(Go(to_link(GAME, fresh(maze))))
            return
        case _:
            assert_never(action)
    reaction.do(Start(record, in_place=True))


def _record(maze: Maze, lesson: Lesson) -> LessonRecord:
    return Record(GAME.name, Setup(maze), notes=lesson.packed())


PAGE = SearchPage()
