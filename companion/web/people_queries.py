"""What a page may look up of players, past games and tournaments. A game in play is left out: it may hide its score."""

import sqlite3
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from companion.errors import InputError
from companion.store import answers, entrants, erasure, games, report, rivalries, roster, tournaments
from companion.store.games import Past
from companion.store.records import RECORDS, records, winners
from companion.store.refusal import Refusal
from companion.tournament.standings import champions
from companion.voice.lines import amount
from companion.voice.occasions import round_blanks

HISTORY_GAMES, PLAYERS_GAMES = 100, 20
MOST_REPORTS = 40
LARGEST_ID = 2**62
Json = dict[str, Any]


def _listed(database: sqlite3.Connection, shown: list[Past], resumable: set[int]) -> list[Json]:
    charts = games.charts(database, [game["id"] for game in shown])
    return [
        game | {"chart": charts[game["id"]], "winners": winners(game), "resumable": game["id"] in resumable}
        for game in shown
    ]


def history(database: sqlite3.Connection, playing: int | None) -> Json:
    """The newest first."""
    resumable, past = games.resumable(database), games.history(database, "match IS NOT ?", playing)
    unfinished = [game["id"] for game in past if game["id"] in resumable][-HISTORY_GAMES:]
    wanted = {*unfinished, *(game["id"] for game in past[-HISTORY_GAMES:])}
    bests = [
        row
        | {"title": RECORDS[row["record"]].title if row["record"] in RECORDS else "wins", "number": row["value"]}
        | {"value": amount(row["value"], row["unit"])}
        for row in records(past)
    ]
    return {
        "games": _listed(database, [game for game in past[::-1] if game["id"] in wanted], resumable),
        "records": bests,
    }


def past_game(database: sqlite3.Connection, playing: int | None, number: int) -> Json:
    game, calls = games.battle_by_battle(database, number)
    if game["match"] == playing:
        raise Refusal("players-in-a-game")
    return {"game": _listed(database, [game], games.resumable(database))[0], "calls": calls}


def everyone(database: sqlite3.Connection, playing: int | None) -> Json:
    """Those who played last come first, after any who have just been added."""
    latest, tallies, pupils = (
        rivalries.last_played(database),
        rivalries.tallies(database),
        answers.who_answered(database),
    )
    players = sorted(roster.everyone(database), key=lambda player: -latest.get(player.id, LARGEST_ID))
    return {
        "players": [
            asdict(player)
            | tallies.get(player.id, rivalries.Tally())._asdict()
            | {"is_unnamed": roster.is_unnamed(player.name), "has_answers": player.id in pupils}
            | {"has_played": player.id in latest}
            for player in players
        ]
    }


def their_games(database: sqlite3.Connection, playing: int | None, number: int, before: int = LARGEST_ID) -> Json:
    found = rivalries.games_of(database, roster.with_id(database, number), before, PLAYERS_GAMES + 1)
    shown = [game for game in found[:PLAYERS_GAMES] if game["match"] != playing]
    more = found[PLAYERS_GAMES - 1]["id"] if len(found) > PLAYERS_GAMES else None
    return {"past": _listed(database, shown, games.resumable(database)), "more_before": more}


def player_page(database: sqlite3.Connection, playing: int | None, number: int) -> Json:
    player = roster.with_id(database, number)
    (record,) = rivalries.records(database, player)
    rivals = [
        asdict(other) | {"tally": record["against"][other.name]}
        for other in (*roster.everyone(database), tournaments.DELETED)
        if other.name in record["against"]
    ]
    return (
        record
        | {"id": player.id, "against": sorted(rivals, key=lambda rival: -sum(rival["tally"]))}
        | {
            "bests": [*map(asdict, rivalries.bests(database, player))],
            "has_answers": number in answers.who_answered(database),
        }
        | their_games(database, playing, number)
    )


def _child(database: sqlite3.Connection, player: roster.Player) -> Json:
    given = answers.given_by(database, player.id)
    unremarkable = (report.Status.KNOWN, report.Status.COMPARED)
    return asdict(player) | {
        **report.tally(given),
        "picked_out": [asdict(fact) for fact in report.facts(given) if fact.status not in unremarkable],
        "grids": {
            sign: [[cell.row, cell.column, cell.fact.status, cell.compared] for cell in cells]
            for sign, cells in report.grids(given).items()
        },
        "progress": [*map(asdict, report.progress(given))],
    }


def reports(database: sqlite3.Connection, playing: int | None, numbers: str) -> Json:
    """`numbers` are players' ids, with commas between."""
    wanted = numbers.split(",")
    if len(wanted) > MOST_REPORTS:
        raise InputError("error-many-reports", most=MOST_REPORTS)
    players = {str(player.id): player for player in roster.everyone(database)}
    return {"children": [_child(database, players[number]) for number in wanted if number in players]}


def every_tournament(database: sqlite3.Connection, playing: int | None) -> Json:
    """The newest first."""
    return {"tournaments": [one.described() | {"id": one.id} for one in tournaments.every(database)[::-1]]}


def tournament_page(database: sqlite3.Connection, playing: int | None, number: int) -> Json:
    """Here a tie's `seats` and `winner` are places in `players`."""
    tournament = tournaments.with_id(database, number)
    draw = tournament.draw
    ties = [
        told
        | {"seats": tie.seats, "sources": tie.sources, "winner": tie.winner, "stage": round_blanks(draw, tie)}
        | {"is_unfinished": tie.number in tournament.unfinished}
        for told, tie in zip(tournament.ties(), draw.ties, strict=True)
    ]
    crowned = champions(draw)
    players = [
        asdict(player)
        | {"has_left": place in draw.left, "is_champion": place in crowned}
        | {"can_be_taken_out": entrants.can_take_out(tournament, place)}
        for place, player in enumerate(tournament.players)
    ]
    rules = tournament.plan.rules
    return tournament.described() | {
        "ties": ties,
        "players": players,
        "standings": tournament.standings(),
        "best_of": rules.best_of,
        "time_limit": rules.time_limit,
    }


def texts_naming(database: sqlite3.Connection, folder: Path, number: int) -> Json:
    return {"texts": [*map(asdict, erasure.texts_naming(database, folder, roster.with_id(database, number)))]}


BY_ADDRESS: dict[str, Callable[..., Json]] = {
    "history": history,
    "history/#": past_game,
    "players": everyone,
    "players/#": player_page,
    "players/#/before/#": their_games,
    "answers/*": reports,
    "tournaments": every_tournament,
    "tournaments/#": tournament_page,
}
