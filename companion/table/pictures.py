"""Gets to know the court pictures during a game, so that a card read well once is known in a worse light.

Number cards look too much alike for this.
"""

from collections import defaultdict, deque
from weakref import WeakKeyDictionary

import cv2
import numpy as np

from companion.rules.cards import Card
from companion.table.tracks import Track
from companion.vision.geometry import Array
from companion.vision.sighting import READABLE, Reading

COURTS = [READABLE.index(rank) for rank in "JQK"]
# On held-out decks, one picture matched itself at 0.8 to 0.95, and another rank's at under 0.7.
SAME_PICTURE, LEAST_LEAD, MATCH_ODDS = 0.7, 0.25, 50
CLEAR_CHANCE, LEAST_CHANCE = 0.99, 0.005


def pattern_of(crop: Array) -> Array:
    """The picture's lines, without its colours or the light on it."""
    grey = np.log(cv2.resize(crop, (48, 64), interpolation=cv2.INTER_AREA).mean(axis=2, dtype=np.float32) + 8)
    lines = cv2.GaussianBlur(grey, (0, 0), 0.9) - cv2.GaussianBlur(grey, (0, 0), 3)
    return np.asarray(lines / np.sqrt(cv2.GaussianBlur(lines * lines, (0, 0), 6) + 1e-3))


def similarity_of(first: Array, second: Array) -> float:
    """Either way up. Each half finds its own place, since a box is always a little askew."""

    def halves(other: Array) -> float:
        pairs = ((other[top - 3 : top + 25, 7:41], first[top : top + 22, 10:38]) for top in (10, 32))
        return sum(float(cv2.matchTemplate(*pair, cv2.TM_CCOEFF_NORMED).max()) for pair in pairs) / 2

    return max(halves(second), halves(cv2.flip(second, -1)))


class Pictures:
    def __init__(self) -> None:
        self._patterns: dict[Card, deque[Array]] = defaultdict(lambda: deque(maxlen=2))
        self._matches: WeakKeyDictionary[Track, tuple[Array, str]] = WeakKeyDictionary()

    def learn(self, crop: Array | None, card: Card) -> None:
        """Only from a clear reading or a player's word, so that a match can't confirm itself."""
        if crop is not None and READABLE.index(card.rank) in COURTS:
            self._patterns[card].append(pattern_of(crop))

    def _match(self, crop: Array) -> str:
        """The rank whose picture this plainly is, if any. Some decks print one picture on every court."""
        pattern, alike = pattern_of(crop), defaultdict[str, float](float)
        for card, known in self._patterns.items():
            alike[card.rank] = max(alike[card.rank], *(similarity_of(pattern, other) for other in known))
        *_, second, best = sorted([1.0] * (len(alike) < 2) * 2 + [*alike.values()])
        return max(alike, key=alike.__getitem__) if best >= max(SAME_PICTURE, second + LEAST_LEAD) else ""

    def reading_of(self, track: Track) -> Reading:
        """Belief moves only among the courts, since some decks print a court's picture on a number card too."""
        ranks = track.reading.ranks.copy()
        if track.crop is None or ranks.max() >= CLEAR_CHANCE or (among_courts := ranks[COURTS].sum()) < 0.5:
            return track.reading
        if track not in self._matches or self._matches[track][0] is not track.crop:
            self._matches[track] = track.crop, self._match(track.crop)
        if rank := self._matches[track][1]:
            ranks[READABLE.index(rank)] = (ranks[READABLE.index(rank)] + LEAST_CHANCE) * MATCH_ODDS
            ranks[COURTS] *= among_courts / ranks[COURTS].sum()
        return Reading(ranks, track.reading.suits)
