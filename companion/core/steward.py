"""A referee that needs nobody at the screen: it counts piles by their cards, shows fouls, and ends every game."""

from collections import Counter
from collections.abc import Sequence

from companion.core.attendance import ANSWERING_SECONDS, Attendance, Due, Step, may_be_empty
from companion.core.fouls import Fouls, NamedFoul
from companion.core.recount import Recount
from companion.core.referee import Referee, Teach
from companion.core.session import Session, Update
from companion.errors import InputError
from companion.rules import inputs
from companion.rules.cards import Plays
from companion.rules.events import Event, Foul, Unsure
from companion.rules.reasons import By, Cause, Deed, FoulKind
from companion.table.piles import Piles
from companion.table.reports import Report, SeenFlip
from companion.vision.sighting import Blindness, Look
from companion.voice.lines import Urgency

MOST_ASKINGS = 2  # of one question, between two flips
SIGNS_OF_LIFE = (inputs.Flip, inputs.Claim, inputs.LateFlip, inputs.Recount, inputs.Unpause, inputs.Rework)


class Steward(Referee):
    def __init__(
        self, session: Session, lying: Plays = (), teach: Teach | None = None, keeps_crops: bool = False
    ) -> None:
        super().__init__(session, lying, teach, keeps_crops)
        self._attendance, self._piles, self._fouls = Attendance(), Piles(), Fouls(session)
        self._askings = Counter[Unsure]()
        self._recount: Recount | None = None
        self._was_awaiting = self._has_camera = False
        session.listeners.append(self._note_life)

    @property
    def foul(self) -> NamedFoul | None:
        return self._fouls.last

    @property
    def counting(self) -> tuple[int, int] | None:
        recount = self._recount
        is_wanted = recount and (recount.is_under_way or self.session.game.position.awaiting)
        return (recount.seat, recount.said) if recount and is_wanted and recount.seat is not None else None

    def _say(self, key: str, seats: Sequence[int] = (), urgency: Urgency = Urgency.FOLLOWING, **blanks: object) -> None:
        script = self.announcer.script
        self.announcer.say(self.t, [script.line(key, urgency, name=script.names(seats), people=len(seats), **blanks)])

    def _note_life(self, update: Update) -> None:
        if isinstance(update.entry, SIGNS_OF_LIFE):
            self._attendance.note_play()
            self._askings.clear()

    def do_without_camera(self) -> None:
        super().do_without_camera()
        self._has_camera, self._recount = False, None

    def see(self, look: Look) -> None:
        self._has_camera = True
        if self._recount and self._recount.has_the_table:
            self._outages.see(look)
            if look.blind not in (Blindness.BLACK, Blindness.CHANGED):
                self.table.seen.see(look, follows_a_gap=False)
            self.tick(look.t)
        else:
            super().see(look)
        if self._recount and not self.session.game.clock.paused:
            self._recount.update(self.t)
            self._recount = None if self._recount.is_over else self._recount

    def _keep_time(self) -> None:
        if not (self._recount and self._recount.is_under_way and not self.blind):
            super()._keep_time()
        self._follow_recount()
        self._follow_attendance()

    def _follow_recount(self) -> None:
        is_awaiting = bool(self.session.game.position.awaiting) and not self.announcer.secret
        if is_awaiting and not self._was_awaiting:
            if self._has_camera and not self.blind and self.table.seen.seats.sides:
                self._recount = Recount(self.session, self.announcer, self.table.seen, self._piles, self.t)
            else:
                self._say("recount-on-screen")
        self._was_awaiting = is_awaiting

    def _follow_attendance(self) -> None:
        game, seen = self.session.game, self.table.seen
        position = game.position
        is_in_play = bool(position.last_flip or position.battles) and not (position.outcome or game.clock.paused)
        can_see = self._has_camera and self.blind in ("", "frozen")  # a still table may pass for a frozen picture
        self._attendance.tick(self.t, is_in_play and can_see)
        if position.awaiting or not (is_in_play and can_see):
            return
        due = [seat for seat, cards in enumerate(position.cards_to_flip(game.rules)) if cards]
        laid = {seat: card for story in self.table.stories[:1] for seat, card in story.cards if not card.is_gone}
        is_fresh = any(self.t - card.landed < ANSWERING_SECONDS for card in laid.values())
        late = [seat for seat in due if seat not in laid]
        empty = [seat for seat in late if may_be_empty(seat, self._piles.is_there(seat, seen), position, game.rules)]
        is_impossible = len(empty) == len(due) and not game.rules.single_pass  # the cards must be in somebody's pile
        if is_fresh or is_impossible or position.race or self.announcer.secret:
            empty = []
        if step := self._attendance.due(late or due or range(game.rules.players), empty):
            self._take_step(step)

    def _take_step(self, due: Due) -> None:
        match due.step:
            case Step.ASK if not any(asked.cause is Cause.NO_CARD for asked in self._askings):
                self._askings.update({Unsure(seat, Cause.NO_CARD): MOST_ASKINGS for seat in due.seats})
                self._say("flip-if-any", due.seats)
            case Step.EMPTY:
                self._say("no-cards-left", due.seats)
                self._end_for_now(inputs.Emptied(self.now, due.seats))
            case Step.CALL_BACK | Step.LAST_CALL:
                self._say("call-back" if due.step is Step.CALL_BACK else "last-call", due.seats)
            case Step.GIVE_UP:
                self._tell(self._judge.before_the_end(self.now))
                if not self.session.game.position.outcome:
                    self._say("nobody-came")
                    self._end_for_now(inputs.Stop(self.now, By.REFEREE))

    def _end_for_now(self, ending: inputs.Emptied | inputs.Stop) -> None:
        self.session.submit(ending, self.t)

    def _act_on(self, report: Report) -> None:
        if isinstance(report, Unsure):
            self._askings[report] += 1
            if self._askings[report] > MOST_ASKINGS:
                return
        elif isinstance(report, inputs.Unseen) and report.cause is not Cause.PICTURE_GAP:
            self._attendance.note_play()
        super()._act_on(report)

    def _call(self, seen: SeenFlip) -> None:
        self._piles.note(self.table.seen)
        super()._call(seen)

    def _tell(self, events: Sequence[Event], entry: inputs.Input | None = None) -> None:
        replays = [event for event in events if isinstance(event, Foul) and event.offence is FoulKind.REPLAYED]
        if replays and self.session.plan.style.fouls == "strict":
            self.session.submit(inputs.Dispute(self.now), self.t, replays)
        else:
            super()._tell(events, entry)

    def wave_off(self) -> None:
        if not (named := self._fouls.last):
            raise InputError("error-no-foul")
        deed = self.session.game.to_take_back
        if named.was_disputed and deed and deed.what is Deed.DISPUTE:
            self.undo()
        elif named.foul.offence is not FoulKind.REPLAYED:
            self._tell(self._judge.wave_off(self.now, named.step), self.session.log.entries[-1][0])
        self._fouls.last = None
        self._say("foul-waved-off", [named.foul.player])
