"""The clues to whose card each of a flip's is: the arm that brought it, where it lies, and who took the pot."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from companion.table.expecting import Expecting
from companion.table.hands import Hands, Laying
from companion.table.odds import Clues, log_odds
from companion.table.pots import seem_taken, taker_of
from companion.table.seats import Owned, Seats
from companion.table.tracks import Track
from companion.vision.geometry import Array


def _lead(signs: Array, seat: int) -> float:
    """Of one seat over the best of the others."""
    values = signs.tolist()
    return float(values.pop(seat) - max(values))


@dataclass(frozen=True)
class WhoseCards:
    expecting: Expecting
    seats: Seats
    hands: Hands
    layings: Mapping[Track, Laying]
    _cards: dict[Track, list[tuple[float, Clues]]] = field(default_factory=dict)

    def of_card(self, track: Track) -> list[tuple[float, Clues]]:
        """For each seat, the log odds that the card is theirs, and the clues."""
        if track not in self._cards:
            each = (self._of_owner(track, seat) for seat in range(len(self.seats.sides)))
            self._cards[track] = [(log_odds(clues), clues) for clues in each]
        return self._cards[track]

    def _of_owner(self, track: Track, seat: int) -> Clues:
        laying, spot, at_war = self.layings[track], self.seats.spot_odds(seat, track), self.expecting.is_war
        return {
            "came from own side": _lead(laying.came, seat),
            "own arm pointed as it came": _lead(laying.pointed, seat),
            "own arm aimed": _lead(laying.aimed, seat),
            "own hand stopped": _lead(laying.stopped, seat),
            "own arm reached": float(laying.reached[seat]),
            "own spot": spot * (not at_war),
            "own spot in a war": spot * at_war,
            "own pile holds it": math.log(self.expecting.odds_of_next(seat, track.reading)),
        }

    def of_flip(self, flip: Owned, is_whole: bool) -> Clues:
        if len(flip) < 2:
            return {}
        layings, separation = [self.layings[track] for _, track in flip], self.seats.separation(flip)
        habit = max(math.log(self.seats.uncrossed / (1 - self.seats.uncrossed)), 0) / 2
        least_reach = min(max(laying.reached[seat] for laying in layings) for seat, _ in flip)
        arms_met = float(np.max([laying.tangled for laying in layings]))
        return {
            "own sides": separation,
            "own sides, as is the habit": separation * habit * (1 - arms_met),
            "the same, where the arms met": separation * habit * arms_met,
            "own sides, with an arm unseen": separation * max(1 - 2 * least_reach, 0),
            "taken by the winner": self._taken_by_winner(flip) if is_whole else 0,
        }

    def _taken_by_winner(self, flip: Owned) -> float:
        """1 if so, -1 if by a loser or though it was a tie, and 0 if that was not seen."""
        tracks = [track for _, track in flip]
        taker = taker_of(tracks, self.hands, self.seats.sides)[0] if seem_taken(tracks) else None
        if taker is None:
            return 0
        seats = range(len(self.seats.sides))
        plays = tuple(tuple(track.reading.card for owner, track in flip if owner == seat) for seat in seats)
        return (1 if self.expecting.may_take(taker, plays) else -1) * min(track.reading.confidence for track in tracks)
