"""One face over time: where it has lain, and the sum of what was read of it."""

import math
from typing import NamedTuple

import numpy as np

from companion.vision.geometry import Array, area, centre_of, edge_lengths, overlap, shared_area
from companion.vision.sighting import PLAIN_CONFIDENCE, Reading, Sighting

IN_VIEW_SECONDS = 0.22  # bridges two missed pictures
REST_SECONDS = 0.12  # three pictures in one place: a card in flight never shows that
FLIGHT_SECONDS = 0.35  # a card is seen in the air for less
LAID_SECONDS = 0.5  # longer than a card hovers on its way
REST_LENGTHS = 0.09  # above the locator's jitter and a shaking camera
NUDGED_LENGTHS = 0.25  # further than a poor box strays from its card
ELSEWHERE_LENGTHS = 0.35  # the same, for a card that is half hidden
AGREEING = 0.2  # the chance that two readings are of one rank
CLEAR_SHOWN = 0.85  # no more than a fingertip is on it
ACROSS = (0.15, 0.65)  # of a card hidden: any more, and the other may be this one read anew
WELL_READ, FIRM_CONFIDENCE, FAIR_CONFIDENCE = 0.93, 0.8, 0.5
SURELY_ALIKE = 0.5  # in suit too: the next flip lands on the same spot, and one in 13 has the same rank
BURIED_SHOWN = 0.65  # more is hidden than a hand that lays a card hides
REPEAT_WEIGHT = 0.25  # a still card's reading is only handed on again
CROWDED_WEIGHT = 0.05  # another card's pips and index, laid over a plain card, don't change it
ONE_PLACE_OVERLAP = 0.72
NO_SWAP_SECONDS = 0.15  # too short for one card to land and another to cover it exactly


def distance(first: Array, second: Array) -> float:
    return math.dist(first.tolist(), second.tolist())


class Lay(NamedTuple):
    place: Array
    began: float


