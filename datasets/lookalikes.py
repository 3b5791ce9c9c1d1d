"""Things that lie on card tables and look a little like playing cards. Each is a BGRA picture."""

from collections.abc import Callable

import cv2
import numpy as np

from companion.vision.geometry import Array
from datasets import paint
from datasets.glyphs import lettering
from datasets.paint import Colour, Dice, between, pick, stamp

WIDTH, HEIGHT = 112, 160
WHITE, BLACK = (245, 245, 245), (22, 22, 22)
BRIGHT: list[Colour] = [(40, 40, 215), (30, 200, 245), (60, 165, 50), (200, 110, 20), BLACK]


def _rounded(image: Array, radius: int) -> Array:
    mask = np.zeros(image.shape[:2], np.uint8)
    mask[radius:-radius, radius:-radius] = 255
    return np.dstack([image, cv2.dilate(mask, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2))])


def _bordered(border: Colour, ground: Colour, reach: int) -> Array:
    card = paint.filled(HEIGHT, WIDTH, border)
    card[reach:-reach, reach:-reach] = ground
    return card


def colour_card(dice: Dice, _picture: Array) -> Array:
    """From the games where cards have a colour and a number, but no suit."""
    colour = paint.near_colour(dice, pick(dice, BRIGHT), 15)
    card = _bordered(pick(dice, [WHITE, WHITE, WHITE, BLACK]), colour, between(dice, 4, 9))
    sign, solid = lettering(pick(dice, [*"0123456789", "12", "+2", "+4", "X"])), dice.random() < 0.7
    axes = (between(dice, 30, 42), between(dice, 45, 68))
    cv2.ellipse(card, (WIDTH // 2, HEIGHT // 2), axes, dice.uniform(0, 35), 0, 360, WHITE, -1 if solid else 4)
    stamp(card, sign, colour if solid else WHITE, (0.5, 0.5, dice.uniform(0.3, 0.45), dice.uniform(0.28, 0.4)))
    for _ in range(2):
        stamp(card, sign, WHITE, (0.2, 0.15, 0.14, 0.13))
        card = cv2.rotate(card, cv2.ROTATE_180)
    return _rounded(card, 7)


def trading_card(dice: Dice, picture: Array) -> Array:
    card = _bordered(pick(dice, [*BRIGHT, WHITE]), paint.near_colour(dice, (200, 205, 205), 35), between(dice, 3, 8))
    bottom = between(dice, 80, 110)
    card[22:bottom, 11:-11] = paint.resized(picture, WIDTH - 22, bottom - 22)
    for y in (14, *range(bottom + 9, HEIGHT - 12, between(dice, 7, 14))):
        words = lettering("".join(dice.choice(list("aeiorstn HP 0123"), 14)) + "E")
        stamp(card, words, BLACK, (0.5, y / HEIGHT, dice.uniform(0.5, 0.8), dice.uniform(0.03, 0.05)))
    return _rounded(card, 6)


def phone(dice: Dice, picture: Array) -> Array:
    body = _bordered(pick(dice, [BLACK, WHITE, paint.any_colour(dice)]), paint.near_colour(dice, BLACK, 6), 5)
    kind = dice.random()
    if kind < 0.4:
        body[8:-8, 5:-5] = paint.resized(picture, WIDTH - 10, HEIGHT - 16)
        for x, y in np.ndindex(4, between(dice, 0, 6)):
            body[16 + 22 * y : 29 + 22 * y, 11 + 24 * x : 29 + 24 * x] = paint.any_colour(dice)
    elif kind < 0.7:
        body[:] = body[0, 0]
        for lens in range(between(dice, 1, 3)):
            cv2.ellipse(body, (22, 15 + 17 * lens), (10, 7), 0, 0, 360, BLACK, -1, cv2.LINE_AA)
    return _rounded(body, 13)


def disc(dice: Dice, picture: Array) -> Array:
    """A chip or a coaster."""
    face, centre = paint.filled(128, 128, pick(dice, [*BRIGHT, WHITE, WHITE])), (64, 64)
    trim = pick(dice, [WHITE, *BRIGHT])
    if dice.random() < 0.4:
        face = cv2.addWeighted(face, 0.3, paint.resized(picture, 128, 128), 0.7, 0)
    for angle in range(0, 360, pick(dice, [45, 60, 360])):
        cv2.ellipse(face, centre, (57, 57), angle, 0, 14, trim, 12)
    cv2.circle(face, centre, between(dice, 28, 44), trim, pick(dice, [-1, 2]), cv2.LINE_AA)
    stamp(face, lettering(pick(dice, ["5", "10", "25", "100", "A", "BAR"])), pick(dice, BRIGHT), (0.5, 0.5, 0.35, 0.3))
    return _rounded(face, pick(dice, [63, 63, 14]))


def keys(dice: Dice, _picture: Array) -> Array:
    """A keyboard's keys or a word game's tiles, one or several."""
    tone = paint.near_colour(dice, pick(dice, [WHITE, (195, 200, 200), (170, 210, 230), (50, 50, 50)]), 5)
    ink, side = BLACK if tone[0] > 128 else WHITE, pick(dice, [1, 1, 2, 3, 4])

    def key() -> Array:
        cap = _bordered(paint.near_colour(dice, (tone[0] * 3 // 4,) * 3, 3), tone, 13)
        cv2.rectangle(cap, (0, 0), (WIDTH - 1, HEIGHT - 1), BLACK, 6 * (side > 1))
        place = pick(dice, [(0.36, 0.3, 0.2, 0.18), (0.5, 0.5, 0.35, 0.35)])
        stamp(cap, lettering(pick(dice, "ABDEFHJKQRTVWXZ0123456789+?")), ink, place)
        return cap

    board = np.vstack([np.hstack([key() for _ in range(side)]) for _ in range(side)])
    return _rounded(paint.resized(board, WIDTH, HEIGHT), 6)


def dotted(dice: Dice, _picture: Array) -> Array:
    """A domino, a die, a toy brick, a remote control or part of a pegboard, whose dots could be counted as pips."""
    columns, rows = pick(dice, [1, 1, 2, 2, 3, 4]), between(dice, 2, 7)
    ground = paint.near_colour(dice, pick(dice, [*BRIGHT, WHITE, paint.any_colour(dice)]), 15)
    ink = pick(dice, [BLACK if max(ground) > 110 else WHITE] * 3 + [paint.any_colour(dice)])
    block = _bordered(pick(dice, [ground, ground, BLACK, paint.any_colour(dice)]), ground, between(dice, 2, 8))
    if min(ground) > 150 or dice.random() < 0.3:  # with no bar, a pale one would be just like a blurred card
        cv2.line(block, (8, HEIGHT // 2), (WIDTH - 8, HEIGHT // 2), ink, 3)
    pitch = np.array([WIDTH / (columns + 0.4), HEIGHT / (rows + 0.4)])
    axes, missing = (pitch * dice.uniform(0.12, 0.33)).round().astype(int).tolist(), pick(dice, [0, 0, 0.35])
    for place in np.ndindex(columns, rows):
        if dice.random() >= missing:
            cv2.ellipse(block, (pitch * np.add(place, 0.7)).astype(int).tolist(), axes, 0, 0, 360, ink, -1, cv2.LINE_AA)
    return _rounded(block, pick(dice, [1, 6, 12]))


LOOKALIKES: list[Callable[[Dice, Array], Array]] = [colour_card, trading_card, phone, disc, keys, dotted]
