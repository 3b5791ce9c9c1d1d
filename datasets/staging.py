"""Plays a game with a shuffled deck, and plans where every card and hand is at each moment."""

import math
from collections import deque
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from companion.rules.cards import RANKS, SUITS, Card
from companion.rules.events import Battle, DropOut, GameOver, War
from companion.rules.game import Game
from companion.rules.inputs import Flip
from companion.rules.settings import Rules
from companion.table.sides import DIRECTIONS
from companion.vision.geometry import Array
from datasets.paint import Dice

CARRY_SECONDS = 0.4
LEAVE_SECONDS = 0.3


@dataclass
class Actor:
    """Moves smoothly between keyed poses: x, y, angle, and how far it has been turned face up (0 to 1)."""

    card: Card | None = None
    keys: list[tuple[float, Array]] = field(default_factory=list)

    def key(self, t: float, pose: Array) -> None:
        self.keys.append((t, pose))

    def move(self, start: float, end: float, pose: Array) -> None:
        self.keys += [(start, self.keys[-1][1]), (end, pose)]

    def pose(self, t: float) -> Array | None:
        """None before its first key and after its last."""
        for (start, before), (end, after) in zip(self.keys, self.keys[1:], strict=False):
            if start <= t < end:
                return np.asarray(before + (after - before) * (1 - math.cos(math.pi * (t - start) / (end - start))) / 2)
        return None


class Staging:
    """`pause` is the time that players leave between a call and their next move, and `lead_in` that for the deal."""

    def __init__(self, dice: Dice, rules: Rules, sides: tuple[str, ...], pause: float, lead_in: float) -> None:
        self._dice, self._pause = dice, pause
        self.game, self.t = Game(rules), lead_in
        self.directions = [np.array(DIRECTIONS[side]) for side in sides]
        self.cards: list[Actor] = []
        self.hands = [Actor(keys=[(0.0, self._away(seat))]) for seat in range(rules.players)]
        self.events: list[dict[str, Any]] = []
        self.pile_sizes: list[tuple[float, int, int]] = []  # from this time, this seat's pile has this many cards
        deck = [Card(rank, suit) for rank in RANKS for suit in SUITS]
        shuffled = iter(deck[number] for number in dice.permutation(len(deck)))
        self._piles: list[deque[Card]] = [deque(next(shuffled) for _ in range(count)) for count in rules.deal]
        self._pot: list[Actor] = []
        self._deal(lead_in - 1)

    def _at(self, seat: int, outwards: float, sideways: float = 0.0, face_up: float = 0.0) -> Array:
        x, y = direction = self.directions[seat]
        place = direction * outwards * [1, 0.62 if outwards > 1.2 else 1] + np.array([y, -x]) * sideways
        return np.array([*place, 0.0, face_up])

    def pile_pose(self, seat: int) -> Array:
        return self._at(seat, 2.5, 0.9 if abs(self.directions[seat][0]) > 0.9 else 1.6)

    def _away(self, seat: int) -> Array:
        return self._at(seat, 5.0, 0.9)

    def _deal(self, seconds: float) -> None:
        dealt = [
            (seat, count) for count in range(1, 105) for seat, pile in enumerate(self._piles) if count <= len(pile)
        ]
        for number, (seat, count) in enumerate(dealt):
            start = number * (seconds - CARRY_SECONDS) / len(dealt)
            flight = [(start, np.array([0, -3.0, 1.5, 0])), (start + CARRY_SECONDS, self.pile_pose(seat))]
            self.cards.append(Actor(keys=flight))
            self.pile_sizes.append((start + CARRY_SECONDS, seat, count))

    def _lay(self, seat: int, start: float, outwards: float, sideways: float, face_up: bool) -> Card:
        target = self._at(seat, outwards, sideways, face_up) + self._dice.normal(0, [0.06, 0.06, 0.1, 0])
        card = self._piles[seat].popleft()
        self._pot.append(Actor(card, [(start, self.pile_pose(seat)), (start + CARRY_SECONDS, target)]))
        self.cards.append(self._pot[-1])
        self.pile_sizes.append((start, seat, len(self._piles[seat])))
        self.hands[seat].move(start - 0.15, start, self.pile_pose(seat))
        self.hands[seat].key(start + CARRY_SECONDS, target)
        return card

    def _sweep(self, winner: int) -> None:
        start, hand, pile = self.t, self.hands[winner], self._piles[winner]
        hand.move(start, start + 0.35, self._at(winner, -0.8))
        hand.key(start + 0.9, self.pile_pose(winner))
        hand.key(start + 1.2, self._away(winner))
        for actor in self._pot:
            actor.move(start + 0.35, start + 0.9, self.pile_pose(winner))
        pile.extend(card for number in self._dice.permutation(len(self._pot)) if (card := self._pot[number].card))
        self.pile_sizes.append((start + 0.9, winner, len(pile)))
        self._pot, self.t = [], start + 1.5

    def play_flip(self) -> None:
        rules, position, step = self.game.rules, self.game.position, CARRY_SECONDS + 0.15
        plays, ends, depth = [], [], 0.25 * bool(position.at_war)
        for seat, (down, up) in enumerate(
            zip(position.cards_face_down(rules), position.cards_to_flip(rules), strict=True)
        ):
            start = self.t + self._dice.uniform(0, 0.25)
            for number in range(down):
                self._lay(seat, start + number * step, 0.8 + 0.12 * number, 0.4, face_up=False)
            start += down * step
            places = [(0.75 + depth, 0.8 * (number - (up - 1) / 2) - depth) for number in range(up)]
            plays.append(
                tuple(self._lay(seat, start + n * step, *place, face_up=True) for n, place in enumerate(places))
            )
            if up:
                ends.append(start + up * step)
                self.hands[seat].move(ends[-1] - 0.1, ends[-1] + LEAVE_SECONDS, self._away(seat))
        called = max(ends)
        events = self.game.apply(Flip(called, tuple(plays)))
        calls = [event for event in events if isinstance(event, Battle | War | GameOver)]
        self.events += [event.to_json() | {"t": round(called, 2)} for event in calls]
        self.t = called + LEAVE_SECONDS + self._pause * (3 if position.at_war or self.game.position.at_war else 1)
        for event in events:
            if isinstance(event, DropOut):
                for _ in range(event.count):
                    self._lay(event.player, self.t, 0.9, 0.4, face_up=False)
                    self.t += step
            elif isinstance(event, Battle):
                self._sweep(event.winner)

    def play(self, most_flips: int) -> "Staging":
        for _ in range(most_flips):
            if not self.game.position.outcome:
                self.play_flip()
        self.t += 1
        for actor in [*self._pot, *self.hands]:
            actor.key(self.t, actor.keys[-1][1])
        return self
