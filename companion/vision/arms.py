"""Arms are whatever is new in the picture and reaches in from its edge, so skin, sleeves and gloves are all alike.

So are shadows, heads and cats. That will do to tell what hides a card and where not to search, but not whose it is.
"""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from companion.vision.geometry import Array

LEAST_PIXELS = 25  # of a thumbnail, as are all lengths here
ROOTS_APART, TIP_PIXELS = 6, 12
FOREARM_PIXELS = 30  # enough of an arm to tell where it points
ALONG_COST = 0.2  # of a step sideways: two arms that point at each other are parted half way


@dataclass(frozen=True, eq=False)
class Arm:
    """`entry` is where it crosses the picture's edge, and `tip` its furthest point, or that of a card in its hand."""

    entry: Array
    tip: Array


@cache
def _rim(height: int, width: int) -> Array:
    """The places just inside the picture's edge, in order round it."""
    inside = np.zeros((height, width), np.uint8)
    inside[1:-1, 1:-1] = 1
    return np.asarray(cv2.findContours(inside, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0][0][:, 0])


def outlines_of(mask: Array, scale: float) -> list[Array]:
    """Largest first, in the picture's pixels."""
    found = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    largest = sorted(found, key=cv2.contourArea, reverse=True)
    return [(cv2.approxPolyDP(outline, 0.8, True)[:, 0].astype(np.float32) + 0.5) / scale for outline in largest]


def _roots(on_rim: Array, rim: Array) -> list[Array]:
    runs = np.split(on_rim, np.flatnonzero(np.diff(on_rim) > ROOTS_APART) + 1)
    if len(runs) > 1 and on_rim[0] + len(rim) - on_rim[-1] <= ROOTS_APART:
        runs = [np.concatenate([runs[-1], runs[0]]), *runs[1:-1]]
    return [rim[run[len(run) // 2]].astype(np.float32) for run in runs]


def _parted(points: Array, roots: list[Array]) -> list[Array]:
    """Where arms touch or cross, each pixel goes to the forearm that points at it."""
    costs, lengths = [], np.array([np.hypot(*(points - root).T) for root in roots])
    for root, length in zip(roots, lengths, strict=True):
        offsets, forearm = points - root, (length < FOREARM_PIXELS) & (length <= lengths.min(axis=0))
        heading = offsets[forearm].mean(axis=0)
        x, y = heading / max(float(np.hypot(*heading)), 1e-6)
        aside = np.abs(offsets @ [-y, x])
        aside = np.maximum(aside - np.median(aside[forearm]), 0)  # an arm has a width
        costs.append(aside + ALONG_COST * np.abs(offsets @ [x, y]))
    owners = np.argmin(costs, axis=0)
    return [points[owners == number] for number in range(len(roots))]


def find_arms(new: Array, scale: float) -> tuple[tuple[Arm, ...], Array]:
    """From a mask of what is new: the arms, in the picture's pixels, and a mask of them."""
    solid = cv2.morphologyEx(new, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    solid = cv2.morphologyEx(solid, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    solid = cv2.morphologyEx(solid, cv2.MORPH_CLOSE, np.ones((5, 5), np.uint8))
    rim, arms, mask = _rim(*new.shape), [], np.zeros_like(new)
    if not solid[rim[:, 1], rim[:, 0]].any():
        return (), mask
    blobs = cv2.connectedComponents(solid)[1]
    at_rim = blobs[rim[:, 1], rim[:, 0]]
    for number in set(at_rim.tolist()) - {0}:
        blob = cv2.compare(blobs, number, cv2.CMP_EQ)
        points, roots = cv2.findNonZero(blob).reshape(-1, 2), _roots(np.flatnonzero(at_rim == number), rim)
        mask |= blob
        for root, own in zip(roots, [points] if len(roots) == 1 else _parted(points, roots), strict=True):
            if len(own) >= LEAST_PIXELS:
                reach = np.hypot(*(own - root).T)
                ends = own[reach >= reach.max() - 2]
                tip = ends[np.abs(ends - own[reach.argmax()]).max(axis=1) < TIP_PIXELS].mean(axis=0, dtype=np.float32)
                arms.append(Arm((root + 0.5) / scale, (tip + 0.5) / scale))
    return tuple(arms), mask
