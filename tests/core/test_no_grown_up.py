"""Games that nobody touches the screen for, on made-up looks. benchmarks/alone.py has the same on films."""

import re

import pytest

from companion.errors import InputError
from companion.language import LANGUAGES
from companion.language.page import messages
from companion.rules import inputs
from companion.rules.reasons import Cause
from companion.setup.options import OPTIONS, parsed_all
from companion.setup.plan import new_plan
from companion.store import codec
from companion.store.battles import calls_in
from tests.made_up import Watched, back, face
from tests.table.test_takings import at_war

BATTLES = [("KH", "2S", 0), ("3D", "QC", 1), ("9S", "4H", 0), ("5C", "JD", 1), ("AS", "6D", 0)]
KIDS = {"single_pass": True, "face_down": 1, "style": {"mood": "teach"}}


def played(battles=BATTLES, **given):
    table = Watched(**given)
    for battle in battles:
        table.play(*battle)
    return table


def idle(table, seconds, *lying):
    """At two looks a second, since nothing moves."""
    table.lying, usual, table._rate = [*lying], table._rate, 2
    table.wait(seconds)
    table._rate = usual
    return table


def endings(table):
    return [(end["winner"], end["reason"], end["counts"]) for end in table.of_kind("game_over")]


def said(table, start):
    return [line for line in table.lines if line.startswith(start)]


def asked_to_count():
    """Time is up with 6 against 4 by the referee's count, and that in doubt."""
    table = played(piles=(5, 5))
    table.referee.submit(lambda t: inputs.Doubt(t, 2, Cause.MISSED_FLIP))
    table.referee.submit(inputs.TimeUp)
    return table.wait(3)


def lay_out(table, *cards, seat=1):
    for card in cards:
        card = face(card, 0.7) if isinstance(card, str) else card
        table.lay(card, by=[seat], covering=table.lying)
    return table


@pytest.mark.parametrize(
    ("cards", "counted", "count"),
    [
        (["3D", "QC", "5C", "JD", "8H", "7H"], 6, 6),
        (["3D", "QC", "5C", "QC", "5C", "JD", "8H", "7H"], 6, 6),  # one is lifted, and laid again
        (["3D", "QC", "5C", "JD", "3D", "8H", "7H"], 6, 6),  # one is pulled out, and shown twice
        (["3D", "QC", face("5C", 0.7, confidence=0.3), "JD", "8H", "7H"], 6, 6),  # one can't be read
        (["3D", "QC", "JD", "8H", "7H"], 5, 6),  # one is missed
        (["3D", "QC", "5S", "JD", "8H", "7H"], 6, 6),  # a suit is misread
    ],
)
def test_a_pile_that_is_laid_out_is_counted_aloud_and_decides_the_game(cards, counted, count):
    table = asked_to_count()
    assert said(table, "Ben, put all your cards down")
    for card in cards:
        lay_out(table, card).wait(0.6)
    table.wait(10)
    assert [line for line in table.lines if line.isdigit()] == [str(number + 1) for number in range(counted)]
    assert (endings(table), len(table.flips)) == ([(1, "time", [10 - count, count])], len(BATTLES))


def test_a_count_that_is_given_up_halfway_is_not_believed():
    table = played(piles=(15, 15))
    table.referee.submit(lambda t: inputs.Doubt(t, 2, Cause.MISSED_FLIP))
    table.referee.submit(inputs.TimeUp)
    lay_out(table.wait(3), "7H", "8H").wait(10)
    assert (endings(table), said(table, "Never mind") != []) == ([(0, "time", [16, 14])], True)


def test_a_count_that_begins_late_still_decides_the_game():
    table = played(piles=(10, 10))
    table.referee.submit(lambda t: inputs.Doubt(t, 2, Cause.MISSED_FLIP))
    table.referee.submit(inputs.TimeUp)
    lay_out(idle(table, 24), *"3D QC 5C JD 8H 7H 10C 2D 6S KC 4C".split()).wait(10)
    assert endings(table) == [(0, "time", [11, 9]), (1, "time", [9, 11])]


