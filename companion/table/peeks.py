"""Remembers the faces that were turned over beside a war's pot, so that they are known when swept up with it."""

from companion.table.called import CalledCards
from companion.table.expecting import Expecting
from companion.table.tracker import STEP_LENGTHS
from companion.table.tracks import BURIED_SHOWN, FIRM_CONFIDENCE, REST_SECONDS, SURELY_ALIKE, Track, distance
from companion.vision.geometry import Array

DAWDLE_SECONDS = 4.0  # a sweep may pause this long, with the pot in a heap
REPLAY_SECONDS = 0.9  # the least that it takes to win a card and flip it, from an empty pile


def _is_surely_like(peeked: Track, track: Track) -> bool:
    """A pictured back that is half read as a jack says nothing of the real one."""
    return peeked.reading.confidence > FIRM_CONFIDENCE and peeked.reading.likeness(track.reading) > SURELY_ALIKE


class Peeks:
    def __init__(self) -> None:
        self._places: dict[Track, Array] = {}

    def update(self, t: float, tracks: list[Track], called: CalledCards, expecting: Expecting) -> None:
        if not called.may_be_peeked_at(expecting) or t - called.pot_last_seen > DAWDLE_SECONDS:
            self._places = {}
        elif called.pot_last_seen == t:
            lying = (
                track
                for track in tracks
                if track.rested >= 2 * REST_SECONDS and track.most_shown > BURIED_SHOWN and not track.known_as
            )
            self._places |= {track: track.centre for track in lying}

    def went_with_the_pot(self, track: Track, pot_last_seen: float) -> bool:
        """A face that stays where it lay may yet be the next flip, laid early."""
        places = [place for peeked, place in self._places.items() if peeked is track or _is_surely_like(peeked, track)]
        if not places or track.first_seen > pot_last_seen + REPLAY_SECONDS:
            return False
        return all(distance(track.centre, place) > STEP_LENGTHS * track.length for place in places)
