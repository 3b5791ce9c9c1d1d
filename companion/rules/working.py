"""How a play's worth was worked out, in figures and signs."""

from dataclasses import dataclass

from companion.rules.cards import Plays
from companion.rules.variants import DIFFERENCE, PLACES, QUOTIENT, Scoring


@dataclass(frozen=True)
class Working:
    """The `answer` is `terms` with `sign` between them. There are no terms where it needs no working."""

    answer: str
    terms: tuple[str, ...] = ()
    sign: str = ""

    @property
    def shown(self) -> str:
        if self.terms:
            return f"{f' {self.sign} '.join(self.terms)} = {self.answer}"
        return self.answer if QUOTIENT.sign in self.answer else ""


def working(scoring: Scoring, side: int, plays: Plays) -> Working:
    variant, cards = scoring.variant, scoring.cards_of(side, plays)
    values, worth = scoring.numbers(side, plays), scoring.worths(plays)[side]
    if variant.operation in (DIFFERENCE, PLACES):
        values.sort(reverse=True)
        values[0] *= 10 if variant.operation is PLACES else 1
    numbers = tuple(map(str, values))
    if len(cards) > 1 and variant.operation is QUOTIENT:
        return Working(QUOTIENT.sign.join(numbers))
    if len(numbers) > 1:
        return Working(str(worth), numbers, variant.operation.sign)
    if variant.divisor > 1:
        return Working(f"{float(worth / variant.divisor):.2f}", (str(worth), str(variant.divisor)), "\N{DIVISION SIGN}")
    return Working(str(worth), tuple(variant.unknowns.get(cards[0].rank, "")), "+")


def race_working(scoring: Scoring, plays: Plays) -> Working:
    """The one sum that both cards of a race make."""
    operation, numbers = scoring.variant.race, [scoring.values[card.rank] for play in plays for card in play]
    assert operation
    terms = sorted(numbers, reverse=True) if operation is DIFFERENCE else numbers
    return Working(str(operation.apply(numbers)), tuple(map(str, terms)), operation.sign)
