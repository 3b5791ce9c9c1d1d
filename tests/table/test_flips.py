"""Habits of real players, as made-up sightings."""

import pytest

from tests.made_up import Watched, back, face

K, TWO = face("KH", -0.7), face("2S", 0.7)


@pytest.mark.parametrize("rate", [6, 10, 15, 60])
def test_a_flip_is_called_once_and_soon(rate):
    table = Watched(rate=rate).show(5, K, TWO)
    assert table.flips == ["KH 2S"]
    assert table.events[0]["t"] <= 0.2


def test_cards_in_flight_are_not_called():
    table = Watched()
    for step in range(20):
        table.show(1 / 15, face("KH", -3 + step * 0.15), face("2S", 3 - step * 0.15, 1))
    assert table.flips == []


def test_a_late_flip_is_waited_for():
    table = Watched().show(1).lay(K, rest=8)
    assert table.events == []
    assert table.lay(TWO, by=[1], rest=1).flips == ["KH 2S"]


def test_called_cards_stay_known_when_covered_nudged_and_bumped():
    table = Watched().show(1, K, TWO).show(3).show(1, K, TWO).show(1, K).show(2, K, face("2S", 0.9, 0.3, 0.5))
    table.show(1).show(3, face("KH", 0.2, 1), face("2S", 1.8, 1.3))
    assert (table.flips, table.questions) == (["KH 2S"], [])


def test_a_sweep_that_pauses_face_up_is_not_a_flip():
    table = Watched().show(1, K, TWO).show(0.6).show(3, face("2S", -0.8, 0.3), face("KH", 0.6, 0.2))
    assert table.flips == ["KH 2S"]


def test_the_same_rank_in_the_same_place_is_a_new_card():
    assert Watched().battle("KH", "2S").battle("KD", "2C").flips == ["KH 2S", "KD 2C"]


def test_a_pile_of_one_flips_the_same_card_again():
    assert Watched(piles=(1, 20)).battle("KH", "2S").battle("KH", "9D").flips == ["KH 2S", "KH 9D"]


def test_a_card_that_a_shuffle_brings_straight_back_is_called_by_the_sweep_at_the_latest():
    assert Watched().battle("KH", "2S").show(1, face("KH", -0.8, 0.2), face("9D", 0.7)).show(1).flips == [
        "KH 2S",
        "KH 9D",
    ]


def test_peeking_at_a_wars_pot_is_not_a_flip():
    deciders = face("QD", -0.7), face("8C", 0.7)
    table = Watched().battle("5H", "5S").show(1, *deciders).show(3, *deciders, face("AS", -0.7, 1), face("3D", 0.7, 1))
    table.show(1).battle("9H", "4C").show(4)
    assert (table.flips, table.questions) == (["5H 5S", "QD 8C", "9H 4C"], [])


def test_a_card_shown_while_dealing_is_ignored():
    table = Watched().show(1).show(3, face("10D", 0.7)).show(5).battle("KH", "2S")
    assert (table.flips, table.questions) == (["KH 2S"], [])


def test_a_card_held_still_on_the_table_counts():
    assert Watched().show(1).show(1.7, K, face("2S", 0.7, shown=0.65)).flips == ["KH 2S"]


def test_cards_that_are_held_from_the_first_frame_are_no_flip():
    table = Watched().show(6, face("9D", -2.2, shown=0.7), face("4C", 2.2, shown=0.7))
    assert table.lay(K, TWO).flips == ["KH 2S"]


def test_without_seats_the_first_flip_decides_and_the_referee_says_so():
    table = Watched(seats=()).show(1, face("2S", 0, 0.7), face("KH", 0.1, -0.7))
    assert table.flips == ["KH 2S"]
    assert table.lines[1:3] == ["Ana is at the top, with the king.", "Ben is at the bottom, with the two."]
    assert table.show(1).show(1, face("3D", 0, -0.7), face("9C", 0, 0.7)).flips[-1] == "3D 9C"


def test_two_cards_a_seat_in_the_order_they_landed():
    first = face("3S", -0.7, 0.4), face("2D", 0.7, -0.4)
    table = Watched(variant="multiply").show(1).show(2, *first)
    assert table.flips == []
    assert table.show(1, *first, face("4H", -0.7, -0.4), face("7C", 0.7, 0.4)).flips == ["3S+4H 2D+7C"]


def test_an_unreadable_card_is_asked_about_once_and_never_guessed():
    table = Watched().show(20, K, face("2S", 0.7, confidence=0.4, trouble="glare"))
    assert (table.flips, table.questions) == ([], [(1, "glare")])
    assert 1.5 <= table.events[0]["t"] <= 1.7
    assert table.show(1, K, face("2S", 0.9)).flips == ["KH 2S"]


