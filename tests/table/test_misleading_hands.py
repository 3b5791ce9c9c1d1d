"""Real looks at films, replayed with the evidence of hands removed, and with false evidence added.

`python -m benchmarks.evidence` does so for the longer films too.
"""

import pytest

from benchmarks.evidence import ON_THEIR_OWN_SIDES, faults

IN_HOMES = [film for film in ON_THEIR_OWN_SIDES if film.startswith("homes/") and film != "homes/real-dealer"]


@pytest.mark.parametrize("film", ["homes/real-dealer", *(pytest.param(f, marks=pytest.mark.slow) for f in IN_HOMES)])
def test_cards_on_their_own_sides_are_called_so_whatever_the_hands_seem_to_do(shared, film):
    assert faults(film) == {"no hands": [], "false hands": []}
