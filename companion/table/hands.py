"""What each seat's arms have done in the last few seconds: laid a card, swept a place, fetched another card."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from companion.setup.sides import DIRECTIONS
from companion.table import settings
from companion.table.tracks import Track, distance
from companion.vision.geometry import Array, is_inside
from companion.vision.sighting import Arm, Look


@dataclass(frozen=True, eq=False)
class Reach:
    """An arm at one moment, on the steady table. `bearing` is the way to its entry from the picture's middle."""

    t: float
    arm: Arm
    bearing: Array
    length: float

    def seats(self, sides: Sequence[str]) -> Array:
        """The chance that it is each seat's."""
        odds = np.exp(settings.SEAT_SHARPNESS * (np.array([DIRECTIONS[side] for side in sides]) @ self.bearing))
        return np.asarray(odds / odds.sum())

    def grip_on(self, track: Track) -> float:
        """From 0 to 1, how well the hand is placed to be laying the card."""
        back = settings.GRIP_LENGTHS * track.length / max(self.length, 1)
        lengths = distance(self.arm.tip + back * (self.arm.entry - self.arm.tip), track.place) / track.length
        return math.exp(-0.5 * (lengths / settings.GRIP_SPREAD_LENGTHS) ** 2)

    def aim_at(self, track: Track) -> float:
        """From 0 to 1, how well the arm points at the card and reaches it."""
        (x, y), (across, down) = (self.arm.tip - self.arm.entry).tolist(), (track.place - self.arm.entry).tolist()
        aside, along = (across * y - down * x) / max(self.length, 1), (across * x + down * y) / max(self.length, 1)
        reaches = min(self.length / max(along, 1), 1) ** 2
        return reaches * math.exp(-0.5 * (aside / track.length / settings.GRIP_SPREAD_LENGTHS) ** 2)


@dataclass(frozen=True, eq=False)
class Laying:
    """For each seat, from 0 to 1, signs that it laid a card, or did not.

    Its hand `passed` the place, `stopped` there at its furthest, or had `covered` it well before. Its arm `aimed` at
    the card as it landed, or did so while `tangled` with another, or `reached` out at all.
    """

    passed: Array
    stopped: Array
    covered: Array
    aimed: Array
    tangled: Array
    reached: Array


class Hands:
    def __init__(self) -> None:
        self._reaches: deque[Reach] = deque()
        self._half_picture: Array | None = None

    def update(self, look: Look) -> None:
        if self._half_picture is None:
            self._half_picture = np.array(look.size) / 2
        earlier = [*self._between(look.t - settings.LANDING_SECONDS, look.t)]
        for seen in look.arms:
            arm = seen.moved(look.to_table)
            bearing, length = arm.entry / self._half_picture - 1, distance(arm.entry, arm.tip)
            bearing /= max(float(np.hypot(*bearing)), 1e-6)
            before = min(earlier, key=lambda reach: distance(reach.arm.entry, arm.entry), default=None)
            if before and distance(before.arm.entry, arm.entry) < 0.2 * self._half_picture.max():
                # An arm that reaches across comes to enter at its neighbour's side, so where it began counts too.
                bearing += settings.BEARING_MEMORY * (before.bearing - bearing)
            self._reaches.append(Reach(look.t, arm, bearing, length))
        while self._reaches and self._reaches[0].t < look.t - settings.BURIED_SECONDS:
            self._reaches.popleft()

    def forget(self) -> None:
        self._reaches.clear()

    def _between(self, start: float, end: float) -> Iterator[Reach]:
        """Latest first."""
        for reach in reversed(self._reaches):
            if reach.t < start:
                return
            if reach.t <= end:
                yield reach

    def laying(self, track: Track, sides: Sequence[str]) -> Laying:
        signs = np.zeros((6, len(sides)))
        passed, stopped, covered, aimed, tangled, reached = signs
        furthest = np.zeros(len(sides))
        for reach in self._between(track.landed - settings.LAYING_SECONDS, track.landed):
            seats, grip, early = reach.seats(sides), reach.grip_on(track), track.landed - reach.t
            timely = math.exp(-0.5 * (early / settings.LANDING_SECONDS) ** 2)
            aim = tangled if reach.arm.is_tangled else aimed
            np.maximum(aim, seats * reach.aim_at(track) * timely, out=aim)
            np.maximum(passed, seats * grip, out=passed)
            if early > 1.4 * settings.LANDING_SECONDS and is_inside(track.place, reach.arm.outline):
                np.maximum(covered, seats, out=covered)
            is_further = seats * reach.length > furthest
            furthest[is_further] = (seats * reach.length)[is_further]
            stopped[is_further] = (seats * grip)[is_further] * (0.4 if reach.arm.is_tangled else 1)
            reached[is_further] = (np.minimum(furthest / track.length / 2, 1) * timely**0.25)[is_further]
        return Laying(*signs)

    def bearing_of_layer(self, track: Track) -> Array | None:
        """Where the arm came from that laid the card, if one plainly did."""
        reaches = self._between(track.landed - settings.LAYING_SECONDS / 2, track.landed)
        best = max(reaches, key=lambda reach: reach.grip_on(track), default=None)
        return best.bearing if best and best.grip_on(track) > 0.5 else None

    def sweeping(self, track: Track, sides: Sequence[str]) -> Array:
        """For each seat, the chance that its arm was the last over a card that has gone."""
        over = [
            reach
            for reach in self._between(track.last_seen, track.last_there + settings.GONE_SECONDS)
            if is_inside(track.centre, reach.arm.outline) or distance(reach.arm.tip, track.centre) < track.length / 2
        ]
        last = [reach.seats(sides) for reach in over if reach.t > over[0].t - settings.GONE_SECONDS]
        return np.asarray(np.mean(last, axis=0)) if last else np.zeros(len(sides))

    def overshoot(self, seat: int, sides: Sequence[str], since: float, place: Array, way: Array) -> float:
        """How far the seat's arm has gone past a place in a direction, since a time."""
        reaches = (reach for reach in self._between(since, math.inf) if reach.seats(sides)[seat] > 0.5)
        return max((float((reach.arm.tip - place) @ way) for reach in reaches), default=0.0)

    def trips(self, seat: int, sides: Sequence[str], since: float, until: float, length: float) -> list[Reach]:
        """The furthest moment of each time that the seat's arm reached out."""
        furthest: dict[float, Reach | None] = {}
        for reach in self._between(since, until):
            best = furthest.setdefault(reach.t, None)
            if reach.seats(sides)[seat] > 0.5 and (best is None or reach.length > best.length):
                furthest[reach.t] = reach
        trips, nearest, step = list[Reach](), math.inf, settings.TRIP_LENGTHS * length
        is_out = False
        for now in reversed(furthest.values()):
            extent = now.length if now else 0.0
            if now and not is_out and extent > nearest + step:
                trips, is_out = [*trips, now], True
            elif now and is_out and extent > trips[-1].length:
                trips[-1] = now
            elif is_out and extent < trips[-1].length - step:
                is_out, nearest = False, extent
            nearest = min(nearest, extent)
        return trips
