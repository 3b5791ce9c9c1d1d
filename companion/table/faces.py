"""Which of the faces in view may be new, and the best flip that can be made of them."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from companion.table.called import SWEEP_SECONDS, CalledCards
from companion.table.doubts import TOGETHER_SECONDS, USUAL_LENGTHS
from companion.table.expecting import Expecting
from companion.table.familiar import Familiar
from companion.table.known import NEAR_LENGTHS
from companion.table.pairs import Pairs, are_pairs
from companion.table.peeks import Peeks
from companion.table.proposal import CALLING_CONFIDENCE, COURTS, SURE_CONFIDENCE, Laid, Proposal, is_legible
from companion.table.seats import PLAY_AREA_LENGTHS, Seats, cheapest_assignment, guess_sides
from companion.table.tracks import CLEAR_SHOWN, REST_SECONDS, Track, distance

STRAY_LENGTHS = 2.5  # a face lying this far from the first flip, since before it, is no part of it
LEAST_SHOWN = 0.4  # a flipped card lies on top
PLAINLY_A_CARD = 0.6  # the locator's score, for a face that can't be read


@dataclass(frozen=True, eq=False)
class Faces:
    t: float
    first_look: float
    tracks: list[Track]
    expecting: Expecting
    seats: Seats
    called: CalledCards
    peeks: Peeks
    familiar: Familiar
    pairs: Pairs

    def _is_legible(self, track: Track) -> bool:
        return is_legible(track.reading, self.expecting.scoring)

    @cached_property
    def new(self) -> list[Track]:
        return self._without_strays([track for track in self.tracks if self._may_be_new(track)])

    @cached_property
    def played(self) -> list[Track]:
        """The new faces that were plainly flipped."""
        peeked_until = self.called.pot_last_seen if self.called.may_be_peeked_at(self.expecting) else -math.inf
        return [
            track
            for track in self.new
            if self.seats.lengths_from_play(track) <= PLAY_AREA_LENGTHS
            and self._is_legible(track)
            and track.first_seen > peeked_until
            and not self.called.resembles(track)
        ]

    @cached_property
    def from_a_seat_that_is_out(self) -> Track | None:
        """One more card than is due, where such a seat used to flip. A heap of faces is a winner showing off."""
        due, most = sum(self.expecting.cards), len(self.expecting.cards) * self.expecting.scoring.variant.cards_per_play
        if not (self.expecting.out and self.seats.learned and due < len(self.played) and len(self.new) <= most):
            return None
        return next(
            (
                track
                for track in self.played
                if self.seats.nearest(track) in self.expecting.out
                and self.seats.lengths_from_play(track) <= USUAL_LENGTHS
                and track.reading.confidence >= SURE_CONFIDENCE
                and track.most_shown >= CLEAR_SHOWN
            ),
            None,
        )

    def _may_be_new(self, track: Track) -> bool:
        if not track.in_view(self.t) or track.rested < REST_SECONDS or track.most_shown < LEAST_SHOWN:
            return False
        if track.known_as or self.called.buries(track, self.t, self.expecting.pot_on_table):
            return False
        if self.called.lie_on(track, self.t) or self.peeks.went_with_the_pot(track, self.called.pot_last_seen):
            return False
        lengths = self.seats.lengths_from_play(track)
        came_with_the_pot = 0 <= track.first_seen - self.called.pot_last_seen < SWEEP_SECONDS
        was_swept_here = came_with_the_pot and not self.expecting.pot_on_table  # a war's pot is only covered
        if lengths > NEAR_LENGTHS and was_swept_here and self.called.resembles(track):
            return False  # neighbours keep their won cards close by
        if lengths <= PLAY_AREA_LENGTHS:
            return self._is_legible(track) or track.latest.score > PLAINLY_A_CARD
        is_won = came_with_the_pot or self.called.resembles(track) or self.called.mark_a_pile_under(track)
        # Out here a half-hearted reading is likelier a pile with pictures on its back.
        return self._is_legible(track) and track.reading.confidence >= CALLING_CONFIDENCE and not is_won

    def _without_strays(self, faces: list[Track]) -> list[Track]:
        """Until there is a play area, a spare joker or a two set aside is known by lying early and far off."""
        if self.seats.learned or len(faces) < 2:
            return faces
        newest = max(track.rest_began for track in faces)

        def is_stray(track: Track) -> bool:
            early = newest - track.rest_began > (1 if track.first_seen == self.first_look else TOGETHER_SECONDS)
            nearest = min(distance(track.centre, other.centre) for other in faces if other is not track)
            return (early or not self._is_legible(track)) and nearest > STRAY_LENGTHS * track.length

        return [track for track in faces if not is_stray(track)]

    def _penalty(self, track: Track) -> float:
        """Where there are more faces than flips, take the new, whole, readable ones."""
        repeat, illegible = self.called.resembles(track), not self._is_legible(track)
        underneath = any(track.is_glimpsed_under(other) for other in self.new)
        return 4 * underneath + 3 * repeat + 2 * illegible + 2 * (1 - track.latest.shown) + min(track.rested / 10, 1)

    def proposal(self) -> Proposal | None:
        expecting = self.expecting
        due = [seat for seat, count in enumerate(expecting.cards) for _ in range(count)]
        if not due or len(self.new) < len(due):
            return None
        ranked = sorted(self.new, key=lambda track: self._penalty(track) + self.seats.lengths_from_play(track))
        faces, likeliest = ranked[: len(due) + 2], [track.centre for track in ranked[: len(due)]]
        seats = self.seats if self.seats.sides else Seats(guess_sides(likeliest, due, len(expecting.cards)))
        middle = np.mean(likeliest, axis=0)
        costs = np.array([[seats.cost(seat, track, middle) + self._penalty(track) for track in faces] for seat in due])
        owners = dict(zip((faces[number] for number in cheapest_assignment(costs)), due, strict=True))
        owners, pairs_lead = self.pairs.untangled(owners, seats) if are_pairs(owners) else (owners, None)
        cards = [
            self._laid(seat, track)
            for seat in sorted(set(due))
            for track in seats.in_order_played(seat, [track for track in owners if owners[track] == seat])
        ]
        return Proposal(tuple(cards), len(expecting.cards), expecting.scoring, pairs_lead)

    def _laid(self, seat: int, track: Track) -> Laid:
        """The deck's memory has a say in a doubtful read, and in any court, whose sure misreads it may catch."""
        is_doubtful = track.reading.confidence < SURE_CONFIDENCE or track.reading.card.rank in COURTS
        prior = self.expecting.prior(seat) if is_doubtful else {}
        reading = track.reading.weighted(prior) if is_doubtful else track.reading
        settled = self.familiar.settled(track, reading, not self.called.were_larger_than(track), prior)
        return Laid(seat, track, settled, track.reading, track.centre, track.lying_since)
