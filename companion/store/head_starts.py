"""Who had a head start when these players last met."""

import sqlite3
from collections.abc import Sequence

from companion.store import codec, roster


def last_head_start(database: sqlite3.Connection, names: Sequence[str]) -> int:
    """Their seat among `names`, counted from 1, or 0 for nobody. A tournament's tie says nothing about it."""
    ids = [player.id for player in roster.at_the_table(database, tuple(names))]
    theirs = f"sum(player IN ({', '.join('?' * len(ids))}))"
    query = (
        "SELECT match, plan FROM seats JOIN matches ON id = match WHERE match NOT IN (SELECT match FROM attempts)"
        " AND match IN (SELECT match FROM seats WHERE player = ?)"
        f" GROUP BY match HAVING count(*) = ? AND {theirs} = count(*) ORDER BY match DESC LIMIT 1"
    )
    for match, plan in database.execute(query, (ids[0], len(ids), *ids)).fetchall():
        with codec.decoding():
            seat = codec.decode_plan(plan).rules.head_start - 1
        for (player,) in database.execute("SELECT player FROM seats WHERE match = ? AND seat = ?", (match, seat)):
            return ids.index(player) + 1
    return 0
