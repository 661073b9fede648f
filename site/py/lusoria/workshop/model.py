"""What the workshop holds, and what each of its controls does."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from lusoria import catalog
from lusoria.core.arena import AnyArena
from lusoria.core.errors import LusoriaError
from lusoria.core.scores import Goal
from lusoria.core.text import counted
from lusoria.runner.batch import Entrant, goal_batches
from lusoria.runner.bot_file import check_bot_size
from lusoria.runner.referee import Played
from lusoria.runner.reference import Topic, topics
from lusoria.shell.routes import WORKSHOP
from lusoria.shell.session import Outgoing
from lusoria.shell.storage import Storage
from lusoria.ui.context import Context
from lusoria.ui.effects import Download, Focus, Say
from lusoria.ui.events import Act
from lusoria.workshop import settings
from lusoria.workshop.drafts import DEFAULT_NAME, Draft, Shelf, tidy_name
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


class Workshop:
    """`source_of` gives the text of a module of ours, and `context` the present moment."""

    def __init__(
        self, storage: Storage, source_of: Callable[[str], str], context: Callable[[], Context]
    ) -> None:
        self.shelf = Shelf(storage)
        self._storage, self._source_of, self._context = storage, source_of, context
        self.upright = context().upright
        self.dialog = ""
        self.run: Run | None = None
        self.replay: Replay | None = None
        self._tab = "code"
        self._is_saved = True
        self._watches_result = False
        self.draft = next(iter(self.shelf.drafts()), None) or self.starter(_FIRST_GAME)
        self._take(self.draft)

    @property
    def game(self) -> str:
        return self.draft.game

    @property
    def arena(self) -> AnyArena:
        return catalog.GAMES[self.game].arena

    @property
    def tab(self) -> str:
        """On a wide screen the code is always in view, so it has no tab."""
        return "reference" if self._tab == "code" and not self.upright else self._tab

    @property
    def is_running(self) -> bool:
        return self.run is not None and self.run.is_live

    @property
    def is_opened(self) -> bool:
        """Whether the code came from a link or a file, and is not yet one of the drafts."""
        return not self.draft.key and self.draft != self.starter(self.game)

    @property
    def is_as_first_opened(self) -> bool:
        """Whether a plain `#bots` would show this same code, even with no storage."""
        return self.draft == self.starter(_FIRST_GAME) and not self.shelf.drafts()

    def marked_lines(self) -> tuple[list[tuple[int, str]], list[int]]:
        """For the editor: forfeits as (line, reason), and the lines that printed at this move."""
        run, replay = self.run, self.replay
        if run is None or run.batch.entrants[0].file != self.draft.file:
            return [], []
        if replay is None:
            return [(note.line, note.text) for _, note in run.forfeits], []
        printing = [note.line for note in replay.prints if note.move == replay.cursor]
        return [(note.line, note.text) for note in replay.forfeits], printing

    def starter(self, game: str) -> Draft:
        return Draft(game, DEFAULT_NAME, self._source_of(f"lusoria.games.{game}.starter"))

    def reference(self) -> tuple[Topic, ...]:
        seen = self.arena.seen_type
        return topics(self._source_of(seen.__module__), seen.__name__)

    def games(self) -> int:
        batch = settings.batch_of(self.game, Entrant("random"), self.settings, 0)
        return settings.games_of(batch, self.settings)

    def reached(self, goal: Goal) -> str | None:
        """The score with which `goal` was last reached, if it ever was."""
        return self._storage.get(self._goal_key(goal))

    def open(self, opened: Draft) -> None:
        """Show a bot from a link or a file. It replaces no draft, and it does not run."""
        same = (draft for draft in self.shelf.drafts(opened.game) if draft[:3] == opened[:3])
        self._take(next(same, opened))

    def save(self) -> None:
        if not self._is_saved:
            moment = self._context()
            self.draft = self.shelf.save(self.draft, moment.now, moment.seed)
            self._is_saved = True

    def edit(self, code: str) -> None:
        self.draft, self._is_saved = self.draft._replace(code=code), False
        if not self.draft.key:
            self.save()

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
                self.save()
                self.dialog = value
            case "settings":
                self.settings = settings.from_fields(self.game, act.fields)
                self._storage.put(self._settings_key, json.dumps(self.settings))
                self.dialog = ""
            case "line":
                self._tab = "code" if self.upright else self._tab
                return [GoToLine(int(value))]
            case "watch" if self.run and (played := self.run.kept(int(value))):
                return [*self._watch(played), Focus("#scrubber")]
            case _:
                return self._steer_drafts(act)
        return ()

    def add_played(self, index: int, played: Played) -> None:
        if self.run and self.run.is_live:
            self.run.add(index, played)

    def _steer_drafts(self, act: Act) -> Effects:
        self.save()
        match act.name:
            case "game":
                return self._take(self._newest(act.value))
            case "draft":
                chosen = (each for each in self.shelf.drafts(self.game) if each.key == act.value)
                return self._take(next(chosen, self.starter(self.game)))
            case "keep" | "rename":
                name = tidy_name(act.fields.get("name", self.draft.name))
                self.draft, self._is_saved, self.dialog = self.draft._replace(name=name), False, ""
                self.save()
                return [Say(f"Saved as {self.draft.file.filename}.", shown=True), Focus("#drafts")]
            case "delete":
                self.shelf.remove(self.draft.key)
                return self._take(self._newest(self.game))
            case "download":
                return [Download(*self.draft.file)]
        return ()

    def _newest(self, game: str) -> Draft:
        return next(iter(self.shelf.drafts(game)), None) or self.starter(game)

    def _take(self, draft: Draft) -> Effects:
        self.draft, self.dialog = draft, ""
        self.run = self.replay = None
        self.settings = settings.from_storage(self.game, self._storage.get(self._settings_key))
        if self._tab in ("watch", "results"):
            self._tab = "code"
        return [ShowCode()]

    def _steer_run(self, name: str, value: str) -> Effects:
        if name in ("run", "goal"):
            return self._start(value if name == "run" else self.arena.goals[int(value)])
        run = self.run
        if run is None or not run.is_live:
            return ()
        match name:
            case "run:began":
                run.stage = "playing"
            case "run:done":
                run.stage = "done"
                return self._finish(run)
            case "run:refused":
                run.stage = "stopped"
                raise LusoriaError(value)
            case "stop":
                run.stage = "stopped"
                return StopRun(), Say(f"Stopped after {counted(run.played, 'game')}.")
        return ()

    def _start(self, what: Goal | str) -> Effects:
        self.save()
        check_bot_size(len(self.draft.code))
        bot = Entrant.of(self.draft.file)
        batch = settings.batch_of(self.game, bot, self.settings, self._context().seed)
        self._watches_result = what == "one"
        if isinstance(what, Goal):
            own, best = goal_batches(what, self.game, bot, batch.seed, batch.seconds)
            self.run = Run(
                [replace(own, keep="all"), best], what.games or own.default_games(), what
            )
            self._tab = "goals"
        else:
            self.run = Run([batch], 1 if self._watches_result else self.games())
            self._tab = "watch" if self._watches_result else "results"
        self.replay = None
        return [StartRun(self.run.order)]

    def _finish(self, run: Run) -> Effects:
        if self._watches_result and (played := run.kept(0)):
            return [*self._watch(played), Say(f"Your bot {verdict(played)}.")]
        if run.goal is None:
            return [Say(f"Won {run.outcomes['won']:,} of {counted(run.played, 'game')}.")]
        score = run.goal.score(run.tallies[0]).text
        if run.is_goal_reached:
            self._storage.put(self._goal_key(run.goal), score)
        return [Say(f"{'Goal reached' if run.is_goal_reached else 'Not yet'}: {score}.")]

    def _watch(self, played: Played) -> Effects:
        """A game with a forfeit opens there. Any other plays from its start."""
        self.replay, self._tab = Replay(played), "watch"
        if self.replay.forfeits:
            self.replay.session.handle(Act("replay:seek", str(self.replay.forfeits[0].move)))
            return ()
        return self.replay.session.handle(Act("replay:play"))

    @property
    def _settings_key(self) -> str:
        return f"{WORKSHOP}/settings/{self.game}"

    def _goal_key(self, goal: Goal) -> str:
        return f"{WORKSHOP}/goal/{self.game}/{goal.title}"
