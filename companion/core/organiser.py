"""A steward who also sees to what follows a game: the players' return, a play-off, the next deal, a sitting's end."""

from dataclasses import replace

from companion.core.interval import Interval, Meaning, Unfinished
from companion.core.referee import Teach
from companion.core.session import Session
from companion.core.sitting import SHORTEST_GAME_SECONDS, WARNING_SECONDS, Sitting, result_of
from companion.core.steward import Steward
from companion.histories.recounts import pots_of
from companion.rules import inputs
from companion.rules.cards import Card, Plays
from companion.rules.events import Correction, Unsure
from companion.rules.game import UNSEEN
from companion.rules.match import Match
from companion.rules.reasons import UNREADABLE, By
from companion.setup.plan import Plan, play_off, rematch
from companion.table.expecting import Expecting
from companion.table.piles import Piles
from companion.table.reports import Report, SeenFlip
from companion.table.table import Table
from companion.vision.sighting import Look
from companion.voice import sittings
from companion.voice.lines import Urgency

WAITING_SECONDS = 180.0  # after a game, for the players to come back or deal again, if no page keeps the program open


def _no_odds(seat: int) -> dict[Card, float]:
    return {}


class Organiser(Steward):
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
        self._follows_on = follows_on and not session.log.tie
        self._interval: Interval | None = None
        self._unfinished: Unfinished | None = None
        self._ending: inputs.Input | None = None
        self._awaited: Expecting | None = None

    @property
    def is_done(self) -> bool:
        if self.sitting:
            return self.sitting.result is not None
        interval = self._interval
        may_go_on = interval and (interval.unfinished or self._follows_on) and self._has_camera
        return super().is_done and not (interval and may_go_on and self.t < interval.began + WAITING_SECONDS)

    @property
    def awaits_a_deal(self) -> bool:
        return self._has_camera and self._next_plan is not None

    def see(self, look: Look) -> None:
        if self._interval:
            self._interval.dealing.see(look)
        super().see(look)

    def _keep_time(self) -> None:
        super()._keep_time()
        self._follow_interval()
        if self.sitting:
            self._follow_sitting(self.sitting)

    def _end_for_now(self, ending: inputs.Emptied | inputs.Stop) -> None:
        expecting = self._expecting()
        odds = [*map(expecting.prior, range(len(expecting.cards)))]
        super()._end_for_now(ending)
        if self.session.game.ahead.outcome:
            self._ending, self._unfinished = ending, Unfinished(replace(expecting, prior=_no_odds), odds)

    def _act_on(self, report: Report) -> None:
        if self._is_between_games and not self.session.game.clock.paused:
            self._act_between_games(report)
        elif not (isinstance(report, inputs.Held) and self._only_old_cards_show()):
            super()._act_on(report)

    def _only_old_cards_show(self) -> bool:
        """After a single pass, cards that are being gathered up."""
        game = self.session.game
        if not (game.rules.single_pass and game.ahead.outcome):
            return False
        spent, faces = pots_of(game), (track for track in self.table.seen.tracker.tracks if track.is_open)
        return all(face.reading.card in spent for face in faces if face.reading.confidence > 0.8)

    @property
    def may_reopen(self) -> bool:
        return super().may_reopen and not self._unfinished

    @property
    def _has_stopped(self) -> bool:
        """Piles that seem empty may still wait for a recount."""
        position = self.session.game.position
        return bool(position.outcome or (position.awaiting and self._unfinished))

    @property
    def _is_between_games(self) -> bool:
        return self._interval is not None and self._has_stopped and not self.may_reopen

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
        if interval.unfinished and not interval.is_dealt:
            return interval.unfinished.expecting
        if not self._awaited:
            self._awaited = Expecting.of(Match((self._next_plan or self.session.plan).rules), _no_odds, False)
        return self._awaited

    def _follow_interval(self) -> None:
        plan, game = self.session.plan, self.session.game
        end, turns = game.position.outcome, (step.entry for step in reversed(game.steps))
        if self._unfinished and next((turn for turn in turns if not isinstance(turn, UNSEEN)), None) != self._ending:
            self._unfinished = None  # it was undone, or a recount has borne it out
        if not self._has_stopped or self.announcer.secret:
            self._interval = None
            return
        following, is_a_play_off = self._next_plan, play_off(plan, end) is not None
        self._unfinished = None if is_a_play_off and following else self._unfinished
        if not self._interval or self._interval.unfinished is not self._unfinished:
            self._interval, self._awaited = Interval(self.t, game, self._unfinished, is_a_play_off), None
        interval = self._interval
        if following and self._has_camera and not (interval.was_announced or self.session.match.between_games):
            interval.was_announced = True
            if is_a_play_off:
                self._say("play-off-how", cards=self.announcer.script.words.counted(max(following.rules.deal), "cards"))
            elif not self.sitting or self.sitting.has_time_for_a_game:
                self._say("deal-again")
        if not (self.may_reopen or self._recount) and interval.should_clear_the_table():
            self._clear_the_table()

    def _clear_the_table(self) -> None:
        """All that it knew of the last game's cards would mislead it now."""
        pictures, self._piles = self.table.seen.pictures, Piles()
        self.table = Table(self.session.plan.seats)
        self.table.seen.pictures = pictures

    def _act_between_games(self, report: Report) -> None:
        interval, following = self._interval, self._next_plan
        assert interval
        if isinstance(report, Unsure) and report.cause in UNREADABLE and following and interval.is_dealt:
            super()._act_on(report)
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
            interval.idle_flips += 1
            interval.dealing.note_flip()
            if following and interval.idle_flips == 2:  # the first may be two heaps that are pushed together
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
        if sitting.result or self._recount or not sitting.games:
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
        if not (interval and self._is_between_games and game.position.outcome):
            return sitting.left <= 0 and not game.has_begun
        was_invited = sitting.left + (self.t - interval.began) >= SHORTEST_GAME_SECONDS
        return sitting.left <= 0 or not (was_invited or play_off(self.session.plan, game.position.outcome))
