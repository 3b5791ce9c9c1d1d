"""What has changed between two pictures, judged on thumbnails."""

from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision.geometry import Array
from companion.vision.sighting import Movement

THUMBNAIL_PIXELS = 160
BLACK_OFFSET = 16  # of 255: keeps the noise of dark pixels from counting as change
# From the logs of blue, green and red to lightness and two hues, each in units of a plain change.
TO_TONES: Array = np.array([[1 / 3, 1 / 3, 1 / 3], [0, -1, 1], [1, -0.5, -0.5]], np.float32) / [[0.2], [0.1], [0.13]]
Window = tuple[int, int, int, int]  # left, top, right and bottom, in the picture's pixels


@dataclass(frozen=True, eq=False)
class Thumbnail:
    """`fine` is twice as large as `pixels`. `scale` takes the picture's lengths to those of `pixels`."""

    pixels: Array
    fine: Array
    scale: float
    brightness: float

    @classmethod
    def of(cls, image: Array) -> "Thumbnail":
        scale = THUMBNAIL_PIXELS / max(image.shape[:2])
        width, height = (max(8, round(side * scale)) for side in image.shape[1::-1])
        fine = cv2.resize(image, (2 * width, 2 * height))
        pixels = cv2.resize(fine, (width, height), interpolation=cv2.INTER_AREA)
        return cls(pixels, fine, scale, float(pixels.max()))

    def place_of(self, quad: Array) -> tuple[slice, slice]:
        left, top, width, height = cv2.boundingRect(quad * self.scale)
        return slice(max(top, 0), max(top + height, 1)), slice(max(left, 0), max(left + width, 1))

    def share_of(self, mask: Array, quad: Array) -> float:
        """Of the quad's pixels, those that are set in the mask."""
        rows, columns = place = self.place_of(quad)
        if not np.count_nonzero(mask[place]):
            return 0.0
        inside = np.zeros(mask[place].shape, np.uint8)
        cv2.fillConvexPoly(inside, (quad * self.scale - [columns.start, rows.start]).astype(np.int32), 255)
        return np.count_nonzero(inside & mask[place]) / max(int(np.count_nonzero(inside)), 1)


def tones_of(pixels: Array, gain: Array) -> Array:
    """Pixels in units where a difference of 1 is a plain change, in any light."""
    lit = cv2.transform(pixels.astype(np.float32), np.column_stack([np.diag(gain), [BLACK_OFFSET] * 3]))
    return cv2.transform(cv2.log(lit), TO_TONES)


def differing(tones: Array, other: Array, least: float, darker: float = 1.0) -> Array:
    """A mask. `darker` is how many times further a pixel must darken, as it does in a shadow."""
    return cv2.bitwise_not(cv2.inRange(tones - other, (-least * darker, -least, -least), (least,) * 3))


def movement_in(mask: Array, scale: float) -> Movement:
    """From a thumbnail's mask of what has changed. Every other pixel each way is enough."""
    places = np.argwhere(mask[1::2, 1::2])[:, ::-1].astype(np.float32)
    return Movement((2 * places + 1.5) / scale, (2 / scale) ** 2)


def eased(other: Array, tones: Array) -> Array:
    """`other`, with each pixel brought as near to `tones` as a shift of one pixel would bring it."""
    around = np.ones((3, 3), np.uint8)
    return np.asarray(np.clip(tones, cv2.erode(other, around), cv2.dilate(other, around)))


def mask_of(chosen: Array) -> Array:
    """As OpenCV has them: 255 where chosen, and 0 elsewhere."""
    return np.negative(chosen.view(np.uint8))


def without(mask: Array, other: Array) -> Array:
    return cv2.subtract(mask, other)


def grown(mask: Array, pixels: int) -> Array:
    return cv2.dilate(mask, np.ones((2 * pixels + 1,) * 2, np.uint8))


def without_specks(mask: Array, least: int) -> Array:
    """Keeps pixels with this many set among their 25 neighbours."""
    return np.asarray(mask * (cv2.boxFilter(mask // 255, -1, (5, 5), normalize=False) >= least))


def windows_around(mask: Array, margin: int) -> list[cv2.typing.Rect]:
    """Rectangles that don't overlap, and hold all of the mask."""
    mask, parts = grown(mask, margin), list[cv2.typing.Rect]()
    while len(parts) != len(outlines := cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]):
        parts = [cv2.boundingRect(outline) for outline in outlines]
        for part in parts:
            cv2.rectangle(mask, part, 255, -1)
    return parts


def warped(image: Array, motion: Array, onto: Array) -> Array:
    """A thumbnail's picture after the camera has moved. What has newly come into view is taken from `onto`."""
    return cv2.warpAffine(image, motion[:2], onto.shape[1::-1], onto.copy(), cv2.INTER_LINEAR, cv2.BORDER_TRANSPARENT)
