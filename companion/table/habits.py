"""How far each kind of evidence has held good at this table."""

import math

from companion.table import settings


def _on_own_side(apart: float) -> float:
    return 0.5 + 0.5 * math.tanh(apart / settings.OWN_SIDE_LENGTHS)


class Share:
    """Of recent flips, from a first belief that is worth a few of them."""

    def __init__(self, belief: float) -> None:
        self.value, self._flips = belief, settings.BELIEF_FLIPS

    def learn(self, value: float) -> None:
        self._flips = min(self._flips + 1, settings.REMEMBERED_FLIPS)
        self.value += (value - self.value) / self._flips


class Habits:
    """Cards land `anywhere` in that share of flips. `layings` and `takings` are the shares in which movement misled."""

    def __init__(self) -> None:
        self.anywhere, self.layings, self.takings = Share(settings.LANDS_ANYWHERE), Share(0.0), Share(0.0)

    def odds_of(self, apart: float) -> float:
        """The log of the chance that two rivals' cards lie so, where `apart` is towards their own sides."""
        anywhere = min(max(self.anywhere.value, settings.LANDS_ANYWHERE / 2), 1)
        return math.log((1 - anywhere) * _on_own_side(apart) + anywhere / 2)

    def learn_places(self, apart: float) -> None:
        """Of cards that land anywhere, half happen to look tidy, so each that doesn't counts twice."""
        self.anywhere.learn(2 * (1 - _on_own_side(apart - settings.OWN_SIDE_LENGTHS)))

    @property
    def trust_in_laying(self) -> float:
        return max(1 - 2 * self.layings.value, 0)

    @property
    def trust_in_taking(self) -> float:
        return max(1 - 2 * self.takings.value, 0)
