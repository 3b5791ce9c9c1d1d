"""The real command, with a live camera's time kept by the film in front of it, so that no machine is too slow.

Time moves on by one frame whenever a stream or a phone gives a picture, and not before the last has been looked at.
Otherwise it stands still. Run as a module, this file is the command.
"""

import os
import sys
import threading
import time
from pathlib import Path

PROGRAM = [sys.executable, "-m", "tests.film_clock"]
FRAME_SECONDS = 1 / 15
PHONE_STEP = 2  # a slow phone sends every second frame


def _skipped_seconds():
    """A byte for each. It lies in the folder of the test's data folder, which both processes know."""
    return Path(os.environ["WAR_COMPANION_HOME"]).with_name("skipped seconds")


def skip_a_second():
    with _skipped_seconds().open("ab") as file:
        file.write(b".")


class _Clock:
    """Stands in for the time module."""

    def __init__(self):
        self.seconds, self.has_looked, self._skipped = time.monotonic(), threading.Event(), _skipped_seconds()
        self._skipped.touch()
        self.has_looked.set()

    def monotonic(self):
        return self.seconds + self._skipped.stat().st_size

    def move_on(self, seconds):
        self.has_looked.wait()
        self.seconds += seconds


class _Stream:
    def __init__(self, capture, clock, time_out):
        self._capture, self._clock, self._time_out = capture, clock, time_out

    def grab(self):
        has_frame = self._capture.grab()
        self._clock.move_on(FRAME_SECONDS if has_frame else self._time_out)
        return has_frame

    def __getattr__(self, name):
        return getattr(self._capture, name)


def _keep_time_by_the_film():
    from companion.desktop import black_box, camera, camera_thread, desktop, feeds, sources
    from companion.vision import decoding

    clock = black_box.time = camera.time = camera_thread.time = desktop.time = feeds.time = _Clock()
    put, frames = feeds.Feed.put, feeds.Feed.frames

    def put_in_step(feed, image):
        if not isinstance(feed, feeds.CaptureFeed):
            clock.move_on(PHONE_STEP * FRAME_SECONDS)
        clock.has_looked.clear()
        put(feed, image)

    def frames_in_step(feed):
        for frame in frames(feed):
            yield frame
            clock.has_looked.set()

    def open_stream(*arguments, **options):
        return _Stream(decoding.open_capture(*arguments, **options), clock, decoding.STREAM_TIMEOUT_SECONDS)

    feeds.Feed.put, feeds.Feed.frames, sources.open_capture = put_in_step, frames_in_step, open_stream


if __name__ == "__main__":
    from companion.__main__ import main, quieten_libraries

    quieten_libraries()
    _keep_time_by_the_film()
    main()
