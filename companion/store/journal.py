"""Every input of every match, written before it is announced."""

import json
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from companion.errors import InputError, Message
from companion.rules.events import Event
from companion.rules.inputs import Input, Rework
from companion.rules.match import Match
from companion.setup.plan import Plan
from companion.store import answers, codec, counters, games, seating, ties, tournaments
from companion.store.codec import UNREADABLE
from companion.store.database import Damaged, Database, JournalError, empty
from companion.store.files import Warn
from companion.store.games import DEMO as DEMO
from companion.store.mending import mend
from companion.store.migration import migrate

MOST_CROPS = 4000  # at about 4 kB each
Result = TypeVar("Result")
Rest = ParamSpec("Rest")


class NothingToResume(InputError):
    pass


@dataclass
class Log:
    """A match's inputs, with the events that each gave. It gets its `id` when first saved.

    `tie` is the place in a tournament that it is played for, and `players` are the ids of those in its seats.
    `table` is the number of the table that it is played at.
    """

    command: str
    plan: Plan
    entries: list[tuple[Input, Sequence[Event]]] = field(default_factory=list)
    id: int | None = None
    saved: int = 0
    tie: tournaments.Fixture | None = None
    unsaved_answers: list[answers.Answer] = field(default_factory=list)
    players: seating.Ids = ()
    table: int = 0


@dataclass(frozen=True)
class Unfinished:
    """`id` is the match's, and `game` the id in the history of its latest game."""

    id: int
    game: int
    command: str
    plan: Plan
    inputs: list[Input]
    players: seating.Ids = ()
    tie: tournaments.Fixture | None = None


