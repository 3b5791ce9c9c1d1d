"""Tournaments as they are kept: who entered, the rules, and each tie's result or the match that it is waiting for."""

import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from companion.errors import InputError
from companion.setup import values
from companion.setup.plan import Plan, new_plan
from companion.store import codec, counters, games, roster
from companion.store.refusal import Refusal
from companion.store.roster import Player
from companion.tournament.draw import FEWEST_PLAYERS, MOST_PLAYERS, Draw, Format, Pair, Result, Tie
from companion.tournament.standings import champions, standings

DELETED = Player(0, roster.NOBODY, "")


@dataclass(frozen=True)
class Fixture:
    """A tie, by its number, in the tournament with this id."""

    tournament: int
    number: int
    pair: Pair


@dataclass(frozen=True)
class Tournament:
    """By tie, `matches` has its match and `latest_games` that one's last game. The `unfinished` can be resumed."""

    id: int
    name: str
    started: str
    plan: Plan
    players: tuple[Player, ...]
    draw: Draw
    matches: Mapping[int, int]
    latest_games: Mapping[int, int]
    unfinished: frozenset[int]

    def names(self, places: Sequence[int | None]) -> list[str]:
        return [self.players[place].name for place in places if place is not None]

    @property
    def champions(self) -> list[str]:
        return self.names(champions(self.draw))

    def tie(self, number: int) -> Tie:
        if not 1 <= number <= len(self.draw.ties):
            raise Refusal("tournament-no-such-tie", count=len(self.draw.ties))
        return self.draw.ties[number - 1]

    @property
    def ready(self) -> list[Fixture]:
        """The ties that could be played now, in their order."""
        return [Fixture(self.id, tie.number, tie.pair) for tie in self.draw.ties if tie.pair and not tie.is_settled]

    def has_begun(self, tie: Tie) -> bool:
        return bool(tie.result) or tie.number in self.matches

    def has_left(self, place: int) -> bool:
        return self.draw.gave_a_walkover(place) if place in self.draw.deleted else place in self.draw.left

    def place_of(self, name: str) -> int:
        for place, player in enumerate(self.players):
            if player.id and values.name_key(player.name) == values.name_key(roster.tidy(name)):
                return place
        raise Refusal("tournament-not-in-it", name=roster.tidy(name), title=self.name)

    def described(self) -> dict[str, Any]:
        """As `tournament list --json` gives it."""
        return {
            "name": self.name,
            "format": self.draw.format,
            "names": [player.name for player in self.players],
            "started": self.started,
            "ties": len(self.draw.ties),
            "settled": sum(tie.is_settled for tie in self.draw.ties),
            "finished": not self.draw.next_tie,
            "champions": self.champions,
        }

    def ties(self) -> list[dict[str, Any]]:
        """As `tournament show --json` gives them. `winner` is a place in `names`."""
        next_tie = self.draw.next_tie
        return [
            {
                "round": tie.round,
                "names": self.names(tie.seats),
                "winner": None if tie.winner is None else [n for n in tie.seats if n is not None].index(tie.winner),
                "next": tie is next_tie,
                "tie": tie.number,
                "winner_name": next(iter(self.names([tie.winner])), None),
                "settled": tie.is_settled,
                "drawn": tie.is_drawn,
                "walkover": tie.is_settled and not tie.result,
                "game": self.latest_games.get(tie.number),
            }
            for tie in self.draw.ties
        ]

    def standings(self) -> list[dict[str, Any]]:
        return [
            {"place": row.place, "name": self.players[row.player].name, "won": row.won, "drawn": row.drawn}
            | {"lost": row.lost, "cards": row.cards, "left": self.has_left(row.player)}
            | {"level_cards": row.level_cards}
            for row in standings(self.draw)
        ]


class WouldUndo(Refusal):
    """A change to the draw would void the results of later `ties`."""

    def __init__(self, tournament: Tournament, numbers: Sequence[int]) -> None:
        self.ties = [tournament.names(tournament.tie(number).seats) for number in numbers]
        listed = "; ".join(" \N{EN DASH} ".join(names) for names in self.ties)
        super().__init__("tournament-would-undo", count=len(numbers), ties=listed)


def _title(name: str) -> str:
    with suppress(ValueError):
        if values.name_key(title := values.phrase(name, values.LONGEST_NAME)):
            return title
    raise Refusal("tournament-bad-name", count=values.LONGEST_NAME)


