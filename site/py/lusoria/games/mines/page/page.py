"""Minesweeper behind the interface that every page shares."""

from collections.abc import Sequence
from dataclasses import replace

from lusoria.core import streaks
from lusoria.core.record import Record
from lusoria.games.mines.daily import date_from
from lusoria.games.mines.game import GAME, MinesRecord, MinesTimeline
from lusoria.games.mines.page import best_times, journal, update, view
from lusoria.games.mines.page.actions import Action
from lusoria.games.mines.page.play import clock, daily, starting, tries
from lusoria.games.mines.page.race import racing
from lusoria.games.mines.page.ui import MinesReaction, Sight, Ui
from lusoria.games.mines.rules import Move, Setup, State
from lusoria.ui.context import Context
from lusoria.ui.effects import Resume
from lusoria.ui.events import Event
from lusoria.ui.interface import Export, Share
from lusoria.ui.markup import Markup
from lusoria.ui.page import Page
from lusoria.ui.view import Dialog, View


class MinesPage(Page[Setup, State, Move, Ui, Sight]):
    game = GAME
    actions = (Action,)

    def rules(self) -> Markup:
        from lusoria.games.mines.page import dialogs

        return dialogs.rules()

    def new(self, context: Context) -> MinesRecord:
        return Record(GAME.name, starting.remembered(context))

    def follow(self, name: str, rest: str, context: Context) -> MinesRecord | Resume:
        return daily.follow(date_from(rest or context.today), context)

    def under_way(self, record: MinesRecord, context: Context) -> Resume | None:
        return racing.under_way(record, context)

    def open(
        self, timeline: MinesTimeline, notes: bytes, previous: Ui | None, context: Context
    ) -> Ui:
        return update.opened(timeline, notes, context)

    def update(self, reaction: MinesReaction, event: Event) -> None:
        update.update(reaction, event)

    def observe(self, timeline: MinesTimeline, ui: Ui) -> Sight:
        return view.observe(timeline, ui)

    def view(self, sight: Sight, ui: Ui) -> View:
        return view.view(sight, ui)

    def dialog(self, name: str, sight: Sight, ui: Ui) -> Dialog:
        from lusoria.games.mines.page import dialogs

        return dialogs.new_game(ui.settings)

    def notes(self, ui: Ui, context: Context) -> bytes:
        return ui.attempt.pack()

    def notes_at(self, cursor: int, ui: Ui, context: Context) -> bytes:
        times = ui.attempt.times[:cursor]
        clocked = times[-1] if times else ui.attempt.milliseconds if cursor else 0
        line = ui.attempt._replace(times=times, milliseconds=clocked, assisted=True, clicks=None)
        return (line._replace(watched=False, rival=None) if line.watched else line).pack()

    def is_recording(self, ui: Ui) -> bool:
        return ui.attempt.watched or ui.attempt.clicks is not None

    def memo(self, ui: Ui, context: Context) -> str:
        return clock.memo(ui, context)

    def conceals(self, memo: str) -> bool:
        return clock.is_paused(memo)

    def merge(self, key: str, mine: str | None, theirs: str) -> str | None:
        match key.partition("/"):
            case "times", _, board:
                return best_times.merged(board, mine, theirs)
            case "results", _, board if board in journal.BOARDS:
                return journal.merged(mine, theirs) or None
            case "daily", _, _:
                return daily.merged(key, mine, theirs)
            case "train", _, _:
                from lusoria.games.mines.page.train import progress

                return progress.merged(key, mine, theirs)
            case streaks.KEY, "", _:
                return streaks.merged(mine, theirs) or None
            case tries.KEY, "", _:
                return tries.merged(mine, theirs)
        return None

    def move_times(self, timeline: MinesTimeline, ui: Ui) -> Sequence[int]:
        return ui.attempt.move_times(len(timeline.moves))

    def shares(self, timeline: MinesTimeline, ui: Ui, context: Context) -> Sequence[Share]:
        """A shared game carries its moves' times, and nothing of a race, a day or a ranking."""
        plain = ui.attempt._replace(ranked=False, daily=0, rival=None, watched=False)
        usual = super().shares(timeline, replace(ui, attempt=plain), context)
        unspoilt = racing.shares(timeline, ui.attempt) or daily.shares(timeline, ui.attempt)
        return (*unspoilt, *usual)

    def exports(self, timeline: MinesTimeline, ui: Ui) -> Sequence[Export]:
        from lusoria.games.mines.formats.exports import exports

        return [Export(*each) for each in exports(timeline.state, ui.address)]


PAGE = MinesPage()