def test_a_flipped_joker_is_pointed_out():
    assert Watched().battle("KH", "2S").show(3, face("JOKER", -0.7), face("3S", 0.7)).questions == [(0, "joker")]


def test_a_flip_swept_away_unread_is_owned_up_to():
    table = Watched().play("KH", "2S", 0).lay(face("9D", -0.7), rest=1).show(4)
    assert table.questions == [(None, "missed flip")]


def test_a_player_who_shows_no_card_for_15_seconds_is_asked():
    table = Watched().battle("KH", "2S").show(14, face("9D", -0.7))
    assert table.questions == []
    assert table.show(20, face("9D", -0.7)).questions == [(1, "no card")]


def test_a_joker_in_play_is_called():
    assert Watched(jokers="high").battle("JOKER", "AS").of_kind("battle")[0]["winner"] == 0


@pytest.mark.parametrize(("seats", "flip"), [(("left", "right"), "3S+4H 7C+2D"), (("right", "left"), "7C+2D 3S+4H")])
def test_of_two_cards_that_land_together_the_first_is_on_its_players_left(seats, flip):
    cards = face("3S", -0.7, -0.5), face("4H", -0.7, 0.5), face("2D", 0.7, -0.5), face("7C", 0.7, 0.5)
    assert Watched(seats, variant="fraction").show(1, *cards).flips == [flip]


def test_a_flip_swept_away_unread_goes_to_whoever_took_it_and_the_referee_says_so():
    table = Watched().battle("KH", "2S").lay(face("9D", -0.7), face("4C", 0.7, confidence=0.3)).take(1).show(4)
    assert (table.flips, table.counts, table.questions) == (["KH 2S"], (26, 26), [(1, "unread flip")])
    assert table.lines[-2] == "I couldn't read that flip, but I saw Ben take it."


def test_the_deck_settles_a_doubtful_read_but_not_a_clear_one():
    table = Watched().battle("KH", "6S").battle("3D", "4C").battle("QH", "5S").battle("2D", "9C")
    table.show(2, face("7H", -0.7), face("6S", 0.7, confidence=0.3, otherwise="8")).show(1.5)
    assert table.flips[-1] == "7H 8S"
    assert table.session.game.steps[-1].entry.evidence[1][6] == pytest.approx(0.7)
    assert table.battle("AD", "KH").flips[-1] == "AD KH"


def test_a_card_that_is_read_as_two_things_in_turn_is_not_called_at_once():
    table = Watched().show(0.14, face("6H", 0.7)).show(0.8, face("JH", -0.7), face("9S", 0.7, confidence=0.93))
    assert table.flips == []


def test_a_faint_face_that_goes_away_is_no_missed_flip():
    table = Watched().battle("KH", "2S").show(1, face("QH", 0, confidence=0.7)).show(4)
    assert table.questions == []


def test_a_flip_laid_beside_a_wars_pot_is_called_once_the_pot_has_gone():
    deciders, early = (face("QD", -0.7), face("8C", 0.7)), (face("AS", -0.7, 1), face("3D", 0.7, 1))
    table = Watched().battle("5H", "5S").show(1, *deciders).show(1, *deciders, *early).show(3, *early)
    assert table.flips == ["5H 5S", "QD 8C", "AS 3D"]


def test_a_peeked_card_may_be_flipped_next_from_an_empty_pile():
    deciders = face("QD", -0.7), face("8C", 0.7)
    table = Watched(piles=(5, 20)).battle("5H", "5S").show(1, *deciders).show(2, *deciders, face("AS", -0.7, 1.2))
    assert table.show(1.3).show(1, face("AS", -0.7), face("4C", 0.7)).flips[1:] == ["QD 8C", "AS 4C"]


def test_a_stuck_card_that_a_nudge_shows_does_not_take_the_place_of_the_flip():
    table = Watched().battle("KH", "2S").show(0.4, face("5D", -0.7), face("KC", 0.7))
    table.show(2, face("5D", -0.7), face("KC", 0.6, -0.3), face("9H", 0.9, shown=0.65))
    assert table.flips[1:] == ["5D KC"]


def test_a_flip_that_is_swept_before_its_call_keeps_its_owners_where_the_cards_cross():
    half_covered = face("QD", 0.3, shown=0.75, confidence=0.96)
    table = Watched().show(1, face("KH", -0.4), face("2S", 0.4)).show(2).show(1.3, face("6D", -0.3), half_covered)
    table.show(0.07, face("6D", 0.1), face("QD", 0.15, -0.2)).show(1.2, face("6D", 0.6), face("QD", 0, -0.3)).show(4)
    assert table.flips == ["KH 2S", "6D QD"]


