"""Made-up sightings, for trying the table without the networks."""

import numpy as np

from companion.rules.cards import Card
from companion.vision.sighting import READABLE, Reading, Sighting
from datasets.canvas import placed

PIXELS = 100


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
