"""The SQLite file: its format, and what happens when it can't be used."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from companion.errors import CompanionError
from companion.store import salvage
from companion.store.codec import BadRow
from companion.store.schema import FORMAT_VERSION, definitions

LOCK_SECONDS = 2.0  # another copy holds the lock for milliseconds
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CONSTRAINT)
UNWRITABLE = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_FULL)
FAILURES = {sqlite3.SQLITE_FULL: "error-journal-full", sqlite3.SQLITE_BUSY: "error-journal-busy"}


class JournalError(CompanionError):
    pass


class Damaged(JournalError):
    """What is in the file is not what was written. `Database.rebuild` cures that."""

    def __init__(self, file: Path) -> None:
        super().__init__("error-journal-damaged", file=file)


def _add_tables(connection: sqlite3.Connection, version: int = FORMAT_VERSION) -> None:
    for statement in definitions(version):
        connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {version}")


def empty(version: int = FORMAT_VERSION) -> sqlite3.Connection:
    _add_tables(connection := sqlite3.connect(":memory:"), version)
    return connection


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: Exception) -> bool:
    return isinstance(error, UnicodeDecodeError) or "Could not decode" in str(error) or _code(error) in DAMAGE


class Database:
    """Belongs to one thread. `migrate` fills in the tables that a file of that older version has just been given."""

    def __init__(self, folder: Path, migrate: Callable[[sqlite3.Connection, int], None]) -> None:
        self.file, self._migrate = folder / "games.sqlite3", migrate
        self._connection: sqlite3.Connection | None = None

    def _connect(self) -> sqlite3.Connection:
        if not self._connection:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(self.file, LOCK_SECONDS)
            try:
                self._connection = self._up_to_date(self._connection)
            except BaseException:
                self.close()
                raise
        return self._connection

    def _up_to_date(self, connection: sqlite3.Connection) -> sqlite3.Connection:
        version = _version(connection)
        if version > FORMAT_VERSION:
            raise JournalError("error-newer-format", file=self.file)
        if version == 0:
            with suppress(sqlite3.OperationalError):  # another copy is doing the same
                connection.execute("PRAGMA journal_mode = WAL")  # one wait for the disk a call, not three
        with closing(empty(version)) as model:
            if version < 0 or not salvage.layout(model) <= salvage.layout(connection):
                raise Damaged(self.file)
        if version < FORMAT_VERSION:
            try:
                self._upgrade(connection)
            except sqlite3.OperationalError as error:
                if not version or _code(error) not in UNWRITABLE:
                    raise
                return self._upgraded_copy(connection)
        return connection

    def _upgrade(self, connection: sqlite3.Connection) -> None:
        """All or nothing."""
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            if (version := _version(connection)) < FORMAT_VERSION:  # unless another copy has just done it
                _add_tables(connection)
                self._migrate(connection, version)

    def _upgraded_copy(self, connection: sqlite3.Connection) -> sqlite3.Connection:
        """So that the games in a file that can't be written can still be read."""
        connection.backup(copy := sqlite3.connect(":memory:"))
        connection.close()
        self._upgrade(copy)
        copy.execute("PRAGMA query_only = ON")
        return copy

    def _failure(self, error: Exception) -> JournalError:
        return JournalError(FAILURES.get(_code(error), "error-journal"), file=self.file, english=str(error))

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._connect() as connection:
                yield connection
        except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
            self.close()
            raise Damaged(self.file) if _is_damage(error) else self._failure(error) from error
        except BadRow as error:
            raise Damaged(self.file) from error

    def rebuild(self, mend: Callable[[sqlite3.Connection], None]) -> Path:
        """From every row that can be read, which `mend` then puts right. Gives the copy of the damaged file."""
        self.close()
        try:
            with closing(empty()) as rebuilt:
                aside = salvage.copy_aside(self.file)
                with rebuilt:
                    salvage.copy_rows(aside, rebuilt)
                    mend(rebuilt)
                salvage.write_over(self.file, rebuilt, LOCK_SECONDS)
        except (sqlite3.Error, OSError) as error:
            raise self._failure(error) from error
        return aside

    @property
    def changes(self) -> int:
        return self._connection.total_changes if self._connection else 0

    def revision(self) -> tuple[object, int]:
        """The first part differs once another copy has written, and the second once this one has. It opens nothing."""
        with suppress(sqlite3.Error):
            if connection := self._connection:
                return (connection, connection.execute("PRAGMA data_version").fetchone()), connection.total_changes
        return None, 0

    def purge(self) -> None:
        """Leaves nothing of deleted rows in the file's free pages, or in its write-ahead log."""
        with self.transaction() as connection:
            connection.execute("VACUUM")
            is_busy = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        if is_busy:
            raise JournalError("error-traces-stay", file=self.file)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None
