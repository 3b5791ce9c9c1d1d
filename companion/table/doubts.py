"""Reasons to wait before calling a proposed flip, and reasons not to call it at all."""

import math
from dataclasses import dataclass
from functools import cached_property

from companion.rules.cards import JOKER
from companion.table.called import MOSTLY_SHOWN, SWEEP_SECONDS, CalledCards
from companion.table.expecting import Expecting
from companion.table.proposal import BEYOND_DOUBT, LEAST_CONFIDENCE, Laid, Proposal, is_joker
from companion.table.seats import CLEAR_SEPARATION_LENGTHS, PLAY_AREA_LENGTHS, Seats
from companion.table.tracks import CLEAR_SHOWN, REST_SECONDS, SURELY_ALIKE, Track
from companion.table.uncalled import Earlier

WHOSE_CARD = "whose card"
HELD_SECONDS = 0.6  # under a hand, a card may still be on its way
DOUBT_SECONDS = 0.8  # about how far apart two players' flips land
LONG_DOUBT_SECONDS = 1.5  # also how long a card may lie unreadable before a question
PEEK_SECONDS = 2.5  # longer than hands hide a war's pot while its cards are turned over
GETTING_READY_SECONDS = 4.0  # from the deal to the first flip
TOGETHER_SECONDS = 3.0  # cards that land further apart than this need a better reason to be one flip
USUAL_LENGTHS = 1.1  # most flips land this near their spot
LEAST_SEPARATION_LENGTHS = 0.1
LEAST_LEAD_OF_PAIRS = 3.0  # twenty to one


@dataclass(frozen=True)
class Obstacle:
    """Something that the players must put right, and how long to give them before asking."""

    about: Laid
    player: int | None
    cause: str
    seconds: float = LONG_DOUBT_SECONDS


