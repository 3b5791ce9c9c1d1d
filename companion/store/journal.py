"""Every input of every game, written before it is announced."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from companion.errors import CompanionError, InputError
from companion.rules.events import Event
from companion.rules.game import Game
from companion.rules.inputs import Input
from companion.rules.settings import Rules
from companion.store import codec

FORMAT_VERSION = 1
DEMO = "demo"
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY, started TEXT NOT NULL, command TEXT NOT NULL, rules TEXT NOT NULL, names TEXT NOT NULL,
    seats TEXT NOT NULL DEFAULT '[]', finished INTEGER NOT NULL DEFAULT 0, summary TEXT NOT NULL DEFAULT '{{}}'
);
CREATE TABLE IF NOT EXISTS inputs (
    id INTEGER PRIMARY KEY, game INTEGER NOT NULL REFERENCES games, kind TEXT NOT NULL, data TEXT NOT NULL,
    events TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS inputs_of_game ON inputs (game);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


class JournalError(CompanionError):
    pass


@dataclass
class GameRecord:
    """A game as it is set up. It gets its `id` with its first input, so a game never begun leaves no trace."""

    command: str
    rules: Rules
    names: tuple[str, ...]
    seats: tuple[str, ...] = ()
    id: int | None = None
    earlier_inputs: list[Input] = field(default_factory=list)


def _summary(game: Game, t: float) -> dict[str, Any]:
    position, outcome = game.position, game.position.outcome
    return {
        "winner": outcome and outcome.winner,
        "reason": outcome and outcome.reason,
        "counts": position.counts,
        "battles": position.battles,
        "wars": position.wars,
        "seconds": round(game.clock.played(t), 1),
    }


class Journal:
    def __init__(self, folder: Path) -> None:
        self.file = folder / "games.sqlite3"
        self._connection: sqlite3.Connection | None = None

    def _connect(self) -> sqlite3.Connection:
        self.file.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(self.file)
        try:
            version = connection.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT_VERSION:
                raise JournalError(f"{self.file} was saved by a newer War Companion. Update this one to open it.")
            if version == 0:
                connection.execute("PRAGMA journal_mode = WAL")  # one wait for the disk before each call, not three
                connection.executescript(SCHEMA)
        except (sqlite3.Error, JournalError):
            connection.close()
            raise
        return connection

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            self._connection = self._connection or self._connect()
            with self._connection:
                yield self._connection
        except (sqlite3.Error, OSError, json.JSONDecodeError) as error:
            raise JournalError(
                f"Can't use the saved games in {self.file}: {error}.\n"
                "Free some space, move a damaged file away, or set WAR_COMPANION_HOME to another folder."
            ) from error

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def append(self, record: GameRecord, entry: Input, events: Sequence[Event], game: Game) -> None:
        """The events and summary are stored too, so that a later change to the rules can't rewrite a game."""
        with self._transaction() as database:
            started = datetime.now().astimezone().isoformat(timespec="seconds")
            game_id = (
                record.id
                or database.execute(
                    "INSERT INTO games (started, command, rules, names) VALUES (?, ?, ?, ?)",
                    (started, record.command, codec.encode_rules(record.rules), json.dumps(record.names)),
                ).lastrowid
            )
            database.execute(
                "INSERT INTO inputs (game, kind, data, events) VALUES (?, ?, ?, ?)",
                (game_id, *codec.encode_input(entry), json.dumps([event.to_json() for event in events])),
            )
            database.execute(
                "UPDATE games SET seats = ?, finished = ?, summary = ? WHERE id = ?",
                (json.dumps(record.seats), bool(game.position.outcome), json.dumps(_summary(game, entry.t)), game_id),
            )
        record.id = game_id

    def last_unfinished(self, command: str) -> GameRecord:
        """A demo never stands in for a real game, nor the other way round."""
        with self._transaction() as database:
            row = database.execute(
                "SELECT id, rules, names, seats FROM games WHERE NOT finished AND (command = ?) = ? ORDER BY id DESC",
                (DEMO, command == DEMO),
            ).fetchone()
            if not row:
                raise InputError("There is no unfinished game to resume. Leave out --resume to start a new one.")
            game_id, rules, names, seats = row
            rows = database.execute("SELECT kind, data FROM inputs WHERE game = ? ORDER BY id", (game_id,))
            entries = [codec.decode_input(kind, data) for kind, data in rows]
            return GameRecord(
                command, codec.decode_rules(rules), tuple(json.loads(names)), tuple(json.loads(seats)), game_id, entries
            )

    def history(self) -> list[dict[str, Any]]:
        if not self.file.exists():
            return []
        with self._transaction() as database:
            rows = database.execute("SELECT id, started, command, names, finished, summary FROM games ORDER BY id")
            return [
                {"id": game_id, "started": started, "command": command, "names": json.loads(names)}
                | {"finished": bool(finished), **json.loads(summary)}
                for game_id, started, command, names, finished, summary in rows
            ]
