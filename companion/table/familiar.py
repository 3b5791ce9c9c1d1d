"""Gets to know the court pictures during a game, so that a card read well once is known in a worse light."""

from collections import defaultdict, deque
from weakref import WeakKeyDictionary, WeakSet

import cv2
import numpy as np

from companion.table.tracks import CLEAR_SHOWN, REST_SECONDS, Track
from companion.vision.geometry import Array
from companion.vision.sighting import READABLE, Reading

COURTS = ("J", "Q", "K")  # number cards look too much alike
BEYOND_DOUBT = 0.97
PATTERNS_A_RANK = 6
# On held-out decks, one picture matched itself at 0.8 to 0.95, and another rank's at under 0.7.
SAME_PICTURE, NOTHING_NEW = 0.7, 0.85
LEAST_LEAD = 0.25  # some decks print one picture on every court
MATCH_ODDS, LEAST_CHANCE = 30, 0.005


def _pattern(crop: Array) -> Array:
    """The picture's lines, without its colours or the light on it."""
    grey = np.log(cv2.resize(crop, (48, 64), interpolation=cv2.INTER_AREA).mean(axis=2, dtype=np.float32) + 8)
    lines = cv2.GaussianBlur(grey, (0, 0), 0.9) - cv2.GaussianBlur(grey, (0, 0), 3)
    return np.asarray(lines / np.sqrt(cv2.GaussianBlur(lines * lines, (0, 0), 6) + 1e-3))


def _similarity(first: Array, second: Array) -> float:
    """Either way up. Each half finds its own place, since a box is always a little askew."""

    def halves(other: Array) -> float:
        pairs = ((other[top - 3 : top + 25, 7:41], first[top : top + 22, 10:38]) for top in (10, 32))
        return sum(float(cv2.matchTemplate(*pair, cv2.TM_CCOEFF_NORMED).max()) for pair in pairs) / 2

    return max(halves(second), halves(cv2.flip(second, -1)))


class Familiar:
    def __init__(self) -> None:
        self._patterns: dict[str, deque[Array]] = defaultdict(lambda: deque(maxlen=PATTERNS_A_RANK))
        self._studied: WeakSet[Track] = WeakSet()
        self._matches: WeakKeyDictionary[Track, tuple[Array, str]] = WeakKeyDictionary()

    def update(self, tracks: list[Track]) -> None:
        """Learns from the reader's own word alone, so that a match can't confirm itself."""
        for track in tracks:
            seen = track.latest
            is_plain = seen.reading.confidence >= BEYOND_DOUBT and seen.shown >= CLEAR_SHOWN
            if is_plain and track.rested >= REST_SECONDS and track not in self._studied:
                self._studied.add(track)
                self.learn(seen.crop, seen.reading.card.rank)

    def learn(self, crop: Array | None, rank: str) -> None:
        if crop is not None and rank in COURTS:
            pattern = _pattern(crop)
            if all(_similarity(pattern, known) < NOTHING_NEW for known in self._patterns[rank]):
                self._patterns[rank].append(pattern)
                self._matches.clear()

    def settled(self, track: Track) -> Reading:
        """The track's reading, moved towards the one rank whose picture it has."""
        reading = track.reading
        if reading.confidence >= BEYOND_DOUBT or track.crop is None:
            return reading
        if track not in self._matches or self._matches[track][0] is not track.crop:
            self._matches[track] = track.crop, self._rank_of(track.crop)
        if not (rank := self._matches[track][1]):
            return reading
        ranks, place = reading.ranks.copy(), READABLE.index(rank)
        ranks[place] = (ranks[place] + LEAST_CHANCE) * MATCH_ODDS
        return Reading(ranks / (ranks.sum() + 1 - reading.ranks.sum()), reading.suits)

    def _rank_of(self, crop: Array) -> str:
        if len(self._patterns) < 2:
            return ""  # until two ranks are known, the pictures may all be one
        pattern = _pattern(crop)
        *_, (second, _), (best, rank) = sorted(
            (max(_similarity(pattern, known) for known in patterns), rank) for rank, patterns in self._patterns.items()
        )
        return rank if best >= max(SAME_PICTURE, second + LEAST_LEAD) else ""
