"""The workshop: runs the bot that is on the desk, and shows what came of it."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import assert_never

from lusoria import catalog
from lusoria.core.arena import AnyArena
from lusoria.core.errors import LusoriaError
from lusoria.core.scores import Goal
from lusoria.core.text import counted
from lusoria.runner.batch import Entrant, goal_batches
from lusoria.runner.bot_file import check_bot_size
from lusoria.runner.referee import Played
from lusoria.runner.reference import Topic, topics
from lusoria.runner.relay import Progress
from lusoria.shell.actions import ReplayAction
from lusoria.ui.actions import Common, typed
from lusoria.ui.context import Context
from lusoria.ui.drafts import Draft
from lusoria.ui.effects import Focus, Say
from lusoria.ui.events import Act
from lusoria.workshop import opponents, settings
from lusoria.workshop.actions import (
    DraftAction,
    EditAction,
    Effects,
    GoToLine,
    PaneAction,
    RunAction,
    StartRun,
    StopRun,
)
from lusoria.workshop.desk import Desk
from lusoria.workshop.replay import Replay, verdict
from lusoria.workshop.run import BotRun


@dataclass
class _Workspace:
    """What has been run for one game. It waits while another game is selected."""

    run: BotRun | None = None
    replay: Replay | None = None


class Workshop(Desk):
    def __init__(
        self,
        context: Callable[[], Context],
        store: Callable[[str, str | None], bool],
        source_of: Callable[[str], str],
    ) -> None:
        super().__init__(context, store, source_of)
        self.upright = context().upright
        self.is_inspecting = False
        """Whether a replay shows what the bot saw, in place of what it printed."""
        self._workspaces = {game: _Workspace() for game in catalog.GAMES}
        self._tab = "code"

    @property
    def run(self) -> BotRun | None:
        return self._workspaces[self.game].run

    @property
    def replay(self) -> Replay | None:
        return self._workspaces[self.game].replay

    @property
    def arena(self) -> AnyArena:
        return catalog.GAMES[self.game].arena

    @property
    def settings(self) -> settings.Settings:
        return settings.from_storage(self.game, self._context().stored(f"settings/{self.game}"))

    @property
    def opponents(self) -> opponents.Opponents:
        return opponents.Opponents(self.game, self.drafts(self.game), self.settings.get("opponent"))

    @property
    def tab(self) -> str:
        """On a wide screen the code is always in view, so it has no tab."""
        return "reference" if self._tab == "code" and not self.upright else self._tab

    @property
    def is_running(self) -> bool:
        return self.run is not None and self.run.is_live

    def marked_lines(self) -> tuple[list[tuple[int, str]], list[int]]:
        """For the editor: faults as (line, reason), and the lines that printed at this move."""
        run, replay = self.run, self.replay
        if run is None or run.file != self.file:
            return [], []
        if run.load_fault:
            return [(run.load_fault.line, run.load_fault.reason)], []
        if replay is None:
            return [(note.line, note.text) for _, note in run.forfeits], []
        printing = [note.line for note in replay.prints if note.move == replay.cursor]
        return [(note.line, note.text) for note in replay.forfeits], printing

    def reference(self) -> tuple[Topic, ...]:
        seen = self.arena.seen_type
        return topics(self._source_of(seen.__module__), seen.__name__)

    def games(self) -> int:
        return settings.games_of(settings.batch_of(self.game, (), self.settings, 0), self.settings)

    def reached(self, goal: Goal) -> str | None:
        """The score with which `goal` was last reached, if it ever was."""
        return self._context().stored(self._goal_key(goal))

    def tutorial(self) -> str:
        return self._source_of("better-bots.md")

    def open(self, opened: Draft) -> None:
        super().open(opened)
        self._tab = "code"

    def pause(self) -> None:
        """This game is going out of view."""
        if self.run and self.run.is_live:
            self.run.stage = "stopped"
        if self.replay:
            self.replay.session.replaying = False
        self.dialog = ""

    def handle(self, act: Act) -> Effects:
        """Raises `LusoriaError` for a refusal."""
        match typed(act, EditAction, DraftAction, RunAction, PaneAction, ReplayAction, Common).name:
            case EditAction() as action:
                return self._edit(action, act.value)
            case DraftAction() as action:
                return self._steer_drafts(action, act)
            case RunAction() as action:
                return self._steer_run(action, act.value)
            case PaneAction() as action:
                return self._steer_panes(action, act)
            case ReplayAction() | Common.REPLAY:
                return self.replay.session.handle(act) if self.replay else ()
            case Common.DIALOG | Common.CLOSE:
                self.dialog = act.value
            case _:
                raise LookupError(f"The workshop has no action {act.name!r}.")
        return ()

    def advance(self, progress: Progress) -> Effects:
        """Take the referee's news. Raises `LusoriaError` if the run was refused."""
        run = self.run
        if run is None or not run.is_live:
            return ()
        for index, played in progress.played:
            run.add(index, played)
        if progress.refusal:
            return self._steer_run(RunAction.REFUSED, progress.refusal)
        if fault := progress.load_faults.get(0):
            run.stage, run.load_fault = "stopped", fault
            return [Say(f"{run.file.filename} cannot load: {fault}")]
        for fault in progress.load_faults.values():
            reason = f"Your opponent, {run.opponent}, cannot load: {fault}"
            return self._steer_run(RunAction.REFUSED, reason)
        return self._finish(run) if progress.is_over else ()

    def _show(self, draft: Draft) -> Effects:
        self.pause()
        effects = super()._show(draft)
        if self._tab in ("watch", "results") and self.run is None:
            self._tab = "code"
        return effects

    def _steer_panes(self, action: PaneAction, act: Act) -> Effects:
        match action:
            case PaneAction.TAB:
                self._tab = act.value
            case PaneAction.SAVE_SETTINGS:
                chosen = settings.from_fields(self.game, self.opponents.read(act.fields))
                self._store(f"settings/{self.game}", json.dumps(chosen))
                self.dialog = ""
            case PaneAction.INSPECT:
                self.is_inspecting = not self.is_inspecting
            case PaneAction.GO_TO_LINE:
                self._tab = "code" if self.upright else self._tab
                return [GoToLine(int(act.value))]
            case PaneAction.WATCH:
                if self.run and (played := self.run.kept(int(act.value))):
                    return [*self._watch(played), Focus("#scrubber")]
            case _:
                assert_never(action)
        return ()

    def _steer_run(self, action: RunAction, value: str) -> Effects:
        if action is RunAction.RUN:
            return self._start(value)
        if action is RunAction.TRY_GOAL:
            return self._start(self.arena.goals[int(value)])
        run = self.run
        if run is None or not run.is_live:
            return ()
        match action:
            case RunAction.BEGAN:
                run.stage = "playing"
                return ()
            case RunAction.REFUSED:
                run.stage = "stopped"
                raise LusoriaError(value)
            case RunAction.STOP:
                run.stage = "stopped"
                return StopRun(), Say(f"Stopped after {counted(run.played, 'game')}.")
            case _:
                assert_never(action)

    def _start(self, what: Goal | str) -> Effects:
        check_bot_size(len(self.draft.text))
        bot = Entrant.of(self.file)
        batch = settings.batch_of(self.game, [bot], self.settings, self._context().seed)
        batch = replace(self.opponents.seated(batch), keeps_answers=True)
        if isinstance(what, Goal):
            own, best = goal_batches(what, self.game, bot, batch.seed, batch.seconds)
            batches, games = [replace(own, keep="all", keeps_answers=True), best], what.games
            games = games or own.default_games()
            run, self._tab = BotRun(self.file, batches, games, self.run, goal=what), "goals"
        elif what == "one":
            run, self._tab = BotRun(self.file, [batch], 1, self.run, is_watched=True), "watch"
        else:
            run, self._tab = BotRun(self.file, [batch], self.games(), self.run), "results"
        self._workspaces[self.game] = _Workspace(run)
        return [StartRun(run.order)]

    def _finish(self, run: BotRun) -> Effects:
        run.stage = "done"
        if run.is_watched and (played := run.kept(0)):
            return [*self._watch(played), Say(f"Your bot {verdict(played)}. {played.reason}")]
        if run.goal is None:
            return [Say(f"{counted(run.played, 'game')}: {run.figure}.")]
        score = run.goal.score(run.tallies[0]).text
        if run.is_goal_reached:
            self._store(self._goal_key(run.goal), score)
        return [Say(f"{'Goal reached' if run.is_goal_reached else 'Not yet'}: {score}.")]

    def _watch(self, played: Played) -> Effects:
        """A game with a forfeit opens there. Any other plays from its start."""
        replay = self._workspaces[self.game].replay = Replay(played)
        self._tab = "watch"
        if replay.forfeits:
            replay.session.handle(Act(ReplayAction.SEEK, str(replay.forfeits[0].move)))
            return ()
        return replay.session.handle(Act(Common.REPLAY))

    def _goal_key(self, goal: Goal) -> str:
        return f"goal/{self.game}/{goal.title}"
