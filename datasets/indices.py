"""Cards' corners, for the index reader. A covered one keeps its label, which teaches an even guess."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from companion.vision.geometry import Array, edge_lengths, homography
from companion.vision.labels import (
    CARD_IN_CLOSE_INDEX,
    CARD_IN_CROP,
    CARD_IN_INDEX,
    CARD_IN_RIGHT_INDEX,
    CARD_IN_WIDE_INDEX,
    INDEX_SIZE,
    PRINTED,
)
from datasets import damage, faces
from datasets.canvas import Camera, Canvas, placed
from datasets.corners import Corners
from datasets.crops import Crop, misplaced
from datasets.library import Library
from datasets.paint import Dice, log_uniform, pick
from datasets.props import Props

CARD_LENGTH = float(CARD_IN_INDEX[2, 1] - CARD_IN_INDEX[0, 1])
PLACES = [*[CARD_IN_INDEX] * 4, *[CARD_IN_RIGHT_INDEX] * 2, CARD_IN_CLOSE_INDEX, CARD_IN_WIDE_INDEX]
PICTURED_SHARE, DRAWN_AFRESH_SHARE = 0.3, 0.6  # the second is of the rest
# Letters are the hardest, having no pips to count. A rare one would be taken for its rival, as a heavy H for a B.
MARK_POOL = [*PRINTED, *"JQKRDVBH" * 2, "A", "10"]


@dataclass(frozen=True)
class Index:
    image: Array
    mark: str


def synthetic_index(dice: Dice, library: Library, corners: Corners, props: Props) -> Index:
    camera = Camera((0, 0), CARD_LENGTH, roll=dice.uniform(0, math.tau))
    canvas, mark = (
        Canvas(camera.view_of(props.table(dice), log_uniform(dice, 1, 5), *INDEX_SIZE)),
        pick(dice, MARK_POOL),
    )

    def lay_another(x: float, y: float) -> None:
        angle = dice.normal(0, pick(dice, [0.1, 1.5]))
        canvas.lay(library.draw(dice, 0.3)[0], placed(x, y, angle, 0.71 * CARD_LENGTH, CARD_LENGTH), shadow=0.3)

    if dice.random() < 0.2:
        lay_another(*dice.normal([55, 75], 20))
    place = pick(dice, PLACES)
    on_the_right = place is CARD_IN_RIGHT_INDEX
    if not on_the_right and dice.random() < PICTURED_SHARE:
        face, turn = corners.draw_pictured(dice, mark), 0
    elif place is not CARD_IN_WIDE_INDEX and dice.random() < DRAWN_AFRESH_SHARE:
        face, turn = corners.draw(dice, mark, on_the_right), 0
    else:
        face, turn = library.draw_marked(dice, mark, on_the_right and dice.random() < 0.7), pick(dice, [0, 0, 0, 2])
    face = faces.with_frame(dice, face) if dice.random() < 0.1 else face
    quad = np.roll(misplaced(dice, place), turn, axis=0)
    canvas.lay(damage.worn(dice, face), quad, shadow=dice.uniform(0.05, 0.45))
    if (cover := dice.random()) < 0.05:
        lay_another(*dice.normal([40, 50], 45))
    elif cover < 0.08:
        x, y = dice.normal([20, 25], 25)
        canvas.lay(props.hand(dice), placed(x, y, dice.uniform(0, math.tau), 3 * CARD_LENGTH, CARD_LENGTH), shadow=0.3)
    card_pixels = CARD_LENGTH * (log_uniform(dice, 0.42, 1) if dice.random() < 0.75 else 1.0)
    detail = min(card_pixels / edge_lengths(place)[1], 1.0)
    image = damage.lit(dice, damage.soiled(dice, canvas.image, CARD_LENGTH / 2), CARD_LENGTH / 2.5)
    return Index(damage.filmed_askew(dice, image, detail), mark)


def index_of(crop: Crop) -> Index:
    warp = homography(CARD_IN_CROP, CARD_IN_INDEX)
    return Index(cv2.warpPerspective(crop.image, warp, INDEX_SIZE, borderMode=cv2.BORDER_REPLICATE), crop.mark)


def shifted(dice: Dice, index: Index) -> Index:
    """The same corner a little askew, and perhaps in other colours."""
    warp = np.column_stack([np.eye(2) + dice.normal(0, 0.05, (2, 2)), dice.uniform(-2, 2, 2)])
    image = cv2.warpAffine(index.image, warp, INDEX_SIZE, borderMode=cv2.BORDER_REPLICATE)
    return replace(index, image=image[..., dice.permutation(3)] if dice.random() < 0.3 else image)
