"""Gets what can be had out of a damaged SQLite file."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from companion.store.files import name_aside

UNREADABLE = (sqlite3.Error, UnicodeDecodeError)
LONGEST_GAP = 5000  # rows: more than a run of lost pages is likely to hold
OLDER_DEFINITIONS = (7, 25)  # the tables and indexes of formats 1 and 2
MASTER = "SELECT type, name, tbl_name, sql FROM sqlite_master ORDER BY rowid"


def layout(database: sqlite3.Connection) -> set[tuple[Any, ...]]:
    """Every column of every table."""
    query = "SELECT t.name, c.name, c.type, c.pk FROM sqlite_master t, pragma_table_info(t.name) c"
    return set(database.execute(query + " WHERE t.type = 'table'"))


def _copy(file: Path, to: Path) -> Path:
    shutil.copyfile(file, to)
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{file}-wal", f"{to}-wal")
    return to


def copy_aside(file: Path) -> Path:
    return _copy(file, name_aside(file))


def _opened(file: Path) -> sqlite3.Connection:
    database = sqlite3.connect(file, isolation_level=None)
    database.text_factory = lambda data: data.decode(errors="replace")
    with suppress(*UNREADABLE):
        database.execute("PRAGMA writable_schema = ON")  # which also reads on past a bad schema or a cut-off end
    return database


def _restore_schema(file: Path, model: sqlite3.Connection) -> None:
    """The rows are found by page numbers, so the true definitions can be laid over garbled ones."""
    with closing(_opened(file)) as database, suppress(*UNREADABLE):
        true = model.execute(MASTER).fetchall()
        found = database.execute("SELECT rowid FROM sqlite_master ORDER BY rowid").fetchall()
        is_whole = len(found) in (len(true), *OLDER_DEFINITIONS)
        for definition, (rowid,) in zip(true, found, strict=False) if is_whole else ():
            update = "UPDATE sqlite_master SET type = ?, name = ?, tbl_name = ?, sql = ? WHERE rowid = ?"
            database.execute(update, (*definition, rowid))


def _rows(database: sqlite3.Connection, table: str) -> Iterator[tuple[Any, ...]]:
    """One at a time, stepping over those on pages that are lost."""
    last = gap = 0
    while gap < LONGEST_GAP:
        try:
            found = database.execute(f"SELECT rowid, * FROM {table} WHERE rowid > ? LIMIT 1", (last,)).fetchone()
        except UNREADABLE:
            last, gap = last + 1, gap + 1
            continue
        if not found:
            return
        last, gap = (found[0], 0) if found[0] > last else (last + 1, gap + 1)
        yield found[1:]


def copy_rows(damaged: Path, to: sqlite3.Connection) -> None:
    tables = [name for kind, name, *_ in to.execute(MASTER).fetchall() if kind == "table"]
    with tempfile.TemporaryDirectory() as scratch:
        file = _copy(damaged, Path(scratch) / "copy")
        _restore_schema(file, to)
        with closing(_opened(file)) as database:
            for table in tables:
                for row in _rows(database, table):
                    with suppress(sqlite3.Error):
                        to.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def write_over(file: Path, rebuilt: sqlite3.Connection, patience: float) -> None:
    """In place where SQLite can still open the file, since another connection may be writing to it."""

    def write() -> None:
        with closing(sqlite3.connect(file, patience)) as database:
            rebuilt.backup(database)
            database.execute("PRAGMA journal_mode = WAL")

    try:
        write()
    except sqlite3.DatabaseError:
        for ending in ("", "-wal", "-shm"):
            Path(f"{file}{ending}").unlink(missing_ok=True)
        write()
