"""Follows a pile that one player lays out face up, a card at a time.

A card is counted when it is plainly read, or else because a hand has been to the heap and left another top card there.
"""

import math
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from companion.rules.cards import Card
from companion.table.explainer import Explainer
from companion.table.tracks import Track, distance
from companion.vision.geometry import Array
from companion.vision.sighting import PLAIN_CONFIDENCE, Reading

SAME_SUIT = 0.9  # the cosine between the suits of two readings
LAID_SECONDS = 0.2  # at rest, so that a card which is carried past is not counted
READING_SECONDS = 0.45  # after a hand has left, by when its card is read if it can be. No hand is back sooner
HEAP_LENGTHS, UNMOVED_LENGTHS = 0.7, 0.015
TOGETHER_SECONDS, SIDE_BY_SIDE_LENGTHS = 0.6, 0.35  # the cards of a flip, one of which may half cover the other


def _have_one_rank(first: Reading | None, second: Reading | None) -> bool:
    return bool(first and second and first.card.rank == second.card.rank)


def _are_one_card(first: Reading | None, second: Reading | None) -> bool:
    if not (first and second and _have_one_rank(first, second)):
        return False
    return bool(first.suits @ second.suits > SAME_SUIT * np.linalg.norm(first.suits) * np.linalg.norm(second.suits))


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


