"""Running a batch in a terminal: progress, the bots' prints, replays and the standings."""

import json
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from lusoria.core.links import REPLAY_SUFFIX, fold
from lusoria.core.scores import Goal
from lusoria.native.bot_process import BatchPlayer
from lusoria.native.parallel import spread
from lusoria.runner.batch import Batch
from lusoria.runner.referee import Note, Played
from lusoria.runner.standings import Standings

_FORFEITS_SHOWN = 5


def run_batch(
    batch: Batch, games: int, jobs: int | None, folder: Path | None, *, quiet: bool, as_json: bool
) -> None:
    log = _Log(batch, quiet)
    started, is_interrupted = time.perf_counter(), False
    try:
        _play(log, games, jobs, folder)
    except KeyboardInterrupt:
        is_interrupted = True
    seconds = time.perf_counter() - started
    if as_json:
        ending = {"seconds": round(seconds, 3), "interrupted": is_interrupted}
        print(json.dumps({**log.standings.facts(), "forfeits": log.forfeits, **ending}))
    else:
        from lusoria.native.cli.tables import print_standings

        print_standings(log.standings, seconds, games if is_interrupted else None)
    if is_interrupted:
        raise KeyboardInterrupt


def run_goal(
    goal: Goal, batches: Sequence[Batch], jobs: int | None, *, quiet: bool, as_json: bool
) -> None:
    logs = [_Log(batch, quiet) for batch in batches]
    for batch, log in zip(batches, logs, strict=True):
        _play(log, goal.games or batch.default_games(), jobs)
    own, mark = (log.standings.tallies[0] for log in logs)
    is_reached = goal.is_reached(own, mark)
    own_score, mark_score = goal.score(own).text, goal.score(mark).text
    if as_json:
        scores = {"score": own_score, "mark": mark_score, "seed": batches[0].seed}
        print(json.dumps({"goal": goal.title, "reached": is_reached, **scores}), flush=True)
    else:
        verdict = "reached" if is_reached else "not yet"
        print(f"{goal.title}: {verdict}. {own_score}; the mark is {mark_score}.", flush=True)


def _play(log: "_Log", games: int, jobs: int | None, folder: Path | None = None) -> None:
    batch = log.standings.batch
    batch.match(0)  # A bad option is refused before any process starts.
    if folder is not None:
        folder.mkdir(parents=True, exist_ok=True)
    numbers = range(games * batch.matches_a_game)
    with (
        _progress(len(numbers)) as advance,
        closing(spread(BatchPlayer(batch), numbers, jobs)) as all_played,
    ):
        for played in all_played:
            log.add(played)
            if folder is not None and played.link:
                _save(batch, played, folder, len(numbers))
            advance()


class _Log:
    """Keeps the standings. Prints, and each bot's first few forfeits, go to standard error."""

    def __init__(self, batch: Batch, quiet: bool) -> None:
        self.forfeits: list[dict[str, object]] = []
        self.standings = Standings(batch)
        self._quiet = quiet
        self._counts: Counter[str] = Counter()
        self._tracebacks: set[str] = set()

    def add(self, played: Played) -> None:
        self.standings.add(played)
        game = played.number // self.standings.batch.matches_a_game + 1
        for note in played.notes:
            name = self.standings.tallies[played.seating[note.seat]].name
            place = f"{name}, game {game}, move {note.move + 1}"
            place += f", line {note.line}" if note.line else ""
            if note.is_forfeit:
                self._add_forfeit(name, game, place, note)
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


def _save(batch: Batch, played: Played, folder: Path, matches: int) -> None:
    number = str(played.number + 1).zfill(len(str(matches)))
    path = folder / f"{batch.game}-{batch.seed}-{number}{REPLAY_SUFFIX}"
    path.write_text(fold(played.link), encoding="utf-8")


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
