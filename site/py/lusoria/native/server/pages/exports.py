"""The standings as CSV."""

import csv
import io
from collections.abc import Iterator, Sequence

from lusoria.games.resk.state import COLOURS, standings
from lusoria.native.server.pages.frame import legible
from lusoria.native.server.server_state import ServerState

_FORMULA_STARTS = ("=", "+", "-", "@")


def standings_csv(server: ServerState, game: str) -> bytes:
    """With a byte order mark, without which Excel misreads UTF-8."""
    out = io.StringIO()
    # Quoted, so that a name stays one cell where the separator is a semicolon.
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_as_text, row) for row in _rows(server, game))
    return out.getvalue().encode("utf-8-sig")


def _rows(server: ServerState, game: str) -> Iterator[Sequence[object]]:
    if game == "maze":
        yield "place", "name", "points", "calls", "mazes", "easter_egg"
        for place, (player, mazes) in enumerate(server.maze.ranking(), 1):
            yield place, player.name, player.score, player.calls, mazes, int(player.egg)
    elif game == "rota":
        yield "place", "name", "games", "seconds"
        for place, score in enumerate(server.rota.scores(), 1):
            yield place, score.name, score.games, round(score.seconds, 3)
    else:
        yield "place", "team", "tiles", "troops", "cash", "eliminated_in_round"
        for row in standings(server.resk.main.state):
            yield row.place, COLOURS[row.seat], row.tiles, row.troops, row.cash, row.fell_in_round


def _as_text(cell: object) -> object:
    """A spreadsheet would run a name that starts like a formula.

    >>> _as_text(" =1+1"), _as_text("Ada")
    ("' =1+1", 'Ada')
    """
    if not isinstance(cell, str):
        return cell
    text = legible(cell)
    return "'" + text if text.lstrip().startswith(_FORMULA_STARTS) else text
