"""Takes wordings in turn, so that none wears thin."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

REST_TURNS = 11  # before a favourite comes again


@dataclass(frozen=True)
class Wording:
    """`source` tells it from the others, whatever its blanks were filled with. A favourite comes more often."""

    source: tuple[str, int]
    text: str
    is_favourite: bool = False


class Rotation:
    """Always the same choices for the same game."""

    def __init__(self) -> None:
        self._turns: Counter[str] = Counter()
        self._last_turn: dict[tuple[str, tuple[str, int]], int] = {}
        self._last: dict[str, Wording] = {}
        self._random = Random(0)

    def fresh(self, key: str, wordings: Sequence[Wording]) -> list[Wording]:
        """All but the last one used, unless there is no other."""
        last = self._last.get(key)
        others = [each for each in wordings if not last or (each.source != last.source and each.text != last.text)]
        return others or list(wordings)

    def take(self, key: str, wordings: Sequence[Wording]) -> Wording:
        """The first that was never used, or else one of those that have rested longest."""
        turn, last = self._turns[key], self._last.get(key)

        def last_turn(wording: Wording) -> int:
            return self._last_turn.get((key, wording.source), -REST_TURNS - 1)

        rest = min(REST_TURNS, len(wordings) // 2)
        favourites = [each for each in wordings if each.is_favourite and turn - last_turn(each) > rest]
        others = [each for each in wordings if not each.is_favourite]
        offered = sorted(
            favourites if favourites and not (last and last.is_favourite) else others or wordings, key=last_turn
        )
        taken = offered[0] if last_turn(offered[0]) < 0 else self._random.choice(offered[: 1 + len(offered) // 3])
        self._turns[key], self._last_turn[key, taken.source], self._last[key] = turn + 1, turn, taken
        return taken
