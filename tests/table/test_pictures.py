"""Court pictures that were read well once settle a doubtful read later."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from companion.rules.cards import Card
from companion.vision.geometry import rectangle
from companion.vision.viewer import straightened
from datasets import faces
from tests.made_up import Watched, face

DICE = np.random.default_rng(0)
PICTURES = {rank: cv2.resize(faces.drawn_court(DICE), (160, 224)) for rank in (*"JQK", "other")}


def court(code, picture, x=-0.7, light=1.0, turn=0, **reading):
    corners = np.roll(rectangle(0, 0, 160, 224), turn, axis=0) + DICE.normal(0, 1.5, (4, 2))
    crop = cv2.convertScaleAbs(straightened(PICTURES[picture], corners), alpha=light)
    return replace(face(code, x, **reading), crop=crop)


def having_seen(jack, queen):
    return Watched().show(1, court("JH", jack), court("QS", queen, 0.7)).show(1.5)


@pytest.mark.parametrize(("light", "turn"), [(1, 0), (0.3, 0), (0.6, 2)])
def test_a_doubtful_court_is_known_by_its_picture(light, turn):
    doubtful = court("KD", "J", light=light, turn=turn, confidence=0.6, otherwise="J")
    table = having_seen("J", "Q").show(2, doubtful, face("QC", 0.7))
    assert (table.flips[1:], table.questions) == (["JD QC"], [])
    assert table.session.game.steps[-1].entry.evidence[0][9] > 0.9


@pytest.mark.parametrize(("jack", "queen", "shown"), [("J", "Q", "K"), ("J", "J", "J")])
def test_a_new_picture_or_one_that_all_ranks_share_settles_nothing(jack, queen, shown):
    table = having_seen(jack, queen).show(2, court("KD", shown, confidence=0.6, otherwise="J"), face("QC", 0.7))
    assert (table.flips[1:], table.questions) == ([], [(0, "unclear")])


def test_a_clear_read_beats_the_picture():
    assert having_seen("J", "Q").show(1, court("KD", "J"), face("2C", 0.7)).flips[1:] == ["KD 2C"]


def test_a_card_that_a_player_named_is_not_asked_about_again():
    table = having_seen("J", "Q").show(2, court("JD", "K", confidence=0.6, otherwise="K"), face("2C", 0.7))
    assert table.referee.name_unread_card(Card("K", "D"))
    table.show(1, court("JD", "K", confidence=0.6, otherwise="K"), face("2C", 0.7)).show(7)
    table.show(2, court("JS", "K", confidence=0.6, otherwise="K"), face("3C", 0.7))
    assert (table.flips[1:], len(table.questions)) == (["KD 2C", "KS 3C"], 1)


def test_a_number_card_with_a_courts_picture_is_not_made_that_court():
    table = having_seen("J", "Q").show(2, court("JS", "J", confidence=0.6, otherwise="10"), face("2C", 0.7))
    assert table.flips[1:] == []


def test_a_card_that_taught_its_picture_is_still_known_by_an_earlier_one():
    table = having_seen("J", "Q")
    for confidence in [0.98] * 4 + [0.85] * 8:
        table.show(0.07, court("JC", "J", confidence=confidence, otherwise="K"))
    table.show(2, court("JC", "J", confidence=0.85, otherwise="K"), face("2C", 0.7))
    assert (table.flips[1:], table.questions) == (["JC 2C"], [])


@pytest.mark.parametrize("swept_for", [0, 1])
@pytest.mark.parametrize(
    ("typed", "lessons"), [("KD 2C", ["KD"]), ("JD 2C", ["JD"]), ("KD 9C", []), ("QD 2C", []), ("2C KD", [])]
)
def test_a_typed_flip_teaches_its_doubtful_card_if_it_fits_what_was_seen(swept_for, typed, lessons):
    taught = []
    table = Watched(teach=lambda crop, card: taught.append(str(card)))
    table.show(2, court("JD", "K", confidence=0.6, otherwise="K"), court("2C", "other", 0.7)).show(swept_for)
    table.referee.enter_cards(typed)
    assert taught == lessons


def test_a_court_in_a_typed_flip_is_not_asked_about_again():
    table = having_seen("J", "Q").show(2, court("JD", "K", confidence=0.6, otherwise="K"), face("2C", 0.7))
    table.referee.enter_cards("KD 2C")
    table.show(7).show(2, court("JS", "K", confidence=0.6, otherwise="K"), face("3C", 0.7))
    assert (table.flips[1:], len(table.questions)) == (["KD 2C", "KS 3C"], 1)


def test_a_court_that_only_the_decks_memory_doubts_is_known_by_its_picture():
    table = having_seen("J", "Q").battle("3D", "4C").battle("5D", "6C")
    table.show(2, court("JH", "J", confidence=0.975, otherwise="K"), face("2C", 0.7))
    assert (table.flips[3:], table.questions) == (["JH 2C"], [])


@pytest.mark.parametrize(("returned", "is_called"), [(6, True), (0, False)])
def test_the_very_card_is_known_by_its_picture_only_when_it_is_due(returned, is_called):
    bens, anas = ["2S", "5S", "3S", "6S", "4S", "7S"], ["9D", "2D", "10D", "3D", "8D", "5D", "7C", "4C"]
    table = Watched(cards=16)
    for left, right in zip(bens[::2], bens[1::2], strict=True):
        table.battle(left, right)
    table.show(1, court("JH", "J"), court("QS", "Q", 0.7)).show(1.5)
    for left, right in [*zip(anas[::2], anas[1::2], strict=True), *zip(anas, bens[:returned], strict=False)]:
        table.battle(left, right)
    table.show(2, court("JH", "J", 0.7, confidence=0.7, otherwise="8"), face("7C", -0.7))
    assert table.flips[8 + returned :] == ["7C JH"] * is_called
