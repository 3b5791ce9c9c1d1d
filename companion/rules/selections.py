"""Some of the ranks, or some of the times tables, as people write them: `A-10`, `2-6,K`, `6-9/2,5,10`."""

import re
from collections.abc import Callable, Sequence

from companion.errors import InputError
from companion.rules.cards import RANK_NAMES, RANKS

FROM_THE_ACE = ("A", *RANKS)
TABLES = tuple(str(number) for number in range(1, 13))
LONGEST = 200
_RANK_WORDS = {word: rank for rank in RANKS for word in (rank.lower(), RANK_NAMES[rank])} | {"t": "10", "1": "A"}


def _tidied(text: str, word: Callable[[str], str]) -> str:
    text = re.sub(r"\s*(?:[-\u2010-\u2015]|\.\.|\bto\b)\s*", "-", text.lower().strip())
    return ",".join("-".join(map(word, item.split("-"))) for item in re.split(r"[\s,;]+", text) if item)


def _listed(text: str, order: Sequence[str]) -> set[str]:
    """Empty unless it is all ranges and single items of that order."""
    found = set[str]()
    for item in text.split(","):
        first, *last = item.split("-")
        later = order[order.index(first) :] if first in order else ()
        if not later or len(last) > 1 or (last and last[0] not in later):
            return set()
        found.update(later[: later.index(last[0]) + 1] if last else [first])
    return found


def ranks_in(text: str) -> tuple[str, ...]:
    """Of tidy text, from the two up to the ace."""
    if len(listed := _listed(text, FROM_THE_ACE)) < 2:
        raise InputError("error-ranks", text=text[:60])
    return tuple(rank for rank in RANKS if rank in listed)


def tidy_ranks(text: str) -> str:
    tidy = _tidied(text[:LONGEST], lambda word: _RANK_WORDS.get(word, word)) if len(text) <= LONGEST else text
    ranks_in(tidy)
    return tidy


def starts_at_the_ace(text: str) -> bool:
    return any(item.startswith("A-") for item in text.split(","))


def tables_in(text: str) -> tuple[tuple[int, ...], ...]:
    """Of tidy text: one set for everybody, or one for each seat."""
    each = [_listed(own, TABLES) for own in text.split("/")]
    if not all(each):
        raise InputError("error-tables", text=text[:60], most=len(TABLES))
    return tuple(tuple(sorted(map(int, own))) for own in each)


def tidy_tables(text: str) -> str:
    tidy = "/".join(_tidied(own, str) for own in text.split("/")) if len(text) <= LONGEST else text
    tables_in(tidy)
    return tidy
