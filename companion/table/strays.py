"""Finds cards left lying about, for players who can't see them."""

from companion.rules.cards import Card
from companion.table.seats import Seats
from companion.table.tracks import Track

STRAY_SECONDS = 5.0
SURE_CONFIDENCE = 0.9
PLAY_AREA_LENGTHS = 1.7  # around the spots where flips land


class Strays:
    def __init__(self) -> None:
        self._told: set[Card] = set()

    def newly_found(self, tracks: list[Track], seats: Seats) -> list[tuple[Card, int]]:
        """Each once, with the seat that it is nearest."""
        lying = {
            track.reading.card: track
            for track in tracks
            if not track.is_gone
            and track.reading.confidence >= SURE_CONFIDENCE
            and seats.lengths_from_play(track.centre, track.length) > PLAY_AREA_LENGTHS
        }
        found = [card for card, track in lying.items() if track.rested >= STRAY_SECONDS and card not in self._told]
        self._told.update(found)
        return [(card, seats.nearest(lying[card])) for card in found]
