"""Whose cards are whose when each seat lays two, and neighbours' cards land among each other.

Place alone can't tell then. But each player lays their pair in much the same way every time, and at the same pace.
"""

import math
from collections import defaultdict, deque
from itertools import combinations

import numpy as np

from companion.table.seats import AT_ONCE_SECONDS, Seats, heading_of
from companion.table.tracks import Track
from companion.vision.geometry import Array

Owners = dict[Track, int]
PLAINLY_APART_LENGTHS = 0.9  # no habit outweighs this
REMEMBERED, ENOUGH = 10, 3
PLACE_SPREAD_LENGTHS, PACE_SPREAD_SECONDS = 0.22, 0.1
ODD_PLACE, ODD_PACE = 0.01, 0.04  # the likelihood left for a tossed card, or one that was seen late
USUAL_PACE_SECONDS = 1.2  # at most, between a player's two cards
FLIGHT_WEIGHT = 1.5
HEADING_SPREAD, ODD_HEADING = 0.4, 0.08  # in radians, and for a card whose track began on something else


def _pairs_of(owners: Owners) -> dict[int, list[Track]]:
    return {seat: [track for track in owners if owners[track] == seat] for seat in set(owners.values())}


def _swaps(owners: Owners) -> list[Owners]:
    rivals = ((one, other) for one, other in combinations(owners, 2) if owners[one] != owners[other])
    return [owners | {one: owners[other], other: owners[one]} for one, other in rivals]


def _places(owners: Owners) -> dict[Track, Array]:
    """In lengths from the middle of the flip, which a war or a bumped camera moves."""
    middle = np.mean([track.centre for track in owners], axis=0)
    return {track: (track.centre - middle) / track.length for track in owners}


def _manner(places: dict[Track, Array], first: Track, second: Track) -> Array:
    return np.array([*places[first], *places[second], second.landed - first.landed])


def _log_likelihood(offsets: Array, spread: float, least: float) -> float:
    return math.log(float(np.exp(-0.5 * np.square(offsets / spread).sum(axis=1)).mean()) + least)


def _as_usual(earlier: list[Array], manner: Array) -> float:
    first, second, pace = np.split(np.array(earlier) - manner, [2, 4], axis=1)
    in_place = sum(_log_likelihood(offsets, PLACE_SPREAD_LENGTHS, ODD_PLACE) for offsets in (first, second))
    return in_place + _log_likelihood(pace, PACE_SPREAD_SECONDS, ODD_PACE)


def _came_as_usual(earlier: list[Array], track: Track) -> float:
    """Nought for a card whose flight was not seen, and for a seat with too few that were."""
    heading = heading_of(track)
    if len(earlier) < ENOUGH or not heading.any():
        return 0.0
    return _log_likelihood(np.array(earlier) - heading, HEADING_SPREAD, ODD_HEADING) - math.log(ODD_HEADING) / 2


def are_pairs(owners: Owners) -> bool:
    pairs = _pairs_of(owners)
    return len(pairs) > 1 and all(len(pair) == 2 for pair in pairs.values())


class Pairs:
    def __init__(self) -> None:
        self._manners: dict[int, deque[Array]] = defaultdict(lambda: deque(maxlen=REMEMBERED))
        self._headings: dict[int, deque[tuple[Track, Array]]] = defaultdict(lambda: deque(maxlen=REMEMBERED))
        self._last_learned: Owners = {}

    def learn(self, owners: Owners) -> None:
        """From each flip once."""
        if self._last_learned.keys().isdisjoint(owners):
            self._last_learned, places = owners, _places(owners)
            for seat, pair in _pairs_of(owners).items():
                self._manners[seat].append(_manner(places, *sorted(pair, key=lambda track: track.landed)))
                self._headings[seat] += [(track, heading) for track in pair if (heading := heading_of(track)).any()]

    def untangled(self, owners: Owners, seats: Seats) -> tuple[Owners, float]:
        """The likeliest owners, and their lead in log odds over any two cards changing hands."""
        if seats.separation([(seat, track) for track, seat in owners.items()]) >= PLAINLY_APART_LENGTHS:
            return owners, math.inf
        best = max([owners, *_swaps(owners)], key=lambda choice: self._fit(choice, seats))
        return best, self._fit(best, seats) - max(self._fit(choice, seats) for choice in _swaps(best))

    def _fit(self, owners: Owners, seats: Seats) -> float:
        places, pairs, fit = _places(owners), _pairs_of(owners), 0.0
        common_direction = np.mean([seats.direction(seat) for seat in pairs], axis=0)
        for seat, (one, other) in pairs.items():
            homewards = seats.direction(seat) - common_direction
            homewards /= max(float(np.linalg.norm(homewards)), 1e-6)
            flights = [(track.origin - track.centre) @ homewards / track.length for track in (one, other)]
            on_own_side = float((places[one] + places[other]) @ homewards)
            on_own_side += FLIGHT_WEIGHT * float(np.clip(flights, -0.5, 0.5).sum())
            headings = [heading for track, heading in self._headings[seat] if track not in owners]
            fit += _came_as_usual(headings, one) + _came_as_usual(headings, other)
            if len(earlier := self._earlier_manners(seat, owners)) >= ENOUGH:
                both_orders = _manner(places, one, other), _manner(places, other, one)
                fit += on_own_side + max(_as_usual(earlier, manner) for manner in both_orders)
            else:  # most players lay one card, and soon the other
                pace = abs(one.landed - other.landed)
                fit += 2 * (on_own_side - (not AT_ONCE_SECONDS < pace <= USUAL_PACE_SECONDS))
        return fit

    def _earlier_manners(self, seat: int, owners: Owners) -> list[Array]:
        """Without this flip's own, which would confirm itself."""
        manners = list(self._manners[seat])
        return manners if self._last_learned.keys().isdisjoint(owners) else manners[:-1]
