"""Tables, hands and clutter for training scenes."""

from pathlib import Path

import cv2
import numpy as np

from companion.vision.geometry import Array
from datasets import paint
from datasets.canvas import Canvas, placed
from datasets.folders import SHARED_ART, TRAINING_PHOTOS, read_image
from datasets.glyphs import index_fonts
from datasets.lookalikes import LOOKALIKES
from datasets.mats import crowded_mat, printed_mat
from datasets.paint import Dice, between, pick

STAMPS = Path("/usr/share/tuxpaint/stamps")
TEXTURE_SIDE = 256
MAT_SHARE = 0.22


def _square(image: Array, side: int = TEXTURE_SIDE) -> Array:
    return paint.resized(image, side, side)


def stamps(lettered: bool = True) -> list[Array]:
    """Cut-out animals, toys and food. `lettered` adds letters and digits, which on a face would belie its rank."""
    files = (file for file in sorted(STAMPS.rglob("*.png")) if lettered or not {"alphabets", "math"} & {*file.parts})
    images = (read_image(file, cv2.IMREAD_UNCHANGED) for file in files)
    return [_square(s, 96) for s in images if s.ndim == 3 and s.shape[2] == 4 and s.dtype == np.uint8]


def with_forearm(hand: Array) -> Array:
    """The cut-outs stop at the wrist, on their right."""
    small = paint.resized(hand, 150, 100)[:, :-3]
    return cv2.copyMakeBorder(small, 0, 0, 0, 153, cv2.BORDER_REPLICATE)


def _patterned_cloth(dice: Dice) -> Array:
    colours = [paint.any_colour(dice) for _ in range(between(dice, 1, 4))]
    cloth = paint.filled(TEXTURE_SIDE, TEXTURE_SIDE, paint.any_colour(dice))
    kind = dice.random()
    if kind < 0.3:
        period = between(dice, 6, 60)
        stripes = np.tile((np.arange(TEXTURE_SIDE) % period < period * dice.uniform(0.1, 0.5)), (TEXTURE_SIDE, 1))
        weave = (stripes * 0.5 + stripes.T * pick(dice, [0, 0.5])).astype(np.float32)
        return paint.blend(cloth, paint.filled(TEXTURE_SIDE, TEXTURE_SIDE, colours[0]), weave)
    if kind < 0.5:
        paint.scatter_words(dice, cloth, between(dice, 3, 25), colours[0])
    else:
        paint.scribble(dice, cloth, between(dice, 5, 120), colours)
    return cloth


