"""Turns what players say, and the passing of time, into a game's inputs. It needs no camera; the Referee adds one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from companion.core.announcer import Announcer
from companion.core.factors import Factors
from companion.core.fouls import NamedFoul
from companion.core.session import Session, Update, tell_each
from companion.core.sitting import Sitting
from companion.errors import InputError
from companion.histories.judge import Judge, Question
from companion.rules import inputs, notation
from companion.rules.cards import Card, Counts, Plays
from companion.rules.events import Event, Unsure
from companion.rules.reasons import UNREADABLE, By, Deed
from companion.setup.plan import Plan

if TYPE_CHECKING:
    from companion.vision.sighting import Look

SLEEP_SECONDS = 10.0  # with no tick for this long, the computer was asleep


class Scorekeeper:
    """All that the core knows of whoever runs a game. What can't be done raises InputError and changes nothing.

    `t` is in seconds into the source. A game that is not `timed` has no clock.
    """

    def __init__(self, session: Session, timed: bool = True) -> None:
        self.session, self.announcer, self.t, self._timed = session, Announcer(session), 0.0, timed
        self.unreadable_cards, self._judge = 0, Judge(session.match, session.enter)
        self._asked: tuple[int, Question | None] = -1, None
        self.factors = Factors(session, self.announcer)
        self.sitting: Sitting | None = None
        session.listeners.append(self._count_unreadable)

    @property
    def when(self) -> float | None:
        """The time that announcements carry."""
        return self.t if self._timed else None

    @property
    def now(self) -> float:
        """The time that inputs carry."""
        return self.session.game_time(self.t)

    @property
    def is_done(self) -> bool:
        return self.session.match.is_over and not self.announcer.secret

    @property
    def unread_seat(self) -> int | None:
        """Whose card lies there and can't be read."""
        return None

    @property
    def blind(self) -> str:
        """Why the table can't be seen: "gone", "black" or "frozen". Empty if it can."""
        return ""

    @property
    def foul(self) -> NamedFoul | None:
        """One that can still be waved off."""
        return None

    @property
    def counting(self) -> tuple[int, int] | None:
        """The seat that is to lay its cards out, and how many have been counted."""
        return None

    @property
    def awaits_a_deal(self) -> bool:
        """The game is over, and the cards alone can begin the next."""
        return False

    @property
    def question(self) -> Question | None:
        """What the page asks of the players, until they answer or the cards settle it."""
        if self._asked[0] != len(self.session.log.entries):
            self._asked = len(self.session.log.entries), self._judge.question()
        return self._asked[1]

    def begin(self) -> None:
        resumed = bool(self.session.log.saved)
        if self.session.game.clock.paused:
            self.session.enter(inputs.Unpause(self.now))
        self.session.stop_clock(self.when)
        self.announcer.begin(self.when, resumed)
        self.factors.tick(self.when)

    def begin_again(self, plan: Plan) -> None:
        session = self.session
        session.begin_again(plan)
        self.announcer.begin_again()
        self._judge, self._asked = Judge(session.match, session.enter), (-1, None)
        self.factors = Factors(session, self.announcer)

    def wave_off(self) -> None:
        raise InputError("error-no-foul")

    def see(self, look: "Look") -> None:
        self.tick(look.t)

    def tick(self, t: float) -> None:
        if t - self.t > SLEEP_SECONDS:
            self.session.stop_clock(self.t)
        self.t = max(self.t, t)
        self._keep_time()
        self.factors.tick(self.when)
        self.announcer.tick(self.when)

    def _keep_time(self) -> None:
        if self._timed:
            self._run_clock(self.t)

    def _run_clock(self, settled_until: float) -> None:
        """Every flip that landed before `settled_until` has been called."""
        while entry := self.session.game.due(self.now, self.session.game_time(settled_until)):
            self.session.submit(entry, self.when)

    def finish(self) -> None:
        """The source has ended, so no flip can still be on its way."""
        self._run_clock(self.t)
        self.announcer.reveal(self.when)
        self.do_without_camera()

    def do_without_camera(self) -> None:
        """The players chose to go on with none."""

    def use_deck(self, name: str) -> None:
        self.session.change_settings(replace(self.session.plan, deck=name))
        self.unreadable_cards = 0

    def submit(self, kind: Callable[[float], inputs.Input]) -> None:
        self.session.submit(kind(self.now), self.when)

    def toggle_pause(self) -> None:
        self.submit(inputs.Unpause if self.session.game.clock.paused else inputs.Pause)

    def undo(self, final: bool = False) -> None:
        deed = None if final else self.session.game.to_take_back
        self.session.submit(inputs.Undo(self.now, final), self.when)
        if deed and deed.what is Deed.MEND:  # or the same cards would lead to it again
            self.session.enter(inputs.Held(self.now, by=By.PLAYER))

    def redo(self) -> None:
        self.submit(inputs.Redo)

    def set_counts(self, counts: Counts) -> None:
        self.session.submit(inputs.Recount(self.now, counts), self.when)

    def amend(self, number: int, plays: Plays) -> None:
        self.session.submit(inputs.Amend(self.now, number, plays), self.when)

    def name_unread_card(self, card: Card) -> bool:
        """False if no card is waiting to be read."""
        return False

    def enter_cards(self, text: str) -> None:
        """The one card that could not be read, or a whole flip."""
        plays = notation.parse_plays(notation.cleaned(text))
        if [len(play) for play in plays] != [1] or not self.name_unread_card(plays[0][0]):
            self.enter_flip(plays)

    def enter_flip(self, plays: Sequence[Sequence[Card]]) -> Plays:
        """Takes the plays of those who are due to flip, in seat order, and gives them by seat."""
        plan, ahead = self.session.plan, self.session.match.ahead
        if ahead.outcome:
            raise InputError("error-game-over")
        flip = notation.seated([*map(tuple, plays)], ahead.cards_to_flip(plan.rules), plan.names)
        if self.question and isinstance(self.session.game.steps[-1].entry, inputs.Unseen | inputs.Doubt):
            self._judge.answer(self.now, None)  # this is the flip that was asked about
        self.session.submit(inputs.Flip(self.now, flip, factors=self.factors.due), self.when)
        return flip

    def _tell(self, events: Sequence[Event], entry: inputs.Input | None = None) -> None:
        if events or entry:
            tell_each(self.session.listeners, Update(self.when, events, entry), self.session.warn)

    def ask_who_took_it(self, unseen: inputs.Unseen) -> None:
        self.announcer.reveal(self.when)
        self._tell(self._judge.see_unseen_play(replace(unseen, t=self.now)))

    def answer(self, taker: int | None) -> None:
        """To the open question. None says that nothing was played."""
        self._tell(self._judge.answer(self.now, taker), self.session.log.entries[-1][0])

    def _count_unreadable(self, update: Update) -> None:
        self.unreadable_cards += sum(isinstance(event, Unsure) and event.cause in UNREADABLE for event in update.events)
