"""Frames from video files."""

import time
from collections.abc import Iterator
from pathlib import Path

import cv2

from companion.errors import InputError, Message
from companion.vision.decoding import Capture, open_capture
from companion.vision.sighting import LOOK_INTERVAL_SECONDS, Frame

TEXT_AS_VIDEO = cv2.VideoWriter.fourcc(*"ansi")  # FFmpeg gladly "plays" text files
MOST_PIXELS = 8192 * 4320
MISSING_SECONDS = 1.0
MOST_DAMAGED_FRAMES = 10_000


class Film:
    """The frames worth looking at, each at the time that the file gives it, so that missing ones show as a jump."""

    live = False

    def __init__(self, capture: Capture, name: str) -> None:
        self._capture, self.name, self.problem = capture, name, ""
        if capture.get(cv2.CAP_PROP_FRAME_WIDTH) * capture.get(cv2.CAP_PROP_FRAME_HEIGHT) > MOST_PIXELS:
            raise InputError("error-video-too-large", name=name)
        if not capture.isOpened() or int(capture.get(cv2.CAP_PROP_FOURCC)) == TEXT_AS_VIDEO or not capture.grab():
            raise InputError("error-not-a-video", name=name)
        self._first_time = capture.get(cv2.CAP_PROP_POS_MSEC)
        ok, self._first = capture.retrieve()
        if not ok or not capture.grab():
            raise InputError("error-one-picture", name=name)

    def frames(self) -> Iterator[Frame]:
        yield Frame(0.0, self._first)
        rate, t, last, grabbed = self._capture.get(cv2.CAP_PROP_FPS), 0.0, 0.0, 1
        listed = self._capture.get(cv2.CAP_PROP_FRAME_COUNT)
        rate, has_frame = rate if 1 <= rate <= 240 else 30, True
        while has_frame:
            stamped = (self._capture.get(cv2.CAP_PROP_POS_MSEC) - self._first_time) / 1000
            t, grabbed = stamped if stamped > t else t + 1 / rate, grabbed + 1
            if t - last >= LOOK_INTERVAL_SECONDS:
                ok, image = self._capture.retrieve()
                if ok:
                    last = t
                    yield Frame(t, image)
            has_frame = self._capture.grab() or self._grabs_past_damage(listed - grabbed)
        if listed / rate - max(t, grabbed / rate) > MISSING_SECONDS:
            self.problem = Message.of(
                "error-video-breaks-off", name=self.name, played=str(round(t)), length=str(round(listed / rate))
            )

    def _grabs_past_damage(self, frames_left: float) -> bool:
        """A damaged frame fails just as the end of the file does, yet whole ones may follow."""
        for _ in range(int(min(frames_left, MOST_DAMAGED_FRAMES))):
            began = time.monotonic()
            if self._capture.grab():
                return True
            if time.monotonic() - began > MISSING_SECONDS:  # its server has stopped answering
                break
        return False

    def close(self) -> None:
        self._capture.release()


def open_film(file: Path) -> Film:
    return Film(open_capture(str(file.resolve()), is_stream=False), str(file))
