"""How far one seat's true pile is from its count.

A won card goes under the pile, so how long it takes to come back measures the pile. Players also shuffle, so this is a
hidden Markov model over the error and whether the pile is in order.
"""

from collections import deque
from dataclasses import dataclass

ERRORS = range(-8, 9)
FIRM = 0.97
MISREAD = 0.03  # a wrong suit, or a card dropped and put back
SHUFFLES, SETTLES = 0.02, 0.05  # the chances, for each card, that a pile falls out of order or back into it
SLIPS = 0.004  # the chance, for each card, that the error changes
_NEARNESS = [[(1.0 if abs(new - old) <= 2 else 0.2) * (new != old) for old in ERRORS] for new in ERRORS]
_SLIPS_TO = [[SLIPS * weight / 6.4 for weight in row] for row in _NEARNESS]
CONFIRMING_CARDS = 8  # an error of one card hides from half of them


@dataclass(frozen=True)
class Return:
    """A card came back. `errors` would explain when, in a pile of `pile`. It was won at step `won_at`."""

    errors: range
    pile: int
    won_at: int


class Drift:
    def __init__(self) -> None:
        start = [0.9 if error == 0 else 0.02 if abs(error) <= 2 else 0.002 for error in ERRORS]
        self._ordered, self._shuffled = [0.7 * chance for chance in start], [0.3 * chance for chance in start]
        self._latest: deque[Return] = deque(maxlen=CONFIRMING_CARDS)

    def observe(self, seen: Return) -> None:
        self._latest.append(seen)
        slipped = [sum(map(float.__mul__, row, self._ordered)) for row in _SLIPS_TO]
        ordered, shuffled = [], []
        for error, in_order, mixed, slip in zip(ERRORS, self._ordered, self._shuffled, slipped, strict=True):
            fit = (1 - MISREAD) / len(seen.errors) * (error in seen.errors) + MISREAD / seen.pile
            ordered.append((in_order * (1 - SHUFFLES - SLIPS) + mixed * SETTLES + slip) * fit)
            shuffled.append((in_order * SHUFFLES + mixed * (1 - SETTLES)) / seen.pile)
        total = sum(ordered) + sum(shuffled)
        self._ordered, self._shuffled = [c / total for c in ordered], [c / total for c in shuffled]

    @property
    def error(self) -> int | None:
        """True cards less counted ones, if that is firmly known."""
        best = max(self._ordered)
        return ERRORS[self._ordered.index(best)] if best >= FIRM else None

    def is_confirmed_since(self, step: int) -> bool:
        """Cards that were in the pile when something went wrong come back early or late, whatever the counts."""
        recent = [seen for seen in self._latest if seen.won_at >= step and self.error in seen.errors]
        return len(recent) == CONFIRMING_CARDS
