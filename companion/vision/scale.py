"""Learns how large cards look, and whether they are mirrored, so that one search and one reading are enough."""

import math
import statistics
from collections import deque
from collections.abc import Iterable

from companion.vision.geometry import Array, edge_lengths, is_mirrored
from companion.vision.sighting import Sighting

WIDE_SEARCH_SIDES = (160, 320, 608)  # for cards of any size from a twentieth of the picture up
WIDE_SEARCH_SECONDS = 3.0  # with no card seen for this long, the camera may have been moved
BEST_CARD_PIXELS = 54  # the smallest size at which the locator's corners stay good
LEAST_SIDE, MOST_SIDE = 96, 800
SAME_SIZE = 0.25  # a slant makes far cards this much smaller
USUAL_LENGTH = 0.15
REMEMBERED = 15


def _length(quad: Array, long_side: int) -> float:
    return max(edge_lengths(quad)) / long_side


class Scale:
    """Lengths are shares of the picture's long side. Backs are a poorer guide than faces: a coaster is one too."""

    def __init__(self) -> None:
        self._faces: deque[float] = deque(maxlen=REMEMBERED)
        self._backs: deque[float] = deque(maxlen=REMEMBERED)
        self._mirrored: deque[bool] = deque(maxlen=REMEMBERED)
        self._confirmed_at = -math.inf

    @property
    def mirrored(self) -> float:
        """The chance that the picture is mirrored."""
        return (sum(self._mirrored) + 1) / (len(self._mirrored) + 2)

    @property
    def side(self) -> int:
        """The size to which the picture's long side is best shrunk, as far as is known."""
        lengths = self._faces or self._backs or [USUAL_LENGTH]
        return min(max(int(BEST_CARD_PIXELS / statistics.median(lengths)), LEAST_SIDE), MOST_SIDE)

    def lengths_in(self, quad: Array, long_side: int) -> float:
        """How many usual faces long it is. 1 until a face has been seen."""
        length = _length(quad, long_side)
        return length / statistics.median_low(self._faces or [length])

    def sides(self, t: float, last_motion: float) -> tuple[int, ...]:
        """The sizes to which the picture's long side should be shrunk for a search."""
        known = [self.side] if self._faces or self._backs else []
        if known and (t - self._confirmed_at < WIDE_SEARCH_SECONDS or last_motion <= self._confirmed_at):
            return tuple(known)
        self._confirmed_at = t
        return (*known, *WIDE_SEARCH_SIDES)

    def learn(self, t: float, sightings: Iterable[Sighting], long_side: int) -> None:
        for seen in sightings:
            length = _length(seen.quad, long_side)
            if seen.reading.confidence > 0.8 and seen.shown > 0.85:
                self._faces.append(length)
                self._mirrored.append(is_mirrored(seen.quad))
                self._confirmed_at = t
            elif seen.is_back and seen.score > 0.7:
                self._backs.append(length)
                if self._faces and abs(length / statistics.median(self._faces) - 1) < SAME_SIZE:
                    self._confirmed_at = t
