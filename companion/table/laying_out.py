"""Follows a pile that one player lays out face up, a card at a time."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from companion.rules.cards import Card
from companion.table.explainer import Explainer
from companion.table.settings import WHOLE_SHOWN
from companion.table.tracks import Track, distance
from companion.vision.geometry import Array
from companion.vision.sighting import PLAIN_CONFIDENCE, Reading

SAME_CARD, ANOTHER_CARD = 0.4, 0.05  # the likeness of two readings
LAID_SECONDS = 0.2  # at rest, so that a card which is carried past is not counted
UNREAD_SECONDS = 0.8  # in view, after which it is counted though it can't be read
QUICKEST_SECONDS = 0.45  # a reading that follows another sooner is of the same card
HEAP_LENGTHS, UNREAD_SHOWN = 0.7, 0.7
TOGETHER_SECONDS, SIDE_BY_SIDE_LENGTHS = 0.6, 0.35  # the cards of a flip, one of which may half cover the other


@dataclass(eq=False)
class _Rest:
    """One card at rest in one place. In a heap, a buried card's track may pass to a new card that is like it."""

    track: Track
    reading: Reading | None
    place: Array
    since: float
    is_judged: bool = False

    def is_on(self, place: Array) -> bool:
        return distance(self.place, place) < HEAP_LENGTHS * self.track.length

    def is_like(self, other: Reading | None) -> bool:
        return bool(self.reading and other and self.reading.likeness(other) > SAME_CARD)


class LayingOut:
    """`elsewhere` are cards known not to be in the pile, and `spent` those that can't be played again.

    It `is_played_on` once somebody has flipped instead. `last_laid` is when a card was last laid.
    """

    def __init__(self, seat: int, seen: Explainer, elsewhere: Collection[Card], spent: Collection[Card], decks: int):
        self.seat, self._seen, self._elsewhere, self.spent, self._decks = seat, seen, elsewhere, spent, decks
        self._began, self.last_laid, self.is_played_on = seen.t, -math.inf, False
        self._rests: dict[Track, _Rest] = {}
        self._lying = [rest for rest in self._in_view() if rest.reading]
        self._shown: list[_Rest] = []
        self._sources: list[Array] = []  # where cards are taken from

    @property
    def cards(self) -> list[Card | None]:
        """In the order laid. None is one that was not read."""
        return [shown.reading.card if shown.reading else None for shown in self._shown]

    @property
    def laid(self) -> int:
        """A pile that lies face up shows its next card before that is laid."""
        return len(self._shown) - any(shown.is_on(source) for shown in self._shown for source in self._sources)

    @property
    def is_in_view(self) -> bool:
        return any(rest.is_on(shown.place) for rest in self._in_view() for shown in self._shown[-2:])

    def _in_view(self) -> list[_Rest]:
        seen = self._seen
        faces = [face for face in seen.tracker.tracks if face.last_seen == seen.t and not face.latest.is_back]
        return [self._rest_of(face) for face in faces if face.latest.score]

    def _rest_of(self, face: Track) -> _Rest:
        rest, reading = self._rests.get(face), face.latest.reading
        plain = reading if reading.confidence >= PLAIN_CONFIDENCE else None
        if not rest or face.rest_began > rest.since:
            rest = _Rest(face, plain, face.centre, face.rest_began)
        elif (rest.is_judged and plain and not rest.reading) or (
            rest.reading and face.latest.shown >= WHOLE_SHOWN and rest.reading.likeness(reading) < ANOTHER_CARD
        ):  # a card at rest is not read again
            rest = _Rest(face, plain, face.centre, self._seen.t)
        rest.reading = rest.reading or plain
        self._rests[face] = rest
        return rest

    def _bringer(self, rest: _Rest) -> int | None:
        shares = self._seen.laying(rest.track, self._seen.seats.sides).shares
        return int(shares.argmax()) if shares.max() > 0.5 else None

    def update(self) -> None:
        """After each look."""
        t = self._seen.t
        new = [rest for rest in self._in_view() if self._began < rest.since <= t - LAID_SECONDS]
        new.sort(key=lambda rest: rest.since)
        self.is_played_on |= self._is_a_flip([rest for rest in new if rest.track.is_open])
        for rest in new:
            if not rest.is_judged and (rest.reading or self._is_unread(rest)):
                rest.is_judged = True
                self._take_in(rest)

    def _is_unread(self, rest: _Rest) -> bool:
        """Away from the heap, such a thing may be the back of a pile."""
        sighting, has_waited = rest.track.latest, self._seen.t - rest.since >= UNREAD_SECONDS
        is_in_the_middle = self._seen.seats.lengths_from_play(rest.place, rest.track.length) < HEAP_LENGTHS
        is_a_card = any(rest.is_on(old.place) for old in self._shown) or (is_in_the_middle and not self._shown)
        is_still_to_come = any(map(rest.is_on, self._sources))
        return has_waited and is_a_card and not is_still_to_come and sighting.shown >= UNREAD_SHOWN

    def _is_a_flip(self, faces: list[_Rest]) -> bool:
        faces = [face for face in faces if face.track.reading.confidence > 0.5]
        faces = [face for face in faces if face.track.reading.card not in self.spent]
        faces = [face for face in faces if not any(map(face.is_on, (old.place for old in self._lying)))]
        apart = [face for face in faces if not any(face.is_on(old.place) for old in self._shown if old is not face)]
        if any(self._bringer(face) not in (None, self.seat) for face in (apart if len(self._shown) > 1 else faces)):
            return True
        if len(faces) < 2 or len(self._shown) > len(faces) or all(self._bringer(face) == self.seat for face in faces):
            return False
        first, second = faces[-2:]
        least = SIDE_BY_SIDE_LENGTHS if second.since - first.since < TOGETHER_SECONDS else HEAP_LENGTHS
        return distance(first.place, second.place) > least * first.track.length

    @staticmethod
    def _same(rest: _Rest, among: list[_Rest]) -> _Rest | None:
        moved = (old for old in among if old.track is rest.track and not rest.is_on(old.place))
        unread = (old for old in moved if not (old.reading and rest.reading))
        return next((old for old in among if old.is_like(rest.reading)), None) or next(unread, None)

    def _take_in(self, rest: _Rest) -> None:
        counted = self._same(rest, self._shown[-3:] if self._decks > 1 else self._shown)
        if old := counted or self._same(rest, self._lying):
            if rest.is_on(old.place):
                return
            self._sources = [source for source in (*self._sources, old.place) if not rest.is_on(source)]
        is_theirs = self._bringer(rest) in (None, self.seat) or any(rest.is_on(old.place) for old in self._shown)
        last = self._shown[-1] if self._shown else None
        if last and not counted and self._seen.t - self.last_laid < QUICKEST_SECONDS and rest.is_on(last.place):
            self._shown[-1] = rest
        elif counted:
            counted.place, self.last_laid = rest.place, self._seen.t
        elif is_theirs and not (self._decks == 1 and rest.reading and rest.reading.card in self._elsewhere):
            self._shown.append(rest)
            self.last_laid = self._seen.t
