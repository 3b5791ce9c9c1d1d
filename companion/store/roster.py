"""Who plays: each one's name as it was first given, their picture, and how the name is said."""

import json
import re
import sqlite3
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, repeat

from companion.setup import values
from companion.setup.values import name_key
from companion.store import codec, counters
from companion.store.refusal import Refusal

PICTURES = ("fox", "owl", "bear", "cat", "dog", "rabbit", "frog", "lion", "panda", "penguin", "pig", "mouse")
NOBODY = "\N{EM DASH}"  # in place of a deleted player
_COLUMNS = "SELECT id, name, picture, say FROM players"


@dataclass(frozen=True)
class Player:
    """`id` is 0 for one who is not on the roster yet."""

    id: int
    name: str
    picture: str
    say: str = ""


def is_unnamed(name: str) -> bool:
    """Those of a game that was given no names are anybody."""
    return name == NOBODY or bool(re.fullmatch(r"Player [1-4]", name))


def _players(database: sqlite3.Connection, which: str, *given: object) -> list[Player]:
    rows = database.execute(f"{_COLUMNS} WHERE id > 0 AND {which} ORDER BY id", given).fetchall()
    if not all(isinstance(text, str) for row in rows for text in row[1:]):
        raise codec.BadRow
    return [Player(*row) for row in rows]


def everyone(database: sqlite3.Connection) -> list[Player]:
    """In the order that they first came."""
    return _players(database, "1")


def find(database: sqlite3.Connection, name: str) -> Player | None:
    return next(iter(_players(database, "key = ?", name_key(name))), None)


def named(database: sqlite3.Connection, name: str) -> Player:
    if player := find(database, tidy(name)):
        return player
    raise Refusal("players-unknown", name=tidy(name))


def with_id(database: sqlite3.Connection, number: int) -> Player:
    for player in _players(database, "id = ?", number):
        return player
    raise Refusal("players-unknown", name=f"#{number}")


def followed(database: sqlite3.Connection, number: int) -> Player | None:
    """Whoever had that id, also after a merge. None once they are deleted."""
    return next(iter(_players(database, "id IN (?, (SELECT player FROM merged WHERE id = ?))", number, number)), None)


def _check_new(name: str) -> None:
    if name_key(name) == NOBODY:
        raise Refusal("players-bad-name", count=values.LONGEST_NAME)


def tidy(name: str, may_be_empty: bool = False) -> str:
    try:
        (one,) = values.respellings(name) if may_be_empty else values.names(name)
    except ValueError:
        raise Refusal("players-bad-name", count=values.LONGEST_NAME) from None
    return one


def at_the_table(database: sqlite3.Connection, names: Sequence[str]) -> list[Player]:
    """A newcomer comes with the picture that they will be given: the one that fewest have."""
    players = [find(database, name) for name in names]
    if all(players):
        return [*filter(None, players)]
    used = Counter(dict(database.execute("SELECT picture, count(*) FROM players GROUP BY picture").fetchall()))
    for seat, name in enumerate(names):
        if not players[seat]:
            taken = {player.picture for player in players if player}
            picture = min(PICTURES, key=lambda picture: (used[picture], picture in taken))
            players[seat], used[picture] = Player(0, name, picture), used[picture] + 1
    return [*filter(None, players)]


def enrol(database: sqlite3.Connection, names: Sequence[str], say: Sequence[str] = ()) -> list[int]:
    """Gives their ids. A respelling is remembered for their next games."""
    ids = []
    for player, said in zip(at_the_table(database, names), chain(say, repeat("")), strict=False):
        key = name_key(player.name)
        if not player.id:
            _check_new(player.name)
            insert = "INSERT OR IGNORE INTO players (id, key, name, picture, say) VALUES (?, ?, ?, ?, '')"
            database.execute(insert, (counters.new_id(database, "players"), key, player.name, player.picture))
        if said and not is_unnamed(player.name):
            database.execute("UPDATE players SET say = ? WHERE key = ?", (str(said), key))
        ids.append(player.id or database.execute("SELECT id FROM players WHERE key = ?", (key,)).fetchone()[0])
    return ids


def add(database: sqlite3.Connection, name: str, picture: str | None = None, say: str | None = None) -> Player:
    if other := find(database, tidy(name)):
        raise Refusal("players-taken", name=other.name)
    enrol(database, [tidy(name)])
    return describe(database, name, picture, say)


