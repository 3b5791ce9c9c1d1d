"""Turns all that was seen of one box into the chance of each mark. `python -m models.fusion` fits its weights.

Every mark is scored by the same tiny network, from what each view says of that mark and from how good the views were.
It is fitted on the locator's own boxes, so its chances allow for poor boxes, covered cards and clutter.
"""

import json
import math
from dataclasses import dataclass, field

import numpy as np

from companion.errors import CompanionError
from companion.folders import shipped_file
from companion.rules.cards import JOKER, RANKS
from companion.vision.geometry import Array
from companion.vision.labels import INDEX_VIEWS, MARKS, PRINTED
from companion.vision.locator import Box

FILE, VERSION = "models/fusion.json", 2
KINDS = (RANKS[:9], ("A", "1"), tuple("JQK"), tuple("RDVBH"), (JOKER,), ("BACK",), ("NONE",))
KIND_OF_MARK = np.array([[mark in kind for kind in KINDS] for mark in MARKS], np.float32)
FULL_DETAIL_PIXELS = 200  # no view gains from a longer card
LEAST_CHANCE = 1e-4  # keeps logarithms finite


@dataclass(frozen=True, eq=False)
class Evidence:
    """`marks` has the reader's chances, a row for each way up that it saw, and `corners` the index reader's, two rows
    for each of INDEX_VIEWS so far. `rival` is the reader's chances in the next best pose, times that pose's chance.
    `expected` is the chance, from other cards, that the picture is mirrored as this pose has it.
    """

    box: Box
    marks: Array
    poses: Array
    shown: float
    expected: float
    rival: Array = field(default_factory=lambda: np.zeros(len(MARKS)))
    corners: tuple[Array, ...] = ()

    def features(self) -> Array:
        """A row for each mark. A view that was not taken is all zeros."""
        views = np.zeros((3 + 2 * len(INDEX_VIEWS), len(MARKS)), np.float32)
        views[:3] = self.marks.max(axis=0), self.marks.min(axis=0), self.rival
        for number, pair in enumerate(self.corners):
            views[3 + 2 * number : 5 + 2 * number, : len(PRINTED)] = pair.max(axis=0), pair.min(axis=0)
        box, size = self.box, math.log(min(self.box.length, FULL_DETAIL_PIXELS) / 100)
        quality = [box.score, min(box.support, 1.5), box.is_back, size, self.shown, self.expected]
        depth = [len(self.marks) > 1, len(self.corners) > 0, len(self.corners) > 1]
        common = np.concatenate([_evidence(self.poses), self.poses[:1], views.max(axis=1), quality, depth])
        sureness = 1 - _evidence(1 - views)  # tells 0.99 from 0.95, as a logarithm does 0.01 from 0.05
        columns = [_evidence(views).T, views.T, sureness.T, KIND_OF_MARK, np.tile(common, (len(MARKS), 1))]
        return np.concatenate(columns, axis=1, dtype=np.float32)


def _evidence(chances: Array) -> Array:
    """Logarithms, from 0 for no chance to 1 for certainty."""
    return np.asarray(np.log1p(chances / LEAST_CHANCE) / -math.log(LEAST_CHANCE))


@dataclass(frozen=True, eq=False)
class Fusion:
    """A log-linear pool of the views (`direct`), corrected by one hidden layer."""

    direct: Array
    hidden: Array
    bias: Array
    output: Array

    @classmethod
    def shipped(cls, is_taught: bool = False) -> "Fusion":
        """A deck that had to be taught has weights of its own, since its pips may mislead."""
        file = shipped_file(FILE)
        try:
            stored = json.loads(file.read_bytes())
            if stored["version"] == VERSION:
                weights = stored["taught" if is_taught else "usual"]
                return cls(**{name: np.array(values, np.float32) for name, values in weights.items()})
        except (ValueError, KeyError, TypeError):
            pass
        raise CompanionError("error-model-damaged", file=file)

    def chances(self, features: Array) -> Array:
        """Of each of MARKS."""
        scores = features @ self.direct + np.maximum(features @ self.hidden + self.bias, 0) @ self.output
        odds = np.exp(scores - scores.max(axis=-1, keepdims=True), dtype=np.float64)
        return np.asarray(odds / odds.sum(axis=-1, keepdims=True))
