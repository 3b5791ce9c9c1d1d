"""What a page may look up. None of this changes a game, and it knows a game only by the runner's snapshot."""

import base64
import time
from contextlib import closing, suppress
from functools import lru_cache
from itertools import count, takewhile
from typing import Any

import cv2

from companion import simulation
from companion.decks.shelf import learned_names
from companion.errors import CompanionError
from companion.folders import shipped_file
from companion.language.catalogue import catalogue
from companion.live.runner import Runner
from companion.rules.settings import Rules
from companion.rules.variants import VARIANTS
from companion.setup.config import PLACEMENTS, read_config
from companion.setup.options import PRESETS, as_text
from companion.setup.plan import Plan, new_plan
from companion.store import codec, roster
from companion.store.journal import Journal
from companion.table.calibration import trouble_with
from companion.vision.decks import DECKS
from companion.vision.photos import as_jpeg, name_of
from companion.voice.output import output_devices
from companion.voice.theme import THEMES

PREVIEW_PIXELS = 640
ESTIMATE_GAMES, ESTIMATE_SECONDS = 150, 1.0


def usual_plan(runner: Runner) -> Plan:
    lobby = runner.snapshot.lobby
    assert lobby
    return lobby.plan


def choices(runner: Runner) -> dict[str, Any]:
    placements = {name: read_config(shipped_file(f"calibration/{name}.toml"))["area"] for name in PLACEMENTS}
    return {
        "cameras": runner.camera.choices(),
        "decks": [*DECKS, *learned_names(runner.folder)],
        "themes": list(dict.fromkeys([*THEMES, usual_plan(runner).style.theme])),
        "variants": list(VARIANTS),
        "presets": {name: new_plan({"preset": name}).options for name in PRESETS},
        "placements": {name: as_text("area", area) for name, area in placements.items()},
    }


def sound_choices(runner: Runner) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {"voices": [], "devices": []}
    with suppress(CompanionError):
        found["voices"] = runner.voice.speech.voices() if runner.voice else []
    with suppress(CompanionError):
        found["devices"] = list(dict.fromkeys(output_devices().names.values()))
    return found


@lru_cache(64)
def usual_length(rules: Rules, language: str) -> str:
    words, deadline = catalogue(language), time.monotonic() + ESTIMATE_SECONDS
    numbers = takewhile(lambda number: number < 5 or (number < ESTIMATE_GAMES and time.monotonic() < deadline), count())
    minutes = simulation.summary(rules, (simulation.play(rules, "shuffled", 0, n) for n in numbers))["median_minutes"]
    if rules.time_limit and rules.at_limit != "reshuffle" and (minutes is None or 60 * minutes > rules.time_limit):
        return words.text("page-length-limit", time=words.duration(rules.time_limit))
    if minutes is None:
        return words.text("page-length-endless")
    return words.text("page-length", count=max(1, round(minutes)))


def camera_view(runner: Runner) -> dict[str, Any]:
    """The newest picture, and what was read in it, with corners as shares of its sides."""
    if not (latest := runner.camera.latest):
        return {"picture": None, "cards": []}
    frame, look = latest
    scale = min(1.0, PREVIEW_PIXELS / max(look.size))
    jpeg = as_jpeg(cv2.resize(frame.image, None, fx=scale, fy=scale), 70)
    cards = [
        {
            "card": name_of(face),
            "corners": (face.quad / look.size).round(3).tolist(),
            "trouble": trouble_with(face, look.size),
        }
        for face in look.sightings
        if not face.is_back and face.shown > 0.5 and face.score > 0.5
    ]
    return {"picture": "data:image/jpeg;base64," + base64.b64encode(jpeg).decode(), "size": look.size, "cards": cards}


def crop(runner: Runner, game: int, step: int, place: int) -> bytes | None:
    now = runner.snapshot.game
    with closing(Journal(runner.folder, runner.warn)) as journal:
        return journal.crop(now.match_id if now else None, game, step, place)


def players_names(runner: Runner) -> list[str]:
    with closing(Journal(runner.folder, runner.warn)) as journal:
        return [player.name for player in journal.read(roster.everyone)]


def log(runner: Runner) -> dict[str, Any]:
    now = runner.snapshot
    entries = [
        {"input": codec.encode_input(entry), "events": [event.to_json() for event in events]}
        for entry, events in (now.game.log if now.game else ())
    ]
    flags = (now.game.plan if now.game else usual_plan(runner)).flags
    return {"flags": flags, "camera": now.camera.choice, "warnings": now.warnings, "log": entries}
