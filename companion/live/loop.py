"""The game's thread takes looks, commands and ticks from one queue. Vision runs apart, so it never blocks them."""

import contextlib
import queue
import threading
import time
from collections.abc import Callable
from functools import partial

from companion.live.recording import Recording
from companion.live.referee import Referee
from companion.vision.eyes import Eyes
from companion.vision.sources import Source

TICK_SECONDS = 0.25
LOOKS_AHEAD = 8  # bounds how far a film is read ahead of the game


class Loop:
    def __init__(self, referee: Referee, source: Source, eyes: Eyes, paced: bool, recording: Recording | None) -> None:
        self.referee = referee
        self._source, self._eyes, self._paced, self._recording = source, eyes, paced, recording
        self._inbox: queue.Queue[Callable[[], None]] = queue.Queue(LOOKS_AHEAD)
        self._stopped = threading.Event()
        self._began = time.monotonic()
        self.quit = False

    def post(self, job: Callable[[], None]) -> None:
        """Have the game's thread do something. Any thread may call this."""
        while not self._stopped.is_set():
            with contextlib.suppress(queue.Full):
                self._inbox.put(job, timeout=TICK_SECONDS)
                return

    def leave(self) -> None:
        """The player has had enough."""
        self.quit = True
        self._stopped.set()

    def run(self, stay_after_the_end: bool) -> None:
        session = self.referee.session
        watcher = threading.Thread(target=self._watch, daemon=True)
        self._began = time.monotonic()
        watcher.start()
        try:
            while not self._stopped.is_set() and (stay_after_the_end or not session.game.position.outcome):
                try:
                    job = self._inbox.get(timeout=TICK_SECONDS)
                except queue.Empty:
                    if self._source.live:
                        self.referee.tick(time.monotonic() - self._began)
                else:
                    job()
        finally:
            self._stopped.set()
            watcher.join(2)
            session.stop_clock(self.referee.t)

    def _watch(self) -> None:
        try:
            for frame in self._source.frames():
                early = frame.t - (time.monotonic() - self._began) if self._paced else 0
                if self._stopped.wait(max(early, 0)):
                    return
                if look := self._eyes.look(frame):
                    self.post(partial(self.referee.see, look))
                if self._recording:
                    self._recording.add(frame)
        except Exception as error:
            self.post(partial(_raise, error))
        else:
            self.post(self._end)

    def _end(self) -> None:
        self.referee.finish()
        self._stopped.set()


def _raise(error: Exception) -> None:
    raise error
