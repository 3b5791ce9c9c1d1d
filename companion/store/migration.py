"""Fills each format's tables from the older ones. It adds only what is missing, so it also mends a damaged file.

Format 1 had no players, kept each chart in its game's summary, and kept the names only in the match's plan.
Format 2 gave ids again after a deletion, and knew only the latest match of each tie.
"""

import json
import sqlite3
from contextlib import suppress

from companion.store import codec, counters, games, roster, seating, ties
from companion.store.battles import Call, stored_calls
from companion.store.summary import check


def upgraded(plan: str, stored: str) -> tuple[games.Past, object]:
    """A summary of either format as format 2 has it, and any chart that was in it."""
    game = json.loads(stored)
    if "names" not in game:
        chosen = json.loads(plan)
        game = {"names": chosen["names"], "teams": chosen["rules"]["teams"], **game}
    return game, game.pop("chart", None)


def _calls(database: sqlite3.Connection, match_id: int, plan: str) -> dict[int, list[Call]]:
    """A game whose inputs are damaged still counts, with no bests."""
    with suppress(*codec.UNREADABLE):
        return dict(enumerate(stored_calls(database, match_id, codec.decode_plan(plan).rules), start=1))
    return {}


def _migrate_match(
    database: sqlite3.Connection, match_id: int, command: str, plan: str, with_respellings: bool
) -> None:
    query = "SELECT number, started, summary FROM games WHERE match = ? ORDER BY number"
    rows, calls, say = database.execute(query, (match_id,)).fetchall(), None, ()
    with suppress(*codec.UNREADABLE):
        say = tuple(json.loads(plan)["style"]["say"] if with_respellings else ())
    for number, started, stored in rows:
        game, counts = upgraded(plan, stored)
        check(started, game)
        game_id = games.put(database, match_id, number, game, counts)
        if command != games.DEMO:
            seating.seat(database, match_id, game["names"], say)
        if game["finished"] and not database.execute("SELECT 1 FROM scores WHERE game = ?", (game_id,)).fetchone():
            calls = _calls(database, match_id, plan) if calls is None else calls
            try:
                games.put_scores(database, match_id, game_id, game, calls.get(number, ()))
            except codec.UNREADABLE:
                games.put_scores(database, match_id, game_id, game, ())


def _seat_the_players(database: sqlite3.Connection) -> None:
    had_no_roster = not roster.everyone(database)
    for match_id, command, plan in database.execute("SELECT id, command, plan FROM matches ORDER BY id").fetchall():
        with codec.decoding():
            _migrate_match(database, match_id, command, plan, had_no_roster)


def migrate(database: sqlite3.Connection, version: int) -> None:
    if version < 2:
        _seat_the_players(database)
    if version < 3:
        counters.note_ids(database)
        ties.note_attempts(database)
