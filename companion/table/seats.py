"""Whose card is whose: by where it lies among the others and where it came from, never by fixed boxes."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import combinations, permutations

import numpy as np

from companion.setup.sides import DIRECTIONS
from companion.table.tracks import Track, distance
from companion.vision.geometry import Array, is_mirrored

PLAY_AREA_LENGTHS = 1.7  # around the spots where flips land; won cards lie further off
SPOT_LENGTHS = 0.45  # a card this near its seat's spot is that seat's
FIRST_GUESS_LENGTHS = 0.7  # how far from the middle a first flip is looked for
LEARNING_RATE = 0.4  # two or three flips follow a bumped camera
AT_ONCE_SECONDS = 0.25  # a hand uncovers two cards that it laid together within this
FLOWN_LENGTHS = 0.15  # a shorter flight may be a poor box
CROSSED_LENGTHS = 0.9  # cards that cross in the air land closer than this
CROSSED_LEAD = 0.5  # in cosines, of the rival's usual flight over the seat's own
CLEAR_SEPARATION_LENGTHS = 0.3  # less than this, and a tossed card may have crossed its rival
CLOCKWISE = ("left", "top", "right", "bottom")


def cheapest_assignment(costs: Array) -> tuple[int, ...]:
    """A different column for each row, at the least total cost."""

    @cache
    def best(row: int, taken: frozenset[int]) -> tuple[float, tuple[int, ...]]:
        if row == len(costs):
            return 0.0, ()
        rests = {column: best(row + 1, taken | {column}) for column in range(costs.shape[1]) if column not in taken}
        return min((costs[row, column] + cost, (column, *rest)) for column, (cost, rest) in rests.items())

    return best(0, frozenset())[1]


def guess_sides(places: Sequence[Array], seats_due: Sequence[int], players: int) -> tuple[str, ...]:
    """Seats go clockwise from the left. `seats_due` has a seat for each place, in no matching order."""
    offsets = np.array(places) - np.mean(places, axis=0)
    flipping = sorted(set(seats_due))

    def fit(sides: tuple[str, ...]) -> float:
        directions = np.array([DIRECTIONS[sides[flipping.index(seat)]] for seat in seats_due])
        gains = directions @ offsets.T
        return float(gains[np.arange(len(gains)), cheapest_assignment(-gains)].sum())

    chosen = max(combinations(CLOCKWISE, len(flipping)), key=fit)
    spare = (side for side in CLOCKWISE if side not in chosen)
    return tuple(chosen[flipping.index(seat)] if seat in flipping else next(spare) for seat in range(players))


def heading_of(track: Track) -> Array:
    """The way that a card came, as a unit vector, or nought if that was not seen."""
    lengths = distance(track.origin, track.centre) / track.length
    return (track.origin - track.centre) / (lengths * track.length) if lengths > FLOWN_LENGTHS else np.zeros(2)


class Seats:
    """Learns the spot where each seat's flips land, and the way that they come."""

    def __init__(self, sides: tuple[str, ...]) -> None:
        self.sides = sides
        self._spots: dict[int, Array] = {}
        self._flights: dict[int, Array] = defaultdict(lambda: np.zeros(2))

    @property
    def learned(self) -> bool:
        return bool(self._spots)

    def direction(self, seat: int) -> Array:
        return np.array(DIRECTIONS[self.sides[seat]])

    def learn(self, seat: int, place: Array) -> None:
        spot = self._spots.get(seat, place)
        self._spots[seat] = spot + LEARNING_RATE * (place - spot)

    def learn_flight(self, seat: int, track: Track) -> None:
        if (flight := heading_of(track)).any():
            self._flights[seat] += LEARNING_RATE * (flight - self._flights[seat])

    def have_crossed(self, owners: Sequence[tuple[int, Track]]) -> bool:
        """Whether two cards that lie together came the way that each other's seat throws.

        One flight is enough if the other went unseen, and their places hardly tell.
        """

        def is_rivals(track: Track, seat: int, rival: int) -> bool:
            return float(heading_of(track) @ (self._flights[rival] - self._flights[seat])) > CROSSED_LEAD

        def have_swapped(seat: int, one: Track, rival: int, other: Track) -> bool:
            is_close = self.separation([(seat, one), (rival, other)]) < CLEAR_SEPARATION_LENGTHS
            agrees = is_rivals(other, rival, seat) or (is_close and not heading_of(other).any())
            return is_rivals(one, seat, rival) and agrees

        return any(
            distance(one.centre, other.centre) < CROSSED_LENGTHS * one.length and have_swapped(seat, one, rival, other)
            for (seat, one), (rival, other) in permutations(owners, 2)
        )

    def lengths_from_play(self, track: Track) -> float:
        return min((distance(track.centre, spot) / track.length for spot in self._spots.values()), default=0.0)

    def lengths_from_spot(self, seat: int, track: Track) -> float:
        return distance(track.centre, self._spots.get(seat, track.centre)) / track.length

    def is_at_spot(self, seat: int, place: Array, length: float, within: float = SPOT_LENGTHS) -> bool:
        return seat in self._spots and distance(place, self._spots[seat]) < within * length

    def came_from(self, seat: int, track: Track) -> float:
        """1 if the card was seen to come from the seat's side, -1 from the opposite one."""
        return float(np.clip((track.origin - track.centre) @ self.direction(seat) / track.length, -1, 1))

    def cost(self, seat: int, track: Track, middle: Array) -> float:
        guess = middle + self.direction(seat) * FIRST_GUESS_LENGTHS * track.length
        lengths = distance(track.centre, self._spots.get(seat, guess)) / track.length
        # The stated side has a say too, so that one odd flip can't swap the spots for good.
        toward_own_side = float((track.centre - middle) @ self.direction(seat)) / track.length
        return lengths**2 - 0.5 * float(np.clip(toward_own_side, -1, 1)) - 0.3 * self.came_from(seat, track)

    def furthest_from(self, tracks: Sequence[Track], seats: Sequence[int]) -> int | None:
        """The one of `seats` least likely to have laid any of these, if their spots are known."""
        if not set(seats) <= set(self._spots):
            return None
        return max(seats, key=lambda seat: min(distance(track.centre, self._spots[seat]) for track in tracks))

    def nearest(self, track: Track) -> int:
        """Only once some spots are learned."""
        return min(self._spots, key=lambda seat: distance(track.centre, self._spots[seat]))

    def is_nearer_another(self, seat: int, track: Track) -> bool:
        return seat in self._spots and self.nearest(track) != seat

    def in_order_played(self, seat: int, tracks: Sequence[Track]) -> list[Track]:
        """The first to land or, of two that landed together, the one further to its player's left."""
        if max(track.landed for track in tracks) - min(track.landed for track in tracks) > AT_ONCE_SECONDS:
            return sorted(tracks, key=lambda track: track.landed)
        x, y = self.direction(seat)
        to_the_right = np.array([y, -x]) * (-1 if is_mirrored(tracks[0].latest.quad) else 1)
        return sorted(tracks, key=lambda track: float(track.centre @ to_the_right))

    def separation(self, owners: Sequence[tuple[int, Track]]) -> float:
        """In card lengths, how clearly the least clear pair of cards lies the right way round."""
        margins = [math.inf]
        for (seat, track), (other_seat, other) in permutations(owners, 2):
            if seat < other_seat:
                known = seat in self._spots and other_seat in self._spots
                axis = (
                    self._spots[seat] - self._spots[other_seat]
                    if known
                    else self.direction(seat) - self.direction(other_seat)
                )
                apart = (
                    float((track.centre - other.centre) @ axis) / max(float(np.linalg.norm(axis)), 1e-6) / track.length
                )
                margins.append(apart + 0.2 * (self.came_from(seat, track) + self.came_from(other_seat, other)))
        return min(margins)
