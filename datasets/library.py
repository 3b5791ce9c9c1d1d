"""The pool of card art that training draws on. `python -m datasets.library` builds it."""

import argparse
import json
import os
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import cv2
import numpy as np

from companion.rules.cards import RANKS, SUITS
from companion.vision.geometry import Array, rectangle
from companion.vision.labels import PRINTED
from datasets import faces, glyphs, middles, novelty, paint, pipless, published
from datasets.canvas import Canvas, placed
from datasets.folders import CACHE, SHARED_ART, TRAINING_PHOTOS, read_image
from datasets.paint import Dice, pick
from datasets.pips import drawn_pips
from datasets.props import stamps

STYLES = 2000
FACES_PER_STYLE = 8
BACKS_PER_STYLE = 0.8
# Published decks are few but true to life, so they are drawn more often than their number suggests.
PUBLISHED_SHARE = 0.2
CONTINENTAL_SHARE = 0.22
ONE_WAY_UP_SHARE = 0.12
GIANT_SHARE, BLACK_SHARE = 0.14, 0.08  # beyond the few that random styles have
NOVELTIES_PER_STYLE, PIPLESS_PER_STYLE = 4, 4
UNLETTERED_SHARE = 0.6  # of styles
UNLETTERED = "COURT"  # the mark of a jack, queen or king that does not say which it is
BARE_ACE_SHARE, BARE_ACE = 0.2, "PIP"  # an ace with no index, which the index reader must not be shown
NUMBERS_REDRAWN = 0.35
DARK_PAPER = 70
# Courts are the hardest to tell apart, having no pips to count.
MARK_POOL = [*RANKS * 5, *"JQK" * 2, "A", *PRINTED[len(RANKS) :], *"RDVBH"]
Entry = tuple[Array, str, str]


def _complete(parts: dict[str, Array | None]) -> dict[str, Array]:
    return {name: part for name, part in parts.items() if part is not None}


def _photographs() -> list[Array]:
    files = [*(SHARED_ART / "textures").rglob("*.jpg"), *(TRAINING_PHOTOS / "neg_chips").glob("*.jpg")]
    return [paint.resized(read_image(file), middles.SIDE, middles.SIDE) for file in sorted(files)]


