"""A whole game from a seed: its rules, family, deck, table, camera and mishap."""

import math
from dataclasses import dataclass, replace
from itertools import count
from random import Random
from typing import Any

import cv2
import numpy as np

from companion.rules.cards import DECK
from companion.rules.reasons import FoulKind
from companion.rules.settings import Rules
from companion.setup.plan import Plan
from datasets.canvas import Camera, placed
from datasets.family.arms import random_arm
from datasets.family.art import Art, drawn_art, held_out_art
from datasets.family.manners import A_DEALERS, MANNERS, Manners, random_manners
from datasets.family.mishaps import GAPS, Mishap
from datasets.family.painter import Scene
from datasets.family.players import Players
from datasets.family.room import Figure, figures_of
from datasets.family.script import Script, write_script
from datasets.family.seating import HEIGHT, WIDTH, Seat, seated
from datasets.lens import Lens, random_lens
from datasets.lookalikes import LOOKALIKES
from datasets.paint import Dice, any_colour, between, log_uniform, pick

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
ROOMS = ["", "resting hands", "chests", "heads", "hard shadows", "bystander", "cat", "side by side", "dealer"]
ROOMS += ["black bars", "steep"]
ALSO_IN_THE_ROOM = dict.fromkeys(ROOMS, 0.1) | {"resting hands": 0.35, "dealer": 0.02, "held cards": 0.1}
# The chance of each, where it is possible, in a family that fouls at all.
FOULS = {FoulKind.WRONG_TAKER: 0.025, FoulKind.REPLAYED: 0.03, FoulKind.FACE_DOWN: 0.35}
FOULING_SHARE, DIM_SHARE = 0.5, 0.2  # of games
SIDES: dict[int, list[tuple[str, ...]]] = {
    2: [*[("left", "right")] * 4, ("top", "bottom")],
    3: [("left", "bottom", "right"), ("left", "top", "right")],
    4: [("left", "top", "right", "bottom")],
}
SIDE_BY_SIDE: list[tuple[str, ...]] = [("top-left", "top-right"), ("bottom-left", "bottom-right")]
NAMES = ("A", "B", "C", "D")
STEEPEST, LEAST_FORESHORTENED_PIXELS = 66, 55  # as the manual promises
TIME_TO_SPARE_SECONDS = 2.0  # at least, from the last flip of a timed game to its limit
CLEAR_OF_FOULS_SECONDS = 12.0  # a gap any nearer to a foul might hide it


@dataclass(frozen=True, eq=False)
class FamilyGame:
    plan: Plan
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
    "tuning": GameSet(6, 50, (28, 52)),
    "sealed": GameSet(7, 50, (28, 52)),
    "drawn": GameSet(3, 12, (10, 20), is_drawn=True),
}


def _script(dice: Dice, rules: Rules, fouls: dict[FoulKind, float], flips: tuple[int, int]) -> Script:
    first = int(dice.integers(2**32))
    if sum(rules.deal) > HALF_DECK["cards"]:
        return write_script(rules, Random(first), fouls, between(dice, *flips))
    scripts = (write_script(rules, Random(seed), fouls, flips[1]) for seed in count(first))
    return next(script for script in scripts if not script.stopped and len(script.turns) >= flips[0])


def _camera(dice: Dice, is_crowded: bool, room: set[str]) -> Camera:
    card_pixels = dice.uniform(86, 108) if is_crowded else dice.uniform(92, 132)
    tilts = [(50, STEEPEST)] if "steep" in room else [(38, 58)] if "chests" in room else [(0, 25), (15, 48)]
    tilt = math.radians(dice.uniform(*pick(dice, tilts)))
    card_pixels = max(card_pixels, LEAST_FORESHORTENED_PIXELS / math.cos(tilt))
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
    lens = random_lens(dice, WIDTH, HEIGHT, camera.card_pixels)
    assert lens.light is not None
    assert lens.grain is not None
    exposure = dice.uniform(0.45, 0.7) if dice.random() < DIM_SHARE else dice.uniform(0.8, 1.0)
    light = cv2.convertScaleAbs(lens.light, alpha=128 * exposure / np.percentile(lens.light[::8, ::8], 70))
    grain = cv2.convertScaleAbs(lens.grain, alpha=0.6, beta=0.4 * 128)  # what a camera's own filter leaves
    return replace(lens, light=light, grain=grain)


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


def _furnished(dice: Dice, scene: Scene, room: set[str], figures: list[Figure]) -> Scene:
    if "hard shadows" in room:
        (x, y), reach = scene.shadow, dice.uniform(0.6, 1.2) / math.hypot(*scene.shadow)
        scene = replace(scene, shadow=(x * reach, y * reach), shade=dice.uniform(0.45, 0.7), softness=0.04)
    wall, zoom = any_colour(dice) if "chests" in room else None, dice.uniform(0.84, 0.92) if "black bars" in room else 1
    return replace(scene, figures=figures, wall=wall, zoom=zoom)


def _timed(rules: Rules, players: Players) -> Rules:
    """The limit strikes a little after the last flip."""
    seconds = players.played[-1].due - players.played[0].due + TIME_TO_SPARE_SECONDS
    return replace(rules, time_limit=float(math.ceil(seconds)))


def _room(dice: Dice, number: int, rules: Rules) -> set[str]:
    """One thing in turn, and others by chance. Only two players with a card each fit side by side, or a steep view."""
    room = {ROOMS[number % len(ROOMS)], *(name for name, chance in ALSO_IN_THE_ROOM.items() if dice.random() < chance)}
    is_crowded = rules.players > 2 or rules.cards_per_play > 1
    return room - {"", *(("side by side", "chests", "steep") if is_crowded else ())}


