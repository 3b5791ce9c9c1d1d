"""A game: apply inputs, get events.

>>> from companion.rules.cards import Card
>>> game = Game(Rules())
>>> game.apply(Flip(0, ((Card("K"),), (Card("4"),))))[0].to_json()
{'event': 'battle', 'cards': [['K'], ['4']], 'winner': 0, 'won': 2, 'counts': [27, 25]}
>>> game.apply(Undo(0))
[Correction(by='player', counts=(26, 26))]
"""

from dataclasses import dataclass, replace

from companion.rules.clock import Clock
from companion.rules.events import Correction, Event, Notice, Reflip, TimeWarning
from companion.rules.inputs import Dispute, Flip, Input, Lull, Pause, Recount, TimeUp, TimeWarningDue, Undo, Unpause
from companion.rules.moves import Move
from companion.rules.position import Position
from companion.rules.settings import Rules


@dataclass(frozen=True)
class Step:
    """An input that can be taken back, with how things stood before it."""

    entry: Flip | TimeUp | Recount
    position: Position
    clock: Clock


class Game:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.position = Position.dealt(rules)
        self.clock = Clock(rules.time_limit)
        self._steps: list[Step] = []

    def apply(self, entry: Input) -> list[Event]:
        """An input that is refused, with an InputError, changes nothing."""
        match entry:
            case Flip() | TimeUp() if self.position.outcome:
                return [Notice("The game is over, so that changes nothing.")]
            case Flip() | TimeUp() | Recount():
                return self._move(entry)
            case Undo():
                return self._undo()
            case Dispute():
                return self._dispute()
            case TimeWarningDue():
                self.clock.warned(entry.seconds)
                return [TimeWarning(entry.seconds)]
            case Pause() | Lull():
                self.clock.stop(entry.t)
                self.clock.paused = isinstance(entry, Pause)
                return [Notice("Paused." if self.clock.paused else "The clock is stopped until the next flip.")]
            case Unpause():
                self.clock.paused = False
                if self.position.last_flip and not self.position.outcome:
                    self.clock.run(entry.t)
                return [Notice("Play on.")]

    def due(self, t: float, settled_until: float) -> Input | None:
        """What the clock calls for at `t`. Every flip that landed before `settled_until` has been applied."""
        if not self.clock.running:
            return None
        if self.clock.left(settled_until) <= 0 and not self.position.time_is_up:
            return TimeUp(t)
        if seconds := self.clock.warning_due(t):
            return TimeWarningDue(t, seconds)
        return Lull(t) if settled_until >= self.clock.lull_begins and self.clock.limit else None

    def _move(self, entry: Flip | TimeUp | Recount) -> list[Event]:
        move = Move(self.rules, self.position)
        match entry:
            case Flip():
                move.flip(entry.plays)
            case TimeUp():
                move.time_up()
            case Recount():
                move.recount(entry.counts)
        self._steps.append(Step(entry, self.position, replace(self.clock)))
        if isinstance(entry, Flip):
            self.clock.run(entry.t)
        if (self.position.time_is_up or isinstance(entry, TimeUp)) and not move.position.time_is_up:
            self.clock.start_round(entry.t)
        if move.position.outcome:
            self.clock.stop(entry.t)
        self.position = move.position
        return move.events

    def _undo(self) -> list[Event]:
        if not self._steps:
            return [Notice("There is nothing to undo.")]
        step = self._steps.pop()
        self.position = step.position
        if isinstance(step.entry, TimeUp):
            # A running clock would strike again at once, and hide the flip before it from a second undo.
            self.clock = replace(step.clock, paused=self.clock.paused)
            self.clock.stop(step.entry.t)
        elif not self._steps:
            self.clock = Clock(self.rules.time_limit, self.clock.paused)
        return [Correction("player", self.position.counts)]

    def _dispute(self) -> list[Event]:
        flips = [number for number, step in enumerate(self._steps) if isinstance(step.entry, Flip)]
        if not flips:
            return [Notice("There is no flip to dispute.")]
        later = [step.entry for step in self._steps[flips[-1] + 1 :]]
        self.position = self._steps[flips[-1]].position
        del self._steps[flips[-1] :]
        return [Reflip(self.position.counts), *(event for entry in later for event in self.apply(entry))]
