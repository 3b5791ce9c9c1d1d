"""One corner of a card, drawn afresh each time, so that nothing near an index gives its mark away."""

import cv2
import numpy as np

from companion.rules.cards import SUITS
from companion.vision.geometry import Array
from datasets import faces, glyphs, paint, published
from datasets.faces import ASPECT, FACE_HEIGHT, FACE_WIDTH, black_plastic, random_style
from datasets.library import BLACK_SHARE, CONTINENTAL_SHARE, Library
from datasets.paint import Dice, between, log_uniform, pick, stamp
from datasets.pips import drawn_pips

PIP_SETS = 40
UNTURNED_SHARE = 0.04
# The rest of the card lies outside the index reader's picture.
CORNER = np.s_[:110, :90]


class Corners:
    def __init__(self, library: Library) -> None:
        dice = np.random.default_rng(0)
        self._library, self._fonts = library, glyphs.index_fonts()
        self._pips = [paint.resized(drawn_pips(dice)[suit], 48, 48) for suit in SUITS * PIP_SETS]

    def _print_body(self, dice: Dice, face: Array, left: int) -> None:
        """The middle of some other card."""
        top, from_x, from_y = between(dice, 4, 40), between(dice, 22, 45), between(dice, 10, 60)
        area = face[CORNER][top:, left:]
        if area.size:
            other = self._library.draw(dice, 0)[0][from_y:, from_x:][: area.shape[0], : area.shape[1]]
            area[:] = cv2.multiply(area, other, scale=1 / 255) if area.max() > 128 else 255 - other

    def draw(self, dice: Dice, mark: str, on_the_right: bool) -> Array:
        """A face with only that top corner printed."""
        style, pip = random_style(dice, {}, {}), pick(dice, self._pips)
        style = black_plastic(dice, style) if dice.random() < BLACK_SHARE else style
        face, ink = paint.filled(FACE_HEIGHT, FACE_WIDTH, style.paper), style.inks[pick(dice, SUITS)]
        glyph = glyphs.any_lettering(dice, mark, self._fonts)
        if dice.random() < UNTURNED_SHARE:
            glyph, pip = glyph[::-1, ::-1], pip[::-1]
        height = log_uniform(dice, 0.048, 0.15)
        slimness = min(glyph.shape[1] / glyph.shape[0], dice.uniform(0.7, 1.25))  # a 10 is squeezed to fit
        width = min(height * ASPECT * slimness * dice.uniform(0.62, 1.2), 0.22)
        x, y = dice.uniform(0.025, 0.1) + width / 2, dice.uniform(0.02, 0.075) + height / 2
        self._print_body(dice, face, round((x + width / 2 + log_uniform(dice, 0.01, 0.2)) * FACE_WIDTH))
        for _ in range(pick(dice, [0, 1, 1, 1, 1, 2])):
            is_large = dice.random() < 0.3
            side = dice.uniform(0.13, 0.27) if is_large else height * dice.uniform(0.8, 1.5)
            below = y + height / 2 + side / ASPECT / 2 + height * dice.uniform(-0.1 if is_large else 0.05, 0.4)
            stamp(face, pip, ink, (x + is_large * dice.uniform(0, 0.14), below, side, side / ASPECT))
        stamp(face, glyph[:, ::-1] if on_the_right else glyph, ink, (x, y, width, height))
        if dice.random() < 0.6:  # soft print, or a lens out of focus
            face[CORNER] = cv2.GaussianBlur(face[CORNER], (0, 0), dice.uniform(0.4, 1.4))
        return cv2.flip(face, 1) if on_the_right else face

    def draw_pictured(self, dice: Dice, mark: str) -> Array:
        """A whole face laid out as a court, whatever its mark. Otherwise a frame would make a blurred 10 a king."""
        font, suit = pick(dice, self._fonts), pick(dice, SUITS)
        letters = glyphs.font_indices(dice, [mark, "8"], font)
        if dice.random() < 0.4:
            letters[mark] = glyphs.any_lettering(dice, mark, self._fonts)
        style = random_style(dice, letters, {suit: pick(dice, self._pips)})
        style = black_plastic(dice, style) if dice.random() < BLACK_SHARE else style
        style = faces.continental(dice, style) if dice.random() < CONTINENTAL_SHARE else style
        picture = published.lifted_picture(self._library.draw_marked(dice, pick(dice, list("JQK"))))
        return faces.compose_face(dice, style, mark, suit, picture, pictured=True)
