"""The SQLite file that holds everything. docs/reference/server.md describes the tables."""

import asyncio
import errno
import hashlib
import json
import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from lusoria.core.errors import LusoriaError

Answer = TypeVar("Answer")
FILE_NAME = "server.sqlite"
LOG = logging.getLogger("uvicorn.error")
_LOCK_NAME, _PROBE_NAME = "server.lock", "server.probe"
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
_APPLICATION_ID = int.from_bytes(b"LUSO")
_MIGRATIONS = (
    """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, owner TEXT NOT NULL,
        player TEXT NOT NULL, title TEXT NOT NULL, secret INTEGER NOT NULL,
        began REAL NOT NULL, ended REAL, points INTEGER, outcome TEXT, opening TEXT NOT NULL
    );
    CREATE INDEX runs_by_owner ON runs (game, owner);
    CREATE INDEX runs_by_end ON runs (ended) WHERE ended IS NOT NULL;
    CREATE TABLE actions (
        run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, number INTEGER NOT NULL,
        words TEXT NOT NULL, PRIMARY KEY (run, number)
    ) WITHOUT ROWID;
    CREATE TABLE maze_players (
        id INTEGER PRIMARY KEY AUTOINCREMENT, token TEXT NOT NULL UNIQUE, name TEXT,
        run INTEGER, score INTEGER NOT NULL DEFAULT 0, calls INTEGER NOT NULL DEFAULT 0,
        trail TEXT NOT NULL DEFAULT '', egg INTEGER NOT NULL DEFAULT 0, acted REAL NOT NULL
    );
    CREATE TABLE rota_sessions (
        cookie TEXT PRIMARY KEY, email TEXT NOT NULL, run INTEGER NOT NULL,
        player_wins INTEGER NOT NULL, computer_wins INTEGER NOT NULL, hash TEXT,
        has_moved INTEGER NOT NULL, acted REAL NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE rota_scores (
        email TEXT PRIMARY KEY, games INTEGER NOT NULL, seconds REAL NOT NULL, run INTEGER NOT NULL
    ) WITHOUT ROWID;
    """,
    """
    ALTER TABLE maze_players ADD COLUMN best INTEGER NOT NULL DEFAULT 0;
    UPDATE maze_players SET best = score;

    CREATE TABLE rota_players (
        id INTEGER PRIMARY KEY AUTOINCREMENT, email TEXT NOT NULL UNIQUE,
        games INTEGER NOT NULL DEFAULT 0, seconds REAL NOT NULL DEFAULT 0,
        run INTEGER NOT NULL DEFAULT 0, endured INTEGER NOT NULL DEFAULT 0
    );
    INSERT INTO rota_players (email, games, seconds, run)
        SELECT email, games, round(seconds, 3), run FROM rota_scores ORDER BY run;
    DROP TABLE rota_scores;
    CREATE TABLE owners (run INTEGER PRIMARY KEY, id INTEGER);
    INSERT OR IGNORE INTO owners SELECT run, id FROM rota_players UNION
        SELECT rota_sessions.run, id FROM rota_sessions JOIN rota_players USING (email);
    UPDATE runs SET owner = (SELECT id FROM owners WHERE run = runs.id)
        WHERE id IN (SELECT run FROM owners);
    DROP TABLE owners;

    ALTER TABLE rota_sessions ADD COLUMN run_began REAL NOT NULL DEFAULT 0;
    ALTER TABLE rota_sessions ADD COLUMN game_began REAL NOT NULL DEFAULT 0;
    ALTER TABLE rota_sessions ADD COLUMN slides_cut INTEGER NOT NULL DEFAULT 0;
    UPDATE rota_sessions SET game_began = acted,
        run_began = coalesce((SELECT began FROM runs WHERE id = run), acted);
    INSERT INTO settings SELECT 'rota.stopped_at', acted FROM rota_sessions
        WHERE (SELECT value FROM settings WHERE name = 'rota.paused') = 'true'
        ORDER BY acted DESC LIMIT 1;
    """,
)
"""Entry N takes a database from version N to N + 1. A released entry never changes."""
SCHEMA_VERSION = len(_MIGRATIONS)


