"""What a flip asks of a child, written as a report lists it."""

import re
from dataclasses import dataclass
from fractions import Fraction

from companion.errors import InputError
from companion.rules.cards import Plays
from companion.rules.variants import DIFFERENCE, PRODUCT, SUM, Scoring
from companion.rules.working import Working, race_working, working

VERSUS = " v "
_NUMBER = re.compile(r"[-+]?(?:\d{1,6}(?:\.\d{0,6})?|\.\d{1,6})")


@dataclass(frozen=True)
class Sum:
    """`asked` has its numbers as they lie on the table, and `fact` has them in one order however they lie."""

    asked: str
    fact: str
    answer: str

    def is_answered_by(self, text: str) -> bool:
        number = text.strip().replace(",", ".").replace(DIFFERENCE.sign, "-")
        if not _NUMBER.fullmatch(number):
            raise InputError("error-not-a-number")
        return Fraction(number) == Fraction(self.answer)


def _written(work: Working) -> str:
    commutes = work.sign in (SUM.sign, PRODUCT.sign) and all(term.isdigit() for term in work.terms)
    return work.sign.join(sorted(work.terms, key=int) if commutes else work.terms) or work.answer


def sum_for(scoring: Scoring, side: int, plays: Plays) -> Sum | None:
    """None where that side has nothing to work out. In a race all have the same sum."""
    if side not in scoring.worths(plays):
        return None
    work = race_working(scoring, plays) if scoring.variant.race else working(scoring, side, plays)
    return Sum(f" {work.sign} ".join(work.terms), _written(work), work.answer) if work.terms else None


def comparison(scoring: Scoring, plays: Plays) -> str:
    """In seat order. A lone card that needs no working goes by its rank."""

    def written(side: int) -> str:
        cards = scoring.cards_of(side, plays)
        is_plain = len(cards) == 1 and scoring.variant.ace != 1
        return cards[0].rank if is_plain else _written(working(scoring, side, plays))

    return VERSUS.join(map(written, scoring.worths(plays)))
