"""Starts the command. Ctrl-C is how a game is stopped, so it is never an error, even in the middle of an import."""

import os
import signal
import sys

M_ARENA_MAX = -8  # from glibc's malloc.h


def _stop(*_: object) -> None:
    """A second Ctrl-C ends the tidying up too. Everything announced is already saved."""
    for kind in (signal.SIGINT, signal.SIGTERM):
        signal.signal(kind, lambda *_: os._exit(0))
    raise KeyboardInterrupt


def _stop_anyway(dropped: "sys.UnraisableHookArgs") -> None:
    """Python prints and drops a Ctrl-C that comes during a finaliser, and every import runs some."""
    if isinstance(dropped.exc_value, KeyboardInterrupt):
        os._exit(0)
    sys.__unraisablehook__(dropped)


def quieten_libraries() -> None:
    """Before they are imported."""
    # OpenCV and FFmpeg would add their own complaints to each clear error.
    os.environ.setdefault("OPENCV_LOG_LEVEL", "OFF")
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    # Idle worker threads spin, and nothing here is large enough to need them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")


def share_one_heap() -> None:
    """glibc would give each thread a heap of its own, and each would keep the pictures' memory that it once used."""
    if sys.platform == "linux":
        import ctypes

        if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
            mallopt(M_ARENA_MAX, 1)


def main() -> None:
    sys.unraisablehook = _stop_anyway
    for kind in (signal.SIGINT, signal.SIGTERM):
        signal.signal(kind, _stop)
    quieten_libraries()
    try:
        share_one_heap()
        from companion.cli.main import run

        status = run(sys.argv[1:], was_interrupted=lambda: signal.getsignal(signal.SIGINT) is not _stop)
    except KeyboardInterrupt:
        status = 0
    signal.signal(signal.SIGINT, lambda *_: os._exit(status))
    sys.exit(status)


if __name__ == "__main__":
    main()