def test_a_wars_flip_on_top_of_the_tie_counts_though_it_seems_a_little_covered():
    table = Watched().show(1, face("10D", -0.7), face("10S", 0.7)).show(1)
    assert table.show(2, face("7H", -0.8, shown=0.8, confidence=0.95), face("5S", 0.6)).flips[1:] == ["7H 5S"]


def test_an_unread_card_that_is_swept_past_its_rival_and_then_read_does_not_swap_their_owners():
    ace = face("AC", 0.7)
    table = Watched().battle("KH", "2S").show(1.2, face("JH", -0.7, confidence=0.6, otherwise="Q"), ace)
    table.show(0.3, ace).show(1.5, ace, face("JH", 1.4, 0.3)).show(4)
    assert table.flips == ["KH 2S", "JH AC"]


def test_a_doubtful_flip_is_called_when_it_is_pushed_together_and_not_from_the_heap():
    table = Watched().battle("KH", "2S").show(0.6, face("8S", -0.7, confidence=0.93), face("3S", 0.7))
    for x in (0.3, -0.1):
        table.show(0.07, face("8S", -0.7, confidence=0.93), face("3S", x, 0.5))
    assert table.show(4, face("8S", -0.5, -0.2), face("3S", -1.1, 0.5)).flips == ["KH 2S", "8S 3S"]


def test_a_card_that_went_before_another_landed_does_not_lie_under_it():
    table = Watched().battle("KH", "2S").show(0.15, face("3H", -0.25)).show(0.3).show(3, face("10H", -0.7))
    assert table.flips == ["KH 2S"]


def test_a_peeked_card_does_not_stand_in_for_one_that_lies_uncalled_on_its_spot():
    flip = face("KH", -0.7, confidence=0.85, otherwise="A"), face("3D", 0.7)
    table = Watched().battle("K", "2S").battle("9H", "9S").show(2, *flip)
    assert table.show(4, *flip, face("AS", -1.1, -0.9)).flips == ["K 2S", "9H 9S"]


def test_a_card_that_was_lying_by_does_not_stand_in_for_an_unread_one_that_a_hand_hides():
    unread, rival = face("2H", -0.7, confidence=0.7, otherwise="3"), face("3S", 0.7)
    scrap = face("5D", -0.9, 0.5, shown=0.5)
    table = Watched().battle("KH", "2S").show(1, unread, rival).show(3, unread, rival, scrap)
    assert table.show(1.5, rival, scrap).show(1, unread, rival, scrap).flips == ["KH 2S"]


def test_an_unread_card_may_be_moved_out_of_the_glare():
    rival = face("3D", 0.7)
    table = Watched().play("KH", "2S", 0).lay(face("6H", -0.7, confidence=0.7, otherwise="9"), rival, rest=2)
    assert table.take(0, table.lying[0], rest=0).lay(face("9H", -1, 1), rest=1).take(0).flips == ["KH 2S", "9H 3D"]


@pytest.mark.parametrize(("in_flight", "is_called"), [(0.7, True), (0.95, False)])
def test_only_a_firm_misreading_in_flight_keeps_a_plain_court_in_doubt(in_flight, is_called):
    table = Watched().show(1).show(1 / 15, face("KS", -0.75, confidence=in_flight, otherwise="Q"))
    assert table.show(0.4, face("QS", -0.7), face("8D", 0.7)).flips == ["QS 8D"] * is_called


@pytest.mark.parametrize(
    ("seats", "places"),
    [
        (("right", "left"), [(0.7, 0), (-0.7, 0)]),
        (("top", "bottom"), [(0.2, -0.7), (-0.2, 0.7)]),
        (("top-left", "top-right"), [(-0.7, 0.2), (0.7, -0.2)]),
        (("left", "bottom", "right"), [(-1, 0), (0, 0.8), (1, 0)]),
        (("bottom", "left", "top", "right"), [(0, 1), (-1, 0), (0, -1), (1, 0)]),
    ],
)
def test_cards_go_to_the_stated_seats(seats, places):
    codes = ["2S", "5H", "9D", "KC"][: len(seats)]
    cards = [face(code, *place) for code, place in zip(codes, places, strict=True)]
    assert Watched(seats, players=len(seats)).lay(*cards).flips == [" ".join(codes)]


@pytest.mark.parametrize(("confidence", "flips"), [(0.9, ["KH 8S"]), (0.7, [])])
def test_a_fair_reading_is_called_after_a_wait_and_a_poor_one_never(confidence, flips):
    table = Watched().lay(K, face("8S", 0.7, confidence=confidence, otherwise="6"), rest=0.2)
    assert (table.flips, table.wait(3).flips) == ([], flips)


