"""Decides when the faces on the table are a flip.

A plain flip is called at once. Each doubt about one is a reason to wait a little for something better, and a doubtful
flip that the players sweep up together was a flip after all.
"""

import math
from dataclasses import dataclass

import numpy as np

from companion.rules.cards import Card, Plays
from companion.rules.events import Unsure
from companion.table.called import NEAR_LENGTHS, CalledCards
from companion.table.doubts import LONG_DOUBT_SECONDS, TOGETHER_SECONDS, Doubts
from companion.table.expecting import Expecting
from companion.table.proposal import SURE_CONFIDENCE, Laid, Proposal, is_legible
from companion.table.questions import Questions
from companion.table.seats import PLAY_AREA_LENGTHS, Seats, cheapest_assignment, guess_sides
from companion.table.tracks import CLEAR_SHOWN, REST_SECONDS, Track, Tracker, distance
from companion.vision.sighting import Look, Reading

SWEPT_SECONDS = 0.3  # cards unseen for this long have left, and cards seen for this long were not just passing
SWEEP_SECONDS = 1.0  # from the middle to a pile of won cards
NO_CARD_SECONDS = 15.0
UNSEEN_LANDING_SECONDS = 0.35  # a card that has just landed may not have been noticed yet
LONGEST_HOLD_SECONDS = 2.0  # the most that a doubtful flip keeps the clock waiting
STRAY_LENGTHS = 2.5  # a face lying this far from the first flip, since before it, is no part of it
LEAST_SHOWN = 0.4  # a flipped card lies on top
PLAINLY_A_CARD = 0.6  # the locator's score, for a face that can't be read


@dataclass(frozen=True)
class SeenFlip:
    plays: Plays
    evidence: tuple[tuple[float, ...], ...]
    landed: float


