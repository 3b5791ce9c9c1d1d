"""Cards of an earlier flip that come to light again, or linger, are no part of the next."""

import pytest

from tests.made_up import Watched, back, cut_short, face


def test_misread_scraps_that_show_from_under_a_called_card_are_no_flip():
    table = Watched().lay(face("2D", -0.7), face("4H", 0.7))
    for x in (-0.4, -0.1, 0.2, 0.5):
        table.show(0.07, face("2D", x, -0.2 * x))
    table.show(1.2, face("2D", 0.5, -0.1))
    scraps = (face(code, x, -0.1, shown=0.5, confidence=0.8) for code, x in (("9S", 0.15), ("7C", 0.85)))
    assert table.show(3, face("2D", 0.5, -0.1), *scraps).show(3).flips == ["2D 4H"]


def test_a_stuck_card_in_a_paused_sweep_makes_no_flip_with_a_called_one():
    table = Watched().show(1, face("QD", -0.7), face("7S", 0.7))
    table.show(0.6, face("7S", 0.7))
    for x in (0.2, -0.3, -0.8):
        table.show(0.07, face("7S", x))
    heap = face("7S", -1.2), face("QD", -0.5, 0.6), face("3S", -1, -1.1)
    assert table.show(1.4, *heap).show(3).flips == ["QD 7S"]


def test_a_peeked_card_of_the_same_rank_does_not_hold_up_the_next_flip():
    deciders = face("QD", -0.7), face("3C", 0.7)
    table = Watched().battle("5H", "5S").show(1, *deciders)
    table.show(2, *deciders, face("8S", -0.7, 1.1), face("2S", 0.7, 1.1)).show(1.5)
    assert table.show(0.5, face("8H", -0.7), face("KD", 0.7)).flips[1:] == ["QD 3C", "8H KD"]


def test_a_war_card_further_from_the_camera_is_no_part_of_the_higher_one_that_it_lies_across():
    table = Watched().show(1, face("9C", -0.7), face("9D", 0.7)).show(1, face("9D", 0.7))
    assert table.show(2, cut_short(face("7C", -0.7, -0.33)), face("2S", 0.7, 0.4)).flips == ["9C 9D", "7C 2S"]


def test_a_nearly_whole_war_card_with_far_fewer_pips_is_not_the_one_beneath_it():
    table = Watched().show(1, face("8C", -0.7), face("8D", 0.7)).show(1, face("8D", 0.7))
    assert table.show(2, face("3C", -0.6, shown=0.9), face("KS", 0.7, 0.4)).flips == ["8C 8D", "3C KS"]


def test_a_jolt_does_not_start_the_wait_again():
    table = Watched().battle("KH", "2S").show(0.7, face("9D", -0.7, confidence=0.93), face("4C", 0.7))
    table.show(0.4, face("9D", -0.55, confidence=0.93), face("4C", 0.85))
    assert table.flips == ["KH 2S", "9D 4C"]


def test_a_flip_of_unclear_suits_is_new_on_a_cleared_table_though_its_ranks_are_not():
    assert Watched().battle("5", "K").show(1, face("K", -0.7), face("5", 0.7)).flips == ["5 K", "K 5"]


def test_a_card_turned_over_beside_a_wars_pot_does_not_hold_up_one_of_its_rank_elsewhere():
    deciders = face("6D", -0.7), face("9C", 0.7)
    table = Watched().battle("5H", "5S").show(1, *deciders)
    table.show(2, *deciders, face("2", -0.7, 1.4), face("8S", 0.7, 1.4)).show(2)
    assert table.show(1, face("2D", -0.7), face("AD", 0.7)).flips[1:] == ["6D 9C", "2D AD"]


def test_a_card_just_won_may_decide_a_war_that_has_buried_its_pot():
    table = Watched(piles=(20, 2), face_down=1).battle("JD", "AC").show(1, face("JC", -0.7), face("JS", 0.7)).show(0.7)
    assert table.show(2, face("2H", -0.8), face("AC", 1.5, 0.4)).flips == ["JD AC", "JC JS", "2H AC"]


def test_a_sweep_makes_no_flip_of_a_new_card_and_an_old_one_that_it_uncovers():
    ace = face("AC", 0.7)
    table = Watched().show(1, face("8S", -0.7), ace).show(1.5, face("10C", -0.7), ace)
    table.show(1.2, face("10C", -0.7), ace, face("8S", 0.9, 0.75, shown=0.65))
    for step in range(1, 9):
        table.show(1 / 15, face("10C", -0.7 + step * 0.35), face("8S", 0.9 + step * 0.35, 0.75, shown=0.65))
    assert table.show(2).flips == ["8S AC"]


def test_a_flip_may_begin_while_an_old_card_still_lies_there():
    king, two = face("KH", -0.7), face("2S", 0.7)
    table = Watched().lay(king, two).take(0, king).lay(face("5D", -0.7), by=[0], rest=2)
    assert table.flips == ["KH 2S"]
    assert table.lay(face("9C", 0.8, 0.2), by=[1], covering=[two], rest=3).flips == ["KH 2S", "5D 9C"]


