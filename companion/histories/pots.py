"""A pile as a queue of pots, each with its cards in an unknown order. A set of cards is the bits of a number."""

from collections.abc import Iterable, Sequence
from functools import cache

from companion.histories import chances
from companion.rules.cards import JOKER, RANKS, SUITS, Card
from companion.rules.settings import JOKERS

READABLE = (*RANKS, JOKER)
ONE_DECK = 52 + JOKERS
ANY_CARD = 1 / 52
PLAUSIBLE = 0.03
# Its size, the cards that may be in it, and how many of its cards have never been seen.
Pot = tuple[int, int, float]
Pile = tuple[Pot, ...]
EMPTY: Pot = (0, 0, 0)


def bit(card: Card) -> int:
    return 1 << READABLE.index(card.rank) * len(SUITS) + SUITS.index(card.suit)


def joined(pots: Iterable[Pot]) -> Pot:
    size, cards, strangers = EMPTY
    for more, others, unknown in pots:
        size, cards, strangers = size + more, cards | others, strangers + unknown
    return size, cards, strangers


def under(pile: Pile, pot: Pot) -> Pile:
    return (*pile, pot) if pot[0] else pile


def shuffled(pile: Pile) -> Pile:
    return under((), joined(pile))


def split(pile: Pile, count: int) -> tuple[Pot, Pile]:
    """Takes cards off the top unseen. Any card of a pot that is divided may be in either part."""
    taken = []
    while count and pile:
        (size, cards, strangers), pile = pile[0], pile[1:]
        part = min(size, count)
        taken.append((part, cards, strangers * part / size))
        if part < size:
            pile = ((size - part, cards, strangers - taken[-1][2]), *pile)
        count -= part
    return joined(taken), pile


def resized(pile: Pile, size: int, seen: int) -> Pile:
    """Cards go from the top, and come at the bottom, where they may be any."""
    spare = joined(pile)[0] - size
    return split(pile, spare)[1] if spare >= 0 else (*pile, (-spare, seen, -spare / 2 if seen else -spare))


class Face:
    """A card as it was read. `seen` are the cards that had been seen before it, of which there may be twins."""

    def __init__(self, rank: str, suits: Sequence[float], seen: int, has_twins: bool) -> None:
        suits = [suit * (1 - chances.WRONG_SUIT) + chances.WRONG_SUIT / len(SUITS) for suit in suits]
        first = 1 << READABLE.index(rank) * len(SUITS)
        self._chances = sorted(((suit, first << column) for column, suit in enumerate(suits)), reverse=True)
        self.cards = sum(card for chance, card in self._chances if chance > PLAUSIBLE)
        new = 0 if has_twins else seen
        self._as_a_stranger = sum(chance for chance, card in self._chances if not card & new)
        self._as_a_stranger /= max(1 / ANY_CARD - new.bit_count(), 1)
        self.out_of = cache(self._out_of)  # most histories have the same pot on top

    def chance_among(self, cards: int) -> float:
        """Of this reading, from one of those cards."""
        return sum(chance for chance, card in self._chances if card & cards) / max(cards.bit_count(), 1)

    def is_plain_among(self, cards: int) -> bool:
        """Neither this reading nor the one that put it there left its suit in doubt."""
        alike = sum(card for _, card in self._chances)
        return self._chances[0][0] > 1 - PLAUSIBLE and cards & alike == self.cards

    def _out_of(self, pot: Pot) -> tuple[float, Pile]:
        """The chance of this reading, if the card came out of that pot, and what is then left of it."""
        size, cards, strangers = pot
        known, strange = self.chance_among(cards) * (1 - strangers / size), self._as_a_stranger * strangers / size
        misread = chances.MISREAD * ANY_CARD
        if known > max(strange, misread):
            cards ^= next(card for _, card in self._chances if card & cards)
        elif strange > misread:
            strangers = max(strangers - 1, 0)
        rest = (size - 1, cards, min(strangers, size - 1) if cards else size - 1)
        return known + strange + misread, under((), rest)


def drawn(pile: Pile, down: int, faces: Sequence[Face]) -> tuple[float, Pile, Pot]:
    """Takes cards off the top unseen, and then these. Gives the chance of that, the rest, and all that was taken."""
    (size, cards, strangers), pile = split(pile, down) if down else (EMPTY, pile)
    chance = 1.0
    for face in faces:
        fit, rest = face.out_of(pile[0])
        chance, pile, cards = chance * fit, rest + pile[1:], cards | face.cards
    return chance, pile, (size + len(faces), cards, strangers)
