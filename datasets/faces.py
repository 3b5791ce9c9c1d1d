"""Card faces and backs, composed by code from a deck's style."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from companion.vision.geometry import Array
from datasets import paint
from datasets.glyphs import lettering
from datasets.paint import Colour, Dice, between, pick, stamp
from datasets.pips import EIGHT_IN_TWO_COLUMNS, LAYOUTS

FACE_WIDTH, FACE_HEIGHT = 160, 224
ASPECT = FACE_HEIGHT / FACE_WIDTH
ACES = ("A", "1")


@dataclass(frozen=True)
class Style:
    """Lengths are shares of the card's width or height."""

    glyphs: dict[str, Array]
    pips: dict[str, Array]
    inks: dict[str, Colour]
    paper: Colour = (248, 248, 248)
    index_size: tuple[float, float] = (0.115, 0.125)
    index_margin: tuple[float, float] = (0.04, 0.045)
    index_pip: float = 0.11
    index_gap: float = 0.012
    four_corners: bool = False
    pip_size: tuple[float, float] = (0.19, 0.16)
    pip_spread: tuple[float, float] = (0.2, 0.3)
    panel: Colour | None = None
    one_big_symbol: bool = False
    eight_in_two_columns: bool = False
    tint: Array | None = None
    continental: bool = False
    one_way_up: bool = False
    lopsided_nine: bool = False

    @property
    def picture_margin(self) -> tuple[float, float]:
        return self.index_margin[0] + self.index_size[0] + 0.02, max(
            0.04, 0.49 - self.pip_spread[1] - 0.7 * self.pip_size[1]
        )


def _inks(dice: Dice, is_black: bool) -> dict[str, Colour]:
    if is_black:
        dark = paint.near_colour(dice, pick(dice, [(210, 210, 210), (170, 175, 175), (220, 170, 60)]), 10)
        red = paint.near_colour(dice, pick(dice, [(60, 165, 205), (50, 140, 180), (50, 40, 210)]), 12)
    else:
        dark, red = paint.near_colour(dice, (25, 22, 22), 10), paint.near_colour(dice, (40, 30, 205), 18)
    inks = {"C": dark, "S": dark, "D": red, "H": red}
    if not is_black and dice.random() < 0.09:
        inks["C"] = paint.near_colour(dice, (50, 130, 20), 15)
        inks["D"] = paint.near_colour(dice, pick(dice, [(190, 70, 20), (20, 130, 235)]), 15)
    elif not is_black and dice.random() < 0.04:  # novelty inks
        inks = {suit: paint.near_colour(dice, (90, 75, 85), 50) for suit in inks}
    return inks


def random_style(dice: Dice, glyphs: dict[str, Array], pips: dict[str, Array]) -> Style:
    is_black, jumbo, giant = dice.random() < 0.06, dice.random() < 0.27, dice.random() < 0.05
    uniform = dice.uniform
    height = uniform(0.16, 0.33) if giant else uniform(0.135, 0.23) if jumbo else uniform(0.06, 0.14)
    width = min(height * uniform(0.65, 1.4), 0.36 if giant else 0.23)
    margin = (uniform(0.02, 0.06), uniform(0.025, 0.065))
    room = 0.5 - margin[0] - width
    pip_width = min(room * uniform(0.4 if jumbo else 0.46, 0.68), 0.235)
    tone = between(dice, 15, 45) if is_black else between(dice, 232, 255)
    paper = paint.near_colour(dice, (tone - pick(dice, [0, 0, 0, 5, 14]), tone, tone), 2)
    tint = None
    if dice.random() < 0.12:  # aged, marbled or foil paper
        shade = 1 - np.abs(paint.smooth_noise(dice, FACE_HEIGHT, FACE_WIDTH, between(dice, 2, 6))) * uniform(0.02, 0.12)
        colour = paint.near_colour(dice, pick(dice, [(255, 255, 255), (200, 240, 255), (120, 205, 245)]), 14)
        tint = np.asarray(shade[..., None] * colour / 255, np.float32)
    panel = paint.near_colour(dice, pick(dice, [paper, (190, 240, 248)]) if not is_black else paper, 5)
    return Style(
        glyphs=glyphs,
        pips=pips,
        inks=_inks(dice, is_black),
        paper=paper,
        index_size=(width, height),
        index_margin=margin,
        index_pip=min(width * uniform(0.7, 1.2), 0.26),
        index_gap=height * uniform(0.04, 0.38),
        four_corners=dice.random() < 0.25 and width < 0.25,
        pip_size=(pip_width, min(pip_width * uniform(0.72, 0.95), 0.19)),
        pip_spread=(
            room - pip_width * uniform(0.45, 1.0 if jumbo else 0.7),
            uniform(0.17, 0.28) if jumbo else uniform(0.27, 0.34),
        ),
        panel=panel if dice.random() < (0.65 if jumbo else 0.06) else None,
        one_big_symbol=giant,
        eight_in_two_columns=dice.random() < 0.15,
        tint=tint,
    )


