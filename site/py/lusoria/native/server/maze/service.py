"""The contest's players: who is registered, where each one is, and who leads."""

import json
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields
from typing import NamedTuple

from lusoria.core.errors import BadInput, IllegalMove
from lusoria.core.limits import RECORD_MOVES
from lusoria.core.text import counted
from lusoria.games.maze.game import GAME, fresh
from lusoria.games.maze.rules import COLLECT, Move, Walk
from lusoria.native.server.gate import Gate
from lusoria.native.server.maze.offers import Offer
from lusoria.native.server.maze.tokens import Tokens, key_of
from lusoria.native.server.players import NAME_CHARACTERS, Aliases, Name, places, told_apart
from lusoria.native.server.routes import Refusal
from lusoria.native.server.runs import StoredRun, StoredRuns
from lusoria.native.server.store import Store

MOST_PLAYERS = 5000
IDLE_SECONDS = 60 * 60
"""How long a player with no points keeps a place once the server is full."""
_EASTER_EGG = "UUDDLRLR"
_EARLIER_NAMES = "maze.earlier_names"
_PRACTICE_WALKS = "maze.practice_walks"
_MOST_SCORE = 2**31 - 1


class Failure(Refusal):
    """A refusal that the contest foresees. `reason` is its name in `maze.proto`."""

    def __init__(self, status: int, reason: str, sentence: str) -> None:
        super().__init__(status, sentence)
        self.reason = reason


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
    best: int = 0
    """The highest score so far. Forget keeps it."""


class MazeRank(NamedTuple):
    place: int
    name: Name
    player: Player
    mazes: int
    """How many the player has left by an exit."""


_COLUMNS = ", ".join(field.name for field in fields(Player))


