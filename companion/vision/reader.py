"""Reads a located card: takes views of it until their fused chances leave no doubt, then applies the deck."""

import cv2
import numpy as np

from companion.vision.decks import DECKS, Deck
from companion.vision.fusion import Evidence, Fusion
from companion.vision.geometry import Array, edge_lengths
from companion.vision.labels import CARD_IN_CROP, MARKS
from companion.vision.locator import Box
from companion.vision.network import Network, Networks
from companion.vision.sighting import PLAIN_CONFIDENCE, READABLE, SURE_OF_SUIT, Reading, Sighting
from companion.vision.viewer import Glance, Viewer

BACK, NONE = MARKS.index("BACK"), MARKS.index("NONE")
SETTLED, NO_FACE = 0.985, 0.1  # a rank this likely, or a face this unlikely, is not worth another view
UNANNOUNCED, RULED_OUT = 0.5, 0.02  # priors for another deck's letter, without --deck and with it
NO_CARD = 0.8  # above this chance of "none", a weak box is dropped
FIRM_BOX_SUPPORT = 0.6  # such a box is on a whole card, read or not: its deck may be yet to be taught
WHOLE_CARD = Box(CARD_IN_CROP, is_back=False, score=0.95, support=0.95)

SMALL_PIXELS = 60  # below this length an index is under 7 pixels high
INSIDE = np.s_[12:-12, 12:-12]  # of a crop, clear of the table
DARK_LEVEL = 70  # of 255, for the card's paper
GLARE_LEVEL = 250  # of 255: the sensor has clipped
COVERED_SHOWN = 0.8


def _ranks_of_marks(deck: str) -> Array:
    """A matrix from printed marks to ranks. A letter that means the same in every deck needs no --deck."""
    matrix = np.zeros((len(MARKS), len(READABLE)))
    for row, mark in enumerate(MARKS):
        own = [DECKS[deck]] if mark in DECKS[deck] else DECKS.values()
        ranks = {mark} if mark in READABLE else {"JQKA"[letters.index(mark)] for letters in own if mark in letters}
        for rank in ranks:
            matrix[row, READABLE.index(rank)] = 1 / len(ranks)
    return matrix


def _prior_of_marks(deck: str) -> Array:
    """A German B is easily taken for a French R, but a German deck has no R."""
    foreign = set("".join(DECKS.values())) - {*DECKS[deck], "A"}  # an ace is known by its one pip, whatever its index
    return np.array([(UNANNOUNCED if deck == "standard" else RULED_OUT) if mark in foreign else 1.0 for mark in MARKS])


def glare_share(crop: Array) -> float:
    """Where most of a card has clipped, it is only bright paper."""
    share = float(np.mean(cv2.inRange(crop[INSIDE], (GLARE_LEVEL + 1,) * 3, (255,) * 3))) / 255
    return share if share < 0.6 else 0.0


def _trouble(crop: Array, quad: Array, shown: float) -> str:
    if edge_lengths(quad)[1] < SMALL_PIXELS:
        return "too small"
    if crop[INSIDE].max() < DARK_LEVEL:
        return "too dark"
    if glare_share(crop) > 0.05:
        return "glare"
    return "covered" if shown < COVERED_SHOWN else "unclear"


class Reader:
    def __init__(self, deck: Deck, both_ways_up: bool = False, networks: Networks = Network) -> None:
        self._deck, self._viewer = deck, Viewer(both_ways_up, networks)
        self._fusion = Fusion.shipped(is_taught=deck.exemplars is not None)
        self._ranks_of_marks, self._prior = _ranks_of_marks(deck.letters), _prior_of_marks(deck.letters)

    def _chances(self, evidence: Evidence) -> Array:
        chances = self._fusion.chances(evidence.features()) * self._prior
        return np.asarray(chances / chances.sum())

    def _is_settled(self, chances: Array) -> bool:
        ranks = chances @ self._ranks_of_marks
        return bool(ranks.max() >= SETTLED or ranks.sum() < NO_FACE)

    def _recognised(self, seen: Glance) -> float:
        assert self._deck.exemplars
        read = Reading(seen.marks.mean(axis=0) @ self._ranks_of_marks, seen.suits)
        return self._deck.exemplars.recall(seen.appearance, read)[1]

    def study(self, crop: Array) -> tuple[Array, Array]:
        """For an exemplar: the ranks that an upright crop is read as, and its appearance."""
        seen = self._viewer.glance(CARD_IN_CROP, crop, both_ways_up=True)
        evidence = Evidence(WHOLE_CARD, seen.marks, seen.poses, float(seen.shown[0]), 0.5)
        for more in self._viewer.with_corners(crop, CARD_IN_CROP, evidence):
            if self._is_settled(chances := self._chances(more)):
                break
        return chances @ self._ranks_of_marks, seen.appearance

    def read(self, image: Array, box: Box, mirrored: float = 0.5) -> Sighting | None:
        """None when there is no card in the box after all. `mirrored` is the chance of that, from other cards."""
        exemplars = self._deck.exemplars
        for seen, evidence in self._viewer.views(image, box, mirrored, self._recognised if exemplars else None):
            chances = self._chances(evidence)
            needs_a_suit = len(seen.marks) == 1 and seen.suits.max() < SURE_OF_SUIT and chances[:BACK].sum() > NO_FACE
            if self._is_settled(chances) and not needs_a_suit:
                break
        reading, shown = Reading(chances @ self._ranks_of_marks, seen.suits), evidence.shown
        back, none = chances[BACK], chances[NONE]
        if exemplars:
            recalled, belief = exemplars.recall(seen.appearance, reading)
            if reading.confidence < PLAIN_CONFIDENCE:
                shown = max(shown, 0.9 * belief)  # an unknown picture passes for something lying on the card
            reading = Reading(
                recalled.ranks * belief + reading.ranks * (1 - belief),
                recalled.suits * belief + reading.suits * (1 - belief),
            )
            back, none = back * (1 - belief), none * (1 - belief)
        if none > NO_CARD and box.support < FIRM_BOX_SUPPORT:
            return None
        is_back = back > 0.5 or (box.is_back and back + none > 0.5)
        shown = shown if none < 0.5 else min(box.support, 1.0)
        trouble = _trouble(seen.crop, seen.quad, shown)
        return Sighting(seen.quad, reading, shown, box.score, bool(is_back), trouble, seen.crop)
