"""The rules chosen for one game. Each field is the flag of the same name."""

import math
import re
from dataclasses import dataclass

from companion.errors import InputError
from companion.rules.cards import Counts
from companion.rules.variants import VARIANTS

MOST_CARDS = 104
LONGEST_LIMIT_SECONDS = 24 * 3600
RANGES = {"players": (2, 4), "cards": (2, MOST_CARDS), "face_down": (0, 9)}
CHOICES = {
    "variant": tuple(VARIANTS),
    "war_between": ("tied", "everyone"),
    "running_out": ("last-card", "lose", "reshuffle"),
    "at_limit": ("count", "draw", "reshuffle"),
    "tie_break": ("sudden-death", "draw"),
}
_NUMBER = r"(\d+(?:\.\d*)?|\.\d+)"
_DURATION = re.compile(
    rf"(?:{_NUMBER}h(?:ours?|rs?)?)?(?:{_NUMBER}m(?:inutes?|ins?)?)?(?:{_NUMBER}s(?:econds?|ecs?)?)?|{_NUMBER}"
)


def flag(field: str) -> str:
    return "--" + field.replace("_", "-")


def parse_time_limit(text: str) -> float | None:
    """Seconds, or None for `off`."""
    squeezed = "".join(text.lower().split())
    if squeezed == "off":
        return None
    match = _DURATION.fullmatch(squeezed) if 0 < len(squeezed) < 40 else None
    if not match:
        raise InputError(f"--time-limit can't be {text!r}. Use a length like 30m, 90s or 1h30m, or off.")
    return math.fsum(float(number or 0) * unit for number, unit in zip(match.groups(), (3600, 60, 1, 60), strict=True))


@dataclass(frozen=True)
class Rules:
    players: int = 2
    cards: int = 52
    piles: Counts | None = None
    variant: str = "classic"
    face_down: int = 3
    war_between: str = "tied"
    running_out: str = "last-card"
    time_limit: float | None = 1800.0
    at_limit: str = "count"
    tie_break: str = "sudden-death"
    single_pass: bool = False

    def __post_init__(self) -> None:
        for field, (least, most) in RANGES.items():
            if not least <= getattr(self, field) <= most:
                raise InputError(f"{flag(field)} can't be {getattr(self, field)}. Use a number from {least} to {most}.")
        for field, choices in CHOICES.items():
            if getattr(self, field) not in choices:
                raise InputError(f"{flag(field)} can't be {getattr(self, field)!r}. Use one of: {', '.join(choices)}.")
        if self.cards < self.players:
            raise InputError(f"--cards {self.cards} is too few for {self.players} players. Give each at least one.")
        if self.time_limit is not None and not 1 <= self.time_limit <= LONGEST_LIMIT_SECONDS:
            raise InputError("--time-limit must be from 1s to 24h. Use off for no limit.")
        if self.single_pass and self.running_out == "reshuffle":
            raise InputError(
                "--single-pass never replays won cards, so it can't go with --running-out reshuffle. Drop one."
            )
        if self.piles is not None:
            self.check_counts(self.piles, "--piles")
            if sum(pile > 0 for pile in self.piles) < 2:
                raise InputError("--piles must give cards to at least two players, as in 30,22.")

    def check_counts(self, counts: Counts, what: str) -> None:
        if len(counts) != self.players:
            raise InputError(f"{what} needs a number for each of the {self.players} players, but has {len(counts)}.")
        if min(counts) < 0 or not 0 < sum(counts) <= MOST_CARDS:
            raise InputError(f"{what} needs numbers from 0 up that come to between 1 and {MOST_CARDS} cards in all.")

    @property
    def deal(self) -> Counts:
        return self.piles or (self.cards // self.players,) * self.players

    @property
    def set_aside(self) -> int:
        return 0 if self.piles else self.cards % self.players

    @property
    def cards_per_play(self) -> int:
        return VARIANTS[self.variant].cards_per_play

    @property
    def keeps_won_cards_apart(self) -> bool:
        return self.single_pass or self.running_out == "reshuffle"