class Track:
    def __init__(self, t: float, sighting: Sighting) -> None:
        self.latest = sighting
        self.first_seen = self.landed = self.last_seen = self.rest_began = t
        self.origin = self._rest_place = self._plain_place = self._read_place = self.centre = np.array(
            centre_of(sighting.quad)
        )
        self._first_place, self.length = self.centre, 1.0
        self.most_shown = self._best_weight = 0.0
        self.crop: Array | None = None
        self._ranks, self._suits = np.zeros_like(sighting.reading.ranks), np.zeros_like(sighting.reading.suits)
        self._weight, self._plain_rank, self.has_rested = 0.0, "", False
        self._first_lay: Lay | None = None
        self._named_as: Reading | None = None
        # Set once the face is accounted for. It then keeps that reading, so a new card can't slip into its track.
        self.known_as: Reading | None = None
        self.trail = object()  # shared with its successors, which may be this card blurred by a sweep
        self.see(t, sighting)

    @property
    def rested(self) -> float:
        return self.last_seen - self.rest_began

    @property
    def reading(self) -> Reading:
        return self.known_as or self._named_as or Reading(self._ranks / self._weight, self._suits / self._weight)

    @property
    def is_plain(self) -> bool:
        """Seen whole, well boxed and well read, so surely a card."""
        return self.most_shown >= CLEAR_SHOWN and self.latest.score >= 0.6 and self.reading.confidence >= WELL_READ

    @property
    def lengths_moved(self) -> float:
        """From where it first lay for a while."""
        return distance(self.centre, self._first_lay.place) / self.length if self._first_lay else 0.0

    @property
    def lying_since(self) -> float:
        """A slight nudge, or a jolt of the camera, is no new landing."""
        return self._first_lay.began if self._first_lay and self.lengths_moved < NUDGED_LENGTHS else self.rest_began

    @property
    def is_named(self) -> bool:
        return self._named_as is not None

    def in_view(self, t: float) -> bool:
        return t - self.last_seen <= IN_VIEW_SECONDS

    def name(self, reading: Reading) -> None:
        """A player says what the card is, which outranks the camera."""
        self._named_as, self.most_shown = reading, 1.0

    def see(self, t: float, sighting: Sighting, is_crowded: bool = False) -> None:
        is_a_repeat = self._weight and sighting.reading is self.latest.reading
        is_read_twice = self._weight and sighting.reading.card.rank == self.latest.reading.card.rank
        self.latest, self.last_seen = sighting, t
        self.centre, self.length = np.array(centre_of(sighting.quad)), max(*edge_lengths(sighting.quad), 1.0)
        # A weighted mean, not a product: one view of a card is much like the last.
        weight = (1e-3 + sighting.shown**4 * sighting.reading.confidence**2) * (REPEAT_WEIGHT if is_a_repeat else 1)
        is_in_its_place = distance(self.centre, self._plain_place) < NUDGED_LENGTHS * self.length
        if is_crowded and is_in_its_place and self._plain_rank not in ("", sighting.reading.card.rank):
            weight *= CROWDED_WEIGHT
        forgotten = 0.25
        if weight >= 0.9 * self._best_weight:
            self.crop, self._best_weight = sighting.crop, max(weight, self._best_weight)
        # Corners are guessed less well for a card that is partly hidden.
        if distance(self.centre, self._rest_place) > REST_LENGTHS * self.length / max(sighting.shown, 0.4):
            self._rest_place, self.rest_began, forgotten = self.centre, t, 0.75  # it was blurred while it moved
        elif self._was_a_scrap_before(sighting):
            self.rest_began = t
        if self._was_unclear_in_flight(sighting):
            forgotten = 1.0
        kept = 1 - forgotten * weight  # so a poor view never wipes out a good one
        if not self._weight or self._agrees_with(sighting):
            self._read_place = self.centre
        self._ranks = self._ranks * kept + sighting.reading.ranks * weight
        self._suits = self._suits * kept + sighting.reading.suits * weight
        self._weight = self._weight * kept + weight
        self.most_shown = max(self.most_shown, sighting.shown)
        self.has_rested = self.has_rested or self.rested > 0
        if self._first_lay is None and self.rested >= LAID_SECONDS and self.reading.confidence > FIRM_CONFIDENCE:
            self._first_lay = Lay(self.centre, self.rest_began)
        if self.is_plain and is_read_twice and self.rested and sighting.reading.card.rank == self.reading.card.rank:
            if sighting.shown >= CLEAR_SHOWN or not self._plain_rank:
                self._plain_place = self.centre
            self._plain_rank = self.reading.card.rank

    def _agrees_with(self, sighting: Sighting) -> bool:
        return float(self._ranks @ sighting.reading.ranks) > AGREEING * self._weight

    def _was_unclear_in_flight(self, sighting: Sighting) -> bool:
        """A half-hearted guess at a sliding card must not keep it in doubt once it is plain."""
        is_plain = sighting.shown >= CLEAR_SHOWN and sighting.reading.confidence >= PLAIN_CONFIDENCE
        return is_plain and bool(self._weight) and not self.has_rested and self.reading.confidence < FIRM_CONFIDENCE

    def _was_a_scrap_before(self, sighting: Sighting) -> bool:
        """A card that lands where something unreadable lay has not rested yet, and one picture is too few to call."""
        is_whole = sighting.shown >= CLEAR_SHOWN and sighting.reading.confidence > FIRM_CONFIDENCE
        was_unread = bool(self._weight) and self.reading.confidence < FAIR_CONFIDENCE
        return is_whole and was_unread and not self._agrees_with(sighting)

    def has_slipped_to(self, sighting: Sighting) -> bool:
        """Elsewhere and unlike, so it may be another card. A known card is only blurred as it is swept."""
        lengths = distance(np.array(centre_of(sighting.quad)), self._read_place) / self.length
        return lengths > ELSEWHERE_LENGTHS and not (self.known_as or self.is_named or self._agrees_with(sighting))

    def successor(self, t: float, sighting: Sighting) -> "Track":
        """A new track, which keeps this one's flight unless this was no card at all."""
        track = Track(t, sighting)
        track.trail = self.trail
        if self.reading.confidence >= AGREEING:
            track.origin = self.origin
            track.landed = self.landed if t - self.landed < FLIGHT_SECONDS else t
        return track

    def disinherit(self) -> None:
        """The track that this one succeeded was another card after all."""
        self.landed, self.origin, self.trail = self.first_seen, self._first_place, object()

    def was_read_anew_as(self, other: "Track") -> bool:
        """Whether the other face appeared just where and when this one went."""
        is_at_once = 0 < other.first_seen - self.last_seen < NO_SWAP_SECONDS
        return is_at_once and overlap(self.latest.quad, other.latest.quad) > ONE_PLACE_OVERLAP

    def lies_under(self, other: "Track") -> bool:
        """Whether this card was plainly seen at rest, up to when another was laid across it."""
        was_plain = self._plain_rank == self.reading.card.rank and self.reading.confidence >= WELL_READ
        if (
            not (was_plain and self.in_view(other.first_seen))
            or other.first_seen < self.first_seen
            or other.latest.shown < CLEAR_SHOWN
        ):
            return False
        hidden = shared_area(self.latest.quad, other.latest.quad) / max(area(self.latest.quad), 1)
        return ACROSS[0] < hidden < ACROSS[1] and other.reading.card.rank != self.reading.card.rank

    def _is_well_across(self, other: "Track") -> bool:
        return shared_area(self.latest.quad, other.latest.quad) > 2 * ACROSS[0] * area(other.latest.quad)

    def lies_on(self, other: "Track") -> bool:
        return other.latest.shown < CLEAR_SHOWN <= self.latest.shown and self._is_well_across(other)

    def may_be_part_of(self, other: "Track") -> bool:
        """A shadow's edge can split one card into two boxes, and the one with fewer pips may be the surer."""
        has_more_pips = other.reading.card.has_more_pips_than(self.reading.card)
        return has_more_pips and other.reading.confidence > FAIR_CONFIDENCE and other._is_well_across(self)

    def is_glimpsed_under(self, other: "Track") -> bool:
        """Whether this card has only ever shown from beneath the other, as when two are stuck together."""
        return self.most_shown < CLEAR_SHOWN <= other.most_shown and other._is_well_across(self)

    def is_buried_beside(self, sighting: Sighting) -> bool:
        """Whether this card lay half hidden, and the other shows more, somewhere else."""
        if not self.latest.shown < BURIED_SHOWN < sighting.shown:
            return False
        is_whole = bool(self._plain_rank) and sighting.shown >= CLEAR_SHOWN  # whole cards' boxes can be trusted further
        place, lengths = (self._plain_place, 2 * REST_LENGTHS) if is_whole else (self.centre, ELSEWHERE_LENGTHS)
        return distance(place, np.array(centre_of(sighting.quad))) > lengths * self.length
