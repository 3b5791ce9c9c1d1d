"""Finds cards' corners. Every cell that shows a card votes for them, and votes that agree are averaged."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from companion.vision.change import Window
from companion.vision.geometry import Array, area, centre_of, edge_lengths, overlap
from companion.vision.labels import CELL_PIXELS
from companion.vision.network import Network, Networks

STRIDE_PIXELS = 32  # the network halves the picture five times
LEAST_STRIDES = 3  # a card, with enough around it to judge the light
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

    @cached_property
    def centre(self) -> tuple[float, float]:
        return centre_of(self.quad)

    @cached_property
    def length(self) -> float:
        return max(edge_lengths(self.quad))

    def covers(self, other: "Box") -> bool:
        near = math.dist(self.centre, other.centre) < self.length / 2
        return near and overlap(self.quad, other.quad) >= SAME_CARD_OVERLAP


def _tally(quads: Array, scores: Array, scale: Array) -> list[Box]:
    strengths = scores.sum(axis=1)
    waiting = np.argsort(-strengths, kind="stable")[:MOST_VOTES]
    corners = quads[..., 0] + 1j * quads[..., 1]  # as complex numbers, distances take one step
    centres, boxes = corners.mean(axis=1), []
    while len(waiting):
        leader, size = waiting[0], math.sqrt(area(quads[waiting[0]]))
        near = np.flatnonzero(np.abs(centres[waiting] - centres[leader]) <= AGREEMENT_SIZES * size)
        distances = np.abs(corners[waiting[near]][:, TURNS] - corners[leader]).sum(axis=2) / 4
        agree = distances.min(axis=1) <= AGREEMENT_SIZES * size
        voters, waiting = waiting[near[agree]], np.delete(waiting, near[agree])
        covered = float(strengths[voters].sum()) * CELL_PIXELS**2
        if len(voters) < 2 or covered < 0.7 * LEAST_SUPPORT * size**2:
            continue
        aligned, weights = quads[voters[:, None], TURNS[distances[agree].argmin(axis=1)]], strengths[voters] ** 3
        quad = (weights @ aligned.reshape(-1, 8) / weights.sum()).reshape(4, 2).astype(np.float32)
        if (support := covered / max(area(quad), 1)) >= LEAST_SUPPORT and cv2.isContourConvex(quad):
            face, back = scores[voters].sum(axis=0)
            boxes.append(Box((quad / scale).astype(np.float32), bool(back > face), float(strengths[leader]), support))
    return boxes


class Locator:
    def __init__(self, networks: Networks = Network) -> None:
        self._network = networks("locator")

    def find(self, image: Array, long_side: int) -> list[Box]:
        """Search the image shrunk to `long_side` pixels, where cards of 32 to 170 pixels are found."""
        size = np.array(image.shape[1::-1])
        # Stretching by a few per cent to a whole number of strides does less harm than a border.
        target = np.maximum(np.round(size * long_side / size.max() / STRIDE_PIXELS), 1).astype(int) * STRIDE_PIXELS
        while image.shape[1] >= 2 * target[0] and image.shape[0] >= 2 * target[1]:
            image = cv2.resize(image, (image.shape[1] // 2, image.shape[0] // 2), interpolation=cv2.INTER_AREA)
        small = cv2.resize(image, target.tolist())
        scores, directions, corners = (output[0] for output in self._network.run(small[None]))
        rows, columns = np.nonzero(scores[..., 0] + scores[..., 1] > LEAST_VOTE)
        offsets = corners.reshape(*directions.shape, 4, 2)[rows, columns, directions[rows, columns].argmax(axis=1)]
        quads = offsets + (np.stack([columns, rows], axis=1)[:, None] + 0.5) * CELL_PIXELS
        kept: list[Box] = []
        for box in sorted(_tally(quads, scores[rows, columns], target / size), key=lambda box: -box.support):
            if not any(other.covers(box) for other in kept):
                kept.append(box)
        return kept

    def find_in(self, image: Array, window: Window, scale: float) -> list[Box]:
        """Search a part of the image, widened to a whole number of strides and shrunk by `scale`."""
        whole, start, end = np.array(image.shape[1::-1]), np.array(window[:2]), np.array(window[2:])
        strides = np.maximum(np.ceil((end - start) * scale / STRIDE_PIXELS - 0.25), LEAST_STRIDES)
        size = np.minimum(np.round(strides * STRIDE_PIXELS / scale / 4).astype(int) * 4, whole)
        left, top = corner = np.clip((start + end - size) // 2, 0, whole - size)
        boxes = self.find(image[top : top + size[1], left : left + size[0]], round(size.max() * scale))
        return [replace(box, quad=box.quad + corner.astype(np.float32)) for box in boxes]
