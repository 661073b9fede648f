"""ROTA's players: one for each email, with their best run."""

import sqlite3
from typing import NamedTuple

from lusoria.core.errors import BadInput
from lusoria.native.server.players import NAME_CHARACTERS, Aliases, Name, places, told_apart
from lusoria.native.server.store import Store

MOST_PLAYERS = 1000
_BEST_FIRST = "games DESC, seconds, endured DESC"


class RotaRank(NamedTuple):
    place: int
    name: Name
    email: str
    games: int
    seconds: float
    endured: bool
    """Whether one long game has earned this player the hash."""
    replay: int | None


class Players:
    def __init__(self, store: Store) -> None:
        self._db = store.db
        self.aliases = Aliases(store, "rota")

    def id_of(self, email: str) -> int:
        """A new email becomes a player."""
        db = self._db
        if row := db.execute("SELECT id FROM rota_players WHERE email = ?", (email,)).fetchone():
            return int(row["id"])
        return db.execute("INSERT INTO rota_players (email) VALUES (?)", (email,)).lastrowid or 0

    def email_of(self, id: int) -> str:
        row = self._db.execute("SELECT email FROM rota_players WHERE id = ?", (id,)).fetchone()
        if row is None:
            raise BadInput(f"ROTA has no player {id}.")
        return str(row["email"])

    def name_of(self, email: str) -> str:
        return self.aliases.get(email) or public_name(email)

    def score(self, email: str, games: int, seconds: float, run: int) -> None:
        """Kept unless the player has done better. Times are told apart to the millisecond."""
        self._db.execute(
            "UPDATE rota_players SET games = :games, seconds = :seconds, run = :run "
            "WHERE id = :id AND (:games, seconds) >= (games, :seconds)",
            {"id": self.id_of(email), "games": games, "seconds": round(seconds, 3), "run": run},
        )

    def note_endurance(self, email: str) -> None:
        self._db.execute("UPDATE rota_players SET endured = 1 WHERE id = ?", (self.id_of(email),))

    def standings(self) -> list[RotaRank]:
        """By most games, then least time, then having endured."""
        rows = self._db.execute(
            "SELECT rota_players.*, runs.id AS replay FROM rota_players LEFT JOIN runs "
            f"ON runs.id = run AND ended IS NOT NULL ORDER BY {_BEST_FIRST}, email"
        ).fetchall()
        names = told_apart({row["id"]: self.name_of(row["email"]) for row in rows})
        return [
            RotaRank(place, names[row["id"]], row["email"], *_result(row), row["replay"])
            for place, row in zip(places(map(_result, rows)), rows, strict=True)
        ]

    def keep_the_best(self) -> None:
        self._db.execute(
            "DELETE FROM rota_players WHERE id NOT IN "
            f"(SELECT id FROM rota_players ORDER BY {_BEST_FIRST}, run DESC LIMIT ?)",
            (MOST_PLAYERS,),
        )


def _result(row: sqlite3.Row) -> tuple[int, float, bool]:
    return row["games"], row["seconds"], bool(row["endured"])


def public_name(email: str) -> str:
    """
    >>> public_name("ada@example.org"), public_name("")
    ('ada', 'anonymous')
    """
    return email.partition("@")[0].strip()[:NAME_CHARACTERS] or "anonymous"
