"""Running a batch in a terminal: progress, the bots' prints, replays and the standings."""

import json
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import typer

from lusoria.core.links import REPLAY_SUFFIX, fold
from lusoria.native.bot_process import Table
from lusoria.native.cli.status import INTERRUPTED
from lusoria.native.parallel import spread
from lusoria.runner.batch import Batch
from lusoria.runner.referee import Note, Played
from lusoria.runner.standings import Standings

_FORFEITS_SHOWN = 5


def run_batch(
    batch: Batch, games: int, jobs: int | None, folder: Path | None, *, quiet: bool, as_json: bool
) -> None:
    batch.match(0)  # A bad option is refused before any process starts.
    if folder is not None:
        folder.mkdir(parents=True, exist_ok=True)
    numbers = range(games * batch.matches_a_game)
    standings, log = Standings(batch), _Log(batch, quiet)
    started, is_interrupted = time.perf_counter(), False
    try:
        with (
            _progress(len(numbers)) as advance,
            closing(spread(Table(batch), numbers, jobs)) as all_played,
        ):
            for played in all_played:
                standings.add(played)
                log.add(played, standings)
                if folder is not None and played.link:
                    _save(batch, played, folder, len(numbers))
                advance()
    except KeyboardInterrupt:
        is_interrupted = True
    seconds = time.perf_counter() - started
    if as_json:
        ending = {"seconds": round(seconds, 3), "interrupted": is_interrupted}
        print(json.dumps({**standings.facts(), "forfeits": log.forfeits, **ending}))
    else:
        from lusoria.native.cli.tables import print_standings

        print_standings(standings, seconds, games if is_interrupted else None)
    if is_interrupted:
        raise typer.Exit(INTERRUPTED)


class _Log:
    """Writes prints and each bot's first few forfeits to standard error."""

    def __init__(self, batch: Batch, quiet: bool) -> None:
        self.forfeits: list[dict[str, object]] = []
        self._batch = batch
        self._quiet = quiet
        self._counts: Counter[str] = Counter()
        self._tracebacks: set[str] = set()

    def add(self, played: Played, standings: Standings) -> None:
        game = played.number // self._batch.matches_a_game + 1
        for note in played.notes:
            name = standings.tallies[played.seating[note.seat]].name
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
