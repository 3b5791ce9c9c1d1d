"""Gets to know a back that the reader takes for a face, as it does with a pale one that has pictures on it."""

from dataclasses import replace
from itertools import combinations
from weakref import WeakKeyDictionary

from companion.table.patterns import SAME_PICTURE, pattern_of, similarity_of
from companion.table.proposal import CALLING_CONFIDENCE
from companion.table.tracks import CLEAR_SHOWN, Track, distance
from companion.vision.geometry import Array
from companion.vision.sighting import Look, Sighting

NO_RANK_STANDS_OUT = 0.45  # less than a court has that may be either of two
PILE_SECONDS = 1.0
PILES_APART_LENGTHS = 1.5
STUDY_INTERVAL_SECONDS = 1.0


class Backs:
    def __init__(self) -> None:
        self._patterns: list[Array] = []
        self._verdicts: WeakKeyDictionary[Sighting, bool] = WeakKeyDictionary()
        self._next_study = float("-inf")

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
                self._patterns = [pattern, other_pattern]
                self._verdicts.clear()

    def taken_from(self, look: Look) -> Look:
        if not self._patterns:
            return look
        return replace(look, sightings=tuple(seen for seen in look.sightings if not self._is_back(seen)))

    def _is_back(self, seen: Sighting) -> bool:
        if seen.is_back or seen.crop is None or seen.reading.confidence >= CALLING_CONFIDENCE:
            return seen.is_back
        if seen not in self._verdicts:
            pattern = pattern_of(seen.crop)
            self._verdicts[seen] = any(similarity_of(pattern, back) >= SAME_PICTURE for back in self._patterns)
        return self._verdicts[seen]
