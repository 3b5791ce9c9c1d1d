"""What the table tells the game."""

from dataclasses import dataclass
from typing import TypeAlias

from companion.rules.cards import Counts, Plays
from companion.rules.events import Foul, Unsure
from companion.rules.reasons import Cause
from companion.vision.geometry import Array


@dataclass(frozen=True, eq=False)
class SeenFlip:
    """`evidence` and `crops` have an item for each card in turn. `spread` is how far apart the seats landed.

    `face_down` is how many cards each seat laid before it, if that was not what was due.
    """

    plays: Plays
    evidence: tuple[tuple[float, ...], ...]
    crops: tuple[Array | None, ...]
    landed: float
    spread: float
    face_down: Counts = ()
    fouls: tuple[Foul, ...] = ()


@dataclass(frozen=True)
class Swept:
    """The last flip has left the table, taken by `seat` if that was seen."""

    seat: int | None


@dataclass(frozen=True)
class SweptUnread:
    """A battle that was not called has left the table, taken by `seat`."""

    seat: int


@dataclass(frozen=True)
class LostCount:
    """The counts may be out by `cards`. It `is_answerable` if the players can say who took the battle that was due.

    With `pot_has_gone`, that was a war whose pot has left the table.
    """

    cause: Cause
    cards: int
    player: int | None = None
    is_answerable: bool = False
    pot_has_gone: bool = False


@dataclass(frozen=True)
class NotOut:
    seat: int


@dataclass(frozen=True)
class PlayedWithout:
    """The others have played a battle and taken it, so these seats have no cards, whatever the counts say."""

    seats: tuple[int, ...]


Report: TypeAlias = SeenFlip | Swept | SweptUnread | LostCount | NotOut | PlayedWithout | Foul | Unsure
