from dataclasses import replace

import numpy as np
import pytest

from companion.table.backs import Backs
from companion.table.tracker import Tracker
from companion.vision.sighting import READABLE, Look
from datasets import faces, paint
from datasets.made_up import face
from tests.made_up import Watched


def pictured(seed, x, confidence=0.3):
    return replace(
        face("8C", x, confidence=confidence),
        crop=paint.resized(faces.drawn_court(np.random.default_rng(seed)), 96, 128),
    )


def after_seeing(*sightings):
    backs, tracker = Backs(), Tracker()
    for t in np.arange(0, 3, 0.1):
        tracker.update(Look(t, sightings))
        backs.study(t, tracker.tracks)
    return backs


def test_one_unreadable_picture_on_both_piles_is_the_back_wherever_it_lies_next():
    backs, read_well = after_seeing(pictured(0, -2.5), pictured(0, 2.5)), pictured(0, 1, confidence=0.95)
    other = replace(pictured(0, -1), crop=np.random.default_rng(0).integers(0, 255, (128, 96, 3), np.uint8))
    assert backs.taken_from(Look(3, (pictured(0, 0), other, read_well))).sightings == (other, read_well)


@pytest.mark.parametrize(
    "lying", [[pictured(0, 0)], [pictured(0, 0), pictured(0, 0.5)], [pictured(0, -2, 0.55), pictured(0, 2, 0.55)]]
)
def test_an_unread_card_or_two_doubtful_courts_are_no_back(lying):
    assert len(after_seeing(*lying).taken_from(Look(3, (pictured(0, 0),))).sightings) == 1


def test_a_pile_that_stood_in_for_a_late_card_does_not_hold_up_the_flip():
    pile, early = face("9C", 1.2, 1.7, confidence=0.44, otherwise=None), face("5H", -0.3)
    pile = replace(pile, reading=replace(pile.reading, ranks=pile.reading.ranks + 0.035))
    table = Watched().show(1.2, pile, early).show(0.5, pile, early, face("7S", 0.7))
    assert table.flips == ["5H 7S"]


def test_a_typed_flip_claims_the_card_and_not_a_pile_that_looks_a_little_like_it():
    pile, cards = face("9C", 2, 1.7, confidence=0.44), (face("9C", -0.7), face("7D", 0.7, confidence=0.7))
    table = Watched().show(0.2, pile).show(2, pile, *cards)
    table.referee.enter_cards("9C 7D")
    assert [track.latest for track in table.referee.table.tracks if track.known_as] == [*cards]


def test_a_half_read_pile_far_from_the_play_is_not_asked_about():
    table = Watched().battle("KH", "2S").show(1.5)
    table.show(3, face("9C", 3, 1, confidence=0.7, shown=0.6), face("5H", -0.7))
    assert table.questions == []


@pytest.mark.parametrize(("chances", "is_called"), [((0.3, 0.4, 0.3), False), ((0.55, 0.45, 0), True)])
def test_the_decks_memory_makes_no_card_of_a_faint_guess(chances, is_called):
    bens, anas = ["2S", "5S", "3S", "6S", "4S", "7S"], ["9D", "2D", "10D", "3D", "8D", "5D", "7C", "4C"]
    table, order = Watched(cards=16), [*bens, "8S", "9S", *anas]
    for left, right in [*zip(order[::2], order[1::2], strict=True), *zip(anas, bens, strict=False)]:
        table.battle(left, right)
    due = face("8S", 0.7)
    due.reading.ranks[:] = 0
    due.reading.ranks[[READABLE.index(rank) for rank in ("8", "5", "3")]] = chances
    assert table.show(2, due, face("7C", -0.7)).flips[14:] == ["7C 8S"] * is_called


def test_a_flip_that_a_pictured_back_held_up_is_not_mixed_with_the_next():
    back, queen, five = face("8C", 1.1, 0.7, confidence=0.3), face("QS", -0.7), face("5H", 0.7)
    back = replace(back, reading=replace(back.reading, ranks=back.reading.ranks + 0.05))
    table = Watched().battle("KH", "2S").show(1.2, queen, back).show(2, queen, five, back)
    table.show(0.6, face("6D", -0.9, -0.5), five, back)
    assert "6D 5H" not in table.flips
    assert table.show(1, face("6D", -0.9, -0.5), face("2C", 0.7, -0.3)).flips[-1] == "6D 2C"


def as_a_face(sighting):
    """With the doubt spread over the other ranks, as the reader has it for a pale back."""
    ranks = sighting.reading.ranks
    return replace(sighting, reading=replace(sighting.reading, ranks=ranks + (1 - ranks.sum()) / len(ranks)))


@pytest.mark.parametrize("later", [pictured(0, 1.2), pictured(1, 2, confidence=0.85)], ids=["by picture", "by place"])
def test_what_lies_unread_beside_the_first_flip_is_a_pile_and_never_asked_about(later):
    table = Watched().show(1, as_a_face(pictured(0, 2)), face("KH", -0.7), face("2S", 0.7)).show(1)
    table.show(2.5, later, face("5H", -0.7)).show(0.5, later, face("5H", -0.7), face("9C", 0.4))
    assert (table.flips, table.questions) == (["KH 2S", "5H 9C"], [])


def test_a_card_that_is_read_well_counts_even_where_a_pile_lay():
    table = Watched().show(1, pictured(0, 2), face("KH", -0.7), face("2S", 0.7)).show(1)
    assert table.show(2, pictured(1, 2, confidence=0.99), face("5H", -0.7)).flips == ["KH 2S", "5H 8C"]


def test_unreadable_things_are_not_asked_about_until_the_players_have_had_time_to_begin():
    things = face("8C", -1, confidence=0.3), face("JC", 1, confidence=0.2)
    table = Watched().show(3.5, *things)
    assert table.questions == []
    assert table.show(1, *things).questions == [(1, "unclear")]


def test_a_back_that_was_half_read_beside_a_war_does_not_hide_the_real_card():
    deciders = face("QD", -0.7), face("8C", 0.7)
    table = Watched().battle("5H", "5S").show(1, *deciders).show(2, *deciders, face("JC", 0, 1.6, confidence=0.66))
    assert table.show(0.6).show(3, face("JC", -0.7), face("4D", 0.7)).flips[1:] == ["QD 8C", "JC 4D"]
