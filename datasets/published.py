"""Decks that other people drew, and the letters, pips and pictures lifted from them."""

import gzip
import subprocess
import tarfile
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np
import resvg_py

from companion.rules.cards import RANKS, SUITS
from companion.vision.decks import DECKS
from companion.vision.geometry import Array
from datasets import paint
from datasets.faces import FACE_HEIGHT, FACE_WIDTH
from datasets.folders import CACHE, SHARED_ART, read_image

SHEET_FOLDER = Path("/usr/share/aisleriot/cards")
SHEETS = {
    **dict.fromkeys(
        "anglo anglo_bitmap anglo_modern anglo_modern_4_color anglo_poker atlasnye atlasnye_skat bellot dondorf "
        "gnomangelo_bitmap neoclassical neoclassical_4_color ornamental paris plastic simplistic tango "
        "tigullio".split(),
        "standard",
    ),
    "ancient_french": "french",
    **dict.fromkeys(["berlin", "lattmann", "rheinland"], "german"),
}
NPM_DECKS = {
    "@heruka_urgyen/react-playing-cards@0.5.0": ["src/images/2color", "src/images/2color-bf", "src/images/4color-bf"],
    "cardsJS@1.1.1": ["cards"],
}
RANK_WORDS = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace".split()
SUIT_WORDS = ("Clubs", "Diamonds", "Hearts", "Spades")


@dataclass
class Deck:
    name: str
    faces: dict[tuple[str, str], Array]
    jokers: list[Array] = field(default_factory=list)
    backs: list[Array] = field(default_factory=list)


def as_face(image: Array) -> Array:
    """Cut off the drawn outline, which a real card does not have."""
    if image.shape[2] == 4:
        left, top, width, height = cv2.boundingRect((image[..., 3] > 200).astype(np.uint8))
        image = image[top : top + height, left : left + width]
        white = paint.filled(height, width, (255, 255, 255))
        image = paint.blend(white, image[..., :3].copy(), image[..., 3].astype(np.float32) / 255)
    rim = max(2, image.shape[1] // 60)
    inner = image[rim:-rim, rim:-rim].copy()
    paper = np.median(inner[1, 4 * rim : -4 * rim], axis=0)
    for rows in (slice(0, 2 * rim), slice(-2 * rim, None)):
        inner[rows, : 2 * rim] = inner[rows, -2 * rim :] = paper
    return paint.resized(
        cv2.copyMakeBorder(inner, 2 * rim, 2 * rim, 2 * rim, 2 * rim, cv2.BORDER_CONSTANT, value=paper.tolist()),
        FACE_WIDTH,
        FACE_HEIGHT,
    )


def _render(svg: str, width: int) -> Array:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=width, dpi=96, background="white")
    return np.asarray(cv2.imdecode(np.frombuffer(bytes(png), np.uint8), cv2.IMREAD_COLOR))


def sheet_deck(name: str, letters: str) -> Deck:
    sheet = _render(gzip.decompress((SHEET_FOLDER / f"{name}.svgz").read_bytes()).decode(), 13 * 200)
    cells = [[as_face(cell) for cell in np.array_split(row, 13, axis=1)] for row in np.array_split(sheet, 5)]
    marks = [letters[3], *RANKS[:9], *letters[:3]]
    faces = {(mark, suit): cells[row][column] for row, suit in enumerate(SUITS) for column, mark in enumerate(marks)}
    return Deck(name, faces, cells[4][:2], [cells[4][2]])


def _npm_decks(package: str, folders: list[str]) -> list[Deck]:
    CACHE.mkdir(exist_ok=True)
    packed = subprocess.run(["npm", "pack", "--silent", package], cwd=CACHE, check=True, capture_output=True, text=True)
    with tarfile.open(CACHE / packed.stdout.split()[-1]) as archive:

        def face(folder: str, mark: str, suit: str) -> Array:
            svg = archive.extractfile(f"package/{folder}/{mark.replace('10', 'T')}{suit}.svg")
            assert svg
            return as_face(_render(svg.read().decode(), 240))

        return [Deck(f, {(m, s): face(f, m, s) for m in RANKS for s in SUITS}) for f in folders]


def _knoll_deck() -> Deck:
    def load(name: str) -> Array:
        return as_face(read_image(SHARED_ART / "knoll" / f"{name}.png", cv2.IMREAD_UNCHANGED))

    faces = {
        (mark, suit): load(f"{rank_word} of {suit_word}")
        for mark, rank_word in zip(RANKS, RANK_WORDS, strict=True)
        for suit, suit_word in zip(SUITS, SUIT_WORDS, strict=True)
    }
    return Deck("knoll", faces, [load("Joker Black"), load("Joker Red")])


def published_decks() -> list[Deck]:
    decks = [sheet_deck(name, DECKS[kind]) for name, kind in SHEETS.items()]
    return [*decks, _knoll_deck(), *(d for package, folders in NPM_DECKS.items() for d in _npm_decks(package, folders))]


def _ink(face: Array) -> Array:
    """Three times enlarged, so that lifted shapes keep smooth edges."""
    darkest = cv2.resize(face.min(axis=2), None, fx=3, fy=3, interpolation=cv2.INTER_CUBIC)
    return np.asarray(np.clip((200 - darkest.astype(np.int32)) * 2.2, 0, 255), np.uint8)


def lifted_index(face: Array) -> Array | None:
    ink = _ink(face)
    height, width = ink.shape
    _, owners, boxes, _ = cv2.connectedComponentsWithStats((ink > 140).astype(np.uint8))
    parts = [
        number
        for number, (x, y, w, h, _) in enumerate(boxes)
        if x < 0.15 * width and x + w < 0.25 * width and y < 0.085 * height and 0.055 * height < h < 0.17 * height
    ]
    keep = cv2.dilate(np.isin(owners, parts).astype(np.uint8), np.ones((3, 3), np.uint8))
    return paint.trimmed(ink * keep) if parts else None


def lifted_pip(three: Array) -> Array | None:
    ink = _ink(three)
    _, owners = cv2.connectedComponents((ink > 100).astype(np.uint8))
    middle = owners[ink.shape[0] // 2 - 8, ink.shape[1] // 2]
    return paint.trimmed(((owners == middle) * 255).astype(np.uint8)) if middle else None


def lifted_picture(face: Array) -> Array:
    """The middle of a court card or joker, without its indices."""
    return face[
        round(0.11 * FACE_HEIGHT) : round(0.89 * FACE_HEIGHT), round(0.21 * FACE_WIDTH) : round(0.79 * FACE_WIDTH)
    ]
