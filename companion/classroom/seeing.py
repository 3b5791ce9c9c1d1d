"""Looks at every table's pictures, in the order that they come.

A tablet sends its next picture only when its last has been looked at. So none piles up, and a computer that can't
keep up takes fewer from all alike.
"""

import os
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from statistics import fmean

from companion.classroom.table import Table
from companion.desktop.routes import phone_picture
from companion.vision.sighting import Frame, Look

MOST_WORKERS = 4  # more would only wait for Python's lock
FEWEST_PICTURES = 6.0  # a second. Tablets offer 7.5
RECENT_SECONDS, ENOUGH_TO_TELL = 5.0, 10


class Seeing:
    """`seen` is called on a worker's thread."""

    def __init__(self, clock: Callable[[], float], seen: Callable[[Table, Look], object]) -> None:
        self._clock, self._seen = clock, seen
        self._workers = ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_WORKERS))
        self._delays: deque[tuple[float, float]] = deque(maxlen=200)

    def take(self, table: Table, jpeg: bytes) -> Future[Look] | None:
        """None if the table's last is still waiting, as when its page is open twice."""
        if not table.looking.acquire(blocking=False):
            return None
        table.picture_at = self._clock()
        return self._workers.submit(self._look, table, jpeg, table.picture_at)

    def _look(self, table: Table, jpeg: bytes, came: float) -> Look:
        try:
            self._seen(table, look := table.core.camera.look(Frame(came, phone_picture(jpeg))))
        finally:
            table.looking.release()
        self._delays.append((now := self._clock(), now - came))
        return look

    @property
    def slowed_to(self) -> float | None:
        """The pictures a second that each table gets, if that is too few."""
        delays = [delay for when, delay in self._delays.copy() if self._clock() - when < RECENT_SECONDS]
        is_slow = len(delays) >= ENOUGH_TO_TELL and fmean(delays) > 1 / FEWEST_PICTURES
        return round(1 / fmean(delays), 1) if is_slow else None

    def close(self) -> None:
        self._workers.shutdown(cancel_futures=True)