class Table:
    def __init__(self, sides: tuple[str, ...] = (), last_flip: Plays = ()) -> None:
        self.seats = Seats(sides)
        self._tracker, self._called, self._questions = Tracker(), CalledCards(), Questions()
        self._proposal: Proposal | None = None
        self._held: Proposal | None = None
        self._first_look, self._t = math.inf, 0.0
        for card in (card for play in last_flip for card in play):
            self._called.add(Reading.certain(card))

    def update(self, look: Look, expecting: Expecting) -> list[SeenFlip | Unsure]:
        self._first_look, self._t = min(self._first_look, look.t), look.t
        self._tracker.update(look)
        self._called.update(look.t, self._tracker.tracks, any(expecting.may_repeat))
        if not any(expecting.cards):
            self._proposal, self._held, self._questions = None, None, Questions()
            return []
        if self._held and tuple(map(len, self._held.plays())) == expecting.cards and self._was_swept(self._held):
            return [self._call(self._held, expecting)]
        if self._held and any(self._t - track.last_seen > SWEEP_SECONDS for track in self._held.tracks):
            self._held = None
        faces = self._without_strays([track for track in self._tracker.tracks if self._may_be_new(track, expecting)])
        self._proposal = proposal = self._propose(faces, expecting)
        questions = self._ask_about_faces(faces, expecting)
        if not proposal:
            return [*questions]
        doubts, age = (
            Doubts(self._t, proposal, expecting, self._seats_for(proposal), self._called),
            self._t - proposal.landed,
        )
        if not doubts.obstacle and age >= doubts.patience:
            return [self._call(proposal, expecting)]
        if age >= SWEPT_SECONDS:
            self._held = proposal if not doubts.obstacle and doubts.patience <= LONG_DOUBT_SECONDS else None
        if (obstacle := doubts.obstacle) and age >= obstacle.seconds and doubts.patience < math.inf:
            questions += self._questions.ask(self._t, obstacle.about.track, obstacle.player, obstacle.cause)
        return [*questions]

    def settled_until(self, t: float) -> float:
        """Every flip that landed before this moment has been reported."""
        pending = [proposal.landed for proposal in (self._proposal, self._held) if proposal]
        return max(t - LONGEST_HOLD_SECONDS, min([t - UNSEEN_LANDING_SECONDS, *pending]))

    def name_unread_card(self, card: Card) -> bool:
        """A player says what the card is that could not be read. False if there is none."""
        unread = self._proposal and self._proposal.unreadable
        if unread:
            unread.track.name(Reading.certain(card))
        return bool(unread)

    def note_typed_flip(self, plays: Plays, expecting: Expecting) -> None:
        """The cards of a typed flip may be lying in view, and must not be called again."""
        self._called.begin_flip(expecting)
        seats = {laid.track: laid.seat for laid in self._proposal.cards} if self._proposal else {}
        for seat, card in ((seat, card) for seat, play in enumerate(plays) for card in play):
            unknown = [track for track in self._tracker.tracks if not track.known_as]
            fitting = [track for track in unknown if track.reading.card.rank == card.rank]
            fitting += [
                track for track in unknown if seats.get(track) == seat and track.reading.confidence < SURE_CONFIDENCE
            ]
            track = fitting[0] if fitting else None
            self._called.add(Reading.certain(card), track, track.centre if track else None)
        self._proposal, self._held, self._questions = None, None, Questions()

    def _may_be_new(self, track: Track, expecting: Expecting) -> bool:
        if not track.in_view(self._t) or track.rested < REST_SECONDS or track.most_shown < LEAST_SHOWN:
            return False
        if track.known_as or self._called.buries(track, self._t, expecting.pot_on_table):
            return False
        if self.seats.lengths_from_play(track) <= PLAY_AREA_LENGTHS:
            return is_legible(track.reading) or track.latest.score > PLAINLY_A_CARD
        came_with_the_pot = 0 <= track.first_seen - self._called.pot_last_seen < SWEEP_SECONDS
        return is_legible(track.reading) and not came_with_the_pot and not self._called.resembles(track)

    def _without_strays(self, faces: list[Track]) -> list[Track]:
        """Until there is a play area, a spare joker or a two set aside is known by lying early and far off."""
        if self.seats.learned or len(faces) < 2:
            return faces
        newest = max(track.rest_began for track in faces)

        def is_stray(track: Track) -> bool:
            early = newest - track.rest_began > (1 if track.first_seen == self._first_look else TOGETHER_SECONDS)
            nearest = min(distance(track.centre, other.centre) for other in faces if other is not track)
            return (early or not is_legible(track.reading)) and nearest > STRAY_LENGTHS * track.length

        return [track for track in faces if not is_stray(track)]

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
        cards.sort(key=lambda laid: (laid.seat, laid.track.first_seen))
        return Proposal(tuple(cards), len(expecting.cards), expecting.variant)

    def _penalty(self, track: Track) -> float:
        """Where there are more faces than flips, take the new, whole, readable ones."""
        repeat, illegible = self._called.resembles(track), not is_legible(track.reading)
        return 3 * repeat + 2 * illegible + 2 * (1 - track.latest.shown) + min(track.rested / 10, 1)

    def _seats_for(self, proposal: Proposal) -> Seats:
        places, due = [laid.place for laid in proposal.cards], [laid.seat for laid in proposal.cards]
        return self.seats if self.seats.sides else Seats(guess_sides(places, due, proposal.players))

    def _was_swept(self, proposal: Proposal) -> bool:
        return all(
            self._t - laid.track.last_seen >= SWEPT_SECONDS
            or distance(laid.track.centre, laid.place) > NEAR_LENGTHS * laid.track.length
            for laid in proposal.cards
        )

    def _call(self, proposal: Proposal, expecting: Expecting) -> SeenFlip:
        self.seats = self._seats_for(proposal)
        if not expecting.pot_on_table:  # a war's flips land off to one side
            for seat in {laid.seat for laid in proposal.cards}:
                self.seats.learn(seat, np.mean([laid.place for laid in proposal.cards if laid.seat == seat], axis=0))
        self._called.begin_flip(expecting)
        for laid in proposal.cards:
            self._called.add(laid.reading, laid.track, laid.place)
        self._called.add_bystanders(
            track
            for track in self._tracker.tracks
            if track.rested >= REST_SECONDS and track.rest_began < proposal.landed
        )
        self._questions.forget(proposal.tracks)
        self._proposal = self._held = None
        evidence = tuple(tuple(round(float(chance), 4) for chance in laid.reading.ranks) for laid in proposal.cards)
        return SeenFlip(proposal.plays(), evidence, proposal.landed)

    def _ask_about_faces(self, faces: list[Track], expecting: Expecting) -> list[Unsure]:
        """About a card that left without a call, or that has waited long for a rival."""
        peeked_until = self._called.pot_last_seen if self._called.may_be_peeked_at(expecting) else -math.inf
        played = [
            track
            for track in faces
            if self.seats.lengths_from_play(track) <= PLAY_AREA_LENGTHS
            and is_legible(track.reading)
            and track.first_seen > peeked_until
            and not self._called.resembles(track)
        ]
        whole = [track for track in played if track.most_shown >= CLEAR_SHOWN]
        questions = self._questions.missed_flip(self._t, whole if self.seats.learned or self._proposal else [])
        if played and not self._proposal and played[0].rested >= NO_CARD_SECONDS:
            due = [seat for seat, count in enumerate(expecting.cards) if count]
            questions += self._questions.ask(self._t, played[0], self.seats.furthest_from(played, due), "no card")
        return questions
