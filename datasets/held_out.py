"""Decks, tables and hands that training never sees. Benchmarks measure on these, so nothing may train on them."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from companion.rules.cards import RANKS, SUITS, Card
from companion.vision.decks import DECKS
from companion.vision.geometry import Array
from datasets import faces, glyphs, mats, middles, paint, pipless, published
from datasets.folders import CACHE, ROOT, read_image
from datasets.paint import Dice, between, pick
from datasets.pips import drawn_pips
from datasets.props import with_forearm

KDE_FOLDER = Path("/usr/share/carddecks")
# Each of KDE's decks that GNOME does not also have, with the letters on its courts.
ORDINARY = {
    "standard": "standard",
    "jolly-royal": "standard",
    "penguins": "standard",
    "ancient-egyptians": "standard",
    "konqi-modern": "standard",
    "xskat-french": "german",
}
# These have other suits, or one index in the wrong corner.
ODD = ("xskat-german", "oxygen", "oxygen-air", "oxygen-white")
# GNOME's decks that training leaves out: courts with no index, or with other letters.
HISTORIC = ("guyenne-classic", "swiss-xvii", "slavic_costumes", "orell")
# Jack, queen, king and ace, as no --deck reads them.
OTHER_LETTERS = {
    "russian": "\u0412\u0414\u041a\u0422",
    "numbered": ("11", "12", "13", "14"),
    "swedish": ("Kn", "D", "K", "E"),
}
FONT_FAMILIES = ("lato", "vollkorn", "cantarell", "freeserif", "freesans")
MIDDLES = ("bar code", "ring code", "logo", "cartoon", "photograph", "own sign")
PRINTED_TABLES = 12
PROPS = ROOT.parent / "shared" / "games" / "props"
ELEMENT_RANKS = dict(zip(RANKS, [*RANKS[:9], "jack", "queen", "king", "1"], strict=True))
ELEMENT_SUITS = dict(zip(SUITS, ("club", "diamond", "heart", "spade"), strict=True))


@dataclass(frozen=True)
class Pack:
    """`letters` is what --deck it needs."""

    name: str
    faces: dict[Card, Array]
    back: Array
    letters: str = "standard"


def _render_all(name: str, folder: Path) -> None:
    """With Qt, which these decks were drawn for: other renderers can't cut one card out."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6 import QtGui, QtSvg

    _application = QtGui.QGuiApplication.instance() or QtGui.QGuiApplication([])
    renderer = QtSvg.QSvgRenderer(str(next((KDE_FOLDER / f"svg-{name}").glob("*.svgz"))))
    folder.mkdir(parents=True, exist_ok=True)
    for element in [*(f"{rank}_{suit}" for rank in ELEMENT_RANKS.values() for suit in ELEMENT_SUITS.values()), "back"]:
        image = QtGui.QImage(240, 336, QtGui.QImage.Format.Format_ARGB32)
        image.fill(0)
        with QtGui.QPainter(image) as painter:
            renderer.render(painter, element)
        image.save(str(folder / f"{element}.png"))


def _element(name: str, element: str) -> Array:
    file = CACHE / "held_out" / name / f"{element}.png"
    if not file.exists():
        _render_all(name, file.parent)
    return published.as_face(read_image(file, cv2.IMREAD_UNCHANGED))


@cache
def kde_pack(name: str) -> Pack:
    cards = {
        Card(rank, suit): _element(name, f"{ELEMENT_RANKS[rank]}_{ELEMENT_SUITS[suit]}")
        for rank in RANKS
        for suit in SUITS
    }
    return Pack(name, cards, _element(name, "back"), ORDINARY.get(name, "standard"))


def gnome_pack(name: str) -> Pack:
    deck = published.sheet_deck(name, DECKS["standard"])
    return Pack(name, {Card(rank, suit): face for (rank, suit), face in deck.faces.items()}, deck.backs[0])