def _sides(dice: Dice, players: int, room: set[str]) -> tuple[str, ...]:
    if "chests" in room:
        return pick(dice, [SIDE_BY_SIDE[0], SIDE_BY_SIDE[0], ("top", "bottom")])
    return pick(dice, SIDE_BY_SIDE if "side by side" in room else SIDES[players])


def _as_seen(sides: tuple[str, ...], mirrored: bool) -> tuple[str, ...]:
    swapped = {"left": "right", "right": "left"} if mirrored else {}
    return tuple("-".join(swapped.get(word, word) for word in side.split("-")) for side in sides)


def _players(dice: Dice, number: int, game_set: GameSet) -> tuple[Players, list[Seat], Camera, set[str], list[str]]:
    """Also gives the room, and the sides of those who play."""
    rules, manner = Rules(**RULES[number % len(RULES)]), list(MANNERS)[number % len(MANNERS)]
    room = _room(dice, number, rules)
    sides = _sides(dice, rules.players, room)
    free = [side for side in ("top", "bottom") if not any(side in taken for taken in sides)] or ["left"]
    has_a_free_side = rules.players < 4
    dealer = pick(dice, [0, rules.players, rules.players]) * has_a_free_side if "dealer" in room else None
    manner = manner if dealer is None or manner in A_DEALERS else "tidy"
    room -= {"resting hands", "heads"} if manner == "own-side" else set()  # they would lie over the flip
    manners = random_manners(dice, manner, dealer)
    fouls = FOULS if dice.random() < FOULING_SHARE and dealer is None else {}
    script, is_crowded = _script(dice, rules, fouls, game_set.flips), rules.players > 2 or rules.cards_per_play > 1
    camera = _camera(dice, is_crowded or manner == "untaken" or sides != ("left", "right"), room)
    reach, lengthwise = manners.reach + 0.35 * is_crowded, bool(dice.random() < 0.6) or rules.cards_per_play > 1
    piles_in_view = dice.random() < 0.8 or manner == "bottom-card" or dealer is not None
    others = free[:1] if dealer or ("bystander" in room and has_a_free_side) else []
    seats = [seated(dice, camera, side, reach, lengthwise, piles_in_view, room) for side in (*sides, *others)]
    players = Players(dice, script, seats, manners, camera)
    if "held cards" in room and "bottom-card" not in manners.chances:
        players.hold_up([card for card in DECK[::5] if card not in players.cards][: rules.players])
    return players.play(6 if script.stopped else 2, room), seats, camera, room, [*sides]


def family_game(game_set: GameSet, number: int) -> FamilyGame:
    dice, art_dice = (np.random.default_rng([game_set.seed, number, part]) for part in range(2))
    players, seats, camera, room, sides = _players(dice, number, game_set)
    script, manners, rules = players.script, players.manners, players.script.rules
    art = drawn_art(art_dice) if game_set.is_drawn else held_out_art(art_dice, number)
    mishap = _mishap(dice, MISHAPS[number % len(MISHAPS)], players)
    scene = _scene(art_dice, art, camera, mishap, len(seats))
    scene = _furnished(art_dice, scene, room, figures_of(dice, room, seats[: rules.players], players.t))
    seen_sides = _as_seen(tuple(sides), scene.lens.mirrored)
    traits = {
        mishap.kind: bool(mishap.kind),
        f"{rules.players} players": rules.players > 2,
        "two cards each": rules.cards_per_play > 1,
        "dealt in view": manners.deals,
        "side by side": "-" in sides[0],
        "won beside": rules.keeps_won_cards_apart and manners.won_face_up,
    }
    return FamilyGame(
        Plan(_timed(rules, players) if script.stopped else rules, NAMES[: rules.players], seen_sides, deck=art.letters),
        players,
        scene,
        (*sorted(room | {name for name, holds in traits.items() if holds}), *art.kinds),
        f"An animation. Mostly {next(iter(manners.chances))}, with the deck {art.name}, "
        f"{camera.card_pixels:.0f} pixels long, from {math.degrees(camera.tilt):.0f} degrees.",
    )


def any_camera(dice: Dice) -> Camera:
    return _camera(dice, False, set())


def any_scene(dice: Dice, number: int, camera: Camera, mishap: Mishap) -> tuple[Scene, str]:
    """For two, in a deck that the networks never saw. Also gives that deck's letters."""
    scene = _scene(dice, art := held_out_art(dice, number), camera, mishap, 2)
    return replace(scene, lens=replace(scene.lens, mirrored=False), rate=15), art.letters


def plain_scene(dice: Dice, art: Art, camera: Camera, mishap: Mishap, seats: int) -> Scene:
    return replace(_scene(dice, art, camera, mishap, seats), clutter=(), lens=Lens(), rate=15)


def tidy_game(plan: Plan, script: Script, opening_seconds: float, manners: Manners | None = None) -> FamilyGame:
    """In the project's own art, in good light and with nothing else in the room: for the demo and the tests."""
    dice, camera = np.random.default_rng(1), Camera((WIDTH / 2, HEIGHT / 2), 112, math.radians(12), 0, 10)
    manners = manners or Manners(pause=0.8)
    seats = [seated(dice, camera, side, manners.reach, False, True, ()) for side in plan.seats]
    players = Players(dice, script, seats, manners, camera)
    players.t = opening_seconds
    scene = plain_scene(dice, drawn_art(dice), camera, Mishap(), len(seats))
    return FamilyGame(plan, players.play(2), scene, (), "An animation, in the project's own art.")
