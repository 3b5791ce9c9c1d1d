"""Keeps the computer and its screen awake while nobody touches it."""

import contextlib
import threading
from collections.abc import Iterator


def _stay_awake(released: threading.Event) -> None:
    # With no desktop there is nothing to keep awake, and no failure here is worth stopping a game for.
    with contextlib.suppress(Exception):
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            released.wait()


@contextlib.contextmanager
def kept_awake() -> Iterator[None]:
    """On a thread of its own: asking the desktop can be slow, and on Windows the request belongs to a thread."""
    released = threading.Event()
    thread = threading.Thread(target=_stay_awake, args=(released,), daemon=True)
    thread.start()
    try:
        yield
    finally:
        released.set()
        thread.join(1)
