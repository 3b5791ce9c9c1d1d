"""What history keeps of a game. It is stored, so that a later change to the rules can't rewrite a result."""

import math
from collections.abc import Sequence
from datetime import datetime
from operator import itemgetter
from typing import Any

from companion.rules.cards import Counts
from companion.rules.game import Game, Step
from companion.rules.position import Position
from companion.rules.reasons import Ending
from companion.rules.settings import TEAMS

CHART_POINTS = 160
_numbers = itemgetter("battles", "wars", "seconds", "longest_chain", "biggest_pot", "lead_changes", "comeback")


def chart(steps: Sequence[Step], last: Position) -> list[Counts]:
    """The counts over a game, thinned out so that a long one costs no more than a short one."""
    stride = max(1, math.ceil(len(steps) / CHART_POINTS))
    return [*(step.position.counts for step in steps[::stride]), last.counts]


def summary(game: Game, names: Sequence[str], t: float) -> dict[str, Any]:
    position, outcome, highlights = game.position, game.position.outcome, game.highlights
    winner = outcome.winner if outcome else None
    return {
        "names": names,
        "teams": game.rules.teams,
        "finished": outcome is not None and outcome.reason is not Ending.ABANDONED,
        "winner": winner,
        "reason": outcome and outcome.reason,
        "counts": position.counts,
        "battles": position.battles,
        "wars": position.wars,
        "seconds": round(game.clock.played(t), 1),
        "longest_chain": highlights.longest_chain,
        "biggest_pot": highlights.biggest_pot,
        "lead_changes": highlights.lead_changes,
        "comeback": 0 if winner is None else highlights.deficits[winner],
        "counts_set": highlights.counts_were_set,
    }


def check(started: str, game: dict[str, Any]) -> None:
    """Raises one of codec.UNREADABLE unless it has all that the history shows."""
    datetime.fromisoformat(started)
    sum(_numbers(game))
    sides = len(TEAMS if game["teams"] else game["names"])
    if not (
        isinstance(game["finished"], bool)
        and isinstance(game["reason"] or "", str)
        and (game["winner"] is None or game["winner"] in range(sides))
        and len(game["counts"]) == len(game["names"])
    ):
        raise ValueError("not a game's summary")
