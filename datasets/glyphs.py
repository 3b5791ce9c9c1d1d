"""Index letters as masks, from fonts."""

import math
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from companion.vision.geometry import Array
from datasets.paint import Dice, between, pick, resized, smooth_noise, trimmed

FONT_FOLDERS = (Path("/usr/share/fonts"), Path("/usr/share/texmf/fonts"))
FAMILIES = (
    *("robotoslab", "texgyre", "dejavu", "liberation", "opensans", "leaguespartan", "oldstandard", "charis"),
    *("robotocondensed", "b612", "comicneue-", "go-", "play-", "quicksand", "terminus", "ptn", "ptf55", "ptf75"),
    *("cabin-", "dosis", "ebgaramond", "prociono", "jura-", "linlibertine_r.", "linlibertine_rb.", "yanone", "gillius"),
    *("tribun", "goudybook", "cardo104", "cardob", "fanwood", "lindenhill", "caladea", "andika", "comfortaa"),
    *("gfsdidot.", "gfsdidotbold.", "clearsans", "tuffy", "opendyslexic-"),
)
UNLIKE_AN_INDEX = ("italic", "oblique", "thin", "hairline", "extralight", "math", "chorus", "cursor-regular")
GLYPH_HEIGHT = 72
FLAT_TOPPED_THREE, WITH_AN_EZH = "\u01b7", ("Charis", "DejaVuSans")


def index_fonts(families: tuple[str, ...] = FAMILIES) -> list[Path]:
    files = sorted(file for folder in FONT_FOLDERS for file in folder.rglob("*.[ot]tf"))
    return [
        file
        for file in files
        if file.name.lower().startswith(families) and not any(word in file.name.lower() for word in UNLIKE_AN_INDEX)
    ]


@cache
def lettering(text: str, font_file: Path | None = None) -> Array:
    """With no file, the font is the one inside Pillow, so it is the same on every machine."""
    font = ImageFont.truetype(font_file, 100) if font_file else ImageFont.load_default(100)
    page = Image.new("L", (110 * len(text) + 40, 190))
    ImageDraw.Draw(page).text((20, 15), text, fill=255, font=font)
    mask = trimmed(np.array(page))
    return resized(mask, mask.shape[1] * GLYPH_HEIGHT / mask.shape[0], GLYPH_HEIGHT)


def thickened(mask: Array, across: int, down: int) -> Array:
    kernel = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (across, down))
    return trimmed(cv2.dilate(np.pad(mask, 8), kernel))


def squared_off(mask: Array, strength: float) -> Array:
    """Push strokes outwards: card makers' digits are boxier than a book's."""
    height, width = mask.shape
    maps = [np.linspace(-1, 1, size, dtype=np.float32) for size in (width, height)]
    xs, ys = ((m + strength * (m**3 - m) + 1) * (len(m) - 1) / 2 for m in maps)
    map_x, map_y = np.meshgrid(xs, ys)
    return cv2.remap(mask, map_x.astype(np.float32), map_y.astype(np.float32), cv2.INTER_LINEAR)


