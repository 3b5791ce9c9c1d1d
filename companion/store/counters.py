"""Numbers that outlive rows. No id is given twice, since a game in another window may still hold the old one."""

import sqlite3

NUMBERED = ("matches", "games", "players", "tournaments")
PURGE_IS_DUE = "purge_is_due"


def value(database: sqlite3.Connection, name: str) -> int:
    query = "SELECT value FROM counters WHERE name = ? AND typeof(value) = 'integer'"
    return next((int(found) for (found,) in database.execute(query, (name,)).fetchall()), 0)


def put(database: sqlite3.Connection, name: str, number: int) -> None:
    database.execute("INSERT OR REPLACE INTO counters VALUES (?, ?)", (name, number))


def _last_id(database: sqlite3.Connection, table: str) -> int:
    (largest,) = database.execute(f"SELECT max(id) FROM {table}").fetchone()
    return max(int(largest or 0), value(database, table))


def new_id(database: sqlite3.Connection, table: str) -> int:
    put(database, table, number := _last_id(database, table) + 1)
    return number


def note_ids(database: sqlite3.Connection) -> None:
    """Of rows that were made before there were counters."""
    for table in NUMBERED:
        put(database, table, _last_id(database, table))
