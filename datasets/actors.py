"""Cards and hands that move between keyed poses."""

import math
from bisect import bisect_right
from dataclasses import dataclass, field

import numpy as np

from companion.rules.cards import Card
from companion.vision.geometry import Array


@dataclass(eq=False)
class Actor:
    """A pose begins with x and y."""

    card: Card | None = None
    times: list[float] = field(default_factory=list)
    poses: list[Array] = field(default_factory=list)

    @property
    def last(self) -> Array:
        return self.poses[-1]

    def key(self, t: float, pose: Array) -> "Actor":
        self.times.append(max([t, *self.times[-1:]]))
        self.poses.append(pose)
        return self

    def move(self, start: float, end: float, pose: Array) -> None:
        self.key(start, self.last).key(end, pose)

    def pose(self, t: float) -> Array | None:
        """None before its first key and after its last."""
        later = bisect_right(self.times, t)
        if not 0 < later < len(self.times):
            return None
        (start, end), (before, after) = self.times[later - 1 : later + 1], self.poses[later - 1 : later + 1]
        if before is after:
            return before
        return np.asarray(before + (after - before) * (1 - math.cos(math.pi * (t - start) / (end - start))) / 2)
