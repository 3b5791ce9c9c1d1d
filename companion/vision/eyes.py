"""Looks at a video's frames, spending as little as it can. What it skips depends on the frames alone."""

import statistics
from collections import deque
from dataclasses import dataclass, replace

import cv2
import numpy as np

from companion.vision.decks import Deck
from companion.vision.geometry import Array, edge_lengths
from companion.vision.locator import Box
from companion.vision.search import Searcher, distinct
from companion.vision.sighting import Frame, Look, Sighting

THUMBNAIL_PIXELS = 160
CHANGED_LEVELS = 0.1  # of the picture's range of brightness: above sensor noise, below any card or hand
LEAST_CHANGED_PIXELS = 4
REFRESH_SECONDS = 1.0  # catches what changes too slowly to notice, like focus
WIDE_SEARCH_SIDES = (160, 320, 608)  # for cards of any size from a twentieth of the picture up
WIDE_SEARCH_SECONDS = 1.5  # with nothing read for this long, the camera may have been moved
BEST_CARD_PIXELS = 54  # the smallest size at which the locator's corners stay good
SIDE_RANGE = (96, 800)
UNMOVED_LENGTHS = 0.03


def _thumbnail(image: Array) -> Array:
    step = max(1, max(image.shape) // (2 * THUMBNAIL_PIXELS))
    sparse = cv2.resize(image, (max(2, image.shape[1] // step), max(2, image.shape[0] // step)))
    return cv2.resize(sparse, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def _changed(before: Array, after: Array, threshold: float) -> bool:
    return (
        before.shape != after.shape
        or int(np.count_nonzero(cv2.absdiff(before, after) > threshold)) >= LEAST_CHANGED_PIXELS
    )


@dataclass
class Read:
    """What was made of a box, and the thumbnail's pixels there at the time."""

    box: Box
    patch: Array
    since: float
    sighting: Sighting | None
    closer: list[Sighting] | None = None


class Eyes:
    """`area` is the part of the picture to look at: left, top, right and bottom, as shares of it."""

    def __init__(self, deck: Deck, area: tuple[float, ...] = ()) -> None:
        self._searcher, self._area = Searcher(deck), area or (0.0, 0.0, 1.0, 1.0)
        self._previous, self._brightness, self._last_difference = np.zeros((0, 0, 3), np.uint8), 255.0, 0.0
        self._lengths: deque[float] = deque(maxlen=15)  # of cards lately read, as shares of the picture's long side
        self._last_search = self._last_wide_search = self._last_motion = float("-inf")
        self._searched = np.zeros((0, 0, 3), np.uint8)
        self._sightings: tuple[Sighting, ...] = ()
        self._reads: list[Read] = []

    def look(self, whole: Frame) -> Look:
        height, width = whole.image.shape[:2]
        left, top, right, bottom = (
            round(share * side) for share, side in zip(self._area, (width, height) * 2, strict=True)
        )
        frame = Frame(whole.t, whole.image[top : max(bottom, top + 1), left : max(right, left + 1)])
        thumbnail = _thumbnail(frame.image)
        if not np.array_equal(thumbnail, self._previous):
            self._previous, self._last_difference = thumbnail, frame.t
        self._update(frame, thumbnail)
        sightings = self._sightings
        if left or top:
            sightings = tuple(replace(seen, quad=seen.quad + np.array([left, top], np.float32)) for seen in sightings)
        return Look(
            frame.t,
            sightings,
            self._brightness,
            frame.t - self._last_difference,
            (width, height),
            self._last_search == frame.t,
        )

    def _update(self, frame: Frame, thumbnail: Array) -> None:
        darkest, self._brightness = (float(level) for level in cv2.minMaxLoc(thumbnail[::4, ::4].reshape(-1))[:2])
        threshold = max(6.0, CHANGED_LEVELS * (self._brightness - darkest))
        stale = frame.t - self._last_search >= REFRESH_SECONDS
        moving = _changed(self._searched, thumbnail, threshold)
        self._last_motion = frame.t if moving else self._last_motion
        if stale or moving:
            if stale:
                self._reads = []
            self._searched, self._last_search = thumbnail, frame.t
            self._search(frame, threshold)
        self._look_closer(frame, moving)

    def _look_closer(self, frame: Frame, moving: bool) -> None:
        """Doubtful faces get a second search once they lie still, and keep what it found until they change."""
        for read in self._reads:
            rested = not moving or read.since < frame.t
            if read.closer is None and rested and read.sighting and read.sighting in self._sightings:
                read.closer = self._searcher.look_closer(frame.image, read.sighting)
                self._sightings = self._best() if read.closer else self._sightings

    def _best(self) -> tuple[Sighting, ...]:
        return tuple(distinct(sighting for read in self._reads for sighting in (read.sighting, *(read.closer or ()))))

    def _sides(self, t: float) -> tuple[int, ...]:
        overdue = t - self._last_wide_search >= WIDE_SEARCH_SECONDS
        known = (
            [int(np.clip(BEST_CARD_PIXELS / statistics.median(self._lengths), *SIDE_RANGE))] if self._lengths else []
        )
        if known and not (overdue and self._last_motion > self._last_wide_search):
            return tuple(known)
        self._last_wide_search = t
        return (*known, *WIDE_SEARCH_SIDES)

    def _search(self, frame: Frame, threshold: float) -> None:
        self._reads = [
            self._read(frame, box, threshold) for box in self._searcher.boxes(frame.image, self._sides(frame.t))
        ]
        self._sightings = self._best()
        for sighting in self._sightings:
            if sighting.reading.confidence > 0.8 and sighting.shown > 0.85:
                self._lengths.append(max(edge_lengths(sighting.quad)) / max(frame.image.shape))
                self._last_wide_search = frame.t

    def _patch(self, frame: Frame, box: Box) -> Array:
        left, top, width, height = cv2.boundingRect(box.quad * (self._searched.shape[1] / frame.image.shape[1]))
        return self._searched[max(top, 0) : max(top + height, 1), max(left, 0) : max(left + width, 1)]

    def _read(self, frame: Frame, box: Box, threshold: float) -> Read:
        """Where nothing has changed, nothing is read again."""
        reach = UNMOVED_LENGTHS * max(edge_lengths(box.quad))
        for old in self._reads:
            unmoved = np.linalg.norm(old.box.quad.mean(axis=0) - box.quad.mean(axis=0)) < reach
            if unmoved and old.patch.size and not _changed(old.patch, self._patch(frame, old.box), threshold):
                return old
        return Read(box, self._patch(frame, box), frame.t, self._searcher.reader.read(frame.image, box))
