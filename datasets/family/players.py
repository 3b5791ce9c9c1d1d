"""Acts a script out: where every card and hand is at each moment, and when each thing truly happened."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import count

import numpy as np

from companion.rules.cards import Card
from companion.rules.events import Battle, Reshuffle
from companion.rules.reasons import FoulKind
from companion.vision.geometry import Array
from datasets.actors import Actor
from datasets.canvas import Camera
from datasets.family.hands import ANGLE, FACE_UP, LAYER, LIFT, PALM_LENGTHS, Hand, card_pose, moved_to
from datasets.family.manners import TAKINGS, Manners
from datasets.family.room import fidget
from datasets.family.script import Script, Turn
from datasets.family.seating import Seat, brought_into_view
from datasets.paint import Dice, pick

LEAVING_SECONDS = 0.15  # from a card's landing until the fingers are clear of it
WAR_STEPS = {"fanned": (0.1, 0.1), "stacked": (0.02, 0.02), "row": (0.42, 0.0)}  # outwards and sideways
APART, HALF_COVERED = 0.8, 0.42  # the least distance between a flip's cards, and that in the middle
LANES = (0.0, 1.15, -1.15)  # to the side of pots that are left lying
POISED_LENGTHS = 0.6  # from its card, a hand waits to snatch
ABOVE_ALL = 1e6  # the layer of a pile that is held up


@dataclass(frozen=True, eq=False)
class Laid:
    """`arm` is the seat of whoever laid it for `seat`."""

    card: Card
    seat: int
    arm: int
    t: float
    pose: Array


@dataclass(eq=False)
class Played:
    """A flip can be seen from `landed` until `disturbed`. A referee's delay is counted from `due`."""

    turn: Turn
    manners: set[str]
    faces: list[Laid] = field(default_factory=list)
    landed: float = 0.0
    due: float = 0.0
    disturbed: float = 0.0
    fouled_at: float = 0.0


@dataclass(frozen=True)
class Taking:
    """`t` is when the cards reach the seat's pile."""

    t: float
    seat: int
    cards: int


