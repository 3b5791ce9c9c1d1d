"""Cards that were already called stay known, however they are covered, nudged or swept."""

from collections.abc import Iterable

from companion.table.expecting import Expecting
from companion.table.known import NEAR_LENGTHS, Known
from companion.table.proposal import LEAST_CONFIDENCE
from companion.table.tracks import (
    BURIED_SHOWN,
    CLEAR_SHOWN,
    FAIR_CONFIDENCE,
    FIRM_CONFIDENCE,
    IN_VIEW_SECONDS,
    SURELY_ALIKE,
    Track,
    distance,
)
from companion.vision.geometry import Array, area
from companion.vision.sighting import Reading

ALIKE = 0.2  # low, because a suit is misread more often than a rank
UNBROKEN_SECONDS = 0.4  # too short to take a card away and flip it again
SWEEP_SECONDS = 1.0  # from the middle to a pile of won cards
SAME_PLACE_OVERLAP = 0.82
POTS_REMEMBERED = 2  # an untaken pot can come to light again from under the next
BYSTANDER_SECONDS = 8.0  # outlasts a hand resting on a pile of won cards
MOSTLY_SHOWN = 0.75  # the reader may say this little of a whole card on a war's heap
HEAP_LENGTHS = 1.0  # cards whose middles are this close touch


