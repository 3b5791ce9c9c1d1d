"""A match with its journal. It applies each input, saves it, and then tells its listeners."""

import copy
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar

from companion.errors import InputError, Message, OutputLost
from companion.rules import inputs
from companion.rules.events import Event, GameOver, NewRecord
from companion.rules.game import Game
from companion.rules.match import Match
from companion.setup.plan import Plan
from companion.store import answers, seating
from companion.store.answers import Answer
from companion.store.database import JournalError
from companion.store.files import Warn
from companion.store.journal import Journal, Log, Unfinished
from companion.store.records import RECORDS, broken_by

News = TypeVar("News")
MOVE_NO_CARD = inputs.Timing | inputs.Seating | inputs.Doubt | inputs.Taken | inputs.Unseen | inputs.Held


def report_failure(error: Exception, warn: Warn) -> None:
    warn(Message.of("error-follower-failed", kind=type(error).__name__, english=str(error)))


def tell_each(listeners: Iterable[Callable[[News], object]], news: News, warn: Warn) -> None:
    """One that fails stops neither the others nor the game."""
    for listener in listeners:
        try:
            listener(news)
        except OutputLost:
            raise
        except Exception as error:
            report_failure(error, warn)


@dataclass(frozen=True)
class Update:
    """`t` is in seconds into the source, and None for typed games. `entry` is the input behind the events, if any."""

    t: float | None
    events: Sequence[Event]
    entry: inputs.Input | None = None


class Session:
    """Belongs to one thread. `revision` counts the inputs that moved cards, or may have.

    `renamings` are told the plan when a player's name has been changed or deleted on the roster. `successions` are
    given the finished match's session when another match follows it here.
    """

    def __init__(self, log: Log, journal: Journal | None, warn: Warn) -> None:
        self.log, self.match, self.plan, self.warn = log, Match(log.plan.rules), log.plan, warn
        self.listeners: list[Callable[[Update], object]] = []
        self.renamings: list[Callable[[Plan], object]] = []
        self.successions: list[Callable[[Session], object]] = []
        self.revision, self._journal = 0, journal
        self._resumed_at, self._is_saving = 0.0, True

    @classmethod
    def resumed(cls, command: str, saved: Unfinished, journal: Journal | None, warn: Warn) -> "Session":
        log = Log(command, saved.plan, id=saved.id, saved=len(saved.inputs), tie=saved.tie, players=saved.players)
        session = cls(log, journal, warn)
        try:
            for entry in saved.inputs:
                session._apply(entry)
        except (InputError, TypeError, LookupError) as error:
            raise JournalError("error-record-damaged", game=str(saved.game)) from error
        session._resumed_at = saved.inputs[-1].t if saved.inputs else 0.0
        return session

    @property
    def game(self) -> Game:
        return self.match.game

    def begin_again(self, plan: Plan) -> None:
        """A new match for the same players, on the same timeline and for the same listeners."""
        finished = copy.copy(self)
        self.log = Log(self.log.command, plan, players=self.log.players, table=self.log.table)
        self.match, self.plan, self.revision = Match(plan.rules), plan, self.revision + 1
        tell_each(self.successions, finished, self.warn)

    def game_time(self, t: float | None) -> float:
        """A resumed game's timeline goes on from its last input."""
        return self._resumed_at + (t or 0.0)

    def change_settings(self, plan: Plan, t: float | None = None) -> None:
        """The voice, deck, area and seats may change in mid-game. The rules and names may not."""
        if plan.seats != self.plan.seats:
            self.enter(inputs.Seating(self.game_time(t), plan.seats))
        self.plan = replace(self.plan, style=plan.style, deck=plan.deck, area=plan.area)
        self.log.plan = replace(self.plan, seats=self.log.plan.seats)

    def follow_roster(self) -> None:
        if self._journal and any(self.log.players):
            with suppress(JournalError):  # which is told of when it is written
                now = self._journal.read(seating.as_they_are_now, self.log.plan, self.log.players)
                self.log.plan, self.log.players = now
        self._take_new_names()

    def _take_new_names(self) -> None:
        if (saved := self.log.plan).names != self.plan.names:
            self.plan = replace(self.plan, names=saved.names, style=replace(self.plan.style, say=saved.style.say))
            tell_each(self.renamings, self.plan, self.warn)

    def do_not_save(self) -> None:
        self._journal = None

    def catch_up(self) -> bool:
        """Tries again to save what could not be. Gives whether all is saved."""
        return self._is_saving or not self._journal or self._save(self._journal, ())

    def stop_clock(self, t: float | None) -> None:
        if self.game.clock.running:
            self.enter(inputs.Lull(self.game_time(t)))

    def submit(
        self, entry: inputs.Input, t: float | None, afterwards: Sequence[Event] = (), crops: Sequence[bytes] = ()
    ) -> None:
        tell_each(self.listeners, Update(t, [*self.enter(entry, crops), *afterwards], entry), self.warn)

    def announce(self, events: Sequence[Event], t: float | None) -> None:
        """Events that change nothing in the game, and so are not saved."""
        tell_each(self.listeners, Update(t, events), self.warn)

    def enter(self, entry: inputs.Input, crops: Sequence[bytes] = ()) -> list[Event]:
        """Apply an input and save it, without a word. A match is saved from its first card on."""
        events, journal = self._apply(entry), self._journal if self.log.id or self._has_begun else None
        if journal and self._save(journal, crops) and any(isinstance(event, GameOver) for event in events):
            return [*events, *self._new_records(journal)]
        return events

    def note_answers(self, answers: Sequence[Answer]) -> None:
        if self._journal:
            self.log.unsaved_answers += answers
            self._save(self._journal, ())

    def marks_of(self, seat: int) -> list[tuple[str, bool]]:
        """Every fact that this player has answered, oldest first, and whether it was right."""
        with suppress(JournalError):  # which is told of when it is written
            if self._journal and self.log.players and (player := self.log.players[seat]):
                return [(fact, bool(right)) for _, fact, right, _ in self._journal.read(answers.given_by, player)]
        return []

    @property
    def _has_begun(self) -> bool:
        return any(game.has_begun for game in self.match.games)

    def _apply(self, entry: inputs.Input) -> list[Event]:
        events = self.match.apply(entry)
        self.log.entries.append((entry, events))
        self.revision += not isinstance(entry, MOVE_NO_CARD)
        if isinstance(entry, inputs.Seating):
            self.plan = replace(self.plan, seats=entry.seats)
        return events

    def _save(self, journal: Journal, crops: Sequence[bytes]) -> bool:
        try:
            journal.save(self.log, self.match, crops)
        except JournalError as error:
            if self._is_saving:
                self.warn(Message.of("error-unsaved", error=error))
            self._is_saving = False
        else:
            self._is_saving = True
            self._take_new_names()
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
