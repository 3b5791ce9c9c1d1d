"""The clock, the keys and resuming, on made-up sightings."""

from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from companion.core.session import Session
from companion.errors import InputError
from companion.rules.inputs import EndMatch, Stop
from companion.store.journal import Journal
from tests.made_up import Watched, face

NINE, FOUR = face("9D", -0.7), face("4C", 0.7)


def test_time_runs_out_between_flips():
    table = Watched(time_limit=12).battle("KH", "2S").show(11).battle("3D", "9C")
    warning, end = table.of_kind("time_warning", "game_over")
    assert (warning["seconds"], end["reason"], end["counts"], table.flips) == (10, "time", [27, 25], ["KH 2S"])
    assert 12.1 <= end["t"] <= 12.7


def test_a_flip_that_landed_before_the_limit_counts_though_it_is_called_after():
    table = Watched(time_limit=5).battle("KH", "2S").show(2.4).show(2, NINE, face("4C", 0.7, confidence=0.93))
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
    ("method", "text"), [("enter_cards", "KH"), ("enter_cards", "KX 2"), ("set_counts", (30,)), ("set_counts", (0, 0))]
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
        after = Watched(session=Session.resumed("referee", journal.last_unfinished("referee"), journal, print))
        after.referee.begin()
        after.show(10, *tie)
        assert after.flips == []
        assert "3 down, then flip one." in after.lines
        assert after.session.game.clock.left(after.session.game_time(10)) == pytest.approx(80, abs=0.1)
        after.show(1, face("2D", 0, -0.9), face("KC", 0, 0.9))
        assert [game["counts"] for game in journal.history()] == [[21, 31]]


def test_cards_that_land_too_far_apart_are_flipped_again():
    table = Watched(late=2).show(1).show(2.5, NINE).show(1, NINE, FOUR).show(1)
    assert (table.flips, [event["event"] for event in table.events], table.counts) == ([], ["reflip"], (26, 26))
    assert table.show(1.5, face("3H", -0.7)).battle("3H", "KS").flips == ["3H KS"]


def test_a_player_who_should_be_out_reopens_the_game():
    table = Watched(piles=(9, 1)).battle("KH", "2S")
    assert table.events[-1]["event"] == "game_over"
    table.lay(FOUR, by=[1], rest=1.2)
    assert (table.counts, table.questions, table.referee.is_done) == ((9, 1), [(1, "not out")], False)
    assert table.lay(face("3D", -0.7), rest=2).flips == ["KH 2S", "3D 4C"]


def test_a_finished_game_stays_finished_when_the_cards_are_played_with_later():
    table = Watched(piles=(9, 1)).battle("KH", "2S").show(8).battle("3D", "4C")
    assert (table.flips, table.questions, table.referee.is_done) == (["KH 2S"], [], True)


def test_a_third_player_who_should_be_out_is_let_back_in():
    def flip(*codes):
        return [face(code, *place) for code, place in zip(codes, [(-1, 0), (0, 0.8), (1, 0)], strict=True)]

    table = Watched(("left", "bottom", "right"), players=3, piles=(9, 1, 9)).show(1, *flip("KH", "2S", "3D")).show(2)
    table.show(2, *flip("4H", "AS", "5D"))
    assert (table.flips[-1], table.questions) == ("4H AS 5D", [(1, "not out")])


def test_in_doubt_it_asks_before_naming_a_winner_and_goes_on_after_20_seconds():
    table = Watched(time_limit=10).play("KH", "2S", 0).lay(NINE, rest=1).show(12)
    assert (table.questions, table.of_kind("game_over")) == ([(None, "missed flip"), (None, "recount")], [])
    table.show(20)
    assert (table.events[-2]["text"], table.events[-1]["winner"]) == ("Never mind, I'll go by my own count.", 0)


def test_the_next_game_of_a_match_begins_with_a_flip_after_the_deal():
    table = Watched(cards=2, best_of=3).battle("KH", "2S").show(9).battle("3D", "4C").show(9).battle("5D", "6C")
    assert [event["winner"] for event in table.of_kind("game_over", "match_over")] == [0, 1, 1, 1]


