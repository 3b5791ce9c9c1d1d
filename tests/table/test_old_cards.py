"""Cards of an earlier flip that come to light again, or linger, are no part of the next."""

from datasets.made_up import face
from tests.made_up import Watched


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
