"""The SQLite file: its format, and what happens when it can't be used."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from companion.errors import CompanionError
from companion.store import salvage
from companion.store.files import NewerFormat

FORMAT_VERSION = 1
LOCK_SECONDS = 2.0  # another copy holds the lock for milliseconds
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
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CONSTRAINT)
CURES = {
    sqlite3.SQLITE_FULL: "Free some space, or set WAR_COMPANION_HOME to a folder on another disk.",
    sqlite3.SQLITE_BUSY: "Close the other program that has it open.",
}


class JournalError(CompanionError):
    pass


class Damaged(JournalError):
    """What is in the file is not what was written. `Database.rebuild` cures that."""

    def __init__(self, file: Path) -> None:
        super().__init__(f"{file} is damaged. Move it away, or set WAR_COMPANION_HOME to another folder.")


def _empty() -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:")
    connection.executescript(SCHEMA)
    return connection


def _is_damage(error: Exception) -> bool:
    is_bad_text = isinstance(error, UnicodeDecodeError) or "Could not decode" in str(error)
    return is_bad_text or getattr(error, "sqlite_errorcode", 0) & 0xFF in DAMAGE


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
            with closing(_empty()) as model:
                if not salvage.layout(model) <= salvage.layout(self._connection):
                    self.close()
                    raise Damaged(self.file)
        return self._connection

    def _failure(self, error: Exception) -> JournalError:
        cure = CURES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        return JournalError(
            f"Can't use the saved games in {self.file}: {error}.\n"
            + (cure or "Set WAR_COMPANION_HOME to a folder that you may write to, and that has room.")
        )

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._connect() as connection:
                yield connection
        except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
            self.close()
            raise Damaged(self.file) if _is_damage(error) else self._failure(error) from error

    def rebuild(self, mend: Callable[[sqlite3.Connection], None]) -> Path:
        """From every row that can be read, which `mend` then puts right. Gives the copy of the damaged file."""
        self.close()
        try:
            with closing(_empty()) as rebuilt:
                aside = salvage.copy_aside(self.file)
                with rebuilt:
                    salvage.copy_rows(aside, rebuilt)
                    mend(rebuilt)
                salvage.write_over(self.file, rebuilt, LOCK_SECONDS)
        except (sqlite3.Error, OSError) as error:
            raise self._failure(error) from error
        return aside

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None
