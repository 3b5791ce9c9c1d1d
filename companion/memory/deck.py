"""Whose pile holds each card that has been seen, and roughly where."""

from collections import defaultdict
from dataclasses import dataclass

from companion.memory.drift import Drift, Return
from companion.rules import inputs
from companion.rules.cards import RANKS, Card
from companion.rules.events import Battle, DropOut, Reshuffle
from companion.rules.game import Game, Step
from companion.rules.settings import JOKERS, Rules

ONE_DECK = 52 + JOKERS
CLEAR_READ = 0.8  # from before any prior, so that the prior can't confirm itself
REPLAYED_STEPS = 120  # two passes: anything older has come round again
SLACK_CARDS = 2
DUE, ELSEWHERE = 8.0, 0.12  # mild, so that a clear read beats them


@dataclass(frozen=True)
class Place:
    """`draws` is which of the seat's draws it should be, or None in a pile that will be shuffled first."""

    seat: int
    draws: range | None
    pile: int
    pot: int
    won_at: int


@dataclass(frozen=True)
class WrongPile:
    """`together` is whether the cards came back in a row. If not, two suits may have been misread."""

    winner: int
    taker: int
    cards: int
    together: bool


class DeckMemory:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._last: Step | None = None
        self._followed = self._floor = 0
        self._forget()

    def _forget(self) -> None:
        players = self._rules.players
        self.drifts = [Drift() for _ in range(players)]
        self.wrong_pile: WrongPile | None = None
        self.doubted_at = 0
        self._places: dict[Card, Place] = {}
        self._drawn, self._lost_unseen_at = [0] * players, [0] * players
        self._pot: list[Card] = []
        self._laid_unseen: set[int] = set()
        self._astray: dict[tuple[int, int], list[int]] = defaultdict(list)

    def start_afresh(self, game: Game) -> None:
        """A player has overruled what was inferred, so the evidence for it is dropped."""
        self._floor, self._last = len(game.steps), None

    def follow(self, game: Game) -> None:
        steps = game.steps
        if not (0 < self._followed <= len(steps) and steps[self._followed - 1] is self._last):
            self._forget()
            self._floor = min(self._floor, len(steps))
            self._followed = max(self._floor, len(steps) - REPLAYED_STEPS)
        for step in steps[self._followed :]:
            if step.fits:
                self._follow(step)
        self._followed, self._last = len(steps), steps[-1] if steps else None

    def weights(self, seat: int, face_down: int) -> dict[Card, float]:
        """How much more or less likely than any other each card is to be this seat's next."""
        error, weights = self.drifts[seat].error, {}
        for card, place in self._places.items() if sum(self._rules.deal) <= ONE_DECK else ():
            if place.seat != seat:
                weights[card] = ELSEWHERE if place.won_at > self._lost_unseen_at[place.seat] else 1.0
            elif error is not None and place.draws:
                first = self._drawn[seat] + face_down - error
                is_due = any(first + number in place.draws for number in range(self._rules.cards_per_play))
                weights[card] = DUE if is_due else ELSEWHERE
        return weights

    def _follow(self, step: Step) -> None:
        entry, rules, position = step.entry, self._rules, step.position
        if isinstance(entry, inputs.Recount | inputs.Reopen):
            self._forget()
        if isinstance(entry, inputs.Doubt):
            self.wrong_pile = None
        if isinstance(entry, inputs.UnreadFlip | inputs.Reopen) or (
            isinstance(entry, inputs.Doubt) and not position.doubt
        ):
            self.doubted_at = step.number
        if isinstance(entry, inputs.Flip | inputs.UnreadFlip):
            for seat, count in enumerate(position.cards_face_down(rules, entry.face_down)):
                self._draw_unseen(seat, count)
        if isinstance(entry, inputs.Flip):
            self._flip(entry)
        elif isinstance(entry, inputs.UnreadFlip | inputs.LateFlip):
            for seat, count in enumerate(position.cards_to_flip(rules)):
                self._draw_unseen(seat, count)
            if isinstance(entry, inputs.UnreadFlip):
                self._pot, self._lost_unseen_at = [], [step.number] * rules.players
        for event in step.events:
            if isinstance(event, DropOut):
                self._draw_unseen(event.player, event.count)
            elif isinstance(event, Battle):
                self._give_pot(event, step.number)
            elif isinstance(event, Reshuffle) and not rules.keeps_won_cards_apart:
                self._places = {card: place for card, place in self._places.items() if place.seat != event.player}

    def _draw_unseen(self, seat: int, count: int) -> None:
        if count:
            first, last = self._drawn[seat] - SLACK_CARDS, self._drawn[seat] + count + SLACK_CARDS
            self._places = {
                card: place
                for card, place in self._places.items()
                if not (place.seat == seat and place.draws and place.draws.start < last and place.draws.stop > first)
            }
            self._drawn[seat] += count
            self._laid_unseen.add(seat)

    def _flip(self, flip: inputs.Flip) -> None:
        flipped = [(seat, card) for seat, play in enumerate(flip.plays) for card in play]
        for place, (seat, card) in enumerate(flipped):
            if card.suit and (not flip.evidence or flip.evidence[place][RANKS.index(card.rank)] >= CLEAR_READ):
                self._pot.append(card)
                if known := self._places.pop(card, None):
                    self._came_back(known, seat)
            self._drawn[seat] += 1

    def _came_back(self, place: Place, seat: int) -> None:
        if place.seat == seat and place.draws:
            late = self._drawn[seat] - place.draws.start
            self.drifts[seat].observe(Return(range(late - place.pot + 1, late + 1), place.pile, place.won_at))
        elif place.seat != seat and place.won_at > self._lost_unseen_at[place.seat]:
            # One such card may be a misread suit, or its twin from a second deck.
            draws = self._astray[place.won_at, seat]
            draws.append(self._drawn[seat])
            together = draws[-1] - draws[0] < place.pot
            fits = together or self.drifts[seat].error is None  # a pile that is in order gives a pot back in a row
            if fits and len(draws) >= min(place.pot, 3) and sum(self._rules.deal) <= ONE_DECK:
                self.wrong_pile = WrongPile(place.seat, seat, place.pot, together)

    def _give_pot(self, battle: Battle, number: int) -> None:
        pile, end = battle.counts[battle.winner], self._drawn[battle.winner] + battle.counts[battle.winner]
        draws = None if self._rules.keeps_won_cards_apart else range(end - battle.won, end)
        self._places |= dict.fromkeys(self._pot, Place(battle.winner, draws, pile, battle.won, number))
        for seat in self._laid_unseen - {battle.winner}:
            self._lost_unseen_at[seat] = number
        self._pot, self._laid_unseen = [], set()
