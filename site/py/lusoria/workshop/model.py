"""What the workshop holds, and what each of its controls does."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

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
from lusoria.shell.session import Outgoing
from lusoria.ui import drafts
from lusoria.ui.context import Context
from lusoria.ui.drafts import Draft
from lusoria.ui.effects import Delete, Download, Focus, Say, Store
from lusoria.ui.events import Act
from lusoria.workshop import settings
from lusoria.workshop.files import DEFAULT_NAME, file_of, tidy_name
from lusoria.workshop.replay import Replay, verdict
from lusoria.workshop.run import Run

_FIRST_GAME = next(iter(catalog.GAMES))


class ShowCode(NamedTuple):
    """Put another bot in the editor, and give it a sandbox that no bot has run in."""


class GoToLine(NamedTuple):
    line: int


class StartRun(NamedTuple):
    order: bytes


class StopRun(NamedTuple):
    pass


Effects = Sequence[Outgoing | ShowCode | GoToLine | StartRun | StopRun]


@dataclass
class _Workspace:
    """What the workshop shows for one game. It waits while another game is selected."""

    draft: Draft
    run: Run | None = None
    replay: Replay | None = None


class Workshop:
    """`context` gives the present moment, and `source_of` the text of a module of ours.

    `store` carries out a `Store` at once, and says whether the write succeeded.
    """

    def __init__(
        self,
        context: Callable[[], Context],
        store: Callable[[Store], bool],
        source_of: Callable[[str], str],
    ) -> None:
        self._context, self._store, self._source_of = context, store, source_of
        self.upright = context().upright
        self.dialog = ""
        self.game = next((draft.game for draft in self.drafts()), _FIRST_GAME)
        self._workspaces = {self.game: _Workspace(self._newest(self.game))}
        self._unwritten: set[str] = set()
        self._tab = "code"

    @property
    def draft(self) -> Draft:
        return self._workspaces[self.game].draft

    @property
    def run(self) -> Run | None:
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
        """Show a bot from a link or a file. It replaces no draft, and it does not run."""
        same = (draft for draft in self.drafts(opened.game) if draft[:3] == opened[:3])
        self._show(next(same, opened))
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

    def edit(self, code: str) -> None:
        self._save(self.draft._replace(text=code))

    def handle(self, act: Act) -> Effects:
        """Raises `LusoriaError` for a refusal."""
        name, value = act.name, act.value
        if name.startswith("replay:"):
            return self.replay.session.handle(act) if self.replay else ()
        if name.startswith("run") or name in ("stop", "goal"):
            return self._steer_run(name, value)
        match name:
            case "tab":
                self._tab = value
            case "dialog" | "close":
                self.dialog = value
            case "settings":
                chosen = settings.from_fields(self.game, act.fields)
                self._store(Store(f"settings/{self.game}", json.dumps(chosen)))
                self.dialog = ""
            case "line":
                self._tab = "code" if self.upright else self._tab
                return [GoToLine(int(value))]
            case "watch" if self.run and (played := self.run.kept(int(value))):
                return [*self._watch(played), Focus("#scrubber")]
            case _:
                return self._steer_drafts(act)
        return ()

    def advance(self, progress: Progress) -> Effects:
        """Take the referee's news. Raises `LusoriaError` if the run was refused."""
        run = self.run
        if run is None or not run.is_live:
            return ()
        for index, played in progress.played:
            run.add(index, played)
        if progress.refusal:
            return self._steer_run("run:refused", progress.refusal)
        if progress.load_fault:
            run.stage, run.load_fault = "stopped", progress.load_fault
            return [Say(f"{run.file.filename} cannot load: {progress.load_fault}")]
        return self._finish(run) if progress.is_over else ()

    def _steer_drafts(self, act: Act) -> Effects:
        draft = self.draft
        match act.name:
            case "game":
                return self._show(self._as_it_stands(act.value))
            case "draft":
                chosen = (each for each in self.drafts() if each.key == act.value)
                return self._show(next(chosen, self._starter(self.game)))
            case "move" if act.value != self.game:
                self._workspaces[self.game].draft = self._newest(self.game, but=draft.key)
                effects = self._show(draft._replace(game=act.value))
                if draft.key:
                    self._save(self.draft)
                title = catalog.GAMES[self.game].title
                return [*effects, Say(f"{self.file.filename} is now a {title} bot.", shown=True)]
            case "keep" | "rename":
                if "name" in act.fields:
                    draft = drafts.renamed(self._context(), draft, tidy_name(act.fields["name"]))
                self._save(draft)
                self.dialog = ""
                said = [Say(f"Saved as {self.file.filename}.", shown=True)] * self.is_saved
                return [*said, Focus("#drafts")]
            case "delete" if draft.key:
                deletion = Delete(draft.key, self.file.filename)
                return [deletion, *self._show(self._newest(self.game, but=draft.key))]
            case "download":
                return [Download(self.file.filename, draft.text)]
        return ()

    def _starter(self, game: str) -> Draft:
        return Draft(game, DEFAULT_NAME, self._source_of(f"lusoria.games.{game}.starter"))

    def _newest(self, game: str, but: str = "") -> Draft:
        return next((draft for draft in self.drafts(game) if draft.key != but), self._starter(game))

    def _as_it_stands(self, game: str) -> Draft:
        """The bot that was last shown for `game`, unless it has since been deleted or moved."""
        if game not in self._workspaces:
            return self._newest(game)
        shown = self._workspaces[game].draft
        stored = drafts.find(self._context(), shown.key) if shown.key else shown
        return stored if stored and stored.game == game else self._newest(game)

    def _show(self, draft: Draft) -> Effects:
        self.pause()
        self.game = draft.game
        self._workspaces.setdefault(self.game, _Workspace(draft)).draft = draft
        if self._tab in ("watch", "results") and self.run is None:
            self._tab = "code"
        return [ShowCode()]

    def _save(self, draft: Draft) -> None:
        context, before = self._context(), drafts.find(self._context(), draft.key)
        draft = drafts.stamped(context, draft)
        if before is None or (before.key, before.game) != (draft.key, draft.game):
            draft = draft._replace(name=drafts.free_name(context, draft))
        self._workspaces[self.game].draft = draft
        is_written = self._store(draft.store())
        (self._unwritten.discard if is_written else self._unwritten.add)(draft.key)

    def _steer_run(self, name: str, value: str) -> Effects:
        if name in ("run", "goal"):
            return self._start(value if name == "run" else self.arena.goals[int(value)])
        run = self.run
        if run is None or not run.is_live:
            return ()
        match name:
            case "run:began":
                run.stage = "playing"
            case "run:refused":
                run.stage = "stopped"
                raise LusoriaError(value)
            case "stop":
                run.stage = "stopped"
                return StopRun(), Say(f"Stopped after {counted(run.played, 'game')}.")
        return ()

    def _start(self, what: Goal | str) -> Effects:
        check_bot_size(len(self.draft.text))
        bot = Entrant.of(self.file)
        batch = settings.batch_of(self.game, bot, self.settings, self._context().seed)
        if isinstance(what, Goal):
            own, best = goal_batches(what, self.game, bot, batch.seed, batch.seconds)
            batches, games = [replace(own, keep="all"), best], what.games or own.default_games()
            run, self._tab = Run(self.file, batches, games, self.run, goal=what), "goals"
        elif what == "one":
            run, self._tab = Run(self.file, [batch], 1, self.run, is_watched=True), "watch"
        else:
            run, self._tab = Run(self.file, [batch], self.games(), self.run), "results"
        self._workspaces[self.game] = _Workspace(self.draft, run)
        return [StartRun(run.order)]

    def _finish(self, run: Run) -> Effects:
        run.stage = "done"
        if run.is_watched and (played := run.kept(0)):
            return [*self._watch(played), Say(f"Your bot {verdict(played)}. {played.reason}")]
        if run.goal is None:
            return [Say(f"{counted(run.played, 'game')}: {run.figure}.")]
        score = run.goal.score(run.tallies[0]).text
        if run.is_goal_reached:
            self._store(Store(self._goal_key(run.goal), score))
        return [Say(f"{'Goal reached' if run.is_goal_reached else 'Not yet'}: {score}.")]

    def _watch(self, played: Played) -> Effects:
        """A game with a forfeit opens there. Any other plays from its start."""
        replay = self._workspaces[self.game].replay = Replay(played)
        self._tab = "watch"
        if replay.forfeits:
            replay.session.handle(Act("replay:seek", str(replay.forfeits[0].move)))
            return ()
        return replay.session.handle(Act("replay:play"))

    def _goal_key(self, goal: Goal) -> str:
        return f"goal/{self.game}/{goal.title}"
