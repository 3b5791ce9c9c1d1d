"""What a page may look up. None of this changes a game, and it knows a game only by its snapshot."""

import base64
import tomllib
from functools import lru_cache
from typing import Any

import cv2

from companion import simulation
from companion.core.core import Core
from companion.decks.shelf import learned_names
from companion.folders import shipped_file
from companion.language.catalogue import catalogue
from companion.rules.settings import Rules
from companion.rules.variants import VARIANTS
from companion.setup.config import PLACEMENTS
from companion.setup.options import PRESETS, as_text
from companion.setup.plan import Plan, new_plan
from companion.store import codec
from companion.table.calibration import trouble_with
from companion.vision.decks import DECKS
from companion.vision.photos import as_jpeg, name_of
from companion.vision.sighting import Look
from companion.voice.theme import THEMES

PREVIEW_PIXELS = 640
ESTIMATE_GAMES, ESTIMATE_BATTLES = 150, 45_000


def usual_plan(core: Core) -> Plan:
    return core.lobby.plan


def choices(core: Core) -> dict[str, Any]:
    files = {name: shipped_file(f"calibration/{name}.toml").read_text(encoding="utf-8") for name in PLACEMENTS}
    return {
        "cameras": core.camera.choices(),
        "decks": [*DECKS, *learned_names(core.folder)],
        "themes": list(dict.fromkeys([*THEMES, usual_plan(core).style.theme])),
        "variants": list(VARIANTS),
        "presets": {name: new_plan({"preset": name}).options for name in PRESETS},
        "placements": {name: as_text("area", tuple(tomllib.loads(file)["area"])) for name, file in files.items()},
    }


@lru_cache(64)
def usual_length(rules: Rules, language: str) -> str:
    words, played = catalogue(language), list[simulation.Played]()
    while len(played) < 5 or (len(played) < ESTIMATE_GAMES and sum(game.battles for game in played) < ESTIMATE_BATTLES):
        played.append(simulation.play(rules, "shuffled", 0, len(played)))
    minutes = simulation.summary(rules, played)["median_minutes"]
    if rules.time_limit and rules.at_limit != "reshuffle" and (minutes is None or 60 * minutes > rules.time_limit):
        return words.text("page-length-limit", time=words.duration(rules.time_limit))
    if minutes is None:
        return words.text("page-length-endless")
    return words.text("page-length", count=max(1, round(minutes)))


def camera_view(core: Core) -> dict[str, Any]:
    """The newest picture, and what was read in it."""
    if not (latest := core.camera.latest):
        return {"picture": None, "cards": []}
    frame, look = latest
    scale = min(1.0, PREVIEW_PIXELS / max(look.size))
    jpeg = as_jpeg(cv2.resize(frame.image, None, fx=scale, fy=scale), 70)
    return cards_in_view(look) | {"picture": "data:image/jpeg;base64," + base64.b64encode(jpeg).decode()}


def cards_in_view(look: Look) -> dict[str, Any]:
    """Corners are shares of the picture's sides."""
    cards = [
        {
            "card": name_of(face),
            "corners": (face.quad / look.size).round(3).tolist(),
            "trouble": trouble_with(face, look.size),
        }
        for face in look.sightings
        if not face.is_back and face.shown > 0.5 and face.score > 0.5
    ]
    return {"size": look.size, "cards": cards}


def log(core: Core) -> dict[str, Any]:
    now = core.snapshot
    entries = [
        {"input": codec.encode_input(entry), "events": [event.to_json() for event in events]}
        for entry, events in (now.game.log if now.game else ())
    ]
    flags = (now.game.plan if now.game else usual_plan(core)).flags
    return {"flags": flags, "camera": now.camera.choice, "warnings": now.warnings, "log": entries}