def test_the_clock_stops_while_the_camera_is_gone_and_then_goes_on():
    table = Watched(time_limit=100).battle("KH", "2S")
    left = table.session.game.clock.left(table.t)
    for second in range(1, 11):
        table.referee.tick(table.t + second)
    assert "The camera has gone" in table.lines[-1]
    table.t += 10
    table.show(1 / 15, unseen=10).show(2 - 1 / 15)
    assert "I can see the table again. Play on." in table.lines[-3:]
    assert table.questions == [(None, "picture gap")]
    assert table.session.game.clock.left(table.t) == pytest.approx(left - 2, abs=0.1)
    assert table.battle("9D", "4C").counts == (28, 24)


@pytest.mark.parametrize(("look", "word"), [({"brightness": 3}, "black"), ({"frozen": 30}, "frozen")])
def test_a_black_or_frozen_picture_is_told_of_once(look, word):
    table = Watched().battle("KH", "2S").show(10, **look)
    assert ([word in line for line in table.lines[2:]], table.session.game.clock.running) == ([True], False)
    assert table.show(1).session.game.clock.running


def test_an_hour_asleep_takes_nothing_off_the_clock():
    table = Watched(time_limit=30).battle("KH", "2S")
    table.t += 3600
    table.show(1)
    assert table.session.game.clock.left(table.t) == pytest.approx(26.7, abs=0.2)


@pytest.mark.parametrize(("taker", "verdict"), [(0, "That's right!"), (1, "Not quite. Give those cards to Ana.")])
def test_think_until_the_sweep_confirms_or_gently_corrects(taker, verdict):
    table = Watched(style={"think": float("inf"), "mood": "teach"}).lay(NINE, FOUR, rest=20)
    table.show(1, obscured=(NINE.quad, FOUR.quad)).wait(2)
    assert table.lines == ["Nine, or four?", "Who wins?"]
    assert table.referee.announcer.shown.counts == (26, 26)
    assert table.take(taker, NINE, FOUR).lines[2:] == ["Ana wins.", verdict, "Nine beats four."]


def test_think_for_five_seconds_holds_back_the_end_too_but_never_a_war():
    table = Watched(style={"think": 5.0}, piles=(1, 5)).show(4.9, face("8C", -0.7), face("9S", 0.7))
    assert (len(table.lines), table.referee.is_done) == (2, False)
    assert "Ben wins the game, with 6 cards!" in table.show(0.5).lines
    table = Watched(style={"think": 5.0}).show(1, face("9C", -0.7), face("9S", 0.7))
    assert table.lines[:2] == ["WAR!", "3 down, then flip one."]


def test_the_countdown_follows_the_sweep_and_a_war_is_chanted():
    table = Watched(style={"countdown": True}).show(2, NINE, FOUR)
    assert table.lines == ["Ana wins.", "With the nine."]
    assert table.take(0, NINE, FOUR).lines[2:] == ["One, two, three, flip!"]
    assert table.show(1, face("5D", -0.7), face("5C", 0.7)).lines[3:] == [
        "WAR!",
        "3 down, then flip one.",
        "I, de, clare, war!",
    ]


def test_describe_says_where_a_stray_card_lies_once():
    table = Watched(style={"mood": "describe"}).battle("KH", "2S").show(20, face("5H", 3, 1.5))
    assert table.lines[2:] == ["A stray card, the five of hearts, is lying on Ben's side."]


def test_a_correction_teaches_the_deck():
    taught, (nine, four, blur) = [], (np.full((128, 96, 3), shade, np.uint8) for shade in (9, 4, 0))
    table = Watched(teach=lambda crop, card: taught.append((crop.max(), str(card))))
    table.show(1, replace(NINE, crop=nine), replace(FOUR, crop=four)).referee.undo()
    table.referee.enter_cards("9D AC")
    table.show(2).show(2, face("3D", -0.7), replace(face("4S", 0.7, confidence=0.3), crop=blur))
    table.referee.enter_cards("QS")
    assert taught == [(4, "AC"), (0, "QS")]


def test_players_may_stop_early():
    table = Watched(best_of=3).battle("KH", "2S")
    table.referee.submit(Stop)
    assert (table.events[-1]["reason"], table.events[-1]["winner"], table.referee.is_done) == ("stopped", 0, False)
    table.referee.submit(EndMatch)
    assert (table.events[-1]["wins"], table.referee.is_done) == ([1, 0], True)
