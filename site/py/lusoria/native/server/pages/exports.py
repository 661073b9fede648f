"""The standings as CSV."""

from collections.abc import Iterator, Sequence

from lusoria.games.resk.state import COLOURS, standings
from lusoria.native.server.server_state import ServerState
from lusoria.runner.spreadsheet import to_csv


def standings_csv(server: ServerState, game: str) -> bytes:
    return to_csv(_rows(server, game))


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
