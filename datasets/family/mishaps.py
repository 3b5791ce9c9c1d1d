"""What befalls the camera in a game."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from companion.vision.geometry import Array
from datasets.canvas import Camera
from datasets.family.seating import HEIGHT, WIDTH

GAPS = ("black", "frozen", "missing")
BUMP_SECONDS = 0.3
HAND_HELD_ZOOM = 1.08  # so that the picture's corners stay on the table
# Each sway of a hand-held camera: its hertz, and its reach in pixels.
SWAYS = np.array([[0.07, 9.0], [0.23, 4.0], [0.9, 1.5], [2.7, 0.6]])


@dataclass(frozen=True)
class Mishap:
    """`kind` is one of GAPS, "bumped", "hand-held", "turned-over", or empty. `knock` is a bump's x, y and roll."""

    kind: str = ""
    start: float = math.inf
    end: float = math.inf
    knock: tuple[float, float, float] = (0.0, 0.0, 0.0)

    def hides(self, t: float) -> bool:
        return self.kind in GAPS and self.start <= t < self.end

    def camera_at(self, t: float, camera: Camera) -> Camera:
        if self.kind != "bumped" or t <= self.start:
            return camera
        x, y, roll = (part * min((t - self.start) / BUMP_SECONDS, 1) for part in self.knock)
        return replace(camera, centre=(camera.centre[0] + x, camera.centre[1] + y), roll=camera.roll + roll)

    def view_at(self, t: float) -> Array | None:
        """The affine map from the steady picture to the filmed one, if they differ."""
        middle = ((WIDTH - 1) / 2, (HEIGHT - 1) / 2)
        if self.kind == "turned-over" and t >= self.start:
            return cv2.getRotationMatrix2D(middle, 180, 1)
        if self.kind != "hand-held":
            return None
        hertz, pixels = SWAYS.T
        x, y, roll = (pixels @ np.sin(2 * np.pi * hertz * (t + self.start) * rate) for rate in (1, 0.77, 0.6))
        return np.asarray(
            cv2.getRotationMatrix2D(middle, 0.06 * roll, HAND_HELD_ZOOM) + np.array([[0, 0, x], [0, 0, 0.7 * y]])
        )
