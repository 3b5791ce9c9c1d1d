"""Who and what else is in the picture: heads, chests, resting hands, a bystander and a cat."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision.geometry import Array
from datasets import paint
from datasets.actors import Actor
from datasets.family.hands import Hand
from datasets.family.seating import Seat
from datasets.paint import Dice, pick

SPRITE_PIXELS = 96
HAIR = ((25, 28, 35), (35, 55, 95), (95, 160, 200), (40, 75, 160))
CAT_SIZE, CAT_SPEEDS = (4.2, 1.5), (2.0, 5.0)  # in card lengths, and those a second


@dataclass(frozen=True, eq=False)
class Figure:
    """Stands up from the table, so a tilt never flattens it. `size` is in card lengths, and `actor` has its places.

    It is `in_front` of the players' arms, or behind them.
    """

    sprite: Array
    size: tuple[float, float]
    actor: Actor
    in_front: bool

    def covers(self, t: float, place: Array) -> bool:
        here = self.actor.pose(t)
        return here is not None and self.in_front and math.hypot(*((place - here) / self.size)) < 0.5


def _oval(dice: Dice, colour: Sequence[float], streaks: tuple[int, int]) -> Array:
    side = SPRITE_PIXELS
    shape = np.zeros((side, side), np.uint8)
    cv2.circle(shape, (side // 2, side // 2), side // 2 - 2, 255, -1, cv2.LINE_AA)
    shade = cv2.resize(dice.normal(1, 0.16, streaks), (side, side), interpolation=cv2.INTER_CUBIC)
    shade = shade * (0.6 + 0.4 * np.minimum(cv2.distanceTransform(shape, cv2.DIST_L2, 3) / 20, 1))
    return np.dstack([np.clip(shade[..., None] * colour, 0, 255).astype(np.uint8), shape])


def _swaying(dice: Dice, place: Array, spread: Array, seconds: float) -> Actor:
    """Nobody sits quite still."""
    actor = Actor().key(0.0, place)
    while actor.times[-1] <= seconds:
        start = actor.times[-1] + dice.uniform(0.3, 4)
        actor.move(start, start + dice.uniform(0.4, 1.2), place + dice.normal(0, 1, 2) * spread)
    return actor


def head(dice: Dice, seat: Seat, seconds: float) -> Figure:
    """It leans in over the picture's edge."""
    place = seat.outwards * (seat.edge + 0.35) + seat.sideways * (seat.shoulder @ seat.sideways - 0.5)
    actor = _swaying(dice, place, 0.15 + 0.15 * np.abs(seat.outwards), seconds)
    return Figure(_oval(dice, pick(dice, HAIR), (40, 3)), (2.2, 2.0), actor, in_front=True)


def chest(dice: Dice, seat: Seat, seconds: float) -> Figure:
    place = seat.outwards * (seat.edge + 1.7) + seat.sideways * (seat.shoulder @ seat.sideways)
    actor = _swaying(dice, place, np.array([0.12, 0.08]), seconds)
    return Figure(_oval(dice, paint.any_colour(dice), (9, 9)), (2.8, 2.6), actor, in_front=False)


def cat(dice: Dice, seconds: float) -> Figure:
    """It crosses the table once, while the children play on."""
    start, end = dice.uniform(0.15, 0.8) * seconds, pick(dice, [-8.0, 8.0])
    actor = Actor().key(start, np.array([-end, dice.uniform(-1, 1)]))
    actor.key(start + 16 / dice.uniform(*CAT_SPEEDS), np.array([end, dice.uniform(-1, 1)]))
    return Figure(_oval(dice, pick(dice, [*HAIR, (215, 220, 225)]), (30, 30)), CAT_SIZE, actor, in_front=True)


def fidget(dice: Dice, hand: Hand, home: Array, seconds: float, spread: float) -> None:
    """A hand with nothing to do shifts about `home`, and now and then leaves the table for a while."""
    while hand.free_at <= seconds:
        place = home + dice.normal(0, spread, 2) if dice.random() < 0.8 else hand.shoulder
        start = hand.free_at + dice.uniform(0.5, 7)
        hand.fingertips.move(start, start + dice.uniform(0.3, 0.9), place)


def figures_of(dice: Dice, room: Collection[str], seats: Sequence[Seat], seconds: float) -> list[Figure]:
    behind = [seat for seat in seats if "chests" in room and seat.outwards[1] < 0]
    leaning = [seat for seat in seats if "heads" in room and seat not in behind]
    return [
        *(chest(dice, seat, seconds) for seat in behind),
        *(head(dice, seat, seconds) for seat in leaning),
        *([cat(dice, seconds)] if "cat" in room else []),
    ]
