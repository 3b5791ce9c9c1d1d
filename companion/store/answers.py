"""The answers that children gave. One stands only as long as its flip does, with the cards that it was about."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass

from companion.rules import facts
from companion.rules.cards import Plays
from companion.rules.inputs import Flip
from companion.rules.match import Match
from companion.store import codec


@dataclass(frozen=True)
class Answer:
    """`game` counts the match's games, and `step` is the flip's or a claim's. `seconds` is None with no clock.

    `given` is the number that was keyed in, where that was wrong.
    """

    game: int
    step: int
    cards: str
    seat: int
    fact: str
    is_right: bool
    seconds: float | None
    given: str = ""


# The match, the fact, whether it was right, and the seconds.
Given = tuple[int, str, int, float | None]


def ranks(plays: Plays) -> str:
    return " ".join("+".join(card.rank for card in play) for play in plays)


def write(database: sqlite3.Connection, match_id: int, answers: Sequence[Answer]) -> None:
    rows = [(match_id, a.game, a.step, a.cards, a.seat, a.fact, a.is_right, a.seconds) for a in answers]
    database.executemany("INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, 1)", rows)
    misses = [(match_id, a.seat, a.game, a.step, a.fact, a.given) for a in answers if a.given]
    database.executemany("INSERT INTO misses VALUES (?, ?, ?, ?, ?, ?)", misses)


def _is_about(match: Match, plays: Plays, cards: str, seat: int, fact: str) -> bool:
    """A child's own sum is the same whatever the other's cards turn out to be."""
    own = facts.sum_for(match.rules.scoring, match.rules.side_of(seat), plays) if any(plays) else None
    return ranks(plays) == cards or (own is not None and own.fact == fact)


def follow_corrections(database: sqlite3.Connection, match_id: int, match: Match) -> None:
    """A child is not marked on cards that were misread."""
    rows = database.execute(
        "SELECT rowid, stands, game, step, cards, seat, fact FROM answers WHERE match = ?", (match_id,)
    ).fetchall()
    standing = {
        (number, step.number): step.entry.plays if isinstance(step.entry, Flip) else step.position.race
        for number, game in enumerate(match.games if rows else (), start=1)
        for step in game.steps
    }
    changed = [
        (not stands, row)
        for row, stands, game, step, *answer in rows
        if stands != ((game, step) in standing and _is_about(match, standing[game, step], *answer))
    ]
    database.executemany("UPDATE answers SET stands = ? WHERE rowid = ?", changed)


def given_by(database: sqlite3.Connection, player_id: int, after_match: int = 0) -> list[Given]:
    """Oldest first."""
    rows = database.execute(
        "SELECT match, fact, is_right, seconds FROM seats JOIN answers USING (match, seat)"
        " WHERE player = ? AND match > ? AND stands ORDER BY answers.rowid",
        (player_id, after_match),
    ).fetchall()
    if not all(type(fact) is str and type(right) is int and type(t or 0.0) is float for _, fact, right, t in rows):
        raise codec.BadRow
    return rows


def misses_by(database: sqlite3.Connection, player_id: int, after_match: int = 0) -> list[tuple[str, str]]:
    """Each fact that was got wrong, with the number that was given for it."""
    return database.execute(
        "SELECT fact, given FROM seats JOIN answers USING (match, seat)"
        " JOIN misses USING (match, seat, game, step, fact)"
        " WHERE player = ? AND match > ? AND stands AND NOT is_right ORDER BY answers.rowid",
        (player_id, after_match),
    ).fetchall()


def who_answered(database: sqlite3.Connection) -> set[int]:
    query = "SELECT DISTINCT player FROM seats s WHERE EXISTS"
    own = " (SELECT 1 FROM answers a WHERE a.match = s.match AND a.seat = s.seat AND stands)"
    return {player for (player,) in database.execute(query + own)}
