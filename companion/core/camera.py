"""A table's eyes: the camera that was chosen, and the deck and the area that it looks for."""

from dataclasses import replace
from pathlib import Path

from companion.core.camera_choices import NONE
from companion.core.snapshot import CameraState
from companion.decks.teacher import RunJob, Teacher, at_once
from companion.rules.cards import Card
from companion.store.files import Warn
from companion.vision.eyes import Eyes
from companion.vision.geometry import Array
from companion.vision.network import Networks
from companion.vision.sighting import Frame, Look


class Camera:
    """It opens no device, and only notes the choice. A host with devices overrides `choices`, `connect` and `start`.

    The frames of a film are timed from its beginning, and it begins again with each game. With `keeps_pictures`, the
    crops of cards are saved for the page.
    """

    is_film = shows_a_recording = keeps_pictures = False
    is_in_real_time = True

    def __init__(self, folder: Path, warn: Warn, networks: Networks, run_job: RunJob = at_once) -> None:
        self._folder, self._warn, self._networks, self._run_job = folder, warn, networks, run_job
        self.choice, self.deck, self.area = NONE, "standard", tuple[float, ...]()
        self.latest: tuple[Frame, Look] | None = None
        self._teacher = self._teacher_of(self.deck, False)
        self._eyes: Eyes | None = None

    def choices(self) -> list[dict[str, str]]:
        """Each one's id and name, for the page."""
        return [{"id": NONE, "name": "No camera: tap the cards in"}]

    def connect(self, choice: str) -> str:
        """Gives its id. No frame comes before `start`. If it can't be opened this raises, and the old one stays."""
        return choice

    def start(self) -> None:
        """Frames may come."""

    def start_game(self, now: float) -> float:
        """Starts, and gives the host's time at which the game begins."""
        self.start()
        return 0.0 if self.is_film else now

    def open(self, choice: str) -> None:
        if choice != self.choice or self.is_film:
            eyes = None if choice == NONE else self._new_eyes()
            self.choice = self.connect(choice)
            self._eyes, self.latest = eyes, None

    def choose(self, choice: str) -> None:
        self.open(choice)
        self.start()

    def look(self, frame: Frame) -> Look:
        """This is the slow part, and touches no game. A host may give it a thread of its own."""
        if not self._eyes:
            self._eyes = self._new_eyes()
        look = self._eyes.look(frame)
        self.latest = (frame, look)
        return replace(look, frozen=0.0) if self.is_film else look

    def look_for(self, deck: str, area: tuple[float, ...], create: bool = False) -> None:
        if (deck, area) == (self.deck, self.area) and not create:
            return
        if deck != self.deck or create:
            self._teacher = self._teacher_of(deck, create)
        self.deck, self.area = deck, area
        if self._eyes:
            self._eyes = self._new_eyes()

    def _teacher_of(self, deck: str, create: bool) -> Teacher:
        return Teacher(self._folder, deck, self._warn, create, networks=self._networks, run_job=self._run_job)

    def _new_eyes(self) -> Eyes:
        return Eyes(self._teacher.deck, self.area, self._networks)

    def teach(self, crop: Array, card: Card) -> None:
        self._teacher.teach(crop, card)

    def state(self) -> CameraState:
        return CameraState(self.choice, False, self.area, self.deck)
