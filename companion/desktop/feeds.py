"""Live frames. Only the newest is kept, or a slow referee would see ever older ones."""

import threading
import time
import zlib
from collections.abc import Callable, Iterator

import numpy as np

from companion.vision.decoding import Capture
from companion.vision.geometry import Array
from companion.vision.sighting import LOOK_INTERVAL_SECONDS, Frame

RETRY_SECONDS = 1.0
STUCK_SECONDS = 5.0  # a real sensor never gives the very same picture twice
STALLED_SECONDS = 3.0
SHORTEST_WAIT_SECONDS = 0.005  # a grab that returns sooner did not wait for the camera
TELLING_PICTURES = 3
BLANK_RANGE = 16  # of 255


def _fingerprint(image: Array) -> int:
    return zlib.crc32(image[::23, ::23].tobytes())


class Opening:
    """The first different pictures of a stream, by which a film that is served from its start again is known.

    One is too few, since many a live stream opens each connection with the same black frame or logo.
    """

    def __init__(self) -> None:
        self._pictures: list[int] = []
        self._is_first_connection = True
        self._matched: int | None = None

    def reconnect(self) -> None:
        self._is_first_connection = not self._pictures
        self._matched = 0 if self._pictures else None

    @property
    def needs_every_frame(self) -> bool:
        return self._matched is not None or (self._is_first_connection and len(self._pictures) < TELLING_PICTURES)

    @property
    def is_replayed(self) -> bool:
        return self._matched == TELLING_PICTURES

    def has_shown(self, image: Array) -> bool:
        """Whether this connection has so far only repeated the first."""
        if not self.needs_every_frame or np.ptp(image[::23, ::23], axis=(0, 1)).max() < BLANK_RANGE:
            return False
        picture = _fingerprint(image)
        if self._matched is None:
            self._pictures += [picture] if [picture] != self._pictures[-1:] else []
        elif [picture] == self._pictures[self._matched : self._matched + 1]:
            self._matched += 1
        elif [picture] != self._pictures[: self._matched][-1:]:
            self._matched = None
        return self._matched is not None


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
        capture: Capture,
        reopen: Callable[[], Capture],
        patience: float,
        is_camera: bool,
    ) -> None:
        super().__init__(name)
        self._capture, self._reopen, self._patience, self._is_camera = capture, reopen, patience, is_camera
        self._thread = threading.Thread(target=self._read, daemon=True)
        self._last_frame = 0.0
        self._opening = Opening()

    def frames(self) -> Iterator[Frame]:
        self._thread.start()
        return super().frames()

    def _read(self) -> None:
        self._last_frame = time.monotonic() - LOOK_INTERVAL_SECONDS
        while self._read_until_it_fails():
            self._capture.release()
            if time.monotonic() - self._last_frame > self._patience or self._ended.wait(RETRY_SECONDS):
                break
            self._capture = self._reopen()
            self._opening.reconnect()
        self._capture.release()
        super().close()

    def _is_due(self, now: float) -> bool:
        return now - self._last_frame >= LOOK_INTERVAL_SECONDS

    def _read_until_it_fails(self) -> bool:
        """False if there is no point in trying again."""
        previous, last_change = None, time.monotonic()
        last_picture = last_change
        while not self._ended.is_set():
            began = time.monotonic()
            if not self._capture.grab():
                break
            now = time.monotonic()
            # With DirectShow it is retrieve that waits, so to skip it would be to spin.
            must_retrieve = now - began < SHORTEST_WAIT_SECONDS if self._is_camera else self._opening.needs_every_frame
            if not (must_retrieve or self._is_due(now)):
                continue
            ok, image = self._capture.retrieve()
            now = time.monotonic()
            if not ok:
                if now - last_picture > STALLED_SECONDS or self._ended.wait(SHORTEST_WAIT_SECONDS):
                    break
                continue
            last_picture = now
            if not self._is_camera and self._opening.has_shown(image):
                if self._opening.is_replayed:
                    return False
            elif self._is_due(now):
                picture = _fingerprint(image)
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
