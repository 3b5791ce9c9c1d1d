"""Plays games without cards, on the referee's own rules, to see how long they last."""

import statistics
from collections.abc import Iterable
from dataclasses import dataclass
from operator import add
from random import Random
from typing import Any

from companion.rules import factors
from companion.rules.inputs import Flip
from companion.rules.loops import LoopWatch
from companion.rules.moves import Move
from companion.rules.piles import Piles
from companion.rules.position import Position
from companion.rules.settings import Rules

MOST_BATTLES = 10_000
SECONDS_A_BATTLE, SECONDS_A_WAR = 3.0, 7.0  # the pace of the filmed games


@dataclass(frozen=True)
class Played:
    battles: int
    wars: int
    finished: bool
    winner: int | None


def play(rules: Rules, pickup: str, seed: int, number: int) -> Played:
    """Each game has its own seed, so the same deals can be played under different rules."""
    piles, move = Piles(rules, Random(f"{seed} {number}"), pickup), Move(rules, Position.dealt(rules))
    now, loops = move.position, LoopWatch() if pickup == "seat-order" else None
    luck = Random(f"race {seed} {number}")  # the players are as quick as each other
    tables = [factors.weights(own, ()) for own in rules.tables_by_seat] * rules.scoring.variant.takes_factors
    loops = None if rules.scoring.variant.race or tables else loops
    while not now.outcome and now.battles < MOST_BATTLES:
        plays = piles.lay(now)
        if loops is not None:
            loops.add(plays, now.counts, tuple(map(add, map(len, plays), now.cards_face_down(rules))))
        move.flip(Flip(0, plays, factors=factors.drawn(tables, luck) if tables else ()))
        if now.race:
            move.claim(luck.randrange(rules.players))
        piles.follow(move.events)
        move.events.clear()
        if loops is not None and not now.pot and loops.period():
            break
    return Played(now.battles, now.wars, bool(now.outcome), now.outcome.winner if now.outcome else None)


def summary(rules: Rules, games: Iterable[Played]) -> dict[str, Any]:
    """Means and medians are of the games that finished, and None if none did."""
    played = list(games)
    finished = [game for game in played if game.finished]
    battles, wars = [game.battles for game in finished], [game.wars for game in finished]
    minutes = [(game.battles * SECONDS_A_BATTLE + game.wars * SECONDS_A_WAR) / 60 for game in finished]
    return {
        "games": len(played),
        "mean_battles": round(statistics.fmean(battles), 2) if finished else None,
        "median_battles": statistics.median(battles) if finished else None,
        "mean_wars": round(statistics.fmean(wars), 2) if finished else None,
        "median_minutes": round(statistics.median(minutes), 1) if finished else None,
        "unfinished": len(played) - len(finished),
        "wins": [sum(game.winner == side for game in finished) for side in range(len(rules.sides))],
    }
