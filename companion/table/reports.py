"""What the table saw, and how sure it is."""

from dataclasses import dataclass
from typing import TypeAlias

from companion.rules import inputs
from companion.rules.events import Unsure
from companion.vision.geometry import Array


@dataclass(frozen=True, eq=False)
class SeenFlip:
    """`crops` has a picture for each card of its evidence. `spread` is how far apart the seats landed."""

    flip: inputs.Flip
    crops: tuple[Array | None, ...]
    landed: float
    spread: float


@dataclass(frozen=True)
class Swept:
    """The last flip has left the table, taken by `seat` if that was seen."""

    seat: int | None


# The inputs have the look's time. An Unsure is about cards that lie there and can't be called.
Report: TypeAlias = SeenFlip | Swept | inputs.Taken | inputs.Unseen | inputs.Held | Unsure
