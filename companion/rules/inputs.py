"""All that can happen to a game. A game is the fold of these, so undo and resume are one mechanism.

`t` is in seconds on the game's own timeline, which only runs forward.
"""

from dataclasses import dataclass
from typing import TypeAlias

from companion.rules.cards import Counts, Plays
from companion.rules.reasons import By, Cause


@dataclass(frozen=True)
class Flip:
    """`evidence` has the reader's rank probabilities for each card in turn, and is empty for typed cards.

    `face_down` is how many cards each seat really laid before a war's flip, where that differs from the rule.
    """

    t: float
    plays: Plays
    evidence: tuple[tuple[float, ...], ...] = ()
    face_down: Counts = ()


@dataclass(frozen=True)
class Claim:
    """The seat that was first to answer a race. None says that both were, which is a war."""

    t: float
    seat: int | None


@dataclass(frozen=True)
class TimeUp:
    t: float


@dataclass(frozen=True)
class TimeWarningDue:
    t: float
    seconds: int


@dataclass(frozen=True)
class Undo:
    """Takes back the last turn, whatever was corrected since. It is the `undo` of typed games."""

    t: float


@dataclass(frozen=True)
class TakeBack:
    """Takes back the last thing done, be it a turn, a fix or a dispute."""

    t: float


@dataclass(frozen=True)
class Redo:
    """Takes back the last TakeBack."""

    t: float


@dataclass(frozen=True)
class Dispute:
    t: float


@dataclass(frozen=True)
class LateFlip:
    """Its cards landed too far apart, so it decides nothing."""

    t: float


@dataclass(frozen=True)
class UnreadFlip:
    """A flip that was not read, whose pot `winner` took. In a war that includes the face-down cards.

    The counts are in doubt if the referee saw it, and not if a player said so.
    """

    t: float
    winner: int
    by: By = By.REFEREE
    face_down: Counts = ()


@dataclass(frozen=True)
class Recount:
    """What each player holds, without the cards on the table. It is by the referee where that was inferred."""

    t: float
    counts: Counts
    by: By = By.PLAYER


@dataclass(frozen=True)
class Amend:
    """The true cards of an earlier flip, which is known by its step's `number`."""

    t: float
    number: int
    plays: Plays


@dataclass(frozen=True)
class Doubt:
    """The counts may be out by `cards`. With 0, they have proved right."""

    t: float
    cards: int
    cause: Cause | None = None
    player: int | None = None


@dataclass(frozen=True)
class NoAnswer:
    """Nobody gave the recount that was asked for."""

    t: float


@dataclass(frozen=True)
class Reopen:
    """These seats flipped, though the game had ended because some of them had no cards."""

    t: float
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Stop:
    """The players end the game early."""

    t: float


@dataclass(frozen=True)
class EndMatch:
    """The players end the match early. Most games won takes it, and a game under way counts for no one."""

    t: float


@dataclass(frozen=True)
class Seating:
    """Each seat's side of the picture. It means nothing to the rules, but a resumed game needs it."""

    t: float
    seats: tuple[str, ...]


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


# A turn moves cards, or changes what is known of them.
Turn: TypeAlias = Flip | Claim | LateFlip | UnreadFlip | TimeUp | Recount | Doubt | NoAnswer | Reopen | Stop | EndMatch
Rework: TypeAlias = Undo | TakeBack | Redo | Dispute | Amend
Timing: TypeAlias = TimeWarningDue | Pause | Unpause | Lull
Input: TypeAlias = Turn | Rework | Timing | Seating
