"""What the game tells the table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from companion.memory.deck import ONE_DECK, DeckMemory
from companion.rules.cards import Card, Counts
from companion.rules.match import Match
from companion.rules.reasons import LACK_OF_CARDS
from companion.rules.variants import Scoring

# A card won by a pile this small can be flipped again while the table still remembers it.
SMALL_PILE = 6
RECENT_STEPS = 3


@dataclass(frozen=True)
class Expecting:
    """`cards` is how many each seat should flip, and `may_repeat` whether one could be a card just called.

    `out` are the seats that should have no card to flip, and `prior` the deck's memory of a seat's next card.
    """

    cards: Counts
    may_repeat: tuple[bool, ...]
    pot_on_table: bool
    scoring: Scoring
    out: tuple[int, ...]
    prior: Callable[[int], Mapping[Card, float]]

    @classmethod
    def of(cls, match: Match, memory: DeckMemory, may_reopen: bool) -> "Expecting":
        rules, game = match.rules, match.game
        position = game.ahead if may_reopen or game.position.awaiting else match.ahead
        idle = (0,) * rules.players
        piles = zip(position.draw, *(step.position.draw for step in game.steps[-RECENT_STEPS:]), strict=True)
        may_repeat = tuple(
            sum(rules.deal) > ONE_DECK or (min(pile) <= SMALL_PILE * rules.cards_per_play and not rules.single_pass)
            for pile in piles
        )
        end = position.outcome
        could_be_wrong = not end or (end.reason in LACK_OF_CARDS and (may_reopen or game.position.awaiting))
        out = tuple(seat for seat, count in enumerate(position.playable(rules)) if not count)
        face_down = position.cards_face_down(rules)
        return cls(
            idle if game.clock.paused else position.cards_to_flip(rules),
            may_repeat,
            position.pot > 0,
            rules.scoring,
            out if could_be_wrong and not (game.clock.paused or position.at_war) else (),
            lambda seat: {} if match.between_games else memory.weights(seat, face_down[seat]),
        )
