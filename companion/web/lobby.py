"""Before a game: what is remembered, the advice on the picture, finding the seats and learning a deck."""

import contextlib
from dataclasses import replace
from pathlib import Path
from typing import Any

from companion.decks.quiz import Quiz
from companion.errors import CompanionError, InputError
from companion.rules.cards import Plays
from companion.setup.options import LOOKING, RULES, STYLE, parsed_all
from companion.setup.plan import Given, Plan, new_plan
from companion.store.files import Warn, load_json, save_json
from companion.store.saved_table import SavedTable, saved_table
from companion.table.calibration import ADVICE, Calibration
from companion.vision.sighting import Look
from companion.voice.theme import THEMES
from companion.web.camera import DEMO, GIVEN, WEBCAM, Camera

FORMAT_VERSION = 1
PAGE_OPTIONS = RULES | STYLE | LOOKING


def _remembered(content: dict[str, Any]) -> tuple[Plan, str]:
    return new_plan(parsed_all(content["options"], PAGE_OPTIONS)), str(content["camera"])


class Lobby:
    """`plan` is what the forms start from: the flags if any describe a game, or else the last game's choices."""

    def __init__(self, folder: Path, given: Given, warn: Warn) -> None:
        self._folder, self._warn = folder, warn
        remembered = load_json(folder / "page.json", FORMAT_VERSION, _remembered, warn)
        self.is_remembered, self.last_camera = bool(remembered), remembered[1] if remembered else ""
        old = parsed_all(remembered[0].options, PAGE_OPTIONS) if remembered and not set(given) & set(RULES) else {}
        self.table = saved_table(folder, warn)
        try:
            self.plan = self.table.fill(new_plan({name: old[name] for name in old if name != "seats"} | dict(given)))
        except InputError:
            self.plan = self.table.fill(new_plan(given))
        self.calibration: Calibration | None = None
        self.quiz: Quiz | None = None
        self._asks_for_seats = False

    def plan_from(self, options: object) -> Plan:
        """A page may not name a file, other than one that this computer's user chose."""
        if not isinstance(options, dict):
            raise InputError("The game's options are missing. Reload the page.")
        plan, usual = new_plan(parsed_all(options, PAGE_OPTIONS)), self.plan.style
        names_a_voice_file = plan.style.voice.endswith(".onnx") and plan.style.voice != usual.voice
        if plan.style.theme not in (*THEMES, usual.theme) or names_a_voice_file:
            raise InputError("A theme or voice file can only be chosen on the command line, with --theme or --voice.")
        return plan

    def remember(self, plan: Plan, camera: Camera) -> None:
        self.plan, self.is_remembered = plan, True
        self.last_camera = self.last_camera if camera.choice in (GIVEN, DEMO) else camera.choice
        table = replace(self.table, seats=plan.seats, area=plan.area, camera=self.last_camera.removeprefix(WEBCAM))
        if (found := self.calibration) and found.is_done:
            table = SavedTable(plan.seats, plan.area, table.camera, found.card_pixels, found.light, found.glare)
        self.table = table
        with contextlib.suppress(CompanionError):  # the journal warns of a full disk, with the first flip
            save_json(self._folder / "page.json", FORMAT_VERSION, {"options": plan.options, "camera": self.last_camera})
            table.save(self._folder)

    def check_picture(self, names: tuple[str, ...], in_turn: bool) -> None:
        """With names, it also finds their seats."""
        self.calibration, self.quiz, self._asks_for_seats = Calibration(names or ("",), in_turn), None, bool(names)

    def rest(self) -> None:
        self.calibration = self.quiz = None

    @property
    def cards_laid(self) -> Plays:
        return tuple((card,) for card in self.calibration.cards) if self.calibration else ()

    def see(self, look: Look, camera: Camera) -> None:
        if self.quiz:
            if lesson := self.quiz.see(look):
                camera.teacher.teach(*lesson)
        elif self.calibration:
            self.calibration.see(look)

    @property
    def prompt(self) -> str:
        if self.quiz:
            return self.quiz.prompt
        if not (self.calibration and self.calibration.advice):
            return ""
        return self.calibration.prompt if self._asks_for_seats else ADVICE[self.calibration.advice]

    def view(self) -> dict[str, Any]:
        seating = self.calibration if self._asks_for_seats else None
        return {
            "options": self.plan.options,
            "is_remembered": self.is_remembered,
            "prompt": self.prompt,
            "advice": self.calibration.advice if self.calibration else "",
            "laid": [*map(str, seating.cards)] if seating else [],
            "seats": seating.seats if seating else (),
            "quiz": {"left": len(self.quiz.wanted), "shown": self.quiz.shown} if self.quiz else None,
        }
