"""Opens a video file or a stream with FFmpeg: OpenCV's own, or PyAV's where OpenCV's wheel has none."""

import importlib.util
import os
from contextlib import suppress
from typing import Any, Protocol

import cv2
import numpy as np

STREAM_TIMEOUT_SECONDS = 6
# By default FFmpeg studies five seconds of a stream before the first frame, and the flips in them are lost.
STREAM_OPTIONS = {"analyzeduration": "200000", "fpsprobesize": "0"}
ONE_THREAD = [cv2.CAP_PROP_N_THREADS, 1]  # more cost more CPU, and on a stream each adds a frame's delay


class Capture(Protocol):
    """The part of cv2.VideoCapture that is used."""

    def isOpened(self) -> bool: ...

    def grab(self) -> bool: ...

    def retrieve(self) -> tuple[bool, Any]: ...

    def get(self, name: int, /) -> float: ...

    def release(self) -> None: ...


class AvCapture:
    def __init__(self, address: str, is_stream: bool) -> None:
        import av

        self._failures = (av.FFmpegError, OSError, IndexError)
        self._container: Any = None
        self._decoded: list[Any] = []
        self._facts: dict[int, float] = {}
        try:
            options, timeout = (STREAM_OPTIONS, STREAM_TIMEOUT_SECONDS) if is_stream else ({}, None)
            self._container = av.open(address, options=options, timeout=timeout, metadata_errors="ignore")
            video = self._container.streams.video[0]
        except self._failures:
            self.release()
            return
        video.thread_count = 1
        self._packets = self._container.demux(video)
        rate = float(video.average_rate or video.guessed_rate or 0)
        self._facts = {
            cv2.CAP_PROP_FPS: rate,
            cv2.CAP_PROP_FRAME_COUNT: video.frames or round((self._container.duration or 0) / av.time_base * rate),
            cv2.CAP_PROP_FRAME_WIDTH: video.width,
            cv2.CAP_PROP_FRAME_HEIGHT: video.height,
            cv2.CAP_PROP_FOURCC: cv2.VideoWriter.fourcc(*video.codec_context.name[:4].ljust(4)),
        }

    def isOpened(self) -> bool:
        return self._container is not None

    def grab(self) -> bool:
        del self._decoded[:1]
        with suppress(StopIteration, *self._failures):
            while self.isOpened() and not self._decoded:
                self._decoded = list(next(self._packets).decode())
        if self._decoded:
            self._facts[cv2.CAP_PROP_POS_MSEC] = 1000 * (self._decoded[0].time or 0)
        return bool(self._decoded)

    def retrieve(self) -> tuple[bool, Any]:
        frame = self._decoded[0]
        return True, np.ascontiguousarray(np.rot90(frame.to_ndarray(format="bgr24"), round(frame.rotation / 90)))

    def get(self, name: int, /) -> float:
        return self._facts.get(name, 0)

    def release(self) -> None:
        if self._container is not None:
            self._container.close()
        self._container, self._decoded = None, []


def open_capture(address: str, is_stream: bool) -> Capture:
    """Its pictures are upright."""
    settings = []
    if is_stream:
        options = "|".join(f"{name};{value}" for name, value in STREAM_OPTIONS.items())
        os.environ.setdefault("OPENCV_FFMPEG_CAPTURE_OPTIONS", options)
        timeout = 1000 * STREAM_TIMEOUT_SECONDS
        settings = [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, timeout, cv2.CAP_PROP_READ_TIMEOUT_MSEC, timeout]
    if cv2.videoio_registry.hasBackend(cv2.CAP_FFMPEG):
        capture = cv2.VideoCapture(address, cv2.CAP_FFMPEG, [*ONE_THREAD, *settings])
    elif importlib.util.find_spec("av"):
        return AvCapture(address, is_stream)
    else:
        capture = cv2.VideoCapture(address)  # the system's own decoder, which takes the usual files
    capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)
    return capture