class Store:
    """Every change happens inside `step`, and is in the file once that has ended."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db
        self._undoing: list[Callable[[], object]] = []
        self._queue: list[tuple[Callable[[], Any], asyncio.Future[Any]]] = []
        rows = db.execute("SELECT name, value FROM settings")
        self._settings = {name: json.loads(value) for name, value in rows}

    @contextmanager
    def step(self) -> Iterator[None]:
        try:
            with self.db:
                yield
        except BaseException:
            for undo in reversed(self._undoing):
                undo()
            raise
        finally:
            self._undoing.clear()

    def submit(self, action: Callable[[], Answer]) -> asyncio.Future[Answer]:
        """Gives what `action` returns, once it is stored. It may be run, taken back and run again.

        Actions that arrive together share one step, since a commit costs more than most of them.
        """
        loop = asyncio.get_running_loop()
        if not self._queue:
            loop.call_soon(self._run_queue)
        future: asyncio.Future[Answer] = loop.create_future()
        self._queue.append((action, future))
        return future

    def on_failure(self, undo: Callable[[], object]) -> None:
        """How to take back a change in memory, should the present step not be stored."""
        self._undoing.append(undo)

    def get(self, name: str, default: Any = None) -> Any:
        value = self._settings.get(name)
        return default if value is None else value

    def set(self, name: str, value: object) -> None:
        self.db.execute("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))
        self.on_failure(partial(self._settings.update, {name: self.get(name)}))
        self._settings[name] = value

    def get_or_make(self, name: str, make: Callable[[], object]) -> Any:
        if self.get(name) is None:
            self.set(name, make())
        return self.get(name)

    def _run_queue(self) -> None:
        queue, self._queue = self._queue, []
        self._run([(action, future) for action, future in queue if not future.cancelled()])

    def _run(self, batch: list[tuple[Callable[[], Any], asyncio.Future[Any]]]) -> None:
        try:
            with self.step():
                answers = [action() for action, _ in batch]
        except Exception as error:
            if len(batch) == 1:
                batch[0][1].set_exception(error)
                return
            # One by one, so that only the faulty ones fail.
            for each in batch:
                self._run([each])
        else:
            for (_, future), answer in zip(batch, answers, strict=True):
                future.set_result(answer)


def fingerprint(secret: str) -> str:
    """What is stored in place of a token or a cookie."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@contextmanager
def opened(folder: Path) -> Iterator[Store]:
    """The store in `folder`, for this process alone. Raises `LusoriaError` with the cause."""
    path = folder / FILE_NAME
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # On Windows, `tempfile` tries for ever in a folder that cannot be written.
            (folder / _PROBE_NAME).touch()
            (folder / _PROBE_NAME).unlink(missing_ok=True)
            _lock(stack.enter_context(closing(sqlite3.connect(folder / _LOCK_NAME, 1))), folder)
            if not path.exists():
                path.touch(0o600)
            db = stack.enter_context(closing(sqlite3.connect(path, timeout=1)))
            _prepare(db, path)
            store = Store(db)
        except (OSError, sqlite3.Error) as error:
            raise unusable(folder, error) from None
        yield store


def unusable(folder: Path, error: OSError | sqlite3.Error) -> LusoriaError:
    """Another folder would abandon the contest, so it is advised only where there is none."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    cause = error.strerror if isinstance(error, OSError) else error
    advice = ""
    if code in _NO_ROOM or getattr(error, "errno", 0) in (errno.ENOSPC, errno.EDQUOT):
        advice = "; nothing is lost, so free some space on its disk and start again"
    elif code == sqlite3.SQLITE_NOTADB:
        advice = "; give another --data"
    if isinstance(error, OSError):
        return LusoriaError(f"Cannot keep data in {folder}: {cause}{advice}.")
    return LusoriaError(f"Cannot open {folder / FILE_NAME}: {cause}{advice}.")


def _lock(lock: sqlite3.Connection, folder: Path) -> None:
    """SQLite's lock works on every system, and dies with its process."""
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise LusoriaError(
            f"Another server is using {folder}: stop it, or give another --data."
        ) from None


def _prepare(db: sqlite3.Connection, path: Path) -> None:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    (application,) = db.execute("PRAGMA application_id").fetchone()
    if application != _APPLICATION_ID and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise LusoriaError(f"{path} is another program's database; give another --data.")
    if version > SCHEMA_VERSION:
        raise LusoriaError(
            f"{path} is from a newer release (schema {version}; this one reads up to "
            f"{SCHEMA_VERSION}), so update Lusoria."
        )
    # A commit has reached the operating system, so it outlives the process. Waiting for the
    # disk as well would cost milliseconds a request.
    db.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; "
        "PRAGMA wal_autocheckpoint = 4000; PRAGMA foreign_keys = ON"
    )
    for number, script in enumerate(_MIGRATIONS[version:], version + 1):
        db.executescript(
            f"BEGIN; {script} PRAGMA user_version = {number}; "
            f"PRAGMA application_id = {_APPLICATION_ID}; COMMIT"
        )
    # SQLite opens a read-only file without complaint, so try a write before any guest does.
    db.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
    db.row_factory = sqlite3.Row
