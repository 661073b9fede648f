"""What the tournament's screen holds, and what each of its controls does."""

import json
import pickle
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import assert_never

from lusoria import catalog, report
from lusoria.core.errors import BadInput, LusoriaError
from lusoria.core.text import counted
from lusoria.runner.batch import Batch, Entrant, fresh_seed
from lusoria.runner.referee import Played
from lusoria.runner.relay import Order, Progress
from lusoria.runner.results import Tournament
from lusoria.runner.roster import Skipped, load_refusal
from lusoria.tournament import kept
from lusoria.tournament.entries import Entries
from lusoria.ui import drafts
from lusoria.ui.actions import Common, typed
from lusoria.ui.context import Context
from lusoria.ui.drafts import Draft
from lusoria.ui.effects import Copy, Download, Focus, Say
from lusoria.ui.events import Act
from lusoria.workshop import settings
from lusoria.workshop.actions import Effects, PaneAction, RunAction, StartRun, StopRun

_USUAL_GAME = "rota"


class Action(StrEnum):
    FILES = "files"
    """From site/js/workshop/class-files.js, with their size and their paths."""
    FOLDER = "folder"
    LINKS = "links"
    CLEAR = "clear"
    GAME = "game"
    GO_ON = "go-on"
    NEW = "new"
    GAMES_OF = "games-of"
    """The value is a bot's name, or two, as JSON."""
    COPY = "copy"
    DOWNLOAD = "download"


@dataclass
class Run:
    batch: Batch
    games: int
    skipped: list[Skipped]
    is_live: bool = True
    tried: int = 0
    played: dict[int, Played] = field(default_factory=dict)

    @property
    def matches(self) -> int:
        return self.games * self.batch.matches_a_game


