"""All that can happen to a game. A game is the fold of these, so undo and resume are one mechanism.

`t` is in seconds on the game's own timeline, which only runs forward.
"""

from dataclasses import dataclass
from typing import TypeAlias

from companion.rules.cards import Counts, Plays, with_factors
from companion.rules.reasons import By, Cause, Mishap

Chances: TypeAlias = tuple[float, ...]


@dataclass(frozen=True)
class Flip:
    """What the camera saw stays as it was, whatever is later made of it. A typed flip has none of that.

    `evidence` and `suits` have the reader's probabilities for each card, before any prior. `owners` has the ways to
    give those cards to the seats, each with its chance. `backs` has, for each seat, how well 0, 1, 2 ... face-down
    cards fit what was seen, if any were.

    The rest is what was made of it. `face_down` is how many cards each seat laid before it, where that differs from the
    rule. Later cards may show that it had another `taker` than the strongest card, that it `was_a_tie` though it was
    not read so, or that it `was_no_flip`.
    """

    t: float
    plays: Plays
    evidence: tuple[Chances, ...] = ()
    face_down: Counts = ()
    suits: tuple[Chances, ...] = ()
    owners: tuple[tuple[tuple[int, ...], float], ...] = ()
    backs: tuple[Chances, ...] = ()
    taker: int | None = None
    was_a_tie: bool = False
    was_no_flip: bool = False
    factors: Counts = ()  # by seat, in `times-table`. They go with whichever cards each seat turns out to have flipped

    def __post_init__(self) -> None:
        object.__setattr__(self, "plays", with_factors(self.plays, self.factors))


@dataclass(frozen=True)
class Taken:
    """The last flip's pot has left the table. `takers` is how well each seat fits the way that it went."""

    t: float
    takers: Chances


@dataclass(frozen=True)
class Unseen:
    """Play may have gone on that was not read. It moves no card: the guesses at it are the steps just before it.

    `flips` has the chances of 0, 1, 2 ... flips, and `takers` those of who won them. With `pot_has_left`, no war can
    still be under way. It is `by` a player once they have said who took it.
    """

    t: float
    cause: Cause
    flips: Chances
    takers: Chances = ()
    pot_has_left: bool = False
    by: By = By.REFEREE


@dataclass(frozen=True)
class Held:
    """The seats were seen to have cards, or none. With no seats, nobody has played for a while.

    By a player, it says that the counts are right as they stand.
    """

    t: float
    seats: tuple[int, ...] = ()
    has_cards: bool = True
    by: By = By.REFEREE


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
    """Takes back the last thing done, be it a turn, a fix or a dispute.

    Where nobody sees what it would take back, as in a typed file, it is `final`: what was done before it stays, so it
    takes back a turn, and for good.
    """

    t: float
    final: bool = False


@dataclass(frozen=True)
class Redo:
    """Takes back the last Undo."""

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

    With no winner it was a tie. Unless a player said so, it leaves the counts in `doubt` by that many cards.
    """

    t: float
    winner: int | None
    by: By = By.REFEREE
    face_down: Counts = ()
    doubt: int = 2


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
    """The counts may be out by `cards`. With 0, they have proved right. Unless it `halts_wars`, only an end waits."""

    t: float
    cards: int
    cause: Cause | None = None
    player: int | None = None
    halts_wars: bool = True


@dataclass(frozen=True)
class Revision:
    """The step of this `number` was really `entry`, and the referee's guesses just before it should be `before`."""

    number: int
    entry: Flip | Unseen | Held
    before: tuple[UnreadFlip | Recount, ...] = ()


@dataclass(frozen=True)
class Mend:
    """Rewrites the game as later cards, or a player's answer, show it to have gone. `doubt` is what is left."""

    t: float
    revisions: tuple[Revision, ...]
    cause: Mishap | None = None
    player: int | None = None
    doubt: int = 0
    by: By = By.REFEREE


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
    """The players end the game early, or the referee does because they have gone."""

    t: float
    by: By = By.PLAYER


@dataclass(frozen=True)
class Emptied:
    """These seats have no cards left to flip, whatever the count says."""

    t: float
    seats: tuple[int, ...]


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
Knowledge: TypeAlias = Recount | Doubt | NoAnswer | Reopen | Emptied | Unseen | Held
Turn: TypeAlias = Flip | Claim | LateFlip | UnreadFlip | TimeUp | Stop | EndMatch | Knowledge
Rework: TypeAlias = Undo | Redo | Dispute | Amend | Mend
Timing: TypeAlias = TimeWarningDue | Pause | Unpause | Lull
Input: TypeAlias = Turn | Rework | Timing | Seating | Taken
