"""The last foul that was named: shown until the next flip, and open to be waved off for a few more."""

from dataclasses import dataclass, replace

from companion.core.session import Session, Update
from companion.rules import inputs
from companion.rules.events import Foul

OPEN_FLIPS = 5  # a grown-up needs that long to reach the screen


@dataclass(frozen=True)
class NamedFoul:
    """It was in the flip of that `step`, and `flips` have been played since."""

    foul: Foul
    step: int
    was_disputed: bool
    flips: int = 0


class Fouls:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.last: NamedFoul | None = None
        session.listeners.insert(0, self._hear)

    def _hear(self, update: Update) -> None:
        session, last = self._session, self.last
        foul = next((event for event in update.events if isinstance(event, Foul)), None)
        if foul and session.plan.style.fouls != "off":
            step = next(s for s in reversed(session.game.steps) if isinstance(s.entry, inputs.Flip | inputs.LateFlip))
            self.last = NamedFoul(foul, step.number, isinstance(step.entry, inputs.LateFlip))
        elif last and isinstance(update.entry, inputs.Flip):
            self.last = (
                replace(last, flips=last.flips + 1) if last.flips < OPEN_FLIPS and not last.was_disputed else None
            )
        elif isinstance(update.entry, inputs.Rework | inputs.Recount):
            self.last = None
