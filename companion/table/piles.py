"""Where each player's pile lies, and whether anything still does."""

from companion.table.explainer import Explainer
from companion.table.tracks import distance
from companion.vision.geometry import Array

FROM_PLAY_LENGTHS, DRIFT_LENGTHS = 0.8, 1.0
FIRST_FLIPS = 3  # later, a back may be that of the cards that were won


class Piles:
    def __init__(self) -> None:
        self._places: dict[int, Array] = {}

    def note(self, seen: Explainer) -> None:
        """As a flip is called."""
        for back in (track for track in seen.tracker.tracks if track.is_back and not track.is_gone and track.rested):
            seat = seen.seats.nearest(back)
            if seat in self._places:
                is_the_pile = distance(back.centre, self._places[seat]) < DRIFT_LENGTHS * back.length / 2
            else:
                is_aside = seen.seats.lengths_from_play(back.centre, back.length) > FROM_PLAY_LENGTHS
                is_the_pile = is_aside and seen.seats.flips <= FIRST_FLIPS
            if is_the_pile:
                self._places[seat] = back.centre

    def is_there(self, seat: int, seen: Explainer) -> bool | None:
        """None if it was never in view."""
        if seat not in self._places:
            return None
        piles = (track for track in seen.tracker.tracks if not track.is_gone and track.reading.confidence < 0.5)
        return any(distance(pile.centre, self._places[seat]) < DRIFT_LENGTHS * pile.length for pile in piles)
