"""Straightened cards for the reader, with the faults that the locator really hands over."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from companion.vision.geometry import Array, area, rectangle
from companion.vision.labels import CARD_IN_CROP, CORNER_ORDER, CROP_HEIGHT, CROP_WIDTH, Pose
from companion.vision.viewer import BEYOND_THE_FRAME
from datasets import damage, paint
from datasets.canvas import Camera, Canvas, placed
from datasets.library import UNLETTERED, Library
from datasets.paint import Dice, between, log_uniform, pick
from datasets.props import Props
from datasets.scenes import lay_face, lay_hand, opacity_of_a_deck

CENTRE = CARD_IN_CROP.mean(axis=0)
CARD_WIDTH, CARD_LENGTH = (float(side) for side in CARD_IN_CROP[2] - CARD_IN_CROP[0])
# With less of a card showing than this, the crop is really of whatever covers it.
LEAST_SHOWN = 0.2
SUBJECT = 1
EDGE_MISSED_SHARE, CUT_SHORT_SHARE, SHADED_SHARE = 0.08, 0.05, 0.06


@dataclass(frozen=True)
class Crop:
    """An empty `mark` or `suit`, or a `shown` of None, is not trained on."""

    image: Array
    mark: str
    suit: str
    pose: Pose
    shown: float | None


def _reaching(quad: Array, reach: Array) -> Array:
    """Grown to the left, top, right and bottom, by these shares of its size."""
    shares = rectangle(-reach[0], -reach[1], 1 + reach[2], 1 + reach[3])
    return np.asarray(quad[0] + shares @ np.stack([quad[1] - quad[0], quad[3] - quad[0]]))


def _with_an_edge_missed(dice: Dice, quad: Array) -> Array:
    """Where a card's edge hardly shows, the box follows its print instead, or takes in some of the table."""
    return _reaching(quad, dice.uniform(-0.1, 0.14, 4) * (dice.random(4) < 0.6) * [1, 0.7, 1, 0.7])


def _cut_short(dice: Dice, quad: Array) -> Array:
    """A card whose box ends at a shadow or another card. A 6 with an end left out must not be a sure 4."""
    reach, side = np.zeros(4), pick(dice, [0, 1, 1, 2, 3, 3])
    reach[side] = dice.uniform(0.12, 0.5)
    reach[side - 2] = -dice.uniform(0, 0.7) * reach[side] * (dice.random() < 0.4)  # the box slid, and did not shrink
    return _reaching(quad, reach)


def misplaced(dice: Dice, quad: Array) -> Array:
    """Corners as a locator might give them."""
    quad = _with_an_edge_missed(dice, quad) if dice.random() < EDGE_MISSED_SHARE else quad
    error = pick(dice, [0.5, 1, 1, 1, 1.5, 2.4]) * math.sqrt(area(quad)) * 0.014
    centre = quad.mean(axis=0)
    strain = np.eye(2) + dice.normal(0, error / math.sqrt(area(quad)) * 1.6, (2, 2))
    return np.asarray(
        (quad - centre) @ strain + centre + dice.normal(0, error, 2) + dice.normal(0, error * 0.7, (4, 2))
    )


def _neighbour(dice: Dice, least: float, most: float) -> Array:
    direction, distance = dice.uniform(0, math.tau), dice.uniform(least, most)
    x, y = CENTRE + distance * np.array([CARD_WIDTH * math.cos(direction), CARD_LENGTH * math.sin(direction)])
    return placed(x, y, dice.normal(0, pick(dice, [0.05, 0.25, 1.5])), CARD_WIDTH, CARD_LENGTH)


def _badly_boxed(dice: Dice) -> Array:
    """A card whose box lies across it or on a part of it, and so shows a false count of pips."""
    across, zoom = dice.uniform(0.6, math.pi - 0.6), dice.uniform(1.45, 2.4)
    angle, width, length = pick(
        dice, [(across, 1.0, 1.0), (across, 1.3, 1.3), (0.0, zoom, zoom), (math.pi / 2, 1.5, 1.5)]
    )
    x, y = CENTRE + dice.uniform(-0.25, 0.25, 2) * [CARD_WIDTH * width, CARD_LENGTH * length]
    return placed(x, y, angle + dice.normal(0, 0.1), CARD_WIDTH * width, CARD_LENGTH * length)


def _outline(dice: Dice, mat: Array, quad: Array) -> None:
    """A place for a card, printed in the mat's boldest ink."""
    colours = mat[::4, ::4].reshape(-1, 3).astype(int)
    ink = colours[abs(colours - np.median(colours, axis=0)).sum(axis=1).argmax()]
    cv2.polylines(mat, [quad.astype(np.int32)], True, ink.tolist(), between(dice, 1, 3), cv2.LINE_AA)


