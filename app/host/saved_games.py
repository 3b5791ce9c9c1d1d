"""Takes the journal out as the file that a computer keeps, and takes such a file in."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from companion.errors import CompanionError, InputError
from companion.folders import JOURNAL
from companion.store import roster, tournaments
from companion.store.database import Database
from companion.store.files import write_whole
from companion.store.games import history
from companion.store.journal import Journal
from companion.store.migration import migrate
from companion.store.schema import FORMAT_VERSION

MOST_MEGABYTES = 100
SIGNATURE, VERSION = b"SQLite format 3\0", slice(60, 64)


def exported(journal: Journal) -> bytes:
    return journal.read(sqlite3.Connection.serialize)


def checked(content: bytes) -> tuple[bytes, int]:
    """The file in today's format, and how many games it holds. It must be whole: a salvage could lose games unseen."""
    version = int.from_bytes(content[VERSION], signed=True)
    if len(content) > MOST_MEGABYTES * 1_000_000:
        raise InputError("app-import-large", most=MOST_MEGABYTES)
    if not content.startswith(SIGNATURE) or version < 1:
        raise InputError("app-import-other")
    if version > FORMAT_VERSION:
        raise InputError("app-import-newer")
    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder), migrate)) as database:
        database.file.write_bytes(content)
        try:
            with database.transaction() as connection:
                if connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]:
                    roster.everyone(connection)
                    tournaments.every(connection)
                    return connection.serialize(), len(history(connection))
        except CompanionError as error:
            raise InputError("app-import-damaged") from error
    raise InputError("app-import-damaged")


def replace(journal: Journal, content: bytes) -> None:
    whole = checked(content)[0]
    journal.close()
    for ending in ("-wal", "-shm"):
        (journal.folder / f"{JOURNAL}{ending}").unlink(missing_ok=True)
    write_whole(journal.folder / JOURNAL, whole)
