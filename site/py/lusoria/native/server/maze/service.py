"""The contest's players: who is registered, where each one is, and who leads."""

import re
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields

from lusoria.core.errors import IllegalMove
from lusoria.core.limits import RECORD_MOVES
from lusoria.core.text import counted
from lusoria.games.maze.game import GAME, fresh
from lusoria.games.maze.rules import Move, Walk
from lusoria.native.server.maze.offers import Offer
from lusoria.native.server.routes import Refusal
from lusoria.native.server.runs import Run, Runs
from lusoria.native.server.store import Store, fingerprint

MOST_PLAYERS = 5000
IDLE_SECONDS = 60 * 60
"""How long a player with no points keeps a place once the server is full."""
NAME_CHARACTERS = 50
_EASTER_EGG = "UUDDLRLR"
_MOST_SCORE = 2**31 - 1
_WRAPPING = re.compile(r"(?:authorization\b:?\s*)?(?:hti\s+thanks\s+you\b\s*)?", re.IGNORECASE)


@dataclass
class Player:
    """A token's account. It has an `id` from its first registration, and a `name` until Forget."""

    token: str
    """Its fingerprint."""
    id: int | None = None
    name: str | None = None
    run: int | None = None
    score: int = 0
    calls: int = 0
    trail: str = ""
    """The latest directions asked for."""
    egg: bool = False
    acted: float = 0


_COLUMNS = ", ".join(field.name for field in fields(Player))


def bare_token(header: str) -> str:
    """The token in an `Authorization` value, however a client wraps it.

    >>> {bare_token(each) for each in ("HTI Thanks You [a1]", "Authorization HTI Thanks You a1")}
    {'a1'}
    """
    header = header.strip()
    token = _WRAPPING.sub("", header, count=1)
    if token.startswith("[") and token.endswith("]"):
        token = token[1:-1].strip()
    return token or header


