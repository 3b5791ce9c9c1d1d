"""The clues to whose card each of a flip's is: where it lies, what moved, its pile, and who took the pot.

Each is bounded, so that none can outvote all the others, and counts for less once this game has shown it to mislead.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.table import settings
from companion.table.expecting import Expecting
from companion.table.movements import Laying, Movements
from companion.table.odds import Clues, log_odds
from companion.table.pots import seem_taken, takers_of
from companion.table.seats import Owned, Seats
from companion.table.tracks import Track
from companion.vision.geometry import Array

FROM_MEMORY = "own pile holds it"


def _lead(signs: Array, seat: int) -> float:
    """From -1 to 1, of one seat over the best of the others."""
    values = signs.tolist()
    return math.tanh((values.pop(seat) - max(values)) / settings.LANE_STIRRED)


def by_movement(laying: Laying, seat: int) -> Clues:
    return {
        "own lane stirred as it came": _lead(laying.came, seat),
        "own lane stirred after": _lead(laying.left, seat),
        "flew from own side": _lead(laying.flew, seat),
    }


@dataclass(frozen=True)
class WhoseCards:
    expecting: Expecting
    seats: Seats
    movements: Movements
    layings: Mapping[Track, Laying]
    _cards: dict[Track, list[tuple[float, Clues]]] = field(default_factory=dict)
    _takers: dict[frozenset[Track], list[float]] = field(default_factory=dict)

    def of_card(self, track: Track) -> list[tuple[float, Clues]]:
        """For each seat, the log odds that the card is theirs, and the clues."""
        if track not in self._cards:
            each = (self._of_owner(track, seat) for seat in range(len(self.seats.sides)))
            self._cards[track] = [(log_odds(clues), clues) for clues in each]
        return self._cards[track]

    def _of_owner(self, track: Track, seat: int) -> Clues:
        trust = self.seats.habits.trust_in_laying
        return {name: lead * trust for name, lead in by_movement(self.layings[track], seat).items()}

    def of_piles(self, flip: Owned) -> Clues:
        return {FROM_MEMORY: sum(math.log(self.expecting.odds_of_next(seat, track.reading)) for seat, track in flip)}

    def of_flip(self, flip: Owned, is_whole: bool) -> Clues:
        are_rivals = len({seat for seat, _ in flip}) > 1
        place = sum(
            map(self.seats.habits.odds_of, (self.seats.separations if are_rivals else self.seats.offsets)(flip))
        )
        return {"own sides": place, "taken by the winner": self._taken_by_winner(flip) if is_whole and flip else 0}

    def _taken_by_winner(self, flip: Owned) -> float:
        """The log of how well the way that the cards went fits their winner, if they have gone."""
        tracks = [track for _, track in flip]
        if (key := frozenset(tracks)) not in self._takers:
            self._takers[key] = takers_of(tracks, self.movements, self.seats) if seem_taken(tracks) else []
        if not (takers := self._takers[key]):
            return 0
        plays = tuple(
            tuple(track.reading.card for owner, track in flip if owner == seat) for seat in range(len(takers))
        )
        fits = (fit for seat, fit in enumerate(takers) if self.expecting.may_take(seat, plays))
        fit = max(fits, default=min(takers)) + settings.TAKEN_BY_A_LOSER
        return math.log(fit) * min(track.reading.confidence for track in tracks)
