"""Runs a table in real time: one thread takes looks and commands from a queue, and ticks when no frames come."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any

from companion.core.core import Command
from companion.core.scorekeeper import Scorekeeper
from companion.core.snapshot import Snapshot
from companion.core.warnings import Warnings
from companion.desktop.awake import kept_awake
from companion.desktop.camera import CameraChoices, DesktopCamera
from companion.desktop.inbox import Inbox
from companion.desktop.opening import open_core
from companion.errors import CompanionError, OutputLost
from companion.folders import data_folder
from companion.vision.sighting import Look

if TYPE_CHECKING:
    from companion.core.lobby import Lobby
    from companion.desktop.speaking import DesktopVoice

TICK_SECONDS = 0.25


class Desktop:
    """The thread that makes it owns its `core`. Others may `send`, and read `snapshot` and its `age`."""

    def __init__(
        self,
        command: str,
        warn: Warnings,
        cameras: CameraChoices,
        voice: "DesktopVoice | None" = None,
        lobby: "Lobby | None" = None,
    ) -> None:
        self.voice, self._inbox, self._closing = voice, Inbox(), ExitStack()
        self._last_tick = time.monotonic()
        self.camera = DesktopCamera(cameras, self._inbox, self, data_folder(), warn)
        self._closing.callback(self.camera.close)
        self.core = self._closing.enter_context(open_core(command, warn, voice, self.camera, lobby))
        self._closing.callback(self.camera.stop)
        self._closing.callback(self._inbox.close)
        self._published_at = time.monotonic()
        self.core.subscribers.append(self._note_time)
        self.core.with_each_game.append(self._keep_awake)

    @property
    def snapshot(self) -> Snapshot:
        return self.core.snapshot

    @property
    def age(self) -> float:
        return time.monotonic() - self._published_at

    def _note_time(self, _: Snapshot) -> None:
        self._published_at = time.monotonic()

    def _keep_awake(self, _: Scorekeeper, stack: ExitStack) -> None:
        if self.camera.is_live or self.snapshot.lobby:
            stack.enter_context(kept_awake())

    def send(self, command: Command, at: str | None = None) -> Future[None]:
        """Whatever a command raises goes to its sender, and the game goes on."""
        answer: Future[None] = Future()
        answer.set_running_or_notify_cancel()

        def job() -> None:
            try:
                self.core.do(command, at)
            except Exception as error:
                answer.set_exception(error)
                if isinstance(error, OutputLost):
                    raise
            else:
                answer.set_result(None)

        if not self._inbox.post(job):
            answer.set_exception(CompanionError("error-stopped"))
        return answer

    def run(self, until: Callable[[], object]) -> None:
        """A film sets the time while it lasts, so its calls never depend on the wall clock."""
        while not (self.core.has_quit or until()):
            self._inbox.do_one(TICK_SECONDS)
            self.camera.tick()
            is_film = self.camera.is_film and not self.camera.has_ended
            if not is_film and time.monotonic() - self._last_tick >= TICK_SECONDS and not until():
                self._last_tick = time.monotonic()
                self.core.tick(self._last_tick - self.camera.origin)

    def see(self, look: Look) -> None:
        self._last_tick = time.monotonic()
        self.core.see(look)

    def source_ended(self) -> None:
        self.core.source_ended()

    def __enter__(self) -> "Desktop":
        return self

    def __exit__(self, *failure: Any) -> None:
        self._closing.__exit__(*failure)
