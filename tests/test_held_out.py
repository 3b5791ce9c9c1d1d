"""Held-out cards that were once misread, and the staging that pictures them."""

import math
from itertools import islice

import numpy as np
import pytest

from companion.vision.decks import Deck
from companion.vision.eyes import Eyes
from companion.vision.locator import Box
from companion.vision.search import Searcher
from companion.vision.sighting import Frame
from datasets import film, held_out, random_games
from datasets.actors import on_stage


@pytest.fixture
def held_out_art(shared):
    pytest.importorskip("PySide6", reason="needs the benchmark extra")
    if not held_out.KDE_FOLDER.is_dir():
        pytest.skip("needs Debian's kdegames-card-data-kf5")


@pytest.mark.parametrize(
    ("seed", "span", "ranks"), [(9405, (30, 48), {"4", "6"}), (9421, (720, 732), {"3", "5", "J", "A"})]
)
def test_a_held_out_card_is_not_read_as_its_mirror_image(held_out_art, seed, span, ranks):
    """Each span of frames ends with the cards at rest: one that still slides is read only now and then."""
    staging, set_, pack = random_games.filmed_game(seed)
    eyes, frames = (
        Eyes(Deck(pack.letters)),
        islice(enumerate(film.frames(set_, staging)), *span),
    )
    *_, look = (eyes.look(Frame(number / set_.rate, image)) for number, image in frames)
    assert {seen.reading.card.rank for seen in look.sightings if seen.reading.confidence > 0.8} == ranks


@pytest.mark.parametrize("mirrored", [0.06, 0.5, 0.94])
def test_a_held_out_five_with_four_indices_is_not_made_a_two_by_their_mirror_image(held_out_art, mirrored):
    staging, set_, pack = random_games.filmed_game(11252)
    image, searcher = next(islice(film.frames(set_, staging), 545, None)), Searcher(Deck(pack.letters), False)
    box = min(searcher.boxes(image, [450]), key=lambda box: math.dist(box.centre, (502, 334)))
    assert str(searcher.reader.read(image, box, mirrored).reading.card) == "5D"


def test_a_held_out_eight_that_is_boxed_on_its_side_is_no_ten(held_out_art):
    staging, set_, pack = random_games.filmed_game(13048)
    (image,) = film.frames(set_, staging, islice(on_stage(staging.cards, staging.t, set_.rate), 1338, 1339))
    on_its_side = Box(np.float32([[381, 340], [424, 270], [547, 288], [508, 360]]), is_back=False, score=0.9, support=1)
    assert str(Searcher(Deck(pack.letters), False).reader.read(image, on_its_side, 0.06).reading.card) == "8D"


def test_a_game_is_staged_even_where_a_tossed_card_has_taken_another_ones_spot():
    assert random_games.random_staging(np.random.default_rng([2014, 1]), 40).flips
