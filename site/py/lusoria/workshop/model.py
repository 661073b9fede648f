"""What the workshop holds, and what each of its controls does."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf
from typing import assert_never

from lusoria import catalog
from lusoria.core.arena import AnyArena
from lusoria.core.errors import LusoriaError
from lusoria.core.scores import Goal
from lusoria.core.text import counted
from lusoria.runner.batch import Entrant, goal_batches
from lusoria.runner.bot_file import BotFile, check_bot_size
from lusoria.runner.referee import Played
from lusoria.runner.reference import Topic, topics
from lusoria.runner.relay import Progress
from lusoria.shell.actions import ReplayAction
from lusoria.shell.document import Document
from lusoria.ui import drafts
from lusoria.ui.actions import Common, typed
from lusoria.ui.context import Context
from lusoria.ui.drafts import Draft
from lusoria.ui.effects import Delete, Download, Focus, Say
from lusoria.ui.events import Act
from lusoria.workshop import settings
from lusoria.workshop.actions import (
    ChangeCode,
    DraftAction,
    EditAction,
    Effects,
    GoToLine,
    PaneAction,
    RunAction,
    ShowCode,
    StartRun,
    StopRun,
)
from lusoria.workshop.files import DEFAULT_NAME, file_of, tidy_name
from lusoria.workshop.replay import Replay, verdict
from lusoria.workshop.run import BotRun

_FIRST_GAME = next(iter(catalog.GAMES))
_PAUSE_SECONDS = 1.0
"""Typing with no longer a pause is one step for undo."""


@dataclass
class _Workspace:
    """What the workshop shows for one game. It waits while another game is selected."""

    code: Document[str]
    run: BotRun | None = None
    replay: Replay | None = None


class Workshop:
    """`context` gives the present moment, and `source_of` the text of a module of ours.

    `store` is the port's, which says at once whether a write succeeded.
    """

    def __init__(
        self,
        context: Callable[[], Context],
        store: Callable[[str, str | None], bool],
        source_of: Callable[[str], str],
    ) -> None:
        self._context, self._store, self._source_of = context, store, source_of
        self.upright = context().upright
        self.dialog = ""
        self.game = next((draft.game for draft in self.drafts()), _FIRST_GAME)
        self._documents: dict[str, Document[str]] = {}
        """By their drafts' keys, so that each keeps its undo while another is shown."""
        self._workspaces = {self.game: _Workspace(self._document_of(self._newest(self.game)))}
        self._typed_at = -inf
        self._unwritten: set[str] = set()
        self._tab = "code"

    @property
    def code(self) -> Document[str]:
        return self._workspaces[self.game].code

    @property
    def draft(self) -> Draft:
        return self.code.draft

    @property
    def run(self) -> BotRun | None:
        return self._workspaces[self.game].run

    @property
    def replay(self) -> Replay | None:
        return self._workspaces[self.game].replay

    @property
    def file(self) -> BotFile:
        return file_of(self.draft)

    @property
    def arena(self) -> AnyArena:
        return catalog.GAMES[self.game].arena

    @property
    def settings(self) -> settings.Settings:
        return settings.from_storage(self.game, self._context().stored(f"settings/{self.game}"))

    @property
    def tab(self) -> str:
        """On a wide screen the code is always in view, so it has no tab."""
        return "reference" if self._tab == "code" and not self.upright else self._tab

    @property
    def is_running(self) -> bool:
        return self.run is not None and self.run.is_live

    @property
    def is_saved(self) -> bool:
        return bool(self.draft.key) and self.draft.key not in self._unwritten

    @property
    def is_starter(self) -> bool:
        return self.draft == self._starter(self.game)

    @property
    def is_opened(self) -> bool:
        """Whether the code came from a link or a file, and is not yet one of the drafts."""
        return not self.draft.key and not self.is_starter

    @property
    def is_as_first_opened(self) -> bool:
        """Whether a plain `#bots` would show this same code, even with no storage."""
        return self.game == _FIRST_GAME and self.is_starter and not self.drafts()

    def drafts(self, game: str | None = None) -> list[Draft]:
        """Newest first."""
        games = [game] if game else catalog.GAMES
        return [draft for draft in drafts.drafts(self._context()) if draft.game in games]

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
        chosen = self.settings
        return settings.games_of(settings.batch_of(self.game, Entrant("random"), chosen, 0), chosen)

    def reached(self, goal: Goal) -> str | None:
        """The score with which `goal` was last reached, if it ever was."""
        return self._context().stored(self._goal_key(goal))

    def open(self, opened: Draft) -> None:
        """Show a draft, or a bot from a link or a file. It replaces no draft, and does not run."""
        same = (draft for draft in self.drafts(opened.game) if draft[:3] == opened[:3])
        self._show(opened if opened.key else next(same, opened))
        self._tab = "code"

    def refresh(self) -> Effects:
        """Follow what another tab or screen has done to the draft in the editor."""
        standing = self._as_it_stands(self.game)
        return () if standing == self.draft else self._show(standing)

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
        if progress.load_fault:
            run.stage, run.load_fault = "stopped", progress.load_fault
            return [Say(f"{run.file.filename} cannot load: {progress.load_fault}")]
        return self._finish(run) if progress.is_over else ()

    def _edit(self, action: EditAction, text: str) -> Effects:
        now, typed_at = self._context().now, self._typed_at
        self._typed_at = now if action is EditAction.TYPE else -inf
        match action:
            case EditAction.TYPE:
                self._save(self.code.edited(text, continues=now - typed_at < _PAUSE_SECONDS))
            case EditAction.EDIT:
                self._save(self.code.edited(text))
            case EditAction.UNDO | EditAction.REDO:
                code = self.code.undone() if action is EditAction.UNDO else self.code.redone()
                if code is not self.code:
                    self._save(code)
                    return [ChangeCode()]
            case _:
                assert_never(action)
        return ()

    def _steer_panes(self, action: PaneAction, act: Act) -> Effects:
        match action:
            case PaneAction.TAB:
                self._tab = act.value
            case PaneAction.SAVE_SETTINGS:
                chosen = settings.from_fields(self.game, act.fields)
                self._store(f"settings/{self.game}", json.dumps(chosen))
                self.dialog = ""
            case PaneAction.GO_TO_LINE:
                self._tab = "code" if self.upright else self._tab
                return [GoToLine(int(act.value))]
            case PaneAction.WATCH:
                if self.run and (played := self.run.kept(int(act.value))):
                    return [*self._watch(played), Focus("#scrubber")]
            case _:
                assert_never(action)
        return ()

    def _steer_drafts(self, action: DraftAction, act: Act) -> Effects:
        draft = self.draft
        match action:
            case DraftAction.CHOOSE_GAME:
                return self._show(self._as_it_stands(act.value))
            case DraftAction.OPEN:
                chosen = (each for each in self.drafts() if each.key == act.value)
                return self._show(next(chosen, self._starter(self.game)))
            case DraftAction.MOVE:
                return () if act.value == self.game else self._move_to(act.value)
            case DraftAction.KEEP | DraftAction.RENAME:
                if action is DraftAction.RENAME:
                    draft = drafts.renamed(self._context(), draft, tidy_name(act.fields["name"]))
                self._save(replace(self.code, draft=draft))
                self.dialog = ""
                said = [Say(f"Saved as {self.file.filename}.", shown=True)] * self.is_saved
                return [*said, Focus("#drafts")]
            case DraftAction.DELETE:
                deletion = [Delete(draft.key, self.file.filename)] if draft.key else []
                return [*deletion, *self._show(self._newest(self.game, but=draft.key))]
            case DraftAction.DOWNLOAD:
                return [Download(self.file.filename, draft.text)]
            case _:
                assert_never(action)

    def _move_to(self, game: str) -> Effects:
        draft = self.draft
        self._workspaces[self.game].code = self._document_of(self._newest(self.game, but=draft.key))
        effects = self._show(draft._replace(game=game))
        if draft.key:
            self._save(self.code)
        title = catalog.GAMES[game].title
        return [*effects, Say(f"{self.file.filename} is now a {title} bot.", shown=True)]

    def _starter(self, game: str) -> Draft:
        return Draft(game, DEFAULT_NAME, self._source_of(f"lusoria.games.{game}.starter"))

    def _newest(self, game: str, but: str = "") -> Draft:
        return next((draft for draft in self.drafts(game) if draft.key != but), self._starter(game))

    def _as_it_stands(self, game: str) -> Draft:
        """The bot that was last shown for `game`, unless it has since been deleted or moved."""
        if game not in self._workspaces:
            return self._newest(game)
        shown = self._workspaces[game].code.draft
        stored = drafts.find(self._context(), shown.key) if shown.key else shown
        return stored if stored and stored.game == game else self._newest(game)

    def _document_of(self, draft: Draft) -> Document[str]:
        """What another tab has made of a draft can be undone here."""
        known = self._documents.get(draft.key) or Document(draft.text, draft)
        return replace(
            known if known.value == draft.text else known.edited(draft.text), draft=draft
        )

    def _show(self, draft: Draft) -> Effects:
        self.pause()
        self.game, self._typed_at = draft.game, -inf
        code = self._document_of(draft)
        self._workspaces.setdefault(self.game, _Workspace(code)).code = code
        if self._tab in ("watch", "results") and self.run is None:
            self._tab = "code"
        return [ShowCode()]

    def _save(self, code: Document[str]) -> None:
        """An empty file is a bot too, so unlike a cleared maze it stays in its draft."""
        context, before = self._context(), drafts.find(self._context(), code.draft.key)
        draft = drafts.stamped(context, code.draft._replace(text=code.value))
        if before is None or (before.key, before.game) != (draft.key, draft.game):
            draft = draft._replace(name=drafts.free_name(context, draft))
        self._workspaces[self.game].code = self._documents[draft.key] = replace(code, draft=draft)
        is_written = self._store(*draft.store())
        (self._unwritten.discard if is_written else self._unwritten.add)(draft.key)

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
        batch = settings.batch_of(self.game, bot, self.settings, self._context().seed)
        if isinstance(what, Goal):
            own, best = goal_batches(what, self.game, bot, batch.seed, batch.seconds)
            batches, games = [replace(own, keep="all"), best], what.games or own.default_games()
            run, self._tab = BotRun(self.file, batches, games, self.run, goal=what), "goals"
        elif what == "one":
            run, self._tab = BotRun(self.file, [batch], 1, self.run, is_watched=True), "watch"
        else:
            run, self._tab = BotRun(self.file, [batch], self.games(), self.run), "results"
        self._workspaces[self.game] = _Workspace(self.code, run)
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
