"""Tournaments as they are kept: who entered, the rules, and each tie's result or the match that it is waiting for."""

import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from companion.errors import InputError
from companion.rules.match import Match
from companion.rules.reasons import Ending
from companion.setup import values
from companion.setup.plan import Plan, new_plan
from companion.store import codec, games, roster
from companion.store.refusal import Refusal
from companion.store.roster import Player
from companion.tournament.draw import FEWEST_PLAYERS, MOST_PLAYERS, Draw, Format, Pair, Result, Tie
from companion.tournament.standings import champions, standings

DELETED = Player(0, "\N{EM DASH}", "")
_LEAVE = "UPDATE entrants SET left_as = (SELECT max(left_as) + 1 FROM entrants) WHERE NOT left_as"


@dataclass(frozen=True)
class Fixture:
    """A tie, by its number, in the tournament with this id."""

    tournament: int
    number: int
    pair: Pair


@dataclass(frozen=True)
class Tournament:
    """`latest_games` has, by tie, the history's last game of it. `unfinished` are the ties that can be resumed."""

    id: int
    name: str
    started: str
    plan: Plan
    players: tuple[Player, ...]
    draw: Draw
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
            | {"lost": row.lost, "cards": row.cards, "left": row.player in self.draw.left}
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
        raise InputError("Each tie is for two players. Leave out --teams, and give --piles or --seats for two.")
    plan = replace(plan, names=new_plan({}).names, style=replace(plan.style, say=()))
    if not FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS:
        raise Refusal("tournament-bad-size", fewest=FEWEST_PLAYERS, most=MOST_PLAYERS, count=len(names))
    if database.execute("SELECT 1 FROM tournaments WHERE key = ?", (values.name_key(title),)).fetchone():
        raise Refusal("tournament-taken", title=title)
    row = (values.name_key(title), title, format_, len(names), codec.encode_plan(plan), games.now())
    new = database.execute("INSERT INTO tournaments VALUES (NULL, ?, ?, ?, ?, ?, ?)", row).lastrowid or 0
    entrants = [(new, place, player) for place, player in enumerate(roster.enrol(database, names, say))]
    database.executemany("INSERT INTO entrants VALUES (?, ?, ?, 0)", entrants)
    return with_id(database, new)


