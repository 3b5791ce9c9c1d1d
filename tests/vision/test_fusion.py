"""The shipped fusion, given views that are made up so that the right answer is plain."""

import numpy as np
import pytest

from companion.errors import CompanionError
from companion.vision import fusion
from companion.vision.fusion import Evidence, Fusion
from companion.vision.labels import CARD_IN_CROP, INDEX_VIEWS, MARKS, PRINTED
from companion.vision.locator import Box

GOOD_BOX = Box(CARD_IN_CROP, is_back=False, score=0.95, support=0.95)
UPRIGHT = np.array([0.991, 0.003, 0.003, 0.003])


def spread(names, chances):
    rest = (1 - sum(chances.values())) / (len(names) - len(chances))
    return np.array([chances.get(name, rest) for name in names])


def fused(reader, corners=None, box=GOOD_BOX, shown=0.98, is_taught=False):
    """With `corners`, every view is taken, and those on the left say that."""
    left, blank = (np.tile(spread(PRINTED, said), (2, 1)) for said in (corners or {}, {}))
    views = () if corners is None else (left, left, blank, left)
    assert len(views) in (0, len(INDEX_VIEWS))
    marks = np.tile(spread(MARKS, reader), (2 if views else 1, 1))
    evidence = Evidence(box, marks, UPRIGHT, shown, 0.94, corners=views)
    return dict(zip(MARKS, Fusion.shipped(is_taught).chances(evidence.features()), strict=True))


def test_a_plain_index_overrules_a_picture_that_sways_the_reader():
    assert fused({"K": 0.7, "Q": 0.25}, {"Q": 0.99})["Q"] > 0.9


def test_on_a_taught_deck_a_plain_index_overrules_the_count_of_pips():
    assert fused({"10": 0.95}, {"5": 0.999}, is_taught=True)["5"] > 0.8


def test_on_a_taught_deck_pips_still_count_where_there_is_no_index():
    assert fused({"10": 0.99}, {}, is_taught=True)["10"] > 0.9


def test_a_court_with_no_index_stays_a_guess():
    chances = fused({"J": 0.5, "Q": 0.25, "K": 0.22}, {})
    assert max(chances.values()) < 0.65
    assert chances["J"] + chances["Q"] + chances["K"] > 0.8


def test_the_same_pips_count_for_less_in_a_poor_box():
    poor = Box(CARD_IN_CROP, is_back=False, score=0.4, support=0.15)
    assert fused({"4": 0.9}, box=poor, shown=0.6)["4"] < fused({"4": 0.9})["4"] - 0.05


@pytest.mark.parametrize("content", ["", "[]", '{"version": 1, "weights": {}}', '{"version": 2, "usual": {}}'])
def test_damaged_weights_say_what_to_do(tmp_path, monkeypatch, content):
    (tmp_path / "fusion.json").write_text(content)
    monkeypatch.setattr(fusion, "shipped_file", lambda _: tmp_path / "fusion.json")
    with pytest.raises(CompanionError, match="Install War Companion again"):
        Fusion.shipped()
