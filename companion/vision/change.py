"""What has changed between two pictures, judged on thumbnails."""

from collections.abc import Iterable
from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision.geometry import Array

THUMBNAIL_PIXELS = 160
CHANGED_LEVELS = 0.1  # of the picture's range of brightness: above sensor noise, below any card or hand
LEAST_CHANGED_VALUES = 4
Window = tuple[int, int, int, int]  # left, top, right and bottom, in the picture's pixels


@dataclass(frozen=True, eq=False)
class Thumbnail:
    pixels: Array
    scale: float
    brightness: float
    threshold: float

    @classmethod
    def of(cls, image: Array) -> "Thumbnail":
        step = max(1, max(image.shape) // (2 * THUMBNAIL_PIXELS))
        sparse = cv2.resize(image, (max(2, image.shape[1] // step), max(2, image.shape[0] // step)))
        pixels = cv2.resize(sparse, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        darkest, brightest = cv2.minMaxLoc(pixels[::4, ::4].reshape(-1))[:2]
        return cls(pixels, pixels.shape[1] / image.shape[1], brightest, max(6, CHANGED_LEVELS * (brightest - darkest)))

    def _place(self, quad: Array) -> tuple[slice, slice]:
        left, top, width, height = cv2.boundingRect(quad * self.scale)
        return slice(max(top, 0), max(top + height, 1)), slice(max(left, 0), max(left + width, 1))

    def fits(self, other: "Thumbnail") -> bool:
        return self.pixels.shape == other.pixels.shape and self.scale == other.scale

    def differs(self, before: "Thumbnail", quad: Array | None = None) -> bool:
        """Anywhere, or around `quad`."""
        if not self.fits(before):
            return True
        place = (slice(None), slice(None)) if quad is None else self._place(quad)
        if not self.pixels[place].size:
            return True
        changed = cv2.absdiff(before.pixels[place], self.pixels[place]) > self.threshold
        return int(np.count_nonzero(changed)) >= LEAST_CHANGED_VALUES

    def windows(self, before: "Thumbnail", quads: Iterable[Array], margin: float) -> list[Window]:
        """Parts of the picture that don't overlap, and hold all that has changed and `quads`, with a margin."""
        levels = (self.threshold,) * 3
        mask = np.asarray(cv2.bitwise_not(cv2.inRange(cv2.absdiff(before.pixels, self.pixels), (0, 0, 0), levels)))
        mask *= cv2.boxFilter(mask // 255, -1, (3, 3), normalize=False) > 1  # one pixel alone is noise
        for quad in quads:
            mask[self._place(quad)] = 255
        mask = cv2.dilate(mask, np.ones((2 * round(margin * self.scale) + 1,) * 2, np.uint8))
        parts: list[cv2.typing.Rect] = []
        while len(parts) != len(outlines := cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]):
            parts = [cv2.boundingRect(outline) for outline in outlines]
            for part in parts:
                cv2.rectangle(mask, part, 255, -1)
        edges = np.array([(x, y, x + width, y + height) for x, y, width, height in parts]).reshape(-1, 4) / self.scale
        return [(left, top, right, bottom) for left, top, right, bottom in edges.astype(int).tolist()]