def coarsened(dice: Dice, masks: dict[str, Array]) -> dict[str, Array]:
    """Heavy, blocky and soft, as cheap print is: little but a grey bar tells a B from a D."""
    columns, rows, weight = between(dice, 5, 8), between(dice, 7, 11), between(dice, 3, 11)
    if dice.random() < 0.7:
        barred, middle = masks["D"].copy(), len(masks["D"]) // 2
        bar = round(len(barred) * dice.uniform(0.035, 0.1))
        barred[middle - bar : middle + bar, barred.shape[1] // 5 : -barred.shape[1] // 8] = 255
        masks = masks | {"B": barred}

    def coarse(mark: str, mask: Array) -> Array:
        cells = resized(thickened(mask, weight, 2), columns * len(mark), rows)
        return cv2.resize(cv2.convertScaleAbs(cells, alpha=1.25), mask.shape[::-1], interpolation=cv2.INTER_LINEAR)

    return {mark: coarse(mark, mask) for mark, mask in masks.items()}


def font_indices(dice: Dice, marks: list[str], font_file: Path) -> dict[str, Array]:
    weight = (between(dice, 1, 7), between(dice, 1, 4)) if dice.random() < 0.7 else (1, 1)
    boxiness = dice.uniform(-0.1, 0.4)
    masks = {mark: thickened(squared_off(lettering(mark, font_file), boxiness), *weight) for mark in marks}
    if "10" in marks and dice.random() < 0.5:
        bar = np.full((GLYPH_HEIGHT, between(dice, 8, 14)), 255, np.uint8)
        gap = np.zeros((GLYPH_HEIGHT, between(dice, 6, 12)), np.uint8)
        nought = thickened(squared_off(lettering("0", font_file), boxiness), *weight)
        masks["10"] = np.hstack([bar, gap, resized(nought, between(dice, 34, 48), GLYPH_HEIGHT)])
    return masks


@cache
def dot_matrix(text: str, font_file: Path, size: int, struck_twice: bool) -> Array:
    """The font on a coarse grid, which leaves only the bones of a letter."""
    page = Image.new("1", (3 * size, 2 * size))
    ImageDraw.Draw(page).text((3, 1), text, fill=1, font=ImageFont.truetype(font_file, size))
    dots = np.array(page, np.uint8) * 255
    dots = trimmed(np.maximum(dots, np.roll(dots, struck_twice, axis=1)))
    return resized(dots, dots.shape[1] * GLYPH_HEIGHT / dots.shape[0], GLYPH_HEIGHT)


def with_other_waist(mask: Array, shift: float, pinch: float) -> Array:
    """`pinch` thins the middle bar, and fattens the top and bottom ones."""
    rows = np.linspace(0, 1, len(mask))
    rows += 4 * shift * rows * (1 - rows) - pinch * np.sin(math.tau * rows) / math.tau
    return np.asarray(mask[(rows.clip(0, 1) * (len(mask) - 1)).round().astype(int)])


def wobbled(dice: Dice, mask: Array) -> Array:
    """Slanted and unevenly stretched, as a designer's own lettering is."""
    page = np.pad(mask, 16)
    rows, columns = np.indices(page.shape, np.float32)
    across, down = (smooth_noise(dice, len(page), page.shape[1], 3) * dice.uniform(1, 3.5) for _ in range(2))
    across = across + (rows - len(page) / 2) * dice.normal(0, 0.08)
    maps = (columns + across).astype(np.float32), (rows + down).astype(np.float32)
    return trimmed(cv2.remap(page, *maps, cv2.INTER_LINEAR))


def any_lettering(dice: Dice, mark: str, fonts: list[Path]) -> Array:
    """One mark, in a hand that no other card shares."""
    font, kind = pick(dice, fonts), dice.random()
    if kind < 0.15:
        sturdy = [file for file in fonts if "light" not in file.name.lower()]
        mask = dot_matrix(mark, pick(dice, sturdy), between(dice, 11, 16), dice.random() < 0.7)
    elif kind > 0.85:
        mask = lettering(mark, font)  # a book's thin strokes, which all but vanish on a small card
    else:
        if mark == "3" and dice.random() < 0.35:
            mark, font = FLAT_TOPPED_THREE, pick(dice, [file for file in fonts if file.name.startswith(WITH_AN_EZH)])
        mask = font_indices(dice, [mark], font)[mark]
        mask = thickened(mask, between(dice, 3, 11), between(dice, 1, 4)) if kind < 0.45 else mask
    mask = wobbled(dice, mask) if dice.random() < 0.25 else mask
    return with_other_waist(mask, dice.normal(0, 0.03), dice.uniform(0.2, 0.7) * (dice.random() < 0.4))
