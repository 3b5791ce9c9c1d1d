"""Faces with no pips to count: casino, low-vision and children's decks, and courts that have no letter."""

from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision.geometry import Array
from datasets import faces, middles, paint
from datasets.canvas import Canvas, placed
from datasets.faces import ASPECT, FACE_HEIGHT, FACE_WIDTH, Style
from datasets.paint import Dice, between, log_uniform, pick, stamp

# Where the suit is printed: under the rank, beside it, in the corner across from it, in the middle, or nowhere.
SUIT_PLACES = [*["below"] * 8, *["across"] * 5, *["beside"] * 3, *["middle"] * 2, "nowhere"]


@dataclass(frozen=True)
class Layout:
    """Lengths are shares of the card's width or height. `stretch` is above 1 on a narrow card."""

    height: float
    stretch: float
    margin: tuple[float, float]
    sides: tuple[bool, ...]  # which top corners have the rank: True is the right
    suit_place: str
    suit_size: float
    underlined: bool
    edge_codes: bool
    middle_size: tuple[float, float]

    @property
    def widest(self) -> float:
        return 0.43 - self.margin[0] if len(self.sides) > 1 else 0.54 - self.margin[0]


def random_layout(dice: Dice) -> Layout:
    height = dice.uniform(0.15, 0.3) if dice.random() < 0.6 else dice.uniform(*pick(dice, [(0.09, 0.15), (0.3, 0.44)]))
    suit_place = pick(dice, SUIT_PLACES)
    has_room = suit_place not in ("across", "beside")
    side = log_uniform(dice, 0.18, 0.75 if height < 0.22 else 0.45)
    return Layout(
        height=height,
        stretch=dice.uniform(0.62, 1.3),
        margin=(dice.uniform(0.03, 0.12), dice.uniform(0.025, 0.085 if height < 0.35 else 0.05)),
        sides=(False, True) if has_room and dice.random() < 0.4 else (dice.random() < 0.06,),
        suit_place=suit_place,
        suit_size=min(height * dice.uniform(0.5, 1.1), 0.3),
        underlined=dice.random() < 0.15,
        edge_codes=dice.random() < 0.15,
        middle_size=(side, side / ASPECT * log_uniform(dice, 0.6, 1.6)),
    )


def _print_end(face: Array, style: Style, layout: Layout, mark: str, suit: str) -> None:
    glyph, ink, height, size = style.glyphs[mark], style.inks[suit], layout.height, layout.suit_size
    width = min(height * ASPECT * layout.stretch * glyph.shape[1] / glyph.shape[0], layout.widest)
    (left, top), pip_width = layout.margin, min(size * ASPECT * 0.9 * layout.stretch**0.5, layout.widest, 0.36)
    x, y = left + max(width, pip_width * (layout.suit_place == "below")) / 2, top + height / 2
    if len(layout.sides) > 1 and layout.suit_place == "below":  # the two ends' suits must not meet
        size = max(min(size, 0.47 - top - height), 0.05)
        pip_width = min(pip_width, size * ASPECT)
    pip_places = {
        "below": (x, top + 1.1 * height + size / 2),
        "beside": (left + width + 0.03 + pip_width / 2, y),
        "across": (1 - left - pip_width / 2, top + size / 2 + (height - size) * 0.3),
    }
    for on_the_right in layout.sides:
        stamp(face, glyph, ink, (1 - x if on_the_right else x, y, width, height))
        if layout.underlined and mark in ("6", "9"):
            bar = (1 - x if on_the_right else x, top + 1.06 * height, width, 0.06 * height)
            stamp(face, np.full((4, 4), 255, np.uint8), ink, bar)
        if place := pip_places.get(layout.suit_place):
            stamp(face, style.pips[suit], ink, (1 - place[0] if on_the_right else place[0], place[1], pip_width, size))