def add_all(database: sqlite3.Connection, names: Sequence[str]) -> list[Player]:
    """The player of each name, be they new or known. Two of one name are refused: they may be two children."""
    tidied = [*map(tidy, names)]
    times = Counter(map(name_key, tidied))
    if twice := next((name for name in tidied if times[name_key(name)] > 1), None):
        raise Refusal("players-listed-twice", name=twice)
    return [with_id(database, number) for number in enrol(database, tidied)]


def describe(database: sqlite3.Connection, name: str, picture: str | None, say: str | None) -> Player:
    """None leaves a thing as it is."""
    player = named(database, name)
    if picture is not None and picture not in PICTURES:
        raise Refusal("players-bad-picture", pictures=", ".join(PICTURES))
    said = player.say if say is None else tidy(say, may_be_empty=True)
    database.execute(
        "UPDATE players SET picture = ?, say = ? WHERE id = ?", (picture or player.picture, said, player.id)
    )
    return named(database, name)


def former_names(database: sqlite3.Connection, player: Player) -> list[str]:
    """They are kept only so that deleting the player can find them in other files."""
    (names,) = database.execute("SELECT former_names FROM players WHERE id = ?", (player.id,)).fetchone()
    return [*filter(None, str(names).split(","))]


def call_their_seats(database: sqlite3.Connection, player: Player, name: str, say: str) -> None:
    query = "SELECT match, seat, plan FROM seats JOIN matches ON id = match WHERE player = ?"
    for match_id, place, plan in database.execute(query, (player.id,)).fetchall():
        summaries = database.execute("SELECT id, summary FROM games WHERE match = ?", (match_id,)).fetchall()
        for game_id, stored in summaries:
            with codec.decoding():
                (game := json.loads(stored))["names"][place] = name
            database.execute("UPDATE games SET summary = ? WHERE id = ?", (json.dumps(game), game_id))
        try:
            (chosen := json.loads(plan))["names"][place] = name
            if chosen["style"]["say"]:
                chosen["style"]["say"][place] = say
        except codec.UNREADABLE:
            continue  # it can't be resumed, but its results stand
        database.execute("UPDATE matches SET plan = ? WHERE id = ?", (json.dumps(chosen), match_id))


def _note_former_names(database: sqlite3.Connection, player: Player, old: Player) -> None:
    names = dict.fromkeys([*former_names(database, player), *former_names(database, old), old.name])
    database.execute("UPDATE players SET former_names = ? WHERE id = ?", (",".join(names), player.id))


def rename(database: sqlite3.Connection, name: str, new_name: str) -> Player:
    """In their games too. A respelling of another name is dropped."""
    player, new_name = named(database, name), tidy(new_name)
    _check_new(new_name)
    other = find(database, new_name)
    if other and other.id != player.id:
        raise Refusal("players-taken", name=other.name)
    say = player.say if other else ""
    update = "UPDATE players SET key = ?, name = ?, say = ? WHERE id = ?"
    database.execute(update, (name_key(new_name), new_name, say, player.id))
    _note_former_names(database, player, player)
    call_their_seats(database, player, new_name, say)
    return named(database, new_name)


def edit(database: sqlite3.Connection, name: str, new_name: str | None, picture: str | None, say: str | None) -> Player:
    return describe(database, name if new_name is None else rename(database, name, new_name).name, picture, say)


def to_merge(database: sqlite3.Connection, name: str, into: str) -> tuple[Player, Player]:
    player, kept = named(database, name), named(database, into)
    if player == kept:
        raise Refusal("players-same", name=kept.name)
    query = "SELECT 1 FROM seats a JOIN seats b USING (match) WHERE a.player = ? AND b.player = ?"
    if database.execute(query, (player.id, kept.id)).fetchone():
        raise Refusal("players-have-met", name=player.name, other=kept.name)
    return player, kept


def merge(database: sqlite3.Connection, player: Player, kept: Player) -> Player:
    """All that was the first one's becomes the second's."""
    database.execute("INSERT OR REPLACE INTO merged VALUES (?, ?)", (player.id, kept.id))
    call_their_seats(database, player, kept.name, kept.say)
    _note_former_names(database, kept, player)
    for table in ("seats", "scores", "entrants", "merged"):
        database.execute(f"UPDATE {table} SET player = ? WHERE player = ?", (kept.id, player.id))
    database.execute("DELETE FROM players WHERE id = ?", (player.id,))
    return kept
