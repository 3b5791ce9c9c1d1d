"""Decides when the faces on the table are a flip.

A plain flip is called at once. Each doubt about one is a reason to wait a little for something better, and a doubtful
flip that the players sweep up together was a flip after all.
"""

import math
from dataclasses import dataclass

import numpy as np

from companion.rules.cards import JOKER, Card, Plays
from companion.rules.events import Unsure
from companion.table.called import NEAR_LENGTHS, UNBROKEN_SECONDS, CalledCards
from companion.table.expecting import Expecting
from companion.table.proposal import LEAST_CONFIDENCE, Laid, Proposal
from companion.table.questions import Questions
from companion.table.seats import Seats, cheapest_assignment, guess_sides
from companion.table.tracks import CLEAR_SHOWN, Track, Tracker, distance
from companion.vision.sighting import Look, Reading

REST_SECONDS = 0.12  # three pictures in one place: a card in flight never shows that
HELD_SECONDS = 0.6  # under a hand, a card may still be on its way
DOUBT_SECONDS = 0.8  # about how far apart two players' flips land
LONG_DOUBT_SECONDS = 1.5  # also how long a card may lie unreadable before a question
PEEK_SECONDS = 2.5  # longer than hands hide a war's pot while its cards are turned over
SWEPT_SECONDS = 0.3
NO_CARD_SECONDS = 15.0
UNSEEN_LANDING_SECONDS = 0.35  # a card that has just landed may not have been noticed yet
LONGEST_HOLD_SECONDS = 2.0  # the most that a doubtful flip keeps the clock waiting
PLAY_AREA_LENGTHS = 1.7  # around the spots where flips land
STRAY_LENGTHS = 2.5  # a face lying this far from the first flip, since before it, is no part of it
LEAST_SHOWN = 0.4
CLEAR_SEPARATION_LENGTHS = 0.3
LEAST_SEPARATION_LENGTHS = 0.1


@dataclass(frozen=True)
class SeenFlip:
    plays: Plays
    evidence: tuple[tuple[float, ...], ...]
    landed: float


