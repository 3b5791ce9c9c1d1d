"""Where each player's things are, in card lengths from the middle of the table, to suit what the camera sees."""

import math
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from companion.setup.sides import DIRECTIONS
from companion.vision.geometry import Array
from datasets.canvas import Camera
from datasets.paint import Dice, pick

WIDTH, HEIGHT = 848, 480
SAFE_SHARE = 0.06  # of the picture at each edge, which a bump or a shaky hand may lose
FAR_EDGE = 2.2  # of a table that players sit behind


@dataclass(frozen=True, eq=False)
class Seat:
    """`outwards` points at the player. `spot` is where a tidy flip lands, and `heading` is its angle there.

    `edge` is how far out the picture or the table ends. The arm that plays comes from `shoulder` and waits at `rest`.
    The other comes from `other_shoulder`, and can lie in view at `other_rest`.
    """

    outwards: Array
    sideways: Array
    edge: float
    heading: float
    spot: Array
    own_side: Array
    pile: Array
    won: Array
    shoulder: Array
    other_shoulder: Array
    rest: Array
    other_rest: Array


def is_in_view(camera: Camera, place: Array, radius: float) -> bool:
    ring = place + radius * np.array([[1, 0], [-1, 0], [0, 1], [0, -1]])
    return bool(np.abs(camera.project(ring) / [WIDTH, HEIGHT] - 0.5).max() < 0.5 - SAFE_SHARE)


def brought_into_view(camera: Camera, place: Array) -> Array:
    while not is_in_view(camera, place, 0.45):
        place = place * 0.95
    return place


def _to_the_edge(camera: Camera, outwards: Array) -> float:
    steps = np.arange(0, 12, 0.1)
    outside = np.abs(camera.project(steps[:, None] * outwards) / [WIDTH, HEIGHT] - 0.5).max(axis=1) > 0.5
    return float(steps[outside.argmax()])


def seated(
    dice: Dice, camera: Camera, side: str, reach: float, lengthwise: bool, pile_in_view: bool, room: Collection[str]
) -> Seat:
    """`lengthwise` cards point at their player."""
    x, y = DIRECTIONS[side]
    is_neighbour = bool(x and y)
    outwards = np.array([0, np.sign(y)] if is_neighbour else [x, y], float)
    sideways = np.array([np.sign(x), 0]) if is_neighbour else np.array([y, -x])
    is_behind = "chests" in room and outwards[1] < 0
    edge, has_room = FAR_EDGE if is_behind else _to_the_edge(camera, outwards), not outwards[1]

    def at(out: float, across: float) -> Array:
        return np.asarray(outwards * out + sideways * across)

    if is_neighbour:
        spot, won, pile, lane = at(0, reach), at(-0.5, reach + 1.35), at(min(edge - 0.7, 1.7), 2.4), 1.7
    elif has_room:
        spot, won, pile, lane = at(reach, 0), at(reach + 1.2, -0.9), at(min(edge - 0.7, 3.3), 1.0), 0.3
    else:
        spot, won, pile, lane = at(reach, 0), at(reach + 0.2, -1.9), at(min(edge - 0.7, 2.2), 2.1), 0.7
    own_side = pile - sideways * 1.15 - outwards * 0.2
    pile = pile if pile_in_view or is_behind else pile + outwards * (edge + 0.9 - pile @ outwards)
    shoulder = at(edge + (1.6 if is_behind else 2.6), lane + dice.uniform(-0.6, 0.6))
    rest = pick(dice, [at(edge + 0.7, lane), at(edge + 0.7, lane), at(edge - 0.5, lane), pile + outwards * 0.2])
    heading = math.atan2(outwards[0], -outwards[1]) + math.pi / 2 * (not lengthwise)
    other_shoulder = at(shoulder @ outwards, pile @ sideways + 0.8)
    other_rest = at(min(edge - 0.8, 2.3), -1.2 if has_room else pile @ sideways + 0.7)
    rest = at(min(edge - 0.6, 2.4), lane) if is_behind or "resting hands" in room else rest
    return Seat(
        outwards, sideways, edge, heading, spot, own_side, pile, won, shoulder, other_shoulder, rest, other_rest
    )
