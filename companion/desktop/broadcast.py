"""Hands the newest snapshot to any number of pages. A slow page skips some, and delays nobody."""

import asyncio
import contextlib
import json
import math
import time
from collections.abc import AsyncIterator

from companion.core.snapshot import Snapshot
from companion.web.state import page_state

RELOAD_SECONDS = 6.0  # a page that is reloading or polling is still there


class Broadcast:
    def __init__(self, first: Snapshot) -> None:
        self._snapshot, self._phone = first, {"is_open": False, "has_come": False}
        self._own: dict[str, object] = {}
        self._waiting: set[tuple[asyncio.AbstractEventLoop, asyncio.Event]] = set()
        self._last_visit, self._published_at = -math.inf, time.monotonic()

    @property
    def is_watched(self) -> bool:
        return bool(self._waiting) or time.monotonic() - self._last_visit < RELOAD_SECONDS

    def publish(self, snapshot: Snapshot) -> None:
        self._snapshot, self._published_at = snapshot, time.monotonic()
        self._wake_pages()

    def note_phone(self, **news: bool) -> None:
        self._phone |= news
        self._wake_pages()

    def note(self, fields: dict[str, object]) -> None:
        """The host's own, which are laid over each state."""
        if fields != self._own:
            self._own = fields
            self._wake_pages()

    def _wake_pages(self) -> None:
        for loop, changed in list(self._waiting):
            with contextlib.suppress(RuntimeError):  # that server has stopped
                loop.call_soon_threadsafe(changed.set)

    def note_visit(self) -> None:
        self._last_visit = time.monotonic()

    def latest(self) -> str:
        """`age` lets a page that comes late set its clock right."""
        self.note_visit()
        snapshot, age = self._snapshot, time.monotonic() - self._published_at
        return json.dumps(page_state(snapshot) | {"phone": self._phone, "age": round(age, 2)} | self._own)

    async def states(self) -> AsyncIterator[str]:
        waiter = (asyncio.get_running_loop(), asyncio.Event())
        self._waiting.add(waiter)
        try:
            while True:
                waiter[1].clear()
                yield self.latest()
                await waiter[1].wait()
        finally:
            self._waiting.discard(waiter)
            self.note_visit()
