"""A hand, and the ways in which it moves cards. No card moves but through one of these."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from companion.vision.geometry import Array
from datasets.actors import Actor

# A card's pose: its place and angle, how far it is turned face up and lifted (0 to 1), and its layer, lowest first.
X, Y, ANGLE, FACE_UP, LIFT, LAYER = range(6)
HALF_WIDTH, HALF_LENGTH = 0.355, 0.5
PALM_LENGTHS = 0.7  # a hand that sweeps covers this much of a card, and takes along those this near
TOSS_SHARE = 0.65  # of its way, after which a tossed card flies alone


def card_pose(place: Array, angle: float, face_up: float = 0.0, lift: float = 0.0) -> Array:
    return np.array([*place, angle, face_up, lift, 0.0])


def moved_to(card: Actor, place: Array) -> Array:
    return np.array([*place, *card.last[ANGLE:]])


class Hand:
    """`fingertips` is where it is over time. Each move starts at `t`, or once the hand is free, and returns its end.

    `layers` counts up, and is shared by all hands, so that what was moved last lies on top.
    """

    def __init__(self, shoulder: Array, rest: Array, speed: float, grip: float, layers: Iterator[int]) -> None:
        self.shoulder, self._rest, self._speed, self._grip, self._layers = shoulder, rest, speed, grip, layers
        self.fingertips = Actor().key(0.0, rest)

    @property
    def free_at(self) -> float:
        return self.fingertips.times[-1]

    def _seconds(self, start: Array, end: Array) -> float:
        distance = math.dist(start[:2], end[:2])
        return min(0.12, distance) + distance / self._speed

    def hold_on(self, pose: Array, cover: float | None = None) -> Array:
        """Where the fingertips are when they hold a card by the edge that is nearest to their player."""
        towards = self.shoulder - pose[:2]
        bearing = math.atan2(towards[1], towards[0]) - pose[ANGLE]
        to_edge = 1 / max(abs(math.cos(bearing)) / HALF_WIDTH, abs(math.sin(bearing)) / HALF_LENGTH)
        return np.asarray(pose[:2] + towards / np.linalg.norm(towards) * (to_edge - (cover or self._grip)))

    def reach(self, t: float, place: Array) -> float:
        t = max(t, self.free_at)
        self.fingertips.move(t, t + self._seconds(self.fingertips.last, place), place)
        return self.free_at

    def leave(self, t: float) -> float:
        return self.reach(t, self._rest)

    def carry(
        self, t: float, cards: Sequence[Actor], poses: Sequence[Array], cover: float | None = None, tossed: bool = False
    ) -> float:
        """The cards lie together, and the last of them ends on top."""
        t = max(self.reach(t, self.hold_on(cards[-1].last, cover)), *(card.times[-1] for card in cards))
        turns = any(card.last[FACE_UP] != pose[FACE_UP] for card, pose in zip(cards, poses, strict=True))
        end = t + max(self._seconds(cards[-1].last, poses[-1]), 0.35 if turns else 0.15)
        for card, pose in zip(cards, poses, strict=True):
            start, target = card.last.copy(), pose.copy()
            start[LAYER] = target[LAYER] = next(self._layers)
            # A card looks much the same turned by half, so it takes the shorter way round.
            target[ANGLE] = start[ANGLE] + math.remainder(pose[ANGLE] - start[ANGLE], math.pi)
            card.key(t, card.last).key(t, start).key(end, target)
        held, there = self.fingertips.last, self.hold_on(cards[-1].last, cover)
        self.fingertips.move(t, end, held + (there - held) * (TOSS_SHARE if tossed else 1))
        return end

    def gather(self, t: float, cards: Sequence[Actor], towards: Array) -> tuple[float, list[Actor]]:
        """Sweeps cards into one heap, from the furthest to the nearest. Also returns the heap, lowest card first."""
        lying = sorted(cards, key=lambda card: -math.dist(card.last[:2], towards))
        heap: list[Actor] = []
        while lying:
            near = [card for card in lying if math.dist(card.last[:2], lying[0].last[:2]) < PALM_LENGTHS]
            place = np.mean([card.last[:2] for card in near], axis=0)
            if heap:
                poses = [moved_to(card, place + 0.5 * (card.last[:2] - heap[-1].last[:2])) for card in heap]
                t = self.carry(t, heap, poses, PALM_LENGTHS)
            heap = [*sorted(near, key=lambda card: card.last[LAYER]), *heap]
            lying = [card for card in lying if card not in near]
        return t, heap
