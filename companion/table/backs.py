"""Gets to know a back that the reader takes for a face, as it does with a pale one that has pictures on it."""

from collections import deque
from dataclasses import replace
from itertools import combinations
from weakref import WeakKeyDictionary

from companion.table.patterns import SAME_PICTURE, pattern_of, similarity_of
from companion.table.proposal import CALLING_CONFIDENCE, SURE_CONFIDENCE
from companion.table.tracks import CLEAR_SHOWN, FAIR_CONFIDENCE, Track, distance
from companion.vision.geometry import Array, overlap
from companion.vision.sighting import Look, Sighting

NO_RANK_STANDS_OUT = 0.45  # less than a court has that may be either of two
PILE_SECONDS = 1.0
PILES_APART_LENGTHS = 1.5
PILE_OVERLAP = 0.5
STUDY_INTERVAL_SECONDS = 1.0
PATTERNS_KEPT, NOTHING_NEW = 4, 0.85


class Backs:
    def __init__(self) -> None:
        self._patterns: deque[Array] = deque(maxlen=PATTERNS_KEPT)
        self._piles: list[Array] = []
        self._in_view: tuple[Sighting, ...] = ()
        self._verdicts: WeakKeyDictionary[Sighting, bool] = WeakKeyDictionary()
        self._next_study = float("-inf")

    def note_first_flip(self, flip: list[Track]) -> None:
        """Nothing has been won yet, so what can't be read and lies clear of the flip is a pile."""
        unread = (seen.quad for seen in self._in_view if seen.reading.confidence < CALLING_CONFIDENCE)
        self._piles = [
            quad for quad in unread if all(distance(quad.mean(axis=0), card.centre) > card.length for card in flip)
        ]
        self._verdicts.clear()

    def study(self, t: float, tracks: list[Track]) -> None:
        """No two faces of a deck are the same, so one unreadable picture that lies in two places is the piles'."""
        if t < self._next_study:
            return
        self._next_study = t + STUDY_INTERVAL_SECONDS
        piles = [
            (track, pattern_of(track.latest.crop))
            for track in tracks
            if track.rested >= PILE_SECONDS
            and track.latest.crop is not None
            and track.latest.shown >= CLEAR_SHOWN
            and max(track.reading.confidence, track.latest.reading.confidence) < NO_RANK_STANDS_OUT
        ]
        for (one, pattern), (other, other_pattern) in combinations(piles, 2):
            is_apart = distance(one.centre, other.centre) > PILES_APART_LENGTHS * one.length
            if is_apart and similarity_of(pattern, other_pattern) >= SAME_PICTURE:
                self._learn(pattern)
                self._learn(other_pattern)

    def _likeness(self, pattern: Array) -> float:
        return max((similarity_of(pattern, known) for known in self._patterns), default=0.0)

    def _learn(self, pattern: Array) -> None:
        if self._likeness(pattern) < NOTHING_NEW:
            self._patterns.append(pattern)
            self._verdicts.clear()

    def taken_from(self, look: Look) -> Look:
        self._in_view = look.sightings
        return replace(look, sightings=tuple(seen for seen in look.sightings if not self._is_back(seen)))

    def _is_back(self, seen: Sighting) -> bool:
        if seen.is_back or seen.crop is None or seen.reading.confidence >= SURE_CONFIDENCE:
            return seen.is_back
        if seen not in self._verdicts:
            self._verdicts[seen] = self._judge(seen, seen.crop)
        return self._verdicts[seen]

    def _judge(self, seen: Sighting, crop: Array) -> bool:
        if not any(overlap(seen.quad, pile) > PILE_OVERLAP for pile in self._piles):
            return bool(self._patterns) and self._likeness(pattern_of(crop)) >= SAME_PICTURE
        passes_for_a_face = seen.reading.ranks.sum() > FAIR_CONFIDENCE > seen.reading.confidence
        if passes_for_a_face and seen.shown >= CLEAR_SHOWN:
            self._learn(pattern_of(crop))
        return True