class MazeService:
    def __init__(
        self, store: Store, gate: Gate, offers: Sequence[Offer], tokens: Mapping[str, str] | None
    ) -> None:
        self._store, self._db, self.gate = store, store.db, gate
        self.tokens = Tokens(store, tokens)
        self.aliases = Aliases(store, "maze")
        self.offers = {offer.name.casefold(): offer for offer in offers}
        self.runs = StoredRuns(store, GAME)

    @property
    def is_revealed(self) -> bool:
        """Whether the host lets the public see the mazes of `--mazes`."""
        return bool(self._store.get("maze.revealed"))

    def reveal(self, is_revealed: bool) -> None:
        self._store.set("maze.revealed", is_revealed)

    def reset(self) -> None:
        """Under a hold, a bot may be waiting to enter a maze, or for its next step in one."""
        rows = self._db.execute("SELECT * FROM maze_players WHERE name IS NOT NULL").fetchall()
        names = self._earlier_names | {row["token"]: row["name"] for row in rows}
        names = names if self.gate.mode == "held" else {}
        walks = self._practice_walks | {row["token"]: row["run"] for row in rows}
        walks = {token: run for token, run in walks.items() if run and token in names}
        self._store.set(_EARLIER_NAMES, names)
        self._store.set(_PRACTICE_WALKS, walks)
        self._db.execute("DELETE FROM maze_players")
        self.runs.delete(
            "id NOT IN (SELECT value FROM json_each(?))", json.dumps([*walks.values()])
        )
        self.reveal(False)

    def rename(self, id: int, alias: str) -> None:
        self.aliases.set(self._token_of(id), alias)

    def remove(self, id: int) -> None:
        self._drop_earlier_name(self._token_of(id))
        self.runs.delete("owner = ?", str(id))
        self._db.execute("DELETE FROM maze_players WHERE id = ?", (id,))

    def admits(self, authorization: str) -> bool:
        return bool(authorization.strip()) and self.tokens.admits(key_of(authorization))

    @contextmanager
    def calling(self, authorization: str, is_action: bool) -> Iterator[Player]:
        """The caller, who is saved afterwards. The call counts even if it is refused."""
        if not authorization.strip():
            sentence = "Send the header “Authorization: HTI Thanks You [your token]”."
            raise Failure(401, "UNAUTHORIZED", sentence)
        token, is_open = key_of(authorization), self.gate.is_open
        if not self.tokens.admits(token):
            raise Failure(401, "UNAUTHORIZED", "This token is not on the host's list.")
        if is_action and not is_open:
            raise Refusal(503, "The host has paused the game. Try again shortly.")
        query = f"SELECT {_COLUMNS} FROM maze_players WHERE token = ?"
        row = self._db.execute(query, (token,)).fetchone()
        player = Player(*row) if row else Player(token)
        try:
            yield player
        finally:
            if player.id is not None and is_open:
                player.calls, player.acted = player.calls + 1, time.time()
                self._db.execute(
                    "UPDATE maze_players SET name = :name, run = :run, score = :score, "
                    "calls = :calls, trail = :trail, egg = :egg, acted = :acted, best = :best "
                    "WHERE id = :id",
                    vars(player),
                )

    def register(self, player: Player, name: str) -> None:
        if not name.strip() or len(name) > NAME_CHARACTERS:
            raise Failure(400, "INVALID_NAME", f"Give a name of 1 to {NAME_CHARACTERS} characters.")
        if player.name is not None:
            raise Failure(409, "ALREADY_REGISTERED", "You are already registered.")
        if player.id is None:
            self._make_room()
            insert = "INSERT INTO maze_players (token, acted) VALUES (?, ?)"
            player.id = self._db.execute(insert, (player.token, time.time())).lastrowid
        player.name = name

    def check_registered(self, player: Player) -> None:
        if player.name is None:
            raise Failure(404, "NOT_REGISTERED", "You are not registered.")

    def forget(self, player: Player) -> None:
        self._drop_earlier_name(player.token)
        self.runs.delete("owner = ?", str(player.id))
        player.name, player.run, player.score, player.trail, player.egg = None, None, 0, "", False

    def enter(self, player: Player, name: str) -> Walk:
        if player.name is None and player.token in self._earlier_names:
            self.register(player, self._earlier_names[player.token])
        if player.name is None:
            raise Failure(412, "NOT_REGISTERED", "Register before you enter a maze.")
        offer = self.offers.get(name.strip().casefold())
        if offer is None:
            raise Failure(404, "NO_SUCH_MAZE", "There is no maze of that name.")
        if player.run is not None:
            sentence = "You are already in a maze. Leave it by an exit, or use forget."
            raise Failure(409, "ALREADY_IN_A_MAZE", sentence)
        owner = str(player.id)
        played = "SELECT 1 FROM runs WHERE game = 'maze' AND owner = ? AND title = ?"
        if self._db.execute(played, (owner, offer.name)).fetchone():
            sentence = "You have already played this maze. Use forget to start afresh."
            raise Failure(409, "ALREADY_PLAYED", sentence)
        run = self.runs.begin(fresh(offer.build()), owner, player.name, offer.name, offer.is_secret)
        player.run = run.id
        return run.state

    def run_of(self, player: Player) -> StoredRun[Walk]:
        number = player.run
        if player.name is None and player.token in self._earlier_names:
            number = self._practice_walks.get(player.token)
        if number is None:
            reason = "NOT_REGISTERED" if player.name is None else "NOT_IN_A_MAZE"
            raise Failure(412, reason, "You are not in a maze.")
        return self.runs.get(number)

    def latest_run(self, player: Player) -> StoredRun[Walk] | None:
        query = "SELECT max(id) FROM runs WHERE game = 'maze' AND owner = ?"
        (number,) = self._db.execute(query, (str(player.id),)).fetchone()
        return None if number is None else self.runs.get(number)

    def step(self, player: Player, letter: str) -> Walk:
        """The direction counts towards the Easter egg even outside a maze."""
        if player.name is not None:
            player.trail = (player.trail + letter)[-len(_EASTER_EGG) :]
            player.egg = player.egg or player.trail == _EASTER_EGG
        return self.play(player, letter)

    def play(self, player: Player, move: Move) -> Walk:
        run = self.run_of(player)
        if player.name is None:
            self.register(player, self._earlier_names[player.token])
            player.run = run.id
        if run.length >= RECORD_MOVES:
            self.runs.fold(run)
        try:
            self.runs.play(run, move)
        except IllegalMove as error:
            raise Failure(403, _reason(run.state, move), str(error)) from None
        walk = run.state
        if walk.has_left and run.id == self._practice_walks.get(player.token):
            player.run = None
        elif walk.has_left:
            player.run, player.score = None, min(player.score + walk.bag, _MOST_SCORE)
            player.best = max(player.best, player.score)
            banked = f"{walk.bag:,} of {counted(walk.maze.total_reward, 'point')}"
            self.runs.finish(run, walk.bag, f"{banked} in {counted(walk.steps, 'step')}.")
        return walk

    def standings(self) -> list[MazeRank]:
        """The registered, by most points and then fewest calls."""
        rows = self._db.execute(
            f"SELECT {_COLUMNS}, (SELECT count(ended) FROM runs WHERE game = 'maze' AND "
            "owner = CAST(maze_players.id AS TEXT)) AS mazes FROM maze_players "
            "WHERE name IS NOT NULL ORDER BY score DESC, calls, id"
        ).fetchall()
        names = told_apart({r["id"]: self.aliases.get(r["token"]) or r["name"] for r in rows})
        return [
            MazeRank(place, names[row["id"]], Player(*row[:-1]), row["mazes"])
            for place, row in zip(places((r["score"], r["calls"]) for r in rows), rows, strict=True)
        ]

    @property
    def _earlier_names(self) -> dict[str, str]:
        """By token, of those who may enter a maze without registering again."""
        names: dict[str, str] = self._store.get(_EARLIER_NAMES, {})
        return names

    @property
    def _practice_walks(self) -> dict[str, int]:
        """By token, the runs that were under way at the start. They go on, and earn nothing."""
        walks: dict[str, int] = self._store.get(_PRACTICE_WALKS, {})
        return walks

    def _drop_earlier_name(self, token: str) -> None:
        if token in (names := self._earlier_names):
            self._store.set(_EARLIER_NAMES, {key: names[key] for key in names if key != token})

    def _token_of(self, id: int) -> str:
        row = self._db.execute("SELECT token FROM maze_players WHERE id = ?", (id,)).fetchone()
        if row is None:
            raise BadInput(f"The maze has no player {id}.")
        return str(row["token"])

    def _make_room(self) -> None:
        if self._db.execute("SELECT count(*) FROM maze_players").fetchone()[0] < MOST_PLAYERS:
            return
        idle = self._db.execute(
            "SELECT id FROM maze_players WHERE best = 0 AND acted < ? ORDER BY acted LIMIT 1",
            (time.time() - IDLE_SECONDS,),
        ).fetchone()
        if idle is None:
            raise Refusal(429, f"The server has reached its limit of {MOST_PLAYERS:,} players.")
        self.remove(idle["id"])


def _reason(walk: Walk, refused: Move) -> str:
    if refused != COLLECT:
        return "NOT_ON_AN_EXIT"
    return "NO_SCORE_TO_COLLECT" if walk.on_collection_point else "NOT_ON_A_COLLECTION_POINT"
