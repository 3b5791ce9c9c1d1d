"""What children do around their games: they lay a pile out, wander off, come back, and deal again."""

from collections.abc import Sequence

import numpy as np

from companion.rules.cards import Card
from companion.vision.geometry import Array
from datasets.actors import Actor
from datasets.family.hands import ANGLE, FACE_UP, LAYER, PALM_LENGTHS, card_pose, moved_to
from datasets.family.players import Players
from datasets.family.script import Script, Turn
from datasets.family.seating import brought_into_view

COUNTING_SECONDS = 0.7  # between the cards of a pile that is laid out


class Children(Players):
    """Each method acts from `t` on. `finish` comes last."""

    def flip(self, turns: Sequence[Turn]) -> "Children":
        for turn in turns:
            self._play(turn)
        self._take_untaken()
        return self

    def wait(self, seconds: float) -> "Children":
        self.t = max(self.t, *(hand.free_at for hand in self.hands)) + seconds
        return self

    def go_away(self, *seats: int) -> "Children":
        for seat in seats:
            self.hands[seat].reach(self.t, self.hands[seat].shoulder)
        return self

    def flip_alone(self, seat: int, card: Card) -> "Children":
        at, hand = self._seats[seat], self.hands[seat]
        self.t = hand.leave(hand.carry(self.t, [self.cards[card]], [card_pose(at.spot, at.heading, face_up=1)]))
        return self

    def won_by(self, seat: int) -> list[Card]:
        """In a single pass, from the top of the heap."""
        return [actor.card for actor in sorted(self._won[seat], key=lambda card: -card.last[LAYER]) if actor.card]

    def lay_out(
        self, seat: int, pile: Sequence[Card], stuck: int | None = None, twice: int | None = None
    ) -> "Children":
        """The card at `stuck` goes down under the next. The one at `twice` is picked up again, and shown once more."""
        at, hand, carried = self._seats[seat], self.hands[seat], list[Actor]()

        def on_the_heap() -> Array:
            return card_pose(self._near(at.spot, 0.07), self._dice.normal(at.heading, 0.12), face_up=1)

        for number, card in enumerate(pile):
            carried.append(self.cards[card])
            if number == stuck:
                continue
            self.t = hand.leave(hand.carry(self.t, carried, [on_the_heap()] * len(carried))) + COUNTING_SECONDS
            if number == twice:
                held = card_pose(brought_into_view(self._camera, at.own_side), at.heading, face_up=1, lift=1)
                looked = hand.carry(self.t, carried, [held]) + 1.2
                self.t = hand.leave(hand.carry(looked, carried, [on_the_heap()])) + COUNTING_SECONDS
            carried = []
        return self

    def pick_up(self, seat: int, pile: Sequence[Card]) -> "Children":
        """Face down, and back in its place."""
        hand, cards = self.hands[seat], [self.cards[card] for card in pile]
        self.t = hand.leave(hand.carry(self.t, cards, [self._on_pile(seat) for _ in cards], PALM_LENGTHS))
        return self

    def take_for_a_play_off(self, script: Script) -> "Children":
        """Each turns their winnings over, and takes the cards of its deal from there."""
        for seat, pile in enumerate(script.deal):
            won, hand = self._won[seat], self.hands[seat]
            turned = [card.last * (np.arange(LAYER + 1) != FACE_UP) for card in won]
            hand.carry(self.t, won, turned, PALM_LENGTHS)
            for card in pile[::-1]:
                hand.carry(0, [self.cards[card]], [self._on_pile(seat)])
            hand.leave(0)
        self.script, self._won = script, [[] for _ in self._seats]
        return self.wait(1)

    def deal_again(self, script: Script) -> "Children":
        """All push their cards to the middle as they lie. One shuffles, with faces showing now and then, and deals."""
        for seat, (at, hand) in enumerate(zip(self._seats, self.hands, strict=True)):
            theirs = [card for card in self.cards.values() if self._nearest(card) == seat]
            if theirs := sorted(theirs, key=lambda card: card.last[LAYER]):
                poses = [moved_to(card, at.spot) for card in theirs]
                hand.leave(hand.carry(self.t + self._dice.uniform(0, 0.4), theirs, poses, PALM_LENGTHS))
        self.wait(1.2)
        dealer, at = self.hands[0], self._seats[0]
        middle = card_pose(at.spot / 2, at.heading)
        for seat in range(len(self._seats)):
            if heap := [
                card for card in self.cards.values() if self._nearest(card) == seat and card.last is not middle
            ]:
                dealer.carry(self.t, heap, [middle] * len(heap), PALM_LENGTHS)
        deck = [*self.cards.values()]
        for cut in range(6):
            packet = [deck[place] for place in self._dice.permutation(len(deck))[: len(deck) // 3]]
            lifted = card_pose(self._near(at.spot * 2, 0.2), self._dice.normal(middle[ANGLE], 0.3), cut % 3 == 1, 1)
            dealer.carry(dealer.carry(0, packet, [lifted] * len(packet)) + 0.3, packet, [middle] * len(packet))
        for place in range(max(map(len, script.deal))):
            for seat, pile in enumerate(script.deal):
                if packet := [self.cards[card] for card in pile[::-1][place : place + 2] if place % 2 == 0]:
                    dealer.carry(0, packet, [self._on_pile(seat) for _ in packet])
        dealer.leave(0)
        self.script, self._won = script, [[] for _ in self._seats]
        return self.wait(1)

    def _nearest(self, card: Actor) -> int:
        return int(np.argmax([at.outwards @ card.last[:2] for at in self._seats]))

    def finish(self, seconds: float) -> "Children":
        self.wait(seconds)
        for actor in [*self.cards.values(), *(hand.fingertips for hand in self.hands + self.other_hands)]:
            actor.key(self.t + 1, actor.last)
        return self
