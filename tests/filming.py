"""Small films for tests, which need no FFmpeg."""

import math

import cv2
import numpy as np

from datasets.canvas import Camera
from datasets.family.seating import HEIGHT, WIDTH

RATE = 15
CAMERA = Camera((WIDTH / 2, HEIGHT / 2), card_pixels=145, tilt=math.radians(20), distance=9)


def write_film(file, pictures):
    writer = cv2.VideoWriter(str(file), cv2.VideoWriter.fourcc(*"mp4v"), RATE, (WIDTH, HEIGHT))
    for picture in pictures:
        writer.write(np.ascontiguousarray(picture))
    writer.release()


def pictures_of(game):
    from datasets.family.painter import Painter

    return (cv2.cvtColor(frame, cv2.COLOR_YUV2BGR_I420) for frame in Painter(game.scene, game.players).frames())
