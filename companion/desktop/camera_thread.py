"""Looks at one source on a thread of its own, so that vision never holds up a tap or the clock."""

import threading
import time
from collections.abc import Callable

from companion.desktop.sources import Source
from companion.vision.sighting import Frame, Look


class CameraThread:
    """A film that is `paced` is read at its own speed."""

    def __init__(self, source: Source, look_at: Callable[[Frame], Look], paced: bool) -> None:
        self.source, self._look_at, self._paced = source, look_at, paced and not source.live
        self.began = 0.0
        self._stopped = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self, seen: Callable[[Frame, Look], None], ended: Callable[[Exception | None], object]) -> None:
        """Both are called on that thread."""
        if not self._thread:
            self.began = time.monotonic()
            self._thread = threading.Thread(target=self._watch, args=(seen, ended), daemon=True)
            self._thread.start()

    def _watch(self, seen: Callable[[Frame, Look], None], ended: Callable[[Exception | None], object]) -> None:
        try:
            for frame in self.source.frames():
                if self._stopped.wait(max(frame.t - (time.monotonic() - self.began), 0) if self._paced else 0):
                    return
                seen(frame, self._look_at(frame))
        except Exception as error:
            ended(error)
        else:
            ended(None)
        finally:
            self.source.close()

    def is_stopped(self) -> bool:
        return self._stopped.is_set()

    def stop(self) -> None:
        self._stopped.set()
        if self.source.live or not self._thread:  # a film may only be closed by the thread that reads it
            self.source.close()
        if self._thread:
            self._thread.join(2)
