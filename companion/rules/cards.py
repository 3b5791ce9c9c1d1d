"""Cards, and the plays made of them."""

from dataclasses import dataclass, field, replace
from typing import TypeAlias

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
JOKER = "JOKER"
SUITS = "CDHS"
RANK_NAMES = dict(
    zip((*RANKS, JOKER), "two three four five six seven eight nine ten jack queen king ace joker".split(), strict=True)
)
SUIT_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))


@dataclass(frozen=True)
class Card:
    """The suit is empty where it is unknown. In a flip that is scored, it may have `factors` to be multiplied by."""

    rank: str
    suit: str = ""
    factors: tuple[int, ...] = field(default=(), compare=False)

    def __str__(self) -> str:
        return self.rank + self.suit

    @classmethod
    def from_code(cls, code: str) -> "Card":
        """The inverse of `str`."""
        return cls(code[:-1], code[-1]) if code[-1] in SUITS else cls(code)


Play: TypeAlias = tuple[Card, ...]
# One play for each seat, empty for a seat that did not flip.
Plays: TypeAlias = tuple[Play, ...]
Counts: TypeAlias = tuple[int, ...]

DECK = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)


def with_factors(plays: Plays, factors: Counts) -> Plays:
    if not (plays and factors):
        return plays
    return tuple(
        tuple(replace(card, factors=(factor,)) for card in play) for play, factor in zip(plays, factors, strict=True)
    )


def sole_leader(counts: Counts) -> int | None:
    return counts.index(max(counts)) if counts.count(max(counts)) == 1 else None
