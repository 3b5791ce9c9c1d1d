"""A line of speech, and the words that lines are made of."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

CHIME = "\N{BELL}"  # spoken as a sound


class Urgency(Enum):
    SHOUT = auto()  # cuts off whatever is playing
    CALL = auto()  # overtakes all but reminders
    FOLLOWING = auto()  # waits its turn, until a call overtakes it
    REMINDER = auto()  # still true after the next battle, so never dropped


@dataclass(frozen=True)
class Line:
    """`text` is shown. `spoken` is None where that is also what is said, and empty for a line that is only shown."""

    text: str
    urgency: Urgency = Urgency.FOLLOWING
    spoken: str | None = None

    @property
    def speech(self) -> str:
        return self.text if self.spoken is None else self.spoken


def counted(number: float, unit: str) -> str:
    return f"{number:g} {unit}" + ("" if number == 1 else "s")


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def duration(seconds: float) -> str:
    parts = ((seconds // 3600, "hour"), (seconds % 3600 // 60, "minute"), (round(seconds % 60, 1), "second"))
    return listed([counted(number, unit) for number, unit in parts if number])


def amount(value: float, units: str) -> str:
    return duration(max(round(value), 1)) if units == "seconds" else counted(value, units.removesuffix("s"))