def test_a_doubtful_reading_gives_way_to_a_better_view():
    table = Watched().lay(face("6H", -0.7, shown=0.7, confidence=0.8, otherwise="9"), TWO, rest=0.2)
    assert table.show(1, face("9H", -0.7), TWO).flips == ["9H 2S"]


def test_a_first_card_stays_first_though_the_hand_hid_it():
    table = Watched(variant="fraction").lay(face("3S", -0.7, 0.5), face("2D", 0.7, -0.5))
    table.show(0.5, obscured=tuple(card.quad for card in table.lying))
    assert table.lay(face("4H", -0.7, -0.5), face("7C", 0.7, 0.5)).flips == ["3S+4H 2D+7C"]


def test_a_card_that_its_rival_lands_across_still_counts():
    table = Watched().play("KH", "2S", 0).lay(face("QD", 0.2), by=[1], rest=0)
    table.lay(face("3C", -0.05), by=[0], covering=table.lying)
    assert table.wait(1).flips == ["KH 2S", "3C QD"]


def test_a_second_face_at_one_seat_does_not_stand_in_for_a_late_seat():
    table = Watched().play("KH", "2S", 0).lay(face("9D", -0.7), by=[0]).lay(face("4C", -0.9, 1.2), by=[0]).wait(1)
    assert table.flips == ["KH 2S"]


def test_a_flip_laid_on_an_unread_one_waits_for_its_late_card_and_owns_up_to_the_other():
    table = Watched().play("KH", "2S", 0).lay(face("6D", -0.7), face("JH", 0.7, confidence=0.55, otherwise="Q"))
    table.lay(face("KS", 0.9, 1), by=[1], rest=0.2).lay(face("8D", -0.9, 1), by=[0], rest=3)
    assert table.flips == ["KH 2S", "8D KS"]
    assert (None, "missed flip") in table.questions


@pytest.mark.parametrize("stray", [face("JOKER", -3.5, 1.5), face("2D", -3.5, 1.5)])
def test_a_card_set_aside_before_the_game_is_no_part_of_the_first_flip(stray):
    table = Watched()
    table.lying = [stray]
    table.wait(3).lay(TWO, by=[1], rest=1).lay(K, by=[0], rest=2)
    assert (table.flips, table.questions) == (["KH 2S"], [])


def test_a_pile_that_passes_for_a_face_does_not_hold_up_a_flip_and_is_not_asked_about():
    table = Watched()
    table.lying = [face("9C", 2.5, 1.7, confidence=0.44)]
    table.wait(1).lay(K, TWO).take(0, K, TWO).lay(face("5H", -0.7), by=[0], rest=5).lay(face("7S", 0.7), by=[1])
    assert (table.wait(1).flips, table.questions) == (["KH 2S", "5H 7S"], [])


@pytest.mark.parametrize("strangers", [(back(-0.7), back(0.7)), (face("8C", -0.7, confidence=0.1), back(0.7))])
def test_faces_that_pass_for_backs_are_asked_about_within_five_seconds(strangers):
    table = Watched().show(1).lay(*strangers, rest=3)
    assert (table.questions, table.wait(1.5).questions) == ([], [(None, "unclear")])


def test_things_in_which_no_card_is_found_are_asked_about_too():
    table = Watched().show(2).show(5, things=(K.quad, TWO.quad))
    assert [cause for _, cause in table.questions] == ["unclear"]


def test_piles_are_not_asked_about():
    assert Watched().show(2).lay(back(-3, 1), back(3, -1), rest=10).questions == []


def test_a_flip_that_is_typed_late_does_not_claim_a_card_of_the_next():
    table = Watched().play("KH", "2S", 0).lay(face("5C", -0.7), face("7D", 0.7, confidence=0.6, otherwise="3"))
    table.lying = []
    table.wait(1).lay(face("5H", -0.7), by=[0]).referee.enter_cards("5C 7D")
    assert table.lay(face("9S", 0.7), by=[1], rest=2).flips == ["KH 2S", "5C 7D", "5H 9S"]


def test_the_play_may_move_to_another_part_of_the_table():
    table = Watched().play("KH", "2S", 0).play("3D", "9C", 1).lay(face("5D", -0.7, 3), face("QC", 0.7, 3), rest=1)
    assert table.flips[2:] == ["5D QC"]


def test_a_flip_beside_a_wars_pot_that_is_left_lying_is_asked_about():
    table = Watched().lay(face("5H", -0.7), face("5S", 0.7)).lay(face("QD", -0.7, 0.5), face("8C", 0.7, 0.5))
    assert table.lay(face("AS", -0.7, -1.1), face("3D", 0.7, -1.1), rest=5).questions == [(None, "pot not taken")]