def black_plastic(dice: Dice, style: Style) -> Style:
    tone = between(dice, 12, 50)
    paper = paint.near_colour(dice, (tone, tone, tone), 3)
    return replace(style, paper=paper, inks=_inks(dice, True), panel=paper if style.panel else None)


def continental(dice: Dice, style: Style) -> Style:
    """As German and French makers print them: small indices, and courts with no frame and a large pip by each index."""
    height = dice.uniform(0.045, 0.09)
    width = height * dice.uniform(0.8, 1.4)
    return replace(
        style,
        index_size=(width, height),
        index_margin=(dice.uniform(0.03, 0.09), dice.uniform(0.02, 0.06)),
        index_pip=width * dice.uniform(0.8, 1.4),
        four_corners=dice.random() < 0.6,
        pip_size=(0.21, 0.17),
        pip_spread=(0.21, 0.29),
        panel=None,
        one_big_symbol=False,
        continental=True,
    )


def one_way_up(dice: Dice, style: Style) -> Style:
    """As souvenir decks are drawn: the lower index is not turned, so in its corner a 6 is a 9."""
    index_pip, lopsided_nine = style.index_pip * dice.uniform(1, 1.4), dice.random() < 0.5
    return replace(style, one_way_up=True, index_pip=index_pip, four_corners=False, lopsided_nine=lopsided_nine)


def _print_indices(face: Array, style: Style, mark: str, suit: str) -> None:
    (width, height), ink = style.index_size, style.inks[suit]
    glyph, reference = style.glyphs[mark], style.glyphs["8"]
    slimness = (glyph.shape[1] / glyph.shape[0]) / (reference.shape[1] / reference.shape[0])
    x, y = style.index_margin[0] + width / 2, style.index_margin[1] + height / 2
    pip_height = style.index_pip / ASPECT * 1.15
    for way in (1, -1 if style.one_way_up else 1):
        for centre in (x, 1 - x) if style.four_corners else (x,):
            stamp(face, glyph[::way, ::way], ink, (centre, y, width * min(slimness, 1.25), height))
            below = y + height / 2 + style.index_gap + pip_height / 2
            stamp(face, style.pips[suit][::way], ink, (centre, below, style.index_pip, pip_height))
        face[:] = cv2.rotate(face, cv2.ROTATE_180)


def _panel(face: Array, style: Style) -> Array:
    left, top = round(style.picture_margin[0] * FACE_WIDTH), round(style.picture_margin[1] * FACE_HEIGHT)
    return face[top:-top, left:-left]


def _outline(area: Array, colour: Colour) -> None:
    cv2.rectangle(area, (0, 0), (area.shape[1] - 1, area.shape[0] - 1), colour, 1)


def _layout(style: Style, mark: str) -> list[tuple[float, float]]:
    if mark == "8" and style.eight_in_two_columns:
        return EIGHT_IN_TWO_COLUMNS
    return LAYOUTS["10"][:-1] if mark == "9" and style.lopsided_nine else LAYOUTS[mark]


def _print_pips(face: Array, style: Style, mark: str, suit: str) -> None:
    for x, y in _layout(style, mark):
        pip = style.pips[suit][::-1] if y > 0 and not style.one_way_up else style.pips[suit]
        place = (0.5 + x * style.pip_spread[0], 0.5 + y * style.pip_spread[1])
        stamp(face, pip, style.inks[suit], (*place, *style.pip_size))


def _print_ace(dice: Dice, face: Array, style: Style, suit: str) -> None:
    ink, ornate = style.inks[suit], dice.random() < (0.8 if suit == "S" else 0.15)
    width = dice.uniform(0.35, 0.68) if ornate else style.pip_size[0] * pick(dice, [1, 1, 1.3, 1.8])
    y = dice.uniform(0.42, 0.5) if ornate else 0.5
    pip = paint.resized(style.pips[suit], 100, 100)
    if ornate:
        engraving = np.full((100, 100), 255, np.uint8)
        paint.scribble(dice, engraving, between(dice, 5, 70), [(0, 0, 0), (0, 0, 0), (255, 255, 255)])
        engraving[:, 50:] = engraving[:, 49::-1]
        pip = np.maximum(np.minimum(pip, engraving), pip - cv2.erode(pip, np.ones((7, 7), np.uint8)))
        if dice.random() < 0.4:
            wreath = np.zeros((100, 100), np.uint8)
            cv2.circle(wreath, (50, 50), 42, 255, between(dice, 2, 16))
            stamp(face, np.minimum(wreath, 255 - engraving), ink, (0.5, y, width + 0.1, (width + 0.1) / ASPECT))
        for line in range(between(dice, 0, 4)):
            words = lettering("".join(dice.choice(list("PLAYINGCRDSO .0"), 9)) + "E")
            stamp(face, words, ink, (0.5, pick(dice, [0.74, 0.74, 0.1]) + line * 0.045, dice.uniform(0.25, 0.55), 0.03))
    stamp(face, pip, ink, (0.5, y, width, width / ASPECT * 1.15))


