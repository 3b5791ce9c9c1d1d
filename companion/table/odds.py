"""Clues are named numbers, mostly from 0 to 1. Their sum, each times its fitted weight, is a log odds."""

import json
import math
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

Clues = dict[str, float]


@cache
def weights() -> Clues:
    return dict(json.loads(files(__package__).joinpath("weights.json").read_bytes())["weights"])


def log_odds(clues: Clues) -> float:
    known = weights()
    return sum(known[name] * value for name, value in clues.items())


def chances(rivals: Sequence[float]) -> list[float]:
    """From the log odds of explanations of which just one is true."""
    best = max(rivals)
    odds = [math.exp(each - best) for each in rivals]
    total = sum(odds)
    return [each / total for each in odds]


def ramp(value: float, start: float, end: float) -> float:
    """0 up to `start`, and rising to 1 at `end`."""
    return min(max((value - start) / (end - start), 0.0), 1.0)
