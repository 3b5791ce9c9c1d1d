"""Changes to who is in a tournament. `left_as` orders those who have gone, and is under 0 for one who was deleted."""

import sqlite3

from companion.store import ties, tournaments
from companion.store.refusal import Refusal
from companion.store.roster import Player
from companion.store.tournaments import Tournament
from companion.tournament.draw import FEWEST_PLAYERS, Draw, Format

_NEXT_TO_GO = "(SELECT max(abs(left_as)) + 1 FROM entrants)"
_ONE = "tournament = ? AND place = ?"


def set_left(database: sqlite3.Connection, name: str, player: str, has_left: bool, confirmed: bool) -> Tournament:
    tournament = tournaments.named(database, name)
    place = tournament.place_of(player)
    ties.redraw(database, tournament, tournament.draw.with_player(place, has_left), confirmed)
    change = f"{_NEXT_TO_GO} WHERE NOT left_as AND" if has_left else "0 WHERE"
    database.execute(f"UPDATE entrants SET left_as = {change} {_ONE}", (tournament.id, place))
    return tournaments.with_id(database, tournament.id)


def _blank(database: sqlite3.Connection, which: str, *values: object) -> None:
    database.execute(f"UPDATE entrants SET left_as = -{_NEXT_TO_GO} WHERE NOT left_as AND {which}", values)
    database.execute(f"UPDATE entrants SET player = NULL WHERE {which}", values)


def forget_player(database: sqlite3.Connection, player: Player) -> None:
    """Their results and their place stand. Each tie that they had yet to play is a walkover."""
    _blank(database, "player = ?", player.id)


def _has_played(tournament: Tournament, place: int) -> bool:
    return any(place in tie.seats and tournament.has_begun(tie) for tie in tournament.draw.ties)


def can_take_out(tournament: Tournament, place: int) -> bool:
    """A knockout's pairs all change without them. Those of a round robin only change their order."""
    has_begun = any(map(tournament.has_begun, tournament.draw.ties))
    is_fixed = has_begun if tournament.draw.format is Format.KNOCKOUT else _has_played(tournament, place)
    return len(tournament.players) > FEWEST_PLAYERS and not is_fixed


def _draw_without(database: sqlite3.Connection, tournament: Tournament, place: int) -> None:
    def moved(other: int | None) -> int | None:
        return other - 1 if other is not None and other > place else other

    ours = (tournament.id,)
    rows = {
        table: database.execute(f"SELECT * FROM {table} WHERE tournament = ?", ours).fetchall()
        for table in ("entrants", "ties", "attempts")
    }
    for table in rows:
        database.execute(f"DELETE FROM {table} WHERE tournament = ?", ours)
    database.execute("UPDATE tournaments SET size = size - 1 WHERE id = ?", ours)
    for _, other, *rest in rows["entrants"]:
        if other != place:
            database.execute("INSERT INTO entrants VALUES (?, ?, ?, ?)", (*ours, moved(other), *rest))
    if tournament.draw.format is Format.KNOCKOUT:
        return
    numbers = {tie.seats: tie.number for tie in Draw(Format.ROUND_ROBIN, len(tournament.players) - 1).ties}
    for _, _, first, second, match_id, is_played, winner, *cards in rows["ties"]:
        if place not in (first, second) and (pair := (moved(first), moved(second))) in numbers:
            row = (*ours, numbers[pair], *pair, match_id, is_played, moved(winner), *cards)
            database.execute("INSERT INTO ties VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
    for match_id, _, _, first, second, is_void in rows["attempts"]:
        if place not in (first, second) and (pair := (moved(first), moved(second))) in numbers:
            row = (match_id, *ours, numbers[pair], *pair, is_void)
            database.execute("INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?)", row)


def take_out(database: sqlite3.Connection, name: str, player: str) -> Tournament:
    """The draw is made again, as if they had never entered."""
    tournament = tournaments.named(database, name)
    place = tournament.place_of(player)
    if not can_take_out(tournament, place):
        key = "tournament-too-few" if len(tournament.players) <= FEWEST_PLAYERS else "tournament-too-late"
        raise Refusal(key, name=tournament.players[place].name, fewest=FEWEST_PLAYERS)
    _draw_without(database, tournament, place)
    return tournaments.with_id(database, tournament.id)


def keep_one(database: sqlite3.Connection, player: Player, kept: Player) -> None:
    """Before two are merged. Where both entered, one who has not played is taken out, or else gives walkovers."""
    query = "SELECT tournament, a.place, b.place FROM entrants a JOIN entrants b USING (tournament)"
    both = database.execute(f"{query} WHERE a.player = ? AND b.player = ?", (player.id, kept.id)).fetchall()
    for number, *places in both:
        tournament = tournaments.with_id(database, number)
        spare = [place for place in places if not _has_played(tournament, place)]
        if not spare:
            raise Refusal("players-both-played", name=player.name, other=kept.name, title=tournament.name)
        place = next((place for place in spare if place in tournament.draw.left), spare[0])
        if can_take_out(tournament, place):
            _draw_without(database, tournament, place)
        else:
            _blank(database, _ONE, number, place)
