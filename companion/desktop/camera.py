"""The computer's camera: a webcam, a stream, a film, a phone or none."""

import math
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Protocol

from companion.core.camera import Camera
from companion.core.camera_choices import GIVEN, NONE, PHONE, WEBCAM
from companion.core.snapshot import CameraState
from companion.desktop.black_box import BlackBox
from companion.desktop.camera_thread import CameraThread
from companion.desktop.feeds import Feed
from companion.desktop.inbox import Inbox
from companion.desktop.recording import Recording, is_recording
from companion.desktop.sources import Source, cameras, notice_new_cameras, open_usual_camera
from companion.errors import InputError
from companion.store.files import Warn
from companion.vision.network import Network
from companion.vision.sighting import Frame, Look

PHONE_GONE_SECONDS = 3.0
NEW_CAMERA_SECONDS = 2.0


@dataclass(frozen=True)
class CameraChoices:
    """`openers` has those of GIVEN and DEMO. With `keeps_pictures`, a page can show cards' crops and save a report."""

    openers: Mapping[str, Callable[[], Source]]
    given_name: str = ""
    paced: bool = True
    keeps_pictures: bool = False


class Watcher(Protocol):
    def see(self, look: Look) -> None: ...

    def source_ended(self) -> None: ...


class DesktopCamera(Camera):
    """Its looks reach the `watcher` through the `inbox`, timed from the `origin` of the latest game."""

    def __init__(self, choices: CameraChoices, inbox: Inbox, watcher: Watcher, folder: Path, warn: Warn) -> None:
        self._learner = ThreadPoolExecutor(1)
        super().__init__(folder, warn, cache(Network), self._learner.submit)
        self._choices, self._inbox, self._watcher, self.keeps_pictures = choices, inbox, watcher, choices.keeps_pictures
        self.black_box, self.has_ended, self.origin = BlackBox(), False, time.monotonic()
        self._thread: CameraThread | None = None
        self._recording: Recording | None = None
        self._phone: tuple[str, float] = ("", -math.inf)
        self._looked_for_cameras = time.monotonic()

    @property
    def is_live(self) -> bool:
        return self._thread is not None and self._thread.source.live

    def choices(self) -> list[dict[str, str]]:
        """Any thread may ask."""
        given = [(GIVEN, self._choices.given_name)] if GIVEN in self._choices.openers else []
        webcams = [(WEBCAM + name, name) for name in dict.fromkeys(cameras().values())]
        listed = [*given, *webcams, (PHONE, "A phone")]
        return [{"id": choice, "name": name} for choice, name in listed] + super().choices()

    def tick(self) -> None:
        """On the core's thread, since macOS tells only the main one of a camera that is plugged in."""
        if time.monotonic() - self._looked_for_cameras >= NEW_CAMERA_SECONDS:
            self._looked_for_cameras = time.monotonic()
            notice_new_cameras()

    def _opened(self, choice: str) -> Source | None:
        if choice in self._choices.openers:
            return self._choices.openers[choice]()
        if choice.startswith(WEBCAM):
            return open_usual_camera(choice.removeprefix(WEBCAM))
        if choice not in (PHONE, NONE):
            raise InputError("error-no-such-camera")
        return Feed("The phone") if choice == PHONE else None

    def connect(self, choice: str) -> str:
        source = self._opened(choice)
        self.stop()
        self._thread = CameraThread(source, self.look, self._choices.paced) if source else None
        self._recording, self.has_ended = self._recording if self.is_live else None, False
        self.is_film = source is not None and not source.live
        self.is_in_real_time = self._choices.paced or not self.is_film
        self.shows_a_recording = source is not None and self.is_film and is_recording(Path(source.name))
        return WEBCAM + source.name if source and choice.startswith(WEBCAM) else choice

    def start_game(self, now: float) -> float:
        """From the source's first frame if it is newly opened, and otherwise from now."""
        thread, is_new = self._thread, self._thread is not None and not self._thread.began
        self.start()
        self.origin = thread.began if thread and is_new else time.monotonic()
        return 0.0

    def start(self) -> None:
        if thread := self._thread:
            thread.start(
                partial(self._pass_on, thread),
                lambda error: self._inbox.post(partial(self._end, thread, error), thread.is_stopped),
            )

    def stop(self) -> None:
        if self._thread:
            self._thread.stop()

    def _pass_on(self, thread: CameraThread, frame: Frame, look: Look) -> None:
        self._inbox.post(partial(self._see, thread, look), thread.is_stopped)
        if self.keeps_pictures:
            self.black_box.add(frame, look)
        if recording := self._recording:
            recording.add(frame)

    def _see(self, thread: CameraThread, look: Look) -> None:
        if thread is self._thread:
            self._watcher.see(replace(look, t=look.t + (thread.began - self.origin)))

    def _end(self, thread: CameraThread, error: Exception | None) -> None:
        if thread is self._thread:
            if error:
                raise error
            self.has_ended = True
            self._watcher.source_ended()
            if thread.source.problem:
                self._warn(thread.source.problem)

    @contextmanager
    def recorded_by(self, recording: Recording) -> Iterator[None]:
        self._recording = recording
        try:
            yield
        finally:
            self._recording = None
            recording.close()

    @property
    def has_phone(self) -> bool:
        return time.monotonic() - self._phone[1] < PHONE_GONE_SECONDS

    def feed_for(self, sender: str) -> Feed | None:
        """Any thread may ask. The first phone to send is the camera for as long as it goes on."""
        thread = self._thread
        if self.choice != PHONE or not thread or (self.has_phone and sender != self._phone[0]):
            return None
        self._phone = (sender, time.monotonic())
        return thread.source if isinstance(thread.source, Feed) else None

    def state(self) -> CameraState:
        return replace(super().state(), has_phone=self.has_phone)

    def close(self) -> None:
        self.stop()
        self._learner.shutdown()
