"""Notices that nobody is playing: because piles are empty, or because the players have gone."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from companion.rules.position import Position
from companion.rules.settings import Rules

ASK_SECONDS, ANSWERING_SECONDS = 18.0, 12.0
CALL_BACK_SECONDS, GIVE_UP_SECONDS = (46.0, 120.0), 180.0  # the first is just after the clock stops
LONGEST_STEP_SECONDS = 2.0  # the computer was asleep for any longer one
# By how many flips a count may be out, for a pile that has left its place and for one that was never in view.
FLIPS_OUT = {False: 6, None: 2}


class Step(Enum):
    ASK = auto()
    EMPTY = auto()
    CALL_BACK = auto()
    LAST_CALL = auto()
    GIVE_UP = auto()


@dataclass(frozen=True)
class Due:
    step: Step
    seats: tuple[int, ...]


def may_be_empty(seat: int, is_there: bool | None, position: Position, rules: Rules) -> bool:
    """A child who holds a large pile out of sight has wandered off, and is not out of cards."""
    most = FLIPS_OUT.get(is_there, -math.inf) * rules.cards_per_play + position.doubt
    return position.playable(rules)[seat] <= most + rules.face_down * bool(position.at_war)


class Attendance:
    """`idle` is the seconds for which it has watched with no play."""

    def __init__(self) -> None:
        self.idle, self._t = 0.0, 0.0
        self._done: dict[Step, float] = {}

    def note_play(self) -> None:
        self.idle, self._done = 0.0, {}

    def tick(self, t: float, is_watching: bool) -> None:
        self.idle += min(t - self._t, LONGEST_STEP_SECONDS) * is_watching
        self._t = t

    def due(self, absent: Sequence[int], empty: Sequence[int]) -> Due | None:
        """Each comes once. `absent` are the seats whose cards are awaited, and `empty` those that may have none."""
        schedule = {
            Step.ASK: (ASK_SECONDS, empty),
            Step.EMPTY: (self._done.get(Step.ASK, math.inf) + ANSWERING_SECONDS, empty),
            Step.CALL_BACK: (CALL_BACK_SECONDS[0], absent),
            Step.LAST_CALL: (CALL_BACK_SECONDS[1], absent),
            Step.GIVE_UP: (GIVE_UP_SECONDS, absent),
        }
        for step, (seconds, seats) in schedule.items():
            if seats and self.idle >= seconds and step not in self._done:
                self._done[step] = self.idle
                return Due(step, tuple(seats))
        return None
