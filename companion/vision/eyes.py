"""Turns a video's frames into looks. What it skips depends on the frames alone, so a film always gives the same."""

from dataclasses import replace

import cv2
import numpy as np

from companion.vision.arms import outlines_of
from companion.vision.backdrop import Backdrop, Scene
from companion.vision.blindness import BLACK_LEVEL, BlindSpells
from companion.vision.change import Thumbnail, movement_in
from companion.vision.decks import Deck
from companion.vision.finder import CardFinder
from companion.vision.geometry import Array, moved
from companion.vision.motion import CameraMotion
from companion.vision.network import Network, Networks
from companion.vision.sighting import Blindness, Frame, Look, Sighting

LEAST_PIXELS = 32  # a narrower picture can't show a card
QUIET_LEVELS, QUIET_SECONDS = 10, 0.3  # of 255: a picture this like the last is looked at only this often
STRANGE_SECONDS = 1.0  # after this, a picture that has changed past recognition is the new table


def _scaling(scale: float, shift: float = 0.0) -> Array:
    return np.array([[scale, 0, shift], [0, scale, shift], [0, 0, 1]])


class Eyes:
    """`area` is the part of the picture to look at: left, top, right and bottom, as shares of it."""

    def __init__(self, deck: Deck, area: tuple[float, ...] = (), networks: Networks = Network) -> None:
        self._area = area or (0.0, 0.0, 1.0, 1.0)
        self._finder, self._camera, self._spells = CardFinder(deck, networks), CameraMotion(), BlindSpells()
        self._backdrop: Backdrop | None = None
        self._to_table: Array = np.eye(3)
        self._last: tuple[float, Thumbnail, Scene, tuple[Sighting, ...]] | None = None

    def look(self, whole: Frame) -> Look:
        height, width = whole.image.shape[:2]
        left, top, right, bottom = (
            round(share * side) for share, side in zip(self._area, (width, height) * 2, strict=True)
        )
        if min(right - left, bottom - top) < LEAST_PIXELS:
            return Look(whole.t, (), size=(width, height))
        look = replace(self._look(Frame(whole.t, whole.image[top:bottom, left:right])), size=(width, height))
        return _shifted(look, np.array([[1, 0, left], [0, 1, top], [0, 0, 1]])) if left or top else look

    def _look(self, frame: Frame) -> Look:
        t, picture = frame.t, Thumbnail.of(frame.image)
        scene, sightings = (None, ()) if picture.brightness < BLACK_LEVEL else self._seen_in(frame, picture)
        blind, unseen = self._spells.judge(t, picture, scene)
        look = Look(t, (), picture.brightness, self._spells.frozen_for(t), blind=blind, unseen=unseen)
        if blind == Blindness.CHANGED and unseen >= STRANGE_SECONDS:
            self._backdrop = self._last = None
        if scene is None or blind == Blindness.CHANGED:
            return replace(look, sightings=sightings, to_table=self._to_table)
        look = replace(look, is_quiet=self._last is not None and self._last[0] < t, obscured=self._finder.obscured)
        arms = tuple(outlines_of(scene.arm_mask, picture.scale)) if scene.arms else ()
        look = replace(look, sightings=sightings, arms=arms, things=scene.things, to_table=self._to_table)
        return replace(look, movement=movement_in(scene.moving, picture.scale))

    def _seen_in(self, frame: Frame, picture: Thumbnail) -> tuple[Scene, tuple[Sighting, ...]]:
        t, motion = frame.t, None
        if self._last:
            then, before, scene, sightings = self._last
            is_quiet = before.pixels.shape == picture.pixels.shape and before.scale == picture.scale
            is_quiet = is_quiet and t - then < QUIET_SECONDS and not (scene.moving.any() or self._finder.is_busy)
            if is_quiet and cv2.norm(before.pixels, picture.pixels, cv2.NORM_INF) < QUIET_LEVELS:
                return scene, sightings
        step = self._camera.step(t, picture.fine)
        if step is not None:
            step = _scaling(0.5, -0.25) @ step @ _scaling(2, 0.5)
        if self._last and (step is not None or before.scale != picture.scale):
            step = np.eye(3) if step is None else step
            motion = np.linalg.inv(_scaling(picture.scale, -0.5)) @ step @ _scaling(before.scale, -0.5)
            self._to_table = self._to_table @ np.linalg.inv(motion)
        if self._backdrop is None or (step is None and before.pixels.shape != picture.pixels.shape):
            self._backdrop, motion = Backdrop(t, picture), None
            self._finder.forget()
        elif step is not None:
            self._backdrop.follow(t, step, picture)
        scene = self._backdrop.see(t, picture)
        if motion is not None and step is not None:
            self._finder.follow(motion, step, scene)
        sightings = self._finder.find(frame, picture, scene)
        self._backdrop.learn(t, scene, sightings, self._finder.obscured, picture.scale)
        self._last = t, picture, scene, sightings
        return scene, sightings


def _shifted(look: Look, shift: Array) -> Look:
    return replace(
        look,
        sightings=tuple(replace(seen, quad=moved(seen.quad, shift)) for seen in look.sightings),
        arms=tuple(moved(outline, shift) for outline in look.arms),
        movement=replace(look.movement, places=moved(look.movement.places, shift)),
        things=tuple(moved(outline, shift) for outline in look.things),
        obscured=tuple(moved(quad, shift) for quad in look.obscured),
        to_table=shift @ look.to_table @ np.linalg.inv(shift),
    )