def _composed(dice: Dice, decks: list[published.Deck]) -> Iterator[tuple[Entry, bool]]:
    """Without end, each with whether it has an index on the right."""
    fonts = glyphs.index_fonts()
    slab_fonts = [font for font in fonts if "Slab" in font.name or "bonum" in font.name or "Charis" in font.name]
    indices = [_complete({m: published.lifted_index(f) for (m, s), f in d.faces.items() if s == "S"}) for d in decks]
    pips = [_complete({suit: published.lifted_pip(deck.faces["3", suit]) for suit in SUITS}) for deck in decks]
    pictures = {
        suit: [
            published.lifted_picture(f)
            for d in decks
            for (m, s), f in d.faces.items()
            if s == suit and m in "JQKRDVB" and d.name != "simplistic" and "-bf" not in d.name
        ]
        for suit in SUITS
    }
    jesters = [published.lifted_picture(joker) for deck in decks for joker in deck.jokers]
    cartoons, photos = stamps(lettered=False), _photographs()
    while True:
        letters = glyphs.font_indices(dice, list(PRINTED), pick(dice, pick(dice, [fonts, fonts, slab_fonts])))
        if dice.random() < 0.4:
            weight = paint.between(dice, 1, 4)
            letters |= {mark: glyphs.thickened(mask, weight, weight) for mark, mask in pick(dice, indices).items()}
        is_continental = dice.random() < CONTINENTAL_SHARE
        is_giant = not is_continental and dice.random() < GIANT_SHARE
        if dice.random() < (0.6 if is_continental or is_giant else 0.2):
            varied = {mark: glyphs.any_lettering(dice, mark, fonts) for mark in letters}
            letters = varied if is_giant or dice.random() < 0.7 else glyphs.coarsened(dice, letters)
        symbols = drawn_pips(dice) | (pick(dice, pips) if dice.random() < 0.7 else {})
        style = faces.random_style(dice, letters, symbols)
        while is_giant and not style.one_big_symbol:
            style = faces.random_style(dice, letters, symbols)
        style = faces.black_plastic(dice, style) if dice.random() < BLACK_SHARE else style
        style = faces.continental(dice, style) if is_continental else style
        style = faces.one_way_up(dice, style) if not is_continental and dice.random() < ONE_WAY_UP_SHARE else style
        marks = MARK_POOL + ["6", "9", "9", "10"] * 15 * style.one_way_up  # only their pips tell these apart
        for _ in range(FACES_PER_STYLE):
            mark, suit = pick(dice, marks), pick(dice, SUITS)
            picture = pick(dice, pictures[suit]) if dice.random() < 0.92 else faces.drawn_court(dice)
            if dice.random() < 0.1:  # children's decks have animals and cartoons
                page = Canvas(paint.filled(140, 100, pick(dice, [(255, 255, 255), paint.any_colour(dice)])))
                page.lay(pick(dice, cartoons), rectangle(0, 10, 100, 130))
                picture = page.image
            picture = picture[:, :: pick(dice, [1, -1])]
            picture = picture[..., dice.permutation(3)] if dice.random() < 0.25 else picture
            face = faces.compose_face(dice, style, mark, suit, np.ascontiguousarray(picture))
            yield (face, mark, suit), style.four_corners
        for _ in range(NOVELTIES_PER_STYLE):
            mark, suit = pick(dice, [*MARK_POOL, *RANKS[:9] * 4, *"JQK" * 3]), pick(dice, SUITS)
            # A jester too, since only its index tells a designer's court from a joker.
            picture = pick(dice, [pick(dice, pictures[suit])] * 3 + [pick(dice, jesters), faces.drawn_court(dice)])
            face, suit, on_the_right = novelty.novelty_face(dice, style, mark, suit, picture, cartoons)
            yield (face, mark, suit), on_the_right
        for _ in range(PIPLESS_PER_STYLE):
            layout, mark, suit = pipless.random_layout(dice), pick(dice, [*RANKS * 6, *PRINTED]), pick(dice, SUITS)
            portraits = pick(dice, [photos, pictures[suit]])
            middle = middles.any_middle(dice, fonts, cartoons, portraits) if dice.random() < 0.8 else None
            face = pipless.pipless_face(dice, style, layout, mark, suit, middle)
            yield (face, mark, "" if layout.suit_place == "nowhere" else suit), any(layout.sides)
        if dice.random() < UNLETTERED_SHARE:
            suit = pick(dice, SUITS)
            picture = np.ascontiguousarray(pick(dice, pictures[suit])[:, :: pick(dice, [1, -1])])
            yield (pipless.unlettered_court(dice, style, suit, picture), UNLETTERED, suit), False
        if dice.random() < BARE_ACE_SHARE:
            suit = pick(dice, SUITS)
            yield (faces.ace_with_no_index(dice, style, suit), BARE_ACE, suit), False
        if dice.random() < 0.1:
            yield (faces.compose_joker(dice, style, pick(dice, jesters)), "JOKER", ""), False


def _backs(dice: Dice, decks: list[published.Deck]) -> Iterator[Entry]:
    swatches = sorted((SHARED_ART / "textures" / "swatches").glob("*.jpg"))
    cartoons = stamps()
    drawn = [back for deck in decks for back in deck.backs]
    fonts, photos = glyphs.index_fonts(), _photographs()
    while True:
        if dice.random() < 0.02:
            yield pick(dice, drawn)[..., dice.permutation(3)], "BACK", ""
        elif dice.random() < 0.08:
            yield pipless.logo_back(dice, middles.any_middle(dice, fonts, cartoons, photos)), "BACK", ""
        elif dice.random() < 0.08:
            yield novelty.ground(dice, paint.near_colour(dice, (90, 70, 70), 60), paint.any_colour(dice)), "BACK", ""
        elif dice.random() < 0.28:
            yield novelty.strewn_back(dice, cartoons), "BACK", ""
        elif dice.random() < 0.35:  # souvenir and children's decks
            photo = paint.resized(read_image(pick(dice, swatches)), faces.FACE_WIDTH, faces.FACE_HEIGHT)
            plain = paint.filled(faces.FACE_HEIGHT, faces.FACE_WIDTH, paint.any_colour(dice))
            page = Canvas(pick(dice, [photo, plain]))
            for _ in range(pick(dice, [0, 1, 1, 1, 2, 9])):
                (x, y), side = dice.normal([80, 112], [15, 35]), paint.log_uniform(dice, 50, 160)
                page.lay(pick(dice, cartoons), placed(x, y, dice.normal(0, 0.15), side, 1.2 * side))
            yield faces.with_border(dice, page.image, paint.any_colour(dice)), "BACK", ""
        else:
            yield faces.compose_back(dice), "BACK", ""


def _fill(decks: list[published.Deck], seed: int, fronts: range, backs: range) -> dict[int, tuple[str, str, bool]]:
    """Draws into these places of the file. Gives each one's mark, suit, and whether it has an index on the right."""
    cv2.setNumThreads(0)
    dice, images = np.random.default_rng([seed, fronts.start]), np.load(CACHE / "faces.npy", mmap_mode="r+")
    labels = {}
    for place, ((image, mark, suit), on_the_right) in zip(fronts, _composed(dice, decks), strict=False):
        images[place], labels[place] = image, (mark, suit, on_the_right)
    for place, (image, mark, suit) in zip(backs, _backs(dice, decks), strict=False):
        images[place], labels[place] = image, (mark, suit, False)
    return labels


