"""Finds and opens what a SOURCE names: a camera, a video file or a stream."""

import math
import os
import re
import sys
import threading
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Protocol

import cv2
from cv2_enumerate_cameras import enumerate_cameras

from companion.desktop.feeds import CaptureFeed
from companion.desktop.permission import wait_for_permission
from companion.errors import CompanionError, InputError, Message
from companion.vision.decoding import open_capture
from companion.vision.films import Film, open_film
from companion.vision.sighting import Frame

CAMERA_BACKEND = {"win32": cv2.CAP_DSHOW, "darwin": cv2.CAP_AVFOUNDATION}.get(sys.platform, cv2.CAP_V4L2)
CAMERA_SIZE = (1280, 720)
WAKING_SECONDS = 3.0  # some cameras fail their first reads
STREAM_PATIENCE_SECONDS = 20.0
MJPG = cv2.VideoWriter.fourcc(*"MJPG")  # raw video is too slow over USB at this size


class NoCamera(CompanionError):
    pass


class Source(Protocol):
    """`problem` says why the frames stopped early, if they did."""

    live: bool
    name: str
    problem: str

    def frames(self) -> Iterator[Frame]: ...

    def close(self) -> None: ...


def cameras() -> dict[int, str]:
    """Those that are plugged in now."""
    try:
        return {camera.index: camera.name for camera in enumerate_cameras(CAMERA_BACKEND)}
    except OSError:
        return {}


def notice_new_cameras() -> None:
    """For the main thread to call now and then: macOS tells only it of a new camera, and only while it lists them."""
    if CAMERA_BACKEND == cv2.CAP_AVFOUNDATION and threading.current_thread() is threading.main_thread():
        cameras()


def _camera_choices(present: dict[int, str]) -> str:
    listed = ", ".join(f"{number} ({name})" for number, name in present.items())
    return Message.of("error-cameras-present", cameras=listed) if present else Message.of("error-cameras-absent")


def _woken_camera(number: int) -> cv2.VideoCapture:
    """Not open, unless it gave a picture."""
    capture = cv2.VideoCapture(number, CAMERA_BACKEND)
    if CAMERA_BACKEND != cv2.CAP_DSHOW:  # V4L2 offers only the sizes of the format in use
        capture.set(cv2.CAP_PROP_FOURCC, MJPG)
    capture.set(cv2.CAP_PROP_FRAME_WIDTH, CAMERA_SIZE[0])
    capture.set(cv2.CAP_PROP_FRAME_HEIGHT, CAMERA_SIZE[1])
    if CAMERA_BACKEND == cv2.CAP_DSHOW:  # it forgets the format at each change of size
        capture.set(cv2.CAP_PROP_FOURCC, MJPG)
    deadline = time.monotonic() + WAKING_SECONDS
    while capture.isOpened() and not (capture.grab() and capture.retrieve()[0]):
        if time.monotonic() > deadline:
            capture.release()
        time.sleep(0.1)
    return capture


def open_camera(number: int) -> CaptureFeed:
    present = cameras()
    if CAMERA_BACKEND == cv2.CAP_AVFOUNDATION and number in present:
        wait_for_permission()
    capture = _woken_camera(number)
    if not capture.isOpened():
        if number not in present:
            raise NoCamera("error-no-camera", number=number, cure=_camera_choices(present))
        raise CompanionError(
            "error-camera-busy", number=number, system="windows" if CAMERA_BACKEND == cv2.CAP_DSHOW else ""
        )
    name = present.get(number, f"Camera {number}")

    def reopen() -> cv2.VideoCapture:
        """Plugged in again, it may have another number, and another camera may have its old one."""
        now = cameras()
        same = sorted((index for index in now if now[index] == name), key=lambda index: index != number)
        return _woken_camera(same[0] if same else number) if same or number not in now else cv2.VideoCapture()

    return CaptureFeed(name, capture, reopen, math.inf, is_camera=True)


def open_usual_camera(name: str) -> CaptureFeed:
    """The one of that name, or else the first."""
    present = cameras()
    return open_camera(min(present, key=lambda number: (present[number] != name, number), default=0))


def _open_stream(url: str, patience: float) -> Source:
    connect = partial(open_capture, url, is_stream=True)
    capture, shown = connect(), re.sub(r"//[^/]*@", "//", url)  # without any password
    if not capture.isOpened():
        raise CompanionError("error-dead-stream", address=shown)
    has_an_end = 1 < capture.get(cv2.CAP_PROP_FRAME_COUNT) < math.inf
    return Film(capture, shown) if has_an_end else CaptureFeed(shown, capture, connect, patience, is_camera=False)


def open_source(name: str, patience: float = STREAM_PATIENCE_SECONDS) -> Source:
    """A camera's number or name, a video file or a stream's URL. A stream that is gone for `patience` has ended."""
    if number := re.fullmatch(r"(?:/dev/video)?([0-9]{1,2})", name):
        return open_camera(int(number[1]))
    if re.match(r"[a-zA-Z][a-zA-Z0-9+]+://", name):
        return _open_stream(name, patience)
    if os.path.isfile(name):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        return open_film(Path(name))
    present = cameras()
    for index, camera in present.items():
        if name.strip() and name.casefold() in camera.casefold():
            return open_camera(index)
    raise InputError("error-no-source", name=repr(name), cure=_camera_choices(present))