class MazeService:
    def __init__(
        self, store: Store, offers: Sequence[Offer], tokens: frozenset[str] | None
    ) -> None:
        self._store, self._db = store, store.db
        self._allowed = None if tokens is None else {fingerprint(bare_token(t)) for t in tokens}
        self.offers = {offer.name.casefold(): offer for offer in offers}
        self.runs = Runs(store, GAME)

    @property
    def is_paused(self) -> bool:
        return bool(self._store.get("maze.paused"))

    @property
    def is_revealed(self) -> bool:
        """Whether the host lets the public see the mazes of `--mazes`."""
        return bool(self._store.get("maze.revealed"))

    def pause(self, is_paused: bool) -> None:
        self._store.set("maze.paused", is_paused)

    def reveal(self, is_revealed: bool) -> None:
        self._store.set("maze.revealed", is_revealed)

    def reset(self) -> None:
        self._db.execute("DELETE FROM maze_players")
        self.runs.delete()
        self.reveal(False)

    @contextmanager
    def calling(self, authorization: str) -> Iterator[Player]:
        """The caller, who is saved afterwards. The call counts even if it is refused."""
        if not authorization.strip():
            raise Refusal(401, "Send the header “Authorization: HTI Thanks You [your token]”.")
        token = fingerprint(bare_token(authorization))
        if self._allowed is not None and token not in self._allowed:
            raise Refusal(401, "This token is not on the host's list.")
        query = f"SELECT {_COLUMNS} FROM maze_players WHERE token = ?"
        row = self._db.execute(query, (token,)).fetchone()
        player = Player(*row) if row else Player(token)
        try:
            yield player
        finally:
            if player.id is not None and not self.is_paused:
                player.calls, player.acted = player.calls + 1, time.time()
                self._db.execute(
                    "UPDATE maze_players SET name = :name, run = :run, score = :score, "
                    "calls = :calls, trail = :trail, egg = :egg, acted = :acted WHERE id = :id",
                    vars(player),
                )

    def register(self, player: Player, name: str) -> None:
        if not name.strip() or len(name) > NAME_CHARACTERS:
            raise Refusal(400, f"Give a name of 1 to {NAME_CHARACTERS} characters.")
        if player.name is not None:
            raise Refusal(409, "You are already registered.")
        if player.id is None:
            self._make_room()
            insert = "INSERT INTO maze_players (token, acted) VALUES (?, ?)"
            player.id = self._db.execute(insert, (player.token, time.time())).lastrowid
        player.name = name

    def forget(self, player: Player) -> None:
        self.runs.delete("owner = ?", str(player.id))
        player.name, player.run, player.score, player.trail, player.egg = None, None, 0, "", False

    def enter(self, player: Player, name: str) -> Walk:
        if not name.strip():
            raise Refusal(400, "Give the mazeName.")
        if player.name is None:
            raise Refusal(412, "Register before you enter a maze.")
        offer = self.offers.get(name.strip().casefold())
        if offer is None:
            raise Refusal(404, "There is no maze of that name.")
        if player.run is not None:
            raise Refusal(409, "You are already in a maze. Leave it by an exit, or use forget.")
        owner = str(player.id)
        played = "SELECT 1 FROM runs WHERE game = 'maze' AND owner = ? AND title = ?"
        if self._db.execute(played, (owner, offer.name)).fetchone():
            raise Refusal(409, "You have already played this maze. Use forget to start afresh.")
        run = self.runs.begin(fresh(offer.build()), owner, player.name, offer.name, offer.is_secret)
        player.run = run.id
        return run.state

    def run_of(self, player: Player) -> Run[Walk]:
        if player.run is None:
            raise Refusal(412, "You are not in a maze.")
        return self.runs.get(player.run)

    def latest_run(self, player: Player) -> Run[Walk] | None:
        query = "SELECT max(id) FROM runs WHERE game = 'maze' AND owner = ?"
        (number,) = self._db.execute(query, (str(player.id),)).fetchone()
        return None if number is None else self.runs.get(number)

    def note_direction(self, player: Player, letter: str) -> None:
        if player.name is not None:
            player.trail = (player.trail + letter)[-len(_EASTER_EGG) :]
            player.egg = player.egg or player.trail == _EASTER_EGG

    def play(self, player: Player, move: Move) -> Walk:
        run = self.run_of(player)
        if run.length >= RECORD_MOVES:
            self.runs.fold(run)
        try:
            self.runs.play(run, move)
        except IllegalMove as error:
            raise Refusal(403, str(error)) from None
        walk = run.state
        if walk.has_left:
            player.run, player.score = None, min(player.score + walk.bag, _MOST_SCORE)
            banked = f"{walk.bag:,} of {counted(walk.maze.total_reward, 'point')}"
            self.runs.finish(run, walk.bag, f"{banked} in {counted(walk.steps, 'step')}.")
        return walk

    def ranking(self) -> list[tuple[Player, int]]:
        """The registered, by most points and then fewest calls, each with the mazes left behind."""
        rows = self._db.execute(
            f"SELECT {_COLUMNS}, (SELECT count(ended) FROM runs WHERE game = 'maze' AND "
            "owner = CAST(maze_players.id AS TEXT)) FROM maze_players WHERE name IS NOT NULL "
            "ORDER BY score DESC, calls, id"
        )
        return [(Player(*columns), mazes) for *columns, mazes in rows]

    def _make_room(self) -> None:
        if self._db.execute("SELECT count(*) FROM maze_players").fetchone()[0] < MOST_PLAYERS:
            return
        idle = self._db.execute(
            "SELECT id FROM maze_players WHERE score = 0 AND acted < ? ORDER BY acted LIMIT 1",
            (time.time() - IDLE_SECONDS,),
        ).fetchone()
        if idle is None:
            raise Refusal(429, f"The server has reached its limit of {MOST_PLAYERS:,} players.")
        self.runs.delete("owner = ?", str(idle["id"]))
        self._db.execute("DELETE FROM maze_players WHERE id = ?", (idle["id"],))
