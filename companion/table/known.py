"""One card that is accounted for, and what a face near it may be."""

from dataclasses import dataclass

from companion.table.tracks import BURIED_SHOWN, CLEAR_SHOWN, NUDGED_LENGTHS, SURELY_ALIKE, Track, distance
from companion.vision.geometry import Array, area, overlap, shared_area
from companion.vision.sighting import Reading

WHOLLY_SHOWN = 0.95
CUT_SHORT = 0.82  # of the usual area: 1 box in 100 that is read plainly is smaller
MOSTLY_WITHIN = 0.6
NEAR_LENGTHS = 0.8  # a called card further than this from where it was called has been taken


@dataclass(eq=False)
class Known:
    """`pot` is None for a face that only lay in view, and `track` for a card called before a restart."""

    reading: Reading
    pot: int | None
    track: Track | None = None
    called_at: Array | None = None
    area: float = 0.0

    def lies_where_called(self, track: Track, lengths: float = NEAR_LENGTHS) -> bool:
        return self.called_at is not None and distance(track.centre, self.called_at) < lengths * track.length

    def shows_apart_from(self, track: Track) -> bool:
        """A card can't be in two places."""
        if self.track is None or self.track.last_seen < track.last_seen:
            return False
        return distance(self.track.centre, track.centre) > NEAR_LENGTHS * track.length

    def lies_below(self, track: Track) -> bool:
        """In a war nothing is uncovered, so a whole card of this rank, where this one lay half buried, is another."""
        if self.track is None or self.reading.likeness(track.reading) >= SURELY_ALIKE:
            return False
        is_buried = self.track.latest.shown < BURIED_SHOWN
        return (is_buried and track.most_shown >= CLEAR_SHOWN) or self.track.is_buried_beside(track.latest)

    def may_hide_pips_as(self, track: Track) -> bool:
        """With an end covered or in shadow, a 3 is a sure 2 of the same suit, and seems nearly whole. An 8 is no 3."""
        card, part = self.reading.card, track.reading.card
        is_fewer = card.has_more_pips_than(part) and (
            track.most_shown < CLEAR_SHOWN or 2 * int(part.rank) >= int(card.rank)
        )
        is_covered = track.most_shown < WHOLLY_SHOWN and self.lies_where_called(track, NUDGED_LENGTHS)
        return is_fewer and (is_covered or (self.lies_where_called(track) and self._holds(track)))

    def _holds(self, track: Track) -> bool:
        """A box that was cut short lies within its card. A small one that sticks out is another card."""
        quad = track.latest.quad
        is_within = self.track is None or shared_area(self.track.latest.quad, quad) > MOSTLY_WITHIN * area(quad)
        return is_within and self.dwarfs(track)

    def dwarfs(self, track: Track) -> bool:
        return area(track.latest.quad) < CUT_SHORT * self.area

    def was_last_at(self, track: Track, least_overlap: float) -> bool:
        return self.track is not None and overlap(self.track.latest.quad, track.latest.quad) > least_overlap
