"""A game battle by battle, as it stands after every correction."""

import json
import sqlite3
from collections.abc import Iterator
from typing import Any, get_args

from companion.rules import inputs
from companion.rules.game import Game
from companion.rules.match import Match
from companion.rules.settings import Rules
from companion.store import codec

Call = dict[str, Any]
CALLS = ("battle", "war", "correction", "reflip", "game_over")
UNREAD = "unread_battle"
REWORKS = {name for name, kind in codec.KINDS.items() if kind in get_args(inputs.Rework)}


def _calls(events: list[Call], unread_winner: int | None) -> Iterator[Call]:
    for event in events:
        if event["event"] == "correction" and unread_winner is not None:
            yield {"event": UNREAD, "winner": unread_winner, "counts": event["counts"]}
        elif event["event"] in CALLS:
            yield event


def calls_in(game: Game) -> list[Call]:
    return [
        call
        for step in game.steps
        for call in _calls(
            [event.to_json() for event in step.events],
            step.entry.winner if isinstance(step.entry, inputs.UnreadFlip) else None,
        )
    ]


def replayed(database: sqlite3.Connection, match_id: int, rules: Rules) -> tuple[Match, float]:
    """The match, and the time of its last input. Raises one of codec.UNREADABLE unless every input is there."""
    match, t = Match(rules), 0.0
    rows = database.execute("SELECT number, kind, data FROM inputs WHERE match = ? ORDER BY number", (match_id,))
    for expected, (number, kind, data) in enumerate(rows.fetchall()):
        if number != expected:
            raise LookupError("an input is missing")
        match.apply(entry := codec.decode_input(kind, data))
        t = entry.t
    return match, t


def stored_calls(database: sqlite3.Connection, match_id: int, rules: Rules) -> list[list[Call]]:
    """For each game of a match. The events as they were announced are quicker than a replay, where they will do."""
    query = (
        "SELECT kind, CASE kind WHEN 'unread_flip' THEN data END, events FROM inputs WHERE match = ? ORDER BY number"
    )
    rows = database.execute(query, (match_id,)).fetchall()
    if rules.best_of > 1 or any(kind in REWORKS for kind, _, _ in rows):
        return [*map(calls_in, replayed(database, match_id, rules)[0].games)]
    calls = [
        call
        for _, unread, events in rows
        for call in _calls(json.loads(events), unread and json.loads(unread)["winner"])
    ]
    return [calls]
