"""Turns a theme's keys into lines, in the mood's manner and with the names as they are said."""

import re
from collections import Counter
from collections.abc import Sequence
from random import Random

from companion.rules.cards import RANK_NAMES, SUIT_NAMES, Card, Counts
from companion.setup.plan import Plan
from companion.setup.style import MOODS
from companion.voice.lines import Line, Urgency, listed
from companion.voice.theme import Theme, filled


class Script:
    def __init__(self, plan: Plan, theme: Theme) -> None:
        self.plan, self.rules, self.mood, self._theme = plan, plan.rules, MOODS[plan.style.mood], theme
        self._uses: Counter[str] = Counter()
        self._said = {name: said for name, said in zip(plan.names, plan.style.say, strict=False) if said}
        longest_first = sorted(self._said, key=len, reverse=True)
        self._respelt = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")

    def plain(self, text: str, urgency: Urgency = Urgency.FOLLOWING, key: str = "") -> Line:
        if key in self.mood.unspoken:
            return Line(text, urgency, "")
        spoken = self._respelt.sub(lambda name: self._said[name[0]], text) if self._said else text
        return Line(text, urgency, None if spoken == text else spoken)

    def text(self, key: str, **blanks: object) -> str:
        """Each wording comes once a round, in a new order each time. The first leads, so none comes twice running."""
        wordings = self._theme.lines[key]
        rounds, place = divmod(self._uses[key], len(wordings))
        self._uses[key] += 1
        order = [wordings[0], *Random(rounds).sample(wordings[1:], len(wordings) - 1)]
        return filled(order[place], blanks)

    def line(self, key: str, urgency: Urgency = Urgency.FOLLOWING, **blanks: object) -> Line:
        return self.plain(self.text(key, **blanks), urgency, key)

    def extra(self, key: str, happened: object, **blanks: object) -> list[Line]:
        return [self.line(key, Urgency.FOLLOWING, **blanks)] if happened and key in self.mood.extras else []

    def every(self, key: str, urgency: Urgency, **blanks: object) -> list[Line]:
        return [self.plain(filled(wording, blanks), urgency, key) for wording in self._theme.lines[key]]

    def rank(self, card: Card) -> str:
        return self._theme.cards[card.rank]

    def in_full(self, card: Card) -> str:
        is_renamed = self.rank(card) != RANK_NAMES[card.rank]
        return self.rank(card) + (f" of {SUIT_NAMES[card.suit]}" if card.suit and not is_renamed else "")

    def names(self, seats: Sequence[int]) -> str:
        return listed([self.plan.names[seat] for seat in seats])

    def side(self, side: int) -> str:
        return self.names(self.rules.sides[side])

    def standing(self, counts: Counts, in_doubt: object = False) -> str:
        about = "about " if in_doubt else ""
        return (
            ", ".join(f"{name} has {about}{count}" for name, count in zip(self.plan.names, counts, strict=True)) + "."
        )
