"""Straightens located cards and reads them."""

import math
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from companion.rules.cards import JOKER
from companion.vision.decks import DECKS, Deck
from companion.vision.geometry import Array, edge_lengths, homography, is_mirrored
from companion.vision.labels import (
    CARD_IN_CROP,
    CORNER_ORDER,
    CROP_HEIGHT,
    CROP_WIDTH,
    INDEX_SIZE,
    MARKS,
    PRINTED,
    Pose,
)
from companion.vision.locator import Box
from companion.vision.network import Network
from companion.vision.sighting import READABLE, Reading, Sighting
from companion.vision.witnesses import (
    NUMBERS,
    USUAL,
    OpinionsOf,
    View,
    count_checked,
    count_confirmed,
    shown_to_be_indexed,
    weighed,
)

BEYOND_THE_FRAME = (114, 114, 114)
NO_CARD = 0.8  # above this chance of "none", a weak box is dropped
UNANNOUNCED, RULED_OUT = 0.5, 0.02  # weights for another deck's letter, without --deck and with it
LEAST_EXPLAINED = 0.05  # where the deck's own letters explain less than this, no remnant is blown up
PIPS_SUFFICE, FACE_ENOUGH = 0.95, 0.25  # when the index reader is worth asking
TRUSTED_SCORE, TRUSTED_SHOWN = 0.88, 0.9  # below either, pips may lie outside the box or under a hand
POOR_SCORE = 0.8  # 1 box in 500 that is read plainly scores less
ONE_WAY_UP_SUFFICES = 0.96
MAY_BE_MIRRORED, PLAINLY_UPRIGHT = 0.1, 0.95
MAY_BE_SIDEWAYS = 0.05  # on its side, an 8 with four indices is a sure 10, in its corners too
FIRM_BOX_SUPPORT = 0.6  # a box this well supported is a card, even one that can't be read
SMALL_PIXELS = 60  # below this length an index is under 7 pixels high
INSIDE = np.s_[12:-12, 12:-12]  # of a crop, clear of the table
DARK_LEVEL = 70  # of 255, for the card's paper
GLARE_LEVEL = 250  # of 255: the sensor has clipped
COVERED_SHOWN = 0.8


def straightened(
    image: Array, quad: Array, place: Array = CARD_IN_CROP, size: tuple[int, int] = (CROP_WIDTH, CROP_HEIGHT)
) -> Array:
    """A picture with the card at `place`. Warped large and averaged down, because a warp alone would skip pixels."""
    oversampling = min(max(math.ceil(edge_lengths(quad)[1] / edge_lengths(place)[1] - 0.3), 1), 6)
    large_size = (size[0] * oversampling, size[1] * oversampling)
    large = cv2.warpPerspective(image, homography(quad, place * oversampling), large_size, borderValue=BEYOND_THE_FRAME)
    return cv2.resize(large, size, interpolation=cv2.INTER_AREA)


def _ranks_of_marks(deck: str) -> Array:
    """A matrix from printed marks to ranks. A letter that means the same in every deck needs no --deck."""
    matrix = np.zeros((len(MARKS), len(READABLE)))
    for row, mark in enumerate(MARKS):
        own = [DECKS[deck]] if mark in DECKS[deck] else DECKS.values()
        ranks = {mark} if mark in READABLE else {"JQKA"[letters.index(mark)] for letters in own if mark in letters}
        for rank in ranks:
            matrix[row, READABLE.index(rank)] = 1 / len(ranks)
    return matrix


def _likelihood_of_marks(deck: str) -> Array:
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


@dataclass(frozen=True, eq=False)
class Answer:
    """What one crop shows. `poses` has the chance of each Pose, and `certainty` that of the likeliest mark.

    `outvoted` is the place of the number that the pips suggested, if the index reader put it aside.
    """

    reading: Reading
    back: float
    none: float
    certainty: float
    poses: Array
    shown: float
    appearance: Array
    outvoted: int | None

    @property
    def is_counted(self) -> bool:
        return bool(self.reading.ranks[:NUMBERS].max() >= PIPS_SUFFICE) and self.outvoted is None

    def refutes(self, other: "Answer") -> bool:
        """Of one card turned two ways, where the pips agree. In a mirror, a 5's index is a plain 2."""
        return self.is_counted and other.outvoted == self.reading.ranks.argmax()

    @property
    def merit(self) -> float:
        """Any picture passes for a joker once its index is back to front."""
        return float(self.poses[Pose.UPRIGHT] * self.certainty) / (2 if self.reading.card.rank == JOKER else 1)


