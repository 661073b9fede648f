"""The main game and the four test worlds: each is one run, with its log ready to send."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from lusoria.core.record import Record
from lusoria.games.resk import rules
from lusoria.games.resk.formats import log
from lusoria.games.resk.game import GAME, verdict
from lusoria.games.resk.orders import CARD_PRICES, Move
from lusoria.games.resk.state import Setup, State
from lusoria.native.server.runs import StoredRun, StoredRuns
from lusoria.native.server.store import Store

ReskRuns = StoredRuns[Setup, State, Move]
_LATEST_KEPT = 16


class Played(NamedTuple):
    before: State
    move: Move
    timed_out: bool


def _listed(entries: Iterable[str]) -> bytes:
    return "".join([f',"{entry}"' for entry in entries]).encode()


class World:
    """`name` is "main", or the colour whose test world it is."""

    def __init__(self, name: str, store: Store, runs: ReskRuns, setup: Callable[[], Setup]) -> None:
        self.name, self._store, self._runs, self._setup = name, store, runs, setup
        self._key = f"resk.run.{name}"
        self._transcripts: WeakKeyDictionary[StoredRun[State], bytearray] = WeakKeyDictionary()
        """Bots poll the whole log, so each entry is encoded once."""
        self.latest: tuple[Played, ...] = ()
        """The latest moves that changed the map, newest first."""
        if store.get(self._key) is None:
            self._begin(setup())

    @property
    def is_test(self) -> bool:
        return self.name != "main"

    @property
    def run(self) -> StoredRun[State]:
        return self._runs.get(self._store.get(self._key))

    @property
    def state(self) -> State:
        return self.run.state

    def play(self, move: Move, timed_out: bool = False) -> None:
        """Raises `rules.Refusal`, and then changes nothing."""
        run = self.run
        before = run.state
        self._runs.play(run, move)
        if run in self._transcripts:
            self._transcripts[run] += _listed(log.lines(before, move))
        self._store.on_failure(self._transcripts.clear)
        if rules.ends_turn(before, move) or move.orders[0][0] in CARD_PRICES:
            self._set_latest(Played(before, move, timed_out), *self.latest[: _LATEST_KEPT - 1])
        if run.state.over and not self.is_test:
            self._runs.finish(run, max(run.state.tile_counts), f"{verdict(run.state)}.")

    def log(self) -> bytes:
        run = self.run
        if run not in self._transcripts:
            record = self._runs.record(run.id)
            self._transcripts[run] = bytearray(_listed(log.whole_log(record.setup, record.moves)))
        return b"[" + self._transcripts[run][1:] + b"]"

    def reset(self, setup: Setup | None = None) -> None:
        """Start afresh. A main game that got past its opening stays as a replay."""
        run = self.run
        if self.is_test or not run.state.round:
            self._runs.delete("id = ?", run.id)
        else:
            outcome = f"Reset in round {run.state.round}: {verdict(run.state)}."
            self._runs.finish(run, max(run.state.tile_counts), outcome)
        self._set_latest()
        self._begin(setup or self._setup())

    def _set_latest(self, *latest: Played) -> None:
        self._store.on_failure(partial(setattr, self, "latest", self.latest))
        self.latest = latest

    def _begin(self, setup: Setup) -> None:
        title = "Test world" if self.is_test else "Main game"
        run = self._runs.begin(Record(GAME.name, setup), self.name, "", title, self.is_test)
        self._store.set(self._key, run.id)
