"""A line of speech, and the words that lines are made of."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from pathlib import Path

CHIME = "\N{BELL}"  # spoken as a sound


class Urgency(Enum):
    SHOUT = auto()  # cuts off whatever is playing
    CALL = auto()  # overtakes all but reminders
    FOLLOWING = auto()  # waits its turn, until a call overtakes it
    REMINDER = auto()  # still true after the next battle, so never dropped
    ASIDE = auto()  # follows all the others, and is not missed if a call overtakes it


class Sound(StrEnum):
    DRUMS = auto()
    STING = auto()
    TICKING = auto()
    FANFARE = auto()
    SILENCE = auto()  # stops the others


@dataclass(frozen=True)
class Cue:
    """`file` is a theme's own recording of the sound."""

    sound: Sound
    file: Path | None = None


@dataclass(frozen=True)
class Line:
    """`text` is shown. `spoken` is None where that is also what is said, and empty for a line that is only shown."""

    text: str
    urgency: Urgency = Urgency.FOLLOWING
    spoken: str | None = None
    cue: Cue | None = None

    @property
    def speech(self) -> str:
        return self.text if self.spoken is None else self.spoken

    @property
    def is_a_call(self) -> bool:
        return self.urgency in (Urgency.SHOUT, Urgency.CALL)

    @property
    def sentences(self) -> list["Line"]:
        """Each is rendered by itself, so that the first can be made ready and the rest made while it plays."""
        is_shouted = self.urgency is Urgency.SHOUT
        return [
            Line(sentence, Urgency.SHOUT if is_shouted and not number else Urgency.FOLLOWING)
            for number, sentence in enumerate(re.split(r"(?<=[.!?]) +", self.speech))
            if sentence
        ]


def speakable(text: str) -> str:
    """Without the marks that speech engines take for commands. They also spell out words in capitals."""
    text = re.sub(r"(?<=\d)[\u202f\xa0](?=\d{3})", "", text)  # or French 1 200 is said as "un deux cents"
    return re.sub(r"^\W*[A-Z]{3,}\s?!", lambda shout: shout[0].title(), re.sub(r"[<>\[\]\\\x00-\x1f]", " ", text))


# Told of each line once: with True as it begins (or is shown, where it can't be heard), with False if it is overtaken.
OnSpoken = Callable[[Line, bool], None]


def ignore_spoken(line: Line, was_said: bool) -> None:
    pass


def counted(number: float, unit: str) -> str:
    return f"{number:g} {unit}" + ("" if number == 1 else "s")


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def duration(seconds: float) -> str:
    parts = ((seconds // 3600, "hour"), (seconds % 3600 // 60, "minute"), (round(seconds % 60, 1), "second"))
    return listed([counted(number, unit) for number, unit in parts if number])


def amount(value: float, units: str) -> str:
    return duration(max(round(value), 1)) if units == "seconds" else counted(value, units.removesuffix("s"))
