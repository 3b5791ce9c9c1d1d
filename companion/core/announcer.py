"""Listens to a session and tells people of it: narrates, holds an answer back for --think, and counts down."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from companion.core.session import Session, Update, report_failure, tell_each
from companion.rules import inputs
from companion.rules.cards import Plays
from companion.rules.events import Battle, Correction, Event, Foul, GameOver, Notice, Reflip, War
from companion.rules.position import Position
from companion.setup.plan import Plan
from companion.voice import orders
from companion.voice.lines import Line, Urgency
from companion.voice.narrator import Narrator
from companion.voice.script import Script
from companion.voice.theme import load_theme

COUNTDOWN_SECONDS = 3.0  # time to take the pot, where the sweep is not seen


@dataclass(frozen=True)
class Announcement:
    """`t` is in seconds into the source, and None for typed games.

    With --think, `events` still come at once, for programs. People are shown `told`, which is held back.
    """

    t: float | None
    events: Sequence[Event]
    told: Sequence[Event]
    lines: Sequence[Line]

    def to_json(self) -> list[dict[str, object]]:
        when = {} if self.t is None else {"t": round(self.t, 2)}
        return [{"event": event.kind, **when, **event.to_json()} for event in self.events]


def _is_a_battle(events: Sequence[Event]) -> bool:
    """A tie is never held back: children start on a war at once, and must be told what to lay."""
    kinds = set(map(type, events))
    return Battle in kinds and War not in kinds


class Announcer:
    """`secret` has the events that are being held back. `rules_told` are the sentences of the rules in force."""

    def __init__(self, session: Session) -> None:
        self._session, self._is_timed = session, False
        self.listeners: list[Callable[[Announcement], object]] = []
        self.takings: list[Callable[[int | None], object]] = []  # told who took a pot, before any answer is revealed
        self.secret: Sequence[Event] = ()
        self._secret_lines: Sequence[Line] = ()
        self._asked_about: tuple[int, int] | None = None
        self._reveal_at = self._countdown_at = math.inf
        self.restyle(session.plan)
        session.listeners.append(self._hear)

    def restyle(self, plan: Plan) -> None:
        self.script = Script(plan, load_theme(plan.style.theme, plan.style.language))
        self._narrator = Narrator(self.script, self._session.match)
        self._last_call: Sequence[str] = ()
        self.rules_told: tuple[str, ...] = self._rules_from_the_deal() if self._is_timed else ()

    def begin_again(self) -> None:
        """The script stays if it can, since it knows which wordings have been heard."""
        if self._session.plan.rules != self.script.rules:
            self.restyle(self._session.plan)
        self._narrator = Narrator(self.script, self._session.match)

    def _rules_from_the_deal(self) -> tuple[str, ...]:
        return tuple(orders.rules_in_force(self.script, Position.dealt(self.script.rules), False, self._is_timed))

    @property
    def shown(self) -> Position:
        """The position that people may see."""
        game = self._session.game
        return game.steps[-1].position if self.secret else game.position

    @property
    def war_orders(self) -> tuple[str, ...]:
        return () if self.secret else tuple(orders.war_orders(self.script, self._session.game.position))

    def begin(self, t: float | None, resumed: bool) -> None:
        self._is_timed = t is not None
        opening = orders.rules_in_force(self.script, self._session.match.ahead, resumed, self._is_timed)
        self.rules_told = self._rules_from_the_deal() if resumed else tuple(opening)
        self._session.announce([Notice(sentence) for sentence in opening], t)
        self._countdown_at = t or 0.0

    def _hear(self, update: Update) -> None:
        t, entry, style = update.t, update.entry, self._session.plan.style
        events = [event for event in update.events if style.fouls != "off" or not isinstance(event, Foul)]
        if isinstance(entry, inputs.Turn):
            self.reveal(t)
        elif isinstance(entry, inputs.Rework) and self.secret:
            if self._asked_about and self._asked_about == self._latest_battle():
                self._ask_again(t, events)
                return
            self.secret = ()
        if style.think and isinstance(entry, inputs.Flip) and _is_a_battle(events):
            self._tell(t, events, (), self._hold_back(t, events, entry.plays))
        else:
            self._tell(t, events, events, self._narrated(events, t))

    def _latest_battle(self) -> tuple[int, int] | None:
        """The numbers of its game and its step, if nothing has happened since."""
        games = self._session.match.games
        return next(((len(games), step.number) for step in games[-1].steps[-1:] if _is_a_battle(step.events)), None)

    def _hold_back(self, t: float | None, answer: Sequence[Event], plays: Plays) -> list[Line]:
        """Gives the question. The answer is worded now, because the match may have moved on when it is told."""
        self.secret, self._secret_lines, self._asked_about = answer, self._narrated(answer, t), self._latest_battle()
        self._reveal_at = (t or 0.0) + (self._session.plan.style.think or 0.0)
        return self._narrator.question(plays)

    def _ask_again(self, t: float | None, events: Sequence[Event]) -> None:
        """After a correction that leaves the battle standing. It is told with the counts from before that battle."""
        step = self._session.game.steps[-1]
        end = next((place for place, event in enumerate(events) if isinstance(event, GameOver)), len(events))
        told = [replace(e, counts=step.position.counts) if isinstance(e, Correction) else e for e in events[:end]]
        asides = [event for event in self.secret if isinstance(event, Notice | Foul)]
        answer = [*(event for event in step.events if not isinstance(event, GameOver)), *events[end:], *asides]
        lines = self._narrated(told, t)
        self._tell(t, events, told, [*lines, *self._hold_back(t, answer, getattr(step.entry, "plays", ()))])

    def _narrated(self, events: Sequence[Event], t: float | None) -> Sequence[Line]:
        """Programs and the page get the events even if no words can be found for them."""
        try:
            return self._narrator.lines(events, t)
        except Exception as error:
            report_failure(error, self._session.warn)
            return ()

    def reveal(self, t: float | None, taken_by: int | None = None) -> None:
        events, lines, self.secret, script = self.secret, list(self._secret_lines), (), self.script
        if not events:
            return
        battle = next(event for event in events if isinstance(event, Battle))
        if taken_by is not None:
            right = script.rules.side_of(taken_by) == script.rules.side_of(battle.winner)
            lines.insert(1, script.line("right" if right else "not-quite", name=script.names([battle.winner])))
        self._tell(t, (), events, lines)

    def repeat(self, t: float | None) -> None:
        """Aloud, even where the mood left it unspoken, and without its sounds and asides."""
        first, *rest = self._last_call or [self.script.text("nothing-to-repeat")]
        self._publish(t, (), (), [self.script.plain(first, Urgency.CALL), *map(self.script.plain, rest)])

    def say(self, t: float | None, lines: Sequence[Line]) -> None:
        """Lines that are already worded. Programs get them as notices."""
        if notices := [Notice(line.text) for line in lines]:
            self._publish(t, notices, notices, lines)

    def say_score(self, t: float | None) -> None:
        self._publish(t, (), (), [self._narrator.score(self.shown)])

    def _tell(self, t: float | None, events: Sequence[Event], told: Sequence[Event], lines: Sequence[Line]) -> None:
        if any(line.is_a_call for line in lines) or any(isinstance(event, GameOver) for event in told):
            self._last_call = [line.text for line in lines if line.urgency is not Urgency.ASIDE]
        self._publish(t, events, told, lines)

    def swept(self, t: float, taken_by: int | None) -> None:
        tell_each(self.takings, taken_by, self._session.warn)
        self.reveal(t, taken_by)
        if self._countdown_at < math.inf:
            self._countdown_at = t

    def tick(self, t: float | None) -> None:
        """A typed game has no clock, so nothing in it waits but the answer."""
        if t is not None and t >= self._reveal_at:
            self.reveal(t)
        game, plan = self._session.game, self._session.plan
        is_due = self._countdown_at < math.inf and (t is None or t >= self._countdown_at)
        if is_due and not (self.secret or game.position.outcome or game.position.awaiting or game.clock.paused):
            self._countdown_at = math.inf
            if plan.style.countdown:
                key = "chant" if game.position.at_war and plan.rules.face_down else "countdown"
                self._publish(t, (), (), [self.script.line(key)])

    def _publish(self, t: float | None, events: Sequence[Event], told: Sequence[Event], lines: Sequence[Line]) -> None:
        if any(isinstance(event, Battle | War | Reflip) for event in told):
            self._countdown_at = (t or 0.0) + COUNTDOWN_SECONDS * (not self._session.game.position.at_war)
        announcement = Announcement(t, [*map(self._narrator.worded, events)], told, lines)
        tell_each(self.listeners, announcement, self._session.warn)