class CalledCards:
    def __init__(self) -> None:
        self._known: list[Known] = []
        self._pot, self._pot_had_war = 0, False
        self.pot_last_seen = float("-inf")

    def begin_flip(self, expecting: Expecting) -> None:
        self._pot_had_war = expecting.pot_on_table
        if not expecting.pot_on_table:
            self._pot += 1
            self._known = [
                known for known in self._known if known.pot is None or known.pot > self._pot - POTS_REMEMBERED
            ]

    def may_be_peeked_at(self, expecting: Expecting) -> bool:
        """After a war, children turn the face-down cards over to see what was lost."""
        return self._pot_had_war and not expecting.pot_on_table

    def add(self, reading: Reading, track: Track | None = None, place: Array | None = None) -> None:
        self._known.append(Known(reading, self._pot, track, place, area(track.latest.quad) if track else 0.0))
        if track:
            track.known_as = reading

    def add_bystanders(self, tracks: Iterable[Track]) -> None:
        for track in tracks:
            if not track.known_as:
                track.known_as = track.reading
                self._known.append(Known(track.reading, None, track))

    def _lookalikes(self, track: Track, likeness: float = ALIKE) -> list[Known]:
        reading = track.reading
        least = FAIR_CONFIDENCE if reading.confidence > FIRM_CONFIDENCE else 0
        legible = (known for known in self._known if known.reading.confidence >= least)
        return [known for known in legible if known.reading.likeness(reading) > likeness]

    def resembles(self, track: Track, likeness: float = ALIKE) -> bool:
        """Whether a face that is not known for sure may yet be a called card, moved while it was hidden."""
        legible = (known for known in self._lookalikes(track, likeness) if known.reading.confidence >= LEAST_CONFIDENCE)
        return any(not known.shows_apart_from(track) for known in legible)

    def was_called_there(self, track: Track) -> bool:
        """Whether a card of the last pot is like this face, and may have lain here."""
        last_pot = (known for known in self._lookalikes(track) if known.pot == self._pot)
        return any(known.called_at is None or known.lies_where_called(track) for known in last_pot)

    def were_larger_than(self, track: Track) -> bool:
        """Whether the cards called hereabouts were larger. A box that ends at a shadow's edge makes a 6 a sure 4."""
        return {known.dwarfs(track) for known in self._known if known.lies_where_called(track)} == {True}

    def may_be_misread_as(self, track: Track) -> bool:
        return any(known.track and known.track.was_read_anew_as(track) for known in self._known)

    def buries(self, track: Track, t: float, in_war: bool) -> bool:
        """Whether this is a poor view of a called card, from under a hand or a war's face-down cards."""
        if (in_war or self.pot_is_there(t)) and any(
            known.pot == self._pot and known.may_hide_pips_as(track) for known in self._known
        ):
            return True
        reading, sure = track.reading, 0.9 if track.most_shown > MOSTLY_SHOWN else 0.97
        return track.most_shown < CLEAR_SHOWN and any(
            known.track
            and ((in_war and known.pot == self._pot) or t - known.track.last_seen < 1)
            and known.was_last_at(track, 0.5)
            and (reading.confidence < sure or reading.card.rank == known.reading.card.rank)
            for known in self._known
        )

    def lie_on(self, track: Track, t: float) -> bool:
        """A flip lands on top, so what shows from beneath a called card is older, or came with it."""
        return track.latest.shown < BURIED_SHOWN and any(
            known.track and known.track.in_view(t) and known.track.lies_on(track) for known in self._known
        )

    def mark_a_pile_under(self, track: Track) -> bool:
        """Whether this face lies where a known one was last seen, but was not called."""
        return any(known.was_last_at(track, 0.5) and not known.lies_where_called(track) for known in self._known)

    def update(self, t: float, tracks: list[Track], expecting: Expecting) -> None:
        for known in [known for known in self._known if self._has_gone(known, t)]:
            self._known.remove(known)
            if known.track:
                known.track.known_as = None
        self._recognise(t, [track for track in tracks if track.last_seen == t and not track.known_as], expecting)
        for known in self._known:
            in_sight = known.track if known.track and known.track.last_seen == t else None
            if in_sight and known.pot == self._pot and known.lies_where_called(in_sight):
                self.pot_last_seen = t

    def _has_gone(self, known: Known, t: float) -> bool:
        """Only bystanders are forgotten. One never seen whole lay under a flip, and leaves with it."""
        if known.pot is not None or known.track is None:
            return False
        unseen = t - known.track.last_seen
        left_with_the_pot = min(unseen, t - self.pot_last_seen) > IN_VIEW_SECONDS
        return unseen >= BYSTANDER_SECONDS or (known.track.most_shown < CLEAR_SHOWN and left_with_the_pot)

    def _recognise(self, t: float, strangers: list[Track], expecting: Expecting) -> None:
        matches = [
            (known, known.track, track)
            for track in strangers
            for known in self._lookalikes(track)
            if known.track and known.track.last_seen < t and not (expecting.pot_on_table and known.lies_below(track))
        ]
        unmoved = [known for known, _, track in matches if known.was_last_at(track, SAME_PLACE_OVERLAP)]
        # One card can be won and flipped onto its old place. Two together, or one beside its rival, never left.
        pot_never_left = sum(known.pot == self._pot for known in unmoved) > 1 or self.pot_is_there(t)
        for known, old, track in matches:
            is_sure = known.reading.likeness(track.reading) > SURELY_ALIKE
            within_reach = is_sure or distance(old.centre, track.origin) < NEAR_LENGTHS * track.length
            unbroken = within_reach and -0.15 < track.first_seen - old.last_seen < UNBROKEN_SECONDS
            never_left = (
                not any(expecting.may_repeat) or known.pot is None or (known.pot == self._pot and pot_never_left)
            )
            is_its_image = pot_never_left or known.pot is None or is_sure
            is_unmoved = never_left and is_its_image and known.was_last_at(track, SAME_PLACE_OVERLAP)
            if unbroken or is_unmoved or (is_sure and self._is_in_the_heap(known, track)):
                known.track, track.known_as = track, known.reading

    def _is_in_the_heap(self, known: Known, track: Track) -> bool:
        """Whether a face that is like a called card lies with the rest of its pot, which has been pushed together."""
        others = (other for other in self._known if other.pot == known.pot == self._pot and other is not known)
        return any(
            other.track
            and other.track.last_seen == track.last_seen
            and not other.lies_where_called(other.track)
            and distance(other.track.centre, track.centre) < HEAP_LENGTHS * track.length
            for other in others
        )

    def pot_is_there(self, t: float) -> bool:
        return t - self.pot_last_seen < UNBROKEN_SECONDS
