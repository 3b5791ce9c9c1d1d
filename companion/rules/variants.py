"""What cards are worth and which play is strongest. A variant is a row of data."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import prod

from companion.rules.cards import JOKER, RANKS, Play, Plays

Worth = int | Fraction
JOKER_VALUES = {"off": None, "high": 15, "low": 0}


@dataclass(frozen=True)
class Operation:
    sign: str
    apply: Callable[[Sequence[int]], Worth]


def _quotient(values: Sequence[int]) -> Fraction:
    return Fraction(*values)


def _difference(values: Sequence[int]) -> int:
    return max(values) - min(values) if len(values) > 1 else values[0]


def _two_digits(values: Sequence[int]) -> int:
    return 10 * max(values) + min(values) if len(values) > 1 else values[0]


SUM = Operation("+", sum)
PRODUCT = Operation("\N{MULTIPLICATION SIGN}", prod)
QUOTIENT = Operation("/", _quotient)
DIFFERENCE = Operation("\N{MINUS SIGN}", _difference)
PLACES = Operation("+", _two_digits)


@dataclass(frozen=True)
class Variant:
    """`unknowns` gives ranks as sums of x and y. `upset` is a rank, what it counts, and the rank that makes it so.

    In a `race` no card is stronger: the first to give that operation's answer for the two cards takes them.
    A deck for it holds no more than its `ranks`, if it has any.
    """

    cards_per_play: int = 1
    ace: int = 14
    operation: Operation = SUM
    lowest_wins: bool = False
    divisor: int = 1
    unknowns: Mapping[str, str] = field(default_factory=dict)
    upset: tuple[str, int, str] | None = None
    goes_with: tuple[str, ...] = ()
    race: Operation | None = None
    ranks: str = ""

    @property
    def takes_factors(self) -> bool:
        return "tables" in self.goes_with


VARIANTS = {
    "classic": Variant(goes_with=("jokers", "teams", "ace")),
    "peace": Variant(lowest_wins=True, goes_with=("jokers", "ace")),
    "two-beats-ace": Variant(upset=("A", 1, "2"), goes_with=("jokers",)),
    "double": Variant(2, goes_with=("ace",)),
    "add": Variant(2, 1, goes_with=("faces_ten",)),
    "subtract": Variant(2, 1, DIFFERENCE, goes_with=("faces_ten",)),
    "place-value": Variant(2, 1, PLACES, ranks="A-9"),
    "multiply": Variant(2, 1, PRODUCT, goes_with=("faces_ten",)),
    "times-table": Variant(1, 1, PRODUCT, goes_with=("faces_ten", "tables")),
    "fraction": Variant(2, 1, QUOTIENT, goes_with=("faces_ten",)),
    "decimal": Variant(ace=1, divisor=13),
    "algebra": Variant(ace=1, unknowns={"J": "x", "Q": "y", "K": "xy"}, goes_with=("x", "y")),
    "race-multiply": Variant(ace=1, race=PRODUCT, goes_with=("faces_ten",)),
    "race-add": Variant(ace=1, race=SUM, goes_with=("faces_ten",)),
    "race-subtract": Variant(ace=1, race=DIFFERENCE, goes_with=("faces_ten",)),
}


class Scoring:
    """A variant with its options filled in. A side is the seats whose cards count together."""

    def __init__(
        self,
        variant: Variant,
        sides: Sequence[Sequence[int]],
        jokers: str,
        faces_ten: bool,
        unknowns: dict[str, int],
        ranks: Sequence[str],
        ace: int,
    ) -> None:
        self.variant, self._sides = variant, sides
        values = {rank: number for number, rank in enumerate(RANKS, start=2)} | {"A": ace}
        values |= dict.fromkeys("JQK" if faces_ten else "", 10)
        values |= {rank: sum(map(unknowns.__getitem__, letters)) for rank, letters in variant.unknowns.items()}
        values = {rank: values[rank] for rank in ranks}
        if (joker := JOKER_VALUES[jokers]) is not None:
            values[JOKER] = joker
        self.values = values

    def values_in(self, plays: Plays) -> dict[str, int]:
        upset = self.variant.upset
        if upset and upset[0] in self.values and any(card.rank == upset[2] for play in plays for card in play):
            return self.values | {upset[0]: upset[1]}
        return self.values

    def cards_of(self, side: int, plays: Plays) -> Play:
        return tuple(card for seat in self._sides[side] for card in plays[seat])

    def numbers(self, side: int, plays: Plays) -> list[int]:
        """What the side's worth is made of."""
        values = self.values_in(plays)
        return [number for card in self.cards_of(side, plays) for number in (values[card.rank], *card.factors)]

    def worths(self, plays: Plays) -> dict[int, Worth]:
        """For each side that flipped, before the divisor, which changes no comparison."""
        values, combine, worths = self.values_in(plays), self.variant.operation.apply, {}
        for side, seats in enumerate(self._sides):
            if numbers := [values[card.rank] for seat in seats for card in plays[seat]]:
                worths[side] = combine(self.numbers(side, plays) if self.variant.takes_factors else numbers)
        return worths

    def strongest(self, plays: Plays) -> list[int]:
        worths = self.worths(plays)
        best = (min if self.variant.lowest_wins else max)(worths.values())
        return [side for side, worth in worths.items() if worth == best]
