"""Finds cards left lying about, for players who can't see them."""

from companion.rules.cards import Card
from companion.table.proposal import SURE_CONFIDENCE
from companion.table.seats import PLAY_AREA_LENGTHS, Seats
from companion.table.tracks import Track

STRAY_SECONDS = 5.0


class Strays:
    def __init__(self) -> None:
        self._told: set[Card] = set()

    def newly_found(self, tracks: list[Track], seats: Seats) -> list[tuple[Card, int]]:
        """Each once, with the seat that it is nearest."""
        lying = {
            track.reading.card: track
            for track in tracks
            if track.reading.confidence >= SURE_CONFIDENCE and seats.lengths_from_play(track) > PLAY_AREA_LENGTHS
        }
        found = [card for card, track in lying.items() if track.rested >= STRAY_SECONDS and card not in self._told]
        self._told.update(found)
        return [(card, seats.nearest(lying[card])) for card in found]
