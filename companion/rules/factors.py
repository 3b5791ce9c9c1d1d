"""The factors that the referee gives in `times-table`: more of what a child misses, and near enough for a fair flip."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random

from companion.rules.cards import Counts
from companion.rules.variants import PRODUCT

FAVOUR = 9.0  # how many times as often as a known table the worst one is drawn
WORTH_FAVOURING = 0.25  # of a table's sums, missed. One slip among many changes little
FAIR_RATIO = 1.5
_PRODUCT = re.compile(rf"(\d+){PRODUCT.sign}(\d+)")
Weights = Mapping[int, float]


def weights(tables: Sequence[int], marks: Iterable[tuple[str, bool]]) -> Weights:
    """`marks` are a child's facts, each with whether it was right. A product is in the table of both its numbers."""
    met, missed = Counter[int](), Counter[int]()
    for fact, is_right in marks:
        numbers = {int(number) for pair in _PRODUCT.findall(fact) for number in pair}
        met.update(numbers)
        missed.update(() if is_right else numbers)
    shares = {table: missed[table] / (met[table] + 2) for table in tables}
    worst = max(*shares.values(), WORTH_FAVOURING)
    return {table: 1 + (FAVOUR - 1) * (share / worst) ** 2 for table, share in shares.items()}


def _near(factor: int, own: Weights) -> Weights:
    """If none is, the nearest."""
    ratios = {table: 1 if abs(table - factor) < 2 else max(table, factor) / min(table, factor) for table in own}
    return {table: own[table] for table in own if ratios[table] <= max(FAIR_RATIO, min(ratios.values()))}


def drawn(each: Sequence[Weights], random: Random) -> Counts:
    """One seat draws from all its tables, and the others from those near its factor."""

    def one_of(own: Weights) -> int:
        return random.choices([*own], [*own.values()])[0]

    first = random.randrange(len(each))
    factor = one_of(each[first])
    return tuple(factor if seat == first else one_of(_near(factor, own)) for seat, own in enumerate(each))
