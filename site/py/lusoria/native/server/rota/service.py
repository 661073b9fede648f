"""Sessions, each with one run of the challenge."""

import secrets
import time
from dataclasses import dataclass
from typing import NamedTuple

from lusoria.core.limits import RECORD_MOVES
from lusoria.core.record import Record
from lusoria.core.rng import Rng, seeded
from lusoria.games.rota import challenge, wording
from lusoria.games.rota.game import GAME
from lusoria.games.rota.rules import HAND, Move
from lusoria.games.rota.state import SLIDES_TO_SURVIVE, Abandon, Claim, State, Step
from lusoria.native.server.gate import Gate
from lusoria.native.server.options import Options
from lusoria.native.server.players import Name
from lusoria.native.server.rota.players import Players
from lusoria.native.server.runs import StoredRun, StoredRuns
from lusoria.native.server.store import Store, fingerprint

MOST_SESSIONS = 10_000
IDLE_SECONDS = 24 * 60 * 60
MOST_FINISHED_RUNS = 2000
_EMAIL_CHARACTERS = 254
_SWEEP_SECONDS = 60
_LONGEST_LOOP = 900
"""In slides. Only 874 positions hold the draw, so an unbeaten game repeats one within this many."""
MOVES_KEPT_WHOLE = RECORD_MOVES - challenge.GAMES_TO_WIN * 2 * (_LONGEST_LOOP + 100)
"""Past this length a run leaves out its loops, so all of its games still fit in a Record."""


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
    run_began: float = 0
    game_began: float = 0
    """Both are by the gate's clock."""
    slides_cut: int = 0
    """The player's slides in this game that the run leaves out."""


class Table(NamedTuple):
    name: Name
    run: StoredRun[State]
    slides: int


