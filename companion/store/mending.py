"""Puts right the rows that were salvaged from a damaged journal. Those past mending stay only in the damaged copy."""

import json
import sqlite3
from contextlib import suppress
from datetime import datetime

from companion.setup.values import name_key
from companion.store import codec, games, tournaments
from companion.store.battles import replayed
from companion.store.codec import UNREADABLE
from companion.store.migration import migrate, upgraded
from companion.store.summary import chart, check, summary

# A new row must not inherit those of a lost one that had its number.
OWNERS = (
    *((table, "match", "matches") for table in ("games", "inputs", "crops", "answers", "misses", "owners")),
    ("charts", "game", "games"),
    ("entrants", "tournament", "tournaments"),
    ("entrants", "player", "players"),
    ("ties", "tournament", "tournaments"),
    ("attempts", "tournament", "tournaments"),
    ("attempts", "match", "matches"),
    ("merged", "player", "players"),
)


def _is_sound(plan: str, stored: str) -> bool:
    with suppress(*UNREADABLE):
        game, counts = upgraded(plan, stored)
        games.checked_chart(json.dumps(counts or []))
        check(games.now(), game)
        return all(map(name_key, game["names"]))
    return False


def _drop_bad_charts(database: sqlite3.Connection) -> None:
    for game_id, counts in database.execute("SELECT game, counts FROM charts").fetchall():
        try:
            games.checked_chart(counts)
        except UNREADABLE:
            database.execute("DELETE FROM charts WHERE game = ?", (game_id,))


def _mend_match(database: sqlite3.Connection, match_id: int, plan: str) -> None:
    """A sound row is left as it is, and any other is made again by playing its game again."""
    query = "SELECT number, started, summary FROM games WHERE match = ?"
    rows, unsound = database.execute(query, (match_id,)).fetchall(), set()
    for number, started, stored in rows:
        try:
            datetime.fromisoformat(started)
        except UNREADABLE:
            update = "UPDATE games SET started = ? WHERE match = ? AND number = ?"
            database.execute(update, (games.now(), match_id, number))
        unsound |= set() if _is_sound(plan, stored) else {number}
    sound = {number for number, _, _ in rows} - unsound
    with suppress(*UNREADABLE):
        if unsound or not rows:
            chosen = codec.decode_plan(plan)
            match, t = replayed(database, match_id, chosen.rules)
            for number, game in enumerate(match.games, start=1):
                told = summary(game, chosen.names, t)
                if game.has_begun and number not in sound and _is_sound(plan, json.dumps(told)):
                    games.put(database, match_id, number, told, chart(game.steps, game.position))
                    unsound.discard(number)
    for number in unsound:
        games.remove(database, "match = ? AND number = ?", match_id, number)


def _drop_bad_values(database: sqlite3.Connection) -> None:
    """SQLite lets any column hold any type, so a flipped bit can turn a number into text."""
    for table in "players answers misses tournaments entrants ties counters merged attempts owners".split():
        for _, column, kind, *_ in database.execute(f"PRAGMA table_info({table})").fetchall():
            database.execute(f"DELETE FROM {table} WHERE typeof({column}) NOT IN ('null', ?)", (kind.lower(),))
    for player, name in database.execute("SELECT id, name FROM players").fetchall():
        database.execute("UPDATE OR IGNORE players SET key = ? WHERE id = ?", (name_key(name), player))


def mend(database: sqlite3.Connection) -> None:
    _drop_bad_values(database)
    _drop_bad_charts(database)
    for match_id, plan in database.execute("SELECT id, plan FROM matches").fetchall():
        _mend_match(database, match_id, plan)
    tournaments.drop_unreadable(database)
    for table, column, owner in OWNERS:
        database.execute(f"DELETE FROM {table} WHERE {column} NOT IN (SELECT id FROM {owner})")
    database.execute("UPDATE ties SET match = NULL WHERE match NOT IN (SELECT id FROM matches)")
    for derived in ("seats", "scores"):
        database.execute(f"DELETE FROM {derived}")
    migrate(database, 1)
