"""All that can happen to a game. A game is the fold of these, so undo and resume are one mechanism.

`t` is in seconds on the game's own timeline, which only runs forward.
"""

from dataclasses import dataclass
from typing import TypeAlias

from companion.rules.cards import Counts, Plays


@dataclass(frozen=True)
class Flip:
    """`evidence` has the reader's rank probabilities for each card in turn, and is empty for typed cards."""

    t: float
    plays: Plays
    evidence: tuple[tuple[float, ...], ...] = ()


@dataclass(frozen=True)
class TimeUp:
    t: float


@dataclass(frozen=True)
class TimeWarningDue:
    t: float
    seconds: int


@dataclass(frozen=True)
class Undo:
    t: float


@dataclass(frozen=True)
class Dispute:
    t: float


@dataclass(frozen=True)
class Recount:
    """What each player holds, without the cards on the table."""

    t: float
    counts: Counts


@dataclass(frozen=True)
class Pause:
    t: float


@dataclass(frozen=True)
class Unpause:
    t: float


@dataclass(frozen=True)
class Lull:
    """Stops the clock until the next flip: nobody is playing, or the referee was closed."""

    t: float


Input: TypeAlias = Flip | TimeUp | TimeWarningDue | Undo | Dispute | Recount | Pause | Unpause | Lull