class Table:
    def __init__(self, sides: tuple[str, ...] = (), last_flip: Plays = ()) -> None:
        self.seats = Seats(sides)
        self._tracker, self._called, self._questions = Tracker(), CalledCards(), Questions()
        self._first_look: float | None = None
        self._proposal: Proposal | None = None
        self._held: Proposal | None = None
        self._war_was_fought = False
        self._t = 0.0
        for card in (card for play in last_flip for card in play):
            self._called.add(Reading.certain(card))

    def update(self, look: Look, expecting: Expecting) -> list[SeenFlip | Unsure]:
        self._t = look.t
        self._first_look = look.t if self._first_look is None else self._first_look
        self._tracker.update(look)
        self._called.update(look.t, self._tracker.tracks, any(expecting.may_repeat))
        if not any(expecting.cards):
            self._proposal = self._held = None
            self._questions = Questions()
            return []
        if self._held and self._was_swept(self._held) and self._fits(self._held, expecting):
            return [self._call(self._held, expecting)]
        faces = [track for track in self._tracker.tracks if self._could_be_flipped(track, expecting)]
        self._proposal = proposal = self._propose(faces, expecting)
        if self._held and (proposal or any(self._t - track.last_seen > 1 for track in self._held.tracks)):
            self._held = None
        if proposal and not self._obstacle(proposal, expecting):
            patience = self._patience(proposal, expecting)
            if self._t - proposal.landed >= patience:
                return [self._call(proposal, expecting)]
            if patience <= LONG_DOUBT_SECONDS and self._t - proposal.landed >= SWEPT_SECONDS:
                self._held = proposal
        return [*self._ask(proposal, faces, expecting)]

    def settled_until(self, t: float) -> float:
        """Every flip that landed before this moment has been reported."""
        pending = [proposal.landed for proposal in (self._proposal, self._held) if proposal]
        return max(t - LONGEST_HOLD_SECONDS, min([t - UNSEEN_LANDING_SECONDS, *pending]))

    def name_unread_card(self, card: Card) -> bool:
        """A player says what the card is that could not be read. False if there is none."""
        unread = self._proposal and self._proposal.unreadable
        if unread:
            unread.track.fix(Reading.certain(card))
        return bool(unread)

    def note_typed_flip(self, plays: Plays, expecting: Expecting) -> None:
        """The cards of a typed flip may be lying in view, and must not be called again."""
        cards = [card for play in plays for card in play]
        proposal = self._proposal
        if proposal and all(
            laid.reading.card.rank in {card.rank for card in cards} or laid.reading.confidence < 0.9
            for laid in proposal.cards
        ):
            self._call(proposal, expecting)
            return
        ranks = {card.rank for card in cards}
        self._called.add_bystanders(track for track in self._tracker.tracks if track.reading.card.rank in ranks)
        self._questions = Questions()

    def _could_be_flipped(self, track: Track, expecting: Expecting) -> bool:
        if not track.in_view(self._t) or track.rested < REST_SECONDS or track.most_shown < LEAST_SHOWN:
            return False
        if self._called.holds(track) or self._called.buries(track, self._t, expecting.pot_on_table):
            return False
        legible = track.reading.confidence >= LEAST_CONFIDENCE and track.reading.card.rank != JOKER
        if self.seats.lengths_from_play(track) <= PLAY_AREA_LENGTHS:
            return legible or track.latest.score > 0.6
        came_with_the_pot = 0 <= track.first_seen - self._called.pot_last_seen < 1
        return legible and not came_with_the_pot and not self._called.resembles(track)

    def _propose(self, faces: list[Track], expecting: Expecting) -> Proposal | None:
        due = [seat for seat, count in enumerate(expecting.cards) for _ in range(count)]
        if len(faces) < len(due):
            return None
        faces = sorted(faces, key=lambda track: self._penalty(track) + self.seats.lengths_from_play(track))[
            : len(due) + 2
        ]
        likeliest = [track.centre for track in faces[: len(due)]]
        seats = self.seats if self.seats.sides else Seats(guess_sides(likeliest, due, len(expecting.cards)))
        middle = np.mean(likeliest, axis=0)
        costs = np.array([[seats.cost(seat, track, middle) + self._penalty(track) for track in faces] for seat in due])
        owners = zip(due, (faces[number] for number in cheapest_assignment(costs)), strict=True)
        cards = [Laid(seat, track, track.reading, track.centre, track.rest_began) for seat, track in owners]
        return Proposal(
            tuple(sorted(cards, key=lambda laid: (laid.seat, laid.landed))), len(expecting.cards), expecting.variant
        )

    def _penalty(self, track: Track) -> float:
        """Where there are more faces than flips, take the new, whole, readable ones."""
        return (
            3 * self._called.resembles(track)
            + 2 * (track.reading.confidence < LEAST_CONFIDENCE or track.reading.card.rank == JOKER)
            + 2 * (1 - track.latest.shown)
            + min(track.rested / 10, 1)
        )

    def _seats_for(self, proposal: Proposal) -> Seats:
        places, due = [laid.place for laid in proposal.cards], [laid.seat for laid in proposal.cards]
        return self.seats if self.seats.sides else Seats(guess_sides(places, due, proposal.players))

    def _separation(self, proposal: Proposal) -> float:
        return self._seats_for(proposal).separation([(laid.seat, laid.track) for laid in proposal.cards])

    def _pot_is_there(self) -> bool:
        return self._t - self._called.pot_last_seen < UNBROKEN_SECONDS

    def _may_be_peeking(self, expecting: Expecting) -> bool:
        """After a war, children turn the face-down cards over to see what was lost."""
        return self._war_was_fought and not expecting.pot_on_table

    def _obstacle(self, proposal: Proposal, expecting: Expecting) -> tuple[Laid, int | None, str] | None:
        """A card, a player and a cause, if the players must do something before this can be called."""
        if self._may_be_peeking(expecting) and self._pot_is_there():
            return proposal.cards[0], None, "pot not taken"
        if unread := proposal.unreadable:
            is_joker = unread.reading.card.rank == JOKER and unread.reading.confidence >= LEAST_CONFIDENCE
            return unread, unread.seat, "joker" if is_joker else unread.track.latest.trouble
        if self._separation(proposal) < LEAST_SEPARATION_LENGTHS:
            return proposal.cards[0], None, "whose card"
        return None

    def _patience(self, proposal: Proposal, expecting: Expecting) -> float:
        """How long after the last card landed this may be called."""
        waits = [REST_SECONDS, self._patience_with_repeats(proposal, expecting)]
        if not proposal.sure or self._separation(proposal) < CLEAR_SEPARATION_LENGTHS:
            waits.append(DOUBT_SECONDS)
        for laid in proposal.cards:
            track, earlier_by = laid.track, proposal.landed - laid.landed
            if track.latest.shown < CLEAR_SHOWN:
                waits.append(HELD_SECONDS - (earlier_by if track.most_shown >= CLEAR_SHOWN else 0))
            if self.seats.is_nearer_another(laid.seat, track):
                waits.append(DOUBT_SECONDS)
            if self.seats.lengths_from_play(track) > PLAY_AREA_LENGTHS:
                waits.append(LONG_DOUBT_SECONDS if earlier_by < 3 else math.inf)
            if track.first_seen == self._first_look and earlier_by > 1 and not self.seats.learned:
                nearest = min(distance(laid.place, other.place) for other in proposal.cards if other is not laid)
                waits.append(math.inf if nearest > STRAY_LENGTHS * track.length else LONG_DOUBT_SECONDS)
        if self._may_be_peeking(expecting):
            beside_pot = [laid.landed < self._called.pot_last_seen - REST_SECONDS for laid in proposal.cards]
            if any(beside_pot):
                since_pot = PEEK_SECONDS if all(beside_pot) else DOUBT_SECONDS
                waits.append(self._called.pot_last_seen + since_pot - proposal.landed)
        return max(waits)

    def _patience_with_repeats(self, proposal: Proposal, expecting: Expecting) -> float:
        repeats = [laid for laid in proposal.cards if self._called.resembles(laid.track)]
        if not repeats:
            return 0.0
        possible = all(expecting.may_repeat[laid.seat] for laid in repeats)
        if len(repeats) == len(proposal.cards) and not possible:
            return math.inf
        if self._pot_is_there() and not expecting.pot_on_table:
            return math.inf if len(repeats) == len(proposal.cards) else PEEK_SECONDS
        if possible:
            return HELD_SECONDS
        # The counts say that the card can't be back yet, but players shuffle and suits are misread.
        return LONG_DOUBT_SECONDS if all(proposal.landed - laid.landed < 1.5 for laid in repeats) else math.inf

    def _fits(self, proposal: Proposal, expecting: Expecting) -> bool:
        return tuple(map(len, proposal.plays())) == expecting.cards

    def _was_swept(self, proposal: Proposal) -> bool:
        return all(
            self._t - laid.track.last_seen >= SWEPT_SECONDS
            or distance(laid.track.centre, laid.place) > NEAR_LENGTHS * laid.track.length
            for laid in proposal.cards
        )

    def _call(self, proposal: Proposal, expecting: Expecting) -> SeenFlip:
        self.seats = self._seats_for(proposal)
        if not expecting.pot_on_table:
            self._called.begin_pot()
            for seat in {laid.seat for laid in proposal.cards}:
                self.seats.learn(seat, np.mean([laid.place for laid in proposal.cards if laid.seat == seat], axis=0))
        for laid in proposal.cards:
            self._called.add(laid.reading, laid.track, laid.place)
        self._called.add_bystanders(
            track
            for track in self._tracker.tracks
            if track.rested >= REST_SECONDS and track.rest_began < proposal.landed
        )
        self._questions.forget(proposal.tracks)
        self._war_was_fought, self._proposal, self._held = expecting.pot_on_table, None, None
        evidence = tuple(tuple(round(float(p), 4) for p in laid.reading.ranks) for laid in proposal.cards)
        return SeenFlip(proposal.plays(), evidence, proposal.landed)

    def _ask(self, proposal: Proposal | None, faces: list[Track], expecting: Expecting) -> list[Unsure]:
        peeked_until = self._called.pot_last_seen if self._may_be_peeking(expecting) else -math.inf
        played = [
            track
            for track in faces
            if self.seats.lengths_from_play(track) <= PLAY_AREA_LENGTHS
            and track.reading.confidence >= LEAST_CONFIDENCE
            and track.reading.card.rank != JOKER
            and track.first_seen > peeked_until
            and not self._called.resembles(track)
        ]
        questions = self._questions.missed_flip(self._t, played if self.seats.learned or proposal else [])
        if proposal and (obstacle := self._obstacle(proposal, expecting)):
            laid, player, cause = obstacle
            wait = 2 * PEEK_SECONDS if cause == "pot not taken" else LONG_DOUBT_SECONDS
            if self._t - proposal.landed >= wait and self._patience_with_repeats(proposal, expecting) < math.inf:
                questions += self._questions.ask(self._t, laid.track, player, cause)
        elif played and self.seats.sides and played[0].rested >= NO_CARD_SECONDS:
            due = [seat for seat, count in enumerate(expecting.cards) if count]
            absent = max(due, key=lambda seat: min(self.seats.cost(seat, track, track.centre) for track in played))
            questions += self._questions.ask(self._t, played[0], absent if self.seats.learned else None, "no card")
        return questions
