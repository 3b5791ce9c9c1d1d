"""Who sits where in a match. A game knows its players by id, so it follows a rename, a merge or a deletion."""

import sqlite3
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, repeat

from companion.setup.plan import Plan
from companion.setup.values import name_key
from companion.store import roster
from companion.store.roster import NOBODY

# By seat. 0 is one who joins the roster with the first flip, and a number under 0 is nobody.
Ids = tuple[int, ...]


def nobody_at(database: sqlite3.Connection, seat: int) -> int:
    """The id that all deleted players share at that seat. Its key has a comma, which no name can have."""
    insert = "INSERT OR IGNORE INTO players (id, key, name, picture, say) VALUES (?, ?, ?, '', '')"
    database.execute(insert, (-1 - seat, f",{seat}", NOBODY))
    return -1 - seat


def known_ids(database: sqlite3.Connection, names: Sequence[str]) -> Ids:
    return tuple(player.id for player in roster.at_the_table(database, names))


def ids_in(database: sqlite3.Connection, match_id: int) -> Ids:
    rows = database.execute("SELECT player FROM seats WHERE match = ? ORDER BY seat", (match_id,))
    return tuple(player for (player,) in rows)


def _is_outdated(database: sqlite3.Connection, name: str, player: roster.Player) -> bool:
    """A game keeps the letter case that it was given, unless that was what a rename mended."""
    is_another = name_key(name) != name_key(player.name)
    return is_another or (name != player.name and player.id > 0 and name in roster.former_names(database, player))


def as_they_are_now(database: sqlite3.Connection, plan: Plan, ids: Ids) -> tuple[Plan, Ids]:
    """A way to say a name goes when the name does."""
    names, say, now = [*plan.names], [*plan.style.say], list[int]()
    for seat, (number, old_name) in enumerate(zip(chain(ids, repeat(0)), plan.names, strict=False)):
        player = roster.followed(database, number) if number > 0 else None
        if number and (not player or player.id in now):
            player = roster.Player(-1 - seat, NOBODY, "")
        now.append(player.id if player else 0)
        if player and (player.id != number or _is_outdated(database, old_name, player)):
            names[seat] = player.name
            say[seat : seat + 1] = [player.say] if say else []
    return replace(plan, names=tuple(names), style=replace(plan.style, say=tuple(say))), tuple(now)


def seat(database: sqlite3.Connection, match_id: int, names: Sequence[str], say: Sequence[str]) -> Ids:
    ids = list[int]()
    named = [
        (name, said) for name, said in zip(names, chain(say, repeat("")), strict=False) if name_key(name) != NOBODY
    ]
    enrolled = iter(roster.enrol(database, [name for name, _ in named], [said for _, said in named]))
    for place, name in enumerate(names):
        player = 0 if name_key(name) == NOBODY else next(enrolled)
        ids.append(player if player and player not in ids else nobody_at(database, place))
    rows = [(match_id, place, player) for place, player in enumerate(ids)]
    database.executemany("INSERT OR IGNORE INTO seats VALUES (?, ?, ?)", rows)
    return tuple(ids)
