"""The analysis board behind the interface that every page shares."""

from collections.abc import Sequence
from typing import Any

from lusoria.games.mines.formats.exports import exports
from lusoria.games.mines.game import GAME, MinesRecord, MinesTimeline
from lusoria.games.mines.page import study
from lusoria.games.mines.page.analysis import update, view
from lusoria.games.mines.page.analysis.canvas import Canvas, last_painted
from lusoria.games.mines.page.analysis.ui import FIRST_BRUSH, AnalysisReaction, Ui
from lusoria.games.mines.rules import Move, Setup, State
from lusoria.ui.context import Context
from lusoria.ui.events import Event
from lusoria.ui.interface import Export, Share
from lusoria.ui.markup import Markup
from lusoria.ui.page import Page
from lusoria.ui.view import Dialog, View


class AnalysisPage(Page[Setup, State, Move, Ui, None]):
    """A canvas holds no secret, so the view needs no sight of the game."""

    game = GAME

    def rules(self) -> Markup:
        return view.rules()

    def new(self, context: Context) -> MinesRecord:
        return last_painted(context)

    def open(self, timeline: MinesTimeline, notes: bytes, previous: Any, context: Context) -> Ui:
        if isinstance(previous, Ui):
            return previous
        trail = previous.trail if previous else ()
        canvas = Canvas.of(timeline.state)
        # A position that is given is there to be looked at first, and a stray tap would spoil it.
        brush = FIRST_BRUSH if canvas.is_blank else ""
        return Ui(canvas, context.upright, context.address, trail, brush)

    def update(self, reaction: AnalysisReaction, event: Event) -> None:
        update.update(reaction, event)

    def observe(self, timeline: MinesTimeline, ui: Ui) -> None:
        return None

    def view(self, sight: None, ui: Ui) -> View:
        return view.view(ui)

    def dialog(self, name: str, sight: None, ui: Ui) -> Dialog:
        return view.size_dialog(ui)

    def notes(self, ui: Ui, context: Context) -> bytes:
        return study.record(study.ANALYSIS).notes

    def shares(self, timeline: MinesTimeline, ui: Ui, context: Context) -> Sequence[Share]:
        return (Share("This position", "It opens on the analysis board.", ui.canvas.record()),)

    def exports(self, timeline: MinesTimeline, ui: Ui) -> Sequence[Export]:
        return [Export(*each) for each in exports(timeline.state, ui.address)]


PAGE = AnalysisPage()
