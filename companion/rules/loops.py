"""Notices when a run of battles has come twice in a row."""

from collections import defaultdict
from dataclasses import dataclass
from operator import add

from companion.rules.cards import Counts, Plays

Ranks = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Watched:
    """`laid` is each seat's total up to this flip. `repeats` has how long each period has held."""

    plays: Plays
    held: Counts
    laid: Counts
    repeats: dict[int, int]
    first: int


def _ranks(plays: Plays) -> Ranks:
    return tuple(tuple(card.rank for card in play) for play in plays)


def _suits_agree(first: Plays, second: Plays) -> bool:
    return all(
        card.suit == other.suit or not (card.suit and other.suit)
        for play, other_play in zip(first, second, strict=True)
        for card, other in zip(play, other_play, strict=True)
    )


class LoopWatch:
    """Compares a flip only with earlier ones of the same ranks, so a long game costs little more than a short one."""

    def __init__(self) -> None:
        self._flips: list[Watched] = []
        self._places: dict[Ranks, list[int]] = defaultdict(list)

    def __len__(self) -> int:
        return len(self._flips)

    def copy(self) -> "LoopWatch":
        twin = LoopWatch()
        twin._flips.extend(self._flips)
        twin._places.update((ranks, places.copy()) for ranks, places in self._places.items())
        return twin

    def add(self, plays: Plays, held: Counts, laid: Counts) -> None:
        """`held` is the counts before the flip, and `laid` includes face-down cards."""
        place, last = len(self._flips), self._flips[-1] if self._flips else Watched((), held, (0,) * len(held), {}, 0)
        alike = self._places[_ranks(plays)]
        repeats = {
            place - earlier: last.repeats.get(place - earlier, 0) + 1
            for earlier in alike
            if earlier >= last.first and _suits_agree(self._flips[earlier].plays, plays)
        }
        self._flips.append(Watched(plays, held, tuple(map(add, last.laid, laid)), repeats, last.first))
        alike.append(place)

    def period(self) -> int | None:
        """How many flips the loop has, if the last one closed a loop."""
        last = self._flips[-1]
        for period in sorted(period for period, repeats in last.repeats.items() if repeats >= period):
            began, before = self._flips[-period].held, self._flips[-period - 1].laid
            if all(now - then >= held for now, then, held in zip(last.laid, before, began, strict=True)):
                return period
        return None

    def start_afresh(self) -> None:
        """Leaves a marker in the list, so that a rewind takes it back."""
        if self._flips:
            self._places[()].append(len(self._flips))
            self._flips.append(Watched((), (), self._flips[-1].laid, {}, len(self._flips)))

    def rewind(self, length: int) -> None:
        while len(self._flips) > length:
            self._places[_ranks(self._flips.pop().plays)].pop()
