"""What makers print in the middle of a card in place of pips. Each is a BGRA picture that says nothing of the rank."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from companion.vision.geometry import Array
from datasets import paint
from datasets.glyphs import lettering
from datasets.paint import Colour, Dice, between, pick, stamp

SIDE = 96
BLACK, WHITE = (20, 20, 20), (255, 255, 255)
WORDS = "CASINO ROYAL Club POKER Grand PLAY Lucky STAR Hotel zoo KIDS Live VEGAS bet Games ACME No.1 Studio".split()


def inked(mask: Array, colour: Colour) -> Array:
    return np.dstack([paint.filled(mask.shape[0], mask.shape[1], colour), mask])


def _enlarged(cells: Array) -> Array:
    return cv2.resize(cells.astype(np.uint8) * 255, (SIDE, SIDE), interpolation=cv2.INTER_NEAREST)


def bar_code(dice: Dice) -> Array:
    bars = _enlarged(dice.random((pick(dice, [1, 1, 1, 5]), between(dice, 9, 48))) < 0.55)
    return inked(pick(dice, [bars, bars.T]), BLACK)


def square_code(dice: Dice) -> Array:
    """A QR code, a data matrix or a robot's marker."""
    side = pick(dice, [6, 8, 12, 21, 21, 25])
    cells = dice.random((side, side)) < 0.5
    if side > 20:
        rings = np.abs(np.indices((7, 7)) - 3).max(axis=0) != 2
        cells[:7, :7] = cells[:7, -7:] = cells[-7:, :7] = rings
    else:
        cells[-1] = cells[:, 0] = True
        cells[0] = cells[:, -1] = side < 10
    return inked(_enlarged(cells), BLACK)


def logo(dice: Dice, fonts: Sequence[Path]) -> Array:
    """A badge, a crest or a name."""
    mask, centre, kind = np.zeros((SIDE, SIDE, 3), np.uint8), (SIDE // 2, SIDE // 2), dice.random()
    weight = pick(dice, [-1, -1, 2, 5])
    if kind < 0.3:
        cv2.ellipse(mask, centre, (45, between(dice, 25, 45)), 0, 0, 360, WHITE, weight, cv2.LINE_AA)
    elif kind < 0.6:
        turns = np.linspace(0, 2 * np.pi, 2 * between(dice, 3, 9), endpoint=False)
        reach = np.where(np.arange(len(turns)) % 2, dice.uniform(18, 45), 45)
        points = np.stack([np.sin(turns), -np.cos(turns)], axis=1) * reach[:, None] + centre
        cv2.drawContours(mask, [points.astype(np.int32)], 0, WHITE, weight, cv2.LINE_AA)
    elif kind < 0.8:
        paint.scribble(dice, mask, between(dice, 4, 30), [WHITE, WHITE, (0, 0, 0)])
        mask[:, SIDE // 2 :] = mask[:, SIDE // 2 - 1 :: -1]
    for y in pick(dice, [(0.5,), (0.5,), (0.38, 0.62), () if kind < 0.8 else (0.5,)]):
        ink = (0, 0, 0) if weight < 0 and kind < 0.6 else WHITE
        words = lettering(pick(dice, WORDS), pick(dice, fonts))
        stamp(mask, words, ink, (0.5, y, 0.7 if kind < 0.8 else 1, dice.uniform(0.12, 0.26)))
    return inked(mask[..., 0], pick(dice, [BLACK, paint.any_colour(dice), paint.any_colour(dice)]))


def photograph(dice: Dice, picture: Array) -> Array:
    """Square, or cut to an oval."""
    oval = cv2.circle(np.zeros((SIDE, SIDE), np.uint8), (SIDE // 2, SIDE // 2), pick(dice, [47, 60, 99, 99]), 255, -1)
    return np.dstack([paint.resized(picture, SIDE, SIDE), oval])


def any_middle(dice: Dice, fonts: Sequence[Path], cartoons: Sequence[Array], photos: Sequence[Array]) -> Array:
    kind = dice.random()
    if kind < 0.35:
        return pick(dice, [bar_code, square_code])(dice)
    if kind < 0.62:
        return logo(dice, fonts)
    return pick(dice, cartoons) if kind < 0.82 else photograph(dice, pick(dice, photos))