class RotaService:
    def __init__(self, store: Store, gate: Gate, seed: int, options: Options) -> None:
        self._store, self._db, self._seed, self._options = store, store.db, seed, options
        self.gate, gate.on_change = gate, self._restart_timeouts
        self.players = Players(store)
        self.runs = StoredRuns(store, GAME)
        self._live_since = time.time()
        self._swept = 0.0
        (acted,) = self._db.execute("SELECT max(acted) FROM rota_sessions").fetchone()
        gate.leave_out_downtime(acted or 0)

    @property
    def endurance(self) -> float:
        return self._options.rota_endurance

    def reset(self) -> None:
        self._db.execute("DELETE FROM rota_sessions")
        self._db.execute("DELETE FROM rota_players")
        self.runs.delete()

    def rename(self, id: int, alias: str) -> None:
        self.players.aliases.set(self.players.email_of(id), alias)

    def remove(self, id: int) -> None:
        self._db.execute("DELETE FROM rota_sessions WHERE email = ?", (self.players.email_of(id),))
        self._db.execute("DELETE FROM rota_players WHERE id = ?", (id,))
        self.runs.delete("owner = ?", str(id))

    def find(self, cookie: str) -> CookieSession | None:
        row = self._db.execute(
            "SELECT * FROM rota_sessions WHERE cookie = ? AND acted > ?",
            (fingerprint(cookie), time.time() - IDLE_SECONDS),
        ).fetchone()
        return CookieSession(*row) if row else None

    def state(self, session: CookieSession) -> State:
        return self.runs.get(session.run).state

    def slides(self, session: CookieSession) -> int:
        return challenge.slides(self.state(session)) + session.slides_cut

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
        self._play(run, challenge.answer(run.state, move, self._rng(session, run)))
        winner = run.state.position.winner
        session.player_wins += winner == "p"
        session.computer_wins += winner == "c"
        session.has_moved = True
        if move.origin != HAND and not winner:
            if not session.hash and self.gate.now() - session.game_began >= self.endurance:
                claim: tuple[Step, ...] = (Claim(int(time.time())),)
                claimed = Record(GAME.name, run.state.setup, claim)
                session.hash = challenge.certificate(claimed, session.email)
                self.players.note_endurance(session.email)
            if run.length > MOVES_KEPT_WHOLE:
                self._cut_loop(session, run)
        self._save(session)

    def advance(self, session: CookieSession) -> None:
        """Count this game and deal the next. Asked too early, it ends the run, and raises."""
        run = self.runs.get(session.run)
        self._play(run, challenge.advance(run.state, self._rng(session, run), int(time.time())))
        if run.state.ending == "complete":
            session.hash = challenge.certificate(self.runs.record(run.id), session.email)
        else:
            run.state.check_open()
            self._begin_game(session)
        self._score(session, run)
        self._save(session)

    def check_open(self, session: CookieSession) -> None:
        """Raises `Refused` if the run has ended, or now runs out of time."""
        run = self.runs.get(session.run)
        waited = time.time() - max(session.acted, self._live_since)
        if not run.state.ending and 0 < self._options.rota_timeout < waited:
            self._play(run, (Abandon("timeout"),))
        run.state.check_open()

    def latest(self, count: int) -> list[Table]:
        """The sessions that acted last, in the order they began."""
        names = {standing.email: standing.name for standing in self.players.standings()}
        rows = self._db.execute("SELECT * FROM rota_sessions ORDER BY acted DESC LIMIT ?", (count,))
        return [
            Table(
                names.get(session.email) or Name(self.players.name_of(session.email)),
                self.runs.get(session.run),
                self.slides(session),
            )
            for session in sorted((CookieSession(*row) for row in rows), key=lambda s: s.run)
        ]

    def _restart_timeouts(self) -> None:
        self._live_since = time.time()

    def _deal(self, session: CookieSession, email: str) -> None:
        self._sweep()
        dealt = self._store.get("rota.dealt", 0)
        self._store.set("rota.dealt", dealt + 1)
        session.email = email[:_EMAIL_CHARACTERS]
        id, name = self.players.id_of(session.email), self.players.name_of(session.email)
        record = challenge.begin(seeded(self._seed, "rota", dealt), name)
        run = self.runs.begin(record, str(id), name, "Challenge")
        session.run, session.run_began = run.id, self.gate.now()
        self._begin_game(session)
        self._score(session, run)
        self._save(session)

    def _begin_game(self, session: CookieSession) -> None:
        session.game_began, session.slides_cut, session.hash = self.gate.now(), 0, None

    def _cut_loop(self, session: CookieSession, run: StoredRun[State]) -> None:
        """Go back to the earliest recent time that this game stood as it does now, if any."""
        state = run.state
        spare = min(challenge.slides(state) - SLIDES_TO_SURVIVE, _LONGEST_LOOP)
        moves = self.runs.last_moves(run, 2 * max(spare, 0) + 1)
        present, board, cut = list(state.position.board), list(state.position.board), 0
        for undone, move in enumerate(moves[:-1], 1):
            assert isinstance(move, Move)
            board[move.origin - 1], board[move.to - 1] = board[move.to - 1], board[move.origin - 1]
            if undone % 2 == 0 and board == present:
                cut = undone // 2
        if cut and isinstance(last := moves[2 * cut], Move):
            by_p, by_c = state.slides
            earlier = state._replace(slides=(by_p - cut, by_c - cut), last=last)
            self.runs.take_back(run, 2 * cut, earlier)
            session.slides_cut += cut

    def _rng(self, session: CookieSession, run: StoredRun[State]) -> Rng:
        return seeded(self._seed, "rota", run.state.setup.run, run.length + 2 * session.slides_cut)

    def _play(self, run: StoredRun[State], steps: tuple[Step, ...]) -> None:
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
        self._db.execute("REPLACE INTO rota_sessions VALUES (?,?,?,?,?,?,?,?,?,?,?)", row)

    def _score(self, session: CookieSession, run: StoredRun[State]) -> None:
        games = run.state.games_won
        seconds = self.gate.now() - session.run_began if games else 0
        self.players.score(session.email, games, seconds, run.id)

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
        self.players.keep_the_best()
        self.runs.delete(
            "id NOT IN (SELECT run FROM rota_sessions UNION SELECT run FROM rota_players) AND "
            "id NOT IN (SELECT id FROM runs WHERE game = 'rota' AND ended IS NOT NULL "
            "ORDER BY ended DESC LIMIT ?)",
            MOST_FINISHED_RUNS,
        )
