"""Asks for cards to be shown, one of each kind first, and for the rest only where that one was read badly."""

from collections import deque

import cv2

from companion.decks.learning import PLAINLY_A_CARD
from companion.language import ENGLISH
from companion.language.catalogue import catalogue
from companion.rules.cards import DECK, RANKS, Card
from companion.vision.geometry import Array, overlap
from companion.vision.sighting import Look, Sighting

STILL_SECONDS = 0.7
ODD_STILL_SECONDS = 1.5  # a card that is all picture looks half covered, but a hand would not keep so still
SKIP_SECONDS = 25.0  # the deck may not have that card
UNMOVED_OVERLAP = 0.8
READ_WELL = 0.95
SAMPLES = {Card(rank, "H"): [rank] for rank in "JQKA"} | {Card("7", "S"): [*RANKS[:9]]}


def _is_same(first: Sighting, second: Sighting) -> bool:
    if first.crop is None or second.crop is None or overlap(first.quad, second.quad) < UNMOVED_OVERLAP:
        return False
    # Without the card's edge, which all cards share, and with room for its corners to be a little off.
    face, *others = (cv2.blur(crop, (5, 5)) for crop in (first.crop, second.crop, second.crop[::-1, ::-1]))
    return bool(
        max(cv2.matchTemplate(other, face[14:-14, 14:-14], cv2.TM_CCOEFF_NORMED).max() for other in others) > 0.9
    )


class Quiz:
    def __init__(self, language: str = ENGLISH) -> None:
        self._words = catalogue(language)
        self.wanted, self.shown = deque(SAMPLES), 0
        self._taken: list[Sighting] = []
        self._candidate: tuple[float, Sighting] | None = None
        self._asked_at: float | None = None
        self._spot: Array | None = None

    @property
    def prompt(self) -> str:
        if not self.wanted:
            return self._words.text("quiz-done")
        card, text = self.wanted[0], self._words.text
        return text("quiz-lay", card=text("card-in-full", card=text(f"card-{card.rank}"), suit=card.suit))

    def skip(self) -> None:
        if self.wanted:
            self.wanted.popleft()
        self._asked_at = self._candidate = None

    def _may_be_a_face(self, seen: Sighting) -> bool:
        """A picture with no index is easily taken for a back. A real pile lies off to one side."""
        is_on_the_spot = self._spot is not None and overlap(seen.quad, self._spot) > 0.5
        return seen.score >= PLAINLY_A_CARD and (not seen.is_back or is_on_the_spot or seen.reading.ranks.sum() > 0.1)

    def see(self, look: Look) -> tuple[Array, Card] | None:
        """The card that was asked for, once it lies still."""
        self._asked_at = look.t if self._asked_at is None else self._asked_at
        if look.t - self._asked_at > SKIP_SECONDS:
            self.skip()
        clear = [seen for seen in look.sightings if self._may_be_a_face(seen)]
        new = [seen for seen in clear if not any(_is_same(seen, old) for old in self._taken)]
        if len(new) != 1 or not self.wanted:
            self._candidate = None
            return None
        if not (self._candidate and overlap(new[0].quad, self._candidate[1].quad) > UNMOVED_OVERLAP):
            self._candidate = (look.t, new[0])
        patience = STILL_SECONDS if new[0].shown > 0.8 and not new[0].is_back else ODD_STILL_SECONDS
        if look.t - self._candidate[0] < patience or new[0].crop is None:
            return None
        card, self._taken, self.shown = self.wanted[0], [*clear], self.shown + 1
        self._spot = new[0].quad
        self.skip()
        if new[0].reading.card.rank != card.rank or new[0].reading.confidence < READ_WELL:
            self.wanted.extend(other for other in DECK if other.rank in SAMPLES.get(card, ()) and other != card)
        return new[0].crop, card
