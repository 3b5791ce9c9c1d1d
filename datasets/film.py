"""Films a staged game, with art that the project draws itself."""

import math
from collections.abc import Iterable, Iterator
from pathlib import Path

import cv2
import numpy as np

from companion.vision.geometry import Array
from datasets import drawn
from datasets.canvas import Camera, Canvas, placed
from datasets.faces import ASPECT
from datasets.paint import Dice
from datasets.staging import Staging

FRAMES_PER_SECOND = 15
WIDTH, HEIGHT = 960, 540
HAND_WIDTH = 0.95


def frames(dice: Dice, staging: Staging, tilt_degrees: float = 20) -> Iterator[Array]:
    camera = Camera((WIDTH / 2, HEIGHT / 2), card_pixels=145, tilt=math.radians(tilt_degrees), distance=9)
    table = camera.view_of(drawn.drawn_table(dice), 8, WIDTH, HEIGHT)
    deck, back = drawn.drawn_deck(dice), drawn.drawn_back()
    hands = [drawn.drawn_hand(skin) for skin in drawn.SKINS]
    for number in range(int(staging.t * FRAMES_PER_SECOND)):
        t, canvas = number / FRAMES_PER_SECOND, Canvas(table.copy())
        for seat, size in {seat: size for since, seat, size in staging.pile_sizes if since <= t}.items():
            x, y = staging.pile_pose(seat)[:2]
            for layer in range(min(size, 4)):
                canvas.lay(back, camera.project(placed(x, y - 0.02 * layer, 0, 1 / ASPECT, 1)), shadow=0.3)
        for actor in staging.cards:
            if (pose := actor.pose(t)) is not None:
                x, y, angle, face_up = pose
                width = max(abs(math.cos(math.pi * face_up)), 0.05) / ASPECT
                image = deck[actor.card] if actor.card and face_up > 0.5 else back
                canvas.lay(image, camera.project(placed(x, y, angle, width, 1)), shadow=0.35)
        for actor, image, direction in zip(staging.hands, hands, staging.directions, strict=False):
            if (pose := actor.pose(t)) is not None:
                x, y = pose[:2] + direction * 2.5 * HAND_WIDTH
                quad = placed(x, y, math.atan2(direction[1], direction[0]), 5 * HAND_WIDTH, HAND_WIDTH)
                canvas.lay(image, camera.project(quad), shadow=0.35, lift=6)
        yield cv2.GaussianBlur(canvas.image, (3, 3), 0.5)


def write_film(file: Path, pictures: Iterable[Array]) -> None:
    writer = cv2.VideoWriter(str(file), cv2.VideoWriter.fourcc(*"mp4v"), FRAMES_PER_SECOND, (WIDTH, HEIGHT))
    for picture in pictures:
        writer.write(np.ascontiguousarray(picture))
    writer.release()
