from dataclasses import replace
from types import SimpleNamespace

import numpy as np

from companion.decks.learning import card_in_photo
from tests.made_up import face


def test_a_tile_of_the_table_is_not_learned_in_place_of_an_odd_card():
    crop = np.random.default_rng(0).integers(0, 256, (128, 96, 3), np.uint8)
    card = replace(face("QH", 0, shown=0.92, confidence=0.45), score=0.57, is_back=True, crop=crop)
    tile = replace(face("KS", 1.5, confidence=0.03), is_back=True, crop=crop.copy())
    searcher = SimpleNamespace(search=lambda *_: [tile, card])
    assert card_in_photo(searcher, np.zeros((320, 448, 3), np.uint8)) is card.crop
