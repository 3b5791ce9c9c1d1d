"""The device's camera, or the demo film. The page opens whichever is chosen here, and sends its frames."""

from functools import cache
from pathlib import Path

from companion.core.camera import Camera
from companion.core.camera_choices import DEMO, NONE, PHONE, WEBCAM
from companion.errors import InputError
from companion.store.files import Warn
from companion.vision.network import Network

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

    def start_game(self, now: float) -> float:
        return super().start_game(self.now)  # the core's own may still be the demo's
