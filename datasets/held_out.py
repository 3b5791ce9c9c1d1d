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
from datasets import faces, glyphs, published
from datasets.folders import CACHE, ROOT, read_image
from datasets.paint import pick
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


@cache
def tables() -> list[Array]:
    return [read_image(file) for file in sorted(PROPS.glob("*.jpg"))]


@cache
def hands() -> list[Array]:
    return [with_forearm(read_image(file, cv2.IMREAD_UNCHANGED)) for file in sorted(PROPS.glob("paper_*.png"))]
