"""Straightens a located card and shows it to the networks, one view after another, the cheapest first."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import cv2
import numpy as np

from companion.vision.fusion import Evidence
from companion.vision.geometry import Array, edge_lengths, homography, is_mirrored
from companion.vision.labels import CARD_IN_CROP, CORNER_ORDER, CROP_HEIGHT, CROP_WIDTH, INDEX_SIZE, INDEX_VIEWS, Pose
from companion.vision.locator import Box
from companion.vision.network import Network, Networks

BEYOND_THE_FRAME = (114, 114, 114)
WORTH_A_LOOK = 0.05  # the chance of another pose


def straightened(
    image: Array, quad: Array, place: Array = CARD_IN_CROP, size: tuple[int, int] = (CROP_WIDTH, CROP_HEIGHT)
) -> Array:
    """A picture with the card at `place`. Warped large and averaged down, because a warp alone would skip pixels."""
    oversampling = min(max(math.ceil(edge_lengths(quad)[1] / edge_lengths(place)[1] - 0.3), 1), 6)
    large_size = (size[0] * oversampling, size[1] * oversampling)
    large = cv2.warpPerspective(image, homography(quad, place * oversampling), large_size, borderValue=BEYOND_THE_FRAME)
    return cv2.resize(large, size, interpolation=cv2.INTER_AREA)


def poses_to_try(chances: Array, expected: float) -> list[Pose]:
    """At a slant a card looks wider than long, and some cameras mirror their picture.

    `chances` are the reader's, and `expected` is the chance, from other cards, that the crop is not mirrored.
    """
    odds = chances.copy()
    odds[Pose.SIDEWAYS] += odds[Pose.SIDEWAYS_MIRRORED]  # a card on its side hardly shows which it is
    odds *= [expected, expected, 1 - expected, 1 - expected]
    return [pose for pose in Pose if pose != Pose.UPRIGHT and odds[pose] > WORTH_A_LOOK * odds.sum()]


@dataclass(frozen=True, eq=False)
class Glance:
    """The reader's outputs for a card in one pose. `marks` has a row for each way up; the others are their means."""

    quad: Array
    crop: Array
    marks: Array
    suits: Array
    poses: Array
    shown: Array
    appearance: Array


class Viewer:
    def __init__(self, both_ways_up: bool, networks: Networks = Network) -> None:
        self._both_ways_up = both_ways_up
        self._reader, self._index_reader = networks("reader"), networks("index")

    def glance(self, quad: Array, crop: Array, both_ways_up: bool) -> Glance:
        marks, *others = self._reader.run(np.stack([crop, cv2.flip(crop, -1)]) if both_ways_up else crop[None])
        return Glance(quad, crop, marks, *(output.mean(axis=0) if both_ways_up else output[0] for output in others))

    def _turned_too(self, seen: Glance) -> Glance:
        if len(seen.marks) > 1:
            return seen
        turned = self.glance(seen.quad, cv2.flip(seen.crop, -1), False)
        means = {
            name: (getattr(seen, name) + getattr(turned, name)) / 2
            for name in ("suits", "poses", "shown", "appearance")
        }
        return replace(seen, marks=np.concatenate([seen.marks, turned.marks]), **means)

    def with_corners(self, image: Array, quad: Array, evidence: Evidence) -> Iterator[Evidence]:
        """The usual corners first, then every other view of them."""
        for places in (INDEX_VIEWS[:1], INDEX_VIEWS[1:]):
            ends = (quad, np.roll(quad, 2, axis=0))
            corners = np.stack([straightened(image, end, place, INDEX_SIZE) for place in places for end in ends])
            pairs = np.split(self._index_reader.run(corners)[0], len(places))
            evidence = replace(evidence, corners=(*evidence.corners, *pairs))
            yield evidence

    def views(
        self, image: Array, box: Box, mirrored: float, recognised: Callable[[Glance], float] | None = None
    ) -> Iterator[tuple[Glance, Evidence]]:
        """Ever more evidence, for as long as the caller asks. `mirrored` is the chance that the picture is.

        With a learned deck, `recognised` gives the chance that a glance is of a card that was taught.
        """
        both_ways_up = self._both_ways_up or recognised is not None

        def at(quad: Array) -> Glance:
            return self.glance(quad, straightened(image, quad), both_ways_up)

        def expected(seen: Glance) -> float:
            return mirrored if is_mirrored(seen.quad) != is_mirrored(box.quad) else 1 - mirrored

        def merit(seen: Glance) -> float:
            legible = float(seen.poses[Pose.UPRIGHT] * seen.marks.mean(axis=0).max())
            return max(legible, recognised(seen) if recognised else 0) * math.sqrt(expected(seen))

        def evidence_of(seen: Glance) -> Evidence:
            return Evidence(box, seen.marks, seen.poses, float(seen.shown[0]), expected(seen))

        first = at(box.quad[CORNER_ORDER[Pose.MIRRORED]] if mirrored > 0.5 else box.quad)
        if first.poses[Pose.UPRIGHT] > 0.5 and not recognised:
            yield first, evidence_of(first)
        others = poses_to_try(first.poses, expected(first))
        if recognised and merit(first) < 0.5 and Pose.SIDEWAYS not in others:
            others.append(Pose.SIDEWAYS)  # only an exemplar can tell an unknown card's way up
        glances = [first, *(at(first.quad[CORNER_ORDER[pose]]) for pose in others)]
        best, *rivals = sorted(glances, key=merit, reverse=True)
        best = self._turned_too(best)
        evidence = evidence_of(best)
        if rivals:
            evidence = replace(evidence, rival=rivals[0].marks.mean(axis=0) * rivals[0].poses[Pose.UPRIGHT])
        if not recognised:  # on a learned deck, even pips may mislead
            yield best, evidence
        for more in self.with_corners(image, best.quad, evidence):
            yield best, more
