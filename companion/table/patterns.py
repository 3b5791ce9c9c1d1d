"""Compares the pictures on two cards."""

import cv2
import numpy as np

from companion.vision.geometry import Array

# On held-out decks, one picture matched itself at 0.8 to 0.95, and another rank's at under 0.7.
OTHER_PICTURE, SAME_PICTURE = 0.45, 0.7


def pattern_of(crop: Array) -> Array:
    """The picture's lines, without its colours or the light on it."""
    grey = np.log(cv2.resize(crop, (48, 64), interpolation=cv2.INTER_AREA).mean(axis=2, dtype=np.float32) + 8)
    lines = cv2.GaussianBlur(grey, (0, 0), 0.9) - cv2.GaussianBlur(grey, (0, 0), 3)
    return np.asarray(lines / np.sqrt(cv2.GaussianBlur(lines * lines, (0, 0), 6) + 1e-3))


def similarity_of(first: Array, second: Array) -> float:
    """Either way up, or mirrored. Each half finds its own place, since a box is always a little askew."""

    def halves(other: Array) -> float:
        pairs = ((other[top - 3 : top + 25, 7:41], first[top : top + 22, 10:38]) for top in (10, 32))
        return sum(float(cv2.matchTemplate(*pair, cv2.TM_CCOEFF_NORMED).max()) for pair in pairs) / 2

    return max(halves(other) for other in (second, *(cv2.flip(second, way) for way in (-1, 0, 1))))
