"""Seeded games on simulated sightings, with small decks so that the cards soon come round.

A small deck now and then runs out first, so these ask for most games. `python -m benchmarks.mishaps` has the rates.
"""

import pytest

from benchmarks.mishaps import MISHAPS, trial, trials
from companion.rules.settings import Rules

SMALL = Rules(cards=24, time_limit=None)
TABLES = {
    "three players": Rules(players=3, cards=24),
    "four players": Rules(players=4, cards=24),
    "teams": Rules(players=4, cards=24, teams=True),
    "lowest wins": Rules(cards=24, variant="peace"),
    "two cards each": Rules(cards=24, variant="add"),
    "uneven piles": Rules(piles=(15, 9)),
    "one card down": Rules(cards=24, face_down=1),
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_mishap_is_put_right_as_the_cards_come_round(mishap):
    games = trials(SMALL, mishap, 4)
    assert sum(game.ended_rightly for game in games) >= 3


def test_a_game_with_no_mishap_is_left_alone():
    games = trials(SMALL, "clean", 6)
    assert [(game.ended_rightly, game.said["false mends"], game.said["accusations"]) for game in games] == [
        (True, 0, 0)
    ] * 6


@pytest.mark.parametrize("shuffles", [0.1, 1])
def test_players_who_shuffle_their_piles_are_not_accused_and_keep_their_counts(shuffles):
    games = [trial(Rules(time_limit=None), seed, (), shuffles, passes=2) for seed in range(2)]
    assert [(game.ended_rightly, game.said["accusations"]) for game in games] == [(True, 0)] * 2


@pytest.mark.parametrize("table", TABLES)
def test_a_hidden_battle_is_found_at_every_kind_of_table(table):
    assert sum(game.ended_rightly for game in trials(TABLES[table], "hidden battle", 3)) >= 2


@pytest.mark.parametrize("rules", [Rules(cards=104), Rules(single_pass=True)], ids=["two decks", "single pass"])
def test_where_less_can_be_known_nothing_is_claimed(rules):
    game = trial(rules, 0, (), passes=1.5)
    assert (game.ended_rightly, game.said["false mends"], game.said["accusations"]) == (True, 0, 0)
