"""Keeps two copies of the program from playing one tie, or calling one child to two tables.

A lock is an empty SQLite file, since the system frees those when a process dies, on every platform.
"""

import sqlite3
from pathlib import Path

from companion.store.tournaments import Fixture


def _names(fixture: Fixture) -> list[str]:
    return [f"{fixture.tournament}-{place}" for place in sorted(fixture.pair)]


class TieLocks:
    """Holds the two players of one tie at most."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "locks"
        self._held: dict[str, sqlite3.Connection | None] = {}

    def _lock(self, name: str) -> sqlite3.Connection | None:
        """Raises BlockingIOError if another has it. Where no lock can be made, play goes on without."""
        lock = None
        try:
            self._folder.mkdir(exist_ok=True)
            lock = sqlite3.connect(self._folder / name, 0)
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except (sqlite3.Error, OSError) as error:
            if lock:
                lock.close()
            if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY:
                raise BlockingIOError from error
            return None
        return lock

    def is_free(self, fixture: Fixture) -> bool:
        """Whether no other copy has either player."""
        try:
            for name in set(_names(fixture)) - self._held.keys():
                if lock := self._lock(name):
                    lock.close()
        except BlockingIOError:
            return False
        return True

    def hold(self, fixture: Fixture | None) -> bool:
        """Lets go of any other tie. If either player is at another table, it gives False and nothing has changed."""
        wanted = _names(fixture) if fixture else []
        before, is_free = [*self._held], True
        try:
            for name in wanted:
                if name not in self._held:
                    self._held[name] = self._lock(name)
        except BlockingIOError:
            wanted, is_free = before, False
        for name in self._held.keys() - wanted:
            if lock := self._held.pop(name):
                lock.close()
        return is_free
