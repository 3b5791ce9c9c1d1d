"""A referee that needs nobody at the screen: it counts piles by their cards, ends every game, and begins the next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from companion.core.attendance import ANSWERING_SECONDS, Attendance, Due, Step, may_be_empty
from companion.core.fouls import Fouls, NamedFoul
from companion.core.interval import Interval, Meaning, Unfinished
from companion.core.recount import Recount
from companion.core.referee import Referee, Teach
from companion.core.session import Session, Update
from companion.core.sitting import SHORTEST_GAME_SECONDS, WARNING_SECONDS, Sitting, result_of
from companion.errors import InputError
from companion.histories.recounts import pots_of
from companion.rules import inputs
from companion.rules.cards import Plays
from companion.rules.events import Correction, Event, Foul, Unsure
from companion.rules.match import Match
from companion.rules.reasons import UNREADABLE, By, Cause, Deed, FoulKind
from companion.setup.plan import Plan, play_off, rematch
from companion.table.expecting import Expecting
from companion.table.piles import Piles
from companion.table.reports import Report, SeenFlip
from companion.table.table import Table
from companion.vision.sighting import Blindness, Look
from companion.voice import sittings
from companion.voice.lines import Urgency

WAITING_SECONDS = 180.0  # after a game, for the players to come back or deal again, if no page keeps the program open
MOST_ASKINGS = 2  # of one question, between two flips
SIGNS_OF_LIFE = (inputs.Flip, inputs.Claim, inputs.LateFlip, inputs.Recount, inputs.Unpause, inputs.Rework)


class Steward(Referee):
    """If it `follows_on`, a new deal after the end begins another game. In a `sitting` it always does."""

    def __init__(
        self,
        session: Session,
        lying: Plays = (),
        teach: Teach | None = None,
        keeps_crops: bool = False,
        follows_on: bool = False,
        sitting: Sitting | None = None,
    ) -> None:
        super().__init__(session, lying, teach, keeps_crops)
        seconds = session.plan.style.play_for
        self.sitting = sitting or (Sitting(seconds) if seconds and not session.log.tie else None)
        self._follows_on, self._has_camera = follows_on and not session.log.tie, False
        self._attendance, self._piles, self._fouls = Attendance(), Piles(), Fouls(session)
        self._askings = Counter[Unsure]()
        self._recount: Recount | None = None
        self._was_awaiting = False
        self._interval: Interval | None = None
        self._unfinished: Unfinished | None = None
        self._awaited: Expecting | None = None
        session.listeners.append(self._note_life)

    @property
    def is_done(self) -> bool:
        if self.sitting:
            return self.sitting.result is not None
        interval = self._interval
        may_go_on = interval and (interval.unfinished or self._follows_on) and self._has_camera
        return super().is_done and not (interval and may_go_on and self.t < interval.began + WAITING_SECONDS)

    @property
    def foul(self) -> NamedFoul | None:
        return self._fouls.last

    @property
    def counting(self) -> tuple[int, int] | None:
        recount = self._recount
        return (recount.seat, recount.said) if recount and recount.seat is not None else None

    @property
    def awaits_a_deal(self) -> bool:
        return self._has_camera and self._next_plan is not None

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
        if self._interval:
            self._interval.dealing.see(look)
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
        self._follow_interval()
        if self.sitting:
            self._follow_sitting(self.sitting)

    # During a game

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
        expecting = self._expecting()
        unfinished = Unfinished(expecting, [*map(expecting.prior, range(len(expecting.cards)))])
        self.session.submit(ending, self.t)
        self._unfinished = unfinished if self.session.game.position.outcome else None

    def _act_on(self, report: Report) -> None:
        if isinstance(report, Unsure):
            self._askings[report] += 1
            if self._askings[report] > MOST_ASKINGS:
                return
        if self._is_between_games and not self.session.game.clock.paused:
            self._act_between_games(report)
        elif not (isinstance(report, inputs.Held) and self._only_old_cards_show()):
            if isinstance(report, inputs.Unseen) and report.cause is not Cause.PICTURE_GAP:
                self._attendance.note_play()
            super()._act_on(report)

    def _only_old_cards_show(self) -> bool:
        """After a single pass, cards that are being gathered up."""
        game = self.session.game
        if not (game.rules.single_pass and game.ahead.outcome):
            return False
        spent, faces = pots_of(game), (track for track in self.table.seen.tracker.tracks if track.is_open)
        return all(face.reading.card in spent for face in faces if face.reading.confidence > 0.8)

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

    # Between games

    @property
    def may_reopen(self) -> bool:
        return super().may_reopen and not self._unfinished

    @property
    def _is_between_games(self) -> bool:
        return self._interval is not None and bool(self.session.game.position.outcome) and not self.may_reopen

    @property
    def _next_plan(self) -> Plan | None:
        plan, match, sitting = self.session.plan, self.session.match, self.sitting
        end = match.game.position.outcome
        if match.between_games:
            return plan
        if not end or not (self._follows_on or sitting) or (sitting and sitting.result):
            return None
        return play_off(plan, end) or rematch(plan)

    def _expecting(self) -> Expecting:
        interval = self._interval
        if not (interval and self._is_between_games):
            return super()._expecting()
        if interval.unfinished and not interval.is_open:
            return interval.unfinished.expecting
        if not self._awaited:
            self._awaited = Expecting.of(Match((self._next_plan or self.session.plan).rules), lambda _: {}, False)
        return self._awaited

    def _follow_interval(self) -> None:
        plan, end = self.session.plan, self.session.game.position.outcome
        if not end or self.announcer.secret:
            self._interval, self._unfinished = None, self._unfinished if end else None
            return
        is_a_play_off = play_off(plan, end) is not None
        if not self._interval:
            self._unfinished = None if is_a_play_off and self._next_plan else self._unfinished
            self._interval, self._awaited = Interval(self.t, self._unfinished, is_a_play_off), None
        interval, following = self._interval, self._next_plan
        is_wanted = following and self._has_camera and (not self.sitting or self.sitting.has_time_for_a_game)
        if not interval.was_announced and not self.session.match.between_games:
            interval.was_announced = True
            if following and is_a_play_off and self._has_camera:
                self._say("play-off-how", cards=self.announcer.script.words.counted(max(following.rules.deal), "cards"))
            elif is_wanted:
                self._say("deal-again")
        if interval.is_dealt and not (interval.is_open or self.may_reopen):
            interval.is_open = True
            self._clear_the_table()

    def _clear_the_table(self) -> None:
        """All that it knew of the last game's cards would mislead it now."""
        pictures, self._piles = self.table.seen.pictures, Piles()
        self.table = Table(self.session.plan.seats)
        self.table.seen.pictures = pictures

    def _act_between_games(self, report: Report) -> None:
        interval, following = self._interval, self._next_plan
        assert interval
        if isinstance(report, Unsure) and report.cause in UNREADABLE and following and interval.is_open:
            self._tell([report])
        if not isinstance(report, SeenFlip):
            return
        meaning = interval.meaning_of(report.flip.plays)
        if meaning is Meaning.GO_ON:
            self.session.enter(inputs.Undo(self.now, final=True))
            self._tell([Correction(By.REFEREE, self.session.game.position.counts)])
            self._say("welcome-back", urgency=Urgency.REMINDER)
        elif meaning is Meaning.NEXT_GAME and following and self._fits(report, following):
            if not self.session.match.between_games:
                self.begin_again(following)
        else:
            if following and not interval.was_reminded:
                interval.was_reminded = True
                self._say("deal-first")
            return
        self._interval = self._unfinished = None
        self._call(report)

    @staticmethod
    def _fits(seen: SeenFlip, plan: Plan) -> bool:
        return tuple(map(len, seen.flip.plays)) == Match(plan.rules).ahead.cards_to_flip(plan.rules)

    def begin_again(self, plan: Plan) -> None:
        super().begin_again(plan)
        self._seen.clear()
        self._expected, self._fouls.last = None, None

    def _follow_sitting(self, sitting: Sitting) -> None:
        game, script = self.session.game, self.announcer.script
        sitting.tick(self.t, game)
        position = game.position
        if sitting.result and not position.outcome:  # the last game has been reopened
            sitting.result = None
        if sitting.result or not sitting.games:
            return
        if sitting.should_warn() and not position.outcome:
            self._say("time-left", urgency=Urgency.REMINDER, time=script.words.duration(WARNING_SECONDS))
        if sitting.left <= 0 and game.has_begun and not (position.outcome or position.time_is_up or position.awaiting):
            self._tell(self._judge.before_the_end(self.now))
            self.submit(inputs.Stop if game.rules.at_limit == "reshuffle" else inputs.TimeUp)
        elif self._is_time_to_close(sitting):
            result = result_of(sitting.games)
            lines = sittings.closing(script, sitting.games, result.winners, result.wins)
            sitting.result = replace(result, sentences=tuple(line.text for line in lines))
            self.announcer.say(self.t, lines)

    def _is_time_to_close(self, sitting: Sitting) -> bool:
        """Players who were asked to deal again are not cut short before the time is up."""
        interval, game = self._interval, self.session.game
        if not (interval and self._is_between_games):
            return sitting.left <= 0 and not game.has_begun
        was_invited = sitting.left + (self.t - interval.began) >= SHORTEST_GAME_SECONDS
        return sitting.left <= 0 or not (was_invited or play_off(self.session.plan, game.position.outcome))
