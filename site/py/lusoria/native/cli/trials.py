"""What `lusoria goals` plays and prints."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lusoria import catalog
from lusoria.core.scores import Goal, Tally
from lusoria.native.cli.batches import tally
from lusoria.native.cli.status import complain
from lusoria.native.cli.tables import print_table
from lusoria.runner.batch import Batch, Entrant, goal_batches
from lusoria.runner.roster import Skipped


class Verdict(NamedTuple):
    goal: str
    reached: bool
    score: str
    mark: str
    seed: int

    @property
    def word(self) -> str:
        return "reached" if self.reached else "not yet"


class Trials:
    """Every bot plays the same games, and `best` plays them once."""

    def __init__(self, game: str, seed: int, seconds: float, jobs: int | None, quiet: bool) -> None:
        self.game, self.seed, self.goals = game, seed, catalog.entry(game).arena.goals
        self._seconds, self._jobs, self._quiet = seconds, jobs, quiet
        self._marks: dict[str, Tally] = {}

    def of(self, bot: Entrant) -> Iterator[Verdict]:
        for goal in self.goals:
            own_games, best_games = goal_batches(goal, self.game, bot, self.seed, self._seconds)
            own = self._played(goal, own_games)
            if goal.title not in self._marks:
                self._marks[goal.title] = self._played(goal, best_games)
            mark = self._marks[goal.title]
            scores = goal.score(own).text, goal.score(mark).text
            yield Verdict(goal.title, goal.is_reached(own, mark), *scores, self.seed)

    def _played(self, goal: Goal, batch: Batch) -> Tally:
        return tally(batch, goal.games or batch.default_games(), self._jobs, self._quiet)


def report_one(trials: Trials, bot: Entrant, as_json: bool) -> None:
    for each in trials.of(bot):
        line = f"{each.goal}: {each.word}. {each.score}; the mark is {each.mark}."
        print(json.dumps(each._asdict()) if as_json else line, flush=True)


def report_class(
    trials: Trials, entrants: Sequence[Entrant], skipped: Sequence[Skipped], as_json: bool
) -> None:
    """If it is stopped, the rows so far are printed."""
    for bot, reason in skipped:
        complain(f"Skipped {bot}: {reason}")
    rows: list[tuple[str, list[Verdict], str]] = []
    try:
        for name, entrant in zip(Batch(trials.game, entrants, {}, 0).names, entrants, strict=False):
            rows.append((name, list(trials.of(entrant._replace(name=name))), ""))
    finally:
        rows += [(bot, [], reason) for bot, reason in skipped]
        if as_json:
            for name, verdicts, reason in rows:
                goals = [each._asdict() for each in verdicts]
                print(json.dumps({"bot": name, "goals": goals, "skipped": reason}))
        else:
            print_table(_columns(trials.goals, rows))


def _columns(
    goals: Sequence[Goal], rows: Sequence[tuple[str, list[Verdict], str]]
) -> dict[str, list[str]]:
    columns = {"Bot": [name for name, _, _ in rows]}
    for number, goal in enumerate(goals):
        columns[goal.title] = [
            f"{own[number].word}: {own[number].score}" if own else "did not play"
            for _, own, _ in rows
        ]
    return columns
