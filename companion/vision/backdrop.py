"""What the table looks like: empty, and with what now lies on it. Whatever differs from both is on the move."""

from collections.abc import Iterable
from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision.arms import Arm, find_arms, outlines_of
from companion.vision.change import (
    TO_TONES,
    Thumbnail,
    differing,
    eased,
    grown,
    mask_of,
    tones_of,
    warped,
    without,
    without_specks,
)
from companion.vision.geometry import Array
from companion.vision.sighting import Sighting

FAINT = 0.6  # of a plain change: a pale card on a pale table
SHADOW = 1.5
NOISE_SPREADS = 5
PARKED_SECONDS = 2.5  # an arm that keeps still for this long is furniture, or was never there
FIRST_SECONDS, PRINT_SECONDS = 1.0, 3.0  # what keeps still and is no card is the table: at first, and later
DRIFT = (0.15, 0.6)  # a look, towards what it shows: from a steady camera, and a moving one
CARD_SCORE, CARD_CONFIDENCE = 0.7, 0.8  # either makes a card: a good box, or a good reading
CLEAR_SHOWN = 0.9
FROM_TONES = np.linalg.inv(TO_TONES)


@dataclass(frozen=True, eq=False)
class Scene:
    """A thumbnail's `tones`, with masks: `moving` since the last look, and `covered` by anything but the table,
    or `solid` where that is plainly so.

    `noise` is the least difference of tones that means anything, and `strange` the share that is new.
    """

    tones: Array
    noise: float
    moving: Array
    covered: Array
    solid: Array
    arms: tuple[Arm, ...]
    arm_mask: Array
    things: tuple[Array, ...]
    strange: float


class Backdrop:
    def __init__(self, t: float, picture: Thumbnail) -> None:
        self._gain: Array = np.ones(3)
        self._previous = tones_of(picture.pixels, self._gain)
        self._empty, self._resting = self._previous.copy(), self._previous.copy()
        self._unknown: Array = np.full(picture.pixels.shape[:2], 255, np.uint8)  # cards may lie there from the start
        self._still_since: Array = np.full(picture.pixels.shape[:2], t, np.float32)
        self._unexplained: Array = np.zeros_like(self._still_since)  # seconds in plain view, unlike the empty table
        self._learned_at, self._has_moved = t, False

    def follow(self, t: float, motion: Array, picture: Thumbnail) -> None:
        """The camera has moved."""
        self._has_moved = True
        tones, size = tones_of(picture.pixels, self._gain), picture.pixels.shape[1::-1]
        self._previous, self._empty, self._resting = (
            warped(model, motion, tones) for model in (self._previous, self._empty, self._resting)
        )
        self._unknown, self._still_since, self._unexplained = (
            cv2.warpAffine(model, motion[:2], size, flags=cv2.INTER_NEAREST, borderValue=(beyond,))
            for model, beyond in ((self._unknown, 255.0), (self._still_since, t), (self._unexplained, 0.0))
        )

    def _exposed(self, picture: Thumbnail) -> tuple[Array, float]:
        """The tones with the camera's changes of exposure and white balance undone, and their noise."""
        for _ in range(4):
            tones = tones_of(picture.pixels, self._gain)
            offsets = np.sort((tones[2::6, 2::6] - self._resting[2::6, 2::6]).reshape(-1, 3), axis=0)
            cast = offsets[len(offsets) // 2]
            if np.abs(cast).max() < 0.1:
                break
            self._gain = np.clip(self._gain * np.exp(-1.2 * FROM_TONES @ cast), 0.05, 20)
        spread = float((offsets[len(offsets) * 2 // 3] - offsets[len(offsets) // 3]).max())
        return tones, min(max(FAINT, NOISE_SPREADS * spread), 2 * FAINT)

    def see(self, t: float, picture: Thumbnail) -> Scene:
        tones, noise = self._exposed(picture)
        previous = eased(self._previous, tones) if self._has_moved else self._previous
        moving = without_specks(differing(tones, previous, noise), 3)
        self._previous, self._still_since[moving > 0] = tones, t
        plain = max(1.0, noise)
        on_table = differing(tones, self._empty, plain, SHADOW)
        new = differing(tones, self._resting, plain, SHADOW) & on_table
        arms, arm_mask = find_arms(new, picture.scale)
        covered = differing(tones, self._empty, noise) | self._unknown
        solid = cv2.morphologyEx(on_table, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
        parked = mask_of(self._still_since <= t - PARKED_SECONDS)
        at_rest: Array = ~(grown(arm_mask, 2) | moving & on_table) | parked
        cv2.copyTo(tones, at_rest, self._resting)
        things = tuple(outlines_of(solid & ~self._unknown & ~arm_mask, picture.scale))
        return Scene(tones, noise, moving, covered, solid, arms, arm_mask, things, float(new.mean()) / 255)

    def learn(
        self, t: float, scene: Scene, sightings: Iterable[Sighting], obscured: Iterable[Array], scale: float
    ) -> None:
        """A card is never the table, and one that lies clear is no part of the arm beside it."""
        on_cards, on_clear = np.zeros((2, *self._unknown.shape), np.uint8)
        for quad in obscured:
            cv2.fillConvexPoly(on_cards, (quad * scale).astype(np.int32), 255)
        for seen in sightings:
            quad = (seen.quad * scale).astype(np.int32)
            is_well_boxed = seen.score > CARD_SCORE and (seen.is_back or seen.reading.is_face > 0.3)
            if is_well_boxed or seen.reading.confidence > CARD_CONFIDENCE:
                cv2.fillConvexPoly(on_cards, quad, 255)
                if seen.is_still and seen.shown > CLEAR_SHOWN:
                    cv2.fillConvexPoly(on_clear, quad, 255)
        cv2.copyTo(scene.tones, without(grown(on_clear, 1), scene.moving), self._resting)
        taken = grown(on_cards | scene.arm_mask, 2)
        # Each move of the camera blurs the model a little, so then only solid things keep it from being renewed.
        kept = scene.solid if self._has_moved else scene.covered
        cv2.accumulateWeighted(
            scene.tones, self._empty, DRIFT[self._has_moved], cv2.bitwise_not(cv2.bitwise_or(taken, grown(kept, 1)))
        )
        clear: Array = ~(grown(on_cards, 2) | grown(scene.moving, 1))
        # An arm that is never seen to leave is the ghost of one in the first picture.
        seconds = np.float32(min(t - self._learned_at, FIRST_SECONDS / 2))
        waited = cv2.add(self._unexplained, np.where(taken, seconds / 2, seconds), mask=scene.covered)
        self._learned_at, self._has_moved = t, False
        cv2.copyTo(waited, cv2.bitwise_not(without(scene.covered, clear)), self._unexplained)
        first, later = (mask_of(self._unexplained >= wait) for wait in (FIRST_SECONDS, PRINT_SECONDS))
        table: Array = (first & self._unknown | later) & clear
        cv2.copyTo(scene.tones, table, self._empty)
        self._unknown &= ~table
        self._unexplained[table > 0] = 0
