"""Table scenes for the locator."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision.geometry import Array
from companion.vision.labels import CORNER_ORDER, Pose
from datasets import damage
from datasets.canvas import Camera, Canvas, placed
from datasets.library import Library
from datasets.paint import Dice, between, log_uniform, pick
from datasets.props import Props

SCENE_SIDE = 192
# Marks pixels of a real photo where nobody knows which card is on top.
UNKNOWN_OWNER = 255
DARK_SHARE = 0.12  # black cards on a dark table, where their edges hardly show
CAMOUFLAGED_SHARE = 0.12  # coloured or pale cards on a table of much the same tone
TINTED_SHARE = 0.1  # gold and coloured cards, some the colour of a hand
SHADOW_EDGE_SHARE = 0.3
SEE_THROUGH_SHARE, NARROW_SHARE = 0.13, 0.12
CLUTTERED_SHARE = 0.25  # of bare tables; the rest are printed mats


@dataclass(frozen=True)
class Scene:
    """`owners` holds n where the card `quads[n - 1]` shows. A mark is empty where it is not known."""

    image: Array
    owners: Array
    quads: list[Array]
    marks: list[str]
    exact_corners: bool = True


def _random_camera(dice: Dice, zoom: float) -> Camera:
    size = log_uniform(dice, 32, 90) if dice.random() < 0.78 else log_uniform(dice, 80, 175)
    tilt = math.radians(dice.uniform(0, 30) if dice.random() < 0.55 else dice.uniform(30, 66))
    return Camera(
        centre=(zoom * SCENE_SIDE / 2, zoom * SCENE_SIDE / 2),
        card_pixels=zoom * size,
        tilt=tilt,
        roll=dice.normal(0, 0.1) if dice.random() < 0.6 else dice.uniform(0, math.tau),
        distance=SCENE_SIDE / size * log_uniform(dice, 1.0, 3.5),
        stretch=math.exp(dice.normal(0, 0.1)) if dice.random() < 0.2 else 1.0,
    )


def _group(dice: Dice, reach: Array) -> list[tuple[float, float, float]]:
    """Places and angles for one card, a row, a touching pair, a fan, a war's heap, a tossed pair or a pile."""
    x, y = dice.uniform(-reach, reach)
    angle = (
        dice.uniform(0, math.tau) if dice.random() < 0.6 else between(dice, 0, 3) * math.pi / 2 + dice.normal(0, 0.08)
    )
    count, step, scatter, turn, wobble = pick(
        dice,
        [
            (1, 0.0, 0.0, 0.0, 0.0),
            (1, 0.0, 0.0, 0.0, 0.0),
            (between(dice, 2, 4), dice.uniform(0.68, 0.95), 0.025, 0.0, 0.04),
            (2, dice.uniform(0.55, 0.8), 0.03, 0.0, 0.1),
            (between(dice, 2, 5), dice.uniform(0.17, 0.55), 0.03, dice.uniform(0, 0.3), 0.05),
            (between(dice, 2, 6), 0.0, dice.uniform(0.1, 0.3), 0.0, 0.2),
            (between(dice, 2, 4), 0.0, 0.45, 0.0, 1.5),
            (2, 0.0, 0.25, 0.0, 1.0),
            (between(dice, 2, 4), 0.0, 0.025, 0.0, 0.05),
        ],
    )
    places, spread_along = [], angle + pick(dice, [0, 0, dice.uniform(0, math.tau)]) * (step < 0.6)
    for number in range(count):
        along = (number - (count - 1) / 2) * step
        offset = dice.normal(0, scatter, 2)
        places.append(
            (
                x + along * math.cos(spread_along) + offset[0],
                y + along * math.sin(spread_along) + offset[1],
                angle + number * turn + dice.normal(0, wobble),
            )
        )
    return places


def _paper(dice: Dice, table: Array) -> Array | None:
    """What to multiply a white card by, if anything."""
    kind = dice.random()
    if kind < CAMOUFLAGED_SHARE:
        tone = table[::8, ::8].mean(axis=(0, 1)) * dice.uniform(0.9, 1.35) * dice.normal(1, 0.08, 3)
        return np.diag((tone / 215).clip(0.3, 1.1))
    warm = np.array([dice.uniform(0.25, 0.7), dice.uniform(0.65, 0.9), 1])
    return np.diag(pick(dice, [warm, dice.permutation(warm)])) if kind > 1 - TINTED_SHARE else None


def lay_hand(dice: Dice, canvas: Canvas, hand: Array, fingertips: Array, card_pixels: float) -> None:
    angle, size = dice.uniform(0, math.tau), card_pixels * dice.uniform(0.9, 1.7)
    centre = fingertips + 1.3 * size * np.array([math.cos(angle), math.sin(angle)])
    canvas.lay(hand, placed(centre[0], centre[1], angle, 3 * size, size), shadow=dice.uniform(0, 0.4), lift=4)


def opacity_of_a_deck(dice: Dice) -> float:
    return dice.uniform(0.3, 0.9) if dice.random() < SEE_THROUGH_SHARE else 1.0


def lay_face(canvas: Canvas, face: Array, quad: Array, owner: int, shadow: float, opacity: float) -> None:
    """On see-through plastic the ink hides more than the rest does."""
    canvas.lay(face, quad, owner, shadow * opacity, opacity)
    if opacity < 1:
        unlike_paper = cv2.absdiff(face, np.full_like(face, np.median(face[::8, ::8], axis=(0, 1)))).max(axis=2)
        canvas.lay(np.dstack([face, cv2.convertScaleAbs(unlike_paper, alpha=1.3)]), quad, owner)