def ace_with_no_index(dice: Dice, style: Style, suit: str) -> Array:
    face = paint.filled(FACE_HEIGHT, FACE_WIDTH, style.paper)
    _print_ace(dice, face, style, suit)
    return face


def _print_picture(dice: Dice, face: Array, style: Style, suit: str, picture: Array) -> None:
    panel = _panel(face, style)
    picture = paint.resized(picture, panel.shape[1], panel.shape[0])
    if max(style.paper) < 128:
        grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY).astype(np.float32) / 255
        metal = paint.filled(panel.shape[0], panel.shape[1], style.inks[pick(dice, "HS")])
        panel[:] = paint.blend(panel, metal, grey if dice.random() < 0.5 else 1 - grey)
    else:
        panel[:] = cv2.multiply(picture, panel, scale=1 / 255)
    if dice.random() < 0.75:
        _outline(panel, pick(dice, [style.inks["S"], style.inks[suit], (160, 80, 30)]))
    side = pick(dice, [0.17, 0.17, 0.83])
    for _ in range(2):
        stamp(panel, np.full((4, 4), 255, np.uint8), style.paper, (side, 0.13, 0.26, 0.2))
        stamp(panel, style.pips[suit], style.inks[suit], (side, 0.13, 0.24, 0.18))
        panel[:] = cv2.rotate(panel, cv2.ROTATE_180)


