"""Passes lines on to be shown as they are really said."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

from companion.voice.lines import Line, OnSpoken, Urgency


class Transcript:
    """A line that is sure to be said, or never meant to be, is shown at once. The rest wait for their `report`.

    Where reports come from another thread, it needs a reentrant `lock`.
    """

    def __init__(self, show: OnSpoken, lock: AbstractContextManager[object] | None = None) -> None:
        self._show, self._lock = show, lock or nullcontext()
        self._waiting: dict[int, Line] = {}

    def add(self, lines: Sequence[Line]) -> None:
        with self._lock:
            if any(line.is_a_call and line.speech for line in lines):
                for overtaken in list(self._waiting.values()):
                    self.report(overtaken, False)
            for line in lines:
                if line.is_a_call or line.urgency is Urgency.REMINDER or not line.speech:
                    self._show(line, True)
                else:
                    self._waiting[id(line)] = line

    def report(self, line: Line, was_said: bool) -> None:
        with self._lock:
            if self._waiting.pop(id(line), None):
                self._show(line, was_said)

    def forget(self) -> None:
        with self._lock:
            self._waiting.clear()
