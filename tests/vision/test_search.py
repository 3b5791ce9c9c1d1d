from dataclasses import replace

import numpy as np
import pytest

from companion.rules.cards import RANKS, Card
from companion.vision.decks import Deck
from companion.vision.network import Network
from companion.vision.photos import cards_in, name_of
from companion.vision.search import Searcher, distinct
from datasets import faces, lookalikes, middles, paint, pipless
from datasets.canvas import Canvas, placed
from datasets.drawn import drawn_back, drawn_deck
from datasets.glyphs import lettering, thickened
from datasets.pips import drawn_pips
from tests.made_up import face

PIPS = drawn_pips(np.random.default_rng(0))


def rank_read(image, letters="standard"):
    canvas = Canvas(paint.filled(300, 400, (70, 110, 60)))
    canvas.lay(image, placed(200, 150, 0.3, 114, 160), shadow=0.3)
    return [name_of(seen) and seen.reading.card.rank for seen in cards_in(Searcher(Deck(letters)), canvas.image)[0]]


@pytest.mark.parametrize("mark", ["2", "7", "10", "A", "Q", "BACK"])
def test_one_pass_of_the_reader_settles_a_plain_card(mark, monkeypatch):
    art = drawn_back() if mark == "BACK" else drawn_deck(np.random.default_rng(0))[Card(mark, "S")]
    canvas, searcher = Canvas(paint.filled(300, 400, (70, 110, 60))), Searcher(Deck(), both_ways_up=False)
    canvas.lay(art, placed(200, 150, 0.3, 114, 160), shadow=0.3)
    box, passes, run = searcher.locator.find(canvas.image, 128)[0], [], Network.run
    monkeypatch.setattr(Network, "run", lambda network, images: passes.append(len(images)) or run(network, images))
    seen = searcher.reader.read(canvas.image, box, mirrored=0.06)
    assert ("BACK" if seen.is_back else seen.reading.card.rank, passes) == (mark, [1])
    assert seen.is_back or seen.reading.confidence > 0.985


@pytest.mark.parametrize(("confidence", "score", "name"), [(0.9, 0.9, "6H"), (0.9, 0.4, None), (0.98, 0.4, "6H")])
def test_a_card_in_a_poor_box_is_named_only_if_it_reads_plainly(confidence, score, name):
    assert name_of(replace(face("6H", 0, confidence=confidence), score=score)) == name


@pytest.mark.parametrize("seed", range(8))
def test_dots_on_a_domino_or_a_pegboard_are_not_counted_as_pips(seed):
    assert not any(rank_read(lookalikes.dotted(np.random.default_rng(seed), None)))


@pytest.mark.parametrize(("confidence", "kept"), [(0.95, 2), (0.6, 1)])
def test_two_cards_that_overlap_and_both_seem_whole_are_kept_if_both_read_plainly(confidence, kept):
    assert len(distinct([face("10H", 0), face("JS", 0.5, confidence=confidence)])) == kept


@pytest.mark.parametrize("rank", "JQK")
def test_a_court_with_one_index_on_the_right_is_read(rank):
    card = paint.filled(224, 160, (245, 245, 245))
    card[50:180, 35:125] = paint.resized(faces.drawn_court(np.random.default_rng(1)), 90, 130)
    paint.stamp(card, thickened(lettering(rank), 4, 3), (20, 20, 20), (0.86, 0.1, 0.07 if rank == "J" else 0.12, 0.11))
    assert rank_read(card) == [rank]


@pytest.mark.parametrize("letters", ["standard", "french"])
def test_an_ace_is_known_by_its_pip_in_any_deck(letters):
    card = paint.filled(224, 160, (245, 245, 245))
    paint.stamp(card, PIPS["C"], (20, 20, 20), (0.5, 0.5, 0.22, 0.17))
    assert rank_read(card, letters) == ["A"]


def test_an_ace_with_both_indices_the_same_way_up_is_no_v():
    card = paint.filled(224, 160, (245, 245, 245))
    card[50:180, 35:125] = paint.resized(faces.drawn_court(np.random.default_rng(1)), 90, 130)
    for x, y in ((0.11, 0.1), (0.89, 0.9)):
        paint.stamp(card, thickened(lettering("A"), 4, 3), (20, 20, 20), (x, y, 0.13, 0.12))
    assert rank_read(card) == ["A"]


@pytest.mark.parametrize("rank", ["3", "5", "7", "9", "Q"])
def test_a_giant_index_that_reaches_beyond_the_corner_is_read_whole(rank):
    card = paint.filled(224, 160, (245, 245, 245))
    glyph = thickened(lettering(rank), 4, 3)
    for _ in range(2):
        paint.stamp(card, glyph, (30, 20, 200), (0.17, 0.23, 0.22, 0.34))
        paint.stamp(card, PIPS["H"], (30, 20, 200), (0.17, 0.52, 0.2, 0.16))
        card = np.ascontiguousarray(card[::-1, ::-1])
    assert rank_read(card) == [rank]


def plain_style():
    glyphs = {rank: thickened(lettering(rank), 6, 5) for rank in RANKS}
    return faces.Style(glyphs, PIPS, {"C": (25, 22, 22), "S": (25, 22, 22), "D": (40, 30, 205), "H": (40, 30, 205)})


@pytest.mark.parametrize("suit_place", ["below", "across", "beside"])
@pytest.mark.parametrize(("rank", "middle"), [("6", middles.bar_code), ("9", middles.square_code), ("K", None)])
def test_a_face_with_giant_indices_and_no_pips_is_read(rank, middle, suit_place):
    dice = np.random.default_rng(0)
    layout = pipless.Layout(0.24, 0.9, (0.07, 0.05), (False,), suit_place, 0.17, False, False, (0.3, 0.2))
    assert rank_read(pipless.pipless_face(dice, plain_style(), layout, rank, "S", middle and middle(dice))) == [rank]


@pytest.mark.parametrize("seed", range(4))
def test_a_court_with_no_letter_is_found_but_not_named(seed):
    dice = np.random.default_rng(seed)
    assert rank_read(pipless.unlettered_court(dice, plain_style(), "H", faces.drawn_court(dice))) == [None]


def test_white_lettering_on_a_felt_is_no_card():
    felt = paint.filled(300, 400, (50, 115, 30))
    for y, words in ((0.2, "ROYAL 10"), (0.5, "A K Q J"), (0.8, "BANK 789")):
        paint.stamp(felt, thickened(lettering(words), 5, 5), (240, 240, 240), (0.5, y, 0.95, 0.22))
    assert cards_in(Searcher(Deck()), felt) == ([], [])
