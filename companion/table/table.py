"""Decides when the faces on the table are a flip.

A plain flip is called at once. Each doubt about one is a reason to wait a little for something better, and a doubtful
flip that the players sweep up together was a flip after all.
"""

import math

import numpy as np

from companion.rules.cards import Card, Plays
from companion.rules.events import Unsure
from companion.table.backs import Backs
from companion.table.called import SWEEP_SECONDS, CalledCards
from companion.table.doubts import DOUBT_SECONDS, LONG_DOUBT_SECONDS, WHOSE_CARD, Doubts
from companion.table.expecting import Expecting
from companion.table.faces import Faces
from companion.table.familiar import Familiar
from companion.table.findings import Finding, NotOut, SeenFlip, Swept, SweptUnread
from companion.table.known import NEAR_LENGTHS
from companion.table.pairs import Pairs
from companion.table.peeks import Peeks
from companion.table.proposal import BEYOND_DOUBT, SURE_CONFIDENCE, Laid, Proposal
from companion.table.questions import MISSED_REST_SECONDS, Questions
from companion.table.seats import Seats, guess_sides
from companion.table.sweep import Sweep
from companion.table.tracker import Tracker
from companion.table.tracks import CLEAR_SHOWN, LAID_SECONDS, REST_SECONDS, Track, distance
from companion.table.uncalled import Earlier
from companion.vision.geometry import Array
from companion.vision.sighting import Look, Reading

SWEPT_SECONDS = 0.3  # cards unseen for this long have left, and cards seen for this long were not just passing
NO_CARD_SECONDS = 15.0
UNSEEN_LANDING_SECONDS = 0.35  # a card that has just landed may not have been noticed yet
LONGEST_HOLD_SECONDS = 2.0  # the most that a doubtful flip keeps the clock waiting
LEAD_TO_LEARN_FROM = 1.5  # less than a call needs, or a crowded table would never be learned


