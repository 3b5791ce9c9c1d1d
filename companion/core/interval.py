"""The time after a game: does a flip begin the next one, go on with the last, or mean nothing?"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from companion.rules.cards import Card, Plays
from companion.rules.events import Battle
from companion.rules.game import Game
from companion.table.dealing import Dealing
from companion.table.expecting import Expecting

# The odds of the same piles against a new deal, before the cards have their say.
AFTER_A_PLAIN_DEAL, AFTER_NONE = 0.1, 5.0


class Meaning(Enum):
    GO_ON = auto()
    NEXT_GAME = auto()
    NOTHING = auto()


@dataclass(frozen=True)
class Unfinished:
    """A game that the referee ended because nobody flipped. `odds` are those of each seat's next card."""

    expecting: Expecting
    odds: Sequence[Mapping[Card, float]]


def _outsides_of_heaps(game: Game) -> set[Card]:
    """The cards that may show when the winnings are pushed together: each seat's first and last."""
    battles = [event for step in game.steps for event in step.events if isinstance(event, Battle)]
    outer = (battle for order in (battles, battles[::-1]) for battle in {b.winner: b for b in order}.values())
    return {card for battle in outer for play in battle.cards for card in play}


class Interval:
    """A play-off `needs_no_deal`."""

    def __init__(self, t: float, game: Game, unfinished: Unfinished | None, needs_no_deal: bool) -> None:
        self.began, self.unfinished, self._needs_no_deal = t, unfinished, needs_no_deal
        self._heaps = _outsides_of_heaps(game) if game.rules.keeps_won_cards_apart and not needs_no_deal else set()
        self.dealing = Dealing(t)
        self.was_announced, self.idle_flips = False, 0
        self._cleared_for: bool | None = None

    @property
    def is_dealt(self) -> bool:
        if self.unfinished:
            return self.dealing.is_plain
        return self._needs_no_deal or self.dealing.has_begun

    def should_clear_the_table(self) -> bool:
        """Once at first, unless a card of the old game may be waiting for its rival, and once for the deal."""
        has_begun = self._needs_no_deal or self.dealing.has_begun
        is_due = self._cleared_for != has_begun and (has_begun or not self.unfinished)
        self._cleared_for = has_begun
        return is_due

    def meaning_of(self, plays: Plays) -> Meaning:
        if not self.dealing.is_plain and {card for play in plays for card in play} <= self._heaps:
            return Meaning.NOTHING
        if not self.unfinished:
            return Meaning.NEXT_GAME if self.is_dealt else Meaning.NOTHING
        each = zip(self.unfinished.odds, plays, strict=True)
        odds = math.prod(own.get(card, 1.0) for own, play in each for card in play)
        is_the_same = odds * (AFTER_A_PLAIN_DEAL if self.dealing.is_plain else AFTER_NONE) > 1
        fits = tuple(map(len, plays)) == self.unfinished.expecting.cards
        return Meaning.GO_ON if is_the_same and fits else Meaning.NEXT_GAME
