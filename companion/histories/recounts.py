"""What the battles so far say of a pile that is laid out to be counted."""

from collections.abc import Sequence

from companion.rules.cards import Card
from companion.rules.events import Battle, Call
from companion.rules.game import Game

Pot = frozenset[Card]


def pots_of(game: Game) -> dict[Card, Pot]:
    """For each card that has been taken home, those that went with it and have not been flipped since."""
    number, last_taken, lying = 0, dict[Card, int](), list[Card]()
    for call in (event for step in game.steps for event in step.events if isinstance(event, Call)):
        lying += [card for play in call.cards for card in play if card.suit]
        if isinstance(call, Battle):
            last_taken |= dict.fromkeys(lying, number := number + 1)
            lying = []
    taken = {card: number for card, number in last_taken.items() if card not in lying}
    return {card: frozenset(other for other in taken if taken[other] == taken[card]) for card in taken}


def in_other_hands(game: Game, seat: int) -> set[Card]:
    """Those of the latest battle or war, which may still be on the table or on their way to another pile."""
    cards = set[Card]()
    for call in (event for step in reversed(game.steps) for event in step.events[::-1] if isinstance(event, Call)):
        if isinstance(call, Battle) and (cards or call.winner == seat):
            break
        cards |= {card for play in call.cards for card in play if card.suit}
        if isinstance(call, Battle):
            break
    return cards


def missed(shown: Sequence[Card | None], game: Game) -> int:
    """Cards that stuck to another or went by unseen.

    A pot stays together in its pile, so where part of one was shown, the rest was there too. That is not certain at the
    top of a pile that is drawn from, nor next to a card that may be the rest, unread or with its suit misread.
    """
    pots, rules, lacking = pots_of(game), game.rules, set[Card]()
    for place, card in enumerate(shown):
        pot = pots.get(card, Pot()) if card else Pot()
        is_a_war = len(pot) > rules.players * rules.cards_per_play
        if not rules.single_pass and (is_a_war or shown[0] in pot):
            continue
        beside = [other for other in shown[max(place - len(pot) + 1, 0) : place + len(pot)] if other not in pots]
        lacking |= {mate for mate in pot - {*shown} if all(other and other.rank != mate.rank for other in beside)}
    return len(lacking)
