from functools import partial
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.api import Game as Typed
from companion.errors import InputError
from companion.rules import inputs
from companion.rules.cards import Card
from companion.rules.events import Battle, Race, Unsure
from companion.rules.game import Game
from companion.rules.match import Match
from companion.rules.settings import CHOICES, Rules
from tests.people import cli, play, rows
from tests.support import assert_clear_error, calls, flip

SEEN = inputs.Flip(0, ((Card("7"),), (Card("8"),)), ((1.0,), (1.0,)))


def test_the_first_to_answer_takes_both_whatever_the_cards_and_both_at_once_is_war():
    events = play("2 K\nana\n5 5\n2\n7 8\nboth\n3 4\nBen\n", "--variant", "race-multiply", "--names", "Ana,Ben")
    assert [(call["event"], call.get("winner"), call["counts"]) for call in calls(events)] == [
        ("battle", 0, [27, 25]),
        ("battle", 1, [26, 26]),
        ("war", None, [25, 25]),
        ("battle", 1, [21, 31]),
    ]
    assert {"event": "race", "cards": [["2"], ["K"]], "counts": [25, 25]} in events


@pytest.mark.parametrize(
    ("variant", "asked", "told", "fact"),
    [
        ("race-multiply", "4 times 12?", "4 times 12 is 48.", "4×12"),
        ("race-add", "4 plus 12?", "4 plus 12 is 16.", "4+12"),
        ("race-subtract", "12 minus 4?", "12 minus 4 is 8.", "12−4"),
    ],
)
def test_the_sum_is_asked_then_told_and_counts_for_whoever_was_first(variant, asked, told, fact):
    printed = cli("score", "--variant", variant, "--names", "Ana,Ben", typed="4 Q\n1\nundo\n2\n").stdout
    assert printed.index(asked) < printed.index(told)
    assert [(row["name"], row["fact"], row["right"], row["wrong"]) for row in rows("report")] == [("Ben", fact, 1, 0)]


def test_what_does_not_fit_a_race_is_refused():
    assert_clear_error(cli("score", "--variant", "race-add", "--players", 3, typed=""), 2, "for two")
    assert_clear_error(cli("score", "--variant", "race-add", typed="7 8\n3 4\n"), 2, "Line 2", "Who answered first")
    game = Typed(variant="race-add")
    with pytest.raises(InputError, match="Flip first"):
        game.first(0)
    game.flip("7 8")
    with pytest.raises(InputError, match="who answered"):
        game.flip("3 4")
    assert game.first(1)[0]["counts"] == [25, 27]


def test_a_race_that_is_open_at_the_limit_or_on_the_last_card_is_finished_first():
    for rules, interruption in (
        (Rules(variant="race-add"), inputs.TimeUp(0)),
        (Rules(variant="race-add", piles=(1, 5)), inputs.Recount(0, (0, 4))),
    ):
        flip(game := Game(rules), "7 8")
        game.apply(interruption)
        assert not game.position.outcome
        assert game.apply(inputs.Claim(0, 1))[-1].winner == 1 and game.position.outcome


def test_a_flip_seen_over_an_unclaimed_race_puts_the_counts_in_doubt():
    game = Game(Rules(variant="race-add"))
    assert [[type(event) for event in game.apply(SEEN)] for _ in range(2)] == [[Race], [Unsure, Race]]
    assert (game.apply(inputs.Claim(0, 0)), game.position.doubt) == ([Battle(SEEN.plays, 0, 4, (28, 24))], 2)


@given(st.integers(0, 2**32).map(Random), st.sampled_from(CHOICES["running_out"]), st.integers(2, 12))
def test_no_card_is_made_or_lost_and_a_race_never_sticks(random, running_out, cards):
    match = Match(Rules(variant="race-add", cards=cards, running_out=running_out, best_of=3, face_down=1))
    odd = [inputs.Undo, inputs.Redo, partial(inputs.Undo, final=True), inputs.Dispute, inputs.TimeUp, inputs.NoAnswer]
    for _ in range(60):
        ahead = match.ahead
        due = ahead.cards_to_flip(match.rules)
        assert ahead.outcome or ahead.race or due == (1, 1)
        moves = [inputs.Claim(0, seat) for seat in (0, 1, None) if ahead.race] + [SEEN] * (due == (1, 1))
        match.apply(random.choice(moves) if moves and random.random() < 0.8 else random.choice(odd)(0))
        position = match.game.position
        assert sum(position.counts) + position.pot == sum(match.rules.deal) and min(position.counts) >= 0
