"""Sessions, each with one run of the challenge, and the best run of each player."""

import secrets
import time
from dataclasses import dataclass
from typing import NamedTuple

from lusoria.core.limits import RECORD_MOVES
from lusoria.core.rng import Rng, seeded
from lusoria.games.rota import challenge, wording
from lusoria.games.rota.game import GAME
from lusoria.games.rota.rules import Move, Refused
from lusoria.games.rota.state import Abandon, State, Step
from lusoria.native.server.runs import Run, Runs
from lusoria.native.server.store import Store, fingerprint

MOST_SESSIONS = 10_000
IDLE_SECONDS = 24 * 60 * 60
MOST_SCORES = 1000
MOST_FINISHED_RUNS = 2000
_EMAIL_CHARACTERS = 254
_SWEEP_SECONDS = 60
_STEPS_TO_FINISH = 100 * challenge.GAMES_TO_WIN
"""More than the shortest run takes."""


@dataclass
class CookieSession:
    cookie: str
    """Its fingerprint."""
    email: str
    run: int
    player_wins: int = 0
    computer_wins: int = 0
    hash: str | None = None
    has_moved: bool = False
    acted: float = 0


class Score(NamedTuple):
    name: str
    games: int
    seconds: float
    replay: int | None


class RotaService:
    def __init__(self, store: Store, seed: int, timeout: float) -> None:
        self._store, self._db, self._seed, self._timeout = store, store.db, seed, timeout
        self.runs = Runs(store, GAME)
        self._live_since = time.time()
        self._swept = 0.0

    @property
    def is_paused(self) -> bool:
        return bool(self._store.get("rota.paused"))

    def pause(self, is_paused: bool) -> None:
        self._store.set("rota.paused", is_paused)
        self._live_since = time.time()

    def reset(self) -> None:
        self._db.execute("DELETE FROM rota_sessions")
        self._db.execute("DELETE FROM rota_scores")
        self.runs.delete()

    def find(self, cookie: str) -> CookieSession | None:
        row = self._db.execute(
            "SELECT * FROM rota_sessions WHERE cookie = ? AND acted > ?",
            (fingerprint(cookie), time.time() - IDLE_SECONDS),
        ).fetchone()
        return CookieSession(*row) if row else None

    def state(self, session: CookieSession) -> State:
        return self.runs.get(session.run).state

    def admit(self, email: str) -> tuple[str, CookieSession]:
        """A new session with a new run, and its cookie."""
        cookie = secrets.token_hex(16)
        session = CookieSession(fingerprint(cookie), "", 0)
        self._deal(session, email)
        return cookie, session

    def restart(self, session: CookieSession, email: str) -> None:
        self._leave(session.run)
        self._deal(session, email)

    def move(self, session: CookieSession, move: Move) -> None:
        """Raises `Refused`, with the reason."""
        run = self.runs.get(session.run)
        if run.length > RECORD_MOVES - _STEPS_TO_FINISH and challenge.has_survived(run.state):
            raise Refused(f"This run is near the limit of {RECORD_MOVES:,} moves; ask for next.")
        self._play(run, challenge.answer(run.state, move, self._rng(run)))
        winner = run.state.position.winner
        session.player_wins += winner == "p"
        session.computer_wins += winner == "c"
        session.has_moved = True
        self._save(session)

    def advance(self, session: CookieSession) -> None:
        """Count this game and deal the next. Asked too early, it ends the run, and raises."""
        run = self.runs.get(session.run)
        self._play(run, challenge.advance(run.state, self._rng(run), int(time.time())))
        if run.state.ending == "complete":
            session.hash = challenge.certificate(self.runs.record(run.id), session.email)
        else:
            run.state.check_open()
        self._score(session, run)
        self._save(session)

    def check_open(self, session: CookieSession) -> None:
        """Raises `Refused` if the run has ended, or now runs out of time."""
        run = self.runs.get(session.run)
        waited = time.time() - max(session.acted, self._live_since)
        if not run.state.ending and 0 < self._timeout < waited:
            self._play(run, (Abandon("timeout"),))
        run.state.check_open()

    def scores(self) -> list[Score]:
        """Each player's best run: the most games, then the least time."""
        rows = self._db.execute(
            "SELECT email, games, seconds, runs.id FROM rota_scores "
            "LEFT JOIN runs ON runs.id = run AND ended IS NOT NULL "
            "ORDER BY games DESC, seconds, email"
        )
        return [Score(public_name(email), *rest) for email, *rest in rows]

    def latest(self, count: int) -> list[tuple[str, Run[State]]]:
        """The sessions that acted last, by name, in the order they began."""
        rows = self._db.execute(
            "SELECT run, email FROM rota_sessions ORDER BY acted DESC LIMIT ?", (count,)
        )
        return [(public_name(email), self.runs.get(run)) for run, email in sorted(map(tuple, rows))]

    def _deal(self, session: CookieSession, email: str) -> None:
        self._sweep()
        dealt = self._store.get("rota.dealt", 0)
        self._store.set("rota.dealt", dealt + 1)
        session.email, session.hash = email[:_EMAIL_CHARACTERS], None
        name = public_name(session.email)
        record = challenge.begin(seeded(self._seed, "rota", dealt), name)
        run = self.runs.begin(record, player=name, title="Challenge")
        session.run = run.id
        self._score(session, run)
        self._save(session)

    def _rng(self, run: Run[State]) -> Rng:
        return seeded(self._seed, "rota", run.state.setup.run, run.length)

    def _play(self, run: Run[State], steps: tuple[Step, ...]) -> None:
        self.runs.play(run, *steps)
        if run.state.ending:
            self.runs.finish(run, run.state.games_won, wording.result(run.state))

    def _leave(self, number: int) -> None:
        """A run that is left unfinished is kept only if it had survived a game."""
        if not self.runs.is_unfinished(number):
            return
        run = self.runs.get(number)
        if run.state.games_won:
            self.runs.finish(run, run.state.games_won, "The run was left unfinished.")
        else:
            self.runs.delete("id = ?", number)

    def _save(self, session: CookieSession) -> None:
        session.acted = time.time()
        row = tuple(vars(session).values())
        self._db.execute("REPLACE INTO rota_sessions VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)

    def _score(self, session: CookieSession, run: Run[State]) -> None:
        games = run.state.games_won
        self._db.execute(
            "INSERT INTO rota_scores VALUES (?, ?, ?, ?) ON CONFLICT (email) DO UPDATE "
            "SET games = excluded.games, seconds = excluded.seconds, run = excluded.run "
            "WHERE (excluded.games, seconds) >= (games, excluded.seconds)",
            (session.email, games, time.time() - run.began if games else 0, run.id),
        )

    def _sweep(self) -> None:
        """Keep within the bounds. Sessions that never moved go first, so a flood ends no game."""
        now, db = time.time(), self._db
        (count,) = db.execute("SELECT count(*) FROM rota_sessions").fetchone()
        if count < MOST_SESSIONS and now - self._swept < _SWEEP_SECONDS:
            return
        self._swept = now
        kept = MOST_SESSIONS * 99 // 100 if count >= MOST_SESSIONS else count
        gone = db.execute(
            "SELECT cookie, run FROM rota_sessions WHERE cookie NOT IN (SELECT cookie FROM "
            "rota_sessions WHERE acted > ? ORDER BY has_moved DESC, acted DESC LIMIT ?)",
            (now - IDLE_SECONDS, kept),
        )
        for cookie, run in gone.fetchall():
            self._leave(run)
            db.execute("DELETE FROM rota_sessions WHERE cookie = ?", (cookie,))
        db.execute(
            "DELETE FROM rota_scores WHERE email NOT IN "
            "(SELECT email FROM rota_scores ORDER BY games DESC, seconds, run DESC LIMIT ?)",
            (MOST_SCORES,),
        )
        self.runs.delete(
            "id NOT IN (SELECT run FROM rota_sessions UNION SELECT run FROM rota_scores) AND "
            "id NOT IN (SELECT id FROM runs WHERE game = 'rota' AND ended IS NOT NULL "
            "ORDER BY ended DESC LIMIT ?)",
            MOST_FINISHED_RUNS,
        )


def public_name(email: str) -> str:
    """
    >>> public_name("ada@example.org"), public_name("")
    ('ada', 'anonymous')
    """
    return email.partition("@")[0].strip()[:50] or "anonymous"