class Posed(NamedTuple):
    quad: Array
    crop: Array
    seen: Answer


class Reader:
    def __init__(self, deck: Deck, both_ways_up: bool = False) -> None:
        self._both_ways_up = both_ways_up or deck.lessons is not None
        self._network, self._index_network, self._deck = Network("reader"), Network("index"), deck
        self._ranks_of_marks = _ranks_of_marks(deck.letters)
        self._likelihood = _likelihood_of_marks(deck.letters)

    def _with_indices(self, marks: Array, image: Array, quad: Array) -> Array:
        """On a learned deck, even pips may mislead."""
        printed = marks[: len(PRINTED)]
        is_counted = printed[:NUMBERS].max() > PIPS_SUFFICE
        if printed.sum() < FACE_ENOUGH or (is_counted and not self._deck.lessons):
            return marks
        opinions_of = self._corners_of(image, quad)
        joint = weighed(printed, opinions_of, self._likelihood[: len(PRINTED)])
        if is_counted and joint.argmax() == printed.argmax():
            return marks
        return shown_to_be_indexed(np.concatenate([joint, marks[len(PRINTED) :]]), opinions_of(USUAL))

    def _corners_of(self, image: Array, quad: Array) -> OpinionsOf:
        @cache
        def opinions_of(view: View) -> Array:
            corners = [straightened(image, np.roll(quad, turn, axis=0), view.place, INDEX_SIZE) for turn in (0, 2)]
            return self._index_network.run(np.stack(corners))[0]

        return opinions_of

    def _outputs(self, crop: Array) -> list[Array]:
        """The mean of both ways up, unless one leaves no doubt. Lessons always compare the mean."""
        upright = marks, suits, poses, *_ = [output[0] for output in self._network.run(crop[None])]
        is_plain = marks.max() > ONE_WAY_UP_SUFFICES and (marks.argmax() >= len(PRINTED) or suits.max() > 0.9)
        if (is_plain or poses[Pose.UPRIGHT] < 0.05) and not self._both_ways_up:
            return upright
        turned = self._network.run(cv2.flip(crop, -1)[None])
        return [(first + second[0]) / 2 for first, second in zip(upright, turned, strict=True)]

    def answer(self, crop: Array, found_in: tuple[Array, Array] | None = None) -> Answer:
        """`found_in` is the image and quad that the crop came from, which have more detail."""
        marks, suits, poses, shown, appearance = self._outputs(crop)
        suggested = int(marks.argmax())
        if poses[Pose.UPRIGHT] > FACE_ENOUGH:
            marks = self._with_indices(marks, *(found_in or (crop, CARD_IN_CROP)))
        outvoted = suggested if suggested < NUMBERS and suggested != marks.argmax() else None
        marks = marks * self._likelihood / max(float(marks @ self._likelihood), LEAST_EXPLAINED)
        back, none = marks[MARKS.index("BACK")], marks[MARKS.index("NONE")]
        read = Reading(marks @ self._ranks_of_marks, suits)
        if not (lessons := self._deck.lessons):
            return Answer(read, back, none, marks.max(), poses, float(shown[0]), appearance, outvoted)
        recalled, belief = lessons.recall(appearance, read)
        rest = 1 - belief
        mixed = Reading(recalled.ranks * belief + read.ranks * rest, recalled.suits * belief + suits * rest)
        poses = poses * rest + belief * (np.arange(len(Pose)) == Pose.UPRIGHT)
        # The reader takes a picture that it doesn't know for something lying on a card.
        share = max(float(shown[0]), 0.9 * belief * (read.confidence < PIPS_SUFFICE))
        certainty = max(mixed.confidence, marks.max() * rest)
        return Answer(mixed, back * rest, none * rest, certainty, poses, share, appearance, outvoted)

    def _other_poses(self, seen: Answer) -> list[Pose]:
        likely = [Pose(pose) for pose in np.argsort(-seen.poses)[:2] if pose and seen.poses[pose] > 0.15]
        poses = likely if seen.poses[Pose.UPRIGHT] < 0.7 else []
        sideways = seen.poses[Pose.SIDEWAYS] + seen.poses[Pose.SIDEWAYS_MIRRORED]
        may_be_sideways = seen.reading.confidence > 0.8 and sideways > MAY_BE_SIDEWAYS
        # Only a lesson can tell an unknown card's way up.
        is_unknown = self._deck.lessons is not None and seen.reading.confidence < 0.8 and seen.back < 0.9
        return [*dict.fromkeys([Pose.SIDEWAYS, *poses])] if may_be_sideways or is_unknown else poses

    def _posed(self, image: Array, quad: Array) -> Posed:
        crop = straightened(image, quad)
        return Posed(quad, crop, self.answer(crop, (image, quad)))

    def _right_way_round(self, image: Array, box: Box, mirrored: float) -> Posed:
        """At a slant a card looks wider than long, and some cameras mirror their picture."""
        best = first = self._posed(image, box.quad[CORNER_ORDER[Pose.MIRRORED]] if mirrored > 0.5 else box.quad)
        mirror_chance = first.seen.poses[Pose.MIRRORED]
        if not first.seen.is_counted:  # pips read alike both ways, so they keep a free vote
            odds = min(mirrored, 1 - mirrored) / max(mirrored, 1 - mirrored)
            poses = first.seen.poses * [1, 1, odds, odds]
            best = first._replace(seen=replace(first.seen, poses=poses / poses.sum()))
        tried = self._other_poses(best.seen)
        for pose in tried:
            other = self._posed(image, first.quad[CORNER_ORDER[pose]])
            is_better = other.seen.merit > best.seen.merit and not best.seen.refutes(other.seen)
            if is_better or other.seen.refutes(best.seen):
                best, mirror_chance = other, other.seen.poses[Pose.MIRRORED]
                break
        # In a mirror a 4 is a sure D and a B a sure 8, so a plain reading the other way outranks the other cards' word.
        is_settled = best.seen.is_counted and is_mirrored(best.quad) == (mirrored > 0.5)
        is_a_face = best.seen.reading.ranks.sum() > FACE_ENOUGH
        if mirror_chance > MAY_BE_MIRRORED and is_a_face and not is_settled and Pose.MIRRORED not in tried:
            other = self._posed(image, best.quad[CORNER_ORDER[Pose.MIRRORED]])
            return other if other.seen.merit > PLAINLY_UPRIGHT or other.seen.refutes(best.seen) else best
        return best

    def read(self, image: Array, box: Box, mirrored: float = 0.5) -> Sighting | None:
        """None when there is no card in the box after all. `mirrored` is the chance of that, from other cards."""
        quad, crop, seen = self._right_way_round(image, box, mirrored)
        is_back = seen.back > 0.5 or (box.is_back and seen.back + seen.none > 0.5)
        if seen.none > NO_CARD and box.support < FIRM_BOX_SUPPORT:
            return None
        # An ace with no index is much like a plain back, so the locator's word halves that doubt.
        undoubted = 1 if is_back or box.is_back else 1 - seen.back / 2
        ranks = seen.reading.ranks
        if seen.is_counted and not self._deck.lessons and (box.score < TRUSTED_SCORE or seen.shown < TRUSTED_SHOWN):
            opinions_of = self._corners_of(image, quad)
            ranks = count_checked(ranks, opinions_of(USUAL))
            if box.score < POOR_SCORE:
                ranks = count_confirmed(ranks, opinions_of)
        reading = Reading(ranks * min(1.0, 2 * seen.poses[Pose.UPRIGHT]) / undoubted, seen.reading.suits)
        share = seen.shown if seen.none < 0.5 else min(box.support, 1.0)
        return Sighting(quad, reading, share, box.score, bool(is_back), _trouble(crop, quad, share), crop)
