"""The SQLite file that holds everything. docs/server.md describes the tables."""

import hashlib
import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from lusoria.core.errors import LusoriaError

FILE_NAME = "server.sqlite"
_LOCK_NAME = "server.lock"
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
)
"""Entry N takes a database from version N to N + 1. A released entry never changes."""
SCHEMA_VERSION = len(_MIGRATIONS)


class Store:
    """Every change happens inside `step`, and is in the file once that has ended."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db
        self.on_rollback: list[Callable[[], None]] = [self._load_settings]
        """What must drop or reload its memory of the database when a step fails."""
        self._load_settings()

    @contextmanager
    def step(self) -> Iterator[None]:
        try:
            with self.db:
                yield
        except BaseException:
            for forget in self.on_rollback:
                forget()
            raise

    def get(self, name: str, default: Any = None) -> Any:
        return self._settings.get(name, default)

    def set(self, name: str, value: object) -> None:
        self.db.execute("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))
        self._settings[name] = value

    def get_or_make(self, name: str, make: Callable[[], object]) -> Any:
        if self.get(name) is None:
            self.set(name, make())
        return self.get(name)

    def _load_settings(self) -> None:
        rows = self.db.execute("SELECT name, value FROM settings")
        self._settings = {name: json.loads(value) for name, value in rows}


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
            _hold(stack.enter_context(closing(sqlite3.connect(folder / _LOCK_NAME, 1))), folder)
            if not path.exists():
                path.touch(0o600)
            db = stack.enter_context(closing(sqlite3.connect(path, timeout=1)))
            _prepare(db, path)
            store = Store(db)
        except OSError as error:
            raise LusoriaError(f"Cannot keep data in {folder}: {error.strerror}.") from None
        except sqlite3.Error as error:
            raise LusoriaError(f"Cannot open {path}: {error}; give another --data.") from None
        yield store


def _hold(lock: sqlite3.Connection, folder: Path) -> None:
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
            f"{SCHEMA_VERSION}), so update Lusoria or give another --data."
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
    db.row_factory = sqlite3.Row
