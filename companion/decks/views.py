"""One picture of a card, as it might look another time."""

import cv2
import numpy as np

from companion.vision.geometry import Array, homography
from companion.vision.labels import CARD_IN_CROP, CROP_HEIGHT, CROP_WIDTH

VIEWS = 24
SIZE = (CROP_WIDTH, CROP_HEIGHT)


def _view(dice: np.random.Generator, crop: Array) -> Array:
    corners = CARD_IN_CROP + dice.normal(0, 1.3, 2) + dice.normal(0, 1.8, (4, 2))
    image = cv2.warpPerspective(crop, homography(CARD_IN_CROP, corners), SIZE, borderMode=cv2.BORDER_REPLICATE)
    light = 1 + 0.12 * cv2.resize(dice.standard_normal((3, 3), np.float32), SIZE, interpolation=cv2.INTER_CUBIC)
    spot = np.zeros((CROP_HEIGHT, CROP_WIDTH), np.float32)
    cv2.circle(spot, dice.integers(SIZE).tolist(), int(dice.integers(10, 60)), dice.uniform(-0.5, 0.4), -1)
    light *= 1 + cv2.blur(spot, (7, 7)) * (dice.random() < 0.4)
    lit = image * light[..., None] * np.exp(dice.normal(0, 0.08, 3)) * dice.uniform(0.5, 1.1)
    blurred = cv2.GaussianBlur(lit, (0, 0), sigmaX=dice.uniform(0.1, 1.1), sigmaY=dice.uniform(0.1, 1.1))
    return np.asarray(np.clip(blurred + dice.normal(0, dice.uniform(0, 2), lit.shape), 0, 255), np.uint8)


def views_of(crop: Array) -> list[Array]:
    """Always the same ones, so that a deck reads the same on every machine."""
    dice = np.random.default_rng(0)
    return [crop, *(_view(dice, crop) for _ in range(VIEWS - 1))]
