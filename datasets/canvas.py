"""A picture that things are laid on, which remembers what shows at each pixel."""

import math
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from companion.vision.geometry import Array, edge_lengths, homography, rectangle
from datasets import paint

NOTHING = 0


def placed(x: float, y: float, angle: float, width: float, length: float) -> Array:
    cos, sin = math.cos(angle), math.sin(angle)
    return np.asarray(rectangle(-width / 2, -length / 2, width / 2, length / 2) @ [[cos, sin], [-sin, cos]] + [x, y])


@dataclass(frozen=True)
class Camera:
    """Looks at the origin of a table that is measured in card lengths."""

    centre: tuple[float, float]
    card_pixels: float
    tilt: float = 0.0
    roll: float = 0.0
    distance: float = 7.0
    stretch: float = 1.0

    def project(self, points: Array) -> Array:
        depth = np.maximum(1 - points[:, 1] * math.sin(self.tilt) / self.distance, 0.2)
        flat = points * [1, math.cos(self.tilt)] / depth[:, None]
        cos, sin = math.cos(self.roll), math.sin(self.roll)
        turned = flat @ [[cos, sin], [-sin, cos]] * [self.stretch, 1 / self.stretch]
        return np.asarray(turned * self.card_pixels + self.centre, np.float32)

    def view_of(self, texture: Array, side: float, width: int, height: int) -> Array:
        """The table, tiled with a texture that is `side` card lengths across."""
        unit = rectangle(-0.5, -0.5, 0.5, 0.5)
        warp = homography((unit / side + 0.5) * texture.shape[1::-1], self.project(unit))
        return cv2.warpPerspective(texture, warp, (width, height), borderMode=cv2.BORDER_REFLECT)


@cache
def _card_outline(height: int, width: int) -> Array:
    mask = np.zeros((224, 160), np.uint8)
    cv2.rectangle(mask, (8, 8), (151, 215), 255, -1)
    return paint.resized(cv2.dilate(mask, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (17, 17))), width, height)


class Canvas:
    def __init__(self, image: Array) -> None:
        self.image = image
        self.owners: Array = np.zeros(image.shape[:2], np.uint8)

    def lay(
        self,
        sprite: Array,
        quad: Array,
        owner: int = NOTHING,
        shadow: float = 0.0,
        opacity: float = 1.0,
        lift: float = 1.0,
    ) -> None:
        """A sprite with no alpha channel gets a card's rounded outline. `lift` is the shadow's reach in pixels."""
        rim = 2 + round(3 * lift)
        left, top = np.maximum(quad.min(axis=0).astype(int) - rim, 0)
        right, bottom = np.minimum(quad.max(axis=0).astype(int) + rim, self.owners.shape[::-1])
        if right <= left or bottom <= top:
            return
        width, length = edge_lengths(quad)
        if width < 0.7 * sprite.shape[1] or length < 0.7 * sprite.shape[0]:
            sprite = _shrunk(sprite, width, length)
        rows, columns = sprite.shape[:2]
        warp, size = homography(rectangle(0, 0, columns, rows), quad - [left, top]), (right - left, bottom - top)
        outline = sprite[..., 3] if sprite.shape[2] == 4 else _card_outline(rows, columns)
        colours = cv2.warpPerspective(sprite[..., :3], warp, size, borderMode=cv2.BORDER_REPLICATE)
        alpha = cv2.warpPerspective(outline, warp, size).astype(np.float32) / 255
        area = self.image[top:bottom, left:right]
        if shadow:
            reach = 2 * round(lift) + 1
            shade = 1 - shadow * cv2.blur(alpha, (reach + 2, reach + 2), anchor=(reach, reach))
            area[:] = cv2.multiply(area, cv2.merge([shade] * 3), dtype=cv2.CV_8U)
        area[:] = paint.blend(area, colours, alpha * opacity)
        self.owners[top:bottom, left:right][alpha > 0.5] = owner

    def showing(self, owner: int) -> int:
        return int(np.count_nonzero(self.owners == owner))


def _shrunk(sprite: Array, width: float, length: float) -> Array:
    """Whole-number steps are several times quicker than any other area resize."""
    across, down = (
        max(1, round(have / max(want, 1) * 0.85))
        for have, want in zip(sprite.shape[1::-1], (width, length), strict=True)
    )
    rows, columns = max(1, sprite.shape[0] // down), max(1, sprite.shape[1] // across)
    return paint.resized(sprite, columns, rows)
