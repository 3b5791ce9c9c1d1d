"""Knows the cards of a learned deck by their look, where the reader can't name what is printed."""

from dataclasses import dataclass

import numpy as np

from companion.vision.geometry import Array
from companion.vision.sighting import Reading

SOFTNESS = 0.01  # of similarity: a lead of 0.03 is twenty to one
# The similarity that it takes to overrule a sure reading, and one that an exemplar showed to be the reader's habit.
OVERRULING, OVERRULING_A_HABIT = 0.93, 0.86
SURE = 0.8
LEAST_AGREEMENT = 0.05


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9), np.float32)


@dataclass(frozen=True, eq=False)
class Exemplars:
    """Each row of `looks` has its true `ranks` and `suits`, and the ranks that the reader had `misread` it as.

    `nuisance` holds the directions in which light, blur and framing move a look, and `least` is the similarity
    below which a card is none of these.
    """

    looks: Array
    ranks: Array
    suits: Array
    misread: Array
    nuisance: Array
    least: Array

    def look_of(self, appearance: Array) -> Array:
        flat = unit(appearance)
        return unit(flat - (flat @ self.nuisance.T) @ self.nuisance)

    def recall(self, appearance: Array, read: Reading) -> tuple[Reading, float]:
        """What the nearest exemplars say, and how much to believe them, from 0 to 1."""
        similarity = self.looks @ self.look_of(appearance.ravel())
        best = int(similarity.argmax())
        agreement = np.maximum(self.ranks, self.misread) @ read.ranks
        least = float(self.least)
        if read.confidence > SURE and self.ranks[best] @ read.ranks < 0.1:
            least = max(least, OVERRULING if agreement[best] < 0.1 else OVERRULING_A_HABIT)
        # Between exemplars that look alike, the one that was also read like this is likelier.
        closeness = (np.exp((similarity - similarity[best]) / SOFTNESS) * (LEAST_AGREEMENT + agreement))[:, None]
        ranks, suits = (closeness * self.ranks).max(axis=0), (closeness * self.suits).max(axis=0)
        belief = 1 / (1 + np.exp(np.clip((least - similarity[best]) / SOFTNESS, -30, 30)))
        return Reading(ranks / ranks.sum(), suits / suits.sum()), float(belief)
