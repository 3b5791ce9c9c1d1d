"""Live frames. Only the newest is kept, or a slow referee would see ever older ones."""

import threading
import time
import zlib
from collections.abc import Callable, Iterator

import cv2

from companion.vision.geometry import Array
from companion.vision.sighting import LOOK_INTERVAL_SECONDS, Frame

RETRY_SECONDS = 1.0
STUCK_SECONDS = 5.0  # a real sensor never gives the very same picture twice


class Feed:
    """Frames that something else puts in: a phone, or a capture's thread."""

    live = True

    def __init__(self, name: str) -> None:
        self.name, self.problem = name, ""
        self._newest: tuple[float, Array] | None = None
        self._ended = threading.Event()
        self._changed = threading.Condition()

    def put(self, image: Array) -> None:
        with self._changed:
            self._newest = (time.monotonic(), image)
            self._changed.notify()

    def frames(self) -> Iterator[Frame]:
        began = time.monotonic()
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._newest or self._ended.is_set())
                newest, self._newest = self._newest, None
            if not newest:
                return
            yield Frame(max(newest[0] - began, 0.0), newest[1])

    def close(self) -> None:
        with self._changed:
            self._ended.set()
            self._changed.notify()


class CaptureFeed(Feed):
    """A camera or stream, which is opened again whenever it fails, for up to `patience` seconds."""

    def __init__(
        self,
        name: str,
        capture: cv2.VideoCapture,
        reopen: Callable[[], cv2.VideoCapture],
        patience: float,
        is_camera: bool,
    ) -> None:
        super().__init__(name)
        self._capture, self._reopen, self._patience, self._is_camera = capture, reopen, patience, is_camera
        self._thread = threading.Thread(target=self._read, daemon=True)
        self._last_frame = 0.0
        self._opening_picture: int | None = None

    def frames(self) -> Iterator[Frame]:
        self._thread.start()
        return super().frames()

    def _read(self) -> None:
        self._last_frame = time.monotonic()
        while self._read_until_it_fails():
            self._capture.release()
            if time.monotonic() - self._last_frame > self._patience or self._ended.wait(RETRY_SECONDS):
                break
            self._capture = self._reopen()
        self._capture.release()
        super().close()

    def _read_until_it_fails(self) -> bool:
        """False if there is no point in trying again."""
        previous, last_change = None, time.monotonic()
        while not self._ended.is_set() and self._capture.grab():
            now = time.monotonic()
            if previous is not None and now - self._last_frame < LOOK_INTERVAL_SECONDS:
                continue
            ok, image = self._capture.retrieve()
            if not ok:
                continue
            picture = zlib.crc32(image[::23, ::23].tobytes())
            if previous is None and picture == self._opening_picture and not self._is_camera:
                return False  # it began again with the very same picture, so it is a film, and that has ended
            self._opening_picture = self._opening_picture or picture
            previous, last_change = picture, last_change if picture == previous else now
            self._last_frame = now
            self.put(image)
            if self._is_camera and now - last_change > STUCK_SECONDS:
                break
        return not self._ended.is_set()

    def close(self) -> None:
        super().close()
        if not self._thread.ident:
            self._capture.release()
        elif self._thread is not threading.current_thread():
            self._thread.join(1)  # it releases the capture itself: doing so in the middle of a read crashes OpenCV
