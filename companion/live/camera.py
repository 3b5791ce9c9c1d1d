"""The runner's camera: a webcam, a stream, a film, a phone or none, with the deck and the area that it looks for."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol

from companion.decks.teacher import Teacher
from companion.errors import InputError
from companion.live.black_box import BlackBox
from companion.live.camera_choices import GIVEN, NONE, PHONE, WEBCAM, CameraChoices
from companion.live.inbox import Inbox
from companion.live.lookout import Lookout
from companion.live.recording import Recording, is_recording
from companion.live.snapshot import CameraState
from companion.rules.cards import Card
from companion.store.files import Warn
from companion.vision.decks import Deck
from companion.vision.eyes import Eyes
from companion.vision.feeds import Feed
from companion.vision.geometry import Array
from companion.vision.sighting import Frame, Look
from companion.vision.sources import Source, cameras, notice_new_cameras, open_usual_camera

PHONE_GONE_SECONDS = 3.0
NEW_CAMERA_SECONDS = 2.0


class Watcher(Protocol):
    def see(self, look: Look) -> None: ...

    def source_ended(self) -> None: ...


class Camera:
    """Its looks reach the `watcher` through the `inbox`, timed from the `origin` of the game's timeline."""

    def __init__(self, choices: CameraChoices, inbox: Inbox, watcher: Watcher, folder: Path, warn: Warn) -> None:
        self._choices, self._inbox, self._watcher, self._folder, self._warn = choices, inbox, watcher, folder, warn
        self.choice, self.black_box, self.has_ended, self.origin = NONE, BlackBox(), False, time.monotonic()
        self.deck, self.area = "standard", tuple[float, ...]()
        self._teacher = Teacher(folder, self.deck, warn)
        self._eyes: Eyes | None = None
        self._lookout: Lookout | None = None
        self._recording: Recording | None = None
        self._phone: tuple[str, float] = ("", -math.inf)
        self._looked_for_cameras = time.monotonic()

    @property
    def keeps_pictures(self) -> bool:
        return self._choices.keeps_pictures

    @property
    def is_live(self) -> bool:
        return self._lookout is not None and self._lookout.source.live

    @property
    def is_film(self) -> bool:
        return self._lookout is not None and not self._lookout.source.live

    @property
    def shows_a_recording(self) -> bool:
        return self._lookout is not None and self.is_film and is_recording(Path(self._lookout.source.name))

    @property
    def is_in_real_time(self) -> bool:
        return self._choices.paced or not self.is_film

    @property
    def latest(self) -> tuple[Frame, Look] | None:
        """Any thread may ask."""
        lookout = self._lookout
        return lookout.latest if lookout else None

    def choices(self) -> list[dict[str, str]]:
        """Any thread may ask."""
        given = [(GIVEN, self._choices.given_name)] if GIVEN in self._choices.openers else []
        webcams = [(WEBCAM + name, name) for name in dict.fromkeys(cameras().values())]
        listed = [*given, *webcams, (PHONE, "A phone"), (NONE, "No camera: tap the cards in")]
        return [{"id": choice, "name": name} for choice, name in listed]

    def tick(self) -> None:
        """On the runner's thread, since macOS tells only the main one of a camera that is plugged in."""
        if time.monotonic() - self._looked_for_cameras >= NEW_CAMERA_SECONDS:
            self._looked_for_cameras = time.monotonic()
            notice_new_cameras()

    def _opened(self, choice: str) -> Source | None:
        if choice in self._choices.openers:
            return self._choices.openers[choice]()
        if choice.startswith(WEBCAM):
            return open_usual_camera(choice.removeprefix(WEBCAM))
        if choice not in (PHONE, NONE):
            raise InputError("There is no such camera. Choose one from the list.")
        return Feed("The phone") if choice == PHONE else None

    def choose(self, choice: str) -> None:
        """A film starts again. If the new one can't be opened, the old one stays."""
        self.open(choice)
        self._start()

    def open(self, choice: str) -> None:
        """Like `choose`, but no frame is read before `start_timeline`."""
        if choice == self.choice and not self.is_film:
            return
        eyes = None if choice == NONE else Eyes(self._deck, self.area)
        source = self._opened(choice)
        self.stop()
        self._eyes, self.has_ended = eyes, False
        self._lookout = Lookout(source, self._look_at, self._choices.paced) if source else None
        self._recording = self._recording if self.is_live else None
        self.choice = WEBCAM + source.name if source and choice.startswith(WEBCAM) else choice

    def start_timeline(self) -> None:
        """From the source's first frame if it is newly opened, and otherwise from now."""
        lookout, is_new = self._lookout, self._lookout is not None and not self._lookout.began
        self._start()
        self.origin = lookout.began if lookout and is_new else time.monotonic()

    def _start(self) -> None:
        if lookout := self._lookout:
            lookout.start(
                partial(self._pass_on, lookout),
                lambda error: self._inbox.post(partial(self._end, lookout, error), lookout.is_stopped),
            )

    def stop(self) -> None:
        if self._lookout:
            self._lookout.stop()

    def _look_at(self, frame: Frame) -> Look:
        assert self._eyes
        return self._eyes.look(frame)

    def _pass_on(self, lookout: Lookout, frame: Frame, look: Look) -> None:
        self._inbox.post(partial(self._see, lookout, look), lookout.is_stopped)
        if self.keeps_pictures:
            self.black_box.add(frame, look)
        if recording := self._recording:
            recording.add(frame)

    def _see(self, lookout: Lookout, look: Look) -> None:
        t = look.t + (lookout.began - self.origin)
        if lookout is self._lookout and t >= 0:
            self._watcher.see(replace(look, t=t))

    def _end(self, lookout: Lookout, error: Exception | None) -> None:
        if lookout is self._lookout:
            if error:
                raise error
            self.has_ended = True
            self._watcher.source_ended()
            if lookout.source.problem:
                self._warn(lookout.source.problem)

    @contextmanager
    def recorded_by(self, recording: Recording) -> Iterator[None]:
        self._recording = recording
        try:
            yield
        finally:
            self._recording = None
            recording.close()

    @property
    def _deck(self) -> Deck:
        return self._teacher.deck

    def look_for(self, deck: str, area: tuple[float, ...], create: bool = False) -> None:
        if (deck, area) == (self.deck, self.area) and not create:
            return
        if deck != self.deck or create:
            old, self._teacher = self._teacher, Teacher(self._folder, deck, self._warn, create)
            old.close()
        self.deck, self.area = deck, area
        if self._lookout:
            self._eyes = Eyes(self._deck, area)

    def teach(self, crop: Array, card: Card) -> None:
        self._teacher.teach(crop, card)

    @property
    def has_phone(self) -> bool:
        return time.monotonic() - self._phone[1] < PHONE_GONE_SECONDS

    def feed_for(self, sender: str) -> Feed | None:
        """Any thread may ask. The first phone to send is the camera for as long as it goes on."""
        lookout = self._lookout
        if self.choice != PHONE or not lookout or (self.has_phone and sender != self._phone[0]):
            return None
        self._phone = (sender, time.monotonic())
        return lookout.source if isinstance(lookout.source, Feed) else None

    def state(self) -> CameraState:
        return CameraState(self.choice, self.has_phone, self.area, self.deck)

    def close(self) -> None:
        self.stop()
        self._teacher.close()
