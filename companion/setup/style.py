"""How a game is told, as opposed to its rules. Each field of Style is the flag of the same name."""

import math
from dataclasses import dataclass

from companion.errors import InputError
from companion.language import ENGLISH, LANGUAGES

UNTIL_THE_SWEEP = math.inf


@dataclass(frozen=True)
class Mood:
    """`unspoken` lines are only shown. `extras` are kinds of line that other moods leave out."""

    pace: float = 1.0
    loudness: float = 1.0
    counts_every: int = 10
    hides_score: bool = False
    chimes: bool = False
    unspoken: tuple[str, ...] = ()
    extras: tuple[str, ...] = ()


MOODS = {
    "normal": Mood(),
    "speed": Mood(pace=1.25, unspoken=("win", "big-win", "standing", "out", "time-left", "forfeit", "countdown")),
    "calm": Mood(pace=0.75, loudness=0.55, hides_score=True, chimes=True),
    "teach": Mood(pace=0.9, extras=("comparison",)),
    "dramatic": Mood(extras=("drama",)),
    "describe": Mood(pace=1.1, counts_every=3, extras=("flipped", "stray")),
}


@dataclass(frozen=True)
class Style:
    mood: str = "normal"
    theme: str = "plain"
    think: float | None = None
    countdown: bool = False
    stakes: str = ""
    forfeit: str = ""
    say: tuple[str, ...] = ()
    voice: str = ""
    rate: int = 175
    volume: int = 100
    device: str = ""
    language: str = ENGLISH
    sounds: bool = True
    fouls: str = "on"

    def __post_init__(self) -> None:
        if self.mood not in MOODS:
            raise InputError(f"--mood can't be {self.mood!r}. Use one of: {', '.join(MOODS)}.")
        if self.language not in LANGUAGES:
            raise InputError(f"--language can't be {self.language!r}. Use one of: {', '.join(LANGUAGES)}.")
        if not 80 <= self.rate <= 400:
            raise InputError(f"--rate can't be {self.rate}. Use 80 to 400 words a minute.")
        if not 0 <= self.volume <= 100:
            raise InputError(f"--volume can't be {self.volume}. Use a number from 0 to 100.")
        if self.think is not None and not (1 <= self.think <= 120 or self.think == UNTIL_THE_SWEEP):
            raise InputError("--think must be from 1s to 120s, or sweep, or off.")
        if self.think and self.mood == "speed":
            raise InputError("--think makes play wait, so it can't go with --mood speed. Drop one.")