def test_flips_in_place_of_a_recount_are_not_counted_as_one():
    table = asked_to_count().play("7H", "8H", 1).play("7D", "8D", 1)
    assert endings(idle(table, 15)) == [(0, "time", [6, 4])]
    assert not [line for line in table.lines if line.isdigit()]


def test_after_a_recount_in_a_war_the_heap_is_no_flip_and_the_war_goes_on():
    table = played(BATTLES[:1], piles=(9, 5))
    table.go_blind(4).wait(1).lay(face("7H", -0.7), face("7S", 0.7)).wait(2)
    for code in ("3C", "9D", "JH", "5S", "QD"):
        table.lay(face(code, 2.5, 1.5), by=[1], covering=table.lying[2:])
    table.wait(10).take(1, table.lying[-1]).lay(face("AS", -0.7, 1.2), face("4D", 0.7, 1.2)).take(0)
    assert (table.flips[1:], table.counts) == (["7H 7S", "AS 4D"], (13, 1))


def test_with_three_players_all_but_the_largest_pile_are_counted():
    table = Watched(("left", "right", "top"), players=3, piles=(3, 3, 3))
    table.lay(face("KH", -0.9), face("2S", 0.9), face("5D", 0, -1)).take(0)
    table.referee.submit(lambda t: inputs.Doubt(t, 2, Cause.MISSED_FLIP))
    table.referee.submit(inputs.TimeUp)
    lay_out(table.wait(2), "3C", "4C", "6C", "8C").wait(10)
    for code in ("9H", "JH"):
        table.lay(face(code, 0, -1.5), by=[2], covering=table.lying[1:])
    assert endings(table.wait(10)) == [(1, "time", [3, 4, 2])]


@pytest.mark.parametrize(("lying", "names"), [((), "Ana and Ben"), ([face("7H", -0.7)], "Ben")])
@pytest.mark.parametrize("time_limit", [1800, None])
def test_players_who_leave_are_called_twice_and_then_the_leader_is_crowned(lying, names, time_limit):
    table = idle(played(time_limit=time_limit), 185, *lying)
    calls = [(round(e["t"] - table.of_kind("battle")[-1]["t"]), e["text"]) for e in table.of_kind("notice")]
    assert [t for t, text in calls if text.startswith(f"{names}, ")] == pytest.approx([46, 120], abs=1)
    assert (endings(table), table.referee.is_done) == ([(0, "stopped", [27, 25])], False)
    assert idle(table, 180, *lying).referee.is_done


def test_a_game_that_is_paused_or_has_no_camera_waits_for_good():
    paused, tapped = played(), played()
    paused.referee.toggle_pause()
    tapped.referee.do_without_camera()
    for t in range(round(tapped.t), 400):
        tapped.referee.tick(t)
    assert endings(idle(paused, 300)) == endings(tapped) == []


@pytest.mark.parametrize(
    ("flip", "games", "counts"), [(("7H", "8H", 1), 1, (26, 26)), (("QC", "KH", 1), 2, (25, 27))], ids=["same", "dealt"]
)
def test_the_cards_tell_whether_those_who_come_back_have_dealt_again(flip, games, counts):
    table = idle(played(follows_on=True), 200)
    first = table.session.match
    table.play(*flip)
    assert (len({first, table.session.match}), table.counts, table.session.game.position.outcome) == (
        games,
        counts,
        None,
    )


@pytest.mark.parametrize(("lying", "counts"), [((), [7, 5]), ([face("7H", -0.7)], [8, 4])])
def test_piles_that_empty_early_end_a_single_pass(lying, counts):
    table = idle(played(piles=(6, 6), **KIDS), 60, *lying)
    assert endings(table) == [(0, "single-pass", counts)]
    assert len([line for line in table.lines if "If you have none left" in line]) == 1


