"""A seeded slice of the soak."""

import numpy as np
import pytest

from benchmarks import soak
from datasets import held_out, random_games


def test_filmed_games_on_held_out_decks_give_no_wrong_call(shared):
    pytest.importorskip("PySide6", reason="needs the benchmark extra")
    if not held_out.KDE_FOLDER.is_dir():
        pytest.skip("needs Debian's kdegames-card-data-kf5")
    tally = soak.soak(lambda seed: soak.rendered(seed, most_flips=10), 40, 0)
    assert tally["wrong"] == 0
    assert max(tally["uncalled"], tally["questions"]) <= 1  # as recorded: one two-card flip goes uncalled


def test_a_game_is_staged_even_where_a_tossed_card_has_taken_another_ones_spot():
    assert random_games.random_staging(np.random.default_rng([2014, 1]), 40).flips
