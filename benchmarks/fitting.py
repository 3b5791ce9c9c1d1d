"""Fits the weights of the table's clues to the tuning set's stored looks: `python -m benchmarks.fitting`.

The table plays every game with the weights that it has. At each look the true stories are marked among those that it
weighed, and the new weights make them likeliest. New weights lead it into new positions, so run this until they settle.
"""

import argparse
import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from benchmarks.looks import looks_at, stored_looks
from benchmarks.marking import Json
from benchmarks.referees import plan_of
from benchmarks.soak import truth_beside
from companion.live.referee import Referee
from companion.session import Session
from companion.store.journal import Log
from companion.table import clues
from companion.table.stories import Story
from companion.table.tracks import Track, distance
from companion.vision.geometry import Array, moved
from companion.vision.sighting import Look
from datasets.family.films import film_file
from datasets.family.games import SETS

WEIGHTS = Path(clues.__file__).with_name("weights.json")
PRIOR = Path(__file__).with_name("prior_weights.json")
PRIOR_STRENGTH = 2.0  # real players are not these, so a weight leaves its common-sense value only on evidence
FURTHEST = (0.4, 2.0)  # times that value
ARMLESS_EVERY = 5  # games that are also played with their arms unseen, as on a table where vision loses them
ARMLESS_SHARE = 0.3
LAID_LENGTHS, LAID_SECONDS = 0.4, (-0.6, 2.0)


@dataclass(frozen=True)
class Choice:
    """The stories of one look: a row of clues for each, and which are true."""

    clues: Array
    are_true: Array
    weight: float


def _laid_as(track: Track, laid: list[Json]) -> Json | None:
    def fits(card: Json) -> bool:
        is_other = track.reading.confidence > 0.9 and track.reading.card.rank != card["card"][:-1]
        is_near = distance(card["place"], track.place) < LAID_LENGTHS * track.length * (1 + (not track.has_rested))
        return LAID_SECONDS[0] < track.landed - card["t"] < LAID_SECONDS[1] and is_near and not is_other

    return min(filter(fits, laid), key=lambda card: distance(card["place"], track.place), default=None)


def _true_ones(stories: list[Story], laid: list[Json], called: set[int]) -> Array:
    """Those with the most cards of the newest flip that has not been called, each at its own seat."""
    cards = {track: _laid_as(track, laid) for story in stories for track in story.tracks}
    newest = max((card["flip"] for card in cards.values() if card and card["flip"] not in called), default=None)

    def size(story: Story) -> int:
        own = {id(c) for seat, track in story.cards if (c := cards[track]) and (c["flip"], c["seat"]) == (newest, seat)}
        recognised = sum(track.score > 0 for track in story.tracks)
        return recognised if len(own) == len(story.cards) else -1

    sizes = np.array([size(story) for story in stories])
    return np.asarray(sizes == sizes.max())


def _choices(truth: Json, looks: list[Look], names: list[str], share: float) -> Iterator[Choice]:
    times, referee = [look.t for look in looks], Referee(Session(Log("referee", plan_of(truth["flags"])), None, print))
    laid, called = list[Json](), set[int]()
    for card in truth["laid"]:
        look = looks[min(int(np.searchsorted(times, card["t"])), len(looks) - 1)]
        laid.append(card | {"place": moved(np.mean(card["corners"], axis=0), look.to_table)})
    table, earlier = referee.table, referee.table.stories
    for look in looks:
        before = table.seen.seats.flips
        referee.see(look)
        stories, recent = table.stories, [card for card in laid if -1 < look.t - card["t"] < 12]
        if stories is not earlier and len(stories) > 1:
            rows = [[sum(part.get(name, 0) for part in story.clues) for name in names] for story in stories]
            newest = max(track.landed for story in stories for track in story.tracks)
            # One look is much like the last, so those long after anything landed count for less.
            weight = share * 0.5 / (1 + 2 * (look.t - newest)) ** 1.5
            yield Choice(np.array(rows, np.float32), _true_ones(stories, recent, called), weight)
            if table.seen.seats.flips > before:
                flip = next(story for story in stories if story.is_whole)
                flips = {card["flip"] if card else None for card in (_laid_as(track, recent) for track in flip.tracks)}
                called |= {number for number in flips if number is not None and len(flips) == 1}
        earlier = stories


def _fitted(choices: list[Choice], prior: Array) -> tuple[Array, float]:
    rows, are_true = np.vstack([c.clues for c in choices]), np.concatenate([c.are_true for c in choices])
    sizes, weight = np.array([len(c.clues) for c in choices]), np.array([c.weight for c in choices])
    starts = np.cumsum(sizes) - sizes

    def loss(weights: Array) -> tuple[float, Array]:
        logs = rows @ weights
        odds = np.exp(logs - np.repeat(np.maximum.reduceat(logs, starts), sizes)) + 1e-30
        every, true = np.add.reduceat(odds, starts), np.add.reduceat(odds * are_true, starts)
        pull = odds * (np.repeat(weight / every, sizes) - are_true * np.repeat(weight / true, sizes))
        strayed = weights - prior
        total = float(weight @ np.log(every / true) + PRIOR_STRENGTH * strayed @ strayed / 2)
        return total, pull @ rows + PRIOR_STRENGTH * strayed

    # Clues overlap, and the fit would gladly play one against another in a way that suits only these films.
    bounds = [sorted(times * weight for times in FURTHEST) for weight in prior]
    best = minimize(loss, prior, jac=True, method="L-BFGS-B", bounds=bounds)
    return best.x, float(best.fun)


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the table's weights on the tuning games whose looks are stored.")
    parser.add_argument("--stale", action="store_true", help="use stored looks even if vision has changed since")
    options, prior, choices = parser.parse_args(), json.loads(PRIOR.read_text()), list[Choice]()
    for number in range(SETS["tuning"].games):
        if stored_looks(film := film_file("tuning", number), options.stale):
            truth = truth_beside(film)
            looks = looks_at(film, plan_of(truth["flags"]).deck, options.stale)
            choices += _choices(truth, looks, [*prior], 1)
            if number % ARMLESS_EVERY == 0:
                choices += _choices(truth, [replace(look, arms=()) for look in looks], [*prior], ARMLESS_SHARE)
    if not choices:
        parser.error("No looks are stored. Run python -m benchmarks.soak first.")
    weights, loss = _fitted(choices, np.array([*prior.values()], float))
    fitted = dict(zip(prior, weights.round(2).tolist(), strict=True))
    WEIGHTS.write_text(json.dumps({"version": 1, "weights": fitted}, indent=2) + "\n")
    print(f"{len(choices)} looks, loss {loss:.0f}")


if __name__ == "__main__":
    main()
