"""Before a game: what is remembered, the advice on the picture, finding the seats and learning a deck."""

import contextlib
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from companion.core.camera_choices import DEMO, GIVEN, WEBCAM
from companion.core.snapshot import LobbyState, QuizState
from companion.decks.quiz import Quiz
from companion.errors import CompanionError
from companion.rules.cards import Card, Plays
from companion.setup.options import parsed_all
from companion.setup.plan import Given, Plan, new_plan
from companion.setup.request import GAME_OPTIONS, GameOptions
from companion.store.files import Warn, load_json, save_json
from companion.store.preferences import KEPT, save_preferences
from companion.store.saved_table import SavedTable, saved_table
from companion.table.calibration import Calibration
from companion.vision.geometry import Array
from companion.vision.sighting import Look

FORMAT_VERSION = 1
HIDDEN_SECONDS = 0.5  # a hand that passes over a card hides it no longer


def _remembered(content: dict[str, Any]) -> tuple[Plan, str]:
    return new_plan(parsed_all(content["options"], GAME_OPTIONS)), str(content["camera"])


class Lobby:
    """`plan` is what the forms start from: the flags if any describe a game, or else the last game's choices."""

    def __init__(self, folder: Path, options: GameOptions, warn: Warn) -> None:
        self._folder, self._warn = folder, warn
        remembered = load_json(folder / "page.json", FORMAT_VERSION, _remembered, warn)
        self.is_remembered, self.last_camera = bool(remembered), remembered[1] if remembered else ""
        self.table = saved_table(folder, warn)
        if remembered and not self.table.names and remembered[0].seats == self.table.seats:
            self.table = replace(self.table, names=remembered[0].names)
        self.plan = self.table.fill(options.plan_after(remembered[0]) if remembered else options.new_plan())
        self._has_language = "language" in options
        self._calibration: Calibration | None = None
        self._quiz: Quiz | None = None
        self._to_be_seated: tuple[str, ...] = ()
        self._in_view: dict[str, float] = {}

    def _usual_seats(self, names: tuple[str, ...]) -> tuple[str, ...]:
        """Those of the flags or the last game, or else of the saved table."""
        return SavedTable(self.plan.seats, names=self.plan.names).seats_for(names) or self.table.seats_for(names)

    def with_saved_seats(self, plan: Plan) -> Plan:
        return replace(plan, seats=plan.seats or self._usual_seats(plan.names))

    def remember(self, plan: Plan, camera: str) -> None:
        """A game that names no seats leaves the saved ones alone."""
        self.plan, self.is_remembered = plan, True
        self.last_camera = self.last_camera if camera in (GIVEN, DEMO) else camera
        seated = plan if plan.seats else saved_table(self._folder, self._warn)  # a player may have been deleted since
        table = SavedTable(seated.seats, plan.area, self.last_camera.removeprefix(WEBCAM), names=seated.names)
        measured = self._calibration if self._calibration and self._calibration.is_done else self.table
        self.table = replace(table, card_pixels=measured.card_pixels, light=measured.light, glare=measured.glare)
        with contextlib.suppress(CompanionError):  # the journal warns of a full disk, with the first flip
            save_json(self._folder / "page.json", FORMAT_VERSION, {"options": plan.options, "camera": self.last_camera})
            self.table.save(self._folder)
        save_preferences(self._folder, {name: getattr(plan.style, name) for name in KEPT})

    def restyle(self, chosen: Given) -> None:
        self._has_language |= "language" in chosen
        self.plan = replace(self.plan, style=replace(self.plan.style, **chosen))
        save_preferences(self._folder, chosen)

    def amend(self, change: Callable[[dict[str, Any]], None]) -> None:
        """Follows a change to a player, which has been made in the saved set-up too."""
        change(options := self.plan.options)
        self.plan, self.table = new_plan(parsed_all(options, GAME_OPTIONS)), self.table.with_names_changed(change)

    def check_picture(self, names: tuple[str, ...], in_turn: bool) -> None:
        """With names, it also finds their seats."""
        self._calibration = Calibration(names or ("",), in_turn and bool(names), self.plan.style.language)
        self._quiz, self._to_be_seated = None, names

    def begin_quiz(self) -> None:
        self._quiz = Quiz(language=self.plan.style.language)

    def skip_card(self) -> None:
        if self._quiz:
            self._quiz.skip()

    def rest(self) -> None:
        self._calibration = self._quiz = None

    @property
    def cards_lying(self) -> Plays:
        """Those laid to find the seats that are still in view. One that was taken back may be a first flip."""
        laid = self._calibration.cards if self._calibration else []
        lying = tuple((card,) if card.rank in self._in_view else () for card in laid)
        return lying if any(lying) else ()

    def see(self, look: Look, teach: Callable[[Array, Card], None]) -> None:
        if self._quiz:
            if example := self._quiz.see(look):
                teach(*example)
        elif self._calibration:
            self._calibration.see(look)
            self._in_view = {rank: t for rank, t in self._in_view.items() if 0 <= look.t - t < HIDDEN_SECONDS}
            self._in_view |= {seen.reading.card.rank: look.t for seen in look.sightings if not seen.is_back}

    @property
    def prompt(self) -> str:
        if self._quiz:
            return self._quiz.prompt
        if not (self._calibration and self._calibration.advice):
            return ""
        return self._calibration.prompt if self._to_be_seated else self._calibration.words_for(self._calibration.advice)

    def state(self) -> LobbyState:
        seating = self._calibration if self._to_be_seated else None
        return LobbyState(
            self.plan,
            self.is_remembered,
            self.prompt,
            self._calibration.advice if self._calibration else "",
            tuple(seating.cards) if seating else (),
            (seating.seats or self._usual_seats(self._to_be_seated)) if seating else (),
            QuizState(len(self._quiz.wanted), self._quiz.shown) if self._quiz else None,
            self._has_language or self.is_remembered,
        )
