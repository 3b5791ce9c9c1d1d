"""Cards are conserved: unread battles, gaps in the picture, and fouls."""

import pytest

from companion.rules.inputs import Taken
from companion.vision.sighting import Blindness
from tests.made_up import Watched, back, face, reaching

TIE = face("5H", -0.7), face("5S", 0.7)


def laying_face_down(table, *laid):
    for seat, count in enumerate(laid):
        for number in range(count):
            table.lay(back(1.4 * seat - 0.7, 0.15 * number - 0.3), by=[seat], rest=0.1)
    return table


def at_war(table, laid):
    """Seat 1 lays the usual three and then seat 0 that many, one by one."""
    return laying_face_down(laying_face_down(table.lay(*TIE), 0, 3), laid)


@pytest.mark.parametrize(("taker", "counts"), [(0, (28, 24)), (1, (26, 26))])
@pytest.mark.parametrize("rival", [face("4C", 0.7, confidence=0.5), back(0.7)], ids=["unread", "unrecognised"])
def test_a_battle_that_was_not_read_goes_to_whoever_took_it(taker, counts, rival):
    table = Watched().play("KH", "2S", 0).lay(face("9D", -0.7), rival).take(taker, rest=2)
    assert (table.flips, table.counts, table.questions) == (["KH 2S"], counts, [(taker, "unread flip")])


@pytest.mark.parametrize(("otherwise", "flips"), [("A", ["4C 9D"]), ("3", [])])
def test_the_taker_settles_a_doubtful_rank_only_where_the_other_would_have_won(otherwise, flips):
    doubtful = face("4C", -0.7, confidence=0.55, otherwise=otherwise)
    table = Watched().play("KH", "2S", 0).lay(doubtful, face("9D", 0.7)).take(1, rest=2)
    assert (table.flips[1:], table.counts) == (flips, (26, 26))


def test_a_war_that_is_taken_with_no_flip_seen_is_not_given_on_the_next():
    table = Watched().lay(*TIE).lay(back(-0.7, 0.4), back(0.7, 0.4)).take(1).play("KH", "2S", 0)
    assert (table.of_kind("battle")[0]["won"], table.counts, table.questions) == (2, (22, 30), [(1, "unread flip")])


@pytest.mark.parametrize(("answer", "counts"), [(0, (28, 24)), (1, (26, 26)), (None, (27, 25))])
def test_after_a_gap_it_asks_and_one_answer_settles_it(answer, counts):
    table = Watched().play("KH", "2S", 0).go_blind(3)
    assert (table.questions, table.referee.question.takers) == ([(None, "picture gap")], (0, 1))
    table.referee.answer(answer)
    assert (table.counts, table.session.game.position.doubt) == (counts, 0)


def test_a_gap_in_which_the_cards_stayed_is_not_asked_about():
    table = Watched().lay(*TIE).show(2, blind=Blindness.BLACK, unseen=2).go_blind(2, *TIE)
    assert table.lay(face("KH", -0.7, 0.6), face("2S", 0.7, 0.6), rest=1).counts == (31, 21)
    assert table.questions == []


def test_a_wars_pot_that_left_in_a_gap_is_never_given_on_a_later_flip():
    table = Watched().lay(*TIE).go_blind(3).play("KH", "2S", 0)
    assert (table.of_kind("battle")[0]["won"], sum(table.counts), table.questions) == (2, 52, [(None, "picture gap")])
    assert table.session.game.position.doubt >= 10


@pytest.mark.parametrize("is_handed_over", [True, False])
def test_a_pot_taken_by_the_loser_is_named_and_doubted_unless_it_is_handed_over(is_handed_over):
    table = Watched().play("KH", "2S", 1)
    assert (table.fouls, table.counts) == ([("wrong-taker", 1)], (27, 25))
    if is_handed_over:
        table.lay(back(-0.5), by=[1]).take(0)
    assert table.play("9D", "4C", 0).questions == [(1, "wrong taker")] * (not is_handed_over)


def test_a_loser_who_only_seems_to_take_the_pot_is_not_named_but_the_counts_are_doubted_aloud():
    table = Watched().lay(face("KH", -0.7), face("2S", 0.7))
    table.referee._act_on(Taken(table.t, (0.004, 1.0)))
    table.lying = []
    assert (table.wait(1).battle("9D", "4C").fouls, table.questions) == ([], [(1, "wrong pile")])


def test_pushing_a_pot_towards_its_winner_is_no_foul():
    table = Watched().lay(face("KH", -0.7), face("2S", 0.7))
    table.lay(face("KH", -2, 0.2), face("2S", -1.8, -0.3), by=[1, 1], covering=table.lying, rest=2).take(0)
    assert (table.flips, table.fouls, table.questions) == (["KH 2S"], [], [])


