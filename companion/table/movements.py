"""Where the picture has changed in the last seconds, and whose side that points to.

A hand that brings a card stirs the lane between the card and its player, as it comes and again as it goes. An arm that
only passes over stirs both sides alike. That needs no picture of the empty table, and no arm at the picture's edge.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from companion.setup.sides import DIRECTIONS
from companion.table import settings
from companion.table.tracks import Track
from companion.vision.geometry import Array, moved
from companion.vision.sighting import Look


@dataclass(frozen=True, eq=False)
class Laying:
    """For each seat, how much of the lane to it stirred as the card `came` and as the hand `left`.

    1 is all of it, for one look. The card `flew` this many lengths from that side, if it was seen on its way.
    """

    came: Array
    left: Array
    flew: Array

    @property
    def brought(self) -> float:
        """From 0 to 1, whether anything came with it, or it was seen to come."""
        return min(max(float((self.came + self.left).max()) / settings.LANE_STIRRED, float(self.flew.max())), 1.0)

    @property
    def shares(self) -> Array:
        """From 0 to 1, how plainly each seat's lane stirred more than the others."""
        stirred = self.came + self.left
        return np.asarray(np.minimum((stirred - np.partition(stirred, -2)[-2]).clip(0) / settings.LANE_STIRRED, 1))


class Movements:
    """`middle` is that of the first picture. Until some movement `is_seen`, its absence means nothing."""

    def __init__(self) -> None:
        self.middle: Array = np.zeros(2)
        self.is_seen = False
        self._recent: deque[tuple[float, Array, float]] = deque()

    def update(self, look: Look) -> None:
        if not self.middle.any():
            self.middle = np.array(look.size) / 2
        if len(look.movement.places):
            self._recent.append((look.t, moved(look.movement.places, look.to_table), look.movement.area))
            self.is_seen = True
        while self._recent and self._recent[0][0] < look.t - settings.BURIED_SECONDS:
            self._recent.popleft()

    def _around(self, place: Array, length: float, start: float, end: float) -> Iterator[tuple[float, Array, float]]:
        """Each look's time, changed places and the area of one, in card lengths from `place`. The latest first."""
        for t, places, area in reversed(self._recent):
            if t <= start:
                return
            if t <= end:
                yield t, (places - place) / length, area / length**2

    def ways_to(self, sides: Sequence[str], place: Array) -> Array:
        """To each seat, which is a little outside the picture."""
        seats = np.array([DIRECTIONS[side] for side in sides])
        seats = np.where(seats.all(axis=1, keepdims=True), np.sign(seats) * settings.NEIGHBOURS_PLACE, seats)
        ways = self.middle * (1 + settings.SEAT_DISTANCE * seats) - place
        return np.asarray(ways / np.maximum(np.hypot(*ways.T), 1)[:, None])

    def lanes(self, card: Track, sides: Sequence[str], start: float, end: float) -> Array:
        """How much of the lane from a card to each seat has stirred, summed over the looks."""
        ways, stirred, (near, far) = self.ways_to(sides, card.place), np.zeros(len(sides)), settings.LANE_LENGTHS
        across = (ways[:, ::-1] * [1, -1]).T
        for _, places, area in self._around(card.place, card.length, start, end):
            along = places @ ways.T
            in_lane = (along > near) & (along < far) & (np.abs(places @ across) < settings.LANE_BREADTH / 2)
            stirred += np.count_nonzero(in_lane, axis=0) * area
        return np.asarray(stirred / ((far - near) * settings.LANE_BREADTH))

    def laying(self, card: Track, sides: Sequence[str]) -> Laying:
        (before, after), t = settings.LAYING_SPAN_SECONDS, card.landed
        flew = self.ways_to(sides, card.place) @ (card.first_place - card.place) / card.length
        return Laying(self.lanes(card, sides, t - before, t), self.lanes(card, sides, t, t + after), flew)

    def beyond(self, cards: Sequence[Track], sides: Sequence[str], start: float, end: float) -> Array:
        """For each seat, the area that stirred on its side of all these cards, in square card lengths."""
        middle, length = np.mean([card.place for card in cards], axis=0), cards[0].length
        ways, stirred = self.ways_to(sides, middle), np.zeros(len(sides))
        ends = np.max([ways @ (card.place - middle) / length for card in cards], axis=0)
        for _, places, area in self._around(middle, length, start, end):
            along = places @ ways.T
            is_beyond = (along == along.max(axis=1, keepdims=True)) & (along > ends)
            stirred += (is_beyond & (along < ends + settings.TAKING_LENGTHS)).sum(axis=0) * area
        return stirred

    def times_over(self, place: Array, length: float, start: float, end: float) -> list[float]:
        """The looks in which much of a card's area there changed, the earliest first."""
        looks = self._around(place, length, start, end)
        return [t for t, places, area in looks if (np.hypot(*places.T) < 0.5).sum() * area > settings.OVER_AREA][::-1]
