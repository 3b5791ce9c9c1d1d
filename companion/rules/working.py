"""How a play's worth was worked out, to be shown and said."""

from dataclasses import dataclass

from companion.rules.cards import Plays
from companion.rules.variants import QUOTIENT, Scoring


@dataclass(frozen=True)
class Working:
    """`shown` and `said` are empty where a card needs no working."""

    answer: str
    answer_said: str
    shown: str = ""
    said: str = ""


def working(scoring: Scoring, side: int, plays: Plays) -> Working:
    variant, cards = scoring.variant, scoring.cards_of(side, plays)
    numbers, worth = [str(scoring.values_in(plays)[card.rank]) for card in cards], scoring.worths(plays)[side]
    operation, answer = variant.operation, str(worth)
    if len(cards) > 1 and operation is QUOTIENT:
        return Working("/".join(numbers), " over ".join(numbers), "/".join(numbers))
    if len(cards) > 1:
        shown, said = f" {operation.sign} ".join(numbers), f" {operation.word} ".join(numbers)
    elif variant.divisor > 1:
        answer = f"{float(worth / variant.divisor):.2f}"
        shown, said = f"{worth} \N{DIVISION SIGN} {variant.divisor}", f"{worth} over {variant.divisor}"
    elif letters := variant.unknowns.get(cards[0].rank):
        shown, said = " + ".join(letters), " plus ".join(letters)
    else:
        return Working(answer, answer)
    return Working(answer, answer, f"{shown} = {answer}", f"{said} is {answer}")
