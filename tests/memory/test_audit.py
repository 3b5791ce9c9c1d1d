"""Real piles that disagree with the count, on the seeds that the benchmark begins with."""

import pytest

from benchmarks import memory
from companion.rules.inputs import Recount
from tests.made_up import Watched


@pytest.mark.parametrize("fault", ["hidden battle", "wrong pot", "uneven deal"])
def test_a_fault_is_noticed_within_two_passes_and_mended_rightly(fault):
    trials = memory.trials(fault, 30)
    assert sum(trial.noticed for trial in trials) >= 27
    assert sum(trial.mended_rightly for trial in trials) >= 27


def test_a_war_laid_one_card_short_is_mended_within_four_passes():
    assert sum(trial.mended_rightly for trial in memory.trials("short war", 30)) >= 27


@pytest.mark.parametrize("shuffles", [0, 0.03, 1])
def test_clean_games_are_left_alone(shuffles):
    unsure, flips, mends = memory.clean_games(shuffles, 20)
    assert (unsure / flips < 0.02, mends) == (True, 0)


def test_a_pot_that_comes_back_from_the_wrong_pile_is_moved_and_an_undo_outranks_that():
    table = Watched().battle("KH", "2S").battle("3D", "4C").battle("9H", "5S").battle("AD", "KH")
    assert table.of_kind("correction") == []
    table.battle("7D", "2S")
    assert (table.of_kind("correction")[0]["by"], table.counts) == ("referee", (27, 25))
    assert "Ben has cards that someone else won." in table.lines
    table.referee.undo()
    table.battle("8D", "6C")
    assert table.counts == (30, 22)
    assert not any(isinstance(step.entry, Recount) for step in table.session.game.steps)
