"""Real cards in real piles, moved as a game's events say. For games that nobody plays: simulations, films and tests."""

from collections import deque
from collections.abc import Sequence
from random import Random

from companion.rules.cards import DECK, JOKER, Card, Plays
from companion.rules.events import Battle, DropOut, Event, Reshuffle
from companion.rules.position import Position
from companion.rules.settings import JOKERS, Rules

PICKUPS = ("shuffled", "seat-order")
RED_CARDS = [card for card in DECK if card.suit in "DH"]


def deck_for(rules: Rules, random: Random) -> list[Card]:
    """Whole decks, then the red half or any part of another, without the twos that are set aside."""
    jokers = [Card(JOKER)] * JOKERS * (rules.jokers != "off")
    deck = [card for card in DECK if card.rank in rules.held_ranks]
    whole, part = divmod(max(sum(rules.deal) + rules.set_aside - len(jokers), 0), len(deck))
    is_half = part == len(RED_CARDS) and len(deck) == len(DECK)
    cards = [*deck * whole, *(RED_CARDS if is_half else random.sample(deck, part)), *jokers]
    return sorted(cards, key=lambda card: card.rank == "2")[: sum(rules.deal)]


class Piles:
    def __init__(self, rules: Rules, random: Random, pickup: str = "shuffled") -> None:
        self._rules, self._random, self._shuffles_pots = rules, random, pickup == "shuffled"
        deck = deck_for(rules, random)
        random.shuffle(deck)
        self.draw = [deque(deck.pop() for _ in range(count)) for count in rules.deal]
        self.won: list[list[Card]] = [[] for _ in rules.deal]
        self.pot: list[Card] = []

    def lay(self, position: Position) -> Plays:
        """Put the next flip in the pot, after any face-down cards."""
        rules, plays = self._rules, []
        for pile, down, up in zip(
            self.draw, position.cards_face_down(rules), position.cards_to_flip(rules), strict=True
        ):
            laid = [pile.popleft() for _ in range(down + up)]
            plays.append(tuple(laid[down:]))
            self.pot += laid
        return tuple(plays)

    def follow(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Battle):
                self.give_pot(event.winner)
            elif isinstance(event, DropOut):
                self.pot += [self.draw[event.player].popleft() for _ in range(event.count)]
            elif isinstance(event, Reshuffle):
                self._reshuffle(event.player, event.count)

    def give_pot(self, seat: int) -> None:
        if self._shuffles_pots:
            self._random.shuffle(self.pot)
        (self.won if self._rules.keeps_won_cards_apart else self.draw)[seat].extend(self.pot)
        self.pot = []

    def _reshuffle(self, seat: int, count: int) -> None:
        """The bottom `count` cards, once any won cards that return are under the pile."""
        cards = list(self.draw[seat])
        if not self._rules.single_pass:
            cards, self.won[seat] = cards + self.won[seat], []
        self.draw[seat] = deque(cards[:-count] + self._random.sample(cards[-count:], count))
