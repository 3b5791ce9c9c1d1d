"""Wires a game to its journal and its listeners. Every command that plays goes through here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from companion.rules.events import Event, Notice
from companion.rules.game import Game
from companion.rules.inputs import Input, Lull, Unpause
from companion.store.journal import GameRecord, Journal, JournalError
from companion.voice.lines import Line, Narrator


@dataclass(frozen=True)
class Announcement:
    """`t` is in seconds into the source, and None for typed games."""

    t: float | None
    events: Sequence[Event]
    lines: Sequence[Line]

    def to_json(self) -> list[dict[str, object]]:
        when = {} if self.t is None else {"t": round(self.t, 2)}
        return [{"event": event.kind, **when, **event.to_json()} for event in self.events]


class Listener(Protocol):
    def __call__(self, announcement: Announcement, /) -> None: ...


class Session:
    """Belongs to one thread."""

    def __init__(self, record: GameRecord, journal: Journal, warn: Callable[[str], None]) -> None:
        self.record = record
        self.game = Game(record.rules)
        self.narrator = Narrator(record.rules, record.names)
        self.listeners: list[Listener] = []
        self._journal: Journal | None = journal
        self._warn = warn
        for entry in record.earlier_inputs:
            self.game.apply(entry)
        self._resumed_at = record.earlier_inputs[-1].t if record.earlier_inputs else 0.0

    def game_time(self, t: float | None) -> float:
        """A resumed game's timeline goes on from its last input."""
        return self._resumed_at + (t or 0.0)

    def begin(self, t: float | None) -> None:
        if self.game.clock.paused:
            self._enter(Unpause(self.game_time(t)))
        self.stop_clock(t)
        opening = self.narrator.opening(self.game.position, bool(self.record.earlier_inputs), timed=t is not None)
        self.announce([Notice(sentence) for sentence in opening], t)

    def stop_clock(self, t: float | None) -> None:
        if self.game.clock.running:
            self._enter(Lull(self.game_time(t)))

    def submit(self, entry: Input, t: float | None, afterwards: Sequence[Event] = ()) -> None:
        self.announce([*self._enter(entry), *afterwards], t)

    def announce(self, events: Sequence[Event], t: float | None) -> None:
        announcement = Announcement(t, events, self.narrator.lines(events, self.game.position))
        for listener in self.listeners:
            listener(announcement)

    def _enter(self, entry: Input) -> list[Event]:
        events = self.game.apply(entry)
        if self._journal:
            try:
                self._journal.append(self.record, entry, events, self.game)
            except JournalError as error:
                self._journal = None  # a log with a hole in it would resume as a different game
                self._warn(f"{error} This game goes on, but is no longer saved.")
        return events
