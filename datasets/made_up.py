"""Made-up sightings, for trying the table without the networks."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from companion.rules.cards import DECK, Card
from companion.vision.geometry import Array
from companion.vision.sighting import READABLE, Look, Reading, Sighting
from datasets.actors import Actor, on_stage
from datasets.canvas import placed
from datasets.paint import Dice, pick
from datasets.staging import Staging

PIXELS = 100
CLEAR_SHOWN = 0.8
MISREAD_CONFIDENCE = (0.4, 0.9)
GRID = np.stack(np.meshgrid(np.linspace(-0.3, 0.3, 5), np.linspace(-0.43, 0.43, 6)), axis=-1).reshape(-1, 2)


@dataclass(frozen=True)
class Errors:
    """Chances for each sighting of a clear card, and of one that is partly covered."""

    drop_out: tuple[float, float]
    misread: tuple[float, float]


def face(
    code: str,
    x: float,
    y: float = 0.0,
    angle: float = 0.0,
    shown: float = 1.0,
    confidence: float = 0.99,
    otherwise: str | None = None,
    trouble: str = "unclear",
) -> Sighting:
    """A card at (x, y) in card lengths. What is left of the confidence goes to the rank `otherwise`, or to none."""
    sure = Reading.certain(Card.from_code(code))
    ranks = sure.ranks * confidence
    if otherwise:
        ranks[READABLE.index(otherwise)] = 1 - confidence
    quad = (placed(x, y, angle, 0.71, 1) * PIXELS + 500).astype(np.float32)
    return Sighting(quad, Reading(ranks, sure.suits), shown, 0.9, trouble=trouble)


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


def looks_at(staging: Staging, dice: Dice, rate: int, errors: Errors) -> Iterator[Look]:
    """What an imperfect camera would report of a staged game."""
    for t, lying in on_stage(staging.cards, staging.t, rate):
        sightings = []
        for card, pose, shown in faces_showing(staging, t, lying):
            covered = shown < CLEAR_SHOWN
            if dice.random() >= errors.drop_out[covered]:
                wrong = dice.random() < errors.misread[covered]
                sureness = MISREAD_CONFIDENCE if wrong else (0.99 if shown > 0.6 else 0.5, 0.99)
                x, y, angle = pose[:3] + dice.normal(0, 0.012 / shown**1.5, 3)
                sightings.append(
                    face(str(pick(dice, DECK) if wrong else card), x, y, angle, shown, dice.uniform(*sureness))
                )
        yield Look(t, tuple(sightings))