def test_a_pot_that_is_pushed_across_a_wide_table_is_no_foul_though_it_stops_short_of_the_winners_card():
    table = Watched().lay(face("KH", -3), face("2S", 3))
    table.lay(face("KH", -2.1, 0.2), face("2S", -2, -0.2), by=[1, 1], covering=table.lying, rest=2).take(0)
    assert (table.flips, table.fouls, table.questions) == (["KH 2S"], [], [])


def test_a_loser_who_takes_the_pot_is_named_though_a_card_of_it_was_glimpsed_twice_on_the_winners_side():
    table = Watched().lay(face("KH", -0.9), face("2S", 0.7))
    table.show(1 / 15, *table.lying, face("KH", -1.1, 1.1)).wait(0.1).take(1)
    assert table.fouls == [("wrong-taker", 1)]


def test_fouls_off_keeps_them_unspoken():
    assert Watched(style={"fouls": "off"}).play("KH", "2S", 1).fouls == []


@pytest.mark.parametrize(("laid", "won"), [(2, 9), (3, 10), (4, 11)])
def test_war_cards_laid_one_by_one_are_counted(laid, won):
    table = at_war(Watched(), laid)
    table.lay(face("KH", -0.7, -0.6), face("2S", 0.7, -0.6), rest=1)
    assert (table.of_kind("battle")[0]["won"], table.fouls) == (won, [("face-down", 0)] * (laid != 3))


@pytest.mark.parametrize("laid", [(2, 1), (1, 1), (0, 0)])
def test_unless_a_wrong_number_was_plainly_seen_the_rules_number_was_laid(laid):
    table = laying_face_down(Watched().lay(*TIE), *laid).lay(face("KH", -0.7, -0.6), face("2S", 0.7, -0.6), rest=2)
    assert (table.of_kind("battle")[0]["won"], table.fouls) == (10, [])


@pytest.mark.parametrize("roll", [0, 0.7])
def test_a_back_that_is_turned_over_was_the_flip_though_it_rolls_aside(roll):
    table = at_war(Watched(), 3).lay(last := back(-0.7, -0.6), by=[0])
    table.lay(face("KH", -0.7 - roll, -0.6), face("2S", 0.7, -0.6), covering=[last], rest=1)
    assert (table.of_kind("battle")[0]["won"], table.fouls) == (10, [])


@pytest.mark.parametrize(("pile", "card", "is_foul"), [(3, "9H", False), (5, "9H", False), (7, "KH", True)])
def test_a_player_who_may_have_run_out_is_not_accused_of_laying_the_wrong_number(pile, card, is_foul):
    table = Watched(piles=(pile, 30)).play("9H", "3S", 0).play("4H", "8S", 1)
    at_war(table, 2).lay(face(card, -0.7, -0.6), face("2S", 0.7, -0.6), rest=1)
    assert (table.flips[-1], table.fouls) == (f"{card} 2S", [("face-down", 0)] * is_foul)


def test_straightening_a_tie_is_not_counted_as_laying_a_card():
    table = laying_face_down(Watched().lay(*TIE).lay(TIE[0], by=[0], covering=TIE[:1]), 3, 3)
    table.lay(face("KH", -0.7, -0.6), face("2S", 0.7, -0.6), rest=1)
    assert (table.of_kind("battle")[0]["won"], table.fouls) == (10, [])


@pytest.mark.parametrize(("laid", "won"), [(3, 10), (4, 11)])
def test_a_hand_that_darts_out_again_after_its_flip_has_laid_no_more_cards(laid, won):
    table = at_war(Watched(), laid)
    table.lay(flip := face("KH", -0.7, -0.6), by=[0], rest=0)
    for share in (0.4, 0.7, 0.3):
        table.show(1 / 15, *table.lying, arms=(reaching("left", flip, share),))
    table.lay(face("2S", 0.7, -0.6), by=[1], rest=1)
    assert (table.of_kind("battle")[0]["won"], table.fouls) == (won, [("face-down", 0)] * (laid != 3))


def test_a_card_played_again_is_named_while_a_large_pile_is_a_little_in_doubt():
    table = Watched().lay(face("9D", -0.7), back(0.7)).take(0, rest=2).play("QH", "3S", 0).go_blind(3)
    assert table.session.game.position.doubt
    assert table.play("KH", "2S", 0).wait(0.5).play("KH", "8D", 0).fouls == [("replayed", 0)]


@pytest.mark.parametrize(("rules", "is_foul"), [({}, True), ({"cards": 104}, False), ({"piles": (1, 20)}, False)])
def test_a_card_played_again_stands_and_is_named_unless_it_can_have_come_round(rules, is_foul):
    table = Watched(**rules).play("KH", "2S", 0).wait(0.5).play("KH", "9D", 0)
    assert (table.flips, table.fouls) == (["KH 2S", "KH 9D"], [("replayed", 0)] * is_foul)


