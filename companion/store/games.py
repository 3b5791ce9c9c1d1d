"""Each game's rows: its summary, its chart, and a score for each player once it is finished."""

import json
import sqlite3
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from companion.errors import InputError
from companion.rules.match import Match
from companion.rules.settings import TEAMS
from companion.store import codec, counters
from companion.store.battles import Call, calls_in, stored_calls
from companion.store.feats import FEATS, feats
from companion.store.summary import chart, check, summary

DEMO = "demo"
WIN, DRAW, LOSS = 1, 0, -1
TABLE_OF_MATCH = "coalesce((SELECT table_number FROM owners WHERE owners.match = matches.id), 0)"
Past = dict[str, Any]


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def put(database: sqlite3.Connection, match_id: int, number: int, game: Past, counts: object = None) -> int:
    """Gives the game's id. `counts` is its chart, if that has changed."""
    known = database.execute("SELECT id FROM games WHERE match = ? AND number = ?", (match_id, number)).fetchone()
    game_id = known[0] if known else counters.new_id(database, "games")
    database.execute(
        "INSERT INTO games VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET summary = excluded.summary",
        (game_id, match_id, number, now(), json.dumps(game)),
    )
    if counts:
        database.execute("INSERT OR REPLACE INTO charts VALUES (?, ?)", (game_id, json.dumps(counts)))
    return int(game_id)


def put_scores(database: sqlite3.Connection, match_id: int, game_id: int, game: Past, calls: Sequence[Call]) -> None:
    sides = len(TEAMS if game["teams"] else game["names"])
    for seat, player in database.execute("SELECT seat, player FROM seats WHERE match = ?", (match_id,)).fetchall():
        earned = feats(calls, game, seat, sides).values()  # of which a deleted player keeps none
        outcome = DRAW if game["winner"] is None else WIN if game["winner"] == seat % sides else LOSS
        database.execute(
            f"INSERT OR REPLACE INTO scores (game, player, side, outcome, {', '.join(FEATS)})"
            f" VALUES (?, ?, ?, ?{', ?' * len(FEATS)})",
            (game_id, player, seat % sides, outcome, *(done * (player > 0) for done in earned)),
        )


def remove(database: sqlite3.Connection, which: str, *values: object) -> None:
    for table in ("charts", "scores"):
        database.execute(f"DELETE FROM {table} WHERE game IN (SELECT id FROM games WHERE {which})", values)
    database.execute(f"DELETE FROM games WHERE {which}", values)


def write(database: sqlite3.Connection, match_id: int, names: Sequence[str], match: Match, t: float) -> None:
    remove(database, "match = ? AND number > ?", match_id, len(match.games))
    (written,) = database.execute("SELECT coalesce(max(number), 1) FROM games WHERE match = ?", (match_id,)).fetchone()
    for number, game in enumerate(match.games[written - 1 :], start=written):
        if game.position.outcome and not game.has_begun:
            remove(database, "match = ? AND number = ?", match_id, number)
            continue
        told = summary(game, names, t)
        game_id = put(database, match_id, number, told, chart(game.steps, game.position))
        database.execute("DELETE FROM scores WHERE game = ?", (game_id,))
        if told["finished"]:
            put_scores(database, match_id, game_id, told, calls_in(game))


def history(database: sqlite3.Connection, which: str = "1", *values: object) -> list[Past]:
    """Oldest first."""
    rows = database.execute(
        "SELECT games.id, match, number, started, command, summary"
        f" FROM games JOIN matches ON matches.id = match WHERE {which} ORDER BY games.id",
        values,
    ).fetchall()
    with codec.decoding():
        summaries = json.loads(f"[{','.join(row[-1] for row in rows)}]")  # quicker than one at a time
        past = [
            {"id": game_id, "match": match_id, "game": number, "started": started, "command": str(command), **told}
            for (game_id, match_id, number, started, command, _), told in zip(rows, summaries, strict=True)
        ]
        for game in past:
            check(game["started"], game)
    return past


def resumable(database: sqlite3.Connection) -> set[int]:
    """The latest game of each match that is not over."""
    query = (
        "SELECT (SELECT max(id) FROM games WHERE match = matches.id) FROM matches WHERE NOT finished AND command != ?"
    )
    return {game for (game,) in database.execute(query, (DEMO,))}


def checked_chart(stored: str) -> list[list[int]]:
    """Raises one of codec.UNREADABLE unless it is one."""
    return [[*map(int, counts)] for counts in json.loads(stored)]


def charts(database: sqlite3.Connection, game_ids: Sequence[int]) -> dict[int, list[list[int]]]:
    """Empty for a game whose chart was lost."""
    found = {
        game: database.execute("SELECT counts FROM charts WHERE game = ?", (game,)).fetchone() for game in game_ids
    }
    with codec.decoding():
        return {game: checked_chart(row[0]) if row else [] for game, row in found.items()}


def battle_by_battle(database: sqlite3.Connection, game_id: int) -> tuple[Past, list[Call]]:
    found = history(database, "games.id = ?", game_id)
    if not found:
        raise InputError("error-no-such-game", game=str(game_id))
    game = found[0]
    (plan,) = database.execute("SELECT plan FROM matches WHERE id = ?", (game["match"],)).fetchone()
    try:
        return game, stored_calls(database, game["match"], codec.decode_plan(plan).rules)[game["game"] - 1]
    except codec.UNREADABLE as error:
        raise InputError("error-battles-damaged", game=str(game_id)) from error
