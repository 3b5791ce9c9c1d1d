"""Habits of real players, as made-up sightings."""

import pytest

from companion.table.tracker import Tracker, mismatch
from companion.table.tracks import Track
from companion.vision.sighting import Look
from datasets.made_up import face
from tests.made_up import Watched, cut_short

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
    table = Watched().show(8, K)
    assert table.events == []
    assert table.show(1, K, TWO).flips == ["KH 2S"]


def test_called_cards_stay_known_when_covered_nudged_and_bumped():
    table = Watched().show(1, K, TWO).show(3).show(1, K, TWO).show(1, K).show(2, K, face("2S", 0.9, 0.3, 0.5))
    table.show(1).show(3, face("KH", 0.2, 1), face("2S", 1.8, 1.3))
    assert (table.flips, table.questions) == (["KH 2S"], [])


def test_a_flip_may_begin_while_an_old_card_still_lies_there():
    table = Watched().show(1, K, TWO).show(2, face("5D", -0.7), TWO)
    assert table.flips == ["KH 2S"]
    assert table.show(1, face("5D", -0.7), face("9C", 0.7)).flips == ["KH 2S", "5D 9C"]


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


def test_half_buried_cards_of_a_tie_are_not_the_wars_flip():
    table = Watched().show(1, face("5H", -0.7), face("5S", 0.7))
    misread = face("3H", -0.7, shown=0.5, confidence=0.92), face("4S", 0.7, shown=0.5, confidence=0.92)
    table.show(1).show(3, *misread).show(2, *misread, face("QD", -0.9, 0.3))
    assert table.flips == ["5H 5S"]
    assert table.show(1, *misread, face("QD", -0.9, 0.3), face("8C", 0.9, 0.3)).flips == ["5H 5S", "QD 8C"]


def test_peeking_at_a_wars_pot_is_not_a_flip():
    deciders = face("QD", -0.7), face("8C", 0.7)
    table = Watched().battle("5H", "5S").show(1, *deciders).show(3, *deciders, face("AS", -0.7, 1), face("3D", 0.7, 1))
    table.show(1).battle("9H", "4C").show(4)
    assert (table.flips, table.questions) == (["5H 5S", "QD 8C", "9H 4C"], [])


def test_won_cards_lying_face_up_are_not_flips():
    table = Watched(single_pass=True).show(1, K, TWO).show(0.4)
    won = face("7D", -3, -1.5)
    table.show(2, won).show(4, won, face("9C", 0.7))
    assert table.flips == ["KH 2S"]
    assert table.show(1, won, face("9C", 0.7), face("3H", -0.7)).flips == ["KH 2S", "3H 9C"]


@pytest.mark.parametrize("stray", [face("JOKER", -3.5, 1.5), face("2D", -3.5, 1.5)])
def test_a_card_set_aside_before_the_game_is_no_part_of_the_first_flip(stray):
    table = Watched().show(3, stray).show(2.5, stray, TWO).show(1, stray, TWO, K)
    assert (table.flips, table.questions) == (["KH 2S"], [])


def test_a_card_shown_while_dealing_is_ignored():
    table = Watched().show(1).show(3, face("10D", 0.7)).show(5).battle("KH", "2S")
    assert (table.flips, table.questions) == (["KH 2S"], [])


def test_a_card_held_still_on_the_table_counts():
    assert Watched().show(1.7, K, face("2S", 0.7, shown=0.65)).flips == ["KH 2S"]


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
    sightings = [face(code, *place) for code, place in zip(codes, places, strict=True)]
    assert Watched(seats, players=len(seats)).show(1, *reversed(sightings)).flips == [" ".join(codes)]


def test_without_seats_the_first_flip_decides_and_the_referee_says_so():
    table = Watched(seats=()).show(1, face("2S", 0, 0.7), face("KH", 0.1, -0.7))
    assert table.flips == ["KH 2S"]
    assert table.lines[1:] == ["Ana is at the top, with the king.", "Ben is at the bottom, with the two."]
    assert table.show(1).show(1, face("3D", 0, -0.7), face("9C", 0, 0.7)).flips[-1] == "3D 9C"


def test_two_cards_a_seat_in_the_order_they_landed():
    first = face("3S", -0.7, 0.4), face("2D", 0.7, -0.4)
    table = Watched(variant="multiply").show(2, *first)
    assert table.flips == []
    assert table.show(1, *first, face("4H", -0.7, -0.4), face("7C", 0.7, 0.4)).flips == ["3S+4H 2D+7C"]


