"""Frames from video files, cameras and streams."""

import math
import os
import re
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

import cv2
from cv2_enumerate_cameras import enumerate_cameras

from companion.errors import CompanionError, InputError
from companion.vision.sighting import Frame

CAMERA_BACKEND = {"win32": cv2.CAP_DSHOW, "darwin": cv2.CAP_AVFOUNDATION}.get(sys.platform, cv2.CAP_V4L2)
CAMERA_SIZE = (1280, 720)
WAKING_SECONDS = 3.0  # some cameras fail their first reads
STREAM_TIMEOUT_MILLISECONDS = 8000
# By default FFmpeg studies five seconds of a stream before the first frame, and the flips in them are lost.
STREAM_OPTIONS = "analyzeduration;200000|fpsprobesize;0"
TEXT_AS_VIDEO = cv2.VideoWriter.fourcc(*"ansi")  # FFmpeg gladly "plays" text files


class NoCamera(CompanionError):
    pass


class Source(Protocol):
    live: bool

    def frames(self) -> Iterator[Frame]: ...

    def close(self) -> None: ...


class Film:
    """Every frame, at the time that the file gives it."""

    live = False

    def __init__(self, capture: cv2.VideoCapture, name: str) -> None:
        self._capture = capture
        capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)
        if not capture.isOpened() or int(capture.get(cv2.CAP_PROP_FOURCC)) == TEXT_AS_VIDEO or not capture.grab():
            raise InputError(f"{name} is not a video that can be read. Give a video file, such as an MP4.")
        self._first_time = capture.get(cv2.CAP_PROP_POS_MSEC)
        ok, self._first = capture.retrieve()
        if not ok or not capture.grab():
            raise InputError(f"{name} is one picture, not a video. For photos, use: war-companion detect")

    def frames(self) -> Iterator[Frame]:
        yield Frame(0.0, self._first)
        rate, t = self._capture.get(cv2.CAP_PROP_FPS), 0.0
        ok, image = self._capture.retrieve()
        while ok:
            stamped = (self._capture.get(cv2.CAP_PROP_POS_MSEC) - self._first_time) / 1000
            t = stamped if stamped > t else t + 1 / (rate if 1 <= rate <= 240 else 30)
            yield Frame(t, image)
            ok, image = self._capture.read()

    def close(self) -> None:
        self._capture.release()


class Feed:
    """A camera or stream. A thread keeps only its newest frame, or a slow referee would see ever older ones."""

    live = True

    def __init__(self, capture: cv2.VideoCapture, patience: float, lost: CompanionError | None) -> None:
        self._capture, self._patience, self._lost = capture, patience, lost
        self._newest: Frame | None = None
        self._ended = self._closing = False
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._read, daemon=True)

    def _read(self) -> None:
        began = last_frame = time.monotonic()
        while not self._closing:
            ok, image = self._capture.read()
            if ok:
                last_frame = time.monotonic()
                with self._changed:
                    self._newest = Frame(last_frame - began, image)
                    self._changed.notify()
            elif time.monotonic() - last_frame >= self._patience:
                break
            else:
                time.sleep(0.05)
        with self._changed:
            self._ended = True
            self._changed.notify()

    def frames(self) -> Iterator[Frame]:
        self._thread.start()
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._newest or self._ended)
                frame, self._newest = self._newest, None
            if not frame:
                break
            yield frame
        if self._lost and not self._closing:
            raise self._lost

    def close(self) -> None:
        self._closing = True
        if self._thread.is_alive():
            self._thread.join(1)
        if not self._thread.is_alive():  # releasing in the middle of a read crashes OpenCV
            self._capture.release()


def cameras() -> dict[int, str]:
    return {camera.index: camera.name for camera in enumerate_cameras(CAMERA_BACKEND)}


def _camera_choices(present: dict[int, str]) -> str:
    listed = ", ".join(f"{number} ({name})" for number, name in present.items())
    return f"Choose one of: {listed}." if present else "Plug a camera in, or give a video file or a stream's URL."


def open_camera(number: int) -> Feed:
    present = cameras()
    capture = cv2.VideoCapture(number, CAMERA_BACKEND)
    if not capture.isOpened() and number not in present:
        raise NoCamera(f"There is no camera {number}. {_camera_choices(present)}")
    capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))  # raw video is too slow over USB at this size
    capture.set(cv2.CAP_PROP_FRAME_WIDTH, CAMERA_SIZE[0])
    capture.set(cv2.CAP_PROP_FRAME_HEIGHT, CAMERA_SIZE[1])
    deadline = time.monotonic() + WAKING_SECONDS
    while not capture.read()[0]:
        if not capture.isOpened() or time.monotonic() > deadline:
            capture.release()
            raise CompanionError(
                f"Camera {number} gives no picture: it is busy, or this program may not use it.\n"
                "Close other programs that use the camera, and allow camera access in the system's privacy settings."
            )
        time.sleep(0.1)
    lost = CompanionError(f"Camera {number} stopped. Plug it in again, then add --resume to go on with the game.")
    return Feed(capture, WAKING_SECONDS, lost)


def open_first_camera() -> Feed:
    return open_camera(min(cameras(), default=0))


def _open_stream(url: str) -> Source:
    os.environ.setdefault("OPENCV_FFMPEG_CAPTURE_OPTIONS", STREAM_OPTIONS)
    timeouts = [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, STREAM_TIMEOUT_MILLISECONDS]
    timeouts += [cv2.CAP_PROP_READ_TIMEOUT_MSEC, STREAM_TIMEOUT_MILLISECONDS]
    capture = cv2.VideoCapture(url, cv2.CAP_FFMPEG, timeouts)
    shown = re.sub(r"//[^/]*@", "//", url)  # without any password
    if not capture.isOpened():
        raise CompanionError(f"No video comes from {shown}. Check the address, and that the camera app is running.")
    has_an_end = 1 < capture.get(cv2.CAP_PROP_FRAME_COUNT) < math.inf
    return Film(capture, shown) if has_an_end else Feed(capture, 0, None)


def open_film(file: Path) -> Film:
    return Film(cv2.VideoCapture(str(file.resolve()), cv2.CAP_FFMPEG), str(file))


def open_source(name: str) -> Source:
    """A camera's number or name, a video file or a stream's URL."""
    if number := re.fullmatch(r"(?:/dev/video)?([0-9]{1,2})", name):
        return open_camera(int(number[1]))
    if re.match(r"[a-zA-Z][a-zA-Z0-9+]+://", name):
        return _open_stream(name)
    if os.path.isfile(name):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        return open_film(Path(name))
    present = cameras()
    for index, camera in present.items():
        if name.strip() and name.casefold() in camera.casefold():
            return open_camera(index)
    raise InputError(f"There is no video file or camera called {name!r}. {_camera_choices(present)}")
