"""A tie's result: from a match that was begun for it, or as somebody entered it."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress

from companion.rules.match import Match
from companion.rules.reasons import Ending
from companion.store import codec, tournaments
from companion.store.battles import replayed
from companion.store.refusal import Refusal
from companion.store.tournaments import Fixture, Tournament, WouldUndo
from companion.tournament.draw import Draw, Format, Pair, Result


def _put(database: sqlite3.Connection, fixture: Fixture, result: Result | None, match_id: int | None) -> None:
    told = (True, result.winner, *result.cards) if result else (False, None, 0, 0)
    row = (fixture.tournament, fixture.number, *fixture.pair, match_id, *told)
    database.execute("INSERT OR REPLACE INTO ties VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)


def _forget(database: sqlite3.Connection, tournament: Tournament, number: int) -> None:
    """No match that was begun for it can count again."""
    which = (tournament.id, number)
    database.execute("DELETE FROM ties WHERE tournament = ? AND number = ?", which)
    database.execute("UPDATE attempts SET is_void = 1 WHERE tournament = ? AND number = ?", which)


def redraw(database: sqlite3.Connection, tournament: Tournament, draw: Draw, confirmed: bool) -> None:
    """Forgets the ties, played or begun, between players who would no longer meet in them."""
    void = [
        old.number
        for old, new in zip(tournament.draw.ties, draw.ties, strict=True)
        if old.seats != new.seats and tournament.has_begun(old)
    ]
    if void and not confirmed:
        raise WouldUndo(tournament, void)
    for number in void:
        _forget(database, tournament, number)


def result_of(match: Match, pair: Pair) -> Result | None:
    ends = [end for game in match.games if (end := game.position.outcome) and end.reason is not Ending.ABANDONED]
    if not (match.is_over and ends):
        return None
    first, second = (sum(end.counts[seat] for end in ends) for seat in (0, 1))
    return Result(pair, None if match.winner is None else pair[match.winner], (first, second))


def _as_played(database: sqlite3.Connection, tournament: Tournament, fixture: Fixture) -> tuple[Result | None, int]:
    """The result of the last match that was finished for it, and that match."""
    (match_id,) = database.execute(
        "SELECT max(id) FROM attempts JOIN matches ON id = match"
        " WHERE (tournament, number, first, second) = (?, ?, ?, ?) AND finished AND NOT is_void",
        (fixture.tournament, fixture.number, *fixture.pair),
    ).fetchone()
    with suppress(*codec.UNREADABLE):
        if match_id:
            return result_of(replayed(database, match_id, tournament.plan.rules)[0], fixture.pair), match_id
    return None, 0


def correct(
    database: sqlite3.Connection, name: str, number: int, winner: str | None, is_played: bool, confirmed: bool
) -> Tournament:
    """Gives a tie to `winner`, calls it a draw if that is None, or has it played again.

    No game can then change it, unless this puts back the result that was played.
    """
    tournament = tournaments.named(database, name)
    tie = tournament.tie(number)
    if not tie.pair:
        raise Refusal("tournament-too-early")
    place = None if winner is None else tournament.place_of(winner)
    if place not in (None, *tie.pair):
        first, second = tournament.names(tie.pair)
        raise Refusal("tournament-not-in-tie", first=first, second=second)
    if is_played and tie.result and tie.result.winner == place:
        return tournament
    result = Result(tie.pair, place, stands_as_played=False) if is_played else None
    fixture = Fixture(tournament.id, number, tie.pair)
    redraw(database, tournament, tournament.draw.with_result(number, result), confirmed)
    if not result or (place is None and tournament.draw.format is Format.KNOCKOUT):
        _forget(database, tournament, number)
    if result:
        played, match_id = _as_played(database, tournament, fixture)
        _put(database, fixture, *((played, match_id) if played and played.winner == place else (result, None)))
    return tournaments.with_id(database, tournament.id)


def is_between(tournament: Tournament, fixture: Fixture, players: Sequence[int]) -> bool:
    """The draw may have been made again since the pair was called."""
    is_drawn = fixture.number <= len(tournament.draw.ties) and tournament.tie(fixture.number).pair == fixture.pair
    return is_drawn and [tournament.players[place].id for place in fixture.pair] == [*players]


def begin(database: sqlite3.Connection, fixture: Fixture, match_id: int, players: Sequence[int]) -> None:
    with suppress(Refusal):
        if is_between(tournaments.with_id(database, fixture.tournament), fixture, players):
            row = (match_id, fixture.tournament, fixture.number, *fixture.pair)
            database.execute("INSERT OR REPLACE INTO attempts VALUES (?, ?, ?, ?, ?, 0)", row)


def fixture_of(database: sqlite3.Connection, match_id: int | None) -> Fixture | None:
    """The tie that a match was begun for, even if it no longer counts."""
    query = "SELECT tournament, number, first, second FROM attempts WHERE match = ?"
    row = database.execute(query, (match_id,)).fetchone()
    return Fixture(row[0], row[1], row[2:]) if row else None


def counts(database: sqlite3.Connection, tournament: Tournament, fixture: Fixture, match_id: int) -> bool:
    """Any match that was begun for a tie can settle it, until another has."""
    if fixture.number > len(tournament.draw.ties) or (tie := tournament.tie(fixture.number)).pair != fixture.pair:
        return False
    is_void = database.execute("SELECT 1 FROM attempts WHERE match = ? AND is_void", (match_id,)).fetchone()
    return tournament.matches.get(tie.number) == match_id or not (tie.is_settled or is_void)


def follow(database: sqlite3.Connection, match_id: int, match: Match) -> None:
    """A tie's result is its match's, also after an undo.

    A later tie that this takes a player from keeps its row, which counts again if the same two come to meet.
    """
    if fixture := fixture_of(database, match_id):
        is_its_match = database.execute("SELECT 1 FROM ties WHERE match = ?", (match_id,)).fetchone()
        with suppress(Refusal):
            if is_its_match or counts(database, tournaments.with_id(database, fixture.tournament), fixture, match_id):
                _put(database, fixture, result_of(match, fixture.pair), match_id)


def note_attempts(database: sqlite3.Connection) -> None:
    """From the ties, which know their latest match."""
    database.execute(
        "INSERT OR REPLACE INTO attempts SELECT match, tournament, number, first, second, 0 FROM ties WHERE match"
    )