@cache
def composed_pack(seed: int, letters: str) -> Pack:
    """A random style, with fonts and court pictures that are held out. `letters` is one of DECKS or OTHER_LETTERS."""
    dice = np.random.default_rng([seed, 2**31])
    marks = dict(zip(RANKS, [*RANKS[:9], *(DECKS.get(letters) or OTHER_LETTERS[letters])], strict=True))
    font = pick(dice, glyphs.index_fonts(FONT_FAMILIES if letters in DECKS else ("freeserif", "freesans")))
    indices = glyphs.font_indices(dice, list(marks.values()), font)
    style = faces.random_style(dice, indices | {"A": indices[marks["A"]]}, drawn_pips(dice))
    courts = kde_pack(pick(dice, ["standard", "xskat-french"])).faces

    def face(card: Card) -> Array:
        picture = published.lifted_picture(courts[card if card.rank in "JQK" else Card("K", card.suit)])
        return faces.compose_face(dice, style, "A" if card.rank == "A" else marks[card.rank], card.suit, picture)

    cards = {card: face(card) for card in courts}
    return Pack(f"{letters}-{seed}", cards, faces.compose_back(dice), letters if letters in DECKS else "standard")


def _ring_code(dice: Dice) -> Array:
    """A kind of mark that training has none of."""
    mask = np.zeros((middles.SIDE, middles.SIDE), np.uint8)
    for radius in range(6, 48, 8):
        for start in np.flatnonzero(dice.random(12) < 0.6) * 30.0:
            cv2.ellipse(mask, (48, 48), (radius, radius), 0, start, start + 30, 255, 4, cv2.LINE_AA)
    return middles.inked(mask, middles.BLACK)


def _cartoons() -> list[Array]:
    courts = (face for name in ("penguins", "konqi-modern") for face in kde_pack(name).faces.items())
    return [published.lifted_picture(face) for card, face in courts if card.rank in "JQK"]


@cache
def pipless_pack(seed: int) -> Pack:
    """Large indices in a held-out font, and no pips. The seeds take each of MIDDLES in turn."""
    dice, kind = np.random.default_rng([seed, 2**31 + 1]), MIDDLES[seed % len(MIDDLES)]
    fonts = glyphs.index_fonts(FONT_FAMILIES)
    style = faces.random_style(dice, glyphs.font_indices(dice, list(RANKS), pick(dice, fonts)), drawn_pips(dice))
    layout, logo, cartoons = pipless.random_layout(dice), middles.logo(dice, fonts), _cartoons()
    while layout.suit_place in ("middle", "nowhere"):
        layout = pipless.random_layout(dice)

    def face(card: Card) -> Array:
        middle = {
            "bar code": middles.bar_code(dice),
            "ring code": _ring_code(dice),
            "logo": logo,
            "cartoon": pick(dice, cartoons),
            "photograph": middles.photograph(dice, pick(dice, tables())[:200, :200]),
        }.get(kind)
        return pipless.pipless_face(dice, style, layout, card.rank, card.suit, middle)

    cards = {Card(rank, suit): face(Card(rank, suit)) for rank in RANKS for suit in SUITS}
    return Pack(f"pipless-{seed}", cards, faces.compose_back(dice))


def _board_game(mat: mats.Mat) -> Array:
    """Numbered squares: a design that training has none of."""
    step = mats.SIDE // between(mat.dice, 4, 6)
    for number, (row, column) in enumerate(np.ndindex(mats.SIDE // step, mats.SIDE // step), start=1):
        x, y, ink = column * step, row * step, pick(mat.dice, mat.inks)
        cv2.rectangle(mat.page.image, (x, y), (x + step, y + step), mat.inks[0], 2)
        mat.print(glyphs.lettering(str(number), mat.font), x + step / 2, y + step / 2, 0, 0.45 * step, ink)
    return mat.woven()


@cache
def printed_tables() -> list[Array]:
    """Lettered and pictured mats, in held-out fonts and pictures. Each is meant to be 3 to 7 cards across."""
    dice, fonts = np.random.default_rng(2**31 + 2), glyphs.index_fonts(FONT_FAMILIES)
    # Cut round, since a cartoon on a white oblong would be a card.
    disc = cv2.circle(np.zeros((96, 96), np.uint8), (48, 48), 46, 255, -1, cv2.LINE_AA)
    pictures = [np.dstack([paint.resized(cartoon, 96, 96), disc]) for cartoon in _cartoons()]
    return [
        mats.printed_mat(dice, fonts, pictures) if number % 6 else _board_game(mats.Mat(dice, fonts, pictures))
        for number in range(PRINTED_TABLES)
    ]


@cache
def tables() -> list[Array]:
    return [read_image(file) for file in sorted(PROPS.glob("*.jpg"))]


@cache
def hands() -> list[Array]:
    return [with_forearm(read_image(file, cv2.IMREAD_UNCHANGED)) for file in sorted(PROPS.glob("paper_*.png"))]
