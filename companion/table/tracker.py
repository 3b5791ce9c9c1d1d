"""Follows faces from picture to picture, by giving each sighting to the track that it fits best."""

import numpy as np

from companion.table.tracks import (
    FAIR_CONFIDENCE,
    FIRM_CONFIDENCE,
    NO_SWAP_SECONDS,
    NUDGED_LENGTHS,
    ONE_PLACE_OVERLAP,
    SURELY_ALIKE,
    Track,
    distance,
)
from companion.vision.geometry import centre_of, overlap, shared_area
from companion.vision.sighting import Look, Sighting

LOST_SECONDS = 0.5  # outlasts a few missed pictures, but not a sweep and a new flip
HIDDEN_SECONDS = 3.0  # a hand laying a second card may hide the first for this long
STEP_LENGTHS = 0.45  # how far a face may be from its track and still be taken for it
FLIGHT_LENGTHS = 1.3  # the same for a card that is moving, or reads as the same card
UNLIKE = 0.08
UNSEEN_COST = 1.5  # in lengths a second: a card that was just seen there is likelier than one that was swept


def _is_covered_by(track: Track, t: float, face: Sighting) -> bool:
    """Whether the face is too plainly another card to be this one misread, however near it lies."""
    own, other = track.reading, face.reading
    if track.known_as and own.confidence < FAIR_CONFIDENCE and other.confidence > FIRM_CONFIDENCE:
        return True  # what lay about unread, such as a pile, is like every card a little
    own_is_firm = track.known_as or (own.confidence > FIRM_CONFIDENCE and not track.is_named)
    # For a known card, even a half-hearted reading will do, if it is in plain view.
    firm = 0.45 if track.known_as and face.shown > 0.75 else FIRM_CONFIDENCE
    if not (own_is_firm and other.confidence > firm and own.likeness(other) < UNLIKE and face.shown > 0.6):
        return False
    is_fresh = not track.known_as and t - track.last_seen < NO_SWAP_SECONDS
    return not (is_fresh and overlap(track.latest.quad, face.quad) > ONE_PLACE_OVERLAP)


def _lies_beside(track: Track, t: float, face: Sighting, lengths: float) -> bool:
    """Whether the face is another card, since it is both a little way off and not quite like this one."""
    own, other = track.reading, face.reading
    if track.known_as and own.likeness(other) < SURELY_ALIKE and track.is_buried_beside(face):
        return True
    if other.confidence <= FAIR_CONFIDENCE or float(own.ranks @ other.ranks) >= UNLIKE:
        return False
    if track.known_as or track.is_plain:
        return lengths > NUDGED_LENGTHS
    return not track.has_rested and t - track.last_seen > NO_SWAP_SECONDS


def mismatch(track: Track, t: float, face: Sighting) -> float | None:
    """How badly a sighting fits a track, or None if it can't be the same card."""
    lengths = distance(track.centre, np.array(centre_of(face.quad))) / track.length
    likeness = track.reading.likeness(face.reading)
    reach = FLIGHT_LENGTHS if likeness > 0.4 or not track.rested else STEP_LENGTHS
    if lengths > reach or _is_covered_by(track, t, face) or _lies_beside(track, t, face, lengths):
        return None
    return lengths - 0.5 * likeness + UNSEEN_COST * (t - track.last_seen)


class Tracker:
    def __init__(self) -> None:
        self.tracks: list[Track] = []
        self._hidden: list[Track] = []
        self._ousted: list[Track] = []

    def update(self, look: Look) -> None:
        faces = [sighting for sighting in look.sightings if not sighting.is_back]
        self._hidden = [
            track for track in self._hidden + self.tracks if LOST_SECONDS < look.t - track.last_seen <= HIDDEN_SECONDS
        ]
        self._ousted = [track for track in self._ousted if look.t - track.last_seen <= HIDDEN_SECONDS]
        self.tracks = [track for track in self.tracks if look.t - track.last_seen <= LOST_SECONDS]
        pairs = [
            (cost, place, face)
            for place, track in enumerate(self.tracks)
            for face in faces
            if (cost := mismatch(track, look.t, face)) is not None
        ]
        strangers = faces.copy()
        for _, place, face in sorted(pairs, key=lambda pair: pair[0]):
            if (track := self.tracks[place]).last_seen < look.t and face in strangers:
                if track.has_slipped_to(face):
                    self.tracks[place] = track.successor(look.t, face)
                    self._ousted.append(track)
                else:
                    track.see(look.t, face, any(shared_area(face.quad, o.quad) for o in faces if o is not face))
                strangers.remove(face)
        self.tracks += [self._begin(look.t, face) for face in strangers]
        seen = [track for track in self.tracks if track.last_seen == look.t]
        for track in self.tracks:
            if track not in seen and not track.known_as and any(map(track.lies_under, seen)):
                track.last_seen = look.t

    def _begin(self, t: float, face: Sighting) -> Track:
        """A card that comes out from under a hand landed when it was first seen, whoever took its track meanwhile."""
        track = Track(t, face)
        for old in self._hidden + self._ousted:
            is_same = old.reading.likeness(face.reading) > 0.3 and overlap(old.latest.quad, face.quad) > 0.6
            if is_same and not old.known_as:
                track.landed = min(track.landed, old.landed)
                for heir in (other for other in self.tracks if other.trail is old.trail):
                    heir.disinherit()
        return track
