"""How much of each face in a staged game is clear of hands and other cards."""

import math
from collections.abc import Iterator

import numpy as np

from companion.rules.cards import Card
from companion.vision.geometry import Array
from datasets.actors import Actor
from datasets.staging import Staging

GRID = np.stack(np.meshgrid(np.linspace(-0.3, 0.3, 5), np.linspace(-0.43, 0.43, 6)), axis=-1).reshape(-1, 2)


def _turned(points: Array, angle: float) -> Array:
    return np.asarray(points @ np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]]))


def share_shown(staging: Staging, t: float, pose: Array, above: list[Array]) -> float:
    points = _turned(GRID, pose[2]) + pose[:2]
    hidden = np.zeros(len(points), bool)
    for other in above:
        hidden |= (np.abs(_turned(points - other[:2], -other[2])) < [0.355, 0.5]).all(axis=1)
    for actor, direction in zip(staging.hands, staging.directions, strict=True):
        if (hand := actor.pose(t)) is not None and hand[:2] @ direction < 4:
            along, across = _turned(points - hand[:2], -math.atan2(direction[1], direction[0])).T
            hidden |= (along > 0) & (np.abs(across) < 0.35)
    return float(1 - hidden.mean())


def faces_showing(staging: Staging, t: float, lying: list[tuple[Actor, Array]]) -> Iterator[tuple[Card, Array, float]]:
    """With the pose of each, and the share of it that shows."""
    for place, (actor, pose) in enumerate(lying):
        if actor.card and pose[3] > 0.8:
            shown = share_shown(staging, t, pose, [other for _, other in lying[place + 1 :]])
            if shown > 0.25:
                yield actor.card, pose, shown
