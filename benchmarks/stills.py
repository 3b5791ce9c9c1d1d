"""One picture of each flip of the soak's games, to compare networks quickly: `python -m benchmarks.stills`."""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
from companion.table.proposal import SURE_CONFIDENCE

from companion.rules.cards import Card
from companion.vision.decks import Deck
from companion.vision.eyes import Eyes
from companion.vision.geometry import Array, overlap
from companion.vision.sighting import Frame, Sighting
from datasets import film
from datasets.actors import on_stage
from datasets.random_games import filmed_game
from datasets.showing import faces_showing

FLIPS_A_GAME = 12  # failures go with the deck and the table, so many short games find more
SETTLED_SECONDS = 0.5
LEAST_SHOWN, CLEAR_SHOWN = 0.55, 0.9
FOUND_OVERLAP, GOOD_OVERLAP = 0.4, 0.8
VERDICTS = ("right", "doubtful", "missed", "wrong")


@dataclass(frozen=True, eq=False)
class Trial:
    """A flipped card, with its true corners and the share of it that shows, and the sighting that fits it best."""

    card: Card
    quad: Array
    shown: float
    seen: Sighting | None

    @property
    def verdict(self) -> str:
        if self.seen is None or self.seen.is_back:
            return "missed"
        if self.seen.reading.confidence < SURE_CONFIDENCE:
            return "doubtful"
        return "right" if self.seen.reading.card.rank == self.card.rank else "wrong"

    @property
    def is_poorly_boxed(self) -> bool:
        return self.seen is None or overlap(self.seen.quad, self.quad) < GOOD_OVERLAP


def trials(seed: int) -> Iterator[Trial]:
    staging, set_, pack = filmed_game(seed, FLIPS_A_GAME)
    flips = {round((flip.landed + SETTLED_SECONDS) * set_.rate): flip for flip in staging.flips}
    moments = [moment for number, moment in enumerate(on_stage(staging.cards, staging.t, set_.rate)) if number in flips]
    eyes = Eyes(Deck(pack.letters))
    for (t, lying), flip, image in zip(moments, flips.values(), film.frames(set_, staging, moments), strict=True):
        # The eyes look closer only at what lies still.
        *_, look = (eyes.look(Frame(t + number / set_.rate, image)) for number in range(3))
        for card, pose, shown in faces_showing(staging, t, lying):
            if shown >= LEAST_SHOWN and any(card in play for play in flip.plays):
                quad = film.quad_in_picture(set_, t, pose)
                fits = {seen: fit for seen in look.sightings if (fit := overlap(seen.quad, quad)) > FOUND_OVERLAP}
                yield Trial(card, quad, shown, max(fits, key=fits.__getitem__, default=None))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=20_000, help="of the first game")
    options = parser.parse_args()
    cv2.setNumThreads(0)
    tallies: dict[str, Counter[str]] = {"clear": Counter(), "partly covered": Counter()}
    for seed in range(options.seed, options.seed + options.games):
        for trial in trials(seed):
            tally = tallies["clear" if trial.shown >= CLEAR_SHOWN else "partly covered"]
            tally.update({trial.verdict: 1, "poorly boxed": trial.is_poorly_boxed})
    for kind, tally in tallies.items():
        print(f"{kind}:", ", ".join(f"{name} {tally[name]}" for name in (*VERDICTS, "poorly boxed")))


if __name__ == "__main__":
    main()
