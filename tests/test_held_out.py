"""Held-out cards of the kinds that are easily misread."""

import math

import cv2
import numpy as np
import pytest

from companion.rules.cards import Card
from companion.vision.decks import Deck
from companion.vision.locator import Box
from companion.vision.search import Searcher
from datasets import held_out
from datasets.canvas import Camera, Canvas, placed


@pytest.fixture
def held_out_art(shared):
    pytest.importorskip("PySide6", reason="needs the benchmark extra")
    if not held_out.KDE_FOLDER.is_dir():
        pytest.skip("needs Debian's kdegames-card-data-kf5")


def laid(seed, letters, code, angle, tilt=0.3):
    """A card of a held-out deck on a table, and its corners."""
    camera = Camera((424, 240), 110 / math.cos(tilt) ** 0.7, tilt)
    canvas = Canvas(camera.view_of(held_out.tables()[seed % 5], 8, 848, 480))
    quad = camera.project(placed(0, 0, angle, 0.71, 1))
    canvas.lay(held_out.composed_pack(seed, letters).faces[Card.from_code(code)], quad, shadow=0.3)
    return cv2.GaussianBlur(canvas.image, (3, 3), 0.7), quad


@pytest.mark.parametrize(
    ("seed", "letters", "code", "mirrored"),
    [
        *((530, "french", code, 0.5) for code in ("4H", "6S")),
        *((946, "german", code, 0.5) for code in ("3C", "5S", "JD", "AH")),
        *((963, "french", "5D", mirrored) for mirrored in (0.06, 0.5, 0.94)),  # it has four indices
    ],
)
def test_a_held_out_card_is_not_read_as_its_mirror_image(held_out_art, seed, letters, code, mirrored):
    searcher = Searcher(Deck(letters), False)
    for angle in (0.1, 1.5, 3.0):
        image, _ = laid(seed, letters, code, angle)
        box = min(searcher.boxes(image, [416]), key=lambda box: math.dist(box.centre, (424, 240)))
        assert searcher.reader.read(image, box, mirrored).reading.card.rank == code[:-1]


def test_a_held_out_eight_that_is_boxed_on_its_side_is_no_ten(held_out_art):
    image, quad = laid(335, "dutch", "8D", 0.2, tilt=1.03)
    on_its_side = Box(np.roll(quad, 1, axis=0), is_back=False, score=0.9, support=1)
    assert str(Searcher(Deck("dutch"), False).reader.read(image, on_its_side, 0.06).reading.card) == "8D"
