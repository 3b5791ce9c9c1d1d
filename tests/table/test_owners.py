"""Whose card is whose."""

import pytest

from tests.made_up import Watched, face


def test_a_card_tossed_over_the_middle_keeps_its_owner():
    assert Watched().battle("KH", "2S").show(3, face("9D", 0.3), face("4C", 1.4)).flips[-1] == "9D 4C"


@pytest.mark.parametrize("seats", [("left", "right"), ("bottom-left", "bottom-right")])
def test_a_card_belongs_to_the_arm_that_laid_it_wherever_it_lies(seats):
    table = Watched(seats).play("KH", "2S", 0)
    table.lay(face("9D", 0.4, 0.6), by=[0], rest=0).lay(face("4C", -0.4, -0.6), by=[1]).take(0)
    assert (table.flips, table.questions) == (["KH 2S", "9D 4C"], [])


def test_one_arm_may_lay_everybodys_cards():
    table = Watched().lay(face("9D", -0.7), by=[0], rest=0).lay(face("4C", 0.7), by=[0], rest=3)
    assert table.flips == ["9D 4C"]


@pytest.mark.parametrize(("taker", "flip"), [(0, "9D 4C"), (1, "4C 9D")])
def test_where_nothing_else_tells_the_winner_is_whoever_takes_them(taker, flip):
    table = Watched().play("KH", "2S", 0)
    table.lying = [face("9D", 0, -0.6), face("4C", 0, 0.6)]
    assert table.wait(1.5).take(taker).flips == ["KH 2S", flip]


def test_cards_in_dispute_are_asked_about_and_called_once_they_are_pulled_apart():
    table = Watched().battle("KH", "2S").show(5, face("9D", 0, -0.6), face("4C", 0, 0.6))
    table.show(2, face("9D", -0.07, -0.6), face("4C", 0.07, 0.6))
    assert (table.flips, table.questions) == (["KH 2S"], [(None, "whose card")])
    assert table.show(3, face("9D", -0.7, -0.3), face("4C", 0.7, 0.3)).flips == ["KH 2S", "9D 4C"]


def test_two_cards_a_seat_that_land_at_once_and_close_to_their_rivals_are_asked_about():
    outer = face("3D", -0.9), face("7S", 0.9)
    table = Watched(variant="add").show(5, *outer, face("10C", -0.05, -0.6), face("QS", 0.05, 0.6))
    assert (table.flips, table.questions) == ([], [(None, "whose card")])


def test_neighbours_inner_cards_are_told_apart_by_their_arms():
    table = Watched(("bottom-left", "bottom-right"), variant="add").lay(face("9D", -1.2), face("7S", 1.2), rest=0)
    table.lay(face("8C", 0, 0.6), by=[0], rest=0).lay(face("6H", 0, -0.6), by=[1]).take(0)
    assert (table.flips, table.questions) == (["9D+8C 7S+6H"], [])


@pytest.mark.parametrize(("way", "flip"), [(1, "9D 4C"), (-1, "4C 9D")])
def test_a_tossed_card_belongs_to_the_side_that_it_flew_from(way, flip):
    table = Watched().play("KH", "2S", 0)
    for left in (1.0, 0.5):
        table.show(1 / 15, face("9D", -way * left, -0.6), face("4C", way * left, 0.6))
    assert table.show(1, face("9D", 0, -0.6), face("4C", 0, 0.6)).flips == ["KH 2S", flip]


def test_where_nothing_else_tells_a_card_is_from_the_pile_that_won_it():
    table = Watched(cards=6).play("KH", "2S", 0).play("3D", "QC", 1).play("9S", "4H", 0).wait(3)
    table.lying = [face("QC", 0, -0.6), face("KH", 0, 0.6)]
    assert table.wait(3.5).flips[3:] == ["KH QC"]


@pytest.mark.parametrize(("battles", "left", "right"), [(4, "QC", "KH"), (8, "3D", "KH")])
def test_what_is_plainly_seen_beats_the_memory_of_which_pile_holds_a_card(battles, left, right):
    table, game = Watched(cards=8), ["KH 2S", "3D QC", "9S 4H", "5C JD", "KH QC", "2S 3D", "9S JD", "4H 5C"]
    for flip, winner in zip(game[:battles], [0, 1, 0, 1, 0, 1, 1, 1], strict=False):
        table.play(*flip.split(), winner).wait(1)
    assert table.lay(face(left, -0.7), face(right, 0.7), rest=1).flips[battles:] == [f"{left} {right}"]


def test_a_call_whose_owners_are_guessed_says_so_and_leaves_the_counts_in_doubt():
    table = Watched().battle("KH", "2S").show(1.2, face("9D", -0.08, -0.6), face("4C", 0.08, 0.6)).show(2)
    assert (table.flips, table.questions) == (["KH 2S", "9D 4C"], [(None, "guessed flip")])
    assert table.session.game.position.doubt == 2
