"""A whole game from a seed: its rules, family, deck, table, camera and mishap."""

import math
from dataclasses import dataclass, replace
from itertools import count
from random import Random
from typing import Any

import cv2
import numpy as np

from companion.rules.reasons import FoulKind
from companion.rules.settings import Rules
from companion.setup.plan import Plan
from datasets import random_games
from datasets.canvas import Camera, placed
from datasets.family.arms import random_arm
from datasets.family.art import Art, drawn_art, held_out_art
from datasets.family.manners import MANNERS, random_manners
from datasets.family.mishaps import GAPS, Mishap
from datasets.family.painter import Scene
from datasets.family.players import Players
from datasets.family.script import Script, write_script
from datasets.family.seating import HEIGHT, WIDTH, seated
from datasets.lens import Lens, random_lens
from datasets.lookalikes import LOOKALIKES
from datasets.paint import Dice, between, log_uniform, pick

HALF_DECK: dict[str, Any] = {"cards": 26}
# Each of these lists, and MANNERS, is gone through in turn, so that every set has the same mix. Their lengths have
# no common factor, so that the same ones don't always meet.
RULES: list[dict[str, Any]] = [
    HALF_DECK,
    {},
    HALF_DECK | {"face_down": 1},
    {"single_pass": True},
    HALF_DECK,
    {"players": 3, "cards": 26, "face_down": 1},
    HALF_DECK,
    {"piles": (30, 22)},
    HALF_DECK | {"running_out": "reshuffle"},
    HALF_DECK,
    {"variant": "add", "face_down": 1},
    HALF_DECK,
    {"single_pass": True, "face_down": 1},
    HALF_DECK | {"running_out": "lose"},
    {},
    HALF_DECK,
    {"players": 4, "face_down": 1},
]
MISHAPS = ["", "", "bumped", "", "black", "", "", "hand-held", "", "", "frozen", "", "", "turned-over", "", ""]
MISHAPS += ["bumped", "", "missing", "", "", "hand-held", ""]
# The chance of each, where it is possible, in a family that fouls at all.
FOULS = {FoulKind.WRONG_TAKER: 0.025, FoulKind.REPLAYED: 0.03, FoulKind.FACE_DOWN: 0.35}
FOULING_SHARE, DIM_SHARE = 0.5, 0.2  # of games
SIDES: dict[int, list[tuple[str, ...]]] = {
    2: [*[("left", "right")] * 8, *[("top", "bottom")] * 2, ("top-left", "top-right"), ("bottom-left", "bottom-right")],
    3: [("left", "bottom", "right"), ("left", "top", "right")],
    4: [("left", "top", "right", "bottom")],
}
TIME_TO_SPARE_SECONDS = 2.0  # at least, from the last flip of a timed game to its limit
CLEAR_OF_FOULS_SECONDS = 12.0  # a gap any nearer to a foul might hide it


@dataclass(frozen=True, eq=False)
class FamilyGame:
    plan: Plan
    script: Script
    players: Players
    scene: Scene
    traits: tuple[str, ...]
    about: str


@dataclass(frozen=True)
class GameSet:
    """A game with half a deck is one whose shuffle ends it within `flips`. A longer one is stopped by a time limit."""

    seed: int
    games: int
    flips: tuple[int, int]
    is_drawn: bool = False


# These are fixed for good: a figure means something only on the same games.
SETS = {
    "tuning": GameSet(1, 72, (30, 64)),
    "sealed": GameSet(2, 72, (30, 64)),
    "drawn": GameSet(3, 12, (10, 20), is_drawn=True),
    "extra": GameSet(4, 48, (30, 64)),
    "unseen": GameSet(5, 48, (30, 64)),
}


def _script(dice: Dice, rules: Rules, fouls: dict[FoulKind, float], flips: tuple[int, int]) -> Script:
    first = int(dice.integers(2**32))
    if sum(rules.deal) > HALF_DECK["cards"]:
        return write_script(rules, Random(first), fouls, between(dice, *flips))
    scripts = (write_script(rules, Random(seed), fouls, flips[1]) for seed in count(first))
    return next(script for script in scripts if not script.stopped and len(script.turns) >= flips[0])


def _camera(dice: Dice, is_crowded: bool) -> Camera:
    card_pixels = dice.uniform(86, 108) if is_crowded else dice.uniform(92, 132)
    tilt = math.radians(pick(dice, [dice.uniform(0, 25), dice.uniform(15, 48)]))
    return Camera((WIDTH / 2, HEIGHT / 2), card_pixels, tilt, dice.normal(0, 0.06), dice.uniform(8, 13))


