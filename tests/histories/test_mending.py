"""A referee that missed a battle: its question, its mend, and what the players can do about either."""

from contextlib import closing

import pytest

from companion.core.session import Session
from companion.errors import InputError
from companion.rules.events import Battle
from companion.rules.inputs import UnreadFlip
from companion.store.journal import Journal
from tests.made_up import Watched

# Twelve cards. Ben wins the second battle, which is the one that goes unseen.
FIRST_PASS = ["KH 2S", "3D QC", "9S 4H", "5C JD", "AH 6D", "7S 10C"]
SECOND_PASS = ["KH QC", "2S 3D", "9S JD", "4H 5C"]
TRUE_WINNERS = [0, 1, 0, 1, 0, 1, 0, 1, 1, 1]


def playing(table, flips):
    for flip in flips:
        table.battle(*flip.split())
    return table


def after_a_gap(**options):
    return playing(Watched(cards=12, **options), FIRST_PASS[:1]).go_blind(3)


def unnoticed(**options):
    return playing(Watched(cards=12, **options), [FIRST_PASS[0], *FIRST_PASS[2:]])


def winners(table):
    steps = table.session.game.steps
    battles = (each for step in steps for each in (step.entry, *step.events) if isinstance(each, Battle | UnreadFlip))
    return [battle.winner for battle in battles]


def mends(table):
    return [event for event in table.of_kind("correction") if event["by"] == "referee"]


@pytest.mark.parametrize("start", [unnoticed, lambda: playing(after_a_gap(), FIRST_PASS[2:])], ids=["unnoticed", "gap"])
def test_a_hidden_battle_takes_its_place_in_the_list_and_is_told_once(start):
    table = playing(start(), SECOND_PASS)
    assert (table.counts, winners(table), table.session.game.position.doubt) == ((4, 8), TRUE_WINNERS, 0)
    assert sum("Ben won a battle that I didn't see." in line for line in table.lines) == len(mends(table)) == 1
    assert table.referee.question is None


def test_a_question_stays_while_play_goes_on_and_its_answer_mends_the_battle_that_it_was_about():
    table = playing(after_a_gap(), FIRST_PASS[2:5])
    assert table.referee.question.takers == (0, 1)
    table.referee.answer(1)
    assert (winners(table), table.counts, table.referee.question) == (TRUE_WINNERS[:5], (7, 5), None)
    assert not mends(playing(table, [*FIRST_PASS[5:], *SECOND_PASS]))


def test_undoing_an_answer_brings_its_question_back():
    table = playing(after_a_gap(), FIRST_PASS[2:4])
    table.referee.answer(0)
    table.referee.undo()
    assert (table.referee.question.takers, table.counts) == ((0, 1), (7, 5))
    table.referee.answer(1)
    assert winners(table) == TRUE_WINNERS[:4]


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
    assert winners(table) == [mended[0], *mended[2:]]
    assert len(mends(playing(table, rest))) == 1


def test_battles_played_during_a_pause_are_asked_about():
    table = playing(Watched(cards=12), FIRST_PASS[:1])
    table.referee.toggle_pause()
    playing(table, FIRST_PASS[1:2]).referee.toggle_pause()
    assert (table.wait(1).questions, table.referee.question.takers) == ([(None, "missed flip")], (0, 1))
    assert playing(table, [*FIRST_PASS[2:], *SECOND_PASS]).counts == (4, 8)


def test_a_pause_with_no_play_raises_no_doubt():
    table = playing(Watched(cards=12), FIRST_PASS[:1])
    table.referee.toggle_pause()
    table.wait(5).referee.toggle_pause()
    assert (table.wait(1).questions, table.session.game.position.doubt) == ([], 0)


def test_a_recount_keeps_the_memory_of_the_deck():
    table = playing(Watched(cards=12), FIRST_PASS)
    table.referee.set_counts((6, 6))
    odds = table.referee._expecting().prior(0)
    assert {str(card) for card in odds if odds[card] > 1} == {"KH", "2S"}


@pytest.mark.parametrize("stop", [3, 5])
def test_a_resumed_game_keeps_its_question_and_still_mends(home, stop):
    with closing(Journal(home)) as journal:
        playing(after_a_gap(journal=journal), FIRST_PASS[2:stop])
        table = Watched(session=Session.resumed("referee", journal.last_unfinished("referee"), journal, pytest.fail))
        assert table.wait(1).referee.question.takers == (0, 1)
        playing(table, [*FIRST_PASS[stop:], *SECOND_PASS])
        again = Watched(session=Session.resumed("referee", journal.last_unfinished("referee"), journal, pytest.fail))
    assert winners(table) == winners(again) == TRUE_WINNERS
