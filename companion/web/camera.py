"""The page's camera: a webcam, a stream, a film, a phone or none, with the deck and the area that it looks for."""

import math
import os
import time
from pathlib import Path
from typing import Any

from companion.decks.teacher import Teacher
from companion.errors import InputError
from companion.live.loop import Lookout, Loop
from companion.store.files import Warn
from companion.vision.eyes import Eyes
from companion.vision.feeds import Feed
from companion.vision.sources import Source, cameras, open_source, open_usual_camera
from companion.web.report import BlackBox

PHONE, NONE, GIVEN, DEMO, WEBCAM = "phone", "none", "given", "demo", "camera:"
PHONE_GONE_SECONDS = 3.0


class Camera:
    """`choice` is one of the constants above; WEBCAM is followed by a name. `sources` has those of GIVEN and DEMO."""

    def __init__(self, loop: Loop, sources: dict[str, str], folder: Path, warn: Warn) -> None:
        self._loop, self._sources, self._folder, self._warn = loop, sources, folder, warn
        self.choice, self.black_box = NONE, BlackBox()
        self.teacher, self.deck, self.area = Teacher(folder, "standard", warn), "standard", tuple[float, ...]()
        self._phone: tuple[str, float] = ("", -math.inf)

    @property
    def is_film(self) -> bool:
        return self._loop.lookout is not None and not self._loop.lookout.source.live

    def choices(self) -> list[dict[str, str]]:
        given = [(GIVEN, os.path.basename(self._sources[GIVEN].rpartition("@")[2]))] if GIVEN in self._sources else []  # noqa: PTH119
        webcams = [(WEBCAM + name, name) for name in dict.fromkeys(cameras().values())]
        listed = [*given, *webcams, (PHONE, "A phone"), (NONE, "No camera: tap the cards in")]
        return [{"id": choice, "name": name} for choice, name in listed]

    def _opened(self, choice: str) -> Source | None:
        if choice in self._sources:
            return open_source(self._sources[choice], patience=math.inf)
        if choice.startswith(WEBCAM):
            return open_usual_camera(choice.removeprefix(WEBCAM))
        if choice not in (PHONE, NONE):
            raise InputError("There is no such camera. Choose one from the list.")
        return Feed("The phone") if choice == PHONE else None

    def choose(self, choice: str) -> None:
        """A film starts again. If the new one can't be opened, the old one stays."""
        if choice == self.choice and not self.is_film:
            return
        eyes, source = Eyes(self.teacher.deck, self.area), self._opened(choice)
        lookout = Lookout(source, eyes, paced=True) if source else None
        if lookout:
            lookout.on_look = self.black_box.add
            lookout.recording = self._loop.lookout.recording if self._loop.lookout and lookout.source.live else None
        self._loop.watch(lookout)
        self.choice = WEBCAM + source.name if source and choice.startswith(WEBCAM) else choice

    def look_for(self, deck: str, area: tuple[float, ...], create: bool = False) -> None:
        if (deck, area) == (self.deck, self.area) and not create:
            return
        if deck != self.deck or create:
            old, self.teacher = self.teacher, Teacher(self._folder, deck, self._warn, create)
            old.close()
        self.deck, self.area = deck, area
        if self._loop.lookout:
            self._loop.lookout.eyes = Eyes(self.teacher.deck, area)

    @property
    def has_phone(self) -> bool:
        return time.monotonic() - self._phone[1] < PHONE_GONE_SECONDS

    def feed_for(self, sender: str) -> Feed | None:
        """Any thread may ask. The first phone to send is the camera for as long as it goes on."""
        lookout = self._loop.lookout
        if self.choice != PHONE or not lookout or (self.has_phone and sender != self._phone[0]):
            return None
        self._phone = (sender, time.monotonic())
        return lookout.source if isinstance(lookout.source, Feed) else None

    def view(self) -> dict[str, Any]:
        return {"choice": self.choice, "has_phone": self.has_phone, "area": self.area, "deck": self.deck}
