"""Suit symbols drawn from curves, a little different for each deck."""

import cv2
import numpy as np

from companion.vision.geometry import Array
from datasets.paint import Dice, trimmed

SIDE = 160
LAYOUTS: dict[str, list[tuple[float, float]]] = {
    "2": [(0, -1), (0, 1)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": [(x, y) for x in (-1, 1) for y in (-1, 1)],
    "6": [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
    "9": [(0, 0), *((x, y) for x in (-1, 1) for y in (-1, -1 / 3, 1 / 3, 1))],
}
LAYOUTS["5"] = [*LAYOUTS["4"], (0, 0)]
LAYOUTS["7"] = [*LAYOUTS["6"], (0, -0.5)]
LAYOUTS["8"] = [*LAYOUTS["7"], (0, 0.5)]
LAYOUTS["10"] = [*LAYOUTS["9"][1:], (0, -2 / 3), (0, 2 / 3)]
EIGHT_IN_TWO_COLUMNS = LAYOUTS["9"][1:]


def _fill(mask: Array, xs: Array, ys: Array) -> None:
    points = np.stack([xs, ys], axis=1) * SIDE * 0.45 + SIDE / 2
    cv2.fillPoly(mask, [points.astype(np.int32)], 255, cv2.LINE_AA)


def _heart_outline(dice: Dice) -> tuple[Array, Array]:
    turn = np.linspace(0, 2 * np.pi, 120)
    xs = np.sign(np.sin(turn)) * np.abs(np.sin(turn)) ** dice.uniform(1.7, 3)
    ys = -(13 * np.cos(turn) - 5 * np.cos(2 * turn) - 2 * np.cos(3 * turn) - np.cos(4 * turn))
    return xs, (ys - 2.5) / 14.5


def _add_stem(dice: Dice, mask: Array) -> None:
    down = np.linspace(0, 1, 20)
    half = 0.04 + dice.uniform(0.15, 0.35) * down ** dice.uniform(2, 4)
    _fill(mask, np.concatenate([half, -half[::-1]]), np.concatenate([down, down[::-1]]))


def drawn_pips(dice: Dice) -> dict[str, Array]:
    masks = {suit: np.zeros((SIDE, SIDE), np.uint8) for suit in "CDHS"}
    turn = np.linspace(0, 2 * np.pi, 121)
    cos, sin = np.cos(turn), np.sin(turn)
    pinch = dice.uniform(2, 2.6)
    _fill(masks["D"], np.sign(cos) * np.abs(cos) ** pinch, np.sign(sin) * np.abs(sin) ** pinch)
    xs, ys = _heart_outline(dice)
    _fill(masks["H"], xs, ys)
    _fill(masks["S"], xs, -ys * 0.82 - 0.18)
    radius = dice.uniform(0.41, 0.49)
    for x, y, reach in ((0, radius - 1, radius), (radius - 1, 0.2, radius), (1 - radius, 0.2, radius), (0, 0, 0.22)):
        _fill(masks["C"], x + reach * cos, y + reach * sin)
    for suit in "CS":
        _add_stem(dice, masks[suit])
    return {suit: trimmed(mask) for suit, mask in masks.items()}
