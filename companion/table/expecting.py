"""What the game tells the table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache

from companion.histories.pots import ONE_DECK
from companion.rules.cards import Card, Counts, Plays, with_factors
from companion.rules.events import Reshuffle
from companion.rules.match import Match
from companion.rules.reasons import LACK_OF_CARDS
from companion.rules.settings import Rules
from companion.vision.sighting import Reading

# A card won by a pile this small can be flipped again while the table still remembers it.
SMALL_PILE = 8
RECENT_STEPS = 6


@dataclass(frozen=True)
class Expecting:
    """`cards` are how many each seat should flip, and `out` are the seats that should have none left.

    A seat `may_repeat` a card that was called lately. `prior` has the odds of a seat's next card.
    """

    rules: Rules
    cards: Counts
    is_war: bool
    is_in_doubt: bool
    may_repeat: tuple[bool, ...]
    out: tuple[int, ...]
    prior: Callable[[int], Mapping[Card, float]]
    factors: Counts = ()

    @property
    def may_be_short_of_players(self) -> bool:
        """A seat that is due may hold nothing. In a single pass it would still have the cards that it won."""
        return self.is_in_doubt and not (self.is_war or self.rules.single_pass)

    def odds_of_next(self, seat: int, reading: Reading) -> float:
        """By the histories, that the seat flips such a card now, against any other."""
        return reading.mean_weight(self.prior(seat)) if reading.confidence >= 0.5 else 1.0

    def winner_of(self, plays: Plays) -> int | None:
        """A seat of the winning side. None for a tie, a race, or a joker that is not in play."""
        scoring = self.rules.scoring
        if scoring.variant.race or any(card.rank not in scoring.values for play in plays for card in play):
            return None
        sides = scoring.strongest(with_factors(plays, self.factors))
        return self.rules.sides[sides[0]][0] if len(sides) == 1 else None

    def may_take(self, seat: int, plays: Plays) -> bool:
        winner = self.winner_of(plays)
        return bool(self.rules.scoring.variant.race) or (winner is not None and self.are_partners(seat, winner))

    def are_partners(self, seat: int, other: int) -> bool:
        return self.rules.side_of(seat) == self.rules.side_of(other)

    @classmethod
    def of(cls, match: Match, prior: Callable[[int], Mapping[Card, float]], may_reopen: bool) -> "Expecting":
        rules, game = match.rules, match.game
        position = game.ahead if may_reopen or game.position.awaiting else match.ahead
        recent = game.steps[-RECENT_STEPS:]
        least = [min(pile) for pile in zip(position.draw, *(step.position.draw for step in recent), strict=True)]
        is_shuffled = match.between_games or any(isinstance(e, Reshuffle) for step in recent for e in step.events)
        is_mixed = sum(rules.deal) > ONE_DECK or is_shuffled
        # In a single pass only a pile's last card has been seen before, as its bottom card.
        small = (1 if rules.single_pass else SMALL_PILE) * rules.cards_per_play
        end = position.outcome
        could_be_wrong = not end or (end.reason in LACK_OF_CARDS and (may_reopen or game.position.awaiting))
        out = tuple(seat for seat, count in enumerate(position.playable(rules)) if not count)
        return cls(
            rules,
            position.cards_to_flip(rules),
            bool(position.at_war),
            bool(game.position.doubt),
            tuple(is_mixed or pile <= small for pile in least),
            out if could_be_wrong and not position.at_war else (),
            cache(prior),
        )