def synthetic_scene(dice: Dice, library: Library, props: Props, zoom: float = 1) -> Scene:
    camera, side = _random_camera(dice, zoom), round(zoom * SCENE_SIDE)
    span = side / camera.card_pixels
    reach = np.array([1, min(1 / math.cos(camera.tilt), 1.5)]) * max(0.48 * span - 0.2, 0.15)
    table, is_dark = props.table(dice), dice.random() < DARK_SHARE
    if is_dark:
        table = cv2.convertScaleAbs(table, alpha=min(1, dice.uniform(25, 90) / max(float(table[::8, ::8].mean()), 1)))
    canvas = Canvas(camera.view_of(table, span * log_uniform(dice, 0.5, 2), side, side))

    def somewhere(width: float, length: float) -> Array:
        x, y = dice.uniform(-1.3 * reach, 1.3 * reach)
        return camera.project(placed(x, y, dice.uniform(0, math.tau), width, length))

    if dice.random() < 0.25:
        canvas.lay(props.table(dice), somewhere(span * dice.uniform(0.5, 1.5), span * 1.5), shadow=0.3)
    for _ in range(pick(dice, [0, 0, 1, 2, 4])):
        size = log_uniform(dice, 0.3, 1.8)
        canvas.lay(props.clutter(dice), somewhere(size * dice.uniform(0.4, 1), size), shadow=0.3)
    quads: list[Array] = []
    marks: list[str] = []
    width = dice.uniform(0.42, 0.62) if dice.random() < NARROW_SHARE else dice.uniform(0.62, 0.74)
    shadow, wear = dice.uniform(0.08, 0.5), int(dice.integers(2**32))
    bend = pick(dice, [0.004, 0.004, 0.004, 0.012])
    opacity = opacity_of_a_deck(dice)
    paper = None if is_dark else _paper(dice, table)
    for _ in range(between(dice, 1, max(1, round(span * 1.1))) if dice.random() < 0.94 else 0):
        back_share = pick(dice, [0, 0, 0, 0, 0.4, 1])
        for x, y, angle in _group(dice, reach):
            face, mark, _ = library.draw_dark(dice) if is_dark and not back_share else library.draw(dice, back_share)
            face = face if paper is None else cv2.transform(face, paper)
            quads.append(camera.project(placed(x, y, angle, width, 1) + dice.normal(0, bend, (4, 2))))
            marks.append(mark)
            # One deck has one paper, so that edges between its cards are as faint as real ones.
            lay_face(canvas, damage.worn(np.random.default_rng(wear), face), quads[-1], len(quads), shadow, opacity)
    if quads and dice.random() < 0.1:
        size = dice.uniform(0.8, 2.2)
        cover = somewhere(size * dice.uniform(0.6, 1), size)
        canvas.lay(props.clutter(dice), cover - cover[0] + pick(dice, quads).mean(axis=0), shadow=0.35, lift=2)
    for _ in range(pick(dice, [0, 0, 0, 1, 1, 1, 2])):
        target = pick(dice, quads) if quads and dice.random() < 0.7 else somewhere(1, 1)
        lay_hand(dice, canvas, props.hand(dice), pick(dice, [*target, target.mean(axis=0)]), camera.card_pixels)
    image = damage.soiled(dice, canvas.image, camera.card_pixels)
    if quads and dice.random() < SHADOW_EDGE_SHARE:
        image = damage.shadow_across(dice, image, dice.dirichlet(np.ones(4)) @ quads[-1], camera.card_pixels)
    return Scene(damage.filmed(dice, damage.lit(dice, image, camera.card_pixels)), canvas.owners, quads, marks)


def bare_table(dice: Dice, props: Props, zoom: float = 1) -> Scene:
    """What play begins with: print or clutter, and no card to give the scale."""
    camera, side = _random_camera(dice, zoom), round(zoom * SCENE_SIDE)
    is_cluttered = dice.random() < CLUTTERED_SHARE
    table = props.table(dice) if is_cluttered else props.mat(dice)
    canvas = Canvas(camera.view_of(table, log_uniform(dice, 2, 8), side, side))
    for x, y in dice.uniform(-0.35, 0.35, (3 * is_cluttered, 2)) * side / camera.card_pixels:
        length = log_uniform(dice, 0.6, 1.5)
        place = placed(x, y, dice.uniform(0, math.tau), length * dice.uniform(0.25, 1), length)
        canvas.lay(props.clutter(dice), camera.project(place), shadow=0.3)
    return Scene(damage.filmed(dice, damage.lit(dice, canvas.image, camera.card_pixels)), canvas.owners, [], [])


def turned(dice: Dice, scene: Scene) -> Scene:
    """The same scene mirrored or turned by quarters. The locator does not read, so a mirror does it no harm."""
    image, owners, quads = scene.image, scene.owners, scene.quads
    mirror = CORNER_ORDER[Pose.MIRRORED]
    for _ in range(between(dice, 1, 7)):
        if dice.random() < 0.5:
            image, owners, quads = image[::-1], owners[::-1], [(q * [1, -1] + [0, SCENE_SIDE])[mirror] for q in quads]
        else:
            image, owners, quads = image.transpose(1, 0, 2), owners.T, [q[mirror, ::-1] for q in quads]
    return Scene(image, owners, quads, scene.marks, scene.exact_corners)
