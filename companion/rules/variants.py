"""How many cards make a play, and which play is strongest."""

from collections.abc import Callable
from dataclasses import dataclass
from math import prod

from companion.rules.cards import RANKS, Play


@dataclass(frozen=True)
class Variant:
    cards_per_play: int
    ace: int
    combine: Callable[[list[int]], int]
    aim: str

    def strength(self, play: Play) -> int:
        return self.combine([self.ace if card.rank == "A" else RANKS.index(card.rank) + 2 for card in play])


VARIANTS = {
    "classic": Variant(1, ace=14, combine=sum, aim="High card wins."),
    "double": Variant(2, ace=14, combine=sum, aim="Flip two cards each. The higher total wins."),
    "add": Variant(2, ace=1, combine=sum, aim="Flip two cards each and add them. Aces are one."),
    "multiply": Variant(2, ace=1, combine=prod, aim="Flip two cards each and multiply them. Aces are one."),
}
