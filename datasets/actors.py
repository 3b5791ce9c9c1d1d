"""Cards and hands that move between keyed poses."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from companion.rules.cards import Card
from companion.vision.geometry import Array


@dataclass(eq=False)
class Actor:
    """A pose is x, y, angle, and how far it has been turned face up (0 to 1)."""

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


Moment = tuple[float, list[tuple[Actor, Array]]]


def on_stage(actors: Sequence[Actor], seconds: float, rate: float) -> Iterator[Moment]:
    """For each frame, the actors that are present, lowest first, with their poses."""
    waiting, present = sorted(actors, key=lambda actor: actor.times[0])[::-1], []
    for number in range(int(seconds * rate)):
        t = number / rate
        while waiting and waiting[-1].times[0] <= t:
            present.append(waiting.pop())
        present = [actor for actor in present if t < actor.times[-1]]
        yield t, [(actor, pose) for actor in present if (pose := actor.pose(t)) is not None]
