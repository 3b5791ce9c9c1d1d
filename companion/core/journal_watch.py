"""Notices what others do to the journal: another table, or another copy of the program."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from companion.errors import CompanionError
from companion.store import people, roster
from companion.store.journal import Journal
from companion.store.people import SetUpChange


class JournalWatch:
    """Every question is cheap enough for every look."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._players: dict[str, roster.Player] = {}
        self._others_revision: object = None
        self._names_revision: object = None
        self._changes_seen, self._was_written = 0, False

    @contextmanager
    def own_turn(self) -> Iterator[None]:
        """Tables share a connection, so whatever it wrote between two of this table's turns was another's doing."""
        self._was_written |= self._journal.changes != self._changes_seen
        try:
            yield
        finally:
            self._changes_seen = self._journal.changes

    def has_news(self) -> bool:
        was_written, self._was_written = self._was_written, False
        before, self._others_revision = self._others_revision, self._journal.revision()[0]
        return was_written or self._others_revision not in (None, before)

    def changes_to(self, names: Sequence[str]) -> list[SetUpChange]:
        """For each of a set-up's `names` who was renamed, merged or deleted since it last asked."""
        changes, players = list[SetUpChange](), {}
        if self._names_revision == (revision := (self._journal.revision(), names)):
            return []
        self._names_revision = revision
        with suppress(CompanionError):  # a journal that can't be used is told of when it is written
            for name in names:
                was = self._players.get(name)
                now = self._journal.read(roster.followed, was.id) if was else self._journal.read(roster.find, name)
                if was and not (now and now.name == was.name):
                    changes.append(people.in_place_of(name, now) if now else people.forget_names)
                if now:
                    players[now.name if was and now.name != was.name else name] = now
            self._players = players
        return changes
