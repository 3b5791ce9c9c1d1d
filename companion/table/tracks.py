"""Follows each face from picture to picture and adds up what was read of it."""

import math

import numpy as np

from companion.vision.geometry import Array, area, centre_of, edge_lengths, overlap, shared_area
from companion.vision.sighting import Look, Reading, Sighting

LOST_SECONDS = 0.5  # outlasts a few missed pictures, but not a sweep and a new flip
HIDDEN_SECONDS = 3.0  # a hand laying a second card may hide the first for this long
IN_VIEW_SECONDS = 0.22  # bridges two missed pictures
REST_SECONDS = 0.12  # three pictures in one place: a card in flight never shows that
LAID_SECONDS = 0.5  # longer than a card hovers on its way
REST_LENGTHS = 0.09  # above the locator's jitter and a shaking camera
NUDGED_LENGTHS = 0.25  # further than a poor box strays from its card
ELSEWHERE_LENGTHS = 0.35  # the same, for a card that is half hidden
AGREEING = 0.2  # the chance that two readings are of one rank
STEP_LENGTHS = 0.45  # how far a face may be from its track and still be taken for it
FLIGHT_LENGTHS = 1.3  # the same for a card that is moving, or reads as the same card
CLEAR_SHOWN = 0.85  # no more than a fingertip is on it
ACROSS = (0.15, 0.65)  # of a card hidden: any more, and the other may be this one read anew
FIRM_CONFIDENCE, FAIR_CONFIDENCE = 0.8, 0.5
UNLIKE = 0.08
SURELY_ALIKE = 0.5  # in suit too: the next flip lands on the same spot, and one in 13 has the same rank
BURIED_SHOWN = 0.65  # more is hidden than a hand that lays a card hides
REPEAT_WEIGHT = 0.25  # a still card's reading is only handed on again
CROWDED_WEIGHT = 0.05  # another card's pips and index, laid over a plain card, don't change it
ONE_PLACE_OVERLAP = 0.72
NO_SWAP_SECONDS = 0.15  # too short for one card to land and another to cover it exactly
UNSEEN_COST = 1.5  # in lengths a second: a card that was just seen there is likelier than one that was swept


def distance(first: Array, second: Array) -> float:
    return math.dist(first.tolist(), second.tolist())


