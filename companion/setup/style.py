"""How a game is told, as opposed to its rules. Each field of Style is the flag of the same name."""

import math
from dataclasses import dataclass

from companion.errors import InputError
from companion.language import ENGLISH, LANGUAGES
from companion.rules.settings import LONGEST_LIMIT_SECONDS, check_choice, check_range

UNTIL_THE_SWEEP = math.inf


@dataclass(frozen=True)
class Mood:
    """`unspoken` lines are only shown. `extras` are kinds of line that other moods leave out."""

    pace: float = 1.0
    loudness: float = 1.0
    counts_every: int = 10
    hides_score: bool = False
    tallies_games: bool = True
    chimes: bool = False
    unspoken: tuple[str, ...] = ()
    extras: tuple[str, ...] = ()


MOODS = {
    "normal": Mood(),
    "speed": Mood(pace=1.25, unspoken=("win", "big-win", "standing", "out", "time-left", "forfeit", "countdown")),
    "calm": Mood(pace=0.75, loudness=0.55, hides_score=True, tallies_games=False, chimes=True),
    "teach": Mood(pace=0.9, tallies_games=False, extras=("comparison",)),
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
    play_for: float | None = None

    def __post_init__(self) -> None:
        check_choice("mood", self.mood, MOODS)
        check_choice("language", self.language, LANGUAGES)
        if not 80 <= self.rate <= 400:
            raise InputError("error-rate", value=str(self.rate))
        check_range("volume", self.volume, 0, 100)
        if self.think is not None and not (1 <= self.think <= 120 or self.think == UNTIL_THE_SWEEP):
            raise InputError("error-think")
        if self.play_for is not None and not 1 <= self.play_for <= LONGEST_LIMIT_SECONDS:
            raise InputError("error-play-for")
        if self.think and self.mood == "speed":
            raise InputError("error-think-with-speed")
