"""A deck, a table and hands that owe nothing to anyone else's art, so films of them can ship with the project."""

import cv2
import numpy as np

from companion.rules.cards import RANKS, SUITS, Card
from companion.vision.geometry import Array
from datasets import faces, paint
from datasets.glyphs import lettering, thickened
from datasets.paint import Colour, Dice
from datasets.pips import drawn_pips

SKINS: tuple[Colour, ...] = ((135, 165, 215), (70, 100, 150), (105, 140, 190), (50, 70, 105))


def drawn_deck(dice: Dice) -> dict[Card, Array]:
    black, red = (25, 22, 22), (40, 30, 205)
    glyphs = {rank: thickened(lettering(rank), 6, 5) for rank in RANKS}
    style = faces.Style(glyphs, drawn_pips(dice), {"C": black, "S": black, "D": red, "H": red})
    return {
        Card(rank, suit): faces.compose_face(dice, style, rank, suit, faces.drawn_court(dice))
        for rank in RANKS
        for suit in SUITS
    }


def drawn_back() -> Array:
    """A white lattice on blue."""
    blue, white = (150, 75, 30), (245, 245, 245)
    back = paint.filled(faces.FACE_HEIGHT - 20, faces.FACE_WIDTH - 20, blue)
    for x in range(-210, 350, 14):
        for slant in (-204, 204):
            cv2.line(back, (x, 0), (x + slant, 204), white, 1, cv2.LINE_AA)
    cv2.rectangle(back, (0, 0), (back.shape[1] - 1, back.shape[0] - 1), blue, 5)
    return cv2.copyMakeBorder(back, 10, 10, 10, 10, cv2.BORDER_CONSTANT, value=white)


def drawn_table(dice: Dice) -> Array:
    """Wooden planks."""
    grain = cv2.resize(dice.standard_normal((160, 5), np.float32), (640, 640), interpolation=cv2.INTER_CUBIC)
    shade = 1 + 0.05 * grain + 0.06 * dice.standard_normal(8).repeat(80)[:, None]
    shade[::80] *= 0.7
    return np.asarray(np.clip(shade[..., None] * (58, 96, 140), 0, 255), np.uint8)


def drawn_hand(skin: Colour) -> Array:
    """Fingers to the left, then the palm and a long forearm. Five times as long as it is wide."""
    shape = np.zeros((120, 600), np.uint8)
    for tip, knuckle in (((26, 30), (90, 40)), ((11, 52), (90, 56)), ((18, 74), (90, 71)), ((42, 95), (95, 85))):
        cv2.line(shape, tip, knuckle, 255, 17, cv2.LINE_AA)
    cv2.line(shape, (88, 11), (140, 42), 255, 19, cv2.LINE_AA)
    cv2.ellipse(shape, (122, 62), (56, 34), 0, 0, 360, 255, -1, cv2.LINE_AA)
    cv2.fillConvexPoly(shape, np.array([[150, 39], [600, 22], [600, 102], [150, 86]]), 255, cv2.LINE_AA)
    roundness = 0.7 + 0.3 * np.minimum(cv2.distanceTransform(shape, cv2.DIST_L2, 3) / 12, 1) ** 0.5
    return np.dstack([(paint.filled(120, 600, skin) * roundness[..., None]).astype(np.uint8), shape])