class Track:
    def __init__(self, t: float, sighting: Sighting) -> None:
        self.latest = sighting
        self.first_seen = self.landed = self.last_seen = self.rest_began = t
        self.origin = self._rest_place = self._plain_place = self._read_place = self.centre = np.array(
            centre_of(sighting.quad)
        )
        self.length = 1.0
        self.most_shown = self._best_weight = 0.0
        self.crop: Array | None = None
        self._ranks, self._suits = np.zeros_like(sighting.reading.ranks), np.zeros_like(sighting.reading.suits)
        self._weight, self._plain_rank, self._has_rested = 0.0, "", False
        self._first_lay: Array | None = None
        self._named_as: Reading | None = None
        # Set once the face is accounted for. It then keeps that reading, so a new card can't slip into its track.
        self.known_as: Reading | None = None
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
        return self.most_shown >= CLEAR_SHOWN and self.latest.score >= 0.6 and self.reading.confidence >= 0.93

    @property
    def lengths_moved(self) -> float:
        """From where it first lay for a while."""
        return 0.0 if self._first_lay is None else distance(self.centre, self._first_lay) / self.length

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
        kept = 1 - forgotten * weight  # so a poor view never wipes out a good one
        if not self._weight or float(self._ranks @ sighting.reading.ranks) > AGREEING * self._weight:
            self._read_place = self.centre
        elif distance(self.centre, self._read_place) > ELSEWHERE_LENGTHS * self.length:
            # Elsewhere and unlike: the track has slipped to another card.
            self._read_place, self._first_lay, kept = self.centre, None, 0.0
            if self.reading.confidence < AGREEING:  # from what was no card, so that says nothing of its flight
                self.landed, self.origin = t, self.centre
        self._ranks = self._ranks * kept + sighting.reading.ranks * weight
        self._suits = self._suits * kept + sighting.reading.suits * weight
        self._weight = self._weight * kept + weight
        self.most_shown = max(self.most_shown, sighting.shown)
        self._has_rested = self._has_rested or self.rested > 0
        if self._first_lay is None and self.rested >= LAID_SECONDS and self.reading.confidence > FIRM_CONFIDENCE:
            self._first_lay = self.centre
        if self.is_plain and sighting.reading.card.rank == self.reading.card.rank:
            if sighting.shown >= CLEAR_SHOWN or not self._plain_rank:
                self._plain_place = self.centre
            self._plain_rank = self.reading.card.rank

    def lies_under(self, other: "Track") -> bool:
        """Whether this card was plainly seen, and then another was laid across it."""
        if (
            not (self.is_plain and self._has_rested)
            or other.first_seen < self.first_seen
            or other.latest.shown < CLEAR_SHOWN
        ):
            return False
        hidden = shared_area(self.latest.quad, other.latest.quad) / max(area(self.latest.quad), 1)
        return ACROSS[0] < hidden < ACROSS[1] and other.reading.card.rank != self.reading.card.rank

    def is_glimpsed_under(self, other: "Track") -> bool:
        """Whether this card has only ever shown from beneath the other, as when two are stuck together."""
        if not self.most_shown < CLEAR_SHOWN <= other.most_shown:
            return False
        return shared_area(self.latest.quad, other.latest.quad) > 2 * ACROSS[0] * area(self.latest.quad)

    def is_buried_beside(self, sighting: Sighting) -> bool:
        """Whether this card lay half hidden, and the other shows more, somewhere else."""
        if not self.latest.shown < BURIED_SHOWN < sighting.shown:
            return False
        is_whole = bool(self._plain_rank) and sighting.shown >= CLEAR_SHOWN  # whole cards' boxes can be trusted further
        place, lengths = (self._plain_place, 2 * REST_LENGTHS) if is_whole else (self.centre, ELSEWHERE_LENGTHS)
        return distance(place, np.array(centre_of(sighting.quad))) > lengths * self.length

    def mismatch(self, t: float, sighting: Sighting) -> float | None:
        """How badly a sighting fits this track, or None if it can't be the same card."""
        own, other = self.reading, sighting.reading
        likeness = own.likeness(other)
        own_is_firm = self.known_as or (own.confidence > FIRM_CONFIDENCE and not self._named_as)
        # A known card that reads as something else even half-heartedly, though in plain view, has been covered by it.
        firm = 0.45 if self.known_as and sighting.shown > 0.75 else FIRM_CONFIDENCE
        if own_is_firm and other.confidence > firm and likeness < UNLIKE and sighting.shown > 0.6:
            is_fresh = not self.known_as and t - self.last_seen < NO_SWAP_SECONDS
            if not (is_fresh and overlap(self.latest.quad, sighting.quad) > ONE_PLACE_OVERLAP):
                return None
        if self.known_as and own.confidence < FAIR_CONFIDENCE and other.confidence > FIRM_CONFIDENCE:
            return None  # what lay about unread, such as a pile, is like every card a little
        lengths = distance(self.centre, np.array(centre_of(sighting.quad))) / self.length
        if self.known_as and likeness < SURELY_ALIKE and self.is_buried_beside(sighting):
            return None
        is_unlike = other.confidence > FAIR_CONFIDENCE and float(own.ranks @ other.ranks) < UNLIKE
        was_plain, was_glimpsed = self.known_as or self.is_plain, not self._has_rested
        if is_unlike and (
            lengths > NUDGED_LENGTHS if was_plain else was_glimpsed and t - self.last_seen > NO_SWAP_SECONDS
        ):
            return None
        reach = FLIGHT_LENGTHS if likeness > 0.4 or not self.rested else STEP_LENGTHS
        return lengths - 0.5 * likeness if lengths <= reach else None


class Tracker:
    def __init__(self) -> None:
        self.tracks: list[Track] = []
        self._hidden: list[Track] = []

    def update(self, look: Look) -> None:
        faces = [sighting for sighting in look.sightings if not sighting.is_back]
        self._hidden = [
            track for track in self._hidden + self.tracks if LOST_SECONDS < look.t - track.last_seen <= HIDDEN_SECONDS
        ]
        self.tracks = [track for track in self.tracks if look.t - track.last_seen <= LOST_SECONDS]
        pairs = [
            (cost + UNSEEN_COST * (look.t - track.last_seen), track, face)
            for track in self.tracks
            for face in faces
            if (cost := track.mismatch(look.t, face)) is not None
        ]
        strangers = faces.copy()
        for _, track, face in sorted(pairs, key=lambda pair: pair[0]):
            if track.last_seen < look.t and face in strangers:
                track.see(look.t, face, any(shared_area(face.quad, o.quad) for o in faces if o is not face))
                strangers.remove(face)
        self.tracks += [self._begin(look.t, face) for face in strangers]
        seen = [track for track in self.tracks if track.last_seen == look.t]
        for track in self.tracks:
            if track not in seen and not track.known_as and any(map(track.lies_under, seen)):
                track.last_seen = look.t

    def _begin(self, t: float, face: Sighting) -> Track:
        """A card that comes out from under a hand landed when it was first seen."""
        track = Track(t, face)
        for old in self._hidden:
            is_same = old.reading.likeness(face.reading) > 0.3 and overlap(old.latest.quad, face.quad) > 0.6
            if is_same and not old.known_as:
                track.landed = min(track.landed, old.landed)
        return track
