"""The device's camera, or the demo film. The page opens whichever is chosen here, and sends its frames."""

from functools import cache
from pathlib import Path

import numpy as np

from companion.core.camera import Camera
from companion.core.camera_choices import DEMO, NONE, PHONE, WEBCAM
from companion.errors import InputError
from companion.store.files import Warn
from companion.vision.network import Network
from companion.vision.sighting import Frame

BACK = WEBCAM + "back"


class AppCamera(Camera):
    """`opening` counts the choices, so that a frame from an earlier one is known. `now` is the page's time."""

    keeps_pictures = True

    def __init__(self, folder: Path, warn: Warn) -> None:
        super().__init__(folder, warn, cache(Network))
        self.opening, self.now, self.has_ended = 0, 0.0, False
        self._before_the_demo = NONE

    def open(self, choice: str) -> None:
        """The phone is this device, and leaving the demo brings back what was chosen before it."""
        if choice == PHONE:
            choice = self.choice if self.choice.startswith(WEBCAM) else BACK
        super().open(self._before_the_demo if (self.choice, choice) == (DEMO, NONE) else choice)
        if self.choice != DEMO:
            self._before_the_demo = self.choice

    def connect(self, choice: str) -> str:
        if choice not in (DEMO, NONE) and not choice.startswith(WEBCAM):
            raise InputError("app-no-such-camera")
        self.opening, self.is_film, self.has_ended = self.opening + 1, choice == DEMO, False
        return choice

    def warm_up(self) -> None:
        """A browser compiles code as it is first used, which would make the first looks slow enough to miss a flip."""
        eyes, table = self._new_eyes(), np.full((360, 640, 3), 60, np.uint8)
        eyes.look(Frame(0.0, table))
        table[130:230, 280:350] = 230
        for t in (0.1, 0.2, 0.3):
            eyes.look(Frame(t, table))

    def start_game(self, now: float) -> float:
        return super().start_game(self.now)  # the core's own may still be the demo's
