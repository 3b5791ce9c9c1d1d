"""A scorekeeper that watches the table, and turns what it sees into a game's inputs."""

import math
from collections import deque
from collections.abc import Callable, Sequence

from companion.live.outages import Outages
from companion.live.scorekeeper import Scorekeeper
from companion.memory.audit import Audit
from companion.rules import inputs
from companion.rules.cards import Card, Plays
from companion.rules.events import Foul, LastingNotice, Note, Unsure
from companion.rules.reasons import LACK_OF_CARDS, By, Cause, Topic
from companion.session import Session
from companion.table.expecting import Expecting
from companion.table.reports import LostCount, NotOut, PlayedWithout, Report, SeenFlip, Swept, SweptUnread
from companion.table.strays import Strays
from companion.table.table import Table
from companion.vision.geometry import Array
from companion.vision.photos import as_jpeg
from companion.vision.sighting import Look
from companion.voice import orders

REOPENING_SECONDS = 8.0  # a player who still has cards flips by then, and no fresh deal is that quick
TEACHABLE_FLIPS = 40
Teach = Callable[[Array, Card], None]


class Referee(Scorekeeper):
    """`lying` are cards in view that are no flip. `teach` is given the picture of each card that a player names."""

    def __init__(
        self, session: Session, lying: Plays = (), teach: Teach | None = None, keeps_crops: bool = False
    ) -> None:
        super().__init__(session)
        self._outages = Outages(session)
        self.table = Table(session.plan.seats, lying or session.game.position.last_flip)
        self._teach, self._keeps_crops = teach, keeps_crops
        self._audit, self._strays = Audit(session.game), Strays()
        self._seen: deque[tuple[tuple[int, int], SeenFlip]] = deque(maxlen=TEACHABLE_FLIPS)
        self._undone: SeenFlip | None = None
        self._ended_at, self._audited = math.inf, -1
        self._pot_has_gone = False
        self._expected: tuple[object, Expecting] | None = None

    @property
    def unread_seat(self) -> int | None:
        unread = self.table.unread_card
        return unread.seat if unread else None

    @property
    def blind(self) -> str:
        return self._outages.fault

    @property
    def may_reopen(self) -> bool:
        end = self.session.game.position.outcome
        return end is not None and end.reason in LACK_OF_CARDS and self.t < self._ended_at + REOPENING_SECONDS

    @property
    def is_done(self) -> bool:
        return super().is_done and not self.may_reopen

    def _expecting(self) -> Expecting:
        now = len(self.session.log.entries), self._audited, self.may_reopen
        if self._expected is None or self._expected[0] != now:
            self._expected = now, Expecting.of(self.session.match, self._audit.memory, self.may_reopen)
        return self._expected[1]

    def see(self, look: Look) -> None:
        self._outages.see(look)
        self.t = max(self.t, look.t)
        if self._pot_has_gone and self.table.has_new_cards:
            self._give_up_the_pot()
        for report in self.table.update(look, self._expecting()):
            self._act_on(report)
        self._tell_of_strays()
        self.tick(self.t)

    def tick(self, t: float) -> None:
        self._outages.tick(t)
        super().tick(t)
        self._ended_at = min(self._ended_at, self.t) if self.session.game.position.outcome else math.inf

    def _keep_time(self) -> None:
        self._run_clock(self.table.settled_until(self.t))
        self._check_counts()

    def do_without_camera(self) -> None:
        self._outages.do_without()

    def _act_on(self, report: Report) -> None:
        session = self.session
        match report:
            case SeenFlip():
                self._call(report)
            case Swept(seat):
                self.announcer.swept(self.t, seat)
            case SweptUnread(seat) if not session.game.position.outcome:
                session.submit(inputs.UnreadFlip(self.now, seat), self.t)
            case NotOut(seat):
                session.submit(inputs.Reopen(self.now, (seat,)), self.t)
            case PlayedWithout(seats):
                self._put_out(seats)
            case LostCount(cause, cards, player) if not session.game.position.outcome:
                if report.is_answerable:
                    self._pot_has_gone = report.pot_has_gone
                    self.ask_who_took_it(cause, cards)
                else:
                    session.submit(inputs.Doubt(self.now, cards, cause, player), self.t)
            case Foul() if session.plan.style.think:
                pass  # taking the cards was the child's answer, and has been corrected
            case Unsure() | Foul():
                session.announce([report], self.t)

    def _put_out(self, seats: tuple[int, ...]) -> None:
        before = self.session.game.position
        cards = max(sum(before.counts[seat] for seat in seats), before.doubt)
        self.session.submit(inputs.Recount(self.now, before.counts_without(seats), By.REFEREE), self.t)
        self.session.submit(inputs.Doubt(self.now, cards, Cause.NO_CARD, seats[0]), self.t)

    def _give_up_the_pot(self) -> None:
        """Play has gone on, and nobody has said who took the war. It must not go to the next flip's winner."""
        position, self._pot_has_gone = self.session.game.position, False
        if self.question and position.at_war:
            likeliest = max(position.at_war, key=position.counts.__getitem__)
            events = self.session.enter(inputs.UnreadFlip(self.now, likeliest))
            self.session.announce([event for event in events if not isinstance(event, Unsure)], self.t)

    def _call(self, flip: SeenFlip) -> None:
        session, seating = self.session, []
        was_between_games = session.match.between_games
        self._run_clock(flip.landed)  # a flip counts if it landed before the limit, however late the call
        if session.game.ahead.outcome and not was_between_games:
            return
        if self._pot_has_gone:
            self._give_up_the_pot()
            if [*map(len, flip.plays)] != [*self._expecting().cards]:
                return
        if not session.plan.seats:
            session.enter(inputs.Seating(self.now, self.table.seen.seats.sides))
            seating = [*map(LastingNotice, orders.seating(self.announcer.script, flip.plays, session.plan.seats))]
        if flip.spread > (session.plan.rules.late or math.inf):
            session.submit(inputs.LateFlip(self.now), self.t, seating)
            return
        crops = [as_jpeg(crop) for crop in flip.crops if crop is not None] if self._keeps_crops else []
        afterwards = [*seating, *flip.fouls]
        session.submit(inputs.Flip(self.now, flip.plays, flip.evidence, flip.face_down), self.t, afterwards, crops)
        self._seen.append(((len(session.match.games), session.game.steps[-1].number), flip))
        self._undone = None

    def _check_counts(self) -> None:
        """Not while an answer is held back: what it found would give that away."""
        session = self.session
        if self._audit.game is not session.game:
            self._audit = Audit(session.game)
        if self.announcer.secret or self._audited == len(session.log.entries):
            return
        was_in_doubt = session.game.position.doubt
        if finding := self._audit.check(self.now):
            why = orders.mend_explained(self.announcer.script, finding.why, finding.player) if finding.why else ""
            if why:
                session.announce([LastingNotice(why)], self.t)
            session.submit(finding.entry, self.t)
            if was_in_doubt and not why and not session.game.position.doubt:
                session.announce([Note(Topic.COUNTS_PROVED_RIGHT)], self.t)
            self._audit.memory.follow(session.game)
        self._audited = len(session.log.entries)

    def _tell_of_strays(self) -> None:
        script = self.announcer.script
        if "stray" in script.mood.extras and not script.rules.keeps_won_cards_apart:
            for card, seat in self._strays.newly_found(self.table.seen.tracker.tracks, self.table.seen.seats):
                self.session.announce([LastingNotice(orders.stray(script, card, seat))], self.t)

    def undo(self) -> None:
        game = self.session.game
        before = game.steps[-8:]
        super().undo()
        undone = [step for step in before if not game.steps or step.number > game.steps[-1].number]
        if any(isinstance(step.entry, inputs.Recount | inputs.UnreadFlip) for step in undone):
            self._audit.memory.start_afresh(game)
        self._undone = next(filter(None, (self._seen_as(step.number) for step in undone)), None)

    def amend(self, number: int, plays: Plays) -> None:
        super().amend(number, plays)
        self._learn(self._seen_as(number), plays)

    def name_unread_card(self, card: Card) -> bool:
        track = self.table.name_unread_card(card)
        if track and track.crop is not None:
            self._take_lesson(track.crop, card)
        return track is not None

    def enter_flip(self, plays: Sequence[Sequence[Card]]) -> Plays:
        expecting = self._expecting()
        flip = super().enter_flip(plays)
        for crop, card in self.table.note_typed_flip(flip, expecting):
            self._take_lesson(crop, card)
        self._learn(self._undone, flip)
        self._undone = None
        return flip

    def _seen_as(self, number: int) -> SeenFlip | None:
        return next((flip for key, flip in self._seen if key == (len(self.session.match.games), number)), None)

    def _learn(self, seen: SeenFlip | None, true: Plays) -> None:
        """From a flip with one card put right. With more changed, it may be another flip altogether."""
        if seen and [*map(len, seen.plays)] == [*map(len, true)]:
            cards = zip(seen.crops, sum(seen.plays, ()), sum(true, ()), strict=True)
            changed = [(crop, card) for crop, read, card in cards if read.rank != card.rank and crop is not None]
            if len(changed) == 1:
                self._take_lesson(*changed[0])

    def _take_lesson(self, crop: Array, card: Card) -> None:
        self.table.seen.pictures.learn(crop, card)
        if self._teach:
            self._teach(crop, card)
