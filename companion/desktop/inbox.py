"""The one queue through which other threads reach the core's."""

import contextlib
import queue
from collections.abc import Callable

LENGTH = 8  # bounds how far a film is read ahead of the game


class Inbox:
    def __init__(self) -> None:
        self._jobs: queue.Queue[Callable[[], None]] = queue.Queue(LENGTH)
        self._is_closed = False

    def post(self, job: Callable[[], None], give_up: Callable[[], bool] = lambda: False) -> bool:
        """Waits for room. False if the job will never be done."""
        while not (self._is_closed or give_up()):
            with contextlib.suppress(queue.Full):
                self._jobs.put(job, timeout=0.05)
                return True
        return False

    def do_one(self, patience: float) -> None:
        try:
            job = self._jobs.get(timeout=patience)
        except queue.Empty:
            return
        job()

    def close(self) -> None:
        self._is_closed = True
