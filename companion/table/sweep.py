"""Watches a flip's cards leave the table, and sees which way they go."""

from collections.abc import Sequence

import numpy as np

from companion.table.proposal import Laid
from companion.table.seats import Seats
from companion.table.tracks import Track, distance
from companion.vision.geometry import Array

MOVED_LENGTHS = 0.45  # more than a nudge
HOME_LENGTHS = 1.9  # a card this far from the pot has reached a pile
LEAST_LEAD_LENGTHS = 0.35  # by which the cards must end nearer one seat than any other
GONE_SECONDS = 0.4
HIDDEN_SECONDS = 2.0  # longer than a waving hand covers a card


def _may_be(laid: Laid, track: Track) -> bool:
    return track.trail is laid.track.trail or laid.reading.likeness(track.reading) > 0.4


class Sweep:
    def __init__(self, t: float, cards: Sequence[Laid]) -> None:
        self.cards, self._length = cards, cards[0].track.length
        self._middle = np.mean([laid.place for laid in cards], axis=0)
        self._moved: dict[Laid, Array] = {}
        self._last_in_play = t

    def is_over(self, t: float, tracks: Sequence[Track]) -> bool:
        for laid in self.cards:
            for track in (track for track in tracks if track.last_seen == t and _may_be(laid, track)):
                if distance(track.centre, laid.place) > MOVED_LENGTHS * self._length:
                    self._moved[laid] = track.centre
                else:
                    self._moved.pop(laid, None)
                if distance(track.centre, self._middle) < HOME_LENGTHS * self._length:
                    self._last_in_play = t
        return t - self._last_in_play >= (GONE_SECONDS if self._has_left else HIDDEN_SECONDS)

    @property
    def _has_left(self) -> bool:
        """Cards pushed together under a hand are not yet taken."""
        return any(
            distance(place, self._middle) > distance(laid.place, self._middle) for laid, place in self._moved.items()
        )

    def taker(self, seats: Seats) -> int | None:
        if not self._has_left or not seats.sides:
            return None
        offset = max((place - self._middle for place in self._moved.values()), key=lambda way: float(way @ way))
        towards = [float(offset @ seats.direction(seat)) / self._length for seat in range(len(seats.sides))]
        *_, second, best = sorted(towards)
        return towards.index(best) if best - second >= LEAST_LEAD_LENGTHS and best > 0.7 else None
