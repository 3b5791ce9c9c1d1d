"""Whose card is whose, where they land close together."""

from itertools import pairwise

import pytest

from datasets.made_up import face
from tests.made_up import Watched


def test_a_card_tossed_over_the_middle_keeps_its_owner():
    table = Watched().battle("KH", "2S").show(2, face("9D", 0.3), face("4C", 1.4))
    assert table.flips[-1] == "9D 4C"


def test_cards_that_are_pulled_apart_when_asked_are_called():
    table = Watched().battle("KH", "2S").show(2, face("9D", 0, -0.6), face("4C", 0, 0.6))
    table.show(3, face("9D", -0.7, -0.3), face("4C", 0.7, 0.3))
    assert (table.flips, table.questions) == (["KH 2S", "9D 4C"], [(None, "whose card")])


def test_two_cards_a_seat_that_land_at_once_and_close_to_their_rivals_are_asked_about():
    outer = face("3D", -0.9), face("7S", 0.9)
    table = Watched(variant="add").show(3, *outer, face("10C", -0.15, -0.6), face("QS", 0.15, 0.6))
    assert (table.flips, table.questions) == ([], [(None, "whose card")])


def lay_pairs(table, left, right, right_begins):
    """Each seat lays its two cards 0.6 s apart."""
    landings = sorted(
        [(0, left[0]), (0.6, left[1]), (right_begins, right[0]), (right_begins + 0.6, right[1])],
        key=lambda pair: pair[0],
    )
    for count, ((begin, _), (end, _)) in enumerate(pairwise([*landings, (2.6, None)]), 1):
        table.show(end - begin, *(card for _, card in landings[:count]))
    return table.show(1)


def test_neighbours_inner_cards_that_cross_are_told_apart_by_each_players_pace():
    table = Watched(variant="add")
    for first, second, third, fourth in (("KH", "QS", "2S", "3H"), ("2D", "3C", "KS", "QD"), ("JH", "10S", "4S", "5H")):
        lay_pairs(table, (face(first, -1), face(second, -0.2, 0.6)), (face(third, 0.2, -0.6), face(fourth, 1)), 0.1)
    lay_pairs(table, (face("9D", -1), face("8C", 0.1, 0.6)), (face("6H", -0.1, -0.6), face("7S", 1)), 0.1)
    assert (table.flips[3:], table.questions) == (["9D+8C 6H+7S"], [])


def throw(table, first, second):
    """Neighbours' cards, each a code and a place. The first player throws from below and the second from the right."""
    (one, x, y), (other, other_x, other_y) = first, second
    table.show(0.07, face(other, other_x + 0.3, other_y)).show(0.4, face(other, other_x, other_y))
    table.show(0.07, face(other, other_x, other_y), face(one, x, y + 0.3))
    return table.show(2.5, face(other, other_x, other_y), face(one, x, y)).show(1.5)


@pytest.mark.parametrize(("x", "flips", "questions"), [(-0.25, ["5H 9H"], []), (0.25, [], [(None, "whose card")])])
def test_cards_that_cross_in_the_air_are_asked_about(x, flips, questions):
    table = Watched(("bottom-left", "bottom-right"))
    for one, other in (("KH", "2S"), ("3D", "QC"), ("JS", "4C")):
        throw(table, (one, -0.55, 0), (other, 0.55, 0))
    throw(table, ("5H", x, 0.25), ("9H", -x, -0.25))
    assert (table.flips[3:], table.questions[:1]) == (flips, questions)


@pytest.mark.parametrize(("x", "flips", "questions"), [(0.25, ["5H 9H"], []), (0.1, [], [(None, "whose card")])])
def test_one_card_that_came_the_rivals_way_is_asked_about_where_places_hardly_tell(x, flips, questions):
    table = Watched(("bottom-left", "bottom-right"))
    for one, other in (("KH", "2S"), ("3D", "QC"), ("JS", "4C")):
        throw(table, (one, -0.55, 0), (other, 0.55, 0))
    table.show(0.07, face("5H", 0.18 - x, 0.3)).show(3, face("5H", -x, 0.3), face("9H", x, -0.3))
    assert (table.flips[3:], table.questions[:1]) == (flips, questions)


def throw_pairs(table, codes, inner_x):
    """All at once, the first player's from below and the second's from the right."""
    places = [(-1.2, 0), (-inner_x, 0.6), (inner_x, -0.6), (1.2, 0)]
    flights = [(0, 0.3), (0, 0.3), (0.3, 0), (0.3, 0)]
    in_flight = [face(code, x + dx, y + dy) for code, (x, y), (dx, dy) in zip(codes, places, flights, strict=True)]
    table.show(0.07, *in_flight).show(2.5, *(face(code, *place) for code, place in zip(codes, places, strict=True)))
    return table.show(1.5)


def test_two_cards_a_seat_are_told_apart_by_the_way_that_each_player_throws():
    table = Watched(("bottom-left", "bottom-right"), variant="add")
    throw_pairs(table, ("KH", "QS", "2S", "3H"), 0.5)
    throw_pairs(table, ("2D", "3C", "KS", "QD"), 0.5)
    throw_pairs(table, ("9D", "8C", "6H", "7S"), 0)
    assert (table.flips[2:], table.questions) == (["9D+8C 6H+7S"], [])
