"""A referee that missed a battle: its question, its mend, and what the players can do about either."""

from contextlib import closing
from dataclasses import replace

import pytest

from companion.core.session import Session
from companion.errors import InputError
from companion.rules.events import Battle
from companion.rules.inputs import Flip, UnreadFlip
from companion.store.journal import Journal
from tests.made_up import Watched

# Twelve cards. Ben wins the fourth battle, which is the one that goes unseen.
BEFORE, HIDDEN, AFTER = ["KH 2S", "3D QC", "9S 4H"], ["5C JD"], ["AH 6D", "7S 10C"]
SECOND_PASS = ["KH QC", "2S 3D", "9S JD", "4H 5C", "AH 10C", "6D 7S"]
TRUE_WINNERS = [0, 1, 0, 1, 0, 1, 0, 1, 1, 1, 0, 1]


def playing(table, flips):
    for flip in flips:
        table.battle(*flip.split())
    return table


def after_a_gap(**options):
    return playing(Watched(cards=12, **options), BEFORE).go_blind(3)


def unnoticed(**options):
    return playing(Watched(cards=12, **options), [*BEFORE, *AFTER])


def winners(table):
    steps = table.session.game.steps
    battles = (each for step in steps for each in (step.entry, *step.events) if isinstance(each, Battle | UnreadFlip))
    return [battle.winner for battle in battles]


def mends(table):
    return [event for event in table.of_kind("correction") if event["by"] == "referee"]


@pytest.mark.parametrize("start", [unnoticed, lambda: playing(after_a_gap(), AFTER)], ids=["unnoticed", "gap"])
def test_a_hidden_battle_takes_its_place_in_the_list_and_is_told_once(start):
    table = playing(start(), SECOND_PASS)
    assert (table.counts, table.session.game.position.doubt) == ((4, 8), 0)
    # The cards show its place among Ben's battles, and only a gap in the picture its place among Ana's.
    assert (sorted(winners(table)[2:5]), winners(table)[5:]) == ([0, 0, 1], TRUE_WINNERS[5:])
    assert sum("Ben won a battle that I didn't see." in line for line in table.lines) == len(mends(table)) == 1
    assert table.referee.question is None


def test_a_question_stays_while_play_goes_on_and_its_answer_mends_the_battle_that_it_was_about():
    table = playing(after_a_gap(), AFTER[:1])
    assert table.referee.question.takers == (0, 1)
    table.referee.answer(1)
    assert (winners(table), table.counts, table.referee.question) == (TRUE_WINNERS[:5], (7, 5), None)
    assert not mends(playing(table, [*AFTER[1:], *SECOND_PASS]))


def test_undoing_an_answer_brings_its_question_back():
    table = playing(after_a_gap(), AFTER[:1])
    table.referee.answer(0)
    table.referee.undo()
    assert (table.referee.question.takers, table.counts) == ((0, 1), (8, 4))
    table.referee.answer(1)
    assert winners(table) == TRUE_WINNERS[:5]


def test_a_question_that_is_settled_takes_no_answer():
    table = after_a_gap()
    table.referee.answer(None)
    with pytest.raises(InputError):
        table.referee.answer(1)
    assert table.counts == (7, 5)


def until_mended(table):
    flips = iter(SECOND_PASS)
    while not mends(table):
        playing(table, [next(flips)])
    return [*flips]


def test_undo_takes_back_the_mend_alone_and_the_players_word_then_stands():
    table = unnoticed()
    rest, mended = until_mended(table), winners(table)
    table.referee.undo()
    assert (winners(table), len(mended)) == ([*TRUE_WINNERS[:3], *mended[4:]], len(table.flips) + 1)
    assert len(mends(playing(table, rest))) == 1


def test_battles_played_during_a_pause_are_asked_about():
    table = playing(Watched(cards=12), BEFORE)
    table.referee.toggle_pause()
    playing(table, HIDDEN).referee.toggle_pause()
    assert (table.wait(1).questions, table.referee.question.takers) == ([(None, "missed flip")], (0, 1))
    assert playing(table, [*AFTER, *SECOND_PASS]).counts == (4, 8)


def test_a_pause_with_no_play_raises_no_doubt():
    table = playing(Watched(cards=12), BEFORE)
    table.referee.toggle_pause()
    table.wait(5).referee.toggle_pause()
    assert (table.wait(1).questions, table.session.game.position.doubt) == ([], 0)


def test_a_recount_keeps_the_memory_of_the_deck():
    table = playing(Watched(cards=12), [*BEFORE, *HIDDEN, *AFTER])
    table.referee.set_counts((6, 6))
    odds = table.referee._expecting().prior(0)
    assert {str(card) for card in odds if odds[card] > 1} == {"KH", "2S"}


@pytest.mark.parametrize("stop", [0, 2])
def test_a_resumed_game_keeps_its_question_and_still_mends(home, stop):
    with closing(Journal(home)) as journal:
        playing(after_a_gap(journal=journal), AFTER[:stop])
        table = Watched(session=Session.resumed("referee", journal.last_unfinished("referee"), journal, pytest.fail))
        assert table.wait(1).referee.question.takers == (0, 1)
        playing(table, [*AFTER[stop:], *SECOND_PASS])
        again = Watched(session=Session.resumed("referee", journal.last_unfinished("referee"), journal, pytest.fail))
    assert winners(table) == winners(again) == TRUE_WINNERS


def test_old_cards_that_pass_for_a_flip_are_not_called():
    table = playing(Watched(), BEFORE)
    seen = [step.entry for step in table.session.game.steps if isinstance(step.entry, Flip)][-2]
    again = replace(seen, t=table.t, owners=(((0, 1), 0.95),))
    assert table.referee._judge.see_flip(again) == (None, [])
    assert (playing(table, HIDDEN).counts, mends(table)) == ((26, 26), [])