def test_an_unreadable_card_is_asked_about_once_and_never_guessed():
    table = Watched().show(20, K, face("2S", 0.7, confidence=0.4, trouble="glare"))
    assert (table.flips, table.questions) == ([], [(1, "glare")])
    assert 1.5 <= table.events[0]["t"] <= 1.7
    assert table.show(1, K, face("2S", 0.9)).flips == ["KH 2S"]


@pytest.mark.parametrize(("rival", "flips"), [("KH", ["KH 8S"]), ("7H", [])])
def test_a_doubtful_card_is_called_only_if_the_doubt_cannot_change_the_winner(rival, flips):
    assert Watched().show(3, face(rival, -0.7), face("8S", 0.7, confidence=0.85, otherwise="6")).flips == flips


def test_a_flipped_joker_is_pointed_out():
    assert Watched().battle("KH", "2S").show(3, face("JOKER", -0.7), face("3S", 0.7)).questions == [(0, "joker")]


def test_a_flip_swept_away_unread_is_owned_up_to():
    table = Watched().battle("KH", "2S").show(1.2, face("9D", -0.7)).show(4)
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


def test_a_first_card_stays_first_though_the_hand_hid_it():
    first, second = (face("3S", -0.7, 0.5), face("2D", 0.7, -0.5)), (face("4H", -0.7, -0.5), face("7C", 0.7, 0.5))
    assert Watched(variant="fraction").show(1, *first).show(1).show(1, *second, *first).flips == ["3S+4H 2D+7C"]


def test_a_flip_swept_away_unread_goes_to_whoever_took_it_and_the_counts_are_in_doubt():
    table = (
        Watched().battle("KH", "2S").show(1.2, face("9D", -0.7), face("4C", 0.7, confidence=0.3)).sweep(1, "9D").show(4)
    )
    assert (table.flips, table.counts, table.questions) == (["KH 2S"], (26, 26), [(1, "unread flip")])
    assert "Ana has about 26, Ben has about 26." in table.lines[-2]


def test_the_deck_settles_a_doubtful_read_but_not_a_clear_one():
    table = Watched().battle("KH", "6S").battle("3D", "4C").battle("QH", "5S").battle("2D", "9C")
    table.show(2, face("7H", -0.7), face("6S", 0.7, confidence=0.3, otherwise="8")).show(1.5)
    assert table.flips[-1] == "7H 8S"
    assert table.session.game.steps[-1].entry.evidence[1][6] == pytest.approx(0.7)
    assert table.battle("AD", "KH").flips[-1] == "AD KH"


@pytest.mark.parametrize(
    ("court", "confidence", "is_called"), [("KH", 0.98, False), ("KD", 0.98, True), ("KH", 1, True)]
)
def test_a_court_that_should_be_in_another_pile_needs_a_clearer_read(court, confidence, is_called):
    table = Watched().battle("KH", "6S").battle("3D", "4C").battle("QH", "5S").battle("2D", "9C")
    table.show(2, face("7H", -0.7), face(court, 0.7, confidence=confidence, otherwise="10"))
    assert (table.flips[4:], table.questions) == (([f"7H {court}"], []) if is_called else ([], [(1, "unclear")]))


def test_a_card_that_its_rival_lands_across_still_counts():
    table = Watched().battle("KH", "2S").show(0.15, face("QD", 0.2)).show(1.2, face("3C", -0.25))
    assert table.flips == ["KH 2S", "3C QD"]


def test_a_called_card_that_is_still_in_view_is_not_taken_for_its_lookalike():
    table = Watched().show(1, face("7C", -0.7), face("2S", 0.7), face("9H", 0, 3))
    assert table.show(1.5, face("9H", 0, 3)).show(0.4, face("9H", 0, 3), face("9", -0.7), face("4D", 0.7)).flips[
        1:
    ] == ["9 4D"]


def test_a_card_that_is_read_as_two_things_in_turn_is_not_called_at_once():
    table = Watched().show(0.14, face("6H", 0.7)).show(0.8, face("JH", -0.7), face("9S", 0.7, confidence=0.93))
    assert table.flips == []


def test_a_faint_face_that_goes_away_is_no_missed_flip():
    table = Watched().battle("KH", "2S").show(1, face("QH", 0, confidence=0.7)).show(4)
    assert table.questions == []


def test_a_plain_card_keeps_its_reading_when_another_lands_on_its_corner():
    table = Watched().show(0.3, face("6H", 0.3)).show(2, face("JH", -0.3), face("9S", 0.3, confidence=0.95))
    assert table.flips == ["JH 6H"]


