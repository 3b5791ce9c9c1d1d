"""Follows a pile that one player lays out face up, a card at a time."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from companion.rules.cards import Card
from companion.table.explainer import Explainer
from companion.table.tracks import Track, distance
from companion.vision.geometry import Array
from companion.vision.sighting import Reading

PLAIN_CONFIDENCE, SAME_CARD = 0.8, 0.4  # the second is a likeness
LAID_SECONDS = 0.2  # at rest, so that a card which is carried past is not counted
UNREAD_SECONDS = 0.8  # in view, after which it is counted though it can't be read
HEAP_LENGTHS = 0.7
TOGETHER_SECONDS, SIDE_BY_SIDE_LENGTHS = 0.6, 0.35  # the cards of a flip, one of which may half cover the other


@dataclass
class _Shown:
    """`place` is where it last lay."""

    track: Track
    place: Array

    @property
    def reading(self) -> Reading | None:
        return self.track.reading if self.track.reading.confidence >= PLAIN_CONFIDENCE else None


class LayingOut:
    """`elsewhere` are cards known not to be in the pile, and `spent` those that can't be played again.

    `is_played_on` once somebody has flipped instead. `last_laid` is when a card was last counted.
    """

    def __init__(self, seat: int, seen: Explainer, elsewhere: Collection[Card], spent: Collection[Card], decks: int):
        self.seat, self._seen, self._elsewhere, self._spent, self._decks = seat, seen, elsewhere, spent, decks
        self._began, self.last_laid, self.is_played_on = seen.t, -math.inf, False
        self._lying = [_Shown(face, face.centre) for face in self._faces() if face.reading.confidence > 0.5]
        self._shown: list[_Shown] = []
        self._sources: list[Array] = []  # where cards are taken from
        self._judged = set[tuple[Track, float]]()

    @property
    def cards(self) -> list[Card | None]:
        """In the order laid. None is one that was not read."""
        return [shown.reading.card if shown.reading else None for shown in self._shown]

    @property
    def laid(self) -> int:
        """A pile that lies face up shows its next card before that is laid."""
        return len(self._shown) - any(map(self._is_at_a_source, self._shown))

    @property
    def is_in_view(self) -> bool:
        heaps = [shown.place for shown in self._shown[-2:]]
        return any(distance(face.centre, heap) < HEAP_LENGTHS * face.length for face in self._faces() for heap in heaps)

    def _is_at_a_source(self, shown: _Shown) -> bool:
        return any(distance(shown.place, source) < HEAP_LENGTHS * shown.track.length for source in self._sources)

    def _faces(self) -> list[Track]:
        seen = self._seen
        return [
            track for track in seen.tracker.tracks if track.last_seen == seen.t and track.score and not track.is_back
        ]

    def _bringer(self, face: Track) -> int | None:
        shares = self._seen.laying(face, self._seen.seats.sides).shares
        return int(shares.argmax()) if shares.max() > 0.5 else None

    def update(self) -> None:
        """After each look."""
        new = [face for face in self._faces() if face.rest_began > self._began and face.rested >= LAID_SECONDS]
        self.is_played_on |= self._is_a_flip([face for face in new if face.is_open])
        for face in sorted(new, key=lambda face: face.rest_began):
            is_ready = face.reading.confidence >= PLAIN_CONFIDENCE or (face.is_whole and face.rested >= UNREAD_SECONDS)
            if is_ready and (face, face.rest_began) not in self._judged:
                self._judged.add((face, face.rest_began))
                self._take_in(face)

    def _is_a_flip(self, faces: list[Track]) -> bool:
        faces = [face for face in faces if face.reading.confidence > 0.5 and face.reading.card not in self._spent]
        faces = [face for face in faces if not any(self._is_on(old, face) for old in self._lying)]
        apart = [face for face in faces if not any(self._is_on(old, face) for old in self._shown if old.track != face)]
        if any(self._bringer(face) not in (None, self.seat) for face in (apart if len(self._shown) > 2 else faces)):
            return True
        if len(faces) < 2 or len(self._shown) > len(faces) or all(self._bringer(face) == self.seat for face in faces):
            return False
        first, second = faces[-2:]
        least = SIDE_BY_SIDE_LENGTHS if abs(first.landed - second.landed) < TOGETHER_SECONDS else HEAP_LENGTHS
        return distance(first.centre, second.centre) > least * first.length

    @staticmethod
    def _is_on(old: _Shown, face: Track) -> bool:
        return distance(old.place, face.centre) < HEAP_LENGTHS * face.length

    def _same(self, face: Track, among: list[_Shown]) -> _Shown | None:
        alike = (old for old in among if old.reading and old.reading.likeness(face.reading) > SAME_CARD)
        return next((old for old in among if old.track is face), None) or next(alike, None)

    def _take_in(self, face: Track) -> None:
        counted = self._same(face, self._shown[-3:] if self._decks > 1 else self._shown)
        if (old := counted or self._same(face, self._lying)) and not self._is_on(old, face):
            self._sources.append(old.place)
            old.place = face.centre
        elif old:
            return
        is_theirs = self._bringer(face) in (None, self.seat) or any(self._is_on(old, face) for old in self._shown)
        if counted:
            self.last_laid = self._seen.t
        elif is_theirs and (self._decks > 1 or face.reading.card not in self._elsewhere):
            self._shown.append(_Shown(face, face.centre))
            self.last_laid = self._seen.t
