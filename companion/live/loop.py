"""The game's thread takes looks, commands and ticks from one queue. Vision runs apart, so it never blocks them."""

import contextlib
import queue
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Protocol

from companion.live.recording import Recording
from companion.vision.eyes import Eyes
from companion.vision.sighting import Frame, Look
from companion.vision.sources import Source

TICK_SECONDS = 0.25
LOOKS_AHEAD = 8  # bounds how far a film is read ahead of the game


class Watcher(Protocol):
    def see(self, look: Look) -> None: ...

    def tick(self, t: float) -> None: ...

    def finish(self) -> None: ...


class Lookout:
    """Looks at one source on a thread of its own. Any thread may read `latest`, or change `eyes` or `recording`."""

    def __init__(self, source: Source, eyes: Eyes, paced: bool, recording: Recording | None = None) -> None:
        self.source, self.eyes, self._paced, self.recording = source, eyes, paced and not source.live, recording
        self.latest: tuple[Frame, Look] | None = None
        self.on_look: Callable[[Frame, Look], None] = lambda frame, look: None
        self.began, self.ended = 0.0, False
        self._stopped = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self, seen: Callable[[Look], None], ended: Callable[[Exception | None], None]) -> None:
        self.began = time.monotonic()
        self._thread = threading.Thread(target=self._watch, args=(seen, ended), daemon=True)
        self._thread.start()

    def _watch(self, seen: Callable[[Look], None], ended: Callable[[Exception | None], None]) -> None:
        try:
            for frame in self.source.frames():
                if self._stopped.wait(max(frame.t - (time.monotonic() - self.began), 0) if self._paced else 0):
                    return
                look = self.eyes.look(frame)
                self.latest = (frame, look)
                seen(look if self.source.live else replace(look, frozen=0.0))
                self.on_look(frame, look)
                if recording := self.recording:
                    recording.add(frame)
        except Exception as error:
            ended(error)
        else:
            ended(None)
        finally:
            self.source.close()

    @property
    def is_stopped(self) -> bool:
        return self._stopped.is_set()

    def stop(self) -> None:
        self._stopped.set()
        if self.source.live or not self._thread:  # a film may only be closed by the thread that reads it
            self.source.close()
        if self._thread:
            self._thread.join(2)


class Loop:
    """A film sets the time while it lasts, so its calls never depend on the wall clock."""

    def __init__(self, watcher: Watcher) -> None:
        self.watcher = watcher
        self.lookout: Lookout | None = None
        self.quit = False
        self._inbox: queue.Queue[Callable[[], None]] = queue.Queue(LOOKS_AHEAD)
        self._origin = self._last_tick = time.monotonic()
        self._closed = False

    def post(self, job: Callable[[], None], lookout: Lookout | None = None) -> None:
        """Have the game's thread do something. Any other thread may call this."""
        while not (self._closed or (lookout and lookout.is_stopped)):
            with contextlib.suppress(queue.Full):
                self._inbox.put(job, timeout=0.05)
                return

    def leave(self) -> None:
        """The player has had enough."""
        self.quit = True

    def watch(self, lookout: Lookout | None) -> None:
        if self.lookout:
            self.lookout.stop()
        self.lookout = lookout
        if lookout:
            lookout.start(
                lambda look: self.post(partial(self._see, lookout, look), lookout),
                lambda error: self.post(partial(self._end, lookout, error), lookout),
            )

    def start_timeline(self, with_the_source: bool) -> None:
        self._origin = self.lookout.began if self.lookout and with_the_source else time.monotonic()

    def run(self, until: Callable[[], object]) -> None:
        try:
            while not (self.quit or until()):
                with contextlib.suppress(queue.Empty):
                    self._inbox.get(timeout=TICK_SECONDS)()
                is_film = self.lookout and not (self.lookout.source.live or self.lookout.ended)
                if not is_film and time.monotonic() - self._last_tick >= TICK_SECONDS:
                    self._last_tick = time.monotonic()
                    if not until():
                        self.watcher.tick(self._last_tick - self._origin)
        finally:
            self._closed = True
            if self.lookout:
                self.lookout.stop()

    def _see(self, lookout: Lookout, look: Look) -> None:
        t = look.t + (lookout.began - self._origin)
        if lookout is self.lookout and t >= 0:
            self._last_tick = time.monotonic()
            self.watcher.see(replace(look, t=t))

    def _end(self, lookout: Lookout, error: Exception | None) -> None:
        if lookout is self.lookout:
            if error:
                raise error
            lookout.ended = True
            self.watcher.finish()
