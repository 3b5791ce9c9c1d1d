"""Films a staged game."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import cv2
import numpy as np

from companion.rules.cards import Card
from companion.vision.geometry import Array
from datasets import drawn
from datasets.actors import Actor, Moment, on_stage
from datasets.canvas import Camera, Canvas, placed
from datasets.faces import ASPECT
from datasets.lens import Lens
from datasets.paint import Dice
from datasets.staging import Staging

FRAMES_PER_SECOND = 15
WIDTH, HEIGHT = 960, 540
HAND_WIDTH = 0.95
EXPOSURE_SECONDS = 0.02
USUAL_CAMERA = Camera((WIDTH / 2, HEIGHT / 2), card_pixels=145, tilt=math.radians(20), distance=9)


@dataclass(frozen=True)
class Set:
    """All that is filmed but the moves. `clutter` has a picture and its corners on the table."""

    faces: dict[Card, Array]
    back: Array
    table: Array
    hands: Sequence[Array]
    camera: Camera = USUAL_CAMERA
    lens: Lens = field(default_factory=Lens)
    clutter: Sequence[tuple[Array, Array]] = ()
    bumped_at: float = math.inf
    rate: int = FRAMES_PER_SECOND

    def camera_at(self, t: float) -> Camera:
        x, y = self.camera.centre
        return (
            self.camera
            if t < self.bumped_at
            else replace(self.camera, centre=(x + 45, y - 18), roll=self.camera.roll + 0.07)
        )

    def bare_table(self, camera: Camera) -> Array:
        canvas = Canvas(camera.view_of(self.table, 8, WIDTH, HEIGHT))
        for picture, corners in self.clutter:
            canvas.lay(picture, camera.project(corners), shadow=0.3)
        return canvas.image


def drawn_set(dice: Dice) -> Set:
    """Only art that the project draws itself, so its films may be shipped."""
    table, hands = drawn.drawn_table(dice), [drawn.drawn_hand(skin) for skin in drawn.SKINS]
    return Set(drawn.drawn_deck(dice), drawn.drawn_back(), table, hands)


def _smeared(image: Array, actor: Actor, t: float, pose: Array) -> Array:
    before = actor.pose(t - EXPOSURE_SECONDS)
    pixels = 0 if before is None else round(float(np.linalg.norm((pose - before)[:2])) * len(image))
    return cv2.blur(image, (pixels, max(pixels // 3, 1))) if pixels > 1 else image


def _draw(set_: Set, staging: Staging, table: Array, t: float, cards: list[tuple[Actor, Array]]) -> Array:
    canvas, camera = Canvas(table.copy()), set_.camera_at(t)
    for seat, size in {seat: size for since, seat, size in staging.pile_sizes if since <= t}.items():
        x, y = staging.pile_pose(seat)[:2]
        for layer in range(min(size, 2)):
            canvas.lay(set_.back, camera.project(placed(x, y - 0.04 * layer, 0, 1 / ASPECT, 1)), shadow=0.3)
    for actor, pose in cards:
        x, y, angle, face_up = pose
        width = max(abs(math.cos(math.pi * face_up)), 0.05) / ASPECT
        image = _smeared(set_.faces[actor.card] if actor.card and face_up > 0.5 else set_.back, actor, t, pose)
        canvas.lay(image, camera.project(placed(x, y, angle, width, 1)), shadow=0.35)
    for actor, image, direction in zip(staging.hands, set_.hands, staging.directions, strict=False):
        if (hand := actor.pose(t)) is not None:
            length = HAND_WIDTH * image.shape[1] / image.shape[0]
            x, y = hand[:2] + direction * length / 2
            quad = placed(x, y, math.atan2(direction[1], direction[0]), length, HAND_WIDTH)
            canvas.lay(image, camera.project(quad), shadow=0.35, lift=6)
    return canvas.image


def frames(set_: Set, staging: Staging, moments: Iterable[Moment] | None = None) -> Iterator[Array]:
    """Of the whole game, unless `moments` picks some."""
    tables = {camera: set_.bare_table(camera) for camera in (set_.camera_at(0), set_.camera_at(staging.t))}
    last_scene, picture = None, np.zeros(0)
    for t, cards in on_stage(staging.cards, staging.t, set_.rate) if moments is None else moments:
        poses = [*(pose for _, pose in cards), *(hand.pose(t) for hand in staging.hands)]
        scene = (set_.camera_at(t), t >= set_.lens.lamp_on_at, [pose.tobytes() for pose in poses if pose is not None])
        if scene != last_scene:
            last_scene, picture = scene, set_.lens.lit(t, _draw(set_, staging, tables[scene[0]], t, cards))
        yield set_.lens.noisy(t, picture)


def quad_in_picture(set_: Set, t: float, pose: Array) -> Array:
    x, y, angle, _ = pose
    quad = set_.camera_at(t).project(placed(x, y, angle, 1 / ASPECT, 1))
    return (quad * [-1, 1] + [WIDTH, 0] if set_.lens.mirrored else quad).astype(np.float32)


def write_film(file: Path, pictures: Iterable[Array]) -> None:
    writer = cv2.VideoWriter(str(file), cv2.VideoWriter.fourcc(*"mp4v"), FRAMES_PER_SECOND, (WIDTH, HEIGHT))
    for picture in pictures:
        writer.write(np.ascontiguousarray(picture))
    writer.release()
