"""The light on a filmed table, and what the camera does to it. Unlike a training picture's, these last all film."""

from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision.geometry import Array
from datasets import damage, paint
from datasets.paint import Dice, between, log_uniform

GRAIN_MARGIN = 32


@dataclass(frozen=True, eq=False)
class Lens:
    """`light` multiplies the picture, with 128 for one. `glare` is added to it, and `grain` around 128."""

    light: Array | None = None
    glare: Array | None = None
    grain: Array | None = None
    blur: float = 0.5
    mirrored: bool = False

    def lit(self, picture: Array) -> Array:
        if self.glare is not None:
            picture = cv2.add(picture, cv2.multiply(255 - picture, self.glare, scale=1 / 255))
        return picture if self.light is None else cv2.multiply(picture, self.light, scale=1 / 128)

    def focused(self, picture: Array) -> Array:
        picture = cv2.GaussianBlur(picture, (3, 3), self.blur)
        return cv2.flip(picture, 1) if self.mirrored else picture

    def noisy(self, t: float, picture: Array) -> Array:
        if self.grain is None:
            return picture
        (height, width), (top, left) = picture.shape[:2], divmod(round(t * 7919) % GRAIN_MARGIN**2, GRAIN_MARGIN)
        return cv2.addWeighted(picture, 1, self.grain[top : top + height, left : left + width], 1, -128)


def random_lens(dice: Dice, width: int, height: int, card_pixels: float) -> Lens:
    light = 1 + paint.smooth_noise(dice, height, width, 3) * dice.uniform(0, 0.14)
    if dice.random() < 0.3:
        light *= 1 - dice.uniform(0.3, 0.6) * damage.blot(dice, height, width, width / 2, log_uniform(dice, 2, 40))
    exposure = log_uniform(dice, 0.3, 0.7) if dice.random() < 0.3 else dice.uniform(0.75, 1.05)
    colours = cv2.merge([light * exposure * cast for cast in np.exp(dice.normal(0, 0.07, 3)).tolist()])
    glare: Array = np.zeros((height, width), np.float32)
    if dice.random() < 0.35:
        centre = (between(dice, width // 3, 2 * width // 3), between(dice, height // 3, 2 * height // 3))
        cv2.circle(glare, centre, round(card_pixels * dice.uniform(0.12, 0.3)), dice.uniform(0.6, 1), -1)
        glare = cv2.GaussianBlur(glare, (0, 0), card_pixels * 0.1)
    grain = dice.standard_normal((height + GRAIN_MARGIN, width + GRAIN_MARGIN, 3), np.float32) * log_uniform(dice, 1, 4)
    return Lens(
        cv2.convertScaleAbs(colours, alpha=128),
        cv2.convertScaleAbs(cv2.merge([glare] * 3), alpha=255) if glare.any() else None,
        cv2.convertScaleAbs(grain, beta=128),
        dice.uniform(0.4, 0.9),
        bool(dice.random() < 0.1),
    )