def test_a_pile_that_is_still_in_view_is_not_empty():
    table, piles = Watched(piles=(6, 6), **KIDS), [back(-3.5, 1), back(3.5, 1)]
    table.lying = [*piles]
    for left, right, taker in BATTLES:
        table.lay(*(cards := (face(left, -0.7), face(right, 0.7)))).take(taker, *cards)
    assert endings(idle(table, 100, *piles)) == []


@pytest.mark.parametrize(("seconds", "ended"), [(35, 0), (60, 1)], ids=["in the recount", "after the end"])
def test_last_flips_after_the_piles_seemed_empty_still_count(seconds, ended):
    table = idle(played(piles=(8, 8), battles=[*BATTLES, ("10H", "2C", 0)], **KIDS), seconds)
    assert (len(endings(table)), len(said(table, "Ana and Ben have no cards"))) == (ended, 1)
    assert endings(table.play("7H", "8H", 1).play("7D", "8D", 1))[ended:] == [(None, "single-pass", [8, 8])]


def test_a_question_is_put_twice_at_most():
    table = played()
    for _ in range(4):
        table.show(7, face("5S", -0.7), face("KH", 0.7, confidence=0.3, trouble="glare"))
        table.show(0.4, face("5S", -0.7)).show(
            0.1, face("5S", -0.7), face("KD", 0.7, 1.1, confidence=0.3, trouble="glare")
        )
    assert 1 <= len(said(table, "Ben's card is too shiny")) <= 2


def test_a_flip_begins_the_next_game_only_after_a_deal():
    table = played(BATTLES[:3], piles=(3, 3), follows_on=True, **KIDS)
    heaps = [face("9S", -2.5, 2), face("QC", 2.5, 2)]
    idle(table, 12, *heaps)
    for cards in ((face("2S", -0.7), face("3D", 0.7)), (face("4H", -0.7), face("KH", 0.7))):
        table.lay(*cards).take(1, *cards)
    assert (len(table.flips), len(said(table, "That game is over"))) == (3, 1)
    idle(table, 4).play("QC", "7H", 0)
    assert (table.flips[3:], table.counts) == (["QC 7H"], (4, 2))


def test_winnings_that_are_pushed_into_view_begin_no_game():
    table = idle(played(piles=(5, 5), follows_on=True, **KIDS), 12).play("AS", "JD", 0)
    assert (len(table.flips), table.referee.awaits_a_deal) == (5, True)


def test_after_a_draw_the_next_flip_is_the_play_off():
    table = played(BATTLES[:2], cards=4, follows_on=True, **KIDS)
    idle(table, 10, face("KH", -2.5, 2)).play("2S", "3D", 1)
    assert (endings(table), table.counts) == ([(None, "single-pass", [2, 2])], (4, 6))


def test_a_sitting_ends_with_one_result_and_a_true_word_for_each():
    table = Watched(cards=6, **KIDS | {"style": {"mood": "teach", "play_for": 100.0}})
    for battles in (BATTLES[:3], [BATTLES[3], BATTLES[1], BATTLES[0]], [BATTLES[4], *BATTLES[2:4]]):
        assert not table.referee.is_done
        for battle in battles:
            table.play(*battle)
        idle(table, 20)
    assert [winner for winner, _, _ in endings(table)] == [0, 1, 0]
    assert table.lines[-4:] == [
        "That was our last game.",
        "Ana wins today!",
        "And well played, Ana: you won 2 games.",
        "And well played, Ben: you won one game.",
    ]
    assert (table.referee.is_done, len(said(table, "To play again"))) == (True, 2)


def test_a_sitting_ends_a_long_game_on_time():
    table = idle(played(style={"play_for": 30.0}), 30)
    assert (endings(table), table.lines[-3]) == ([(0, "time", [27, 25])], "Ana wins today!")


