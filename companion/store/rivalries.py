"""Wins and losses, head to head, and each player's bests. Only finished games count."""

import sqlite3
from dataclasses import dataclass
from typing import Any, NamedTuple

from companion.store import games, roster
from companion.store.feats import FEATS
from companion.store.games import DRAW, LOSS, WIN
from companion.store.roster import Player

_TALLY = f"sum(mine.outcome = {WIN}), sum(mine.outcome = {LOSS}), sum(mine.outcome = {DRAW})"
# Two who both lost to a third have not beaten each other, or drawn.
_MEETINGS = (
    "scores mine JOIN scores theirs ON theirs.game = mine.game AND theirs.side != mine.side"
    f" AND max(mine.outcome, theirs.outcome) != {LOSS}"
)


class Tally(NamedTuple):
    wins: int = 0
    losses: int = 0
    draws: int = 0


@dataclass(frozen=True)
class Best:
    """`game` is the first to reach it."""

    feat: str
    value: int
    unit: str
    game: int


def _of(player: Player | None) -> str:
    return f"mine.player = {player.id:d}" if player else "1"


def tallies(database: sqlite3.Connection, player: Player | None = None) -> dict[int, Tally]:
    rows = database.execute(f"SELECT player, {_TALLY} FROM scores mine WHERE {_of(player)} GROUP BY player")
    return {row[0]: Tally(*row[1:]) for row in rows}


def wins_of(database: sqlite3.Connection, player: Player) -> int:
    return tallies(database, player).get(player.id, Tally()).wins


def records(database: sqlite3.Connection, player: Player | None = None) -> list[dict[str, Any]]:
    """As `players --json` gives them, for everyone or for one. All deleted players make one rival."""
    everyone, totals = roster.everyone(database), tallies(database, player)
    names = {other.id: other.name for other in everyone}
    against: dict[int, dict[str, list[int]]] = {}
    query = f"SELECT mine.player, max(theirs.player, 0), {_TALLY} FROM {_MEETINGS} WHERE {_of(player)} GROUP BY 1, 2"
    for mine, theirs, *tally in database.execute(query):
        against.setdefault(mine, {})[names.get(theirs, roster.NOBODY)] = tally
    return [
        {"name": one.name, "games": sum(total := totals.get(one.id, Tally())), **total._asdict()}
        | {"against": against.get(one.id, {}), "picture": one.picture, "say": one.say}
        for one in ([player] if player else everyone)
    ]


def head_to_head(database: sqlite3.Connection, player: Player, other: Player) -> Tally:
    query = f"SELECT {_TALLY} FROM {_MEETINGS} WHERE mine.player = ? AND theirs.player = ?"
    return Tally(*(count or 0 for count in database.execute(query, (player.id, other.id)).fetchone()))


def bests(database: sqlite3.Connection, player: Player, but_for_match: int | None = None) -> list[Best]:
    found = []
    for feat, unit in FEATS.items():
        query = (
            f"SELECT {feat}, game FROM scores WHERE player = ? AND {feat} > 0 AND typeof({feat}) = 'integer'"
            " AND game NOT IN (SELECT id FROM games WHERE match = ?) ORDER BY 1 DESC, game LIMIT 1"
        )
        found += [Best(feat, value, unit, game) for value, game in database.execute(query, (player.id, but_for_match))]
    return found


def new_bests(database: sqlite3.Connection, player: Player, match_id: int) -> list[Best]:
    """Those that a match has beaten. A first one beats nothing."""
    before = {best.feat: best.value for best in bests(database, player, but_for_match=match_id)}
    return [best for best in bests(database, player) if best.value > before.get(best.feat, best.value)]


def games_of(database: sqlite3.Connection, player: Player, before: int, most: int) -> list[games.Past]:
    """The newest first, unfinished ones too."""
    theirs = "SELECT id FROM games JOIN seats USING (match) WHERE player = ? AND id < ? ORDER BY id DESC LIMIT ?"
    return games.history(database, f"games.id IN ({theirs})", player.id, before, most)[::-1]


def last_played(database: sqlite3.Connection) -> dict[int, int]:
    """Each player's latest match."""
    return dict(database.execute("SELECT player, max(match) FROM seats GROUP BY player").fetchall())
