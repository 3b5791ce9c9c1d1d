"""Small drawing and dice helpers that all the generators share."""

import math
from collections.abc import Sequence
from typing import TypeAlias, TypeVar

import cv2
import numpy as np

from companion.vision.geometry import Array

Dice: TypeAlias = np.random.Generator
Colour: TypeAlias = tuple[int, int, int]
Item = TypeVar("Item")


def pick(dice: Dice, items: Sequence[Item]) -> Item:
    return items[int(dice.integers(len(items)))]


def between(dice: Dice, low: int, high: int) -> int:
    return int(dice.integers(low, high + 1))


def log_uniform(dice: Dice, low: float, high: float) -> float:
    return math.exp(dice.uniform(math.log(low), math.log(high)))


def near_colour(dice: Dice, colour: Colour, spread: float) -> Colour:
    blue, green, red = np.clip(np.array(colour) + dice.normal(0, spread, 3), 0, 255)
    return int(blue), int(green), int(red)


def any_colour(dice: Dice) -> Colour:
    grey = between(dice, 15, 235)
    return near_colour(dice, (grey, grey, grey), pick(dice, [8, 30, 70, 100]))


def filled(height: int, width: int, colour: Colour) -> Array:
    return cv2.rectangle(np.empty((height, width, 3), np.uint8), (0, 0), (width, height), colour, -1)


def resized(image: Array, width: float, height: float) -> Array:
    return cv2.resize(image, (max(1, round(width)), max(1, round(height))), interpolation=cv2.INTER_AREA)


def smooth_noise(dice: Dice, height: int, width: int, cells: int) -> Array:
    coarse = dice.standard_normal((cells, cells), np.float32)
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)


def blend(under: Array, over: Array, alpha: Array) -> Array:
    """`alpha` is float32, from 0 to 1."""
    return cv2.blendLinear(over, under, alpha, 1 - alpha)


def stamp(image: Array, mask: Array, colour: Colour, box: tuple[float, float, float, float]) -> None:
    """Print a mask in `box`: centre x, centre y, width and height, as shares of the image."""
    rows, columns = image.shape[:2]
    mask = resized(mask, min(box[2], 1) * columns, min(box[3], 1) * rows)
    height, width = mask.shape
    left = min(max(round(box[0] * columns - width / 2), 0), columns - width)
    top = min(max(round(box[1] * rows - height / 2), 0), rows - height)
    area = image[top : top + height, left : left + width]
    area[:] = blend(area, filled(height, width, colour), mask.astype(np.float32) / 255)


def trimmed(mask: Array) -> Array:
    left, top, width, height = cv2.boundingRect((mask > 60).astype(np.uint8))
    return mask[top : top + height, left : left + width]


def scribble(dice: Dice, image: Array, shapes: int, colours: Sequence[Colour]) -> None:
    """Cover an image with random lines, rings, blocks and triangles."""
    size = max(image.shape[:2])
    for _ in range(shapes):
        centre = dice.uniform(0, 1, 2) * image.shape[1::-1]
        points = (centre + dice.normal(0, size * log_uniform(dice, 0.02, 0.25), (3, 2))).astype(np.int32)
        start, end = points[0].tolist(), points[1].tolist()
        colour, kind = pick(dice, colours), dice.random()
        if kind < 0.3:
            cv2.line(image, start, end, colour, between(dice, 1, 4), cv2.LINE_AA)
        elif kind < 0.55:
            radius = int(size * log_uniform(dice, 0.01, 0.12))
            cv2.circle(image, start, radius, colour, pick(dice, [-1, 1, 2]), cv2.LINE_AA)
        elif kind < 0.7:
            cv2.rectangle(image, start, end, colour, pick(dice, [-1, 1, 2]))
        else:
            cv2.fillConvexPoly(image, points, colour, cv2.LINE_AA)


def scatter_words(dice: Dice, image: Array, lines: int, colour: Colour) -> None:
    letters = list("ABCDEFGHJKLMNOPQRSTUVWaeiounrst    0123456789")
    for _ in range(lines):
        text = "".join(dice.choice(letters, between(dice, 3, 14)))
        origin = (between(dice, -20, image.shape[1] // 2), between(dice, 10, image.shape[0]))
        scale = log_uniform(dice, 0.3, 1.4)
        cv2.putText(image, text, origin, between(dice, 0, 4), scale, colour, between(dice, 1, 2), cv2.LINE_AA)
