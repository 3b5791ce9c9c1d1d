"""Designers' and children's decks, which break the usual pattern: coloured grounds, other symbols, odd indices."""

from collections.abc import Sequence

import cv2
import numpy as np

from companion.vision.geometry import Array
from datasets import paint
from datasets.canvas import Canvas, placed
from datasets.faces import ACES, ASPECT, FACE_HEIGHT, FACE_WIDTH, Style
from datasets.paint import Colour, Dice, between, pick, stamp
from datasets.pips import EIGHT_IN_TWO_COLUMNS, LAYOUTS

# Which corners have an index: (upside down, on the right).
USUAL_CORNERS, RIGHT_CORNERS = [(False, False), (True, False)], [(False, True), (True, True)]
CORNERS = [*[USUAL_CORNERS] * 3, *[USUAL_CORNERS + RIGHT_CORNERS] * 3, USUAL_CORNERS[:1], *[RIGHT_CORNERS[:1]] * 2]
Places = list[tuple[float, float]]


def _shade(dice: Dice, strength: float) -> Array:
    noise = paint.smooth_noise(dice, FACE_HEIGHT, FACE_WIDTH, between(dice, 2, 3))
    return np.asarray(np.clip(strength * (1 + noise), 0, 0.7))


def ground(dice: Dice, colour: Colour, ink: Colour) -> Array:
    """Paper with a sheen, a watermark or a frame. By itself, it is a back."""
    paper = paint.filled(FACE_HEIGHT, FACE_WIDTH, colour)
    inked = paint.filled(FACE_HEIGHT, FACE_WIDTH, ink)
    paper = paint.blend(paper, inked, _shade(dice, dice.uniform(0, 0.1)))
    if dice.random() < 0.55:
        mark = np.zeros((FACE_HEIGHT, FACE_WIDTH), np.uint8)
        twig, strength = dice.normal([80, 112], 30), dice.uniform(0.05, 0.25)
        if dice.random() < 0.5:
            paint.scribble(dice, mark, between(dice, 10, 60), [(255, 255, 255), (0, 0, 0)])
            mark[:, FACE_WIDTH // 2 :] = mark[:, FACE_WIDTH // 2 - 1 :: -1]
        else:
            strength = dice.uniform(0.2, 0.9)
            for _ in range(between(dice, 2, 6)):
                path = (twig + np.cumsum(dice.normal(dice.normal(0, 6, 2), 4, (12, 2)), axis=0)).astype(np.int32)
                cv2.polylines(mark, [path], False, 255, 1, cv2.LINE_AA)
                for dot in path + dice.integers(-8, 9, path.shape):
                    cv2.circle(mark, dot.tolist(), between(dice, 0, 1), 255, -1)
        tone = pick(dice, [inked, inked, np.full_like(inked, 255)])
        paper = paint.blend(paper, tone, mark.astype(np.float32) * (strength / 255))
    if dice.random() < 0.4:
        inset = between(dice, 5, 16)
        line = pick(dice, [ink, paint.any_colour(dice), paint.near_colour(dice, colour, 30)])
        cv2.rectangle(paper, (inset, inset), (FACE_WIDTH - inset, FACE_HEIGHT - inset), line, 1)
    if dice.random() < 0.4:
        rim = between(dice, 3, 8)
        paper[:rim] = paper[-rim:] = paper[:, :rim] = paper[:, -rim:] = (240, 240, 240)
    return paper


def strewn_back(dice: Dice, cartoons: Sequence[Array]) -> Array:
    """Small figures on pale paper, which only their disorder and the lack of an index tell from pips."""
    paper = paint.near_colour(dice, pick(dice, [(240, 240, 240), (210, 228, 235)]), pick(dice, [4, 15]))
    page, figure, side = (
        Canvas(paint.filled(FACE_HEIGHT, FACE_WIDTH, paper)),
        pick(dice, cartoons),
        dice.uniform(28, 58),
    )
    cells = [(x, y) for x in (40, 80, 120) for y in (38, 87, 137, 186)]
    for cell in dice.permutation(cells)[: between(dice, 3, 9)]:
        figure = pick(dice, [figure[..., [*dice.permutation(3), 3]], figure, pick(dice, cartoons)])
        (x, y), size = dice.normal(cell, 7, 2), side * dice.uniform(0.7, 1.2)
        page.lay(np.ascontiguousarray(figure), placed(x, y, dice.normal(0, 0.3), size, 1.15 * size))
    rim = pick(dice, [paper, paint.any_colour(dice), paint.near_colour(dice, (150, 150, 150), 20)])
    return cv2.rectangle(page.image, (0, 0), (FACE_WIDTH, FACE_HEIGHT), rim, between(dice, 4, 22))


def _colours(dice: Dice, style: Style, suit: str) -> tuple[Colour, Colour]:
    """The ground and the ink."""
    kind = dice.random()
    if kind < 0.3:
        own = (25, 20, 160) if suit in "DH" else (30, 30, 30)
        deep = paint.near_colour(dice, pick(dice, [own, own, (90, 60, 50)]), pick(dice, [10, 35]))
        return deep, paint.near_colour(dice, pick(dice, [(235, 235, 235), (235, 235, 235), (110, 200, 235)]), 10)
    if kind < 0.55 and max(style.paper) >= 128:
        return paint.near_colour(dice, (218, 222, 222), pick(dice, [5, 18])), style.inks[suit]
    return style.paper, style.inks[suit]


def _emblem(dice: Dice, cartoons: Sequence[Array]) -> Array:
    """A symbol of many colours, such as an acorn, a bell, a coin or an animal."""
    if dice.random() < 0.4:
        return pick(dice, cartoons)
    colours = [paint.near_colour(dice, c, 25) for c in ((40, 40, 200), (40, 150, 30), (40, 190, 230), (30, 30, 30))]
    emblem, shape = paint.filled(40, 40, pick(dice, colours)), np.zeros((40, 40), np.uint8)
    paint.scribble(dice, emblem, between(dice, 0, 14), colours)
    for _ in range(between(dice, 1, 3)):
        axes = (between(dice, 8, 19), between(dice, 9, 17))
        cv2.ellipse(shape, (20, between(dice, 15, 25)), axes, 0, 0, 360, 255, -1, cv2.LINE_AA)
    return np.dstack([emblem, shape])


def _counted_places(dice: Dice, mark: str) -> Places:
    count = int(mark)
    if count > 5 and count % 2 == 0 and dice.random() < 0.25:
        return [(x, y) for x in (-1, 1) for y in np.linspace(-1, 1, count // 2).tolist()]
    if mark == "10" and dice.random() < 0.3:
        return [*LAYOUTS["6"], *((0, y * 1.2) for _, y in EIGHT_IN_TWO_COLUMNS[:4])]
    if mark == "9" and dice.random() < 0.2:
        return [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    return LAYOUTS[mark]


def _double_ended_places(dice: Dice, count: int) -> Places:
    """The whole count at each end, as Skat cards have it."""
    rows = min(count // 2, pick(dice, [3, 4, 5]))
    step, top = dice.uniform(0.65, 0.85) / max(rows - 1, 2), dice.uniform(0.7, 1.1)
    half = [(x, 1 - row * step) for x in (-1.0, 1.0) for row in range(rows)]
    half += [(0.0, top - row * top / max(count - 2 * rows, 2.5)) for row in range(count - 2 * rows)]
    return half + [(x, -y) for x, y in half]


def _print_symbols(
    dice: Dice, face: Array, mask: Array, style: Style, mark: str, suit: str, emblem: Array | None
) -> None:
    """Pips go in `mask`, and emblems on the face itself."""
    across, down = dice.uniform(0.17, 0.29), dice.uniform(0.22, 0.35)
    down = dice.uniform(0.11, 0.3) if mark == "2" else dice.uniform(0.17, 0.3) if mark == "3" else down
    width, turned = min(dice.uniform(0.12, 0.26), down * 1.6 if int(mark) < 8 else down * 0.85), dice.random() < 0.5
    places = _counted_places(dice, mark)
    # With the usual pips, a doubled count under 6 would be another card's.
    if dice.random() < (0.5 if emblem is not None else 0.25 * (int(mark) > 5)):
        places, down, turned = _double_ended_places(dice, int(mark)), dice.uniform(0.3, 0.39), True
        width = dice.uniform(0.12, 0.19)
    if emblem is not None and dice.random() < 0.4:
        cv2.line(face, (80, 50), (80, 174), paint.any_colour(dice), between(dice, 2, 5))
    for x, y in places:
        x_share, y_share = 0.5 + x * across, 0.5 + y * down
        if emblem is None:
            pip = style.pips[suit][::-1] if y > 0 and turned else style.pips[suit]
            stamp(mask, pip, (255, 255, 255), (x_share, y_share, width, width / ASPECT * 1.1))
        else:
            side, angle = width * FACE_WIDTH * 1.2, np.pi * (y > 0 and turned)
            Canvas(face).lay(emblem, placed(x_share * FACE_WIDTH, y_share * FACE_HEIGHT, angle, side, side))


def _ornate_frame(dice: Dice) -> Array:
    band, curls = np.zeros((2, 100, 100), np.uint8)
    if dice.random() < 0.5:
        cv2.circle(band, (50, 50), 42, 255, between(dice, 3, 15))
    else:
        cv2.rectangle(band, (7, 7), (92, 92), 255, between(dice, 3, 15))
    paint.scribble(dice, curls, between(dice, 30, 120), [(255, 255, 255), (255, 255, 255), (0, 0, 0)])
    curls[:, 50:] = curls[:, 49::-1]
    return np.asarray(np.minimum(band, curls))


def _print_figure(dice: Dice, face: Array, mask: Array, picture: Array, cartoon: Array) -> None:
    width, height = dice.uniform(0.4, 0.7), dice.uniform(0.4, 0.75)
    if dice.random() < 0.35:
        stamp(mask, _ornate_frame(dice), (255, 255, 255), (0.5, 0.52, width + 0.12, height + 0.1))
    if dice.random() < 0.4:
        stamp(mask, cartoon[..., 3], (255, 255, 255), (0.5, 0.52, width, height))
    else:
        figure = pick(dice, [cartoon, picture])
        Canvas(face).lay(figure, placed(80, 112, 0, width * FACE_WIDTH, height * FACE_HEIGHT))


def _print_index(dice: Dice, mask: Array, glyph: Array, pip: Array, corners: list[tuple[bool, bool]]) -> None:
    height = paint.log_uniform(dice, 0.05, 0.14)
    width = height * ASPECT * glyph.shape[1] / glyph.shape[0] * dice.uniform(0.75, 1.1)
    x, y = dice.uniform(0.03, 0.11) + width / 2, dice.uniform(0.02, 0.08) + height / 2
    pip_size = (height * dice.uniform(0.9, 1.5), height * dice.uniform(0.7, 1))
    is_alone = len(corners) == 1 or dice.random() < 0.5
    for upside_down, on_the_right in corners:
        corner = np.zeros_like(mask)
        centre = 1 - x if on_the_right else x
        stamp(corner, glyph, (255, 255, 255), (centre, y, width, height))
        if not is_alone:
            stamp(corner, pip, (255, 255, 255), (centre, y + 1.1 * height, *pip_size))
        elif len(corners) < 4 and dice.random() < 0.7:
            stamp(corner, pip, (255, 255, 255), (1 - centre, pick(dice, [y, 1 - y]), *pip_size))
        np.maximum(mask, corner[::-1, ::-1] if upside_down else corner, out=mask)


def novelty_face(
    dice: Dice, style: Style, mark: str, suit: str, picture: Array, cartoons: Sequence[Array]
) -> tuple[Array, str, bool]:
    """The face, the suit that can be told from it, and whether it has an index on the right."""
    colour, ink = _colours(dice, style, suit)
    face, mask = ground(dice, colour, ink), np.zeros((FACE_HEIGHT, FACE_WIDTH, 3), np.uint8)
    emblem = _emblem(dice, cartoons) if mark in LAYOUTS and dice.random() < 0.35 else None
    if mark in LAYOUTS:
        _print_symbols(dice, face, mask, style, mark, suit, emblem)
    elif mark in ACES:
        width = dice.uniform(0.2, 0.5)
        stamp(mask, style.pips[suit], (255, 255, 255), (0.5, 0.5, width, width / ASPECT * 1.1))
    else:
        _print_figure(dice, face, mask, picture, pick(dice, cartoons))
    corners = pick(dice, CORNERS if emblem is None else CORNERS[:6])
    mask = (mask * (1 - _shade(dice, dice.uniform(0, 0.3)))[..., None]).astype(np.uint8)
    _print_index(dice, mask, style.glyphs[mark], style.pips[suit], corners)
    face = paint.blend(face, paint.filled(FACE_HEIGHT, FACE_WIDTH, ink), mask[..., 0].astype(np.float32) / 255)
    return face, suit if emblem is None and mark in (*LAYOUTS, *ACES) else "", RIGHT_CORNERS[0] in corners