def test_each_game_of_a_sitting_is_saved_and_no_gentle_mood_tells_the_score_of_games(table):
    table.start(camera="phone", seats="left,right", cards="2", mood="teach")
    watched = Watched()
    watched.referee, ids = table.core, set()
    for _ in range(3):
        idle(watched.play("KH", "2S", 0), 12)
        ids.add(table.state["game"]["id"])
    assert ([game["winner"] for game in table.core.journal.history()], len(ids)) == ([0, 0, 0], 3)
    assert table.state["table"]["rivalry"] == [3, 0, 0]
    assert not [event for event in table.events if re.search("lead|ahead", event.get("text", ""))]


def replayed(fouls):
    table = Watched(style={"fouls": fouls}).play("AS", "4H", 0).play("3D", "QC", 1).play("KH", "2S", 0)
    return table.wait(3).lay(face("KH", -0.7), face("9C", 0.7))


def test_a_strict_referee_disputes_a_replayed_card_and_that_can_be_waved_off():
    lenient, strict = replayed("on"), replayed("strict")
    assert (lenient.fouls, lenient.counts) == ([("replayed", 0)], (28, 24))
    assert (strict.fouls, strict.counts, strict.flips[3:]) == ([("replayed", 0)], (27, 25), [])
    strict.referee.wave_off()
    assert (strict.counts, strict.referee.foul, strict.lines[-1]) == (
        (28, 24),
        None,
        "Sorry, Ana. That was my mistake.",
    )
    with pytest.raises(InputError, match="no foul"):
        strict.referee.wave_off()


@pytest.mark.parametrize("flips_later", [0, 1])
def test_a_wrong_taker_who_is_waved_off_leaves_no_doubt(flips_later):
    table = played().play("10H", "2C", 1)
    assert table.fouls == [("wrong-taker", 1)]
    for _ in range(flips_later):
        table.play("7H", "8H", 1)
    table.referee.wave_off()
    table.play("8D", "7D", 0)
    assert (table.counts, table.session.game.position.doubt) == ((29 - flips_later, 23 + flips_later), 0)
    assert all(codec.decode_input(*codec.encode_input(entry)) == entry for entry, _ in table.session.log.entries)


def test_waving_off_a_short_war_gives_the_full_pot():
    table = at_war(Watched(), 2).lay(face("KH", -0.7, -0.6), face("2S", 0.7, -0.6), rest=1).take(0)
    assert (table.fouls, table.counts) == ([("face-down", 0)], (31, 21))
    assert table.session.game.steps[-1].entry.face_down == (2, 3)
    table.referee.wave_off()
    assert [call["won"] for call in calls_in(table.session.game)[1:]] == [10]
    assert (table.play("8D", "7D", 0).counts, table.session.game.position.doubt) == ((32, 20), 0)


def test_a_head_start_is_explained_and_remembered_for_the_pair(table):
    table.start(head_start="ben")
    assert "Deal 26 cards each. Then, for a head start, Ana gives Ben 4 cards." in table.state["game"]["rules"][0]
    table.do("flip", cards=[["K"], ["2"]])
    assert table.state["game"]["counts"] == [23, 29]
    table.start(names="Ana,Cy").do("flip", cards=[["K"], ["2"]])
    seats = [table.ask("head_start", {"names": names})["seat"] for names in ("Ben,Ana", "Ana,Ben", "Ana,Cy", "Ben,Di")]
    assert seats == [1, 2, 0, 0]


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"head_start": "Cy"}, "Choose one of: Player 1, Player 2"),
        ({"head_start": "1", "piles": "30,22"}, "Keep one"),
        ({"play_for": "10m", "best_of": 3}, "Keep one"),
        ({"play_for": "25h"}, "like 10m"),
    ],
)
def test_flags_that_cannot_be(given, reason):
    with pytest.raises(InputError, match=reason):
        new_plan(parsed_all(given, OPTIONS))


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_that_is_spoken_asks_to_be_told(language):
    texts = [str(text).lower() for key, text in messages(language).items() if not key.startswith(("page-", "error-"))]
    assert not [text for text in texts if re.search(r"\b(tell me|sagt? mir|dime|decídmelo|dis-moi|dites-moi)\b", text)]
