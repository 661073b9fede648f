"""A tournament's report, as names and bytes: a page, two CSV files and every game."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from lusoria.core.links import REPLAY_SUFFIX, fold
from lusoria.core.scores import interval
from lusoria.report import page
from lusoria.report.watch import watch_page
from lusoria.runner.results import GameResult, Tournament
from lusoria.runner.spreadsheet import to_csv

PAGE, STANDINGS, GAMES, REPLAYS = "index.html", "standings.csv", "games.csv", "replays"
_NAME_BYTES = 40


def files_for_site(tournament: Tournament, site: str) -> Iterator[tuple[str, bytes]]:
    """`PAGE`, `STANDINGS` and `GAMES`, with each game as a link to the site at that address."""
    links = [site + result.link for result in tournament.results]
    return _tables(tournament, links, links)


def _tables(
    tournament: Tournament, addresses: Sequence[str], replays: Sequence[str]
) -> Iterator[tuple[str, bytes]]:
    yield PAGE, _encoded(page.page(tournament, addresses))
    yield STANDINGS, to_csv(_standings(tournament))
    yield GAMES, to_csv(_games(tournament, replays))


def files(tournament: Tournament) -> Iterator[tuple[str, bytes]]:
    """Each is made when it is asked for: `PAGE`, `STANDINGS` and `GAMES`, then the games'."""
    digits = len(str(tournament.totals.games))
    replays = _told_apart([_replay_name(result, digits) for result in tournament.results])
    yield from _tables(tournament, [quote(watch_path(replay)) for replay in replays], replays)
    linked = page.linked_games(tournament)
    for number, (result, replay) in enumerate(zip(tournament.results, replays, strict=True)):
        yield replay, fold(result.link).encode()
        if number in linked:
            yield watch_path(replay), _encoded(watch_page(result, f"../{quote(replay)}"))


def watch_path(replay: str) -> str:
    return f"watch{replay.removeprefix(REPLAYS).removesuffix(REPLAY_SUFFIX)}.html"


def _encoded(html: str) -> bytes:
    """A file's name, in a reason, may hold bytes that are no letters."""
    return html.encode(errors="replace")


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
        paths.append(f"{REPLAYS}/{stem}{REPLAY_SUFFIX}")
    return paths


def _standings(tournament: Tournament) -> Iterator[Sequence[object]]:
    counts = ("games", "wins", "draws", "losses", "points", "moves", "forfeits")
    partial = {"partial": tournament.shortfall} if tournament.shortfall else {}
    yield "rank", "bot", *counts, "win_rate", "interval_low", "interval_high", *partial
    for rank, tally in zip(tournament.totals.ranks(), tournament.standings, strict=True):
        rates = (round(rate, 4) for rate in (tally.win_rate, *interval(tally.wins, tally.games)))
        totals = (getattr(tally, count) for count in counts)
        yield rank, tally.name, *totals, *rates, *partial.values()


def _games(tournament: Tournament, replays: Sequence[str]) -> Iterator[Sequence[object]]:
    seats = [seat.lower() for seat in tournament.batch.seats]
    by_seat = (f"{seat}_{what}" for seat in seats for what in ("bot", "place", "points"))
    yield "game", *by_seat, "winners", "moves", "reason", "replay"
    for result, replay in zip(tournament.results, replays, strict=True):
        rows = zip(result.bots, result.places, result.points, strict=True)
        winners = ", ".join(bot for bot, won in zip(result.bots, result.won, strict=True) if won)
        cells = (cell for row in rows for cell in row)
        yield result.game, *cells, winners, result.moves, result.reason, replay