class Players:
    """`seats` may end with one more than the game has, for somebody who deals or looks on."""

    def __init__(self, dice: Dice, script: Script, seats: Sequence[Seat], manners: Manners, camera: Camera) -> None:
        self._dice, self.script, self._seats, self.manners, self._camera = dice, script, seats, manners, camera
        layers, speed, grip = count(1), manners.speed, manners.grip
        self.hands = [Hand(seat.shoulder, seat.rest, speed, grip, layers) for seat in seats]
        self.other_hands = [Hand(seat.other_shoulder, seat.other_shoulder, speed, grip, layers) for seat in seats]
        self.cards = {
            card: Actor(card).key(0.0, self._on_pile(0 if manners.deals else seat))
            for seat, pile in enumerate(script.deal)
            for card in pile
        }
        self.played: list[Played] = []
        self.takings: list[Taking] = []
        self.t = dice.uniform(0.6, 1.5)
        self._pot: list[Actor] = []
        self._untaken: list[tuple[int, list[Actor]]] = []
        self._won: list[list[Actor]] = [[] for _ in seats]
        self._wars = 0  # for the pot that is on the table
        self._spots: dict[int, Array] = {}

    def play(self, closing_seconds: float, room: Collection[str] = ()) -> "Players":
        if self.manners.deals:
            self._deal()
        for turn in self.script.turns:
            self._play(turn)
        self._take_untaken()
        self.t += closing_seconds
        self._idle(room)
        for actor in [*self.cards.values(), *(hand.fingertips for hand in self.hands + self.other_hands)]:
            actor.key(self.t + 1, actor.last)
        return self

    def _idle(self, room: Collection[str]) -> None:
        """Hands that the game has no use for are in view from the first frame."""
        players = len(self.script.deal)
        if "resting hands" in room:
            for at, hand in zip(self._seats[:players], self.other_hands, strict=False):
                if not hand.free_at:
                    hand.fingertips.poses[0] = at.other_rest
                    fidget(self._dice, hand, at.other_rest, self.t, 0.2)
        for at, hand in zip(self._seats[players:], self.hands[players:], strict=True):
            if not hand.free_at:
                hand.fingertips.poses[0] = home = at.outwards * min(at.edge - 0.5, 2.0)
                fidget(self._dice, hand, home, self.t, 0.5)

    def hold_up(self, cards: Sequence[Card]) -> "Players":
        """Each holds a card that is not in the game, face up, and takes it away after a few flips."""
        for at, hand, card in zip(self._seats, self.other_hands, cards, strict=False):
            held = card_pose(brought_into_view(self._camera, at.other_rest), at.heading, face_up=1, lift=1)
            self.cards[card], hand.fingertips.poses[0] = Actor(card).key(0.0, held), hand.hold_on(held)
            away = moved_to(self.cards[card], at.outwards * (at.edge + 6))
            hand.leave(hand.carry(self._dice.uniform(6, 15), [self.cards[card]], [away]))
        self.t += 1.5
        return self

    def _happens(self, chance: float) -> bool:
        return bool(self._dice.random() < chance)

    def _arm(self, seat: int) -> int:
        return seat if self.manners.dealer is None else self.manners.dealer

    def _near(self, place: Array, spread: float) -> Array:
        return np.asarray(place + self._dice.normal(0, spread, 2))

    def _on_pile(self, seat: int) -> Array:
        askew = pick(self._dice, [-0.02, 0.0, 0.02])
        return card_pose(self._seats[seat].pile + askew, self._seats[seat].heading + askew)

    def _deal(self) -> None:
        dealer = self.hands[self._arm(0)]
        for first in range(0, max(self.script.rules.deal), 4):
            for seat, pile in list(enumerate(self.script.deal))[1:]:
                if packet := [self.cards[card] for card in pile[first : first + 4]]:
                    self.t = dealer.carry(self.t, packet, [self._on_pile(seat) for _ in packet])
        self.t = dealer.leave(self.t)
        seat = int(self._dice.integers(len(self.script.deal)))
        at, hand, card = self._seats[seat], self.hands[self._arm(seat)], self.cards[self.script.deal[seat][-1]]
        shown = card_pose(self._near((at.spot + at.pile) / 2, 0.3), at.heading, face_up=1, lift=self._happens(0.6))
        put_back = hand.carry(self.t, [card], [shown]) + self._dice.uniform(0.5, 1.5)
        self.t = hand.leave(hand.carry(put_back, [card], [self._on_pile(seat)])) + 0.8

    def _play(self, turn: Turn) -> None:
        manners = self.manners.of_a_flip(self._dice, sum(map(len, turn.plays)))
        needed = {self.cards[card] for play in (*turn.face_down, *turn.plays, *turn.given_up) for card in play}
        if turn.foul or any(needed.intersection(pot) for _, pot in self._untaken):
            self._take_untaken()
        if turn.foul:
            manners -= set(TAKINGS)
        if self._wars:
            manners = manners & {"fingers", "push", "restless", "turned"} | {"war"}
            self._lay_face_down(turn)
        elif self._untaken:
            manners = manners & {"untaken", "restless", "fingers"} | {"after untaken"}
        self.played.append(played := Played(turn, manners))
        held_up = self._hold_up_piles(played) if "bottom-card" in manners else []
        self._flip(played)
        self._look(played)
        for seat, pile in held_up:
            self._turn_pile(seat, pile, self.t, face_up=False)
        for seat, cards in enumerate(turn.given_up):
            if cards:
                self._put_down(seat, cards, range(len(cards)))
                self.t = self.hands[self._arm(seat)].leave(self.t)
        self._wars += 1
        for event in turn.events:
            if isinstance(event, Battle):
                self._settle(played, event.winner)
            elif isinstance(event, Reshuffle):
                self._shuffle(event.player)

    # Laying

    def _war_place(self, seat: int, number: float) -> Array:
        """Each further war goes to the other side of the first cards."""
        at, (outwards, sideways) = self._seats[seat], WAR_STEPS[self.manners.war_layout]
        along, across = (at.sideways, at.outwards) if at.spot @ at.outwards == 0 else (at.outwards, at.sideways)
        aside = (0.55 + sideways * number) * (-1) ** self._wars
        place = self._spots.get(seat, at.spot) + along * outwards * number + across * aside
        return brought_into_view(self._camera, self._near(place, 0.04))

    def _put_down(self, seat: int, cards: Sequence[Card], numbers: Sequence[float]) -> float:
        actors, heading = [self.cards[card] for card in cards], self._seats[seat].heading
        self._pot += actors
        poses = [card_pose(self._war_place(seat, n), self._dice.normal(heading, 0.12)) for n in numbers]
        return self.hands[self._arm(seat)].carry(self.t + self._dice.uniform(0, self.manners.stagger), actors, poses)

    def _lay_face_down(self, turn: Turn) -> None:
        together = self.manners.war_cards_together and not turn.foul
        for seat, cards in enumerate(turn.face_down):
            if together and cards:
                self._put_down(seat, cards, [0.4 * number for number in range(len(cards))])
            for number, card in enumerate(() if together else cards):
                self._put_down(seat, [card], [number])
        self.t = max(self.t, *(hand.free_at for hand in self.hands))

    def _aim(self, seat: int, manners: set[str], seats: list[int]) -> Array:
        at, other = self._seats[seat], self._seats[seats[0] if seat != seats[0] else seats[-1]]
        if self._wars:
            return self._war_place(seat, 1 if self.manners.war_layout == "row" else 2)
        if "anywhere" in manners:
            return np.asarray(self._dice.uniform(-1, 1, 2) * [1.3, 0.9])
        if "middle" in manners:
            return self._near(np.zeros(2), 0.2)
        if "crossing" in manners:
            return self._near(other.spot, 0.15)
        if "own-side" in manners:
            return at.own_side
        first, second = self._seats[0].spot, self._seats[1].spot
        across = (first - second)[::-1] * [1, -1] / math.dist(first, second)
        return np.asarray(at.spot + across * LANES[len(self._untaken)] * (not self.manners.lays_on_untaken))

    def _landing(self, played: Played, seat: int, aside: float, tossed: bool) -> Array:
        """Clear enough of the flip's other cards that the players can read them all."""
        at, seats = self._seats[seat], [other for other, play in enumerate(played.turn.plays) if play]
        apart = HALF_COVERED if "middle" in played.manners else APART
        for tries in count():
            scatter = (0.25 if tossed else self.manners.scatter) + 0.01 * tries
            aim = self._aim(seat, played.manners, seats) + at.sideways * aside
            place = brought_into_view(self._camera, self._near(aim, scatter))
            if all(math.dist(place, laid.pose[:2]) > apart for laid in played.faces):
                break
        angle = self._dice.normal(at.heading, 1.2 if tossed else self.manners.twist)
        return card_pose(place, angle, face_up=1, lift="lifted" in played.manners)

    def _flip(self, played: Played) -> None:
        manners, holds = played.manners, bool(played.manners & {"fingers", "lifted"})
        has_dealer = self.manners.dealer is not None
        for seat in map(int, self._dice.permutation(len(self.script.deal))):
            play, hand = played.turn.plays[seat], self.hands[self._arm(seat)]
            t = self.t + self._dice.uniform(0, self.manners.stagger)
            t += self._dice.uniform(0.8, 2.2) * ("restless" in manners and self._happens(0.15))
            for number, card in enumerate(play):
                tossed = not holds and self._happens(0.5 * ("middle" in manners) + 0.3 * ("restless" in manners))
                pose = self._landing(played, seat, 1.05 * (number - (len(play) - 1) / 2), tossed)
                if "turned" in manners:
                    t = hand.carry(t, [self.cards[card]], [card_pose(pose[:2], pose[ANGLE])])
                    t = (hand.leave(t) if self._happens(0.6) else t) + self._dice.uniform(0.1, 0.8)
                t = hand.carry(t, [self.cards[card]], [pose], tossed=tossed and "turned" not in manners)
                played.faces.append(Laid(card, seat, self._arm(seat), t, self.cards[card].last))
                self._pot.append(self.cards[card])
                if not self._wars:
                    self._spots[seat] = pose[:2] if "own-side" in manners else self._seats[seat].spot
            if play and "snatch" in manners and not holds:
                hand.reach(t + 0.05, hand.hold_on(played.faces[-1].pose, cover=-POISED_LENGTHS))
            elif not (holds or has_dealer):
                hand.leave(t + 0.05)
        if has_dealer:
            hand.leave(hand.free_at + 0.05)
        played.landed = played.fouled_at = max(laid.t for laid in played.faces)
        played.due = played.landed + LEAVING_SECONDS * (not holds)

    def _hold_up_piles(self, played: Played) -> list[tuple[int, list[Actor]]]:
        piles = [(seat, [self.cards[card] for card in pile]) for seat, pile in enumerate(played.turn.left)]
        held = [(seat, pile) for seat, pile in piles if pile and self._happens(0.7)]
        for seat, pile in held:
            self._turn_pile(seat, pile, self.t, face_up=True)
        self.t = max([self.t, *(self.other_hands[seat].free_at - 0.3 for seat, _ in held)])
        return held

    def _turn_pile(self, seat: int, pile: list[Actor], t: float, face_up: bool) -> None:
        at, hand = self._seats[seat], self.other_hands[seat]
        place = self._near(at.pile - at.outwards * 0.35, 0.1)
        shown = card_pose(place, self._dice.normal(at.heading, 0.25), face_up=1, lift=1)
        end = hand.carry(t, pile, [shown if face_up else self._on_pile(seat) for _ in pile])
        if face_up:
            for card in pile:
                card.last[LAYER] += ABOVE_ALL
        else:
            hand.leave(end)

    # Looking

    def _look(self, played: Played) -> None:
        """The players look at the flip, and let go of it."""
        manners, last = played.manners, played.turn.events[-1]
        pause = self.manners.pause * self._dice.uniform(0.8, 1.4)
        if "snatch" in manners and isinstance(last, Battle):
            pause = self._dice.uniform(0.2, 0.45)
        elif self._wars or not isinstance(last, Battle) or len(played.faces) > 2:
            pause += 0.7
        self.t = played.due + pause + 0.3 * bool(manners & {"fingers", "lifted"})
        played.disturbed = self.t + 0.1
        for laid in played.faces if "lifted" in manners else ():
            card, hand = self.cards[laid.card], self.hands[laid.seat]
            while hand.free_at < self.t - 0.3:  # a hand in the air is never still
                swayed = moved_to(card, self._near(laid.pose[:2], 0.025))
                hand.carry(hand.free_at + 0.1, [card], [swayed])
            hand.carry(self.t, [card], [card.last * (np.arange(LAYER + 1) != LIFT)])
        taker = last.winner if isinstance(last, Battle) and not manners & {"untaken", "push"} else None
        for seat, hand in enumerate(self.hands[: len(self.script.deal)]):
            if seat != taker or self._wars or played.turn.foul or self._untaken:
                hand.leave(self.t if manners & {"fingers", "lifted"} else 0)
        if "restless" in manners and self._happens(0.5):
            self._fidget(pick(self._dice, played.faces))

    def _fidget(self, laid: Laid) -> None:
        at, hand, card = self._seats[laid.seat], self.hands[laid.seat], self.cards[laid.card]
        if self._happens(0.5):
            for aside in (0.7, -0.7, 0.4):
                hand.reach(self.t, -at.outwards * 0.8 + at.sideways * aside)
        else:
            nudged = moved_to(card, brought_into_view(self._camera, self._near(card.last[:2], 0.15)))
            nudged[ANGLE] += self._dice.normal(0, 0.3)
            hand.carry(self.t, [card], [nudged])
        self.t = hand.leave(self.t)

    def _peek(self, played: Played) -> None:
        """Each turns their own war cards over, to see what was at stake."""
        for seat, cards in enumerate(played.turn.face_down):
            at, hand = self._seats[seat], self.hands[self._arm(seat)]
            for number, card in enumerate(cards[::-1]):
                place = at.spot + at.outwards * 0.5 * number - at.sideways * (-1) ** (self._wars - 1) * 0.8
                pose = card_pose(brought_into_view(self._camera, self._near(place, 0.12)), at.heading, face_up=1)
                hand.carry(self.t + self._dice.uniform(0, 0.3), [self.cards[card]], [pose])
            hand.leave(0)
        self.t = max(self.t, *(hand.free_at for hand in self.hands)) + self.manners.pause
        played.manners.add("turned over")

    # Taking

    def _settle(self, played: Played, winner: int) -> None:
        turn, was_war = played.turn, self._wars > 1
        if any(turn.face_down) and self._happens(self.manners.peek):
            self._peek(played)
        pot, self._pot, self._wars, self._spots = self._pot, [], 0, {}
        if turn.foul and turn.foul.kind is FoulKind.WRONG_TAKER:
            played.fouled_at = self._take_and_give_back(turn.foul.player, winner, pot)
        elif "push" in played.manners:
            self._push(played, winner, pot)
        self._untaken.append((winner, pot))
        if was_war or "untaken" not in played.manners or len(self._untaken) == len(LANES):
            self._take_untaken()

    def _take_untaken(self) -> None:
        """Whatever lies on top goes first."""
        for winner, pot in self._untaken[:: -1 if self.manners.lays_on_untaken else 1]:
            home = self._take(winner, pot)
            self._won[winner] += pot if self.script.rules.keeps_won_cards_apart else []
            self.t = home + (-0.2 if self.manners.hurries else self._dice.uniform(0, 0.3))
        self._untaken = []

    def _take(self, seat: int, pot: list[Actor]) -> float:
        at, hand = self._seats[seat], self.hands[self._arm(seat)]
        t, heap = hand.gather(self.t, pot, at.pile)
        poses = [self._on_pile(seat) for _ in heap]
        if self.script.rules.keeps_won_cards_apart:
            face_up = [card.last[FACE_UP] * self.manners.won_face_up for card in heap]
            poses = [card_pose(self._near(at.won, 0.04), self._dice.normal(at.heading, 0.08), up) for up in face_up]
        home = hand.carry(t, heap, poses, PALM_LENGTHS)
        hand.leave(home)
        self.takings.append(Taking(home, seat, len(pot)))
        return home

    def _slide(self, seat: int, cards: list[Actor], place: Array) -> None:
        hand = self.hands[seat]
        t, heap = hand.gather(self.t, cards, place)
        self.t = hand.carry(t, heap, [moved_to(card, self._near(place, 0.08)) for card in heap], PALM_LENGTHS)
        hand.leave(self.t)
        self.t += self._dice.uniform(0.1, 0.6)

    def _push(self, played: Played, winner: int, pot: list[Actor]) -> None:
        theirs = [laid for laid in played.faces if laid.seat == winner]
        loser = next((laid.seat for laid in played.faces if laid.seat != winner), winner)
        if theirs and self._happens(0.6):
            lost = [self.cards[laid.card] for laid in played.faces if laid.seat == loser]
            self._slide(loser, lost, self.cards[theirs[0].card].last[:2])
        else:
            self._slide(loser, pot, (self._seats[winner].spot + self._seats[winner].pile) / 2)

    def _take_and_give_back(self, taker: int, winner: int, pot: list[Actor]) -> float:
        home = self._take(taker, pot)
        self.t = home + self._dice.uniform(1.5, 2.5)
        self._slide(taker, pot, self._seats[winner].spot)
        return home

    def _shuffle(self, seat: int) -> None:
        """Won cards go back to the pile, by way of a few cuts."""
        self._take_untaken()
        at, hand, cards, self._won[seat] = self._seats[seat], self.hands[self._arm(seat)], self._won[seat], []
        if cards:
            cards.sort(key=lambda card: card.last[LAYER])
            hand.carry(self.t, cards, [self._on_pile(seat) for _ in cards], PALM_LENGTHS)
            for packet in (cards[::2], cards[::3], cards[-2:]):
                lifted = card_pose(self._near(at.pile, 0.3), self._dice.normal(at.heading, 0.3), lift=1)
                hand.carry(0, packet, [lifted] * len(packet))
                hand.carry(0, packet, [self._on_pile(seat) for _ in packet])
            self.t = hand.leave(0)
