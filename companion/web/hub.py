"""Hands the newest state from the game's thread to any number of pages. A slow page skips states, and delays nobody."""

import asyncio
import contextlib
import json
import math
import time
from collections.abc import AsyncIterator
from typing import Any

RELOAD_SECONDS = 6.0  # a page that is reloading or polling is still there


class Hub:
    def __init__(self) -> None:
        self._state: dict[str, Any] = {}
        self._published = time.monotonic()
        self._waiting: set[tuple[asyncio.AbstractEventLoop, asyncio.Event]] = set()
        self._last_visit = -math.inf

    @property
    def is_watched(self) -> bool:
        return bool(self._waiting) or time.monotonic() - self._last_visit < RELOAD_SECONDS

    def publish(self, state: dict[str, Any]) -> None:
        self._state, self._published = state, time.monotonic()
        for loop, changed in list(self._waiting):
            with contextlib.suppress(RuntimeError):  # that server has stopped
                loop.call_soon_threadsafe(changed.set)

    def note_visit(self) -> None:
        self._last_visit = time.monotonic()

    def latest(self) -> str:
        """`age` lets a page that comes late set its clock right."""
        self.note_visit()
        return json.dumps(self._state | {"age": round(self._last_visit - self._published, 2)})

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
