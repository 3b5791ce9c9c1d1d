"""The SQLite file: its format, and what happens when it can't be used."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from companion.errors import CompanionError
from companion.store.files import NewerFormat, set_aside

FORMAT_VERSION = 1
LOCK_SECONDS = 2.0  # another copy holds the lock for milliseconds
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS matches (
    id INTEGER PRIMARY KEY, command TEXT NOT NULL, plan TEXT NOT NULL, finished INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY, match INTEGER NOT NULL REFERENCES matches, number INTEGER NOT NULL, started TEXT NOT NULL,
    summary TEXT NOT NULL, UNIQUE (match, number)
);
CREATE TABLE IF NOT EXISTS inputs (
    match INTEGER NOT NULL REFERENCES matches, number INTEGER NOT NULL, kind TEXT NOT NULL, data TEXT NOT NULL,
    events TEXT NOT NULL, PRIMARY KEY (match, number)
);
CREATE TABLE IF NOT EXISTS crops (
    id INTEGER PRIMARY KEY, match INTEGER NOT NULL REFERENCES matches, game INTEGER NOT NULL, step INTEGER NOT NULL,
    place INTEGER NOT NULL, jpeg BLOB NOT NULL, UNIQUE (match, game, step, place) ON CONFLICT REPLACE
);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


class JournalError(CompanionError):
    pass


class SetAside(JournalError):
    """The file was damaged. The next use starts a new one."""


class Database:
    """Belongs to one thread."""

    def __init__(self, folder: Path) -> None:
        self.file = folder / "games.sqlite3"
        self._connection: sqlite3.Connection | None = None

    def _connect(self) -> sqlite3.Connection:
        if not self._connection:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(self.file, LOCK_SECONDS)
            version = self._connection.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT_VERSION:
                self.close()
                raise JournalError(str(NewerFormat(self.file)))
            if version == 0:
                with suppress(sqlite3.OperationalError):  # another copy is doing the same
                    self._connection.execute("PRAGMA journal_mode = WAL")  # one wait for the disk a call, not three
                self._connection.executescript(SCHEMA)
        return self._connection

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._connect() as connection:
                yield connection
        except (sqlite3.Error, OSError) as error:
            self.close()
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in DAMAGE:
                with suppress(OSError):
                    aside = set_aside(self.file, ("-wal", "-shm")).name
                    raise SetAside(f"{self.file} was damaged, so it is set aside as {aside}.") from error
            raise JournalError(
                f"Can't use the saved games in {self.file}: {error}.\n"
                "Free some space, or set WAR_COMPANION_HOME to a folder that you may write to."
            ) from error

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None
