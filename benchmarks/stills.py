"""Held-out decks and tables on stills, read as `detect` reads them: `python -m benchmarks.stills`.

It gives the cards found in each kind of picture, the faces seen on bare tables, and confidence against accuracy.
"""

import argparse
import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

import cv2
import numpy as np

from companion.rules.cards import DECK, Card
from companion.vision.decks import Deck
from companion.vision.eyes import Eyes
from companion.vision.geometry import Array, overlap
from companion.vision.photos import cards_in, name_of
from companion.vision.search import Searcher
from companion.vision.sighting import Frame, Sighting
from datasets import damage, held_out
from datasets.canvas import Camera, Canvas, placed
from datasets.lens import random_lens
from datasets.paint import Dice, between, pick
from datasets.scenes import lay_face, lay_hand

WIDTH, HEIGHT = 768, 512
PLACES = [(x, y) for x in (-1.25, 0, 1.25) for y in (-0.65, 0.65)]
KINDS = (
    "ordinary",
    "no pips",
    "printed table",
    "no pips, printed table",
    "narrow",
    "see-through",
    "colour cast",
    "covered",
)
ORDINARY = [name for name, letters in held_out.ORDINARY.items() if letters == "standard"]
PACKS = 24
SAME_CARD_OVERLAP = 0.45
WATCHED_SECONDS = 10
BANDS = (0.3, 0.5, 0.8, 0.9, 0.95, 0.99, 1.0)


@dataclass(frozen=True, eq=False)
class Still:
    image: Array
    cards: list[tuple[Card, Array]]

    def is_right(self, face: Sighting) -> bool:
        rank = face.reading.card.rank
        return any(card.rank == rank and overlap(face.quad, quad) > SAME_CARD_OVERLAP for card, quad in self.cards)


def _pack(dice: Dice, kind: str) -> held_out.Pack:
    if kind.startswith("no pips") or (kind not in ("ordinary", "printed table") and dice.random() < 0.4):
        return held_out.pipless_pack(between(dice, 0, PACKS - 1))
    if dice.random() < 0.5:
        return held_out.kde_pack(pick(dice, ORDINARY))
    return held_out.composed_pack(between(dice, 0, PACKS - 1), "standard")


def still(dice: Dice, kind: str, places: list[tuple[float, float]] = PLACES) -> Still:
    tilt, roll = math.radians(dice.uniform(0, 45)), dice.normal(0, 0.08)
    camera, pack = Camera((WIDTH / 2, HEIGHT / 2), dice.uniform(95, 180), tilt, roll), _pack(dice, kind)
    table = pick(dice, held_out.printed_tables() if "printed" in kind else held_out.tables())
    canvas, cards = Canvas(camera.view_of(table, dice.uniform(3, 7), WIDTH, HEIGHT)), []
    width = dice.uniform(0.45, 0.6) if kind == "narrow" else 0.71
    opacity = dice.uniform(0.4, 0.8) if kind == "see-through" else 1.0
    for x, y in places:
        card, angle = pick(dice, DECK), dice.uniform(0, math.tau)
        cards.append((card, camera.project(placed(x, y, angle, width, 1))))
        lay_face(canvas, damage.worn(dice, pack.faces[card]), cards[-1][1], 0, 0.3, opacity)
        if kind == "covered" and dice.random() < 0.7:
            across, down = dice.normal(0, 0.3, 2)
            canvas.lay(
                pack.back, camera.project(placed(x + across, y + down, dice.normal(angle, 0.5), width, 1)), shadow=0.3
            )
    for _, quad in cards[:2] if kind == "covered" else []:
        lay_hand(dice, canvas, pick(dice, held_out.hands()), dice.dirichlet(np.ones(4)) @ quad, camera.card_pixels)
    image = canvas.image
    if kind == "colour cast":
        image = cv2.transform(image, np.diag(dice.permutation([1, dice.uniform(0.4, 0.9), dice.uniform(0.25, 0.5)])))
    lens = replace(random_lens(dice, WIDTH, HEIGHT, camera.card_pixels), mirrored=False, glare=None)
    return Still(lens.noisy(0, lens.focused(lens.lit(image))), cards)


def faces_in_looks(image: Array) -> list[bool]:
    """Whether each look has a face, as a camera that is left on the picture gives them."""
    eyes = Eyes(Deck())
    looks = (eyes.look(Frame(t, image)) for t in np.arange(0, WATCHED_SECONDS, 0.1).tolist())
    return [any(seen.reading.is_face > 0.5 for seen in look.sightings) for look in looks]


def confidence_table(reads: list[tuple[float, bool]]) -> Iterator[str]:
    for low, high in pairwise(BANDS):
        if band := [read for read in reads if low <= read[0] and (read[0] < high or high == 1)]:
            confidence, right = np.mean(band, axis=0)
            wrong = sum(not is_right for _, is_right in band)
            yield f"{low} to {high}: {len(band)} reads, mean {confidence:.4f}, right {right:.4f}, {wrong} wrong"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=int, default=60, help="of each kind, with six cards each")
    parser.add_argument("--empty", type=int, default=300, help="pictures of printed tables with no cards")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    cv2.setNumThreads(0)
    searcher, reads = Searcher(Deck()), []
    for number, kind in enumerate(KINDS):
        dice, tally = np.random.default_rng([options.seed, number]), Counter[str]()
        for picture in (still(dice, kind) for _ in range(options.pictures)):
            faces = cards_in(searcher, picture.image)[0]
            reads += [(face.reading.confidence, picture.is_right(face)) for face in faces]
            tally.update("found" if picture.is_right(face) else "wrong" for face in faces if name_of(face))
        found, cards = tally["found"], options.pictures * len(PLACES)
        print(f"{kind}: found {found}/{cards} ({found / cards:.1%}), {tally['wrong']} wrong", flush=True)
    dice = np.random.default_rng([options.seed, len(KINDS)])
    empty, looks = [], []
    for picture in (still(dice, "printed table", []) for _ in range(options.empty)):
        empty.append(cards_in(searcher, picture.image))
        looks += faces_in_looks(picture.image)
    with_a_face, with_a_back = (sum(bool(seen[side]) for seen in empty) for side in (0, 1))
    print(f"no cards: a face in {with_a_face}/{len(empty)}, a back in {with_a_back}")
    print(f"no cards, watched for {WATCHED_SECONDS} s: a face in {sum(looks)}/{len(looks)} looks")
    print(*confidence_table(reads), sep="\n")


if __name__ == "__main__":
    main()