def _tiles(dice: Dice) -> Array:
    """Tiles and bricks, which are easily taken for plain backs."""
    height, width = TEXTURE_SIDE // between(dice, 3, 10), TEXTURE_SIDE // between(dice, 2, 8)
    colour, joint = paint.any_colour(dice), between(dice, 1, 4)
    grout = pick(dice, [paint.any_colour(dice), paint.near_colour(dice, (225, 225, 225), 15)])
    wall, stagger = paint.filled(TEXTURE_SIDE, TEXTURE_SIDE, grout), pick(dice, [0, width // 2])
    for row, top in enumerate(range(0, TEXTURE_SIDE, height)):
        for left in range(-stagger * (row % 2), TEXTURE_SIDE, width):
            far = (left + width - joint - 1, top + height - joint - 1)
            cv2.rectangle(wall, (left, top), far, paint.near_colour(dice, colour, 5), -1)
    return wall


def _speckled(dice: Dice) -> Array:
    """Stone or terrazzo, whose flecks hide a pale card's edge."""
    stone = paint.filled(TEXTURE_SIDE, TEXTURE_SIDE, paint.near_colour(dice, (between(dice, 120, 240),) * 3, 12))
    for _ in range(between(dice, 1, 3)):
        flecks = paint.smooth_noise(dice, TEXTURE_SIDE, TEXTURE_SIDE, between(dice, 15, 90)) - dice.uniform(0.2, 1.2)
        colour = paint.near_colour(dice, (between(dice, 20, 250),) * 3, 20)
        stone = paint.blend(stone, paint.filled(TEXTURE_SIDE, TEXTURE_SIDE, colour), (2 * flecks).clip(0, 1))
    return stone


def _woven(dice: Dice) -> Array:
    """Wicker, sacking or wool, whose shadows show through a clear card as plainly as its edge does."""
    count = between(dice, 10, 50)
    y, x = np.indices((TEXTURE_SIDE, TEXTURE_SIDE)) * count / TEXTURE_SIDE * [[[dice.uniform(0.5, 1)]], [[1]]]
    x, y = (axis + 0.12 * paint.smooth_noise(dice, TEXTURE_SIDE, TEXTURE_SIDE, count) for axis in (x, y))
    y += pick(dice, [0, 0.5]) * np.floor(x) + pick(dice, [0, 0, 1]) * abs(x % 2 - 1)
    height = (abs(np.sin(np.pi * x)) * abs(np.sin(np.pi * y))) ** dice.uniform(0.2, 0.8)
    colour = pick(dice, [paint.any_colour(dice), paint.near_colour(dice, (between(dice, 150, 240),) * 3, 18)])
    return np.asarray(((1 - dice.uniform(0.2, 0.7) * (1 - height))[..., None] * colour).astype(np.uint8))


class Props:
    def __init__(self) -> None:
        textures = SHARED_ART / "textures"
        self._photos = [_square(read_image(file), 384) for file in sorted(textures.glob("*.jpg"))]
        self._chips = [
            _square(read_image(f)[:, 90:-90], 384) for f in sorted((TRAINING_PHOTOS / "neg_chips").glob("*.jpg"))
        ]
        self._swatches = [read_image(file)[3:-3, 3:-3].copy() for file in sorted(textures.glob("swatches/*.jpg"))]
        self._hands = [
            with_forearm(read_image(f, cv2.IMREAD_UNCHANGED)) for f in sorted(SHARED_ART.glob("hands/*.png"))
        ]
        self._stamps = stamps()
        dice = np.random.default_rng(0)
        makers = (_patterned_cloth, _patterned_cloth, _tiles, _speckled, _woven)
        self._cloths = [make(dice) for make in makers for _ in range(300)]
        fonts = index_fonts()
        self._mats = [
            make(dice, fonts, self._stamps) for make in (printed_mat, printed_mat, crowded_mat) for _ in range(600)
        ]
        self._printed = [self._printed_matter(dice) for _ in range(2500)]
        self._lookalikes = [make(dice, self._printed_matter(dice)) for make in LOOKALIKES for _ in range(300)]

    def mat(self, dice: Dice) -> Array:
        mat = pick(dice, self._mats)
        return np.ascontiguousarray(mat[..., dice.permutation(3)]) if dice.random() < 0.3 else mat

    def table(self, dice: Dice) -> Array:
        if dice.random() < MAT_SHARE:
            return self.mat(dice)
        kind = dice.random()
        if kind < 0.12:
            tone = between(dice, 185, 250)
            white = paint.filled(122, 122, paint.near_colour(dice, (tone, tone, tone), 4))
            grain = dice.uniform(0, 0.2)
            return cv2.addWeighted(white, 1 - grain, _square(pick(dice, self._swatches), 122), grain, 0)
        if kind < 0.22:
            return paint.filled(32, 32, paint.any_colour(dice))
        texture = pick(dice, pick(dice, [self._swatches] * 5 + [self._cloths] * 4 + [self._photos] * 2 + [self._chips]))
        if dice.random() < 0.25:
            texture = np.ascontiguousarray(texture[..., dice.permutation(3)])
        return cv2.convertScaleAbs(texture, alpha=paint.log_uniform(dice, 0.4, 1.4))

    def hand(self, dice: Dice) -> Array:
        """Fingers to the left, three times as long as it is wide."""
        tone = pick(dice, [dice.uniform(0.35, 0.8), dice.uniform(0.8, 1.35)])
        blue, green, red = tone * dice.normal(1, 0.05, 3)
        hand = cv2.transform(pick(dice, self._hands)[:: pick(dice, [1, -1])], np.diag([blue, green, red, 1]))
        return cv2.blur(hand, (between(dice, 2, 9), between(dice, 1, 4))) if dice.random() < 0.3 else hand

    def clutter(self, dice: Dice) -> Array:
        """Something that is not a playing card, though it may be shaped like one."""
        if dice.random() < 0.6:
            return pick(dice, pick(dice, [self._stamps, self._lookalikes, self._lookalikes]))
        return cv2.cvtColor(pick(dice, self._printed), cv2.COLOR_BGR2BGRA)

    def _printed_matter(self, dice: Dice) -> Array:
        """A book, a leaflet, an envelope or a screen."""
        page = Canvas(
            paint.filled(160, 160, pick(dice, [(240, 240, 240), (240, 240, 240), (20, 20, 20), paint.any_colour(dice)]))
        )
        if dice.random() < 0.35:
            inset = pick(dice, [0, 0, between(dice, 5, 45)])
            page.image[inset : 160 - inset, inset : 160 - inset] = _square(self.table(dice), 160 - 2 * inset)
        if dice.random() < 0.25:
            paint.scribble(dice, page.image, between(dice, 3, 60), [paint.any_colour(dice) for _ in range(4)])
        for _ in range(pick(dice, [0, 0, 1, 1, 2, 8])):
            side = paint.log_uniform(dice, 30, 170)
            x, y = dice.uniform(30, 130, 2)
            page.lay(pick(dice, self._stamps), placed(x, y, dice.normal(0, 0.3), side, side))
        for _ in range(pick(dice, [0, 1, 1, 2])):
            paint.scatter_words(dice, page.image, between(dice, 1, 9), paint.any_colour(dice))
        return np.ascontiguousarray(np.rot90(page.image, between(dice, 0, 3)))
