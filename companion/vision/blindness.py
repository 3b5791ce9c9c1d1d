"""Says when the picture is of no use, and for how long."""

import math
import statistics
from collections import deque

import cv2
import numpy as np

from companion.vision.backdrop import Scene
from companion.vision.change import THUMBNAIL_PIXELS, Thumbnail
from companion.vision.geometry import Array
from companion.vision.sighting import Blindness

BLACK_LEVEL = 14  # of 255
MISSING_SECONDS, MISSING_INTERVALS = 0.6, 2.5  # more than both is a gap, and not just a slow camera
SAME_LEVELS = 10  # of 255: a film of a frozen picture is encoded anew, so it is not quite the same
FROZEN_SECONDS = 0.5
IN_MOTION_SHARE = 0.01
REACHING_SHARE = 0.2  # of the picture's long side
STAYED_SHARE = 0.7
STRANGE_SHARE = 0.6


def _is_in_mid_movement(picture: Thumbnail, scene: Scene) -> bool:
    reach = max((math.dist(arm.entry, arm.tip) for arm in scene.arms), default=0) * picture.scale
    return reach > REACHING_SHARE * THUMBNAIL_PIXELS and float(scene.moving.mean()) > 255 * IN_MOTION_SHARE


def _is_mostly_in(mask: Array, other: Array) -> bool:
    return bool(np.count_nonzero(mask & other) > STAYED_SHARE * np.count_nonzero(mask))


class BlindSpells:
    def __init__(self) -> None:
        self._previous: Thumbnail | None = None
        self._last_seen = self._last_change = math.inf
        self._intervals: deque[float] = deque(maxlen=9)
        self._blind: Blindness | None = None
        self._moving_arms: Array | None = None

    def frozen_for(self, t: float) -> float:
        return max(t - self._last_change, 0.0)

    def judge(self, t: float, picture: Thumbnail, scene: Scene | None) -> tuple[Blindness | None, float]:
        """Why it can't see now, and the seconds that have gone unseen. A black picture has no scene."""
        before, self._previous, levels = self._previous, picture, math.inf
        if before and before.pixels.shape == picture.pixels.shape:
            levels = cv2.norm(before.pixels, picture.pixels, cv2.NORM_INF)
        if levels:
            self._last_change = t
        was_blind, arms, unseen = self._blind, self._moving_arms, max(t - self._last_seen, 0.0)
        if scene is None or scene.strange > STRANGE_SHARE:
            self._blind, self._moving_arms = Blindness.CHANGED if scene else Blindness.BLACK, None
        elif arms is not None and levels < SAME_LEVELS:
            self._blind = Blindness.FROZEN if unseen >= FROZEN_SECONDS else None
        else:
            self._blind, self._last_seen = None, t
            self._moving_arms = scene.arm_mask if _is_in_mid_movement(picture, scene) else None
            have_stayed = arms is not None and levels < math.inf and _is_mostly_in(arms, scene.arm_mask)
            if was_blind == Blindness.FROZEN and have_stayed:
                return None, 0.0  # the players only kept very still
        is_late = unseen >= max(MISSING_SECONDS, MISSING_INTERVALS * statistics.median(self._intervals or [math.inf]))
        self._intervals += [unseen] if unseen and not self._blind else []
        return self._blind, unseen if self._blind or was_blind or is_late else 0.0
