"""Finds and reads every card in one picture."""

import math
from collections.abc import Iterable
from dataclasses import replace

import cv2
import numpy as np

from companion.vision.decks import Deck
from companion.vision.geometry import Array, area, centre_of, edge_lengths, is_mirrored, overlap, rectangle, shared_area
from companion.vision.locator import Box, Locator
from companion.vision.network import Network, Networks
from companion.vision.reader import Reader
from companion.vision.sighting import PLAIN_CONFIDENCE, Sighting
from companion.vision.viewer import straightened

# Between them these cover cards from a sixteenth of the picture's long side to all of it.
PHOTO_SIDES = (128, 192, 256, 320, 416, 512)
PATCH_SIZE = (128, 160)
CARD_IN_PATCH = rectangle(36, 41, 92, 119)
NEARBY_OVERLAP = 0.25
ONE_PLACE_OVERLAP = 0.62
WELL_BOXED = 0.7  # the locator's score
ONE_CARD_SHARED = 0.45  # of the smaller box, where both read alike


def is_plain(sighting: Sighting) -> bool:
    return sighting.reading.confidence > PLAIN_CONFIDENCE and sighting.shown > 0.9


def is_doubtful(sighting: Sighting) -> bool:
    """A face that is poorly read, or that may only seem partly covered because its box is off."""
    return not (is_plain(sighting) or sighting.is_back) and sighting.shown > 0.25


def _merit(sighting: Sighting) -> float:
    legibility = 0.8 if sighting.is_back else sighting.reading.confidence
    return sighting.score * (0.2 + legibility) * (0.5 + sighting.shown)


def _repeats(weaker: Sighting, stronger: Sighting) -> bool:
    shared, areas = shared_area(weaker.quad, stronger.quad), (area(weaker.quad), area(stronger.quad))
    if shared > ONE_PLACE_OVERLAP * (sum(areas) - shared):
        return True
    if shared > 0.8 * min(areas) and min(areas) < 0.6 * max(areas):
        return True  # a frame or picture printed on a card, or a box around several
    is_legible = weaker.reading.confidence > 0.85 and weaker.score > WELL_BOXED
    if weaker.shown + stronger.shown > 2.12 - shared / max(min(areas), 1) and not is_legible:
        return True  # they can't both show that much of the same spot, unless what is covered is blank
    is_one_rank = weaker.reading.ranks @ stronger.reading.ranks > 0.5 and not weaker.reading.card.suit
    if is_one_rank and shared > ONE_PLACE_OVERLAP * min(areas):
        return True  # a box askew on a card caught its index, but not its suit
    alike = weaker.is_back == stronger.is_back and (weaker.is_back or weaker.reading.likeness(stronger.reading) > 0.3)
    return alike and shared > ONE_CARD_SHARED * min(areas)


def distinct(sightings: Iterable[Sighting | None]) -> list[Sighting]:
    kept: dict[Sighting, tuple[tuple[float, float], float]] = {}
    for sighting in sorted((s for s in sightings if s), key=_merit, reverse=True):
        centre, length = centre_of(sighting.quad), max(edge_lengths(sighting.quad))
        near = (other for other, (place, size) in kept.items() if math.dist(centre, place) < (length + size) / 2)
        if not any(_repeats(sighting, other) for other in near):
            kept[sighting] = (centre, length)
    return list(kept)


class Searcher:
    def __init__(self, deck: Deck, both_ways_up: bool = True, networks: Networks = Network) -> None:
        self.locator, self.reader = Locator(networks), Reader(deck, both_ways_up, networks)

    def boxes(self, image: Array, sides: Iterable[int]) -> list[Box]:
        return [box for side in sides for box in self.locator.find(image, side)]

    def search(self, image: Array, sides: Iterable[int] = PHOTO_SIDES) -> list[Sighting]:
        first = distinct(self.reader.read(image, box) for box in self.boxes(image, sides))
        return distinct([*first, *(closer for sighting in first for closer in self.look_closer(image, sighting))])

    def look_closer(self, image: Array, sighting: Sighting, mirrored: float = 0.5) -> list[Sighting]:
        return self.look_around(image, sighting.quad, mirrored) if is_doubtful(sighting) else []

    def look_at_ends(self, image: Array, quad: Array, lengths: float, mirrored: float) -> list[Sighting]:
        """Two cards that overlap end to end pass for one narrow card. The quad is as long as `lengths` cards."""
        ways = (quad, np.roll(quad, 2, axis=0))
        ends = (np.array([a, b, b + (c - b) / lengths, a + (d - a) / lengths]) for a, b, c, d in ways)
        return distinct(seen for end in ends for seen in self.look_around(image, end, mirrored))

    def look_around(self, image: Array, quad: Array, mirrored: float) -> list[Sighting]:
        """Search again for a face, with the slant taken out and the size at its best for the locator."""
        patch = straightened(image, quad, CARD_IN_PATCH, PATCH_SIZE)
        to_image = cv2.getPerspectiveTransform(CARD_IN_PATCH, quad.astype(np.float32))
        boxes = [
            replace(box, quad=cv2.perspectiveTransform(box.quad[None], to_image)[0])
            for box in self.locator.find(patch, max(PATCH_SIZE))
            if overlap(box.quad, CARD_IN_PATCH) > NEARBY_OVERLAP and not box.is_back
        ]
        other_way = 1 - mirrored if is_mirrored(quad) else mirrored  # the boxes run the quad's way round
        closer = (self.reader.read(image, box, other_way) for box in boxes[:2] if cv2.isContourConvex(box.quad))
        return [seen for seen in closer if seen]