def _mishap(dice: Dice, kind: str, players: Players) -> Mishap:
    """Half of the gaps fall in a war, where they cost most."""
    start = dice.uniform(0.15, 0.85) * players.t
    if kind in GAPS:
        fouls = [played.landed for played in players.played if played.turn.foul]
        flips = players.played[2:-2]
        flips = [flip for flip in flips if all(abs(flip.landed - t) > CLEAR_OF_FOULS_SECONDS for t in fouls)] or flips
        wars = [flip for flip in flips if "war" in flip.manners]
        start = pick(dice, pick(dice, [flips, wars or flips])).landed + dice.uniform(-0.9, 0.4)
        return Mishap(kind, start, start + dice.uniform(1.5, 4.5))
    return Mishap(kind, start, knock=(dice.uniform(-40, 40), dice.uniform(-18, 18), dice.normal(0, 0.04)))


def _lens(dice: Dice, camera: Camera) -> Lens:
    """A camera sets its own exposure, so only a dim room gives a dim picture."""
    lens = random_lens(dice, WIDTH, HEIGHT, camera.card_pixels, 1)
    assert lens.light is not None
    assert lens.grain is not None
    exposure = dice.uniform(0.45, 0.7) if dice.random() < DIM_SHARE else dice.uniform(0.8, 1.0)
    light = cv2.convertScaleAbs(lens.light, alpha=128 * exposure / np.percentile(lens.light[::8, ::8], 70))
    grain = cv2.convertScaleAbs(lens.grain, alpha=0.6, beta=0.4 * 128)  # what a camera's own filter leaves
    return replace(lens, light=light, grain=grain, lamp_on_at=-math.inf)


def _scene(dice: Dice, art: Art, camera: Camera, mishap: Mishap, seats: int) -> Scene:
    clutter = [
        (
            pick(dice, LOOKALIKES)(dice, art.table[:160, :160]),
            placed(pick(dice, [-3.3, 3.3]), dice.uniform(-2.6, -2), dice.uniform(0, 3), 0.75, 1),
        )
        for _ in range(pick(dice, [0, 0, 1, 2]))
    ]
    bearing, reach = dice.uniform(0, 2 * math.pi), dice.uniform(0.05, 0.3)
    return Scene(
        art.faces,
        art.back,
        art.table,
        art.table_side,
        clutter,
        [random_arm(dice, pick(dice, art.hands)) for _ in range(seats)],
        camera,
        _lens(dice, camera),
        mishap,
        exposure_seconds=log_uniform(dice, 0.006, 0.025),
        shadow=(reach * math.cos(bearing), reach * math.sin(bearing)),
        shade=dice.uniform(0.15, 0.5),
    )


def _timed(rules: Rules, players: Players) -> Rules:
    """The limit strikes a little after the last flip."""
    seconds = players.played[-1].due - players.played[0].due + TIME_TO_SPARE_SECONDS
    return replace(rules, time_limit=float(math.ceil(seconds)))


def family_game(game_set: GameSet, number: int) -> FamilyGame:
    dice, art_dice = (np.random.default_rng([game_set.seed, number, part]) for part in range(2))
    rules, manner = Rules(**RULES[number % len(RULES)]), list(MANNERS)[number % len(MANNERS)]
    manners = random_manners(dice, manner, one_lays_all=number % (2 * len(MANNERS)) == len(MANNERS))
    fouls = FOULS if dice.random() < FOULING_SHARE and not manners.one_lays_all else {}
    script, sides = _script(dice, rules, fouls, game_set.flips), pick(dice, SIDES[rules.players])
    is_crowded = rules.players > 2 or rules.cards_per_play > 1
    camera = _camera(dice, is_crowded or manner == "untaken" or sides != ("left", "right"))
    reach, lengthwise = manners.reach + 0.35 * is_crowded, bool(dice.random() < 0.6) or rules.cards_per_play > 1
    piles_in_view = dice.random() < 0.8 or manner == "bottom-card" or manners.one_lays_all
    seats = [seated(dice, camera, side, reach, lengthwise, piles_in_view) for side in sides]
    players = Players(dice, script, seats, manners, camera).play(closing_seconds=6 if script.stopped else 2)
    art = drawn_art(art_dice) if game_set.is_drawn else held_out_art(art_dice, number)
    mishap = _mishap(dice, MISHAPS[number % len(MISHAPS)], players)
    scene = _scene(art_dice, art, camera, mishap, rules.players)
    sides = random_games.sides_seen(scene.lens.mirrored, sides)
    rules = _timed(rules, players) if script.stopped else rules
    traits = {
        mishap.kind: bool(mishap.kind),
        f"{rules.players} players": rules.players > 2,
        "two cards each": rules.cards_per_play > 1,
        "one lays all": manners.one_lays_all,
        "dealt in view": manners.deals,
        "side by side": "-" in sides[0],
        "won beside": rules.keeps_won_cards_apart and manners.won_face_up,
    }
    return FamilyGame(
        Plan(rules, tuple("ABCD"[: rules.players]), sides, deck=art.letters),
        script,
        players,
        scene,
        (*(name for name, holds in traits.items() if holds), *art.kinds),
        f"An animation. Mostly {manner}, with the deck {art.name}, {camera.card_pixels:.0f} pixels long.",
    )