@pytest.mark.parametrize(("x", "rank"), [(0.05, "2"), (0.4, "9")])
def test_a_plain_reading_outlasts_a_crowd_only_in_its_own_place(x, rank):
    track = Track(0, face("2S", 0))
    track.see(0.1, face("2S", 0))
    for step in range(2, 14):
        track.see(step / 10, face("9C", x), is_crowded=True)
    assert track.reading.card.rank == rank


def test_faces_peeked_at_are_no_flip_when_the_sweep_pauses_in_a_heap():
    deciders = face("QD", -0.7), face("8C", 0.7)
    table = (
        Watched().battle("5H", "5S").show(1, *deciders).show(2, *deciders, face("AS", -0.7, 1.2), face("3D", 0.7, 1.2))
    )
    table.show(0.6).show(2, face("AS", -0.9, 0.2), face("3D", 0.1, -0.2)).show(2).battle("9H", "4C").show(4)
    assert (table.flips, table.questions) == (["5H 5S", "QD 8C", "9H 4C"], [])


def test_a_flip_laid_beside_a_wars_pot_is_called_once_the_pot_has_gone():
    deciders, early = (face("QD", -0.7), face("8C", 0.7)), (face("AS", -0.7, 1), face("3D", 0.7, 1))
    table = Watched().battle("5H", "5S").show(1, *deciders).show(1, *deciders, *early).show(3, *early)
    assert table.flips == ["5H 5S", "QD 8C", "AS 3D"]


def test_a_peeked_card_may_be_flipped_next_from_an_empty_pile():
    deciders = face("QD", -0.7), face("8C", 0.7)
    table = Watched(piles=(5, 20)).battle("5H", "5S").show(1, *deciders).show(2, *deciders, face("AS", -0.7, 1.2))
    assert table.show(1.3).show(1, face("AS", -0.7), face("4C", 0.7)).flips[1:] == ["QD 8C", "AS 4C"]


def test_a_stuck_card_that_a_nudge_shows_does_not_take_the_place_of_the_flip():
    table = Watched().battle("KH", "2S").show(0.4, face("5D", -0.7), face("KH", 0.7))
    table.show(2, face("5D", -0.7), face("KH", 0.6, -0.3), face("9H", 0.9, shown=0.65))
    assert table.flips[1:] == ["5D KH"]


def test_an_uncalled_flip_is_not_called_from_the_heap_that_it_is_swept_into():
    table = Watched().battle("KH", "2S").show(1, face("9D", 0, -0.6), face("4C", 0, 0.6))
    table.show(1.5, face("9D", -0.7, -0.3), face("4C", -1.2, 0.3)).show(4)
    assert table.flips == ["KH 2S"]


def test_a_flip_that_is_swept_before_its_call_keeps_its_owners_where_the_cards_cross():
    half_covered = face("QD", 0.3, shown=0.75, confidence=0.96)
    table = Watched().show(1, face("KH", -0.4), face("2S", 0.4)).show(2).show(1.3, face("6D", -0.3), half_covered)
    table.show(0.07, face("6D", 0.1), face("QD", 0.15, -0.2)).show(1.2, face("6D", 0.6), face("QD", 0, -0.3)).show(4)
    assert table.flips == ["KH 2S", "6D QD"]


@pytest.mark.parametrize(("confidence", "flips"), [(0.85, []), (0.96, []), (0.975, ["QH 2S"])])
def test_a_court_that_may_be_another_is_not_called_even_where_both_would_win(confidence, flips):
    assert Watched().show(3, face("QH", -0.7, confidence=confidence, otherwise="J"), TWO).flips == flips


def followed(*sightings):
    """The track of each, where they are seen one after another."""
    tracker = Tracker()
    for number, sighting in enumerate(sightings):
        tracker.update(Look(number / 10, (sighting,)))
        (track,) = tracker.tracks
        yield track


def test_a_track_that_slips_to_another_card_leaves_its_reading_behind():
    nine, still_the_nine, jack = followed(face("9H", 0), *(face("JS", 0, y, confidence=0.3) for y in (0.1, 0.6)))
    assert nine is still_the_nine is not jack
    assert (nine.reading.card.rank, jack.reading.card.rank, jack.reading.confidence) == ("9", "J", pytest.approx(0.3))


def test_a_second_face_at_one_seat_does_not_stand_in_for_a_late_seat():
    table = Watched().show(1, face("KH", -1.3), face("2S", 1.3)).show(1.5)
    both = face("9D", -1.3, -0.5), face("4C", -1, 0.6)
    assert table.show(2, *both).show(1, *both, face("7H", 1.3)).flips[1].endswith(" 7H")


