"""Gives each player a factor before each flip of `times-table`."""

from random import Random

from companion.core.announcer import Announcer
from companion.core.session import Session
from companion.rules import factors
from companion.rules.cards import Counts
from companion.rules.inputs import Flip
from companion.voice import orders

RECENT_ANSWERS = 200  # so that a table that has since been learned is favoured no longer


class Factors:
    """The same cards and answers give the same factors, so a film's calls never vary. An undo brings old ones back."""

    def __init__(self, session: Session, announcer: Announcer) -> None:
        self._session, self._announcer = session, announcer
        self._given: dict[object, Counts] = {}
        self._said: object = None

    @property
    def _turn(self) -> tuple[int, int]:
        """The game, and the number of its last flip."""
        turns = (step for step in reversed(self._session.game.steps) if isinstance(step.entry, Flip))
        return len(self._session.match.games), next((step.number for step in turns), 0)

    @property
    def due(self) -> Counts:
        """For the next flip, by seat. Empty in other variants."""
        session, rules = self._session, self._session.plan.rules
        if not rules.scoring.variant.takes_factors:
            return ()
        if (turn := self._turn) not in self._given:
            each = [
                factors.weights(tables, session.marks_of(seat)[-RECENT_ANSWERS:])
                for seat, tables in enumerate(rules.tables_by_seat)
            ]
            cards = [str(card) for play in session.game.position.last_flip for card in play]
            self._given[turn] = factors.drawn(each, Random(f"{turn} {cards}"))
        return self._given[turn]

    def tick(self, t: float | None) -> None:
        """They are said once the last answer is out."""
        match, announcer = self._session.match, self._announcer
        if not match.rules.scoring.variant.takes_factors or announcer.secret or match.game.position.awaiting:
            return
        if self._said != self._turn and not match.is_over:
            self._said = self._turn
            text = orders.factors(announcer.script, self.due, match.ahead.cards_to_flip(match.rules))
            announcer.say(t, [announcer.script.plain(text)])
