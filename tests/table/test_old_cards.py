"""Cards of an earlier flip that come to light again, or linger, are no part of the next."""

import pytest

from datasets.made_up import face
from tests.made_up import Watched, cut_short


def test_misread_scraps_that_show_from_under_a_called_card_are_no_flip():
    table = Watched().show(1, face("2D", -0.7), face("4H", 0.7))
    for x in (-0.4, -0.1, 0.2, 0.5):
        table.show(0.07, face("2D", x, -0.2 * x))
    table.show(1.2, face("2D", 0.5, -0.1))
    scraps = face("9S", 0.15, -0.1, shown=0.5), face("7C", 0.85, -0.1, shown=0.5)
    assert table.show(3, face("2D", 0.5, -0.1), *scraps).show(3).flips == ["2D 4H"]


def test_a_stuck_card_in_a_paused_sweep_makes_no_flip_with_a_called_one():
    table = Watched().show(1, face("QD", -0.7), face("7S", 0.7))
    table.show(0.6, face("7S", 0.7))
    for x in (0.2, -0.3, -0.8):
        table.show(0.07, face("7S", x))
    heap = face("7S", -1.2), face("QD", -0.5, 0.6), face("3S", -1, -1.1)
    assert table.show(1.4, *heap).show(3).flips == ["QD 7S"]


def test_a_card_whose_rival_was_missed_is_not_paired_with_its_own_seats_next():
    both = face("5C", -0.8, shown=0.7), face("4S", -0.4, 0.5)
    table = Watched().battle("KH", "2S").show(5, face("5C", -0.8)).show(1.5, *both)
    assert table.show(2, *both, face("9D", 0.7)).flips == ["KH 2S", "4S 9D"]


def test_a_peeked_card_of_the_same_rank_does_not_hold_up_the_next_flip():
    deciders = face("QD", -0.7), face("3C", 0.7)
    table = Watched().battle("5H", "5S").show(1, *deciders)
    table.show(2, *deciders, face("8S", -0.7, 1.1), face("2S", 0.7, 1.1)).show(1.5)
    assert table.show(0.5, face("8H", -0.7), face("KD", 0.7)).flips[1:] == ["QD 3C", "8H KD"]


@pytest.mark.parametrize("part", [face("2D", -0.7, shown=0.9), cut_short(face("2D", -0.7))])
def test_a_called_card_with_an_end_hidden_is_not_a_new_and_lower_one(part):
    table = Watched().show(1, face("3D", -0.7), face("KH", 0.7))
    old, new = (part, face("KH", 0.7)), face("9C", 0.7, 1)
    table.show(1, *old, new)
    assert table.show(1, *old, new, face("AC", -1.3, 0.3)).flips == ["3D KH", "AC 9C"]


def test_a_war_card_further_from_the_camera_is_no_part_of_the_higher_one_that_it_lies_across():
    table = Watched().show(1, face("9C", -0.7), face("9D", 0.7)).show(1, face("9D", 0.7))
    assert table.show(2, cut_short(face("7C", -0.7, -0.33)), face("2S", 0.7, 0.4)).flips == ["9C 9D", "7C 2S"]


def test_a_nearly_whole_war_card_with_far_fewer_pips_is_not_the_one_beneath_it():
    table = Watched().show(1, face("8C", -0.7), face("8D", 0.7)).show(1, face("8D", 0.7))
    assert table.show(2, face("3C", -0.6, shown=0.9), face("KS", 0.7, 0.4)).flips == ["8C 8D", "3C KS"]


def test_a_won_card_that_is_read_anew_does_not_stand_in_for_a_late_seat():
    table = Watched().show(1, face("7D", 3, 1)).show(1, face("7D", 3, 1), face("KH", -0.7), face("2S", 0.7))
    table.show(1.5, face("7D", 3, 1))
    assert table.show(4, face("4D", 3, 1), face("9C", -0.7)).flips == ["KH 2S"]


def test_a_card_on_a_won_pile_does_not_push_its_seats_flip_over_to_the_rival():
    table = Watched().battle("KH", "2S").show(1, face("5D", 2.7))
    assert table.show(4, face("5D", 2.7), face("KD", 0.7)).flips == ["KH 2S"]


def test_two_cards_at_one_seat_are_no_flip_for_being_swept_together():
    table = Watched().show(1, face("KH", -1.3), face("2S", 1.3)).show(1.5)
    assert table.show(1, face("9D", 0.8), face("7D", 1.7)).show(3).flips == ["KH 2S"]


def test_a_jolt_does_not_start_the_wait_again():
    table = Watched().battle("KH", "2S").show(0.7, face("9D", -0.7, confidence=0.93), face("4C", 0.7))
    table.show(0.4, face("9D", -0.55, confidence=0.93), face("4C", 0.85))
    assert table.flips == ["KH 2S", "9D 4C"]


@pytest.mark.parametrize("lengths_off", [1, 1.4])
def test_a_won_card_of_unclear_suit_that_is_put_down_close_by_does_not_stand_in_for_a_late_seat(lengths_off):
    won, early = face("J", -0.7, -lengths_off), face("6S", 0.7)
    table = Watched().show(1, face("Q", -0.7), face("J", 0.7)).show(0.5).show(2, won, early)
    assert table.show(1, won, early, face("4D", -0.7)).flips == ["Q J", "4D 6S"]


def test_a_flip_of_unclear_suits_is_new_on_a_cleared_table_though_its_ranks_are_not():
    assert Watched().battle("5", "K").show(1, face("K", -0.7), face("5", 0.7)).flips == ["5 K", "K 5"]


def test_a_flip_of_unclear_suits_that_was_hidden_and_nudged_is_not_new():
    assert Watched().battle("5", "K").show(3, face("5", -0.5), face("K", 0.9)).flips == ["5 K"]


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
