"""Finds cards' corners. Every cell that shows a card votes for them, and votes that agree are averaged."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision.geometry import Array, area, overlap
from companion.vision.labels import CELL_PIXELS
from companion.vision.network import Network

STRIDE_PIXELS = 32  # the network halves the picture five times
LEAST_VOTE = 0.2  # cells below this score are mostly table
MOST_VOTES = 3000  # bounds the time spent on a picture full of cards
AGREEMENT_SIZES = 0.17  # votes for one card lie closer than this, in card sizes
LEAST_SUPPORT = 0.07  # a fifth of a card, seen poorly
SAME_CARD_OVERLAP = 0.7  # closer than this, the lower card can't be read anyway
TURNS = np.array([np.roll(np.arange(4), turn) for turn in range(4)])


@dataclass(frozen=True, eq=False)
class Box:
    """`score` is how good the corners are; `support` is that times the share of the card that voted."""

    quad: Array
    is_back: bool
    score: float
    support: float


def _tally(quads: Array, scores: Array, scale: Array) -> list[Box]:
    strengths = scores.sum(axis=1)
    waiting = np.argsort(-strengths, kind="stable")[:MOST_VOTES]
    boxes = []
    while len(waiting):
        leader = quads[waiting[0]]
        turned = quads[waiting][:, TURNS]
        distances = np.linalg.norm(turned - leader, axis=3).mean(axis=2)
        agree = distances.min(axis=1) <= AGREEMENT_SIZES * math.sqrt(area(leader))
        voters, waiting = waiting[agree], waiting[~agree]
        aligned = turned[agree, distances[agree].argmin(axis=1)]
        quad = np.average(aligned, axis=0, weights=strengths[voters] ** 3).astype(np.float32)
        support = float(strengths[voters].sum()) * CELL_PIXELS**2 / max(area(quad), 1)
        if len(voters) > 1 and support >= LEAST_SUPPORT and cv2.isContourConvex(quad):
            face, back = scores[voters].sum(axis=0)
            boxes.append(
                Box((quad / scale).astype(np.float32), bool(back > face), float(strengths[voters[0]]), support)
            )
    return boxes


class Locator:
    def __init__(self) -> None:
        self._network = Network("locator")

    def find(self, image: Array, long_side: int) -> list[Box]:
        """Search the image shrunk to `long_side` pixels, where cards of 32 to 170 pixels are found."""
        size = np.array(image.shape[1::-1])
        # Stretching by a few per cent to a whole number of strides does less harm than a border.
        target = np.maximum(np.round(size * long_side / size.max() / STRIDE_PIXELS), 1).astype(int) * STRIDE_PIXELS
        while image.shape[1] >= 2 * target[0] and image.shape[0] >= 2 * target[1]:
            image = cv2.resize(image, (image.shape[1] // 2, image.shape[0] // 2), interpolation=cv2.INTER_AREA)
        small = cv2.resize(image, target.tolist(), interpolation=cv2.INTER_AREA)
        scores, directions, corners = (output[0] for output in self._network.run(small[None]))
        rows, columns = np.nonzero(scores.sum(axis=2) > LEAST_VOTE)
        offsets = corners.reshape(*directions.shape, 4, 2)[rows, columns, directions[rows, columns].argmax(axis=1)]
        quads = offsets + (np.stack([columns, rows], axis=1)[:, None] + 0.5) * CELL_PIXELS
        kept: list[Box] = []
        for box in sorted(_tally(quads, scores[rows, columns], target / size), key=lambda box: -box.support):
            if all(overlap(box.quad, other.quad) < SAME_CARD_OVERLAP for other in kept):
                kept.append(box)
        return kept