def test_a_card_of_unclear_suit_that_is_covered_does_not_reappear_across_the_table():
    table = Watched().show(1, face("2", -0.7), face("5H", 0.7))
    assert table.show(3, face("5S", -0.7), face("2S", 0.9, -0.4)).flips == ["2 5H", "5S 2S"]


def test_a_flip_laid_on_an_unread_one_waits_for_its_late_card():
    old = face("6D", -0.7)
    table = Watched().battle("KH", "2S").show(1.2, old, face("JH", 0.7, confidence=0.7, otherwise="Q"))
    table.show(2, old, face("KS", 0.9, 0.3)).show(1.5, face("8D", -0.9, 0.3), face("KS", 0.9, 0.3))
    assert table.flips == ["KH 2S", "8D KS"]


def test_a_wars_flip_on_top_of_the_tie_counts_though_it_seems_a_little_covered():
    table = Watched().show(1, face("10D", -0.7), face("10S", 0.7)).show(1)
    assert table.show(2, face("7H", -0.8, shown=0.8, confidence=0.95), face("5S", 0.6)).flips[1:] == ["7H 5S"]


@pytest.mark.parametrize("is_called", [False, True])
def test_a_track_does_not_leave_its_card_for_another_that_lands_beside_it(is_called):
    track = Track(0, face("10C", 0))
    track.known_as = track.reading if is_called else None
    assert mismatch(track, 0.1, face("2C", 0.4, shown=0.55, confidence=0.7)) is None
    assert mismatch(track, 0.1, face("2C", 0.05, shown=0.55, confidence=0.7)) is not None


@pytest.mark.parametrize("offset", [0.25, 0.55])
def test_a_wars_flip_of_the_ties_own_rank_counts_though_suits_are_unclear(offset):
    table = (
        Watched()
        .show(1, face("Q", -0.7), face("Q", 0.7))
        .show(1, face("Q", -0.7, shown=0.45), face("Q", 0.7, shown=0.45))
    )
    assert table.show(3, face("QH", -0.7, offset), face("5S", 0.7, 0.2)).flips == ["Q Q", "QH 5S"]


def test_an_unreadable_thing_that_lay_about_does_not_claim_a_card_that_comes_from_it():
    pile = face("4C", 1.6, confidence=0.3)
    table = Watched().show(1, pile).show(1, pile, face("KH", -0.7), face("2S", 0.7)).show(1, pile)
    table.show(0.1, face("4C", 1.4)).show(2, face("9D", -0.7), face("4C", 0.7))
    assert table.flips == ["KH 2S", "9D 4C"]


def test_an_unread_card_that_is_swept_past_its_rival_and_then_read_does_not_swap_their_owners():
    ace = face("AC", 0.7)
    table = Watched().battle("KH", "2S").show(1.2, face("JH", -0.7, confidence=0.6, otherwise="Q"), ace)
    table.show(0.3, ace).show(1.5, ace, face("JH", 1.4, 0.3)).show(4)
    assert table.flips == ["KH 2S"]


def test_a_card_does_not_take_its_landing_from_something_unreadable_nearby():
    _, track = followed(face("JS", 0, -0.6, confidence=0.08), face("QS", 0))
    assert (track.landed, track.origin.tolist()) == (0.1, track.centre.tolist())


def test_cards_in_dispute_are_not_called_for_a_slight_shift():
    table = Watched().battle("KH", "2S").show(2, face("9D", 0, -0.6), face("4C", 0, 0.6))
    table.show(3, face("9D", -0.07, -0.6), face("4C", 0.07, 0.6))
    assert (table.flips, table.questions) == (["KH 2S"], [(None, "whose card")])


def test_a_fair_reading_waits_for_the_closer_look():
    table = Watched().show(0.3, face("6H", -0.7, confidence=0.93), TWO)
    assert table.show(1.5, face("9H", -0.7), TWO).flips == ["9H 2S"]


@pytest.mark.parametrize(("shown", "confidence"), [(0.8, 0.96), (0.6, 0.99)])
def test_a_card_that_was_never_seen_whole_waits_for_the_hand_to_leave(shown, confidence):
    table = Watched().show(1.2, face("6H", -0.7, shown=shown, confidence=confidence), TWO)
    assert table.show(1.5, face("9H", -0.7), TWO).flips == ["9H 2S"]


def test_a_sure_card_that_its_rival_half_covers_is_not_kept_waiting():
    assert Watched().show(0.8, face("KH", -0.2, shown=0.6), face("2S", 0.2)).flips == ["KH 2S"]