def build(styles: int, seed: int) -> None:
    decks, jobs = published.published_decks(), os.cpu_count() or 1
    entries = [(face, mark, suit) for deck in decks for (mark, suit), face in deck.faces.items()]
    entries += [(joker, "JOKER", "") for deck in decks for joker in deck.jokers]
    fronts = range(len(entries), len(entries) + styles * (FACES_PER_STYLE + NOVELTIES_PER_STYLE + PIPLESS_PER_STYLE))
    backs = range(fronts.stop, fronts.stop + round(styles * BACKS_PER_STYLE))
    (CACHE / "faces.npy").unlink(missing_ok=True)  # a training run may have it mapped
    images = np.lib.format.open_memmap(CACHE / "faces.npy", "w+", np.uint8, (backs.stop, *entries[0][0].shape))
    images[: len(entries)] = [image for image, _, _ in entries]
    labels = {place: (mark, suit, False) for place, (_, mark, suit) in enumerate(entries)}
    with ProcessPoolExecutor(jobs) as pool:
        shares = ([places[job::jobs] for job in range(jobs)] for places in (fronts, backs))
        for share in pool.map(partial(_fill, decks, seed), *shares):
            labels |= share
    index = {
        "published": fronts.start,
        "fronts": fronts.stop,
        "on_the_right": [place for place in fronts if labels[place][2]],
        "labels": [labels[place][:2] for place in range(backs.stop)],
    }
    (CACHE / "faces.json").write_text(json.dumps(index))
    print(f"{len(entries)} published faces, {len(fronts)} composed faces, {len(backs)} backs")


def main() -> None:
    parser = argparse.ArgumentParser(description="Render and compose the card art that training draws on.")
    parser.add_argument("--styles", type=int, default=STYLES, help="of composed decks; 1,000 take 1.6 GB")
    parser.add_argument("--seed", type=int, default=0, help="another gives a further run faces that it has not met")
    options = parser.parse_args()
    build(options.styles, options.seed)


class Library:
    def __init__(self) -> None:
        index = json.loads((CACHE / "faces.json").read_text())
        self._images: Array = np.asarray(np.load(CACHE / "faces.npy", mmap_mode="r"))
        self._labels, self._published, self._fronts = index["labels"], index["published"], index["fronts"]
        marks = np.array([mark for mark, _ in self._labels])
        self._numbers = {mark: np.flatnonzero(marks == mark) for mark in PRINTED}
        self._labels = [("A" if mark == BARE_ACE else mark, suit) for mark, suit in self._labels]
        self._on_the_right = {mark: np.intersect1d(self._numbers[mark], index["on_the_right"]) for mark in PRINTED}
        self._dark = np.flatnonzero(self._images[: self._fronts, faces.FACE_HEIGHT // 2, 10].max(axis=1) < DARK_PAPER)

    def draw_dark(self, dice: Dice) -> Entry:
        number = self._dark[dice.integers(len(self._dark))]
        mark, suit = self._labels[number]
        return self._images[number], mark, suit

    def draw_marked(self, dice: Dice, mark: str, indexed_on_the_right: bool = False) -> Array:
        numbers = (self._on_the_right if indexed_on_the_right else self._numbers)[mark]
        published = numbers[: np.searchsorted(numbers, self._published)]
        pool = published if len(published) > 8 and dice.random() < PUBLISHED_SHARE else numbers
        return np.asarray(self._images[pool[dice.integers(len(pool))]])

    def draw_subject(self, dice: Dice, back_share: float) -> Entry:
        """For the reader. Pips are soon learned, so it gets more than its share of letters. Some have a frame."""
        image, mark, suit = self.draw(dice, back_share)
        while mark in RANKS[:9] and dice.random() < NUMBERS_REDRAWN:
            image, mark, suit = self.draw(dice, 0)
        return faces.with_frame(dice, image) if dice.random() < 0.1 else image, mark, suit

    def draw(self, dice: Dice, back_share: float) -> Entry:
        """An image, with its mark and suit."""
        if dice.random() < back_share:
            number = dice.integers(self._fronts, len(self._labels))
        elif dice.random() < PUBLISHED_SHARE:
            number = dice.integers(self._published)
        else:
            number = dice.integers(self._published, self._fronts)
        mark, suit = self._labels[number]
        return self._images[number], mark, suit


if __name__ == "__main__":
    main()
