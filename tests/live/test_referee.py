"""The clock, the keys and resuming, on made-up sightings."""

from contextlib import closing

import pytest

from companion.errors import InputError
from companion.store.journal import Journal
from tests.made_up import Watched, face

NINE, FOUR = face("9D", -0.7), face("4C", 0.7)


def test_time_runs_out_between_flips():
    table = Watched(time_limit=12).battle("KH", "2S").show(11).battle("3D", "9C")
    warning, end = table.of_kind("time_warning", "game_over")
    assert (warning["seconds"], end["reason"], end["counts"], table.flips) == (10, "time", [27, 25], ["KH 2S"])
    assert 12.1 <= end["t"] <= 12.7


def test_a_flip_that_landed_before_the_limit_counts_though_it_is_called_after():
    table = Watched(time_limit=5).battle("KH", "2S").show(2.4).show(2, NINE, face("4C", 0.7, shown=0.6))
    battle, end = table.of_kind("battle", "game_over")[1:]
    assert battle["t"] > 5.2
    assert end["counts"] == [28, 24]


def test_a_flip_that_landed_just_after_the_limit_does_not():
    table = Watched(time_limit=5).battle("KH", "2S").show(2.7).show(2, NINE, FOUR)
    assert table.of_kind("game_over")[0]["counts"] == [27, 25]


def test_the_clock_runs_without_pictures():
    table = Watched(time_limit=5).battle("KH", "2S")
    table.referee.tick(6)
    assert table.events[-1]["reason"] == "time"


def test_nothing_is_called_in_a_pause():
    table = Watched()
    table.referee.toggle_pause()
    table.battle("KH", "2S")
    table.referee.toggle_pause()
    assert table.battle("9D", "4C").flips == ["9D 4C"]


def test_an_undone_flip_is_not_called_again_from_the_same_cards():
    table = Watched().show(1, NINE, FOUR)
    table.referee.undo()
    table.show(3, NINE, FOUR)
    table.referee.enter_cards("9D AC")
    assert table.show(3, NINE, FOUR).flips == ["9D 4C", "9D AC"]
    assert table.session.game.position.counts == (25, 27)


@pytest.mark.parametrize("typed", ["queen of clubs", "9D QC"])
def test_an_unread_card_can_be_entered_alone_or_with_its_flip(typed):
    scene = NINE, face("4C", 0.7, confidence=0.3)
    table = Watched().show(2, *scene)
    table.referee.enter_cards(typed)
    table.show(3, *scene).show(1, NINE, face("QC", 0.7)).show(4)
    assert (table.flips, table.questions) == (["9D QC"], [(1, "unclear")])


def test_a_missed_flip_can_be_entered_while_the_next_is_being_laid():
    table = Watched().battle("KH", "2S").show(1, NINE)
    table.referee.enter_cards("3S 5S")
    assert table.show(1, NINE, FOUR).flips == ["KH 2S", "3S 5S", "9D 4C"]


@pytest.mark.parametrize(
    ("method", "text"), [("enter_cards", "KH"), ("enter_cards", "KX 2"), ("set_counts", "30"), ("set_counts", "x y")]
)
def test_bad_typing_changes_nothing(method, text):
    table = Watched()
    with pytest.raises(InputError):
        getattr(table.referee, method)(text)
    assert table.events == []


def test_a_resumed_game_keeps_its_war_clock_and_seats_and_does_not_call_the_cards_left_lying(home):
    tie = face("5H", 0, -0.7), face("5S", 0, 0.7)
    with closing(Journal(home)) as journal:
        before = Watched(seats=(), journal=journal, time_limit=100).show(20.15, *tie)
        before.session.stop_clock(before.referee.t)
        after = Watched(record=journal.last_unfinished("referee"), journal=journal)
        after.session.begin(0.0)
        after.show(10, *tie)
        assert after.flips == []
        assert "3 down, then flip one." in after.lines
        assert after.session.game.clock.left(after.session.game_time(10)) == pytest.approx(80, abs=0.1)
        after.show(1, face("2D", 0, -0.9), face("KC", 0, 0.9))
        assert [game["counts"] for game in journal.history()] == [[21, 31]]