class Classroom:
    """`store` is the port's, which says at once whether a write succeeded."""

    def __init__(
        self, context: Callable[[], Context], store: Callable[[str, str | None], bool]
    ) -> None:
        self._context, self._store = context, store
        self.game, self._is_game_chosen = _USUAL_GAME, False
        self.entries = Entries()
        self.entrants: list[Entrant] = []
        self.skipped: list[Skipped] = []
        self.settings: settings.Settings = {}
        self.dialog = ""
        self.run: Run | None = None
        self.tournament: Tournament | None = None
        """The results that are shown."""
        self.key = ""
        """Where they are kept, if they are."""
        self.chosen: list[str] = []
        """The bot whose games are shown, and then the opponent, if they are those of a pair."""

    @property
    def is_running(self) -> bool:
        return self.run is not None and self.run.is_live

    @property
    def can_go_on(self) -> bool:
        return bool(self.run and self.tournament and self.tournament.shortfall)

    @property
    def address(self) -> str:
        return self._context().address

    def earlier(self) -> list[Draft]:
        return [each for each in drafts.drafts(self._context()) if each.game in catalog.GAMES]

    def open(self, key: str) -> None:
        """Show what is kept under `key`. With none, what is unkept or unfinished stays."""
        if key != self.key and (key or not self.can_go_on):
            draft = drafts.find(self._context(), key)
            self.tournament = kept.read(draft.game, draft.text) if draft else None
            self.key, self.run, self.dialog = draft.key if draft else "", None, ""

    def add_files(self, dropped: Mapping[str, bytes]) -> Effects:
        return self._enter(self.entries.with_files(dropped))

    def handle(self, act: Act) -> Effects:
        """Raises `LusoriaError` for a refusal."""
        match typed(act, Action, RunAction, PaneAction, Common).name:
            case Action() as action:
                return self._steer(action, act)
            case PaneAction.SAVE_SETTINGS:
                chosen = settings.from_fields(self.game, act.fields)
                self._call_roll(self.entries, self.game, chosen)
            case RunAction.RUN if not self.is_running:
                if not self.entrants:
                    raise BadInput("There is no bot to play yet. Add your class’s files or links.")
                return self._start(self.entrants, self.skipped, fresh_seed(), is_tried=False)
            case RunAction.STOP:
                return [StopRun(), *self.stop()]
            case RunAction.REFUSED:
                self.stop()
                raise LusoriaError(act.value)
            case Common.DIALOG | Common.CLOSE:
                self.dialog = act.value
        return ()

    def advance(self, progress: Progress) -> Effects:
        """Take the referee's news. Raises `LusoriaError` if the run was refused."""
        run = self.run
        if run is None or not self.is_running:
            return ()
        run.tried += progress.tried
        for _, played in progress.played:
            forfeits = tuple(note for note in played.notes if note.is_forfeit)
            run.played[played.number] = played._replace(notes=forfeits)
        if progress.refusal:
            return self.handle(Act(RunAction.REFUSED, progress.refusal))
        if faults := progress.load_faults:
            able = [each for at, each in enumerate(run.batch.entrants) if at not in faults]
            for at, (name, file, *_) in enumerate(run.batch.entrants):
                if file and at in faults:
                    run.skipped.append(Skipped(name, load_refusal(file, faults[at])))
            run.skipped.sort(key=lambda each: each.bot.casefold())
            if able:
                return self._start(able, run.skipped, run.batch.seed, is_tried=True)
            self.run, self.entrants, self.skipped = None, [], run.skipped
            raise BadInput("None of these bots can load.")
        return self.stop() if progress.is_over else ()

    def stop(self) -> Effects:
        """Whatever has been played is shown, and kept if it fits."""
        run = self.run
        if run is None or not self.is_running:
            return ()
        if not run.played:
            self.run = None
            return ()
        run.is_live = False
        self.tournament = tournament = Tournament(run.batch, run.skipped, run.games)
        games = [played for _, played in sorted(run.played.items())]
        for played in games:
            tournament.add(played)
        self._keep(tournament, kept.text_of(tournament, games))
        words = tournament.shortfall or f"{counted(run.games, 'game')} played"
        return [Say(f"The tournament: {words}."), Focus("#tournament-results")]

    def _keep(self, tournament: Tournament, text: str) -> None:
        context, batch = self._context(), tournament.batch
        key = self.key or f"{drafts.PREFIX}{context.seed:x}"
        name = f"Tournament of {counted(len(batch.entrants), 'bot')}"
        before, self.key = context.stored(key), ""
        if len(text) > kept.MOST_CHARACTERS:
            return
        if self._store(*Draft(batch.game, name, text, key, context.now).store()):
            self.key = key
        else:
            self._store(key, before)

    def _steer(self, action: Action, act: Act) -> Effects:
        match action:
            case Action.LINKS:
                return self._enter(self.entries.with_links(act.fields["links"]))
            case Action.CLEAR:
                self._call_roll(Entries(), self.game, self.settings)
            case Action.GAME:
                self._is_game_chosen = True
                self._choose_game(self.entries, act.value)
            case Action.GO_ON:
                if (run := self.run) and self.can_go_on:
                    run.is_live, self.tournament = True, None
                    order = Order([run.batch], run.games, True, frozenset(run.played))
                    return [StartRun(pickle.dumps(order))]
            case Action.NEW:
                self.run, self.tournament, self.key = None, None, ""
            case Action.GAMES_OF:
                self.chosen, self.dialog = json.loads(act.value), "games"
            case Action.COPY:
                return [Copy(act.value)]
            case Action.DOWNLOAD:
                if self.tournament:
                    made = report.files_for_site(self.tournament, self.address)
                    content = next(content for name, content in made if name == act.value)
                    own_name = f"{self.tournament.batch.game}-tournament.html"
                    return [Download(own_name if act.value == report.PAGE else act.value, content)]
            case Action.FILES | Action.FOLDER:
                raise LookupError(f"{action} is for the screen.")
            case _:
                assert_never(action)
        return ()

    def _enter(self, entries: Entries) -> Effects:
        if self.is_running:
            raise BadInput("Stop the tournament before you add to it.")
        self._choose_game(entries, "" if self._is_game_chosen else entries.likely_game())
        self.run, self.tournament, self.key = None, None, ""
        return [Say(f"{counted(len(self.entrants), 'bot')} in, and {len(self.skipped)} not.")]

    def _choose_game(self, entries: Entries, game: str) -> None:
        """Another game has other options."""
        game = game or self.game
        others = {each.name for each in settings.offered(self.game) if game != self.game}
        self._call_roll(entries, game, {k: v for k, v in self.settings.items() if k not in others})

    def _call_roll(self, entries: Entries, game: str, chosen: settings.Settings) -> None:
        """Nothing changes if it raises."""
        self.entrants, self.skipped = entries.roll(game, no_solvers="solvers" not in chosen)
        self.entries, self.game, self.settings, self.dialog = entries, game, chosen, ""

    def _start(
        self, entrants: list[Entrant], skipped: list[Skipped], seed: int, is_tried: bool
    ) -> Effects:
        batch = settings.batch_of(self.game, entrants, self.settings, seed)
        self.run = Run(batch, settings.games_of(batch, self.settings), [*skipped])
        self.tournament, self.key = None, ""
        return [StartRun(pickle.dumps(Order([batch], self.run.games, is_tried)))]
