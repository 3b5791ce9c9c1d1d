"""Checks the history's rows, and puts damaged ones right by playing their games again."""

import json
import sqlite3
from contextlib import suppress
from datetime import datetime
from typing import Any

from companion.errors import InputError
from companion.rules.match import Match
from companion.store import codec
from companion.store.summary import summary

UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, InputError)
NUMBERS = ("battles", "wars", "seconds", "longest_chain", "biggest_pot", "lead_changes", "comeback")


def past_game(started: str, plan: str, stored: str) -> dict[str, Any]:
    """Raises one of UNREADABLE unless it has all that the history shows."""
    chosen = json.loads(plan)
    game = {"names": chosen["names"], "teams": chosen["rules"]["teams"], **json.loads(stored)}
    datetime.fromisoformat(started)
    sides = 2 if game["teams"] else len(game["names"])
    if not (
        all(isinstance(game[name], int | float) for name in NUMBERS)
        and isinstance(game["finished"], bool)
        and isinstance(game["reason"], str | None)
        and isinstance(game["chart"], list)
        and game["winner"] in (None, *range(sides))
        and len(game["counts"]) == len(game["names"])
    ):
        raise ValueError("not a game's summary")
    return game


def _is_sound(started: str, plan: str, stored: str) -> bool:
    with suppress(*UNREADABLE):
        return bool(past_game(started, plan, stored))
    return False


def _replayed(database: sqlite3.Connection, match_id: int, plan: str) -> dict[int, str]:
    """Each game's summary by its number, or none unless every input is there."""
    rows = database.execute("SELECT number, kind, data FROM inputs WHERE match = ? ORDER BY number", (match_id,))
    try:
        match, t = Match(codec.decode_plan(plan).rules), 0.0
        for expected, (number, kind, data) in enumerate(rows):
            if number != expected:
                return {}
            match.apply(entry := codec.decode_input(kind, data))
            t = entry.t
        return {number: json.dumps(summary(game, t)) for number, game in enumerate(match.games, 1) if game.has_begun}
    except UNREADABLE:
        return {}


def mend_games(database: sqlite3.Connection) -> None:
    """A sound row is left as it is. One that can't be made sound is dropped, and stays in the damaged copy."""
    now = datetime.now().astimezone().isoformat(timespec="seconds")
    for match_id, plan in database.execute("SELECT id, plan FROM matches").fetchall():
        query = "SELECT number, started, summary FROM games WHERE match = ?"
        rows = {number: (started, stored) for number, started, stored in database.execute(query, (match_id,))}
        if rows and all(_is_sound(started, plan, stored) for started, stored in rows.values()):
            continue
        replayed = _replayed(database, match_id, plan)
        for number in {*rows, *replayed}:
            started, stored = rows.get(number, (now, ""))
            tries = ((when, told) for told in (stored, replayed.get(number, "")) for when in (started, now))
            if sound := next(((when, told) for when, told in tries if _is_sound(when, plan, told)), None):
                database.execute(
                    "INSERT INTO games (match, number, started, summary) VALUES (?, ?, ?, ?)"
                    " ON CONFLICT (match, number) DO UPDATE SET started = excluded.started, summary = excluded.summary",
                    (match_id, number, *sound),
                )
            else:
                database.execute("DELETE FROM games WHERE match = ? AND number = ?", (match_id, number))
    # A new match must not inherit the rows of a lost one that had its number.
    for table in ("games", "inputs", "crops"):
        database.execute(f"DELETE FROM {table} WHERE match NOT IN (SELECT id FROM matches)")
