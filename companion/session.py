"""Wires a match to its journal and its listeners. Every command that plays goes through here."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from companion.errors import InputError
from companion.rules import inputs
from companion.rules.events import Battle, Event, Foul, GameOver, NewRecord, Notice, Reflip, War
from companion.rules.game import Game
from companion.rules.match import Match
from companion.rules.position import Position
from companion.setup.plan import Plan
from companion.setup.style import Style
from companion.store.database import JournalError, SetAside
from companion.store.files import Warn
from companion.store.journal import Journal, Log, Unfinished
from companion.store.records import RECORDS, broken_by
from companion.voice import calls, orders
from companion.voice.lines import Line, Urgency
from companion.voice.narrator import Narrator
from companion.voice.script import Script
from companion.voice.theme import load_theme

TIE_THINKING_SECONDS = 8.0  # nobody sweeps a tie, so --think sweep needs an end
COUNTDOWN_SECONDS = 3.0  # time to take the pot, where the sweep is not seen
KEEP_THE_SECRET = (inputs.TimeWarningDue, inputs.Pause, inputs.Unpause, inputs.Lull)
CORRECTIONS = (inputs.Undo, inputs.Dispute, inputs.Amend)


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


class Session:
    """Belongs to one thread."""

    def __init__(self, log: Log, journal: Journal | None, warn: Warn) -> None:
        self.log, self.match = log, Match(log.plan.rules)
        self.script = Script(log.plan, load_theme(log.plan.style.theme))
        self.listeners: list[Callable[[Announcement], None]] = []
        self.secret: Sequence[Event] = ()
        self._narrator, self._journal, self._warn = Narrator(self.script, self.match), journal, warn
        self._resumed_at, self._reveal_at, self._countdown_at, self._is_saving = 0.0, math.inf, math.inf, True

    @classmethod
    def resumed(cls, command: str, saved: Unfinished, journal: Journal | None, warn: Warn) -> "Session":
        log = Log(command, saved.plan, id=saved.id, saved=len(saved.inputs))
        try:
            session = cls(log, journal, warn)
        except InputError as error:
            warn(f"{error} The game goes on without its theme.")
            log.plan = replace(log.plan, style=replace(log.plan.style, theme=Style.theme))
            session = cls(log, journal, warn)
        session.log.entries += [(entry, session.match.apply(entry)) for entry in saved.inputs]
        session._resumed_at = saved.inputs[-1].t if saved.inputs else 0.0
        return session

    @property
    def plan(self) -> Plan:
        return self.log.plan

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def shown(self) -> Position:
        """The position that people may see."""
        return self.game.steps[-1].position if self.secret else self.game.position

    def game_time(self, t: float | None) -> float:
        """A resumed game's timeline goes on from its last input."""
        return self._resumed_at + (t or 0.0)

    def begin(self, t: float | None) -> None:
        resumed = bool(self.log.entries)
        if self.game.clock.paused:
            self.enter(inputs.Unpause(self.game_time(t)))
        self.stop_clock(t)
        opening = orders.rules_in_force(self.script, self.match.ahead, resumed, timed=t is not None)
        self.announce([Notice(sentence) for sentence in opening], t)
        self._countdown_at = t or 0.0

    def stop_clock(self, t: float | None) -> None:
        if self.game.clock.running:
            self.enter(inputs.Lull(self.game_time(t)))

    def submit(
        self, entry: inputs.Input, t: float | None, afterwards: Sequence[Event] = (), crops: Sequence[bytes] = ()
    ) -> None:
        if not isinstance(entry, KEEP_THE_SECRET + CORRECTIONS):
            self.reveal(t)
        events = [*self.enter(entry, crops), *afterwards]
        if isinstance(entry, CORRECTIONS):
            self.secret = ()
        think = self.plan.style.think
        if think and isinstance(entry, inputs.Flip) and any(isinstance(event, Battle | War) for event in events):
            is_tie = any(isinstance(event, War) for event in events)
            self.secret = events
            self._reveal_at = (t or 0.0) + (TIE_THINKING_SECONDS if is_tie and think == math.inf else think)
            lines = [*calls.cards_named(self.script, entry.plays), self.script.line("think")]
            self._publish(Announcement(t, events, (), lines))
        else:
            self.announce(events, t)

    def announce(self, events: Sequence[Event], t: float | None) -> None:
        events = [event for event in events if self.plan.style.fouls == "on" or not isinstance(event, Foul)]
        self._publish(Announcement(t, events, events, self._narrator.lines(events)))

    def reveal(self, t: float | None, taken_by: int | None = None) -> None:
        events, self.secret, script = self.secret, (), self.script
        if not events:
            return
        lines = self._narrator.lines(events, cards_were_named=True)
        battle = next((event for event in events if isinstance(event, Battle)), None)
        if battle and taken_by is not None:
            right = script.rules.side_of(taken_by) == script.rules.side_of(battle.winner)
            verdict = script.line("right" if right else "not_quite", Urgency.CALL, name=script.names([battle.winner]))
            lines = [verdict, *(replace(line, urgency=Urgency.FOLLOWING) for line in lines)]
        self._publish(Announcement(t, (), events, lines))

    def swept(self, t: float, taken_by: int | None) -> None:
        self.reveal(t, taken_by)
        if self._countdown_at < math.inf:
            self._countdown_at = t

    def tick(self, t: float | None) -> None:
        """A typed game has no clock, so nothing in it waits but the answer."""
        if t is not None and t >= self._reveal_at:
            self.reveal(t)
        position = self.game.position
        is_due = self._countdown_at < math.inf and (t is None or t >= self._countdown_at)
        if is_due and not (self.secret or position.outcome or position.awaiting or self.game.clock.paused):
            self._countdown_at = math.inf
            if self.plan.style.countdown:
                key = "chant" if position.at_war and self.plan.rules.face_down else "countdown"
                self._publish(Announcement(t, (), (), [self.script.line(key)]))

    def _publish(self, announcement: Announcement) -> None:
        if any(isinstance(event, Battle | War | Reflip) for event in announcement.told):
            self._countdown_at = (announcement.t or 0.0) + COUNTDOWN_SECONDS * (not self.game.position.at_war)
        announcement = replace(announcement, events=[*map(self._narrator.worded, announcement.events)])
        for listener in self.listeners:
            listener(announcement)

    def enter(self, entry: inputs.Input, crops: Sequence[bytes] = ()) -> list[Event]:
        """Apply an input and save it, without a word."""
        events = self.match.apply(entry)
        self.log.entries.append((entry, events))
        if self._journal and self._save(self._journal, crops) and any(isinstance(e, GameOver) for e in events):
            return [*events, *self._new_records(self._journal)]
        return events

    def _save(self, journal: Journal, crops: Sequence[bytes]) -> bool:
        try:
            try:
                journal.save(self.log, self.match, crops)
            except SetAside as news:
                self._warn(f"{news} This game goes on in a new file.")
                journal.save(self.log, self.match, crops)
        except JournalError as error:
            if self._is_saving:
                self._warn(f"{error} Until then this game goes on unsaved.")
            self._is_saving = False
        else:
            self._is_saving = True
        return self._is_saving

    def _new_records(self, journal: Journal) -> list[Event]:
        try:
            history = journal.history()
        except JournalError:
            return []
        ours = max((game["id"] for game in history if game["match"] == self.log.id), default=0)
        return [
            NewRecord(name, value, RECORDS[name].title, RECORDS[name].unit) for name, value in broken_by(ours, history)
        ]