class Table:
    def __init__(self, sides: tuple[str, ...] = (), last_flip: Plays = ()) -> None:
        self.seats = Seats(sides)
        self._tracker, self._called, self._questions = Tracker(), CalledCards(), Questions()
        self._peeks, self.familiar, self._pairs = Peeks(), Familiar(), Pairs()
        self._backs = Backs()
        self._proposal: Proposal | None = None
        self._held: Proposal | None = None
        self._uncalled: Proposal | None = None
        self._lingered: Proposal | None = None
        self._disputed: frozenset[Track] = frozenset()
        self._sweep: Sweep | None = None
        self._unread: Sweep | None = None
        self._first_look, self._t = math.inf, 0.0
        for card in (card for play in last_flip for card in play):
            self._called.add(Reading.certain(card))

    @property
    def tracks(self) -> list[Track]:
        return self._tracker.tracks

    @property
    def proposal(self) -> Proposal | None:
        return self._proposal

    def update(self, look: Look, expecting: Expecting) -> list[Finding]:
        self._first_look, self._t = min(self._first_look, look.t), look.t
        self._tracker.update(self._backs.taken_from(look))
        self._backs.study(look.t, self.tracks)
        self._called.update(look.t, self.tracks, expecting)
        self._peeks.update(look.t, self.tracks, self._called, expecting)
        self.familiar.update(self.tracks)
        if swept := self._sweeps():
            return swept  # the game moves on first, and the next look sees the rest
        faces = Faces(
            self._t,
            self._first_look,
            self.tracks,
            expecting,
            self.seats,
            self._called,
            self._peeks,
            self.familiar,
            self._pairs,
        )
        if extra := faces.from_a_seat_that_is_out:
            return [NotOut(self.seats.nearest(extra))] if extra.rested >= DOUBT_SECONDS else []
        if not any(expecting.cards):
            self._start_waiting()
            return []
        if self._held and tuple(map(len, self._held.plays())) == expecting.cards and self._was_swept(self._held):
            return self._call(self._held, expecting)
        if self._held and any(self._t - track.last_seen > SWEEP_SECONDS for track in self._held.tracks):
            self._held = None
        self._proposal = faces.proposal()
        questions = self._ask_about_faces(faces)
        return self._weigh(self._proposal, expecting, questions) if self._proposal else [*questions]

    def settled_until(self, t: float) -> float:
        """Every flip that landed before this moment has been reported."""
        pending = [proposal.landed for proposal in (self._proposal, self._held) if proposal]
        return max(t - LONGEST_HOLD_SECONDS, min([t - UNSEEN_LANDING_SECONDS, *pending]))

    def name_unread_card(self, card: Card) -> Track | None:
        """A player says what the card is that could not be read. None if there is no such card."""
        unread = self._proposal and self._proposal.unreadable
        if unread:
            unread.track.name(Reading.certain(card))
        return unread.track if unread else None

    def _named_by(self, plays: Plays) -> dict[Laid, Card]:
        return next(filter(None, (flip.named_by(plays) for flip in (self._proposal, self._uncalled) if flip)), {})

    def lessons_in(self, plays: Plays) -> list[tuple[Array, Card]]:
        """The pictures of the doubtful cards that a typed flip names, whether or not they have been swept."""
        return [
            (laid.track.crop, card)
            for laid, card in self._named_by(plays).items()
            if laid.track.crop is not None and laid.track.most_shown >= CLEAR_SHOWN
            if laid.chance_of(card) < BEYOND_DOUBT
        ]

    def note_typed_flip(self, plays: Plays, expecting: Expecting) -> None:
        """The cards of a typed flip may be lying in view, and must not be called again.

        If they were seen before, faces that have landed since are the next flip's, whatever their ranks.
        """
        self._called.begin_flip(expecting)
        gone_by = max((laid.track.last_seen for laid in self._named_by(plays)), default=self._t) + SWEPT_SECONDS
        seats = {laid.track: laid.seat for laid in self._proposal.cards} if self._proposal else {}
        for seat, card in ((seat, card) for seat, play in enumerate(plays) for card in play):
            unknown = [track for track in self.tracks if not track.known_as and track.first_seen < gone_by]
            fitting = [track for track in unknown if track.reading.card.rank == card.rank]
            fitting.sort(key=lambda track: (seats.get(track) != seat, -track.reading.confidence))
            fitting += [
                track for track in unknown if seats.get(track) == seat and track.reading.confidence < SURE_CONFIDENCE
            ]
            track = fitting[0] if fitting else None
            self._called.add(Reading.certain(card), track, track.centre if track else None)
        self._start_waiting()

    def _start_waiting(self) -> None:
        self._proposal = self._held = self._uncalled = self._lingered = self._unread = None
        self._questions = Questions()

    def _sweeps(self) -> list[Finding]:
        findings: list[Finding] = []
        if self._sweep and self._sweep.is_over(self._t, self.tracks):
            findings, self._sweep = [Swept(self._sweep.taker(self.seats))], None
        if self._unread and self._unread.is_over(self._t, self.tracks):
            unread, self._unread = self._unread, None
            if (taker := unread.taker(self.seats)) is not None:
                self._questions.forget([laid.track for laid in unread.cards])
                findings.append(SweptUnread(taker))
        return findings

    def _weigh(self, proposal: Proposal, expecting: Expecting, questions: list[Unsure]) -> list[Finding]:
        seats = self._seats_for(proposal)
        earlier = Earlier(proposal, self._held, self._uncalled, self._lingered, seats)
        in_view = [track for track in self.tracks if track.in_view(self._t)]
        doubts = Doubts(self._t, proposal, expecting, seats, self._called, earlier, self._disputed, in_view)
        age, obstacle = self._t - proposal.landed, doubts.obstacle
        is_due = not obstacle and age >= doubts.patience
        is_a_lesson = (proposal.pairs_lead or 0) > LEAD_TO_LEARN_FROM and not proposal.unreadable
        if is_a_lesson and (is_due or age >= SWEPT_SECONDS):
            self._pairs.learn({laid.track: laid.seat for laid in proposal.cards})
        if is_due:
            return [*questions, *self._call(proposal, expecting)]
        if self._held and earlier.is_gathered and self._held.has_the_cards_of(proposal):
            return [*questions, *self._call(self._held, expecting)]
        if age >= SWEPT_SECONDS and not earlier.is_gathered:
            self._held = proposal if doubts.a_sweep_settles else None
        is_nearly_due = not obstacle and age >= LAID_SECONDS and doubts.patience <= DOUBT_SECONDS
        has_waited = is_nearly_due or (obstacle and age >= MISSED_REST_SECONDS)
        if has_waited and not (earlier.is_half_replaced or earlier.is_gathered):
            self._uncalled, self._lingered = proposal, None
        elif earlier.is_half_replaced and age >= LONG_DOUBT_SECONDS and not earlier.left_out:
            self._lingered = proposal
        if obstacle and obstacle.cause == WHOSE_CARD and age >= LAID_SECONDS:
            self._disputed = frozenset(proposal.tracks)
        if obstacle and obstacle.about is proposal.unreadable and doubts.patience <= DOUBT_SECONDS:
            self._unread = Sweep(self._t, proposal.cards) if age >= MISSED_REST_SECONDS else self._unread
        if obstacle and age >= obstacle.seconds and doubts.patience < math.inf:
            questions += self._questions.ask(self._t, obstacle.about.track, obstacle.player, obstacle.cause)
        return [*questions]

    def _seats_for(self, proposal: Proposal) -> Seats:
        places, due = [laid.place for laid in proposal.cards], [laid.seat for laid in proposal.cards]
        return self.seats if self.seats.sides else Seats(guess_sides(places, due, proposal.players))

    def _was_swept(self, proposal: Proposal) -> bool:
        return all(
            self._t - laid.track.last_seen >= SWEPT_SECONDS
            or distance(laid.track.centre, laid.place) > NEAR_LENGTHS * laid.track.length
            for laid in proposal.cards
        )

    def _call(self, proposal: Proposal, expecting: Expecting) -> list[Finding]:
        self.seats = self._seats_for(proposal)
        if not self.seats.learned:
            self._backs.note_first_flip(proposal.tracks)
        if not expecting.pot_on_table:  # a war's flips land off to one side
            for seat in {laid.seat for laid in proposal.cards}:
                self.seats.learn(seat, np.mean([laid.place for laid in proposal.cards if laid.seat == seat], axis=0))
        self._called.begin_flip(expecting)
        for laid in proposal.cards:
            self._called.add(laid.reading, laid.track, laid.place)
            self.seats.learn_flight(laid.seat, laid.track)
        self._called.add_bystanders(
            track for track in self.tracks if track.rested >= REST_SECONDS and track.rest_began < proposal.landed
        )
        self._questions.forget(proposal.tracks)
        self._proposal = self._held = self._uncalled = self._lingered = self._unread = None
        is_tie = len(expecting.scoring.strongest(proposal.plays())) > 1
        self._sweep = None if is_tie else Sweep(self._t, proposal.cards)
        evidence = tuple(tuple(round(float(chance), 4) for chance in laid.seen.ranks) for laid in proposal.cards)
        crops = tuple(track.crop for track in proposal.tracks)
        return [SeenFlip(proposal.plays(), evidence, crops, proposal.landed, proposal.spread)]

    def _ask_about_faces(self, faces: Faces) -> list[Unsure]:
        """About a card that left without a call, or that has waited long for a rival."""
        played = faces.played
        whole = [track for track in played if track.is_plain and track.latest.shown > 0.6]
        whole = [track for track in whole if not self._called.may_be_misread_as(track)]
        questions = self._questions.missed_flip(self._t, whole if self.seats.learned or self._proposal else [])
        if played and not self._proposal and played[0].rested >= NO_CARD_SECONDS:
            due = [seat for seat, count in enumerate(faces.expecting.cards) if count]
            questions += self._questions.ask(self._t, played[0], self.seats.furthest_from(played, due), "no card")
        return questions
