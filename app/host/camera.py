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

    def open(self, choice: str) -> None:
        is_on = self.choice.startswith(WEBCAM)
        super().open((self.choice if is_on else BACK) if choice == PHONE else choice)

    def connect(self, choice: str) -> str:
        if choice not in (DEMO, NONE) and not choice.startswith(WEBCAM):
            raise InputError("app-no-such-camera")
        self.opening, self.is_film, self.has_ended = self.opening + 1, choice == DEMO, False
        return choice

    def start_game(self, now: float) -> float:
        return super().start_game(self.now)  # the core's own may still be the demo's
