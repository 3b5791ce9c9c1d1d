"""Frames from video files."""

from collections.abc import Iterator
from pathlib import Path

import cv2

from companion.errors import InputError
from companion.vision.sighting import LOOK_INTERVAL_SECONDS, Frame

TEXT_AS_VIDEO = cv2.VideoWriter.fourcc(*"ansi")  # FFmpeg gladly "plays" text files
MOST_PIXELS = 8192 * 4320
ONE_THREAD = [cv2.CAP_PROP_N_THREADS, 1]  # more cost more CPU, and on a stream each adds a frame's delay
MISSING_SECONDS = 1.0


class Film:
    """The frames worth looking at, each at the time that the file gives it."""

    live = False

    def __init__(self, capture: cv2.VideoCapture, name: str) -> None:
        self._capture, self.name, self.problem = capture, name, ""
        capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)
        if capture.get(cv2.CAP_PROP_FRAME_WIDTH) * capture.get(cv2.CAP_PROP_FRAME_HEIGHT) > MOST_PIXELS:
            raise InputError(f"{name} is larger than 8K. Save it smaller.")
        if not capture.isOpened() or int(capture.get(cv2.CAP_PROP_FOURCC)) == TEXT_AS_VIDEO or not capture.grab():
            raise InputError(
                f"{name} is not a video that can be read, or is cut short. Give a whole file, such as an MP4."
            )
        self._first_time = capture.get(cv2.CAP_PROP_POS_MSEC)
        ok, self._first = capture.retrieve()
        if not ok or not capture.grab():
            raise InputError(f"{name} is one picture, not a video. For photos, use: war-companion detect")

    def frames(self) -> Iterator[Frame]:
        yield Frame(0.0, self._first)
        rate, t, last, grabbed = self._capture.get(cv2.CAP_PROP_FPS), 0.0, 0.0, 1
        rate, has_frame = rate if 1 <= rate <= 240 else 30, True
        while has_frame:
            stamped = (self._capture.get(cv2.CAP_PROP_POS_MSEC) - self._first_time) / 1000
            t, grabbed = stamped if stamped > t else t + 1 / rate, grabbed + 1
            if t - last >= LOOK_INTERVAL_SECONDS:
                ok, image = self._capture.retrieve()
                if ok:
                    last = t
                    yield Frame(t, image)
            has_frame = self._capture.grab()
        listed = self._capture.get(cv2.CAP_PROP_FRAME_COUNT)
        if listed / rate - max(t, grabbed / rate) > MISSING_SECONDS:
            self.problem = (
                f"{self.name} breaks off after {t:.0f} of {listed / rate:.0f} seconds. Copy it again to see the rest."
            )

    def close(self) -> None:
        self._capture.release()


def open_film(file: Path) -> Film:
    return Film(cv2.VideoCapture(str(file.resolve()), cv2.CAP_FFMPEG, ONE_THREAD), str(file))