class Journal:
    """A damaged file is rebuilt when the damage is met, and `warn` is told.

    `finished_a_deletion` says that it found one which was cut short before its purge.
    """

    def __init__(self, folder: Path, warn: Warn = lambda _: None) -> None:
        self.folder, self._database, self._warn = folder, Database(folder, migrate), warn
        self._has_been_used = self.finished_a_deletion = False

    def _mending(self, job: Callable[[], Result]) -> Result:
        try:
            return job()
        except Damaged:
            aside = self._database.rebuild(mend)
            self._warn(Message.of("error-journal-rebuilt", file=self._database.file, name=aside.name))
            return job()

    def close(self) -> None:
        self._database.close()

    def read(
        self, query: Callable[Concatenate[sqlite3.Connection, Rest], Result], *args: Rest.args, **named: Rest.kwargs
    ) -> Result:
        """Calls `query` with the database. It makes no file where there is none."""
        if not self._database.file.exists():
            with closing(empty()) as nothing:
                return query(nothing, *args, **named)
        return self._run("BEGIN", lambda database: query(database, *args, **named))

    def write(
        self, change: Callable[Concatenate[sqlite3.Connection, Rest], Result], *args: Rest.args, **named: Rest.kwargs
    ) -> Result:
        """Calls `change` with the database. If it raises, nothing has changed."""
        return self._run("BEGIN IMMEDIATE", lambda database: change(database, *args, **named))

    def _run(self, begin: str, job: Callable[[sqlite3.Connection], Result]) -> Result:
        def attempt() -> Result:
            with self._database.transaction() as database:
                database.execute(begin)
                return job(database)

        if not self._has_been_used:
            self._has_been_used = True
            self._finish_any_deletion()
        return self._mending(attempt)

    def _finish_any_deletion(self) -> None:
        if self.read(counters.value, counters.PURGE_IS_DUE):
            with suppress(JournalError):  # it stays due
                self.purge()
                self.finished_a_deletion = True

    def purge(self) -> None:
        self._mending(self._database.purge)
        self.write(counters.put, counters.PURGE_IS_DUE, 0)

    @property
    def changes(self) -> int:
        """The rows that have been written through this object."""
        return self._database.changes

    def revision(self) -> tuple[object, int]:
        return self._database.revision()

    def save(self, log: Log, match: Match, crops: Sequence[bytes] = ()) -> None:
        """Writes all that is not yet saved, so a game catches up once the disk has room again."""
        log.id, log.plan, log.players = self.write(self._write, log, match, crops)
        log.saved, log.unsaved_answers = len(log.entries), []

    def _write(
        self, database: sqlite3.Connection, log: Log, match: Match, crops: Sequence[bytes]
    ) -> tuple[int, Plan, seating.Ids]:
        plan, players = seating.as_they_are_now(database, log.plan, log.players)
        match_id, first = self._claim(database, log)
        if match_id != log.id and log.command != DEMO:
            players = seating.seat(database, match_id, plan.names, plan.style.say)
            if log.tie:
                ties.begin(database, log.tie, match_id, players)
        database.execute("DELETE FROM owners WHERE match = ? AND table_number != ?", (match_id, log.table))
        if log.table:
            database.execute("INSERT OR IGNORE INTO owners VALUES (?, ?)", (match_id, log.table))
        self._write_inputs(database, match_id, log, first)
        games.write(database, match_id, plan.names, match, log.entries[-1][0].t)
        self._write_crops(database, match_id, match, crops)
        answers.write(database, match_id, [answer for answer in log.unsaved_answers if players[answer.seat] >= 0])
        if any(isinstance(entry, Rework) for entry, _ in log.entries[first:]):
            answers.follow_corrections(database, match_id, match)
        ties.follow(database, match_id, match)
        database.execute(
            "UPDATE matches SET plan = ?, finished = ? WHERE id = ?",
            (codec.encode_plan(plan), match.is_over, match_id),
        )
        return match_id, plan, players

    @staticmethod
    def _claim(database: sqlite3.Connection, log: Log) -> tuple[int, int]:
        """The match's id, and how many of its inputs are there.

        Where another copy has resumed the same match and played on, this one goes on as a match of its own.
        """
        (last,) = database.execute("SELECT max(number) FROM inputs WHERE match = ?", (log.id,)).fetchone()
        if log.id and last == log.saved - 1:
            return log.id, log.saved
        match_id = counters.new_id(database, "matches")
        database.execute("INSERT INTO matches (id, command, plan) VALUES (?, ?, '')", (match_id, log.command))
        return match_id, 0

    @staticmethod
    def _write_inputs(database: sqlite3.Connection, match_id: int, log: Log, first: int) -> None:
        rows = [
            (match_id, number, *codec.encode_input(entry), json.dumps([event.to_json() for event in events]))
            for number, (entry, events) in enumerate(log.entries[first:], start=first)
        ]
        database.executemany("INSERT INTO inputs VALUES (?, ?, ?, ?, ?)", rows)

    @staticmethod
    def _write_crops(database: sqlite3.Connection, match_id: int, match: Match, crops: Sequence[bytes]) -> None:
        for place, jpeg in enumerate(crops):
            newest = database.execute(
                "INSERT INTO crops (match, game, step, place, jpeg) VALUES (?, ?, ?, ?, ?)",
                (match_id, len(match.games), match.game.steps[-1].number, place, jpeg),
            ).lastrowid
            database.execute("DELETE FROM crops WHERE id <= ?", ((newest or 0) - MOST_CROPS,))

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self.read(lambda database: database.execute(query, values).fetchall())

    def crop(self, match_id: int | None, game: int, step: int, place: int) -> bytes | None:
        query = "SELECT jpeg FROM crops WHERE match = ? AND game = ? AND step = ? AND place = ?"
        return next((bytes(jpeg) for (jpeg,) in self._rows(query, match_id, game, step, place)), None)

    def last_unfinished(self, command: str, game: int | None = None, table: int = 0) -> Unfinished:
        """That table's latest, or the match of that `game`. A demo never stands in for a real game, nor the reverse."""
        query = (
            "SELECT matches.id, games.id, command, plan FROM matches JOIN games ON match = matches.id"
            f" WHERE NOT finished AND (command = ?) = ? AND coalesce(games.id = ?, {games.TABLE_OF_MATCH} = ?)"
            " ORDER BY matches.id DESC, number DESC LIMIT 1"
        )
        for match_id, game_id, begun_by, plan in self._rows(query, DEMO, command == DEMO, game, table):
            rows = self._rows("SELECT number, kind, data FROM inputs WHERE match = ? ORDER BY number", match_id)
            try:
                by_number = {number: codec.decode_input(kind, data) for number, kind, data in rows}
                entries = [by_number[number] for number in range(max(by_number) + 1)]
                players, tie = self.read(seating.ids_in, match_id), self.read(ties.fixture_of, match_id)
                chosen = codec.decode_plan(plan)
                players = players if len(players) == len(chosen.names) else ()
                return Unfinished(match_id, game_id, begun_by, chosen, entries, players, tie)
            except UNREADABLE as error:
                raise JournalError("error-record-damaged", game=str(game_id)) from error
        if game is not None:
            raise NothingToResume("error-not-unfinished", game=str(game))
        raise NothingToResume("error-nothing-to-resume")

    def history(self) -> list[dict[str, Any]]:
        """Oldest first."""
        return self.read(games.history)
