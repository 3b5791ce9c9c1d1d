"""What the game tells the table."""

from dataclasses import dataclass

from companion.rules.cards import Counts
from companion.rules.game import Game
from companion.rules.variants import VARIANTS, Variant

# A card won by a pile this small can be flipped again while the table still remembers it.
SMALL_PILE = 6
ONE_DECK = 52


@dataclass(frozen=True)
class Expecting:
    """`cards` is how many each seat should flip, and `may_repeat` whether one could be a card just called."""

    cards: Counts
    may_repeat: tuple[bool, ...]
    pot_on_table: bool
    variant: Variant

    @classmethod
    def of(cls, game: Game) -> "Expecting":
        rules, position = game.rules, game.position
        cards = (0,) * rules.players if game.clock.paused else position.cards_to_flip(rules)
        small = SMALL_PILE * rules.cards_per_play
        may_repeat = tuple(
            sum(rules.deal) > ONE_DECK or (count <= small and not rules.single_pass) for count in position.draw
        )
        return cls(cards, may_repeat, position.pot > 0, VARIANTS[rules.variant])