def _cover(dice: Dice, canvas: Canvas, props: Props) -> None:
    if dice.random() < 0.15:
        fingertips = CENTRE + dice.uniform(-0.5, 0.5, 2) * [CARD_WIDTH, CARD_LENGTH]
        lay_hand(dice, canvas, props.hand(dice), fingertips, CARD_LENGTH)
    if dice.random() < 0.1:
        direction, distance = dice.uniform(0, math.tau), dice.uniform(145, 195)
        x, y = CENTRE + distance * np.array([math.cos(direction), math.sin(direction)])
        beyond_the_frame = dice.random() < 0.5
        cover = paint.filled(8, 8, BEYOND_THE_FRAME) if beyond_the_frame else props.table(dice)
        cover = cv2.cvtColor(cv2.resize(cover, (300, 300)), cv2.COLOR_BGR2BGRA)
        canvas.lay(cover, placed(x, y, direction, 300, 300), shadow=0 if beyond_the_frame else 0.4, lift=2)


def synthetic_crop(dice: Dice, library: Library, props: Props) -> Crop:
    camera = Camera((CENTRE[0], CENTRE[1]), CARD_LENGTH, roll=dice.uniform(0, math.tau))
    canvas = Canvas(camera.view_of(props.table(dice), log_uniform(dice, 1, 5), CROP_WIDTH, CROP_HEIGHT))
    shadow, wear = dice.uniform(0.05, 0.45), int(dice.integers(2**32))

    def lay_card(quad: Array, back_share: float, owner: int = 0, opacity: float = 1.0) -> tuple[str, str]:
        face, mark, suit = (library.draw_subject if owner else library.draw)(dice, back_share)
        face = damage.bent(dice, face) if owner and dice.random() < 0.1 else face
        lay_face(canvas, damage.worn(np.random.default_rng(wear), face), quad, owner, shadow, opacity)
        return mark, suit

    quad, pose = misplaced(dice, CARD_IN_CROP), Pose.UPRIGHT
    kind = dice.random()
    if kind < 0.035:
        mark, suit = "NONE", ""
        lay_card(_badly_boxed(dice), 0)
    elif kind < 0.065:
        mark, suit = "NONE", ""
        canvas = Canvas(camera.view_of(props.mat(dice), log_uniform(dice, 1.5, 7), CROP_WIDTH, CROP_HEIGHT))
        if dice.random() < 0.4:
            _outline(dice, canvas.image, quad)
    elif kind < 0.13:
        mark, suit = "NONE", ""
        if dice.random() < 0.8:
            canvas.lay(props.clutter(dice), misplaced(dice, quad), shadow=shadow)
        for _ in range(pick(dice, [0, 0, 1, 2])):
            lay_card(_neighbour(dice, 0.5, 1.0), 0.2)
    else:
        for _ in range(pick(dice, [0, 0, 0, 1, 2])):
            lay_card(_neighbour(dice, 0.05, 1.0), 0.35)
        pose = Pose(between(dice, 1, 3)) if dice.random() < 0.09 else Pose.UPRIGHT
        quad = _cut_short(dice, quad) if dice.random() < CUT_SHORT_SHARE else quad
        corners = np.roll(quad, pick(dice, [0, 2]), axis=0)[CORNER_ORDER[pose]]
        mark, suit = lay_card(corners, 0.06, SUBJECT, opacity_of_a_deck(dice))
        for _ in range(pick(dice, [0] * 9 + [1, 1, 1, 2])):
            lay_card(_neighbour(dice, 0.25, 1.05), 0.25)
    _cover(dice, canvas, props)
    shown = min(1.0, canvas.showing(SUBJECT) / area(quad))
    if shown < LEAST_SHOWN:
        mark, suit = "NONE", ""
    if mark in ("NONE", "BACK"):
        pose = Pose.UPRIGHT
    elif mark == UNLETTERED and pose == Pose.MIRRORED:
        pose = Pose.UPRIGHT  # with no letter, nothing shows it
    elif pose != Pose.UPRIGHT:
        mark = suit = ""
    detail = log_uniform(dice, 0.5, 1) if dice.random() < 0.5 else 1.0
    image = damage.lit(dice, damage.soiled(dice, canvas.image, CARD_LENGTH), CARD_LENGTH)
    if dice.random() < SHADED_SHARE:
        image = damage.shadow_across(dice, image, dice.dirichlet(np.ones(4)) @ CARD_IN_CROP, CARD_LENGTH)
    return Crop(damage.filmed_askew(dice, image, detail), mark, suit, pose, shown)


def upside_down(dice: Dice, crop: Crop) -> Crop:
    """The same crop turned half round, and a little shifted."""
    shift = np.column_stack([np.eye(2), dice.uniform(-1.5, 1.5, 2).round()])
    image = cv2.warpAffine(crop.image[::-1, ::-1], shift, (CROP_WIDTH, CROP_HEIGHT), borderMode=cv2.BORDER_REPLICATE)
    return replace(crop, image=image)