@dataclass(frozen=True)
class Doubts:
    t: float
    proposal: Proposal
    expecting: Expecting
    seats: Seats
    called: CalledCards
    earlier: Earlier
    disputed: frozenset[Track]
    in_view: list[Track]

    @cached_property
    def _separation(self) -> float:
        """The lead of pairs is put on the same scale."""
        if self.proposal.pairs_lead is not None:
            return self.proposal.pairs_lead * LEAST_SEPARATION_LENGTHS / LEAST_LEAD_OF_PAIRS
        owners = [(laid.seat, laid.track) for laid in self.proposal.cards]
        return 0.0 if self.seats.have_crossed(owners) else self.seats.separation(owners)

    @property
    def _has_play_begun(self) -> bool:
        """Until some card has been read, what can't be read may be the piles or a coaster."""
        return self.seats.learned or any(laid.seen.confidence >= LEAST_CONFIDENCE for laid in self.proposal.cards)

    @cached_property
    def obstacle(self) -> Obstacle | None:
        first = self.proposal.cards[0]
        if self.called.may_be_peeked_at(self.expecting) and self.called.pot_is_there(self.t):
            return Obstacle(first, None, "pot not taken", 2 * PEEK_SECONDS)
        if unread := self.proposal.unreadable:
            unwanted = is_joker(unread.reading) and JOKER not in self.expecting.scoring.values
            seconds = LONG_DOUBT_SECONDS if self._has_play_begun else GETTING_READY_SECONDS
            return Obstacle(unread, unread.seat, "joker" if unwanted else unread.track.latest.trouble, seconds)
        # Once in dispute, cards must be moved apart: jitter alone would cross the line sooner or later.
        least = LEAST_SEPARATION_LENGTHS * (2 if self.disputed.issuperset(self.proposal.tracks) else 1)
        return Obstacle(first, None, WHOSE_CARD) if self._separation < least else None

    @cached_property
    def patience(self) -> float:
        """How long after its last card landed the flip may be called."""
        is_well_boxed = not any(map(self.called.were_larger_than, self.proposal.tracks))
        plain = self.proposal.sure and is_well_boxed and self._separation >= CLEAR_SEPARATION_LENGTHS
        return max(
            REST_SECONDS if plain else DOUBT_SECONDS,
            self._for_repeats(),
            self._for_peeking(),
            PEEK_SECONDS * self.earlier.is_gathered,
            self._for_replacing(),
            LONG_DOUBT_SECONDS * self._may_be_split,
            *map(self._for_hands, self.proposal.cards),
            *map(self._for_place, self.proposal.cards),
        )

    @property
    def _may_be_split(self) -> bool:
        spare = [track for track in self.in_view if not track.known_as and track not in self.proposal.tracks]
        return any(track.may_be_part_of(other) for track in self.proposal.tracks for other in spare)

    def _for_replacing(self) -> float:
        """The wait runs from when the old card went, however long the new one had been lying there."""
        outstayed = [old.track.last_seen - self.proposal.landed for old in self.earlier.left_out]
        return PEEK_SECONDS + max([0.0, *outstayed]) if self.earlier.is_half_replaced else 0.0

    @property
    def a_sweep_settles(self) -> bool:
        """Whether this was a flip if it is swept up together. An old pot, peeked at or not, is swept up too."""
        cards = self.proposal.cards
        is_old = self._for_peeking() > LONG_DOUBT_SECONDS or all(self.called.resembles(laid.track) for laid in cards)
        has_an_old_card = any(self.called.resembles(laid.track, SURELY_ALIKE) for laid in cards)
        is_a_mix = (self.earlier.is_half_replaced and bool(self.earlier.left_out)) or (
            has_an_old_card and self._for_repeats() > LONG_DOUBT_SECONDS
        )
        may_be_called = not (is_old or is_a_mix) or self.patience <= LONG_DOUBT_SECONDS
        return may_be_called and not self.obstacle and max(map(self._for_place, cards)) <= LONG_DOUBT_SECONDS

    def _for_hands(self, laid: Laid) -> float:
        if laid.track.latest.shown >= CLEAR_SHOWN:
            return 0.0
        if laid.track.most_shown >= CLEAR_SHOWN:
            return HELD_SECONDS - (self.proposal.landed - laid.landed)
        # A hand will soon show the rest, which may prove a sure reading wrong. Another card of the flip won't.
        is_under_a_card = any(other.lies_on(laid.track) for other in self.proposal.tracks)
        is_at_its_best = is_under_a_card or laid.track.most_shown > MOSTLY_SHOWN
        return HELD_SECONDS if is_at_its_best and laid.seen.confidence >= BEYOND_DOUBT else LONG_DOUBT_SECONDS

    def _for_place(self, laid: Laid) -> float:
        if self.earlier.is_passed_over_for(laid):
            return math.inf
        lengths, earlier_by = self.seats.lengths_from_play(laid.track), self.proposal.landed - laid.landed
        if lengths > PLAY_AREA_LENGTHS:
            # With another card on this seat's own spot, this one is on a pile of won cards.
            is_ousted = any(self.seats.is_at_spot(laid.seat, o.place, o.track.length) for o in self.proposal.cards)
            return LONG_DOUBT_SECONDS if earlier_by < TOGETHER_SECONDS and not is_ousted else math.inf
        is_nearer_another = self.seats.is_nearer_another(laid.seat, laid.track)
        is_long_after = laid.landed - min(other.landed for other in self.proposal.cards) > TOGETHER_SECONDS
        is_far_off = self.seats.lengths_from_spot(laid.seat, laid.track) > PLAY_AREA_LENGTHS
        if is_nearer_another and (is_long_after or is_far_off):
            return PEEK_SECONDS  # likelier a second card of that seat's, while this one has yet to flip
        astray = lengths > USUAL_LENGTHS and not self.expecting.pot_on_table
        may_be_set_aside = earlier_by > TOGETHER_SECONDS and not self.seats.learned
        return DOUBT_SECONDS * (astray or may_be_set_aside or is_nearer_another)

    def _for_peeking(self) -> float:
        pot_left = self.called.pot_last_seen
        beside_pot = [laid.landed < pot_left - REST_SECONDS for laid in self.proposal.cards]
        if not (self.called.may_be_peeked_at(self.expecting) and any(beside_pot)):
            return 0.0
        return pot_left + (PEEK_SECONDS if all(beside_pot) else DOUBT_SECONDS) - self.proposal.landed

    def _for_repeats(self) -> float:
        repeats = [laid for laid in self.proposal.cards if self.called.resembles(laid.track)]
        if not repeats:
            return 0.0
        if self._is_laid_afresh:
            return DOUBT_SECONDS
        possible = all(self.expecting.may_repeat[laid.seat] for laid in repeats)
        pot_is_there = self.called.pot_is_there(self.t) and not self.expecting.pot_on_table
        if len(repeats) == len(self.proposal.cards) and (pot_is_there or not possible):
            return math.inf
        if pot_is_there:
            return PEEK_SECONDS
        if possible:
            return HELD_SECONDS
        # The counts say that the card can't be back yet, but players shuffle and suits are misread.
        lay_there_before = any(self.proposal.landed - laid.landed > LONG_DOUBT_SECONDS for laid in repeats)
        is_its_image = any(self.called.resembles(laid.track, SURELY_ALIKE) for laid in repeats)
        return math.inf if lay_there_before else LONG_DOUBT_SECONDS if is_its_image else DOUBT_SECONDS

    @property
    def _is_laid_afresh(self) -> bool:
        """Where suits are unclear, a new flip often has the ranks of old cards. But it comes to a cleared table."""
        cards = self.proposal.cards
        return not all(self.called.was_called_there(laid.track) for laid in cards) and all(
            laid.track.first_seen > self.called.pot_last_seen + SWEEP_SECONDS
            and self.seats.is_at_spot(laid.seat, laid.place, laid.track.length)
            and not self.called.resembles(laid.track, SURELY_ALIKE)
            for laid in cards
        )
