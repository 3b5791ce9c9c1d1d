"""Whole games from a seed: random rules, seats, habits, decks, tables and cameras."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from companion.rules.settings import Rules
from datasets import damage, film, held_out
from datasets.canvas import Camera, placed
from datasets.habits import random_habits
from datasets.lens import random_lens
from datasets.lookalikes import LOOKALIKES
from datasets.paint import Dice, between, pick
from datasets.staging import Staging

SEATS: dict[int, list[tuple[str, ...]]] = {
    2: [*[("left", "right")] * 3, ("top", "bottom"), ("top-left", "top-right"), ("bottom-left", "bottom-right")],
    3: [("left", "bottom", "right")],
    4: [("left", "top", "right", "bottom")],
}
RULES: list[dict[str, Any]] = [
    *[{}] * 6,
    {"face_down": 1},
    {"face_down": 1, "running_out": "lose"},
    {"cards": 26},
    {"cards": 26, "running_out": "reshuffle"},
    {"single_pass": True, "face_down": 1},
    {"players": 3},
    {"players": 4, "face_down": 1},
    {"variant": "add", "face_down": 1},
]
LEAST_CARD_PIXELS = 70
LEAST_FORESHORTENED_PIXELS = 55
DEAL_SECONDS = 3.0


def random_staging(dice: Dice, most_flips: int) -> Staging:
    rules = Rules(time_limit=None, **pick(dice, RULES))
    sides = pick(dice, SEATS[rules.players])
    return Staging(dice, rules, sides, random_habits(dice, rules.players), DEAL_SECONDS).play(most_flips)


def _sees_every_flip(set_: film.Set, staging: Staging) -> bool:
    corners = np.concatenate([placed(x, y, angle, 0.71, 1) for x, y, angle, _ in staging.faces])
    seen = np.concatenate([set_.camera_at(t).project(corners) for t in (0, staging.t)])
    return bool(seen.min() > -5 and (seen - [film.WIDTH, film.HEIGHT]).max() < 5)


def filmed_anyhow(dice: Dice, set_: film.Set, staging: Staging) -> film.Set:
    """The same art, under a random camera and light."""
    tilt = math.radians(pick(dice, [dice.uniform(0, 30), dice.uniform(20, 65)]))
    camera = Camera(
        (film.WIDTH / 2, film.HEIGHT / 2), dice.uniform(80, 180), tilt, dice.normal(0, 0.08), dice.uniform(6, 12)
    )
    set_ = replace(set_, camera=camera, bumped_at=pick(dice, [math.inf, math.inf, dice.uniform(0, staging.t)]), rate=10)
    while camera.card_pixels > LEAST_CARD_PIXELS and not _sees_every_flip(replace(set_, camera=camera), staging):
        camera = replace(camera, card_pixels=max(0.95 * camera.card_pixels, LEAST_CARD_PIXELS))
    camera = replace(camera, tilt=min(tilt, math.acos(LEAST_FORESHORTENED_PIXELS / camera.card_pixels)))
    lens = random_lens(dice, film.WIDTH, film.HEIGHT, camera.card_pixels, staging.t)
    return replace(set_, camera=camera, lens=lens)


def held_out_set(dice: Dice, pack: held_out.Pack) -> film.Set:
    wear, table = int(dice.integers(2**32)), pick(dice, held_out.tables())
    faces = {card: damage.worn(np.random.default_rng(wear), face) for card, face in pack.faces.items()}
    clutter = [
        (
            pick(dice, LOOKALIKES)(dice, table[:160, :160]),
            placed(pick(dice, [-2.6, 2.6]), dice.uniform(-2, -1), dice.uniform(0, 3), 0.75, 1),
        )
        for _ in range(between(dice, 0, 2))
    ]
    hands = [pick(dice, held_out.hands()) for _ in range(4)]
    return film.Set(faces, pack.back, table, hands, clutter=clutter)


def held_out_pack(dice: Dice) -> held_out.Pack:
    if dice.random() < 0.6:
        return held_out.kde_pack(pick(dice, list(held_out.ORDINARY)))
    return held_out.composed_pack(between(dice, 0, 999), pick(dice, ["standard"] * 3 + ["french", "german", "dutch"]))


def sides_seen(mirrored: bool, sides: tuple[str, ...]) -> tuple[str, ...]:
    swapped = {"left": "right", "right": "left"} if mirrored else {}
    return tuple("-".join(swapped.get(word, word) for word in side.split("-")) for side in sides)


def filmed_game(seed: int, most_flips: int = 40) -> tuple[Staging, film.Set, held_out.Pack]:
    dice = np.random.default_rng([seed, 1])
    staging, pack = random_staging(dice, most_flips), held_out_pack(dice)
    return staging, filmed_anyhow(dice, held_out_set(dice, pack), staging), pack
