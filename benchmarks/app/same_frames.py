"""Gives each frame of a film to the app's table twice: in this process, and in Chromium's worker."""

import json
import queue
import struct
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import cv2
import numpy as np
import psutil

from app.host.table import AppTable
from benchmarks.app.browser import Event, Host, bare_chromium, by_rank, calls_in, largest, query_of
from benchmarks.shared import truth
from companion.vision.films import open_film
from companion.vision.sighting import Frame

BLOCK_BYTES = 256
NATIVE_THREAD = ThreadPoolExecutor(1)  # SQLite keeps to one, and the host has one for each request


class Native:
    def __init__(self, folder: str, query: str) -> None:
        self._table, self.events = AppTable(folder, 0.0, query), list[Event]()
        self._opening, self.looks, self.seconds = self._news()["state"]["opening"], 0, 0.0

    def _news(self) -> Event:
        news = dict(json.loads(self._table.news() or "{}"))
        self.events += news.get("events", [])
        return news

    def see(self, frame: Frame) -> None:
        self._table.image, began = frame.image, time.thread_time()
        self._table.see(frame.t, self._opening, 0.0)
        self._news()
        self.looks, self.seconds = self.looks + 1, self.seconds + time.thread_time() - began

    def finish(self) -> None:
        self._table.film_ended(0.0, self._opening)
        self._news()
        self._table.core.journal.close()


class Changes:
    """Sending whole frames would cost as much as looking at them."""

    def __init__(self) -> None:
        self._last = np.zeros((0, BLOCK_BYTES // 8), np.uint64)

    def of(self, frame: Frame) -> bytes:
        """Its width, height and time, how many blocks of RGBA have changed, their places, and those blocks."""
        rgba = cv2.cvtColor(frame.image, cv2.COLOR_BGR2RGBA)
        blocks = np.pad(rgba.ravel(), (0, -rgba.size % BLOCK_BYTES)).view(np.uint64).reshape(-1, BLOCK_BYTES // 8)
        is_new = (blocks != self._last).any(axis=1) if len(blocks) == len(self._last) else np.ones(len(blocks), bool)
        self._last, places = blocks, np.flatnonzero(is_new).astype(np.uint32)
        return b"".join(
            [struct.pack("<4d", *rgba.shape[1::-1], frame.t, len(places)), places.data, blocks[places].data]
        )


def frames_of(film: Path, looks_a_second: float) -> Iterator[Frame]:
    with closing(open_film(film)) as opened:
        due = 0.0
        for frame in opened.frames():
            if frame.t >= due:
                due = frame.t + 0.95 / looks_a_second
                yield frame


def _worker_seconds(renderer: psutil.Process) -> float:
    """With the threads that compile for it and collect its garbage."""
    total = sum(renderer.cpu_times()[:2])
    for thread in renderer.threads():
        name = Path(f"/proc/{renderer.pid}/task/{thread.id}/comm").read_text()
        if thread.id == renderer.pid or name.startswith("Chrome_ChildIOT"):  # these fetch the frames
            total -= thread.user_time + thread.system_time
    return total


def _news(host: Host) -> Event:
    if "fault" in (news := dict(host.posted.get())):
        raise RuntimeError(news["fault"])
    return news


def _serving(native: Native, frames: Iterator[Frame]) -> Callable[[], bytes]:
    changes = Changes()

    def serve() -> bytes:
        if not (frame := next(frames, None)):
            native.finish()
            return b""
        native.see(frame)
        return changes.of(frame)

    return lambda: NATIVE_THREAD.submit(serve).result()


def compared(site: Path, films: Sequence[Path], looks_a_second: float) -> Iterator[str]:
    """One worker sees them all, as in a sitting, so the first film bears the cost of compiling it."""
    totals, same, queries = np.zeros(3), 0, queue.SimpleQueue[str]()
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        host = stack.enter_context(Host(site))
        host.made["feeding.html"] = lambda: b'<script type="module" src="feeding.js"></script>'
        host.made["feeding.js"] = Path(__file__).with_name("feeding.js").read_bytes
        host.made["query"] = lambda: queries.get().encode()
        stack.enter_context(bare_chromium(scratch / "profile", host.url + "feeding.html"))
        for film in films:
            story = truth(film)
            query = query_of([*story["flags"], "--mute"])
            native = NATIVE_THREAD.submit(Native, str(scratch / "home"), query).result()
            host.made["frame"] = _serving(native, frames_of(film, looks_a_second))
            queries.put(query)
            _news(host)
            before = _worker_seconds(renderer := largest(scratch / "profile"))
            events, seconds = _news(host)["events"], _worker_seconds(renderer) - before
            calls, theirs = calls_in(events), calls_in(native.events)
            totals, same = np.add(totals, [native.looks, native.seconds, seconds]), same + (calls == theirs)
            yield (
                f"{film.stem}: {len(calls)} calls, {'as' if calls == theirs else 'NOT AS'} natively, "
                f"{'true' if by_rank(calls) == by_rank(calls_in(story['events'])) else 'not the true ones'}; "
                f"{1000 * seconds / native.looks:.1f} ms a look, natively {1000 * native.seconds / native.looks:.1f}"
            )
    looks, natively, ours = totals
    yield (
        f"{same} of {len(films)} films the same. {looks:.0f} looks: {1000 * ours / looks:.1f} ms each, "
        f"natively {1000 * natively / looks:.1f} ms, so {ours / natively:.2f} times"
    )
