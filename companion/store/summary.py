"""What history keeps of a game. It is stored, so that a later change to the rules can't rewrite a result."""

import math
from typing import Any

from companion.rules.cards import Counts
from companion.rules.game import Game

CHART_POINTS = 160


def chart(game: Game, steps: int) -> list[Counts]:
    """The counts over the first `steps`, thinned out so that a long game costs no more than a short one."""
    stride = max(1, math.ceil(steps / CHART_POINTS))
    last = game.steps[steps].position if steps < len(game.steps) else game.position
    return [*(step.position.counts for step in game.steps[:steps:stride]), last.counts]


def summary(game: Game, t: float) -> dict[str, Any]:
    position, outcome, story = game.position, game.position.outcome, game.story
    winner = outcome.winner if outcome else None
    return {
        "finished": bool(outcome),
        "winner": winner,
        "reason": outcome and outcome.reason,
        "counts": position.counts,
        "battles": position.battles,
        "wars": position.wars,
        "seconds": round(game.clock.played(t), 1),
        "longest_chain": story.longest_chain,
        "biggest_pot": story.biggest_pot,
        "lead_changes": story.lead_changes,
        "comeback": 0 if winner is None else story.deficits[winner],
        "chart": chart(game, len(game.steps)),
    }
