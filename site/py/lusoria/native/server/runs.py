"""A run is one stored game: the link that opens it, and a row for each move since.

States live only in memory. They are rebuilt, by the game's own rules, when first asked for.
"""

import sqlite3
import time
from collections import OrderedDict
from dataclasses import dataclass, replace
from functools import lru_cache, partial, reduce
from typing import Any, Generic

from lusoria import catalog
from lusoria.core import envelope, links
from lusoria.core.game import Game, State
from lusoria.core.record import Move, Record, Setup
from lusoria.native.server.notation import NOTATIONS
from lusoria.native.server.store import Store

_MOST_IN_MEMORY = 2000


@dataclass(eq=False)
class StoredRun(Generic[State]):
    id: int
    title: str
    is_secret: bool
    state: State
    length: int


class StoredRuns(Generic[Setup, State, Move]):
    """The runs of one game."""

    def __init__(self, store: Store, game: Game[Setup, State, Move]) -> None:
        self._store, self._db, self._game = store, store.db, game
        self._notation = NOTATIONS[game.name]
        self._recent: OrderedDict[int, StoredRun[State]] = OrderedDict()

    def begin(
        self,
        record: Record[Setup, Move],
        owner: str = "",
        player: str = "",
        title: str = "",
        is_secret: bool = False,
    ) -> StoredRun[State]:
        opening, now = catalog.link(replace(record, moves=())), time.time()
        made = self._db.execute(
            "INSERT INTO runs (game, owner, player, title, secret, began, opening) "
            "VALUES (?, ?, ?, ?, ?, ?, ?)",
            (self._game.name, owner, player, title, is_secret, now, opening),
        )
        run = StoredRun(made.lastrowid or 0, title, is_secret, self._game.start(record.setup), 0)
        self._store.on_failure(partial(self._recent.pop, run.id, None))
        self.play(run, *record.moves)
        return self._remember(run)

    def get(self, number: int) -> StoredRun[State]:
        if number in self._recent:
            self._recent.move_to_end(number)
            return self._recent[number]
        row, record = self._row(number), self.record(number)
        state = reduce(self._game.play, record.moves, self._game.start(record.setup))
        return self._remember(
            StoredRun(number, row["title"], bool(row["secret"]), state, len(record.moves))
        )

    def is_unfinished(self, number: int) -> bool:
        """False too for a run that is gone."""
        query = "SELECT 1 FROM runs WHERE id = ? AND ended IS NULL"
        return self._db.execute(query, (number,)).fetchone() is not None

    def play(self, run: StoredRun[State], *moves: Move) -> None:
        """Play and store `moves`. An illegal one raises, and nothing changes."""
        state = reduce(self._game.play, moves, run.state)
        write = self._notation.write
        rows = [(run.id, number, write(move)) for number, move in enumerate(moves, run.length)]
        self._db.executemany("INSERT INTO actions VALUES (?, ?, ?)", rows)
        self._update(run, state, run.length + len(moves))

    def last_moves(self, run: StoredRun[State], count: int) -> list[Move]:
        """The newest first."""
        query = "SELECT words FROM actions WHERE run = ? ORDER BY number DESC LIMIT ?"
        read = lru_cache(maxsize=None)(self._notation.read)
        return [read(words) for (words,) in self._db.execute(query, (run.id, count))]

    def take_back(self, run: StoredRun[State], count: int, state: State) -> None:
        """Drop the last `count` moves. `state` is the one before them."""
        length = run.length - count
        self._db.execute("DELETE FROM actions WHERE run = ? AND number >= ?", (run.id, length))
        self._update(run, state, length)

    def fold(self, run: StoredRun[State]) -> None:
        """Make room in a full run: it now opens at its position, and forgets the way there."""
        opening = catalog.link(self._game.position(run.state))
        self._db.execute("UPDATE runs SET opening = ? WHERE id = ?", (opening, run.id))
        self.take_back(run, run.length, run.state)

    def finish(self, run: StoredRun[State], points: int, outcome: str) -> None:
        self._db.execute(
            "UPDATE runs SET ended = ?, points = ?, outcome = ? WHERE id = ? AND ended IS NULL",
            (time.time(), points, outcome, run.id),
        )

    def delete(self, condition: str = "1", *values: object) -> None:
        """Drop the runs that meet an SQL condition, with their moves."""
        query = f"SELECT id FROM runs WHERE game = ? AND {condition}"
        for (number,) in self._db.execute(query, (self._game.name, *values)).fetchall():
            self._db.execute("DELETE FROM runs WHERE id = ?", (number,))
            if run := self._recent.pop(number, None):
                self._store.on_failure(partial(self._remember, run))

    def record(self, number: int) -> Record[Setup, Move]:
        rows = self._db.execute(
            "SELECT words FROM actions WHERE run = ? ORDER BY number", (number,)
        )
        read = lru_cache(maxsize=None)(self._notation.read)
        moves = tuple([read(words) for (words,) in rows])
        return replace(_opened(self._row(number)["opening"]), moves=moves)

    def _update(self, run: StoredRun[State], state: State, length: int) -> None:
        self._store.on_failure(partial(vars(run).update, state=run.state, length=run.length))
        run.state, run.length = state, length

    def _row(self, number: int) -> sqlite3.Row:
        row: sqlite3.Row = self._db.execute("SELECT * FROM runs WHERE id = ?", (number,)).fetchone()
        return row

    def _remember(self, run: StoredRun[State]) -> StoredRun[State]:
        self._recent[run.id] = run
        if len(self._recent) > _MOST_IN_MEMORY:
            self._recent.popitem(last=False)
        return run


@lru_cache(maxsize=64)
def _opened(link: str) -> Record[Any, Any]:
    """Cached, so that the runs through one maze share it."""
    found = envelope.find(link)
    assert found is not None
    return links.from_link(catalog.GAMES[found.kind].game, found)
