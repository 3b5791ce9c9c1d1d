"""Every input of every match, written before it is announced."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from companion.errors import InputError
from companion.rules.events import Event
from companion.rules.inputs import Input
from companion.rules.match import Match
from companion.setup.plan import Plan
from companion.store import codec
from companion.store.database import Database, JournalError, SetAside
from companion.store.summary import summary

DEMO = "demo"
MOST_CROPS = 4000  # at about 4 kB each
UNREADABLE = (ValueError, TypeError, LookupError, InputError)


class NothingToResume(InputError):
    pass


@dataclass
class Log:
    """A match's inputs, with the events that each gave. It gets its `id` when first saved."""

    command: str
    plan: Plan
    entries: list[tuple[Input, Sequence[Event]]] = field(default_factory=list)
    id: int | None = None
    saved: int = 0


@dataclass(frozen=True)
class Unfinished:
    id: int
    command: str
    plan: Plan
    inputs: list[Input]


class Journal:
    def __init__(self, folder: Path) -> None:
        self._database = Database(folder)

    def close(self) -> None:
        self._database.close()

    def save(self, log: Log, match: Match, crops: Sequence[bytes] = ()) -> None:
        """Writes all that is not yet saved, so a game catches up once the disk has room again."""
        try:
            with self._database.transaction() as database:
                match_id = self._claim(database, log)
                first = log.saved if match_id == log.id else 0
                self._write_inputs(database, match_id, log, first)
                self._write_games(database, match_id, match, log.entries[-1][0].t)
                self._write_crops(database, match_id, match, crops)
                database.execute(
                    "UPDATE matches SET plan = ?, finished = ? WHERE id = ?",
                    (codec.encode_plan(log.plan), match.is_over, match_id),
                )
        except SetAside:
            log.id, log.saved = None, 0
            raise
        log.id, log.saved = match_id, len(log.entries)

    @staticmethod
    def _claim(database: sqlite3.Connection, log: Log) -> int:
        """Where another copy has resumed the same match and played on, this one goes on as a match of its own."""
        database.execute("BEGIN IMMEDIATE")
        (last,) = database.execute("SELECT max(number) FROM inputs WHERE match = ?", (log.id,)).fetchone()
        if log.id and last == log.saved - 1:
            return log.id
        return database.execute("INSERT INTO matches (command, plan) VALUES (?, '')", (log.command,)).lastrowid or 0

    @staticmethod
    def _write_inputs(database: sqlite3.Connection, match_id: int, log: Log, first: int) -> None:
        rows = [
            (match_id, number, *codec.encode_input(entry), json.dumps([event.to_json() for event in events]))
            for number, (entry, events) in enumerate(log.entries[first:], start=first)
        ]
        database.executemany("INSERT INTO inputs VALUES (?, ?, ?, ?, ?)", rows)

    @staticmethod
    def _write_games(database: sqlite3.Connection, match_id: int, match: Match, t: float) -> None:
        database.execute("DELETE FROM games WHERE match = ? AND number > ?", (match_id, len(match.games)))
        (written,) = database.execute("SELECT count(*) FROM games WHERE match = ?", (match_id,)).fetchone()
        started = datetime.now().astimezone().isoformat(timespec="seconds")
        for number in range(max(written, 1), len(match.games) + 1):
            database.execute(
                "INSERT INTO games (match, number, started, summary) VALUES (?, ?, ?, ?)"
                " ON CONFLICT (match, number) DO UPDATE SET summary = excluded.summary",
                (match_id, number, started, json.dumps(summary(match.games[number - 1], t))),
            )

    @staticmethod
    def _write_crops(database: sqlite3.Connection, match_id: int, match: Match, crops: Sequence[bytes]) -> None:
        for place, jpeg in enumerate(crops):
            newest = database.execute(
                "INSERT INTO crops (match, game, step, place, jpeg) VALUES (?, ?, ?, ?, ?)",
                (match_id, len(match.games), match.game.steps[-1].number, place, jpeg),
            ).lastrowid
            database.execute("DELETE FROM crops WHERE id <= ?", ((newest or 0) - MOST_CROPS,))

    def _rows(self, query: str, *values: object) -> list[Any]:
        if not self._database.file.exists():
            return []
        with self._database.transaction() as database:
            return database.execute(query, values).fetchall()

    def crop(self, match_id: int | None, game: int, step: int, place: int) -> bytes | None:
        query = "SELECT jpeg FROM crops WHERE match = ? AND game = ? AND step = ? AND place = ?"
        return next((bytes(jpeg) for (jpeg,) in self._rows(query, match_id, game, step, place)), None)

    def last_unfinished(self, command: str) -> Unfinished:
        """A demo never stands in for a real game, nor the other way round."""
        query = (
            "SELECT id, command, plan FROM matches WHERE NOT finished AND (command = ?) = ? ORDER BY id DESC LIMIT 1"
        )
        for match_id, begun_by, plan in self._rows(query, DEMO, command == DEMO):
            rows = self._rows("SELECT kind, data FROM inputs WHERE match = ? ORDER BY number", match_id)
            try:
                return Unfinished(
                    match_id, begun_by, codec.decode_plan(plan), [codec.decode_input(*row) for row in rows]
                )
            except UNREADABLE as error:
                raise JournalError("The last game's record is damaged. Start a new one with --piles.") from error
        raise NothingToResume("There is no unfinished game to resume. Leave out --resume to start a new one.")

    def history(self) -> list[dict[str, Any]]:
        """Oldest first. A row that can't be read is left out, and left alone."""
        games = []
        for game_id, match_id, number, started, command, plan, stored in self._rows(
            "SELECT games.id, match, number, started, command, plan, summary"
            " FROM games JOIN matches ON matches.id = match ORDER BY games.id"
        ):
            try:
                chosen = json.loads(plan)
                games.append(
                    {"id": game_id, "match": match_id, "game": number, "started": started, "command": command}
                    | {"names": chosen["names"], "teams": chosen["rules"]["teams"], **json.loads(stored)}
                )
            except UNREADABLE:
                continue
        return games
