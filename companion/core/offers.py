"""Which unfinished games the page offers to go on with."""

import sqlite3

from companion.core.snapshot import Offer
from companion.store import games
from companion.store.roster import NOBODY

MOST_OFFERED = 3
LOOKED_AT = 20
FALSE_START_BATTLES = 10
_UNFINISHED = (
    "games.id IN (SELECT (SELECT max(id) FROM games WHERE match = matches.id) FROM matches"
    f" WHERE NOT finished AND command != ? AND {games.TABLE_OF_MATCH} = ? AND id IS NOT ? ORDER BY id DESC LIMIT ?)"
)


def _length(game: games.Past) -> int:
    """All that are past a false start are alike."""
    return min(int(game["battles"]), FALSE_START_BATTLES) if game["game"] == 1 else FALSE_START_BATTLES


def offers(database: sqlite3.Connection, table: int, playing: int | None) -> tuple[Offer, ...]:
    """The newest first, but a false start comes after any longer game that it was begun on top of."""
    query = f"SELECT coalesce(max(id), 0) FROM matches WHERE finished AND command != ? AND {games.TABLE_OF_MATCH} = ?"
    (last_finished,) = database.execute(query, (games.DEMO, table)).fetchone()
    found = games.history(database, _UNFINISHED, games.DEMO, table, playing, LOOKED_AT)
    found = sorted((game for game in found if NOBODY not in game["names"]), key=lambda game: -game["match"])
    older = sorted((game for game in found[1:] if game["match"] > last_finished), key=_length, reverse=True)
    chosen = sorted(found[:1] + older[: MOST_OFFERED - 1], key=_length, reverse=True)
    return tuple(
        Offer(game["id"], tuple(game["names"]), tuple(game["counts"]), game["seconds"], game["match"] > last_finished)
        for game in chosen
    )
