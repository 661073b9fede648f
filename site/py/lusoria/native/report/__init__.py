"""A tournament's report: a page that opens from disk, two CSV files and every replay."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from lusoria.core.errors import BadInput, quote
from lusoria.core.links import REPLAY_SUFFIX, fold
from lusoria.core.scores import interval
from lusoria.native.report.page import SIGNATURE, page
from lusoria.native.results import GameResult, Tournament
from lusoria.native.spreadsheet import to_csv

_PAGE, _STANDINGS, _GAMES = "index.html", "standings.csv", "games.csv"
_REPLAYS = "replays"
_OWN_REPLAY = re.compile(rf'"({_REPLAYS}/[\w-]+{re.escape(REPLAY_SUFFIX)})"')
_NAME_BYTES = 40


def prepare_folder(folder: Path) -> None:
    """Make it, or refuse it if a report would replace somebody else's files."""
    index = folder / _PAGE
    is_ours = index.is_file() and SIGNATURE.encode() in index.read_bytes()
    for name in (_PAGE, _STANDINGS, _GAMES):
        if (folder / name).exists() and not is_ours:
            raise BadInput(
                f"{quote(str(folder), 200)} holds a file {name} that is not from a report, "
                "so choose another folder."
            )
    folder.mkdir(parents=True, exist_ok=True)


def write_report(tournament: Tournament, folder: str | Path) -> Path:
    """Replaces an earlier report there, with its replays. Gives the page's path."""
    folder = Path(folder)
    prepare_folder(folder)
    if (folder / _GAMES).exists():
        for stale in _OWN_REPLAY.findall((folder / _GAMES).read_text("utf-8", "replace")):
            (folder / stale).unlink(missing_ok=True)
    digits = len(str(tournament.totals.games))
    replays = _told_apart([_replay_name(result, digits) for result in tournament.results])
    (folder / _PAGE).write_text(page(tournament, replays), encoding="utf-8")
    (folder / _STANDINGS).write_bytes(to_csv(_standings(tournament)))
    (folder / _GAMES).write_bytes(to_csv(_games(tournament, replays)))
    (folder / _REPLAYS).mkdir(exist_ok=True)
    for result, replay in zip(tournament.results, replays, strict=True):
        (folder / replay).write_text(fold(result.link), encoding="utf-8")
    return folder / _PAGE


def _replay_name(result: GameResult, digits: int) -> str:
    words = ("_".join(re.findall(r"[\w-]+", bot)) or "bot" for bot in result.bots)
    names = (word.encode()[:_NAME_BYTES].decode(errors="ignore") for word in words)
    return f"{result.game:0{digits}}-{'-vs-'.join(names)}"


def _told_apart(stems: Sequence[str]) -> list[str]:
    """Two names may differ only in what a file's name cannot hold, or in case."""
    taken: set[str] = set()
    paths = []
    for stem in stems:
        while stem.casefold() in taken:
            stem += "_"
        taken.add(stem.casefold())
        paths.append(f"{_REPLAYS}/{stem}{REPLAY_SUFFIX}")
    return paths


def _standings(tournament: Tournament) -> Iterator[Sequence[object]]:
    counts = ("games", "wins", "draws", "losses", "points", "moves", "forfeits")
    yield "rank", "bot", *counts, "win_rate", "interval_low", "interval_high"
    for rank, tally in zip(tournament.totals.ranks(), tournament.standings, strict=True):
        rates = (round(rate, 4) for rate in (tally.win_rate, *interval(tally.wins, tally.games)))
        yield rank, tally.name, *(getattr(tally, count) for count in counts), *rates


def _games(tournament: Tournament, replays: Sequence[str]) -> Iterator[Sequence[object]]:
    seats = [seat.lower() for seat in tournament.batch.arena.seats]
    by_seat = (f"{seat}_{what}" for seat in seats for what in ("bot", "place", "points"))
    yield "game", *by_seat, "winners", "moves", "reason", "replay"
    for result, replay in zip(tournament.results, replays, strict=True):
        rows = zip(result.bots, result.places, result.points, strict=True)
        winners = ", ".join(bot for bot, won in zip(result.bots, result.won, strict=True) if won)
        cells = (cell for row in rows for cell in row)
        yield result.game, *cells, winners, result.moves, result.reason, replay
