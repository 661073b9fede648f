"""Running a batch in a terminal: progress, the bots' prints, replays and the standings."""

import json
import math
import sys
import time
from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from lusoria.core.scores import Tally
from lusoria.core.text import counted
from lusoria.native.bot_process import BatchPlayer
from lusoria.native.cli.status import complain
from lusoria.native.parallel import all_cores, spread
from lusoria.native.saving import prepare_folder, save_replay, write_report
from lusoria.runner.batch import Batch
from lusoria.runner.referee import Note, Played
from lusoria.runner.results import Tournament
from lusoria.runner.roster import Skipped

_FORFEITS_SHOWN = 5
_LONG_DEFAULT = 4
"""A default is long at more than this many times the game's usual number."""
_SECONDS_TO_ESTIMATE = 5
_LONG_SECONDS = 30
_MOST_BOT_PROCESSES = 400


class Output(NamedTuple):
    quiet: bool
    as_json: bool
    lost_only: bool = False
    replays: Path | None = None
    report: Path | None = None


def run_batch(
    batch: Batch, skipped: Sequence[Skipped], games: int | None, jobs: int | None, output: Output
) -> None:
    """With None for `games`, the batch's default."""
    batch.match(0)  # A bad option is refused before anything is made or said.
    if output.report:
        prepare_folder(output.report)
    if output.replays:
        output.replays.mkdir(parents=True, exist_ok=True)
    for bot, reason in skipped:
        complain(f"Skipped {bot}: {reason}")
    planned = games or batch.default_games()
    matches = planned * batch.matches_a_game
    log = _Log(Tournament(batch, skipped, planned), output)
    forecast = _Forecast(batch, matches, is_default=games is None)
    started = time.perf_counter()
    failure: BaseException | None = None
    try:
        with closing(_play(log, matches, jobs)) as all_played:
            for played in all_played:
                forecast.advance(played.number + 1)
                if output.replays and not (output.lost_only and played.outcome(0) != "lost"):
                    number = str(played.number + 1).zfill(len(str(matches)))
                    save_replay(played.link, output.replays, f"{batch.game}-{batch.seed}-{number}")
    except (KeyboardInterrupt, Exception) as error:
        if not log.tournament.totals.matches and not isinstance(error, KeyboardInterrupt):
            raise
        failure = error
    try:
        _print_results(log, time.perf_counter() - started, failure is not None, output.as_json)
    finally:
        page = write_report(log.tournament, output.report) if output.report else None
    if page and not output.as_json:
        print(f"The report is {page}")
    if failure:
        raise failure


def _print_results(log: "_Log", seconds: float, is_cut_short: bool, as_json: bool) -> None:
    if as_json:
        ending = {"seconds": round(seconds, 3), "interrupted": is_cut_short}
        print(json.dumps({**log.tournament.facts(), "forfeits": log.forfeits, **ending}))
    else:
        from lusoria.native.cli.tables import print_standings

        print_standings(log.tournament, seconds)
    sys.stdout.flush()


def tally(batch: Batch, games: int, jobs: int | None, quiet: bool) -> Tally:
    """The first bot's."""
    log = _Log(Tournament(batch), Output(quiet, as_json=False))
    for _ in _play(log, games, jobs):
        pass
    return log.tournament.totals.tallies[0]


def _play(log: "_Log", matches: int, jobs: int | None) -> Generator[Played, None, None]:
    batch = log.tournament.batch
    # Each job keeps a process for each bot file.
    files = sum(each.file is not None for each in batch.entrants)
    jobs = jobs or min(all_cores(), _MOST_BOT_PROCESSES // max(files, 1))
    player = BatchPlayer(batch)
    with _progress(matches) as advance, closing(spread(player, range(matches), jobs)) as all_played:
        for played in all_played:
            log.add(played)
            yield played
            advance()


class _Forecast:
    """Says how many games a long default is, and a little later how long they will take."""

    def __init__(self, batch: Batch, matches: int, is_default: bool) -> None:
        self._matches, self._started = matches, time.perf_counter()
        usual = batch.arena.default_games(batch.options)
        self._is_due = is_default and matches > _LONG_DEFAULT * usual
        if self._is_due:
            complain(
                f"{len(batch.players)} bots play {matches:,} games by default; "
                "--games N plays fewer, and Ctrl-C keeps the results so far."
            )

    def advance(self, done: int) -> None:
        if self._is_due and (spent := time.perf_counter() - self._started) > _SECONDS_TO_ESTIMATE:
            self._is_due = False
            if (whole := spent * self._matches / done) > _LONG_SECONDS:
                minutes = counted(math.ceil(whole / 60), "minute")
                complain(f"At this rate they will take about {minutes}.")


class _Log:
    """Keeps the results. Prints, and each bot's first few forfeits, go to standard error."""

    def __init__(self, tournament: Tournament, output: Output) -> None:
        self.forfeits: list[dict[str, object]] = []
        self.tournament = tournament
        self._quiet = output.quiet
        self._keeps_games = output.as_json or output.report is not None
        self._counts: Counter[str] = Counter()
        self._tracebacks: set[str] = set()

    def add(self, played: Played) -> None:
        result = self.tournament.add(played, self._keeps_games)
        for note in played.notes:
            name = result.bots[note.seat]
            place = f"{name}, game {result.game}, move {note.move + 1}"
            place += f", line {note.line}" if note.line else ""
            if note.is_forfeit:
                self._add_forfeit(name, result.game, place, note)
            elif not self._quiet:
                gap = "\n" if "\n" in note.text else " "
                print(f"[{place}]{gap}{note.text}", file=sys.stderr)

    def _add_forfeit(self, name: str, game: int, place: str, note: Note) -> None:
        self._counts[name] += 1
        if self._counts[name] == _FORFEITS_SHOWN + 1:
            print(f"[{name}] Later forfeits are only counted.", file=sys.stderr)
        if self._counts[name] > _FORFEITS_SHOWN:
            return
        self.forfeits.append(
            {
                "bot": name,
                "game": game,
                "move": note.move + 1,
                "line": note.line or None,
                "reason": note.text,
            }
        )
        print(f"[{place}] Forfeit: {note.text}", file=sys.stderr)
        if note.traceback and note.traceback not in self._tracebacks:
            self._tracebacks.add(note.traceback)
            print(note.traceback.rstrip(), file=sys.stderr)


@contextmanager
def _progress(total: int) -> Iterator[Callable[[], None]]:
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # No refreshing thread: the workers may be forked, and a fork copies a thread's held locks.
    bar = Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False)
    task, drawn = bar.add_task("", total=total), 0.0

    def advance() -> None:
        nonlocal drawn
        bar.advance(task)
        if time.monotonic() > drawn + 0.1:
            bar.refresh()
            drawn = time.monotonic()

    with bar:
        yield advance
