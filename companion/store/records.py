"""Bests, from the history of finished games."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from companion.rules.reasons import LACK_OF_CARDS
from companion.rules.settings import TEAMS
from companion.setup.values import name_key
from companion.store.games import DEMO
from companion.store.roster import NOBODY

Past = dict[str, Any]


@dataclass(frozen=True)
class Record:
    """A game that scores 0 can't hold it: typed games have no clock."""

    title: str
    unit: str
    score: Callable[[Past], float]
    lowest: bool = False


def _was_played_out(game: Past) -> bool:
    return game["reason"] in LACK_OF_CARDS and not game.get("counts_set")


RECORDS = {
    "fastest_game": Record(
        "fastest game", "seconds", lambda game: game["seconds"] * _was_played_out(game), lowest=True
    ),
    "longest_game": Record("longest game", "battles", lambda game: game["battles"]),
    "most_wars": Record("most wars in a game", "wars", lambda game: game["wars"]),
    "longest_chain": Record("longest chain of wars", "wars", lambda game: game["longest_chain"]),
    "biggest_comeback": Record("biggest comeback", "cards", lambda game: game["comeback"]),
}


def winners(game: Past) -> list[str]:
    seats = () if game["winner"] is None else TEAMS[game["winner"]] if game["teams"] else (game["winner"],)
    return [game["names"][seat] for seat in seats]


def _counted(history: Sequence[Past]) -> list[Past]:
    return [game for game in history if game["finished"] and game["command"] != DEMO]


def _as_first_given(history: Sequence[Past]) -> dict[str, str]:
    first: dict[str, str] = {}
    names = dict.fromkeys(name for game in history if game["command"] != DEMO for name in game["names"])
    return {name: first.setdefault(name_key(name), name) for name in names}


def records(history: Sequence[Past]) -> list[dict[str, Any]]:
    """The first game to reach a best holds it. Then come the wins of each player, most first."""
    games, rows = _counted(history), []
    for name, record in RECORDS.items():
        if scoring := [game for game in games if record.score(game)]:
            best = (min if record.lowest else max)(scoring, key=record.score)
            held = {"names": best["names"], "game": best["id"], "started": best["started"]}
            rows.append({"record": name, "value": record.score(best), "unit": record.unit, **held})
    spelt = _as_first_given(history)
    wins = Counter(spelt[name] for game in games for name in winners(game) if name != NOBODY)
    return rows + [
        {"record": "wins", "value": won, "unit": "games", "names": [name]} for name, won in wins.most_common()
    ]


def broken_by(game_id: int, history: Sequence[Past]) -> list[tuple[str, float]]:
    """A first game breaks nothing."""
    before = {row["record"] for row in records([game for game in history if game["id"] != game_id])}
    return [
        (row["record"], row["value"])
        for row in records(history)
        if row.get("game") == game_id and row["record"] in before
    ]