@dataclass
class _Visit:
    """Of a hand to the heap."""

    began: float
    ended: float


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
        self._is_uncovered = False  # a buried card shows again
        self._visit: _Visit | None = None
        self._top: tuple[Reading, Array] | None = None  # of the heap, as it was before a visit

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
        return any(rest.is_on(shown.place) for rest in self._in_view() for shown in self._shown[-2:])

    @property
    def _heap(self) -> _Rest | None:
        """The last card to be laid."""
        return next((shown for shown in reversed(self._shown) if not self._is_at_a_source(shown)), None)

    def _is_at_a_source(self, rest: _Rest) -> bool:
        return any(map(rest.is_on, self._sources))

    def _in_view(self) -> list[_Rest]:
        seen = self._seen
        faces = [face for face in seen.tracker.tracks if face.last_seen == seen.t and not face.latest.is_back]
        return [self._rest_of(face) for face in faces if face.latest.score]

    def _rest_of(self, face: Track) -> _Rest:
        rest, reading = self._rests.get(face), face.latest.reading
        plain = reading if reading.confidence >= PLAIN_CONFIDENCE else None
        if not rest or face.rest_began > rest.since:
            rest = _Rest(face, plain, face.centre, face.rest_began)
        elif plain and face.is_in_plain_view and rest.is_judged and not _are_one_card(rest.reading, plain):
            rest = _Rest(face, plain, face.centre, self._seen.t)
        rest.reading = rest.reading or plain
        self._rests[face] = rest
        return rest

    def _bringer(self, rest: _Rest) -> int | None:
        shares = self._seen.laying(rest.track, self._seen.seats.sides).shares
        return int(shares.argmax()) if shares.max() > 0.5 else None

    def update(self) -> None:
        """After each look."""
        t, in_view = self._seen.t, self._in_view()
        new = sorted((rest for rest in in_view if self._began < rest.since <= t - LAID_SECONDS), key=lambda r: r.since)
        self.is_played_on |= self._is_a_flip([rest for rest in new if rest.track.is_open])
        for rest in new:
            if not rest.is_judged and (rest.reading or self._is_an_unread_first(rest)):
                rest.is_judged = True
                self._take_in(rest)
        if heap := self._heap:
            self._follow_hand(heap, [rest for rest in in_view if heap.is_on(rest.place)])

    def _is_an_unread_first(self, rest: _Rest) -> bool:
        """Away from the middle, such a thing may be the back of a pile."""
        if self._shown or self._seen.t - rest.since < READING_SECONDS or rest.track.reading.is_face < 0.8:
            return False
        return self._seen.seats.lengths_from_play(rest.place, rest.track.length) < HEAP_LENGTHS

    def _follow_hand(self, heap: _Rest, on_it: list[_Rest]) -> None:
        t, visit = self._seen.t, self._visit
        if self._seen.movements.times_over(heap.place, heap.track.length, t - 1e-3, t):
            self._visit = _Visit(visit.began if visit else t, t)
        elif on_it and not (visit and t - visit.ended < READING_SECONDS):
            top = max(on_it, key=lambda rest: rest.track.latest.shown * rest.track.latest.reading.is_face)
            if visit and self.last_laid < visit.began and self._is_another(top, heap):
                top.is_judged = True
                self._take_in(_Rest(top.track, None, top.track.centre, visit.ended))
            self._visit, self._top = None, (top.track.latest.reading, top.track.centre)

    def _is_another(self, top: _Rest, heap: _Rest) -> bool:
        """It is not if the heap was only patted, or its top card was lifted off."""
        if not self._top:
            return False
        reading, (before, place) = top.track.latest.reading, self._top
        is_unmoved = distance(top.track.centre, place) < UNMOVED_LENGTHS * heap.track.length
        is_unmoved &= _have_one_rank(reading, before)
        under = self._shown if reading.card.suit and self._decks == 1 else self._shown[-2:]
        known = [before, *(shown.reading for shown in under if heap.is_on(shown.place))]
        return not (is_unmoved or (reading.confidence > 0.5 and any(_are_one_card(reading, old) for old in known)))

    def _is_a_flip(self, faces: list[_Rest]) -> bool:
        faces = [face for face in faces if face.track.reading.confidence > 0.5]
        faces = [face for face in faces if face.track.reading.card not in self.spent]
        faces = [face for face in faces if not any(face.is_on(old.place) for old in self._lying)]
        apart = [face for face in faces if not any(face.is_on(old.place) for old in self._shown if old is not face)]
        if any(self._bringer(face) not in (None, self.seat) for face in (apart if len(self._shown) > 1 else faces)):
            return True
        if len(faces) < 2 or len(self._shown) > len(faces) or all(self._bringer(face) == self.seat for face in faces):
            return False
        first, second = faces[-2:]
        least = SIDE_BY_SIDE_LENGTHS if second.since - first.since < TOGETHER_SECONDS else HEAP_LENGTHS
        return distance(first.place, second.place) > least * first.track.length

    def _counted_as(self, rest: _Rest) -> _Rest | None:
        """What showed on the pile that it came from is this card, unless the ranks plainly differ."""
        recent = self._shown[-3:] if self._decks > 1 else self._shown
        waiting = [old for old in recent if self._is_at_a_source(old) and not self._is_at_a_source(rest)]
        waiting = [old for old in waiting if old.since < self._seen.t - 2 * READING_SECONDS]
        moved = (old for old in waiting if not rest.reading or _have_one_rank(old.reading, rest.reading))
        return next((old for old in recent if _are_one_card(old.reading, rest.reading)), None) or next(moved, None)

    def _take_in(self, rest: _Rest) -> None:
        t, heap, counted = self._seen.t, self._heap, self._counted_as(rest)
        if old := counted or next((old for old in self._lying if _are_one_card(old.reading, rest.reading)), None):
            if rest.is_on(old.place):
                if heap and rest.is_on(heap.place):
                    self._is_uncovered = old is not heap and old is counted and old in self._shown[-2:]
                return
            self._sources = [source for source in (*self._sources, old.place) if not rest.is_on(source)]
        is_on_the_heap = bool(heap and rest.is_on(heap.place))
        is_theirs = self._bringer(rest) in (None, self.seat) or any(rest.is_on(old.place) for old in self._shown)
        if self._is_uncovered and is_on_the_heap and not counted:  # the top card never came back, so it never left
            self._shown.append(_Rest(rest.track, None, rest.place, t))
        self._is_uncovered = False
        if counted:
            counted.place, self.last_laid = rest.place, t
        elif heap and is_on_the_heap and self._is_a_better_look(heap):
            self._shown[self._shown.index(heap)] = rest
        elif is_theirs and not (self._decks == 1 and rest.reading and rest.reading.card in self._elsewhere):
            self._shown.append(rest)
            self.last_laid = self.last_laid if self._is_at_a_source(rest) else t

    def _is_a_better_look(self, heap: _Rest) -> bool:
        """At the last card, which was misread as it landed or could not be read."""
        return self._seen.t - self.last_laid < READING_SECONDS or not (heap.reading or self._visit)