def pipless_face(dice: Dice, style: Style, layout: Layout, mark: str, suit: str, middle: Array | None) -> Array:
    """With no `middle`, it has its own rank or suit there, large, or nothing."""
    page = Canvas(paint.filled(FACE_HEIGHT, FACE_WIDTH, style.paper))
    width, height = layout.middle_size
    if layout.suit_place == "middle":
        stamp(page.image, style.pips[suit], style.inks[suit], (0.5, 0.5, min(width, 0.5), min(width, 0.5) / 1.3))
    elif middle is not None:
        # Makers leave the indices clear.
        room = max(0.94 - 2 * (layout.margin[1] + layout.height), 0.16)
        height = min(height, room) if width > 0.3 else height
        page.lay(middle, placed(FACE_WIDTH / 2, FACE_HEIGHT / 2, 0, width * FACE_WIDTH, height * FACE_HEIGHT))
    elif layout.height < 0.24 and dice.random() < 0.65:
        symbol = pick(dice, [style.glyphs[mark], style.glyphs[mark], style.pips[suit]])
        stamp(page.image, symbol, style.inks[suit], (0.5, 0.5, dice.uniform(0.3, 0.5), dice.uniform(0.28, 0.5)))
    face, code = page.image, middles.bar_code(dice)[..., 3]
    edge = pick(dice, [(0.93, 0.5, 0.1, 0.3), (0.62, 0.06, 0.3, 0.07), (0.93, 0.3, 0.1, 0.35)])
    is_clear = len(layout.sides) == 1 and not layout.sides[0] and layout.suit_place in ("below", "middle")
    for _ in range(2):
        if layout.edge_codes:
            stamp(face, code, middles.BLACK, edge if is_clear else (0.95, 0.5, 0.07, 0.16))
        _print_end(face, style, layout, mark, suit)
        face = cv2.rotate(face, cv2.ROTATE_180)
    return face if style.tint is None else cv2.multiply(face, style.tint, dtype=cv2.CV_8U)


def logo_back(dice: Dice, middle: Array) -> Array:
    """Only the lack of an index tells it from a face."""
    ground = pick(dice, [paint.any_colour(dice)] * 3 + [paint.near_colour(dice, (235, 235, 235), 8)])
    page, side = Canvas(paint.filled(FACE_HEIGHT, FACE_WIDTH, ground)), dice.uniform(50, 125)
    for y, angle in pick(dice, [[(112, 0.0)], [(112, 0.0)], [(60, 0.0), (164, np.pi)]]):
        page.lay(middle, placed(80, y, angle, side, min(side, 2 * y - 30)))
    return faces.with_border(dice, page.image, paint.any_colour(dice)) if dice.random() < 0.6 else page.image


def unlettered_court(dice: Dice, style: Style, suit: str, picture: Array) -> Array:
    """As older patterns have them: a figure and its suit, and perhaps the maker's name in tiny print."""
    face = paint.filled(FACE_HEIGHT, FACE_WIDTH, style.paper if max(style.paper) >= 128 else (245, 245, 245))
    figure = np.zeros(face.shape[:2], np.float32)
    reach = pick(dice, [(between(dice, 42, 72), between(dice, 92, 106))] * 2 + [(200, 200)])
    cv2.ellipse(figure, (FACE_WIDTH // 2, FACE_HEIGHT // 2), reach, 0, 0, 360, 1, -1, cv2.LINE_AA)
    x, y = between(dice, 7, 28), between(dice, 6, 18)
    inner = face[y:-y, x:-x]
    inner[:] = paint.blend(inner, paint.resized(picture, inner.shape[1], inner.shape[0]), figure[y:-y, x:-x].copy())
    if dice.random() < 0.7:
        cv2.rectangle(face, (x, y), (FACE_WIDTH - x, FACE_HEIGHT - y), paint.near_colour(dice, (70, 60, 60), 25), 1)
    size, side, small = dice.uniform(0.13, 0.27), pick(dice, [0, 0, 1]), dice.uniform(0.05, 0.11)
    place = (abs(side - x / FACE_WIDTH - 0.02 - size / 2), y / FACE_HEIGHT + dice.uniform(0.01, 0.09) + size / 2.6)
    corners = pick(dice, [(), (), (0.09,), (0.91,), (0.09, 0.91)])
    for _ in range(2):
        stamp(face, style.pips[suit], style.inks[suit], (*place, size, size / 1.25))
        for centre in corners:
            stamp(face, style.pips[suit], style.inks[suit], (centre, 0.06, small, small / 1.25))
        face = cv2.rotate(face, cv2.ROTATE_180)
    return face
