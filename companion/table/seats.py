"""Where the players sit, and what their flips have shown of their habits. A habit is a likelihood, never a veto."""

import math
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations

import numpy as np

from companion.setup.sides import DIRECTIONS
from companion.table import settings
from companion.table.assignment import cheapest_assignment
from companion.table.habits import Habits
from companion.table.tracks import Track
from companion.vision.geometry import Array, is_mirrored

CLOCKWISE = ("left", "top", "right", "bottom")
Owned = Sequence[tuple[int, Track]]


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


def nearness(track: Track, places: Iterable[Iterable[float]]) -> list[float]:
    """From 0 to 1, for each place."""
    spread, here = settings.SPOT_SPREAD_LENGTHS * track.length, track.place.tolist()
    return [math.exp(-0.5 * (math.dist(here, place) / spread) ** 2) for place in places]


class Seats:
    """`sides` is empty until it is known."""

    def __init__(self, sides: tuple[str, ...]) -> None:
        self.sides, self.flips = sides, 0
        self.habits = Habits()
        self.card_length: float | None = None
        self._spots: dict[int, deque[list[float]]] = defaultdict(lambda: deque(maxlen=settings.SPOTS_KEPT))

    def learn(self, flip: Owned) -> None:
        self.flips += 1
        rate = max(1 / (self.flips + 1), 1 / settings.SPOTS_KEPT)
        for seat, track in flip:
            self._spots[seat].append(track.place.tolist())
            self.card_length = (self.card_length or track.length) * (1 - rate) + track.length * rate
        self.habits.learn_places(min(self.separations(flip), default=math.inf))

    def usual_spots(self) -> Iterator[Array]:
        return (np.array(spots[-1]) for spots in self._spots.values() if spots)

    def spot_odds(self, seat: int, track: Track) -> float:
        """Log odds that the seat would lay a card just there, against anywhere. Nought until it has laid some."""
        return math.log((1 + 10 * sum(nearness(track, self._spots[seat]))) / (1 + len(self._spots[seat])))

    def lengths_from_play(self, place: Array, length: float) -> float:
        here = place.tolist()
        return min((math.dist(here, spot) for spot in chain(*self._spots.values())), default=0.0) / length

    def _towards_each(self, place: Array) -> Array:
        """How far it lies from the middle of the play, towards each seat. Only once there has been a flip."""
        way = place - np.mean([*chain(*self._spots.values())], axis=0)
        return np.asarray(np.array([DIRECTIONS[side] for side in self.sides]) @ way)

    def nearest(self, track: Track) -> int:
        return int(self._towards_each(track.centre).argmax())

    def offsets(self, flip: Owned) -> Iterator[float]:
        """For cards with no rival yet, how many card lengths each lies on its own side of the play."""
        for seat, track in flip if self.flips else ():
            each = self._towards_each(track.place).tolist()
            yield (each.pop(seat) - max(each)) / 2 / track.length

    def separations(self, flip: Owned) -> Iterator[float]:
        """For each pair of rivals' cards, how many card lengths they lie on their own sides of each other."""
        for (seat, track), (rival, other) in combinations(flip, 2):
            if seat != rival:
                (x, y), (rival_x, rival_y) = DIRECTIONS[self.sides[seat]], DIRECTIONS[self.sides[rival]]
                across, down = (track.place - other.place).tolist()
                apart = (across * (x - rival_x) + down * (y - rival_y)) / math.hypot(x - rival_x, y - rival_y)
                yield 2 * apart / (track.length + other.length)

    def in_order_played(self, seat: int, tracks: Sequence[Track]) -> list[Track]:
        """The first to land or, of two that landed together, the one further to its player's left."""
        landings = [track.landed for track in tracks]
        if len(tracks) < 2 or max(landings) - min(landings) > settings.GONE_SECONDS:
            return sorted(tracks, key=lambda track: track.landed)
        x, y = DIRECTIONS[self.sides[seat]]
        to_the_right = np.array([y, -x]) * (-1 if is_mirrored(tracks[0].quad) else 1)
        return sorted(tracks, key=lambda track: float(track.place @ to_the_right))