def with_id(database: sqlite3.Connection, number: int) -> Tournament:
    """`left_as` orders those who have left. An entrant with no player was deleted."""
    row = database.execute(
        "SELECT name, started, format, size, plan FROM tournaments WHERE id = ?", (number,)
    ).fetchone()
    if not row:
        raise Refusal("tournament-unknown", title=str(number))
    name, started, format_, size, plan = row
    entrants = database.execute(
        "SELECT place, left_as, id, name, picture, say FROM entrants LEFT JOIN players ON id = player"
        " WHERE tournament = ? ORDER BY left_as",
        (number,),
    ).fetchall()
    ties = database.execute(
        "SELECT number, first, second, is_played, winner, first_cards, second_cards, finished,"
        " (SELECT max(id) FROM games WHERE games.match = ties.match)"
        " FROM ties LEFT JOIN matches ON matches.id = match WHERE tournament = ?",
        (number,),
    ).fetchall()
    with codec.decoding():
        players = {place: Player(*player) for place, _, *player in entrants if player[0]}
        results = {tie[0]: Result(tie[1:3], tie[4], tie[5:7]) for tie in ties if tie[3]}
        if not FEWEST_PLAYERS <= size <= MOST_PLAYERS or any(r.winner not in (None, *r.pair) for r in results.values()):
            raise ValueError("not a tournament")
        left = tuple(place for place, left_as, *_ in entrants if left_as)
        left += tuple(place for place in range(size) if place not in (*players, *left))  # lost in a damaged file
        return Tournament(
            number,
            name,
            started,
            codec.decode_plan(plan),
            tuple(players.get(place, DELETED) for place in range(size)),
            Draw(Format(format_), size, results, left),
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
    for table, column in (("ties", "tournament"), ("entrants", "tournament"), ("tournaments", "id")):
        database.execute(f"DELETE FROM {table} WHERE {column} = ?", (number,))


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


def _redraw(database: sqlite3.Connection, tournament: Tournament, draw: Draw, confirmed: bool) -> None:
    """Forgets the ties, played or begun, between players who no longer meet in them."""
    rows = database.execute("SELECT number, first, second FROM ties WHERE tournament = ?", (tournament.id,))
    seats = {tie.number: tie.seats for tie in draw.ties}
    void = sorted(number for number, *pair in rows.fetchall() if number in seats and seats[number] != tuple(pair))
    if void and not confirmed:
        raise WouldUndo(tournament, void)
    database.executemany("DELETE FROM ties WHERE tournament = ? AND number = ?", [(tournament.id, n) for n in void])


def _put(database: sqlite3.Connection, fixture: Fixture, result: Result | None, match_id: int | None) -> None:
    told = (True, result.winner, *result.cards) if result else (False, None, 0, 0)
    row = (fixture.tournament, fixture.number, *fixture.pair, match_id, *told)
    database.execute("INSERT OR REPLACE INTO ties VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)


def correct(
    database: sqlite3.Connection, name: str, number: int, winner: str | None, is_played: bool, confirmed: bool
) -> Tournament:
    """Gives a tie to `winner`, calls it a draw if that is None, or has it played again. No game can then change it."""
    tournament = named(database, name)
    tie = tournament.tie(number)
    if not tie.pair:
        raise Refusal("tournament-too-early")
    place = None if winner is None else tournament.place_of(winner)
    if place not in (None, *tie.pair):
        first, second = tournament.names(tie.pair)
        raise Refusal("tournament-not-in-tie", first=first, second=second)
    result = replace(tie.result or Result(tie.pair, None), winner=place) if is_played else None
    _redraw(database, tournament, tournament.draw.with_result(number, result), confirmed)
    if not result:
        database.execute("DELETE FROM ties WHERE tournament = ? AND number = ?", (tournament.id, number))
    elif result != tie.result:
        _put(database, Fixture(tournament.id, number, tie.pair), result, None)
    return with_id(database, tournament.id)


def set_left(database: sqlite3.Connection, name: str, player: str, has_left: bool, confirmed: bool) -> Tournament:
    tournament = named(database, name)
    place = tournament.place_of(player)
    _redraw(database, tournament, tournament.draw.with_player(place, has_left), confirmed)
    which = "tournament = ? AND place = ?"
    update = f"{_LEAVE} AND {which}" if has_left else f"UPDATE entrants SET left_as = 0 WHERE {which}"
    database.execute(update, (tournament.id, place))
    return with_id(database, tournament.id)


def forget_player(database: sqlite3.Connection, player: Player) -> None:
    """They leave every tournament, and the ties that they played keep their results."""
    database.execute(f"{_LEAVE} AND player = ?", (player.id,))
    database.execute("UPDATE entrants SET player = NULL WHERE player = ?", (player.id,))


def begin(database: sqlite3.Connection, fixture: Fixture, match_id: int) -> None:
    """From now on that match decides the tie, unless the draw has changed since the pair was called."""
    with suppress(Refusal):
        tie = with_id(database, fixture.tournament).tie(fixture.number)
        if tie.pair == fixture.pair and not tie.is_settled:
            _put(database, fixture, None, match_id)


def fixture_of(database: sqlite3.Connection, match_id: int | None) -> Fixture | None:
    row = database.execute("SELECT tournament, number, first, second FROM ties WHERE match = ?", (match_id,)).fetchone()
    return Fixture(row[0], row[1], row[2:]) if row else None


def result_of(match: Match, pair: Pair) -> Result | None:
    ends = [end for game in match.games if (end := game.position.outcome) and end.reason is not Ending.ABANDONED]
    if not (match.is_over and ends):
        return None
    first, second = (sum(end.counts[seat] for end in ends) for seat in (0, 1))
    return Result(pair, None if match.winner is None else pair[match.winner], (first, second))


def follow(database: sqlite3.Connection, match_id: int, match: Match) -> None:
    """A tie's result is its match's, also after an undo. It never voids a later tie: that takes `correct`."""
    if fixture := fixture_of(database, match_id):
        result = result_of(match, fixture.pair)
        with suppress(Refusal):
            tournament = with_id(database, fixture.tournament)
            if result != tournament.draw.results.get(fixture.number):
                _redraw(database, tournament, tournament.draw.with_result(fixture.number, result), confirmed=False)
                _put(database, fixture, result, match_id)
