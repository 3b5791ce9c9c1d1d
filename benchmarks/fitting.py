"""Fits the weights of the table's clues to the tuning set's stored looks: `python -m benchmarks.fitting`.

The table plays every game with the weights that it has. At each look the true stories are marked among those that it
weighed, and the new weights make them likeliest. New weights lead it into new positions, so run this until they settle.
"""

import argparse
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from benchmarks.looks import looks_at, stored_looks
from benchmarks.marking import Json
from benchmarks.referees import plan_of
from benchmarks.soak import truth_beside
from companion.core.referee import Referee
from companion.core.session import Session
from companion.store.journal import Log
from companion.table import odds
from companion.table.odds import Clues
from companion.table.stories import Story
from companion.table.tracks import Track, distance
from companion.vision.geometry import Array, moved
from companion.vision.sighting import Look, Movement
from datasets.family.films import film_file
from datasets.family.games import SETS

WEIGHTS = Path(odds.__file__).with_name("weights.json")
PRIOR = Path(__file__).with_name("prior_weights.json")
PRIOR_STRENGTH = 2.0  # real players are not these, so a weight leaves its common-sense value only on evidence
FURTHEST = (0.33, 3.0)  # times that value
MISLABELLED = 0.02  # of looks: tracks are matched to true cards by rule of thumb, which fails once a game goes astray
STILL_EVERY = 5  # games that are also played with no movement seen, so that no clue comes to rely on it
STILL_SHARE = 0.3
# Two are log chances already. The fit would trust a card's flight more than a real dealer's cards deserve.
AS_GIVEN = ("own sides", "taken by the winner", "flew from own side")
LAID_LENGTHS, LAID_SECONDS = 0.4, (-0.6, 2.0)


@dataclass(frozen=True)
class Choice:
    """The stories of one look: a row of clues for each, and which are true."""

    clues: Array
    are_true: Array
    weight: float = 1.0


def _is_read_as(track: Track, card: Json) -> bool:
    return track.reading.confidence > 0.5 and track.reading.card.rank == card["card"][:-1]


def _is_plain(track: Track) -> bool:
    """Whether a story counts any other unread sighting or not, it is as true."""
    return track.has_rested and min(track.score, track.shown, track.reading.is_face) > 0.7


def _laid_as(track: Track, laid: list[Json]) -> Json | None:
    def fits(card: Json) -> bool:
        is_right = _is_read_as(track, card)
        lengths = LAID_LENGTHS * (1 + (not track.has_rested) + 1.5 * is_right)
        is_timely = LAID_SECONDS[0] < track.landed - card["t"] < LAID_SECONDS[1]
        is_near = distance(card["place"], track.place) < lengths * track.length
        return is_timely and is_near and (is_right or track.reading.confidence < 0.9)

    def misfit(card: Json) -> tuple[bool, float]:
        return not _is_read_as(track, card), distance(card["place"], track.place)

    return min(filter(fits, laid), key=misfit, default=None)


def _rows(stories: list[Story], parts: Callable[[Story], Iterable[Clues]], names: list[str]) -> Array:
    rows, columns = np.zeros((len(stories), len(names)), np.float32), {name: n for n, name in enumerate(names)}
    for row, story in zip(rows, stories, strict=True):
        for name, value in (item for part in parts(story) for item in part.items()):
            row[columns[name]] += value
    return rows


