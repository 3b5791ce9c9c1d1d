"""What the table tells the game."""

from dataclasses import dataclass
from typing import TypeAlias

from companion.rules.cards import Plays
from companion.rules.events import Unsure
from companion.vision.geometry import Array


@dataclass(frozen=True, eq=False)
class SeenFlip:
    """`evidence` and `crops` have an item for each card in turn. `spread` is how far apart the seats landed."""

    plays: Plays
    evidence: tuple[tuple[float, ...], ...]
    crops: tuple[Array | None, ...]
    landed: float
    spread: float


@dataclass(frozen=True)
class Swept:
    """The last flip has left the table, towards `seat` if that was seen."""

    seat: int | None


@dataclass(frozen=True)
class SweptUnread:
    seat: int


@dataclass(frozen=True)
class NotOut:
    seat: int


Finding: TypeAlias = SeenFlip | Swept | SweptUnread | NotOut | Unsure
