"""Scenes and crops cut from the real training photos, once datasets.outline has found their cards' corners."""

import json
import math
from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision.geometry import Array, edge_lengths
from companion.vision.labels import Pose
from companion.vision.viewer import BEYOND_THE_FRAME, straightened
from datasets import damage, paint
from datasets.crops import CARD_LENGTH, Crop, misplaced
from datasets.folders import CACHE, TRAINING_PHOTOS, read_image
from datasets.paint import Dice, log_uniform, pick
from datasets.scenes import SCENE_SIDE, UNKNOWN_OWNER, Scene

OUTLINES = CACHE / "outlines.json"
KEPT_PIXELS = 640


@dataclass(frozen=True)
class Photo:
    """`whole` says that no card in it lacks an outline."""

    image: Array
    quads: list[Array]
    cards: list[str]
    whole: bool


def _owners(quads: list[Array]) -> Array:
    owners = np.zeros((SCENE_SIDE, SCENE_SIDE), np.uint8)
    for owner, quad in enumerate(quads, start=1):
        inside = cv2.fillConvexPoly(np.zeros_like(owners), np.round((quad - 0.5) * 16).astype(np.int32), 1, shift=4) > 0
        owners[inside] = np.where(owners[inside] > 0, UNKNOWN_OWNER, owner)
    return owners


class RealPhotos:
    def __init__(self) -> None:
        photos = []
        for entry in json.loads(OUTLINES.read_text()) if OUTLINES.exists() else []:
            image = read_image(TRAINING_PHOTOS / entry["file"])
            scale = min(1.0, KEPT_PIXELS / max(image.shape))
            image = paint.resized(image, image.shape[1] * scale, image.shape[0] * scale)
            photos.append(Photo(image, [np.array(q) * scale for q in entry["quads"]], entry["cards"], entry["whole"]))
        self._photos = [photo for photo in photos if photo.quads]
        self._whole = [photo for photo in photos if photo.whole]
        self.has_crops, self.has_scenes = bool(self._photos), bool(self._whole)

    def crop(self, dice: Dice) -> Crop:
        photo = pick(dice, self._photos)
        quad, card = pick(dice, list(zip(photo.quads, photo.cards, strict=True)))
        image = straightened(photo.image, misplaced(dice, np.roll(quad, pick(dice, [0, 2]), axis=0)))
        if dice.random() < 0.4:
            detail = log_uniform(dice, 0.55, 1)
            image = damage.filmed(dice, damage.lit(dice, image, CARD_LENGTH), (detail, detail))
        return Crop(image, card[:-1], card[-1], Pose.UPRIGHT, None)

    def scene(self, dice: Dice) -> Scene:
        photo = pick(dice, self._whole)
        length = edge_lengths(pick(dice, photo.quads))[1] if photo.quads else max(photo.image.shape) / 4
        card_pixels = log_uniform(dice, 45, 120)
        scale = card_pixels / length
        small = paint.resized(photo.image, photo.image.shape[1] * scale, photo.image.shape[0] * scale)
        centre = np.array(small.shape[1::-1]) * dice.uniform(0.3, 0.7, 2)
        move = cv2.getRotationMatrix2D(centre.tolist(), math.degrees(dice.normal(0, 0.4)), 1)
        move[:, 2] += SCENE_SIDE / 2 - centre
        border = pick(dice, [BEYOND_THE_FRAME, paint.any_colour(dice)])
        image = cv2.warpAffine(small, move, (SCENE_SIDE, SCENE_SIDE), borderValue=border)
        quads = [(quad * scale - 0.5) @ move[:, :2].T + move[:, 2] + 0.5 for quad in photo.quads]
        in_photo = cv2.warpAffine(np.ones(small.shape[:2], np.uint8), move, (SCENE_SIDE, SCENE_SIDE))
        if dice.random() < 0.4:
            image = damage.filmed(dice, damage.lit(dice, image, card_pixels))
        return Scene(image, _owners(quads) * in_photo, quads, [""] * len(quads), exact_corners=False)
