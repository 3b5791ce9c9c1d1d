"""The game clock. It runs only while people are playing."""

import math
from dataclasses import dataclass

LULL_SECONDS = 45.0
WARNING_SECONDS = (300, 60, 10)


@dataclass
class Clock:
    limit: float | None
    paused: bool = False
    last_input: float = 0.0
    _banked: float = 0.0
    _running_since: float | None = None
    _last_activity: float = 0.0
    _round_began: float = 0.0
    _last_warning: float = math.inf

    @property
    def running(self) -> bool:
        return self._running_since is not None

    @property
    def lull_begins(self) -> float:
        return self._last_activity + LULL_SECONDS

    def played(self, t: float) -> float:
        if self._running_since is None:
            return self._banked
        return self._banked + max(0.0, min(t, self.lull_begins) - self._running_since)

    def left(self, t: float) -> float:
        """Negative past the limit."""
        return math.inf if self.limit is None else self.limit - (self.played(t) - self._round_began)

    def run(self, t: float) -> None:
        self.stop(t)
        self._running_since, self._last_activity, self.paused = t, t, False

    def stop(self, t: float) -> None:
        self._banked, self._running_since = self.played(t), None

    def start_round(self, t: float) -> None:
        self._round_began, self._last_warning = self.played(t), math.inf

    def warning_due(self, t: float) -> int | None:
        passed = [s for s in WARNING_SECONDS if 0 < self.left(t) <= s < min(self.limit or 0, self._last_warning)]
        return min(passed, default=None)

    def warned(self, seconds: int) -> None:
        self._last_warning = seconds
