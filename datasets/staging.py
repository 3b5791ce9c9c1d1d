"""Plays a game with a shuffled deck, and plans where every card and hand is at each moment."""

from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any

import numpy as np

from companion.rules.cards import Card, Plays
from companion.rules.events import Battle, DropOut, GameOver, Reshuffle, War
from companion.rules.game import Game
from companion.rules.inputs import Flip
from companion.rules.piles import Piles
from companion.rules.settings import Rules
from companion.setup.sides import DIRECTIONS
from companion.vision.geometry import Array
from datasets.actors import Actor
from datasets.habits import Habits
from datasets.paint import Dice

LEAVE_SECONDS = 0.3
CROWDED_TRIES = 3000  # after this many, a card's own spot is taken, and it lands further off
LEAST_APART = 0.5  # cards that land closer than this, in lengths, are pushed apart: players must see both


@dataclass(frozen=True)
class TrueFlip:
    """From `landed`, every card of it is on the table."""

    landed: float
    plays: Plays


class Staging:
    """`lead_in` is the time for the deal. `faces` are the poses in which flipped cards came to rest."""

    def __init__(self, dice: Dice, rules: Rules, sides: tuple[str, ...], habits: Habits, lead_in: float) -> None:
        self._dice, self._habits, self.sides = dice, habits, sides
        self.game, self.t = Game(rules), lead_in
        self.directions = [np.array(DIRECTIONS[side]) for side in sides]
        self.cards: list[Actor] = []
        self.hands = [Actor().key(0.0, self._away(seat)) for seat in range(rules.players)]
        self.events: list[dict[str, Any]] = []
        self.flips: list[TrueFlip] = []
        self.faces: list[Array] = []
        self.pile_sizes: list[tuple[float, int, int]] = []  # from this time, this seat's pile has this many cards
        self._piles = Piles(rules, Random(int(dice.integers(2**32))))
        self._pot: list[Actor] = []
        self._untaken: list[Actor] = []
        self._won: dict[int, list[Actor]] = {seat: [] for seat in range(rules.players)}
        self._deal(lead_in - 1)

    def _happens(self, chance: float) -> bool:
        return bool(self._dice.random() < chance)

    def _at(self, seat: int, outwards: float, sideways: float = 0.0, face_up: float = 0.0) -> Array:
        x, y = direction = self.directions[seat]
        place = direction * outwards + np.array([y, -x]) * sideways
        return np.array([*place, 0.0, face_up])

    def pile_pose(self, seat: int) -> Array:
        is_beside = abs(self.directions[seat][0]) > 0.9
        return self._at(seat, 2.5, 0.9) if is_beside else self._at(seat, max(1.6, self._habits.reach + 0.4), 1.7)

    def _won_pose(self, seat: int) -> Array:
        if not self.game.rules.keeps_won_cards_apart:
            return self.pile_pose(seat)
        return self._at(seat, self._habits.reach + 1.5, -1.6, face_up=1)

    def _away(self, seat: int) -> Array:
        return self._at(seat, 5.0, 0.9)

    def _deal(self, seconds: float) -> None:
        deal, carry = self.game.rules.deal, self._habits.carry
        dealt = [(seat, size) for size in range(1, max(deal) + 1) for seat in range(len(deal)) if size <= deal[seat]]
        for number, (seat, size) in enumerate(dealt):
            start = number * (seconds - carry) / len(dealt)
            self.cards.append(Actor().key(start, np.array([0, -3.0, 1.5, 0])).key(start + carry, self.pile_pose(seat)))
            self.pile_sizes.append((start + carry, seat, size))

    def _carry(self, seat: int, card: Card, start: float, target: Array, tossed: bool = False) -> Actor:
        end, hand = start + self._habits.carry, self.hands[seat]
        actor = Actor(card).key(start, self.pile_pose(seat)).key(end, target)
        self.cards.append(actor)
        hand.move(start - 0.15, start, self.pile_pose(seat))
        hand.key(end, (target + self.pile_pose(seat)) / 2 if tossed else target)
        return actor

    def _face_down_place(self, seat: int, number: int) -> Array:
        step = {"fanned": (0.12, 0.0), "stacked": (0.01, 0.01), "row": (0.0, 0.45)}[self._habits.war_layout]
        pose = self._at(seat, self._habits.reach + 0.1 + step[0] * number, 0.4 + step[1] * number)
        return np.asarray(pose + self._dice.normal(0, [0.03, 0.03, 0.1, 0]))

    def _flip_place(self, seat: int, sideways: float, tossed: bool, taken: list[Array]) -> Array:
        habits, depth = self._habits, 0.25 * bool(self.game.position.at_war)
        scatter = 0.25 if tossed else habits.scatter
        for tries in count(1):
            scatter *= 2 if tries % CROWDED_TRIES == 0 else 1
            pose = self._at(seat, habits.reach + depth, sideways - depth, 1)
            pose += self._dice.normal(0, [scatter, scatter, 1.5 if tossed else habits.twist, 0])
            if all(np.linalg.norm((pose - other)[:2]) > LEAST_APART for other in taken):
                break
        return pose

    def _lay(self, seat: int, face_down: list[Card], play: tuple[Card, ...], taken: list[Array]) -> tuple[float, float]:
        """When the seat's last card lands, and when its hand lets go."""
        habits, hand, step = self._habits, self.hands[seat], self._habits.carry + 0.15
        start = max(self.t, hand.times[-1] + 0.15) + self._dice.uniform(0, habits.stagger)
        start += self._dice.uniform(0.8, 2.5) * self._happens(habits.late)
        for number, card in enumerate(face_down):
            self._pot.append(self._carry(seat, card, start, self._face_down_place(seat, number)))
            start += step
        for number, card in enumerate(play):
            tossed = self._happens(habits.toss)
            taken.append(self._flip_place(seat, 1.0 * (number - (len(play) - 1) / 2), tossed, taken))
            if self._piles.draw[seat] and self._happens(habits.stuck):
                self._stick(seat, start, taken[-1])
            self._pot.append(self._carry(seat, card, start, taken[-1], tossed))
            start += step
        self.pile_sizes.append((start - step, seat, len(self._piles.draw[seat])))
        released = start + self._dice.uniform(0.2, 0.8) * self._happens(habits.linger)
        hand.move(released - 0.1, released + LEAVE_SECONDS, self._away(seat))
        return start - 0.15, released

    def _stick(self, seat: int, start: float, top: Array) -> None:
        """The next card comes along underneath, and leaves with the pot: only the picture is of interest."""
        under = top + self._dice.normal(0, [0.07, 0.07, 0.08, 0])
        actor = Actor(self._piles.draw[seat][0]).key(start, self.pile_pose(seat)).key(start + self._habits.carry, under)
        self.cards.append(actor)
        self._pot.append(actor)

    def _fidget(self, winner: int, was_war: bool) -> None:
        habits, seat = self._habits, int(self._dice.integers(len(self.hands)))
        hand, top = self.hands[seat], self._pot[-1]
        if self._happens(habits.wave):
            hand.move(self.t, self.t + 0.4, self._at(seat, -1.6, 0.5))
            hand.key(self.t + 0.7, self._at(seat, -1.6, -0.5)).key(self.t + 1.1, self._away(seat))
            self.t += 1.2
        if self._happens(habits.nudge):
            nudged = top.last + self._dice.normal(0, [0.15, 0.15, 0.3, 0])
            hand.move(self.t, self.t + 0.3, top.last)
            hand.key(self.t + 0.5, nudged).key(self.t + 0.8, self._away(seat))
            top.move(self.t + 0.3, self.t + 0.5, nudged)
            self.t += 1.1
        if was_war and self._happens(habits.peek):
            hand = self.hands[winner]
            for actor in [actor for actor in self._pot if actor.last[3] == 0][-4:]:
                turned = actor.last + self._at(0, 0, 0, 1) + self._dice.normal(0, [0.2, 0.2, 0.2, 0])
                turned[1] += 1.1 * np.sign(turned[1] or 1)
                hand.move(self.t, self.t + 0.25, actor.last)
                hand.key(self.t + 0.55, turned)
                actor.move(self.t + 0.25, self.t + 0.55, turned)
                self.t += 0.6
            hand.move(self.t, self.t + 0.3, self._away(winner))
            self.t += 1.0

    def _sweep(self, winner: int) -> None:
        habits, hand, home = self._habits, self.hands[winner], self._won_pose(winner)
        start, pot = max(self.t, hand.times[-1]), [*self._untaken, *self._pot]
        hand.move(start, start + 0.35, self._at(winner, -habits.reach))
        start += 0.35
        if self._happens(habits.dawdle):
            for actor in pot:
                heap = self._at(winner, habits.reach, 0, actor.last[3]) + self._dice.normal(0, [0.25, 0.25, 0.3, 0])
                actor.move(start, start + 0.4, heap)
            hand.key(start + 0.4, self._at(winner, habits.reach + 0.8))
            start += self._dice.uniform(1, 2)
        hand.move(start, start + 0.55, home)
        hand.key(start + 0.75, self._away(winner))
        for actor in pot:
            actor.move(start, start + 0.55, home + self._dice.normal(0, [0.04, 0.04, 0.08, 0]) * home[3])
        if home[3]:
            self._clear_won(winner, start + 0.55)
            self._won[winner] = pot[-2:]
        self.pile_sizes.append((start + 0.55, winner, len(self._piles.draw[winner])))
        self._pot, self._untaken, self.t = [], [], start + (0.15 if self._happens(habits.hurry) else 0.9)

    def _clear_won(self, seat: int, t: float) -> None:
        for actor in self._won[seat]:
            actor.key(t, actor.last)
        self._won[seat] = []

    def _shuffle(self, seat: int) -> None:
        """Now and then a face shows."""
        self._clear_won(seat, self.t)
        for number in range(8):
            start, card = self.t + 0.2 * number, self._piles.draw[seat][0]
            lifted = self.pile_pose(seat) + self._dice.normal(0, [0.3, 0.3, 0.4, 0]) + [0, 0, 0, number == 3]
            self.cards.append(Actor(card).key(start, self.pile_pose(seat)).key(start + 0.2, lifted))
            self.cards[-1].key(start + 0.4, self.pile_pose(seat))
        self.pile_sizes.append((self.t, seat, len(self._piles.draw[seat])))
        self.t += 2.2

    def play_flip(self) -> None:
        rules, position, habits = self.game.rules, self.game.position, self._habits
        face_down = [[*pile][:n] for pile, n in zip(self._piles.draw, position.cards_face_down(rules), strict=True)]
        plays, taken = self._piles.lay(position), list[Array]()
        times = [self._lay(seat, face_down[seat], play, taken) for seat, play in enumerate(plays) if play]
        landed, released = map(max, zip(*times, strict=True))
        self.faces += taken
        self.flips.append(TrueFlip(landed, plays))
        events = self.game.apply(Flip(released, plays))
        calls = [event for event in events if isinstance(event, Battle | War | GameOver)]
        self.events += [event.to_json() | {"t": round(released, 2)} for event in calls]
        self.t = released + LEAVE_SECONDS + habits.pause * (3 if position.at_war or self.game.position.at_war else 1)
        for event in events:
            if isinstance(event, DropOut):
                self._give_up(event.player)
            self._piles.follow([event])
            if isinstance(event, Reshuffle):
                self._shuffle(event.player)
            elif isinstance(event, Battle):
                self._take(event, bool(position.at_war))

    def _give_up(self, seat: int) -> None:
        for card in self._piles.draw[seat]:
            self._pot.append(self._carry(seat, card, self.t, self._face_down_place(seat, 0)))
            self.t += self._habits.carry + 0.15
            self.hands[seat].key(self.t - 0.1, self._away(seat))

    def _take(self, battle: Battle, was_war: bool) -> None:
        self._fidget(battle.winner, was_war)
        plain = any(battle.cards) and not was_war and not self._untaken and min(battle.counts) > 8
        if plain and self._happens(self._habits.leave_pot):
            self._untaken, self._pot = self._pot, []
        else:
            self._sweep(battle.winner)

    def play(self, most_flips: int) -> "Staging":
        for _ in range(most_flips):
            if not self.game.position.outcome:
                self.play_flip()
        self.t += 2
        for actor in [*self._pot, *self._untaken, *self.hands, *(card for won in self._won.values() for card in won)]:
            actor.key(self.t, actor.last)
        return self
