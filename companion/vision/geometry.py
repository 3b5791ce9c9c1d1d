"""Cards as quadrilaterals: four corners, clockwise, the first two along a short edge."""

import math
from typing import Any, TypeAlias

import cv2
import numpy as np
import numpy.typing as npt

Array: TypeAlias = npt.NDArray[Any]


def rectangle(left: float, top: float, right: float, bottom: float) -> Array:
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]], np.float32)


def homography(source: Array, target: Array) -> Array:
    """The pixel map that takes one quad to another, both measured from pixels' outer edges."""
    return cv2.getPerspectiveTransform((source - 0.5).astype(np.float32), (target - 0.5).astype(np.float32))


def edge_lengths(quad: Array) -> tuple[float, float]:
    """The card's width and length as the camera sees them."""
    a, b, c, d = quad.tolist()
    return (math.dist(a, b) + math.dist(c, d)) / 2, (math.dist(b, c) + math.dist(d, a)) / 2


def centre_of(quad: Array) -> tuple[float, float]:
    xs, ys = quad.T.tolist()
    return sum(xs) / 4, sum(ys) / 4


def area(quad: Array) -> float:
    return float(cv2.contourArea(quad.astype(np.float32)))


def is_mirrored(quad: Array) -> bool:
    """The reader turns a mirrored card's corners the other way round."""
    return cv2.contourArea(quad.astype(np.float32), oriented=True) < 0


def shared_area(first: Array, second: Array) -> float:
    hulls = [cv2.convexHull(quad.astype(np.float32)) for quad in (first, second)]
    return max(0.0, float(cv2.intersectConvexConvex(hulls[0], hulls[1])[0]))


def overlap(first: Array, second: Array) -> float:
    """Intersection over union."""
    shared = shared_area(first, second)
    return shared / max(area(first) + area(second) - shared, 1e-6)


def moved(points: Array, motion: Array) -> Array:
    """Points after a shift, turn and zoom, given as a 3 by 3 matrix."""
    return np.asarray(points @ motion[:2, :2].T + motion[:2, 2], np.float32)


def is_inside(point: Array, outline: Array) -> bool:
    return cv2.pointPolygonTest(outline, point.tolist(), False) >= 0
