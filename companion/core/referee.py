"""A scorekeeper that watches the table, and turns what it sees into a game's inputs."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace

from companion.core.outages import Outages
from companion.core.scorekeeper import Scorekeeper
from companion.core.session import Session
from companion.rules import inputs
from companion.rules.cards import Card, Plays
from companion.rules.events import LastingNotice, Unsure
from companion.rules.reasons import LACK_OF_CARDS, Cause
from companion.table.expecting import Expecting
from companion.table.reports import Report, SeenFlip, Swept
from companion.table.strays import Strays
from companion.table.table import Table
from companion.table.takings import flips_in
from companion.vision.geometry import Array
from companion.vision.photos import as_jpeg
from companion.vision.sighting import Look
from companion.voice import orders

IDLE_SECONDS = 12.0  # with no flip for this long, the game may be over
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
        self._strays = Strays()
        self._seen: deque[tuple[tuple[int, int], SeenFlip]] = deque(maxlen=TEACHABLE_FLIPS)
        self._undone: SeenFlip | None = None
        self._ended_at = self._idle_at = math.inf
        self._flips_in_pause = 0
        self._expected: tuple[object, Expecting] | None = None

    @property
    def unread_seat(self) -> int | None:
        return self.table.unread_seat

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
        now = len(self.session.log.entries), self.may_reopen
        if self._expected is None or self._expected[0] != now:
            expecting = Expecting.of(self.session.match, self._judge.odds_of_next, self.may_reopen)
            self._expected = now, replace(expecting, factors=self.factors.due)
        return self._expected[1]

    def see(self, look: Look) -> None:
        self._outages.see(look)
        self.t = max(self.t, look.t)
        for report in self.table.update(look, self._expecting()):
            self._act_on(report)
        self._tell_of_strays()
        self.tick(self.t)

    def tick(self, t: float) -> None:
        self._outages.tick(t)
        super().tick(t)
        self._ended_at = min(self._ended_at, self.t) if self.session.game.position.outcome else math.inf

    def _keep_time(self) -> None:
        game, settled = self.session.game, self.table.settled_until(self.t)
        if self._flips_in_pause and not game.clock.paused:
            flips, self._flips_in_pause = flips_in(0, self._flips_in_pause), 0
            self.ask_who_took_it(inputs.Unseen(self.now, Cause.MISSED_FLIP, flips))
        if settled >= self._idle_at and not (game.clock.paused or self.blind or self.announcer.secret):
            self._idle_at = math.inf
            self._tell(self._judge.see_nobody_playing(self.now))
        if isinstance(game.due(self.now, self.session.game_time(settled)), inputs.TimeUp):
            self._tell(self._judge.before_the_end(self.now))
        self._run_clock(settled)

    def do_without_camera(self) -> None:
        self._outages.do_without()

    def _act_on(self, report: Report) -> None:
        judge = self._judge
        if self.session.game.clock.paused:
            self._flips_in_pause += isinstance(report, SeenFlip)
            return
        match report:
            case SeenFlip():
                self._call(report)
            case Swept(seat):
                self.announcer.swept(self.t, seat)
            case inputs.Taken() if not self.session.plan.style.think:  # a child's answer, which has been corrected
                self._tell(judge.see_taking(replace(report, t=self.now)))
            case inputs.Unseen():
                self.ask_who_took_it(report)
                self._idle_at = self.t + IDLE_SECONDS
            case inputs.Held():
                self.announcer.reveal(self.t)
                self._tell(judge.see_held(replace(report, t=self.now)))
            case Unsure():
                self._tell([report])

    def _call(self, seen: SeenFlip) -> None:
        session, seating = self.session, []
        was_between_games = session.match.between_games
        self._run_clock(seen.landed)  # a flip counts if it landed before the limit, however late the call
        if session.game.ahead.outcome and not was_between_games:
            return
        if not session.plan.seats:
            session.enter(inputs.Seating(self.now, self.table.seen.seats.sides))
            seating = [*map(LastingNotice, orders.seating(self.announcer.script, seen.flip.plays, session.plan.seats))]
        if seen.spread > (session.plan.rules.late or math.inf):
            session.submit(inputs.LateFlip(self.now), self.t, seating)
            return
        self.announcer.reveal(self.t)
        crops = [as_jpeg(crop) for crop in seen.crops if crop is not None] if self._keeps_crops else []
        flip, events = self._judge.see_flip(
            replace(seen.flip, t=self.now, factors=self.factors.due), lambda entry: session.enter(entry, crops)
        )
        self._tell([*events, *seating], flip)
        self._seen.append(((len(session.match.games), session.game.steps[-1].number), seen))
        self._undone, self._idle_at = None, self.t + IDLE_SECONDS

    def _tell_of_strays(self) -> None:
        script = self.announcer.script
        if "stray" in script.mood.extras and not script.rules.keeps_won_cards_apart:
            for card, seat in self._strays.newly_found(self.table.seen.tracker.tracks, self.table.seen.seats):
                self.session.announce([LastingNotice(orders.stray(script, card, seat))], self.t)

    def undo(self, final: bool = False) -> None:
        game = self.session.game
        before = game.steps[-8:]
        super().undo(final)
        undone = [step for step in before if step.number not in {kept.number for kept in game.steps[-12:]}]
        self._undone = next(filter(None, (self._seen_as(step.number) for step in undone)), None)

    def amend(self, number: int, plays: Plays) -> None:
        super().amend(number, plays)
        self._learn(self._seen_as(number), plays)

    def name_unread_card(self, card: Card) -> bool:
        track = self.table.name_unread_card(card)
        if track and track.crop is not None:
            self._learn_card(track.crop, card)
        return track is not None

    def enter_flip(self, plays: Sequence[Sequence[Card]]) -> Plays:
        expecting = self._expecting()
        flip = super().enter_flip(plays)
        for crop, card in self.table.note_typed_flip(flip, expecting):
            self._learn_card(crop, card)
        self._learn(self._undone, flip)
        self._undone = None
        return flip

    def _seen_as(self, number: int) -> SeenFlip | None:
        return next((flip for key, flip in self._seen if key == (len(self.session.match.games), number)), None)

    def _learn(self, seen: SeenFlip | None, true: Plays) -> None:
        """From a flip with one card put right. With more changed, it may be another flip altogether."""
        if seen and [*map(len, seen.flip.plays)] == [*map(len, true)]:
            cards = zip(seen.crops, sum(seen.flip.plays, ()), sum(true, ()), strict=True)
            changed = [(crop, card) for crop, read, card in cards if read.rank != card.rank and crop is not None]
            if len(changed) == 1:
                self._learn_card(*changed[0])

    def _learn_card(self, crop: Array, card: Card) -> None:
        self.table.seen.pictures.learn(crop, card)
        if self._teach:
            self._teach(crop, card)
