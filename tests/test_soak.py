"""A seeded slice of the soak."""

import pytest

from benchmarks import soak
from datasets import held_out


def test_filmed_games_on_held_out_decks_give_no_wrong_call(shared):
    pytest.importorskip("PySide6", reason="needs the benchmark extra")
    if not held_out.KDE_FOLDER.is_dir():
        pytest.skip("needs Debian's kdegames-card-data-kf5")
    tally = soak.soak(lambda seed: soak.rendered(seed, most_flips=10), 40, 0)
    assert tally["wrong"] == 0
    assert max(tally["uncalled"], tally["questions"]) <= 1  # as recorded: one two-card flip goes uncalled
