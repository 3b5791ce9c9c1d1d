"""Follows the camera's motion from the table's grain: a bump, a shaking hand, a picture that turns over."""

import math

import cv2
import numpy as np

from companion.vision.geometry import Array, moved, rectangle

POINTS, LEAST_POINTS = 40, 10
KEY_SECONDS = 1.5  # between fresh choices of points, as cards come and go
AGREEING_SHARE = 0.4  # of the points: arms hide or carry off fewer than the rest
LEAST_MOTION_PIXELS = 0.4
LEAST_CORRELATION = 0.2  # unrelated pictures reach 0.1
RETRY_SECONDS = 0.5
STIRRED_LEVELS, STIRRED_SHARE = 5, 0.4


def _grain(grey: Array) -> Array:
    """Fine detail at one contrast everywhere, so that light doesn't matter and a plain table counts too."""
    detail = cv2.subtract(cv2.blur(grey, (3, 3)), cv2.blur(grey, (11, 11)), dtype=cv2.CV_32F)
    contrast = cv2.add(cv2.blur(np.abs(detail), (17, 17)), 1.0)
    return cv2.add(cv2.divide(detail, contrast, scale=40), 128.0, dtype=cv2.CV_8U)


def _turns(before: Array, after: Array) -> list[Array]:
    """The ways that a device turns its picture: by quarters, and on its side either cropped or shrunk to fit."""
    centre, shift = np.array(before.shape[::-1]) / 2 - 0.5, (np.array(after.shape) - before.shape)[::-1] / 2
    aspect = min(before.shape) / max(before.shape)
    zooms = (1.0, aspect, 1 / aspect) if before.shape == after.shape else (1.0,)
    ways = [(0, 1.0), (180, 1.0), *((angle, zoom) for angle in (90, 270) for zoom in zooms)]
    turns = [np.vstack([cv2.getRotationMatrix2D(centre.tolist(), *way), [0, 0, 1]]) for way in ways]
    for turn in turns:
        turn[:2, 2] += shift
    return turns


class CameraMotion:
    """Works on thumbnails, and in their pixels. Each is compared with a recent key picture, so errors don't add up."""

    def __init__(self) -> None:
        self._key: Array = np.zeros((0, 0), np.uint8)
        self._points: Array = np.zeros((0, 2), np.float32)
        self._from_key: Array = np.eye(3)
        self._keyed_at = self._searched_at = -math.inf
        self._checked = -math.inf, self._key

    def _may_have_moved(self, t: float, grey: Array) -> bool:
        """Arms stir a part of the picture, and the camera all of it."""
        then, checked = self._checked
        if grey.shape != checked.shape or t - then >= RETRY_SECONDS:
            return True
        stirred = cv2.dilate(cv2.absdiff(grey, checked), np.ones((9, 9), np.uint8))[4::9, 4::9] > STIRRED_LEVELS
        return bool(stirred.mean() > STIRRED_SHARE)

    def step(self, t: float, image: Array) -> Array | None:
        """How the picture has moved since the last one. None if it has not, or if nothing shows how."""
        grey = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
        if not self._may_have_moved(t, grey):
            return None
        self._checked, grain, before = (t, grey), _grain(grey), self._from_key
        found = self._follow(grain, before) if grain.shape == self._key.shape else None
        if found is None and len(self._points) >= LEAST_POINTS and t - self._searched_at >= RETRY_SECONDS:
            self._searched_at, found = t, self._find_again(grain)
        corners = rectangle(0, 0, *grain.shape[::-1])
        if found is not None and np.abs(moved(corners, found) - moved(corners, before)).max() >= LEAST_MOTION_PIXELS:
            self._from_key = found
        step = None if self._from_key is before else self._from_key @ np.linalg.inv(before)
        is_far = np.abs(moved(corners, self._from_key) - corners).max() > 0.05 * max(grain.shape)
        if t - self._keyed_at >= KEY_SECONDS or is_far or grain.shape != self._key.shape:
            points = cv2.goodFeaturesToTrack(grain[::2, ::2].copy(), POINTS, 0.05, max(grain.shape) / 24)
            self._points = np.zeros((0, 2), np.float32) if points is None else 2 * points[:, 0]
            self._key, self._from_key, self._keyed_at = grain, np.eye(3), t
        return step

    def _follow(self, grain: Array, guess: Array, key: Array | None = None) -> Array | None:
        """`key` is the key picture already moved by the guess, where that is too great a turn for optical flow."""
        if len(self._points) < LEAST_POINTS:
            return None
        expected = moved(self._points, guess)
        source, start = (self._key, self._points) if key is None else (key, expected)
        ends, is_found, errors = cv2.calcOpticalFlowPyrLK(
            source, grain, start, expected.copy(), winSize=(13, 13), maxLevel=2, flags=cv2.OPTFLOW_USE_INITIAL_FLOW
        )
        good = (is_found[:, 0] > 0) & (errors[:, 0] < 25)
        least = max(AGREEING_SHARE * len(good), LEAST_POINTS / 2)
        if np.count_nonzero(good & (np.abs(ends - expected).max(axis=1) < LEAST_MOTION_PIXELS)) > len(good) / 2:
            return guess
        if good.sum() < least:
            return None
        motion, agree = cv2.estimateAffinePartial2D(self._points[good], ends[good], ransacReprojThreshold=1.0)
        return np.vstack([motion, [0, 0, 1]]) if motion is not None and agree.sum() >= least else None

    def _find_again(self, grain: Array) -> Array | None:
        size, centred = grain.shape[::-1], grain.astype(np.float32) - 128
        best, guess = LEAST_CORRELATION, None
        for turn in _turns(self._key, grain):
            turned = cv2.warpAffine(self._key.astype(np.float32) - 128, turn[:2], size)
            (x, y), correlation = cv2.phaseCorrelate(turned, centred)
            if correlation > best:
                best, guess = correlation, np.array([[1, 0, x], [0, 1, y], [0, 0, 1]]) @ turn
        if guess is None:
            return None
        refined = self._follow(grain, guess, cv2.warpAffine(self._key, guess[:2], size, borderValue=(128,)))
        return guess if refined is None else refined
