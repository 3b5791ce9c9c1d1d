"""Whole arms from pictures of hands: any skin, with sleeves and gloves."""

import cv2
import numpy as np

from companion.vision.geometry import Array
from datasets import paint
from datasets.paint import Dice, between, pick

PIXELS = 80  # to a card length
LENGTH, BREADTH = 13 * PIXELS, 112
# What a pale hand's blue, green and red are multiplied by.
SKIN_TONES = ((1.15, 1.1, 1.08), (1.0, 1.0, 1.0), (0.75, 0.8, 0.85), (0.5, 0.54, 0.62), (0.32, 0.33, 0.4))


def _widened(arm: Array, wrist: int, scales: Array) -> Array:
    """Each column is stretched by its scale, about the middle of the wrist."""
    middle = np.average(np.arange(BREADTH), weights=arm[:, wrist, 3])
    rows, columns = np.mgrid[:BREADTH, :LENGTH].astype(np.float32)
    return cv2.remap(arm, columns, (middle + (rows - middle) / scales).astype(np.float32), cv2.INTER_LINEAR)


def _cloth(dice: Dice, length: int) -> Array:
    cloth = paint.filled(BREADTH, length, paint.any_colour(dice))
    if dice.random() < 0.3:
        period = between(dice, 12, 40)
        cloth[:, np.arange(length) % period < period / 3] = paint.any_colour(dice)
    folds = cv2.resize(dice.normal(1, 0.1, (4, length // 18)), (length, BREADTH), interpolation=cv2.INTER_CUBIC)
    return np.asarray(cloth * folds[..., None])


def random_arm(dice: Dice, hand: Array) -> Array:
    """From a cut-out with its fingers to the left, which stops at the wrist. The fingertips are midway up its left."""
    left, top, width, height = cv2.boundingRect((hand[..., 3] > 128).astype(np.uint8))
    wrist = round(PIXELS * dice.uniform(1.5, 2.1))  # a child's, or a grown-up's
    breadth = min(round(height * wrist / width), BREADTH - 16)
    small = paint.resized(hand[top : top + height, left : left + width - 4], wrist, breadth)[:: pick(dice, [1, -1])]
    above = (BREADTH - breadth) // 2
    arm = cv2.copyMakeBorder(small, above, BREADTH - breadth - above, 0, 0, cv2.BORDER_CONSTANT, value=(0, 0, 0, 0))
    forearm = cv2.blur(arm[:, -8:], (15, 5))[:, 4:5].repeat(LENGTH - wrist, axis=1)
    forearm[..., 3] = arm[:, -1:, 3]
    arm = np.hstack([arm, forearm])
    scales = np.interp(np.arange(LENGTH), [wrist, wrist + 2.5 * PIXELS], [1, 1.3])
    colours = arm[..., :3] * np.array(pick(dice, SKIN_TONES)) * dice.normal(1, 0.03, 3)
    colours *= 1 + 0.03 * paint.smooth_noise(dice, BREADTH, LENGTH, 14)[..., None]
    roundness = 0.55 + 0.45 * np.minimum(cv2.distanceTransform(arm[..., 3], cv2.DIST_L2, 3) / 14, 1)[..., None] ** 0.5
    if dice.random() < 0.1:
        colours[:, :wrist] = _cloth(dice, wrist) * roundness[:, :wrist]
    if dice.random() < 0.55:
        cuff = wrist + pick(dice, [-10, 0, between(dice, 20, 2 * PIXELS)])
        colours[:, cuff:] = _cloth(dice, LENGTH - cuff) * roundness[:, cuff:]
        scales[cuff:] *= 1.18
    arm[..., :3] = np.clip(colours, 0, 255)
    return _widened(arm, wrist - 1, scales)
