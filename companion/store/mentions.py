"""Finds a player's names in other text. Only a person can tell "May's cup" from "May Cup", so this only suggests."""

import re
from collections.abc import Collection, Sequence

from companion.setup.values import name_key

BLANK = "\N{HORIZONTAL ELLIPSIS}"


def _any_of(names: Collection[str]) -> re.Pattern[str]:
    spellings = sorted({*names, *map(name_key, names)}, key=len, reverse=True)
    return re.compile("|".join(map(re.escape, spellings)) or "(?!)", re.IGNORECASE)


class Mentions:
    """Of any of `names`, in any letter case. `others` are the names of everybody else."""

    def __init__(self, names: Sequence[str], others: Sequence[str]) -> None:
        self._keys, self._pattern = set(map(name_key, names)), _any_of(names)
        self._longer = _any_of([other for other in others if self._pattern.search(other)])

    def are_in(self, text: str) -> bool:
        return bool(self._pattern.search(text))

    def _likely(self, text: str) -> list[re.Match[str]]:
        """Not the "al" of "final", nor the "Ben" of another player's "Benji"."""
        others = [found.span() for found in self._longer.finditer(text)]

        def is_likely(found: re.Match[str]) -> bool:
            start, end = found.span()
            before, after = text[max(start - 1, 0) : start], text[end : end + 1]
            is_capital = found[0][0].isupper() and not (before.isupper() and found[0].isupper())
            stands_apart = all(letter.lower() == letter.upper() for letter in (before, after))
            return (is_capital or stands_apart) and not any(first <= start and end <= last for first, last in others)

        return [*filter(is_likely, self._pattern.finditer(text))]

    def are_likely_in(self, text: str) -> bool:
        return bool(self._likely(text))

    def blanked(self, text: str) -> str:
        for found in reversed(self._likely(text) or [*self._pattern.finditer(text)]):
            text = text[: found.start()] + BLANK + text[found.end() :]
        return text

    def include(self, listed: str) -> bool:
        """`listed` has names, with commas between."""
        return not self._keys.isdisjoint(map(name_key, listed.split(",")))
