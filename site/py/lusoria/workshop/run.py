"""One press of Run: what was ordered, and what has come back so far."""

import pickle
import shlex
from bisect import insort
from collections.abc import Sequence
from typing import Literal, NamedTuple

from lusoria.core.scores import Goal, Measure, Tally
from lusoria.runner.batch import DEFAULT_SECONDS, Batch
from lusoria.runner.bot_file import BotFile
from lusoria.runner.referee import Note, Played
from lusoria.runner.relay import Order
from lusoria.runner.replies import BotFailure
from lusoria.runner.standings import Standings

REPLAYS_KEPT = 60
"""Of lost games, and of the others."""
_FORFEITS_KEPT = 3


class Figure(NamedTuple):
    """A run's results, and the measure of them that the bot can improve next."""

    measure: Measure
    tally: Tally

    def __str__(self) -> str:
        return f"{self.measure.text(self.tally)} {self.measure.label}"


def own_notes(played: Played) -> list[Note]:
    """Those of the user's bot, and not of an opponent's file."""
    return [note for note in played.notes if played.seating[note.seat] == 0]


class BotRun:
    """The first batch is the user's bot. A goal has a second, in which `best` plays."""

    def __init__(
        self,
        file: BotFile,
        batches: Sequence[Batch],
        games: int,
        previous: "BotRun | None",
        *,
        goal: Goal | None = None,
        is_watched: bool = False,
    ) -> None:
        self.file, self.batch, self.games, self.goal = file, batches[0], games, goal
        self.is_watched = is_watched
        self.earlier: dict[str, Figure] = previous.figures_so_far() if previous else {}
        self.load_fault: BotFailure | None = None
        self.order = pickle.dumps(Order(batches, games))
        self.standings = [Standings(batch) for batch in batches]
        self.stage: Literal["starting", "playing", "done", "stopped"] = "starting"
        self.lost: list[Played] = []
        self.others: list[Played] = []
        self.forfeits: list[tuple[Played, Note]] = []
        """The first few, each for another reason."""

    @property
    def is_live(self) -> bool:
        return self.stage in ("starting", "playing")

    @property
    def played(self) -> int:
        return self.standings[0].games

    @property
    def tallies(self) -> list[Tally]:
        """The user's bot, and then `best` if this is a goal."""
        return [standings.tallies[0] for standings in self.standings]

    @property
    def is_goal_reached(self) -> bool:
        return (
            self.stage == "done" and self.goal is not None and self.goal.is_reached(*self.tallies)
        )

    @property
    def figure(self) -> Figure:
        arena, own = self.batch.arena, self.tallies[0]
        return Figure(arena.measure(own, self.opponent), own)

    @property
    def last_figure(self) -> Figure | None:
        """That of the last run of several games with the same opponent and options."""
        return self.earlier.get(self._conditions)

    def figures_so_far(self) -> dict[str, Figure]:
        return {**self.earlier, self._conditions: self.figure} if self.played > 1 else self.earlier

    @property
    def opponent(self) -> str:
        """A built-in bot's name, or a file's."""
        last = self.batch.players[-1]
        return (last.file.filename if last.file else last.name) if self.batch.players[1:] else ""

    @property
    def _conditions(self) -> str:
        return repr((self.opponent, sorted(self.batch.options.items())))

    def add(self, index: int, played: Played) -> None:
        self.standings[index].add(played)
        if index:
            return
        kept = self.lost if played.outcome(0) == "lost" else self.others
        insort(kept, played, key=lambda each: each.number)
        del kept[REPLAYS_KEPT:]
        for note in own_notes(played):
            is_new = all(note.text != known.text for _, known in self.forfeits)
            if note.is_forfeit and is_new and len(self.forfeits) < _FORFEITS_KEPT:
                self.forfeits.append((played, note))

    def kept(self, number: int) -> Played | None:
        kept = (*self.lost, *self.others, *(played for played, _ in self.forfeits))
        return next((played for played in kept if played.number == number), None)

    def command(self) -> str:
        """The command line that plays these same games."""
        batch = self.batch
        words = [
            "lusoria",
            "play",
            batch.game,
            *(each.file.filename for each in batch.entrants if each.file),
        ]
        words += ["--opponent", batch.opponent] if batch.opponent else []
        for name, value in batch.options.items():
            words += [f"--{name}"] if value == "yes" else [f"--{name}", value]
        words += ["--games", str(self.games), "--seed", str(batch.seed)]
        words += ["--time-limit", f"{batch.seconds:g}"] if batch.seconds != DEFAULT_SECONDS else []
        return shlex.join(words)