def test_a_card_that_comes_straight_back_after_time_for_a_shuffle_is_no_foul():
    table = Watched().play("KH", "2S", 0).wait(8).play("KH", "9D", 0)
    assert (table.flips, table.fouls) == (["KH 2S", "KH 9D"], [])


def test_pots_that_lie_on_each_other_are_taken_from_the_top_with_no_foul():
    lower = face("KH", -0.7), face("2S", 0.7)
    upper = face("3D", -0.65, 0.1), face("QC", 0.75, 0.1)
    table = Watched().lay(*lower, rest=1).lay(*upper, covering=lower, rest=3).take(1, rest=0)
    table.lying = [*lower]
    assert table.wait(1).take(0, rest=2).flips == ["KH 2S", "3D QC"]
    assert (table.fouls, table.questions) == ([], [])


def test_no_foul_is_named_from_a_picture_that_skips():
    table = Watched().lay(face("KH", -0.7), face("2S", 0.7))
    table.t += 0.4
    assert table.take(1).fouls == []


@pytest.mark.parametrize("is_in_doubt", [True, False])
def test_while_the_counts_are_in_doubt_a_seat_that_the_others_play_without_is_out(is_in_doubt):
    table = Watched(("left", "top", "right"), players=3, piles=(20, 4, 28))
    table.lay(face("KH", -0.9), face("3C", 0, -0.9), face("2S", 0.9)).take(0)
    if is_in_doubt:
        table.go_blind(3)
    table.lay(face("9D", -0.9), face("4C", 0.9), by=[0, 2]).take(0, rest=2)
    if is_in_doubt:
        assert (table.flips[1:], table.counts[1], sum(table.counts)) == (["9D - 4C"], 0, 52)
        assert table.session.game.position.doubt
    else:
        assert (table.flips[1:], table.counts, table.questions) == ([], (22, 3, 27), [(None, "missed flip")])


def test_when_the_loser_of_a_doubtful_call_takes_the_pot_it_asks_at_once_and_accuses_nobody():
    table = Watched().lay(face("KH", -0.7), face("2S", 0.7, confidence=0.88, otherwise="A"), rest=2).take(1)
    assert (table.flips, table.fouls, table.questions) == (["KH 2S"], [], [(1, "wrong pile")])


def test_it_asks_about_a_doubtful_pot_even_if_its_winner_is_already_reaching_out_with_the_next_card():
    table = Watched().lay(face("KH", -0.7), face("2S", 0.7, confidence=0.88, otherwise="A"), rest=2).take(1, rest=0)
    assert table.lay(face("9D", -0.7, 1), by=[0]).questions == [(1, "wrong pile")]


def test_a_war_is_not_called_short_when_one_trip_of_the_arm_went_unseen():
    table = at_war(Watched(), 1).wait(0.2)
    table.lying.append(back(-0.7, -0.15))
    table.wait(0.4).lay(back(-0.7), by=[0], rest=0.1).lay(face("KH", -0.7, -0.6), face("2S", 0.7, -0.6), rest=1)
    assert (table.of_kind("battle")[0]["won"], table.fouls) == (10, [])


def test_a_war_is_not_called_short_when_a_back_was_missed_between_two_quick_ones():
    table = at_war(Watched(), 1).wait(0.3).lay(back(-0.7), by=[0], rest=0.1)
    table.lay(face("KH", -0.7, -0.6), face("2S", 0.7, -0.6), rest=1)
    assert (table.of_kind("battle")[0]["won"], table.fouls) == (10, [])


def test_a_flip_that_its_loser_takes_before_it_is_called_is_still_called_and_then_asked_about():
    table = Watched().play("9D", "4C", 0).lay(face("KH", -0.7, confidence=0.88), face("2S", 0.7), rest=0.2)
    assert table.flips == ["9D 4C"]
    assert table.take(1, rest=2).flips == ["9D 4C", "KH 2S"]
    assert (table.counts, table.fouls) == ((28, 24), [("wrong-taker", 1)])
    assert table.play("3D", "7C", 1).questions == [(1, "wrong taker")]


def test_a_player_who_should_be_out_is_noticed_though_their_card_is_tossed_from_afar():
    table, tossed = Watched(piles=(9, 3)).play("KH", "2S", 0).play("QH", "3S", 0).play("JH", "5S", 0), face("4C", 0.7)
    for share in (0.3, 0.6):
        table.show(1 / 15, arms=(reaching("right", tossed, share),))
    for share in (0.7, 0.5, 0.2):
        table.show(1 / 15, tossed, arms=(reaching("right", tossed, share),))
    assert table.show(1.5, tossed).questions == [(1, "not out")]