def create(
    database: sqlite3.Connection, name: str, format_: Format, names: Sequence[str], plan: Plan, say: Sequence[str] = ()
) -> Tournament:
    title = _title(name)
    if plan.rules.players != 2:
        raise InputError("error-tie-for-two")
    if plan.rules.head_start or plan.style.play_for:
        raise InputError("error-not-in-a-tournament")
    plan = replace(plan, names=new_plan({}).names, style=replace(plan.style, say=()))
    if not FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS:
        raise Refusal("tournament-bad-size", fewest=FEWEST_PLAYERS, most=MOST_PLAYERS, count=len(names))
    if database.execute("SELECT 1 FROM tournaments WHERE key = ?", (values.name_key(title),)).fetchone():
        raise Refusal("tournament-taken", title=title)
    new = counters.new_id(database, "tournaments")
    row = (new, values.name_key(title), title, format_, len(names), codec.encode_plan(plan), games.now())
    database.execute("INSERT INTO tournaments VALUES (?, ?, ?, ?, ?, ?, ?)", row)
    entrants = [(new, place, player) for place, player in enumerate(roster.enrol(database, names, say))]
    database.executemany("INSERT INTO entrants VALUES (?, ?, ?, 0)", entrants)
    return with_id(database, new)


def with_id(database: sqlite3.Connection, number: int) -> Tournament:
    """An entrant with no player was deleted. A tie's row is passed over while another pair is drawn for it."""
    row = database.execute(
        "SELECT name, started, format, size, plan FROM tournaments WHERE id = ?", (number,)
    ).fetchone()
    if not row:
        raise Refusal("tournament-unknown", title=str(number))
    name, started, format_, size, plan = row
    entrants = database.execute(
        "SELECT place, left_as, id, name, picture, say FROM entrants LEFT JOIN players ON id = player"
        " WHERE tournament = ? ORDER BY abs(left_as)",
        (number,),
    ).fetchall()
    ties = database.execute(
        "SELECT number, first, second, is_played, winner, first_cards, second_cards, finished,"
        " (SELECT max(id) FROM games WHERE games.match = ties.match), match"
        " FROM ties LEFT JOIN matches ON matches.id = match WHERE tournament = ?",
        (number,),
    ).fetchall()
    with codec.decoding():
        players = {place: Player(*player) for place, _, *player in entrants if player[0]}
        results = {tie[0]: Result(tie[1:3], tie[4], tie[5:7], bool(tie[9])) for tie in ties if tie[3]}
        if not FEWEST_PLAYERS <= size <= MOST_PLAYERS or any(r.winner not in (None, *r.pair) for r in results.values()):
            raise ValueError("not a tournament")
        left = tuple(place for place, left_as, *_ in entrants if left_as)
        left += tuple(place for place in range(size) if place not in (*players, *left))  # lost in a damaged file
        deleted = frozenset(left) - {place for place, left_as, *_ in entrants if left_as > 0}
        draw = Draw(Format(format_), size, results, left, deleted)
        drawn = {(tie.number, *tie.seats) for tie in draw.ties}
        ties = [tie for tie in ties if tie[:3] in drawn]
        return Tournament(
            number,
            name,
            started,
            codec.decode_plan(plan),
            tuple(players.get(place, DELETED) for place in range(size)),
            draw,
            {tie[0]: tie[9] for tie in ties if tie[9]},
            {tie[0]: tie[8] for tie in ties if tie[8]},
            frozenset(tie[0] for tie in ties if tie[8] and not tie[7]),
        )


def named(database: sqlite3.Connection, name: str) -> Tournament:
    row = database.execute("SELECT id FROM tournaments WHERE key = ?", (values.name_key(_title(name)),)).fetchone()
    if not row:
        raise Refusal("tournament-unknown", title=_title(name))
    return with_id(database, row[0])


def _ids(database: sqlite3.Connection) -> list[int]:
    return [number for (number,) in database.execute("SELECT id FROM tournaments ORDER BY id")]


def every(database: sqlite3.Connection) -> list[Tournament]:
    """Oldest first."""
    return [with_id(database, number) for number in _ids(database)]


def _remove(database: sqlite3.Connection, number: int) -> None:
    for table in ("attempts", "ties", "entrants"):
        database.execute(f"DELETE FROM {table} WHERE tournament = ?", (number,))
    database.execute("DELETE FROM tournaments WHERE id = ?", (number,))


def delete(database: sqlite3.Connection, name: str) -> None:
    """Its games stay in the history."""
    _remove(database, named(database, name).id)


def drop_unreadable(database: sqlite3.Connection) -> None:
    database.execute("DELETE FROM ties WHERE winner NOT IN (first, second)")
    for number in _ids(database):
        try:
            with_id(database, number)
        except codec.BadRow:
            _remove(database, number)