def test_a_doubtful_flip_is_called_when_it_is_pushed_together_and_not_from_the_heap():
    table = Watched().battle("KH", "2S").show(0.6, face("8S", -0.7, confidence=0.93), face("3S", 0.7))
    for x in (0.3, -0.1):
        table.show(0.07, face("8S", -0.7, confidence=0.93), face("3S", x, 0.5))
    assert table.show(4, face("8S", -0.5, -0.2), face("3S", -1.1, 0.5)).flips == ["KH 2S", "8S 3S"]


def test_one_glimpse_of_a_landing_card_does_not_outlast_a_crowd():
    track = Track(0, face("AH", 0))
    for step in range(1, 4):
        track.see(step / 10, face("JH", 0.05), is_crowded=True)
    assert track.reading.card.rank == "J"


def test_a_card_that_went_before_another_landed_does_not_lie_under_it():
    table = Watched().battle("KH", "2S").show(0.15, face("3H", -0.25)).show(0.3).show(3, face("10H", -0.7))
    assert table.flips == ["KH 2S"]


def test_a_box_that_is_smaller_than_a_card_waits_for_a_better_one():
    table = Watched().battle("KH", "2S").show(0.3, face("6H", -0.7), cut_short(face("4D", 0.7)))
    assert table.show(2, face("6H", -0.7), face("6D", 0.7)).flips == ["KH 2S", "6H 6D"]


def test_a_peeked_card_does_not_stand_in_for_one_that_lies_uncalled_on_its_spot():
    flip = face("KH", -0.7, confidence=0.85, otherwise="A"), face("3D", 0.7)
    table = Watched().battle("K", "2S").battle("9H", "9S").show(2, *flip)
    assert table.show(4, *flip, face("AS", -1.1, -0.9)).flips == ["K 2S", "9H 9S"]


@pytest.mark.parametrize("y", [-1.5, -2])
def test_cards_peeked_at_beside_an_unread_flip_are_no_flip_when_it_is_taken_first(y):
    flip = face("5D", -0.7), face("KS", 0.7, confidence=0.9, otherwise="Q")
    peeked = face("8H", -0.5, y), face("10C", 0.5, y)
    table = Watched().battle("4C", "4H").show(2, *flip).show(2, *flip, *peeked)
    assert table.show(2, *peeked).show(3).flips == ["4C 4H"]


def test_a_card_that_was_lying_by_does_not_stand_in_for_an_unread_one_that_a_hand_hides():
    unread, rival = face("2H", -0.7, confidence=0.7, otherwise="3"), face("3S", 0.7)
    scrap = face("5D", -0.9, 0.5, shown=0.5)
    table = Watched().battle("KH", "2S").show(1, unread, rival).show(3, unread, rival, scrap)
    assert table.show(1.5, rival, scrap).show(1, unread, rival, scrap).flips == ["KH 2S"]


def test_an_unread_card_may_be_moved_out_of_the_glare():
    rival = face("3D", 0.7)
    table = Watched().battle("KH", "2S").show(2, face("6H", -0.7, confidence=0.7, otherwise="9"), rival).show(1, rival)
    assert table.show(3, face("9H", -1, 1), rival).flips == ["KH 2S", "9H 3D"]


def test_a_card_split_into_two_boxes_is_not_called_by_the_one_with_fewer_pips():
    parts = face("7C", 0.6), face("9C", 0.9, shown=0.55, confidence=0.83)
    table = Watched().battle("KH", "2S").show(0.7, face("8H", -0.7), *parts)
    assert table.show(2, face("8H", -0.7), face("9C", 0.8)).flips == ["KH 2S", "8H 9C"]


@pytest.mark.parametrize(("in_flight", "is_called"), [(0.7, True), (0.95, False)])
def test_only_a_firm_misreading_in_flight_keeps_a_plain_court_in_doubt(in_flight, is_called):
    table = Watched().show(1 / 15, face("KS", -0.75, confidence=in_flight, otherwise="Q"))
    assert table.show(0.4, face("QS", -0.7), face("8D", 0.7)).flips == ["QS 8D"] * is_called


@pytest.mark.parametrize(
    ("shown", "confidence", "flips"), [(0.7, 0.93, []), (0.7, 0.96, ["6H KS"]), (1, 0.93, ["6H KS"])]
)
def test_a_card_that_was_never_seen_whole_needs_a_surer_reading(shown, confidence, flips):
    six = face("6H", -0.7, shown=shown, confidence=confidence, otherwise="9", trouble="covered")
    table = Watched().show(3, six, face("KS", 0.7))
    assert (table.flips, table.questions) == (flips, [] if flips else [(0, "covered")])