def test_pots_may_be_left_lying_and_taken_later():
    table, pots = Watched(), [("KH", "2S", 0), ("3D", "9C", 1.1), ("QS", "4H", -1.1)]
    pots = [(face(left, -0.7, y), face(right, 0.7, y)) for left, right, y in pots]
    for pot in pots:
        table.lay(*pot, rest=1.5)
    table.take(0, *pots[0]).take(1, *pots[1]).take(0, *pots[2])
    assert (table.flips, table.questions, table.fouls) == (["KH 2S", "3D 9C", "QS 4H"], [], [])


@pytest.mark.parametrize("won", [face("2S", -0.7, -1.4), face("2", -0.7, -1.4), face("7D", -3, -1.5)])
def test_a_won_card_that_is_put_down_face_up_does_not_stand_in_for_a_late_seat(won):
    table = Watched(single_pass=True).lay(face("KH", -0.7), face("2S", 0.7)).take(0, rest=0)
    table.lying = [won]
    table.wait(1).lay(face("6S", 0.7), by=[1], rest=2)
    assert table.flips == ["KH 2S"]
    assert table.lay(face("4D", -0.7), by=[0], rest=1).flips == ["KH 2S", "4D 6S"]


def test_a_held_piles_bottom_card_is_no_flip():
    table = Watched()
    table.lying = [back(-2.2, 0.6)]
    cards = face("KH", -0.7), face("2S", 0.7)
    table.wait(2).lay(*cards).take(0, *cards)
    table.lying = [face("8D", -2.2, 0.6)]
    assert table.wait(0.3).lay(face("6S", 0.7), by=[1], rest=3).flips == ["KH 2S"]


def test_half_buried_cards_of_a_tie_are_not_the_wars_flip():
    table = Watched().lay(face("5H", -0.7), face("5S", 0.7))
    table.lying = [face("3H", -0.7, shown=0.5, confidence=0.8), face("4S", 0.7, shown=0.5, confidence=0.8)]
    assert table.wait(3).flips == ["5H 5S"]
    assert table.lay(face("QD", -0.9, 0.6), face("8C", 0.9, 0.6), rest=1).flips == ["5H 5S", "QD 8C"]


def test_a_wars_flip_of_the_ties_own_rank_counts_though_suits_are_unclear():
    table = Watched().lay(face("Q", -0.7), face("Q", 0.7))
    assert table.lay(face("QH", -0.7, 0.55), face("5S", 0.7, 0.55), rest=3).flips == ["Q Q", "QH 5S"]


def test_war_cards_that_are_turned_over_afterwards_are_no_flip():
    table = Watched().lay(face("5H", -0.7), face("5S", 0.7)).lay(face("QD", -0.7, 0.5), face("8C", 0.7, 0.5))
    table.lay(face("AS", -0.7, -1.1), face("3D", 0.7, -1.1), rest=2).take(0).play("9H", "4C", 0)
    assert (table.flips, table.questions) == (["5H 5S", "QD 8C", "9H 4C"], [])


def test_two_piles_whose_backs_pass_for_faces_are_not_asked_about_at_the_start():
    piles = face("8C", -3.5, 1, confidence=0.75), face("3C", 3.5, -1, confidence=0.6)
    table = Watched().show(6, *piles).show(2)
    assert (table.play("KH", "2S", 0).flips, table.questions) == (["KH 2S"], [])


def test_the_bottom_card_of_a_held_pile_is_no_part_of_the_first_flip():
    held = face("QD", 2.8, -0.8)
    table = Watched().wait(1).lay(held, by=[1], rest=0).lay(face("6H", -0.6), face("2H", 0.6), rest=2)
    assert table.flips == ["6H 2H"]


@pytest.mark.parametrize("piles", [(back(-3, 0.8), back(3, -0.8)), ()], ids=["seen", "unseen"])
def test_the_bottom_cards_of_two_piles_that_are_picked_up_at_once_are_not_the_first_flip(piles):
    held, flip = (face("8D", -2.4, 0.8), face("QD", 2.4, -0.8)), (face("6H", -0.6), face("2H", 0.6))
    table = Watched().show(2, *piles).show(0.3, *held).show(0.8, *held, *flip)
    assert table.show(2, *flip).flips == ["6H 2H"]


def test_a_small_pile_brings_back_a_card_whose_place_has_been_covered_ever_since():
    table, places = Watched(piles=(3, 3)), tuple(face("2S", x).quad for x in (-0.7, 0.7))
    table.lay(face("KH", -0.7), face("2S", 0.7)).show(8, obscured=places)
    table.lying = []
    table.lay(face("KH", -0.7, 1.1), face("2S", 0.7, 1.1), rest=2.5)
    assert table.flips == ["KH 2S", "KH 2S"]