def _choices_in(stories: list[Story], laid: list[Json], called: set[int], names: list[str]) -> Iterator[Choice]:
    """The true faces are the most and best read cards of the newest uncalled flip. Then there are their owners."""
    cards = {track: _laid_as(track, laid) for track in {track for story in stories for track in story.tracks}}
    newest = max((card["flip"] for card in cards.values() if card and card["flip"] not in called), default=None)

    def size(story: Story) -> int:
        own = {track: card for track in story.tracks if (card := cards[track]) and card["flip"] == newest}
        recognised = sum(2 if _is_read_as(track, card) else _is_plain(track) for track, card in own.items())
        return recognised if len({*map(id, own.values())}) == len(story.cards) else -1

    flips = [*{tuple(story.tracks): story for story in reversed(stories)}.values()]
    sizes = np.array([size(story) for story in flips])
    yield Choice(_rows(flips, lambda story: story.which, names), sizes == sizes.max())
    true = max(flips, key=lambda story: (size(story), story.chance))
    rivals = [story for story in stories if story.tracks == true.tracks and story.is_whole]
    are_true = np.array([all((cards[track] or {})["seat"] == seat for seat, track in each.cards) for each in rivals])
    if are_true.any():
        yield Choice(_rows(rivals, lambda story: story.whose, names), are_true)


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
            newest = max(track.landed for story in stories for track in story.tracks)
            # One look is much like the last, so those long after anything landed count for less.
            weight = share * 0.5 / (1 + 2 * (look.t - newest)) ** 1.5
            yield from (replace(choice, weight=weight) for choice in _choices_in(stories, recent, called, names))
            if table.seen.seats.flips > before:
                flip = next(story for story in stories if story.is_whole)
                flips = {card["flip"] if card else None for card in (_laid_as(track, recent) for track in flip.tracks)}
                called |= {number for number in flips if number is not None and len(flips) == 1}
        earlier = stories


def fitted(choices: list[Choice], prior: Array, fixed: Sequence[int] = ()) -> tuple[Array, float]:
    rows, are_true = np.vstack([c.clues for c in choices]), np.concatenate([c.are_true for c in choices])
    sizes, weight = np.array([len(c.clues) for c in choices]), np.array([c.weight for c in choices])
    starts = np.cumsum(sizes) - sizes

    def loss(weights: Array) -> tuple[float, Array]:
        logs = rows @ weights
        each = np.exp(logs - np.repeat(np.maximum.reduceat(logs, starts), sizes)) + 1e-30
        every, true = np.add.reduceat(each, starts), np.add.reduceat(each * are_true, starts)
        true += MISLABELLED * every
        pull = each * (np.repeat(weight / every, sizes) - (are_true + MISLABELLED) * np.repeat(weight / true, sizes))
        strayed = weights - prior
        total = float(weight @ np.log(every / true) + PRIOR_STRENGTH * strayed @ strayed / 2)
        return total, pull @ rows + PRIOR_STRENGTH * strayed

    # Clues overlap, and the fit would gladly play one against another in a way that suits only these films.
    bounds = [sorted(weight * (1 if n in fixed else times) for times in FURTHEST) for n, weight in enumerate(prior)]
    best = minimize(loss, prior, jac=True, method="L-BFGS-B", bounds=bounds)
    return best.x, float(best.fun)


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the table's weights on the tuning set's stored looks.")
    parser.add_argument("--stale", action="store_true", help="use stored looks even if vision has changed since")
    options, prior, choices = parser.parse_args(), json.loads(PRIOR.read_text()), list[Choice]()
    for number in range(SETS["tuning"].games):
        if stored_looks(film := film_file("tuning", number), options.stale):
            truth = truth_beside(film)
            looks = looks_at(film, plan_of(truth["flags"]).deck, options.stale)
            choices += _choices(truth, looks, [*prior], 1)
            if number % STILL_EVERY == 0:
                still = [replace(look, arms=(), movement=Movement()) for look in looks]
                choices += _choices(truth, still, [*prior], STILL_SHARE)
    if not choices:
        parser.error("No looks are stored. Run python -m benchmarks.soak first.")
    weights, loss = fitted(choices, np.array([*prior.values()], float), [*map([*prior].index, AS_GIVEN)])
    named = dict(zip(prior, weights.round(2).tolist(), strict=True))
    WEIGHTS.write_text(json.dumps({"version": 1, "weights": named}, indent=2) + "\n")
    print(f"{len(choices)} looks, loss {loss:.0f}")


if __name__ == "__main__":
    main()
