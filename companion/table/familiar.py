"""Gets to know the court pictures during a game, so that a card read well once is known in a worse light.

Number cards look too much alike for this.
"""

from collections import defaultdict, deque
from collections.abc import Mapping
from typing import NamedTuple
from weakref import WeakKeyDictionary

from companion.rules.cards import SUITS, Card
from companion.table.patterns import OTHER_PICTURE, SAME_PICTURE, pattern_of, similarity_of
from companion.table.proposal import BEYOND_DOUBT, COURTS
from companion.table.tracks import CLEAR_SHOWN, REST_SECONDS, Track
from companion.vision.geometry import Array
from companion.vision.sighting import PLAIN_CONFIDENCE, READABLE, Reading

COURT_PLACES = [READABLE.index(rank) for rank in COURTS]
PATTERNS_A_CARD = 2
RED_AND_BLACK = [{red, black} for red in "DH" for black in "CS"]
RATHER_ALIKE, NOTHING_NEW = 0.6, 0.85
LEAST_LEAD = 0.25  # some decks print one picture on every court
MATCH_ODDS, MISMATCH_ODDS, LEAST_CHANCE = 50, 0.009, 0.005


class Picture(NamedTuple):
    """`trail` tells which lay of a card it is from, so that a card is never its own witness."""

    pattern: Array
    trail: object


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
        self._pictures: dict[Card, deque[Picture]] = defaultdict(lambda: deque(maxlen=PATTERNS_A_CARD))
        self._suits_share_pictures = self._decks_differ = False
        self._taught: WeakKeyDictionary[Track, bool] = WeakKeyDictionary()  # false where a sure read was refused
        self._alike: WeakKeyDictionary[Track, tuple[Array, dict[Card, float]]] = WeakKeyDictionary()

    def update(self, tracks: list[Track]) -> None:
        """Learns from the reader's own word alone, so that a match can't confirm itself."""
        for track in tracks:
            seen = track.latest
            is_sure = seen.reading.confidence >= BEYOND_DOUBT and track.reading.confidence >= PLAIN_CONFIDENCE
            if is_sure and seen.shown >= CLEAR_SHOWN and track.rested >= REST_SECONDS and track not in self._taught:
                card = seen.reading.card
                self._taught[track] = True
                if seen.crop is not None and card.rank in COURTS:
                    picture = Picture(pattern_of(seen.crop), track.trail)
                    self._taught[track] = not self._is_another_card(picture, card)
                    if self._taught[track]:
                        self._keep(picture, card)

    def _is_another_card(self, picture: Picture, card: Card) -> bool:
        """Unlike its own picture and just like another rank's. Either alone may be the deck's own way."""
        alike = self._similarities(picture) if card in self._pictures else {}
        return alike.get(card, 1) < OTHER_PICTURE and _match_among(alike) not in ("", card.rank)

    def learn(self, crop: Array, card: Card) -> None:
        """From a player's word."""
        if card.rank in COURTS:
            self._keep(Picture(pattern_of(crop), object()), card)

    def _keep(self, picture: Picture, card: Card) -> None:
        alike = self._similarities(picture, card.rank)
        self._suits_share_pictures |= any(
            similarity >= SAME_PICTURE and {card.suit, known.suit} in RED_AND_BLACK
            for known, similarity in alike.items()
        )
        self._decks_differ |= bool(card.suit) and alike.get(card, 1) < OTHER_PICTURE  # mixed, or changed between games
        if alike.get(card, 0) < NOTHING_NEW:
            self._pictures[card].append(picture)
            self._alike.clear()

    def settled(self, track: Track, reading: Reading, is_well_boxed: bool, prior: Mapping[Card, float]) -> Reading:
        """The reading, moved towards the rank whose picture the track has, or away from those whose it has not."""
        is_clear = min(reading.confidence, track.reading.confidence) >= BEYOND_DOUBT and self._taught.get(track, True)
        if is_clear or track.is_named or track.crop is None:
            return reading
        if track not in self._alike or self._alike[track][0] is not track.crop:
            self._alike[track] = track.crop, self._similarities(Picture(pattern_of(track.crop), track.trail))
        alike = self._alike[track][1]
        ranks = reading.ranks.copy()
        if match := _match_among(alike):
            ranks[READABLE.index(match)] = (ranks[READABLE.index(match)] + LEAST_CHANCE) * MATCH_ODDS
        elif is_well_boxed and track.most_shown >= CLEAR_SHOWN and not self._decks_differ:
            for rank in (rank for rank, similarity in _by_rank(alike).items() if similarity < OTHER_PICTURE):
                ranks[READABLE.index(rank)] *= max(MISMATCH_ODDS, self._chance_of_another_suit(reading, rank, alike))
        # Belief stays among the courts, since some decks print a court's picture on a number card too. But the very
        # card, back when it is due, is no such twin. And a leading number that is like no court gains from them.
        leader, own = reading.card, Card(match, reading.card.suit)
        has_returned = leader.rank in COURTS and alike.get(own, 0) >= NOTHING_NEW and prior.get(own, 1) > 1
        may_be_a_court = leader.rank in COURTS or max(alike.values(), default=0) >= RATHER_ALIKE
        places = COURT_PLACES if may_be_a_court and not has_returned else [*range(len(ranks))]
        ranks[places] *= reading.ranks[places].sum() / max(ranks[places].sum(), 1e-9)
        return Reading(ranks, reading.suits)

    def _similarities(self, picture: Picture, rank: str = "") -> dict[Card, float]:
        alike: dict[Card, float] = {}
        for card, pictures in self._pictures.items():
            for known in pictures if rank in ("", card.rank) else ():
                if known.trail is not picture.trail:
                    alike[card] = max(alike.get(card, -1), similarity_of(picture.pattern, known.pattern))
        return alike

    def _chance_of_another_suit(self, reading: Reading, rank: str, alike: dict[Card, float]) -> float:
        """Of one whose picture for this rank is not known."""
        unknown = [Card(rank, suit) not in alike for suit in SUITS]
        return 0.0 if self._suits_share_pictures else float(reading.suits @ unknown)
