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
        aside, beyond = self.offset_from(track.place, track.length)
        beyond -= settings.TANGLED_GRIP_LENGTHS if self.arm.is_tangled else settings.GRIP_LENGTHS
        return math.exp(-0.5 * (math.hypot(aside, beyond) / settings.GRIP_SPREAD_LENGTHS) ** 2)

    def has_left(self, track: Track) -> bool:
        """The card came to rest just then, where the hand was."""
        return abs(track.landed - self.t) < settings.LAYING_SECONDS and self.grip_on(track) > 0.3

    def aim_at(self, place: Array, length: float) -> float:
        """From 0 to 1, how well the arm points at a card and reaches it."""
        aside, beyond = self.offset_from(place, length)
        reaches = min(self.length / max(self.length - beyond * length, 1), 1) ** 2
        return reaches * math.exp(-0.5 * (aside / settings.GRIP_SPREAD_LENGTHS) ** 2)

    def offset_from(self, place: Array, length: float) -> tuple[float, float]:
        """How far the arm's line passes to one side of a card, and its tip goes beyond it, in card lengths."""
        (x, y), (across, down) = (self.arm.tip - self.arm.entry).tolist(), (self.arm.tip - place).tolist()
        unit = max(self.length, 1) * length
        return (across * y - down * x) / unit, (across * x + down * y) / unit


@dataclass(frozen=True, eq=False)
class Laying:
    """For each seat, from 0 to 1, signs that it laid a card.

    The card `came` from its side. Its arm `pointed` at the card when that first showed, and `aimed` at it as it landed.
    At its furthest, the hand `stopped` there. It `reached` out at all, or was `tangled` with another.
    """

    came: Array
    pointed: Array
    aimed: Array
    stopped: Array
    reached: Array
    tangled: Array


class Hands:
    def __init__(self) -> None:
        self._reaches: deque[Reach] = deque()

    def update(self, look: Look, middle: Array) -> None:
        earlier = [*self._between(look.t - settings.LANDING_SECONDS, look.t)]
        for seen in look.arms:
            arm = seen.moved(look.to_table)
            bearing, length = arm.entry / middle - 1, distance(arm.entry, arm.tip)
            bearing /= max(float(np.hypot(*bearing)), 1e-6)
            before = min(earlier, key=lambda reach: distance(reach.arm.entry, arm.entry), default=None)
            if before and distance(before.arm.entry, arm.entry) < 0.2 * middle.max():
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
        signs, furthest = np.zeros((6, len(sides))), np.zeros(len(sides))
        came, pointed, aimed, stopped, reached, tangled = signs
        way = (track.first_place - track.place) / track.length
        came[:] = np.clip(np.array([DIRECTIONS[side] for side in sides]) @ way, -0.5, 0.5)
        for reach in self._between(track.first_seen, track.first_seen):
            np.maximum(pointed, reach.seats(sides) * reach.aim_at(track.first_place, track.length), out=pointed)
        for reach in self._between(track.landed - settings.LAYING_SECONDS, track.landed):
            seats, is_tangled = reach.seats(sides), reach.arm.is_tangled
            timely = math.exp(-0.5 * ((track.landed - reach.t) / settings.LANDING_SECONDS) ** 2)
            sign, strength = (tangled, 1.0) if is_tangled else (aimed, reach.aim_at(track.place, track.length) * timely)
            np.maximum(sign, seats * strength, out=sign)
            is_further = seats * reach.length > furthest
            furthest[is_further] = (seats * reach.length)[is_further]
            stopped[is_further] = seats[is_further] * reach.grip_on(track)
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

    def furthest(self, seat: int, sides: Sequence[str], since: float, way: Array) -> float:
        """How far the seat's arm has gone in a direction, since a time."""
        reaches = (reach for reach in self._between(since, math.inf) if reach.seats(sides)[seat] > 0.5)
        return max((float(reach.arm.tip @ way) for reach in reaches), default=-math.inf)

    def trips(self, seat: int, sides: Sequence[str], since: float, until: float, length: float) -> list[Reach]:
        """Each time that the seat's arm reached out, as it arrived."""
        furthest: dict[float, Reach | None] = {}
        for reach in self._between(since, until):
            best = furthest.setdefault(reach.t, None)
            if reach.seats(sides)[seat] > 0.5 and (best is None or reach.length > best.length):
                furthest[reach.t] = reach
        trips, step = list[Reach](), settings.TRIP_LENGTHS * length
        nearest, peak = math.inf, 0.0  # there is a peak while the arm is out
        for now in reversed(furthest.values()):
            extent = now.length if now else 0.0
            if now and not peak and extent > nearest + step:
                trips.append(now)
                peak = extent
            elif now and peak and extent > peak - step:
                peak = max(peak, extent)
                trips[-1] = now if extent > trips[-1].length + settings.REST_LENGTHS * length else trips[-1]
            elif peak:
                nearest, peak = extent, 0.0
            nearest = min(nearest, extent)
        return trips
