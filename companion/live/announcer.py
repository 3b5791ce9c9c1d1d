"""Listens to a session and tells people of it: narrates, holds an answer back for --think, and counts down."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from companion.rules import inputs
from companion.rules.events import Battle, Event, Foul, Notice, Reflip, War
from companion.rules.position import Position
from companion.session import Session, Update, report_failure, tell_each
from companion.voice import calls, orders
from companion.voice.lines import Line, Urgency
from companion.voice.narrator import Narrator
from companion.voice.script import Script
from companion.voice.theme import load_theme

TIE_THINKING_SECONDS = 8.0  # nobody sweeps a tie, so --think sweep needs an end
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


class Announcer:
    """`secret` has the events that are being held back. `rules_told` are the sentences of the rules in force."""

    def __init__(self, session: Session) -> None:
        self._session, self.script = session, Script(session.plan, load_theme(session.plan.style.theme))
        self._narrator = Narrator(self.script, session.match)
        self.listeners: list[Callable[[Announcement], object]] = []
        self.secret: Sequence[Event] = ()
        self.rules_told: tuple[str, ...] = ()
        self._secret_lines: Sequence[Line] = ()
        self._reveal_at = self._countdown_at = math.inf
        session.listeners.append(self._hear)

    @property
    def shown(self) -> Position:
        """The position that people may see."""
        game = self._session.game
        return game.steps[-1].position if self.secret else game.position

    @property
    def war_orders(self) -> tuple[str, ...]:
        return () if self.secret else tuple(orders.war_orders(self.script, self._session.game.position))

    def begin(self, t: float | None, resumed: bool) -> None:
        match, timed = self._session.match, t is not None
        opening = orders.rules_in_force(self.script, match.ahead, resumed, timed)
        from_the_deal = orders.rules_in_force(self.script, Position.dealt(match.rules), False, timed) if resumed else ()
        self.rules_told = tuple(from_the_deal or opening)
        self._session.announce([Notice(sentence) for sentence in opening], t)
        self._countdown_at = t or 0.0

    def _hear(self, update: Update) -> None:
        t, entry, style = update.t, update.entry, self._session.plan.style
        events = [event for event in update.events if style.fouls == "on" or not isinstance(event, Foul)]
        if isinstance(entry, inputs.Turn):
            self.reveal(t)
        elif isinstance(entry, inputs.Rework):
            self.secret = ()
        if style.think and isinstance(entry, inputs.Flip) and any(isinstance(event, Battle | War) for event in events):
            is_tie = any(isinstance(event, War) for event in events)
            # Worded now, because the match may have moved on by the time that they are told.
            self.secret, self._secret_lines = events, self._narrated(events, cards_were_named=True)
            self._reveal_at = (t or 0.0) + (TIE_THINKING_SECONDS if is_tie and style.think == math.inf else style.think)
            self._publish(t, events, (), [*calls.cards_named(self.script, entry.plays), self.script.line("think")])
        else:
            self._publish(t, events, events, self._narrated(events))

    def _narrated(self, events: Sequence[Event], cards_were_named: bool = False) -> Sequence[Line]:
        """Programs and the page get the events even if no words can be found for them."""
        try:
            return self._narrator.lines(events, cards_were_named)
        except Exception as error:
            report_failure(error, self._session.warn)
            return ()

    def reveal(self, t: float | None, taken_by: int | None = None) -> None:
        events, lines, self.secret, script = self.secret, self._secret_lines, (), self.script
        if not events:
            return
        battle = next((event for event in events if isinstance(event, Battle)), None)
        if battle and taken_by is not None:
            right = script.rules.side_of(taken_by) == script.rules.side_of(battle.winner)
            verdict = script.line("right" if right else "not_quite", Urgency.CALL, name=script.names([battle.winner]))
            lines = [verdict, *(replace(line, urgency=Urgency.FOLLOWING) for line in lines)]
        self._publish(t, (), events, lines)

    def swept(self, t: float, taken_by: int | None) -> None:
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
