"""What a proposed flip has to do with an earlier one that was not called."""

from dataclasses import dataclass
from functools import cached_property

from companion.table.backs import PILES_APART_LENGTHS
from companion.table.known import NEAR_LENGTHS
from companion.table.proposal import LEAST_CONFIDENCE, Laid, Proposal, is_legible
from companion.table.seats import Seats
from companion.table.tracks import CLEAR_SHOWN, IN_VIEW_SECONDS, distance

SURELY_A_FACE = 0.8  # of its ranks together: a back or a coaster that was taken for one has less
BUMPED_LENGTHS = 0.55  # a nudge or a bumped camera moves a card less
GATHERED_LENGTHS = 1.3  # in all, for the cards of a flip that is being swept


def _was_a_face(laid: Laid) -> bool:
    was_seen_well = laid.track.most_shown >= CLEAR_SHOWN or laid.seen.confidence >= LEAST_CONFIDENCE
    return was_seen_well and laid.seen.ranks.sum() > SURELY_A_FACE


@dataclass(frozen=True)
class Earlier:
    """`held` waits for a sweep to settle it, and `uncalled` lay long enough that the players expected a call.

    `lingered` lay as long while it might have been a mix of two flips.
    """

    proposal: Proposal
    held: Proposal | None
    uncalled: Proposal | None
    lingered: Proposal | None
    seats: Seats

    @cached_property
    def is_half_replaced(self) -> bool:
        """Players who hear no call may lay the next flip on top, and one of them may be late."""
        return any(self._replaces_half_of(flip.cards) for flip in (self.uncalled, self.lingered) if flip)

    def _replaces_half_of(self, olds: tuple[Laid, ...]) -> bool:
        named = {laid.seat for laid in self.proposal.cards if laid.track.is_named}
        faces = [] if any(map(self._was_a_pile, olds)) else [old for old in olds if _was_a_face(old)]
        return len({old.seat in named or any(map(old.may_be, self.proposal.cards)) for old in faces}) > 1

    def _was_a_pile(self, old: Laid) -> bool:
        """A back with pictures on it can stand in for a late card. Unlike a card, nothing is then laid near it."""
        nearest = min(distance(old.place, laid.place) for laid in self.proposal.cards)
        return old.seen.confidence < LEAST_CONFIDENCE and nearest > PILES_APART_LENGTHS * old.track.length

    @cached_property
    def left_out(self) -> list[Laid]:
        """The cards of the uncalled flip that were surely cards, and are not in this one."""
        return [
            old
            for flip in (self.uncalled, self.lingered)
            for old in (flip.cards if flip else ())
            if is_legible(old.seen, self.proposal.scoring) and old.track.most_shown >= CLEAR_SHOWN
            if old.track not in self.proposal.tracks and not any(map(old.may_be, self.proposal.cards))
        ]

    @cached_property
    def is_gathered(self) -> bool:
        """A flip that was not called may pause in a heap as it is swept, which says nothing of whose card is whose."""
        moves = [track.lengths_moved for track in self.proposal.tracks]
        has_moved = sum(lengths for lengths in moves if lengths > BUMPED_LENGTHS) > GATHERED_LENGTHS
        earlier = (self.uncalled, self.held if max(moves) > BUMPED_LENGTHS else None)
        return has_moved or any(self._has_changed_hands(old) for flip in earlier if flip for old in flip.cards)

    def _has_changed_hands(self, old: Laid) -> bool:
        now_anothers = any(new.track.trail is old.track.trail and new.seat != old.seat for new in self.proposal.cards)
        return now_anothers and self.seats.is_at_spot(old.seat, old.place, old.track.length)

    def is_passed_over_for(self, laid: Laid) -> bool:
        """Players who hear no call go on to peek at the pot, while the card that was not called lies near its spot."""
        lengths = self.seats.lengths_from_spot(laid.seat, laid.track)
        return lengths > NEAR_LENGTHS and any(
            old.seat == laid.seat
            and old.track.last_seen > laid.track.first_seen + IN_VIEW_SECONDS
            and self.seats.is_at_spot(old.seat, old.place, old.track.length, NEAR_LENGTHS)
            for old in self.left_out
        )
