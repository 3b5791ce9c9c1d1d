"""Turns keys into lines: in the game's language, theme and mood, and with the names as they are said."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

from companion.language.catalogue import catalogue
from companion.rules.cards import Card, Counts
from companion.setup.plan import Plan
from companion.setup.style import MOODS
from companion.voice.lines import Cue, Line, Sound, Urgency
from companion.voice.names import shown_names
from companion.voice.pace import speaking_seconds
from companion.voice.rotation import Rotation, Wording
from companion.voice.theme import Theme, filled

_OPENING = re.compile(r"([¡¿]*)(.*)", re.DOTALL)


class Script:
    """`words` is the catalogue, for text that must be the same each time that it is asked for."""

    def __init__(self, plan: Plan, theme: Theme) -> None:
        self.plan, self.rules, self.mood, self._theme = plan, plan.rules, MOODS[plan.style.mood], theme
        self.words, self._rotation = catalogue(plan.style.language), Rotation()
        self._names = shown_names(plan)
        self._said = {name: said for name, said in zip(self._names, plan.style.say, strict=False) if said}
        longest_first = sorted(self._said, key=len, reverse=True)
        self._respelt = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")

    def plain(self, text: str, urgency: Urgency = Urgency.FOLLOWING, key: str = "") -> Line:
        if key in self.mood.unspoken:
            return Line(text, urgency, "")
        spoken = self._respelt.sub(lambda name: self._said[name[0]], text) if self._said else text
        return Line(text, urgency, None if spoken == text else spoken)

    def seconds(self, text: str) -> float:
        return speaking_seconds(text, self.plan.style)

    def starts_with_a_name(self, text: str) -> bool:
        return text.startswith(self._names) or text.lstrip("¡¿").startswith(self._names)

    def capitalised(self, text: str) -> str:
        """A name stays as it was typed."""
        return (
            text
            if self.starts_with_a_name(text)
            else _OPENING.sub(lambda it: it[1] + it[2][:1].upper() + it[2][1:], text, count=1)
        )

    def stock(self, key: str, /, **blanks: object) -> list[Wording]:
        """The catalogue's."""
        texts = self.words.wordings(key, **blanks)
        return [Wording((key, number), self.capitalised(text)) for number, text in enumerate(texts)]

    def themed(self, key: str, /, **blanks: object) -> list[Wording]:
        texts = (self.capitalised(filled(wording, blanks)) for wording in self._theme.lines.get(key, ()))
        return [Wording((f"theme {key}", number), text, is_favourite=True) for number, text in enumerate(texts)]

    def wordings(self, key: str, /, **blanks: object) -> list[Wording]:
        """A theme's take the place of the catalogue's only if there are as many."""
        themed, stock = self.themed(key, **blanks), self.stock(key, **blanks)
        return themed if len(themed) >= len(stock) else themed + stock

    def choose(self, key: str, wordings: Sequence[Wording], within: float = math.inf, at_least: int = 1) -> str:
        """One that can be said `within` those seconds, or among the `at_least` shortest. Empty if that leaves none."""
        wordings = self._rotation.fresh(key, wordings)
        lengths = sorted(self.seconds(wording.text) for wording in wordings)
        longest = max([within, *lengths[:at_least]])
        fitting = [wording for wording in wordings if self.seconds(wording.text) <= longest]
        return self._rotation.take(key, fitting).text if fitting else ""

    def text(self, key: str, /, **blanks: object) -> str:
        return self.choose(key, self.wordings(key, **blanks))

    def line(self, key: str, urgency: Urgency = Urgency.FOLLOWING, /, **blanks: object) -> Line:
        return self.plain(self.text(key, **blanks), urgency, key)

    def with_sound(self, line: Line, sound: Sound) -> Line:
        is_wanted = self.plan.style.sounds and not self.mood.chimes
        return replace(line, cue=Cue(sound, self._theme.sounds.get(sound))) if is_wanted else line

    def cards(self, count: int) -> dict[str, object]:
        """The blanks for so many cards."""
        return {"count": count, "cards": self.words.counted(count, "cards")}

    def rank(self, card: Card) -> str:
        return self._theme.cards.get(card.rank) or self.words.text(f"card-{card.rank}")

    def is_renamed(self, card: Card) -> bool:
        return self.rank(card) != self.words.text(f"card-{card.rank}")

    def card(self, card: Card) -> dict[str, object]:
        """The blanks for a card."""
        return {"card": self.rank(card), "rank": "renamed" if self.is_renamed(card) else card.rank}

    def in_full(self, card: Card) -> str:
        if card.suit and not self.is_renamed(card):
            return self.words.text("card-in-full", card=self.rank(card), suit=card.suit)
        return self.rank(card)

    def names(self, seats: Sequence[int]) -> str:
        return self.words.listed([self._names[seat] for seat in seats])

    def side(self, side: int) -> str:
        return self.names(self.rules.sides[side])

    def team(self, side: int) -> dict[str, object]:
        """The blanks for a side, which may be one player."""
        return {"side": self.side(side), "people": len(self.rules.sides[side])}

    def standing(self, counts: Counts, in_doubt: object = False) -> str:
        key = "holds-about" if in_doubt else "holds"
        parts = (self.words.text(key, name=name, count=count) for name, count in zip(self._names, counts, strict=True))
        return ", ".join(parts) + "."