def _print_frameless_picture(dice: Dice, face: Array, style: Style, suit: str, picture: Array) -> None:
    figure = np.zeros(face.shape[:2], np.float32)
    reach = (between(dice, 45, 72), between(dice, 92, 106))
    cv2.ellipse(figure, (FACE_WIDTH // 2, FACE_HEIGHT // 2), reach, 0, 0, 360, 1, -1, cv2.LINE_AA)
    face[:] = paint.blend(
        face, cv2.multiply(paint.resized(picture, FACE_WIDTH, FACE_HEIGHT), face, scale=1 / 255), figure
    )
    width = dice.uniform(0.13, 0.27)
    x = max(style.index_margin[0] + style.index_size[0] / 2 + dice.uniform(0, 0.09), width / 2 + 0.02)
    y = style.index_margin[1] + style.index_size[1] + width / ASPECT / 2 + dice.uniform(-0.01, 0.04)
    for _ in range(2):
        stamp(face, style.pips[suit], style.inks[suit], (x, y, width, width / ASPECT))
        face[:] = cv2.rotate(face, cv2.ROTATE_180)


def compose_face(dice: Dice, style: Style, mark: str, suit: str, picture: Array, pictured: bool = False) -> Array:
    """`picture` is used on court cards, and now and then on others. With `pictured`, it always replaces the pips."""
    face = paint.filled(FACE_HEIGHT, FACE_WIDTH, style.paper)
    if style.panel:
        _panel(face, style)[:] = style.panel
        _outline(_panel(face, style), style.inks["S"])
    if style.one_big_symbol or (mark not in LAYOUTS and dice.random() < 0.03):
        symbol = pick(dice, [style.pips[suit], style.glyphs[mark]])
        room = min(0.5, 1.02 - 2 * style.picture_margin[0]) * dice.uniform(0.65, 1)
        if style.index_size[1] < 0.25 or dice.random() < 0.5:
            stamp(face, symbol, style.inks[suit], (0.5, 0.5, room, room * dice.uniform(0.7, 1)))
    elif mark in LAYOUTS and not pictured and dice.random() < 0.97:
        _print_pips(face, style, mark, suit)
    elif mark in ACES and not pictured and dice.random() < 0.95:
        _print_ace(dice, face, style, suit)
    elif style.continental and max(style.paper) >= 128:
        _print_frameless_picture(dice, face, style, suit, picture)
    else:
        _print_picture(dice, face, style, suit, picture)
    _print_indices(face, style, mark, suit)
    return face if style.tint is None else cv2.multiply(face, style.tint, dtype=cv2.CV_8U)


def compose_joker(dice: Dice, style: Style, picture: Array) -> Array:
    face = paint.filled(FACE_HEIGHT, FACE_WIDTH, style.paper)
    panel = _panel(face, style)
    panel[:] = paint.resized(picture, panel.shape[1], panel.shape[0])
    ink, step = style.inks[pick(dice, "HS")], dice.uniform(0.055, 0.085)
    for _ in range(2):
        for place, letter in enumerate("JOKER"):
            stamp(face, lettering(letter), ink, (0.09, 0.07 + place * step, 0.075, step * 0.85))
        face[:] = cv2.rotate(face, cv2.ROTATE_180)
    return face


def drawn_court(dice: Dice) -> Array:
    """A crowned figure in a patterned robe, the same either way up."""
    red, gold, blue, black, white = (45, 40, 200), (50, 195, 240), (160, 75, 35), (25, 25, 25), (255, 255, 255)
    robe = paint.filled(100, 120, pick(dice, [red, blue]))
    paint.scribble(dice, robe, 70, [red, gold, blue, black, white])
    shape = np.zeros((100, 120), np.float32)
    cv2.ellipse(shape, (60, 100), (62, 48), 0, 0, 360, 1, -1)
    half = paint.blend(paint.filled(100, 120, white), robe, shape)
    cv2.ellipse(half, (66, 42), (23, 22), 0, 0, 360, pick(dice, [gold, black]), -1, cv2.LINE_AA)
    cv2.ellipse(half, (66, 42), (15, 19), 0, 0, 360, (215, 232, 250), -1, cv2.LINE_AA)
    crown = np.array([[46, 27], [42, 5], [55, 16], [66, 2], [77, 16], [90, 5], [86, 27]])
    cv2.fillPoly(half, [crown], pick(dice, [gold, red]), cv2.LINE_AA)
    cv2.polylines(half, [crown], True, black, 1, cv2.LINE_AA)
    for x in (60, 72):
        cv2.circle(half, (x, 39), 2, black, -1, cv2.LINE_AA)
    cv2.ellipse(half, (66, 48), (6, 4), 0, 20, 160, black, 1, cv2.LINE_AA)
    return np.vstack([half, half[::-1, ::-1]])


def compose_back(dice: Dice) -> Array:
    ground = paint.near_colour(
        dice, pick(dice, [(45, 40, 195), (150, 70, 30), (28, 28, 28), paint.any_colour(dice)]), 14
    )
    thread = pick(dice, [(240, 240, 240), (240, 240, 240), paint.any_colour(dice), paint.near_colour(dice, ground, 20)])
    back = paint.filled(FACE_HEIGHT, FACE_WIDTH, ground)
    if dice.random() < 0.4:
        side = between(dice, 4, 16)
        tile = paint.filled(24, 24, ground)
        paint.scribble(dice, tile, between(dice, 4, 12), [thread])
        tile = paint.resized(tile, side, side)
        back = cv2.copyMakeBorder(tile, 0, FACE_HEIGHT - side, 0, FACE_WIDTH - side, cv2.BORDER_REFLECT)
    else:
        paint.scribble(dice, back, between(dice, 60, 350), [thread, ground, ground])
    if dice.random() < 0.6:
        centre, radius = (FACE_WIDTH // 2, pick(dice, [62, FACE_HEIGHT // 2])), between(dice, 15, 45)
        for ring in range(between(dice, 1, 4)):
            cv2.circle(back, centre, radius - ring * 4, (thread, ground)[ring % 2], pick(dice, [-1, 2]), cv2.LINE_AA)
    back[:, FACE_WIDTH // 2 :] = back[:, FACE_WIDTH // 2 - 1 :: -1]
    back[FACE_HEIGHT // 2 :] = back[FACE_HEIGHT // 2 - 1 :: -1]
    if dice.random() < 0.15:
        paint.scatter_words(dice, back, 2, thread)
    return with_border(dice, back, ground) if dice.random() < 0.85 else back


def with_border(dice: Dice, back: Array, line: Colour) -> Array:
    border = between(dice, 5, 14)
    for colour, reach in ((line, border + 2), ((245, 245, 245), border)):
        back[:reach] = back[-reach:] = back[:, :reach] = back[:, -reach:] = colour
    return back


def with_frame(dice: Dice, face: Array) -> Array:
    """A line around the whole card, or one that stops short of the indices, as souvenir decks have."""
    framed, colour, width = face.copy(), paint.any_colour(dice), between(dice, 1, 3)
    if dice.random() < 0.4:
        inset = between(dice, 2, 7)
        return cv2.rectangle(framed, (inset, inset), (FACE_WIDTH - inset, FACE_HEIGHT - inset), colour, width)
    x, y = between(dice, 14, 28), between(dice, 14, 30)
    corner = np.array([[x, between(dice, 75, 110)], [x, FACE_HEIGHT - y], [FACE_WIDTH - 45, FACE_HEIGHT - y]])
    return cv2.polylines(framed, [corner, [FACE_WIDTH, FACE_HEIGHT] - corner], False, colour, width, cv2.LINE_AA)
