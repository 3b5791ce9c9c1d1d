"""`simulate`: play games without cards, to compare house rules."""

import argparse
import math
from collections import Counter
from typing import Any

from companion import simulation
from companion.cli import flags
from companion.cli.output import print_json
from companion.errors import InputError

MOST_GAMES = 1_000_000
BARS, BAR_WIDTH = 12, 40


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_options(parser, ("games", "seed", "pickup", "json"))
    flags.add_game_options(parser)


def histogram(lengths: list[int]) -> list[dict[str, int]]:
    """Bars of a round width. The last takes in the longest games, which would stretch the rest flat."""
    if not lengths:
        return []
    rough = max(sorted(lengths)[len(lengths) * 98 // 100] / BARS, 1)
    width = next(step * 10**power for power in range(5) for step in (1, 2, 5) if step * 10**power >= rough)
    bars = Counter(min(length // width, BARS) for length in lengths)
    ends = [*((bar + 1) * width - 1 for bar in range(max(bars))), max(lengths)]
    return [{"from": bar * width, "to": end, "games": bars[bar]} for bar, end in enumerate(ends)]


def _text(result: dict[str, Any]) -> str:
    unfinished = (
        f"{result['unfinished']} of {result['games']} games looped or passed {simulation.MOST_BATTLES} battles."
    )
    if not result["histogram"]:
        return unfinished
    tallest = max(bar["games"] for bar in result["histogram"])
    rows = [
        f"{bar['from']:>6} to {bar['to']:<6}{'#' * math.ceil(BAR_WIDTH * bar['games'] / tallest)} {bar['games']}"
        for bar in result["histogram"]
    ]
    return "\n".join(
        [
            "Games by number of battles",
            *rows,
            f"Mean {result['mean_battles']:.0f} battles and {result['mean_wars']:.1f} wars. "
            f"Half end within {result['median_battles']:g} battles, or about {result['median_minutes']:.0f} minutes.",
            unfinished,
        ]
    )


def run(options: argparse.Namespace) -> None:
    from tqdm import tqdm  # here, so that other commands start without it

    request = flags.request(options)
    rules, games = request.options.new_plan().rules, request.games
    if not 1 <= games <= MOST_GAMES:
        raise InputError(f"--games can't be {games}. Use a number from 1 to {MOST_GAMES}.")
    numbers = tqdm(range(games), unit=" games", leave=False, disable=None)  # on standard error, if that is a terminal
    played = [simulation.play(rules, request.pickup, request.seed, n) for n in numbers]
    result = simulation.summary(rules, played) | {"histogram": histogram([g.battles for g in played if g.finished])}
    if request.json:
        print_json(result)
    else:
        print(_text(result))
