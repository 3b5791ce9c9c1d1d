"""Gets to know the court pictures during a game, so that a card read well once is known in a worse light.

Number cards look too much alike for this.
"""

from collections import defaultdict, deque
from weakref import WeakKeyDictionary

from companion.rules.cards import Card
from companion.table.patterns import OTHER_PICTURE, SAME_PICTURE, pattern_of, similarity_of
from companion.table.proposal import BEYOND_DOUBT, COURTS
from companion.table.tracks import CLEAR_SHOWN, REST_SECONDS, Track
from companion.vision.geometry import Array
from companion.vision.sighting import PLAIN_CONFIDENCE, READABLE, Reading

COURT_PLACES = [READABLE.index(rank) for rank in COURTS]
PATTERNS_A_CARD = 2
RED_AND_BLACK = [{red, black} for red in "DH" for black in "CS"]
NOTHING_NEW = 0.85
LEAST_LEAD = 0.25  # some decks print one picture on every court
MATCH_ODDS, MISMATCH_ODDS, LEAST_CHANCE = 50, 0.009, 0.005


def _by_rank(alike: dict[Card, float]) -> dict[str, float]:
    return {card.rank: similarity for card, similarity in sorted(alike.items(), key=lambda pair: pair[1])}


def _match_among(alike: dict[Card, float]) -> str:
    """The rank whose picture this plainly is, if any. Until two ranks are known, the pictures may all be one."""
    nearest = _by_rank(alike)
    if len(nearest) < 2:
        return ""
    *_, second, best = sorted(nearest, key=nearest.__getitem__)
    return best if nearest[best] >= max(SAME_PICTURE, nearest[second] + LEAST_LEAD) else ""


class Familiar:
    def __init__(self) -> None:
        self._patterns: dict[Card, deque[Array]] = defaultdict(lambda: deque(maxlen=PATTERNS_A_CARD))
        self._suits_share_pictures = self._decks_differ = False
        self._taught: WeakKeyDictionary[Track, bool] = WeakKeyDictionary()  # false where a sure read was refused
        self._odds: WeakKeyDictionary[Track, tuple[Array, dict[str, float]]] = WeakKeyDictionary()

    def update(self, tracks: list[Track]) -> None:
        """Learns from the reader's own word alone, so that a match can't confirm itself."""
        for track in tracks:
            seen = track.latest
            is_sure = seen.reading.confidence >= BEYOND_DOUBT and track.reading.confidence >= PLAIN_CONFIDENCE
            if is_sure and seen.shown >= CLEAR_SHOWN and track.rested >= REST_SECONDS and track not in self._taught:
                self._taught[track] = not self._is_another_card(seen.crop, seen.reading.card)
                if self._taught[track]:
                    self.learn(seen.crop, seen.reading.card)

    def _is_another_card(self, crop: Array | None, card: Card) -> bool:
        """Unlike its own picture and just like another rank's. Either alone may be the deck's own way."""
        if crop is None or card not in self._patterns:
            return False
        alike = self._similarities(pattern_of(crop))
        return alike[card] < OTHER_PICTURE and _match_among(alike) not in ("", card.rank)

    def learn(self, crop: Array | None, card: Card) -> None:
        if crop is None or card.rank not in COURTS:
            return
        pattern = pattern_of(crop)
        alike = self._similarities(pattern, card.rank)
        self._suits_share_pictures |= any(
            similarity >= SAME_PICTURE and {card.suit, known.suit} in RED_AND_BLACK
            for known, similarity in alike.items()
        )
        self._decks_differ |= bool(card.suit) and alike.get(card, 1) < OTHER_PICTURE  # mixed, or changed between games
        if alike.get(card, 0) < NOTHING_NEW:
            self._patterns[card].append(pattern)
            self._odds.clear()

    def settled(self, track: Track) -> Reading:
        """The track's reading, moved towards the rank whose picture it has, or away from those whose it has not."""
        reading = track.reading
        is_its_own_witness = self._taught.get(track, reading.confidence >= BEYOND_DOUBT)
        if is_its_own_witness or track.is_named or track.crop is None:
            return reading
        if track not in self._odds or self._odds[track][0] is not track.crop:
            self._odds[track] = track.crop, self._odds_of(track, self._similarities(pattern_of(track.crop)))
        ranks = reading.ranks.copy()
        for rank, odds in self._odds[track][1].items():
            ranks[READABLE.index(rank)] = (ranks[READABLE.index(rank)] + LEAST_CHANCE) * odds
        # Belief moves only among the courts, since some decks print a court's picture on a number card too.
        ranks[COURT_PLACES] *= reading.ranks[COURT_PLACES].sum() / max(ranks[COURT_PLACES].sum(), 1e-9)
        return Reading(ranks, reading.suits)

    def _similarities(self, pattern: Array, rank: str = "") -> dict[Card, float]:
        return {
            card: max(similarity_of(pattern, known) for known in patterns)
            for card, patterns in self._patterns.items()
            if rank in ("", card.rank)
        }

    def _odds_of(self, track: Track, alike: dict[Card, float]) -> dict[str, float]:
        if match := _match_among(alike):
            return {match: MATCH_ODDS}
        if self._decks_differ or track.most_shown < CLEAR_SHOWN:
            return {}
        suit = track.reading.card.suit
        return {
            rank: MISMATCH_ODDS
            for rank, similarity in _by_rank(alike).items()
            if similarity < OTHER_PICTURE and (self._suits_share_pictures or (suit and Card(rank, suit) in alike))
        }
