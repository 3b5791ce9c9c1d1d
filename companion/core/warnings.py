"""Trouble that stops no game."""

from companion.store.files import Warn

MOST_KEPT = 5


class Warnings:
    """Any thread may call this with a message. Each is told once, and the latest are kept for the page."""

    def __init__(self, tell: Warn) -> None:
        self._tell = tell
        self.recent: tuple[str, ...] = ()

    def forget(self) -> None:
        self.recent = ()

    def __call__(self, message: str) -> None:
        if message not in self.recent:
            self.recent = (*self.recent[1 - MOST_KEPT :], message)
            self._tell(message)
