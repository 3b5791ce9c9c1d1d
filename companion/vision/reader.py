"""Straightens located cards and reads them."""

import math

import cv2
import numpy as np

from companion.vision.decks import DECKS
from companion.vision.geometry import Array, edge_lengths, homography
from companion.vision.labels import CARD_IN_CROP, CORNER_ORDER, CROP_HEIGHT, CROP_WIDTH, MARKS, Pose
from companion.vision.locator import Box
from companion.vision.network import Network
from companion.vision.sighting import READABLE, Reading, Sighting

BEYOND_THE_FRAME = (114, 114, 114)
NO_CARD = 0.8  # above this chance of "none", a weak box is dropped
FIRM_BOX_SUPPORT = 0.6  # a box this well supported is a card, even one that can't be read
SMALL_PIXELS = 60  # below this length an index is under 7 pixels high
DARK_LEVEL = 50  # of 255, for the card's paper
GLARE_LEVEL = 250  # of 255: the sensor has clipped
COVERED_SHOWN = 0.8


def straightened(
    image: Array, quad: Array, place: Array = CARD_IN_CROP, size: tuple[int, int] = (CROP_WIDTH, CROP_HEIGHT)
) -> Array:
    """A picture with the card at `place`. Warped large and averaged down, because a warp alone would skip pixels."""
    oversampling = min(max(math.ceil(edge_lengths(quad)[1] / edge_lengths(place)[1] - 0.3), 1), 6)
    large_size = (size[0] * oversampling, size[1] * oversampling)
    large = cv2.warpPerspective(image, homography(quad, place * oversampling), large_size, borderValue=BEYOND_THE_FRAME)
    return cv2.resize(large, size, interpolation=cv2.INTER_AREA)


def _ranks_of_marks(deck: str) -> Array:
    """A matrix from printed marks to ranks. A letter that means the same in every deck needs no --deck."""
    matrix = np.zeros((len(MARKS), len(READABLE)))
    for row, mark in enumerate(MARKS):
        own = [DECKS[deck]] if mark in DECKS[deck] else DECKS.values()
        ranks = {mark} if mark in READABLE else {"JQKA"[letters.index(mark)] for letters in own if mark in letters}
        for rank in ranks:
            matrix[row, READABLE.index(rank)] = 1 / len(ranks)
    return matrix


def _trouble(crop: Array, quad: Array, shown: float) -> str:
    brightness = crop[12:-12:2, 12:-12:2].min(axis=2)
    if edge_lengths(quad)[1] < SMALL_PIXELS:
        return "too small"
    if crop.max() < DARK_LEVEL:
        return "too dark"
    if 0.05 < np.mean(brightness > GLARE_LEVEL) < 0.6:
        return "glare"
    return "covered" if shown < COVERED_SHOWN else "unclear"


class Reader:
    def __init__(self, deck: str = "standard") -> None:
        self._network = Network("reader")
        self._ranks_of_marks = _ranks_of_marks(deck)

    def _both_ways_up(self, crop: Array) -> list[Array]:
        return [output.mean(axis=0) for output in self._network.run(np.stack([crop, crop[::-1, ::-1]]))]

    def read(self, image: Array, box: Box) -> Sighting | None:
        """None when there is no card in the box after all."""
        quad, crop = box.quad, straightened(image, box.quad)
        marks, suits, poses, shown = self._both_ways_up(crop)
        # At a slant a card looks wider than long, and some cameras mirror their picture.
        for pose in np.argsort(-poses)[:2]:
            if pose != Pose.UPRIGHT and poses[pose] > 0.15 and poses[Pose.UPRIGHT] < 0.7:
                other_quad = box.quad[CORNER_ORDER[Pose(pose)]]
                other = self._both_ways_up(straightened(image, other_quad))
                if other[2][Pose.UPRIGHT] * other[0].max() > poses[Pose.UPRIGHT] * marks.max():
                    quad, (marks, suits, poses, shown) = other_quad, other
                    break
        back, none = marks[MARKS.index("BACK")], marks[MARKS.index("NONE")]
        is_back = back > 0.5 or (box.is_back and back + none > 0.5)
        if none > NO_CARD and box.support < FIRM_BOX_SUPPORT:
            return None
        reading = Reading(marks @ self._ranks_of_marks * min(1.0, 2 * poses[Pose.UPRIGHT]), suits)
        share = float(shown[0]) if none < 0.5 else min(box.support, 1.0)
        return Sighting(quad, reading, share, box.score, bool(is_back), _trouble(crop, quad, share))
