"""The standings as CSV."""

import csv
import io
from collections.abc import Iterator, Sequence

from lusoria.games.resk.state import COLOURS, standings
from lusoria.native.server.players import legible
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
        yield "place", "name", "points", "calls", "mazes", "easter_egg", "best", "id"
        for place, name, player, mazes in server.maze.standings():
            figures = player.score, player.calls, mazes, int(player.egg), player.best
            yield place, name.text, *figures, name.id
    elif game == "rota":
        yield "place", "name", "games", "seconds", "endured", "id"
        for place, name, _, games, seconds, endured, _ in server.rota.players.standings():
            yield place, name.text, games, seconds, int(endured), name.id
    else:
        yield "place", "team", "tiles", "troops", "cash", "eliminated_in_round", "name"
        for row in standings(server.resk.main.state):
            colour = COLOURS[row.seat]
            army = row.tiles, row.troops, row.cash, row.fell_in_round
            yield row.place, colour, *army, server.resk.aliases.get(colour)


def _as_text(cell: object) -> object:
    """A spreadsheet would run a name that starts like a formula.

    >>> _as_text(" =1+1"), _as_text("Ada")
    ("' =1+1", 'Ada')
    """
    if not isinstance(cell, str):
        return cell
    text = legible(cell)
    return "'" + text if text.lstrip().startswith(_FORMULA_STARTS) else text
