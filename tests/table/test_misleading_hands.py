"""Real looks at films, replayed with the evidence of hands removed, and with false evidence added."""

import os

import pytest

from benchmarks.evidence import ON_THEIR_OWN_SIDES, faults

# Looking at every film takes minutes, so .ci/run asks for them apart from the other tests.
FILMS = ON_THEIR_OWN_SIDES if os.environ.get("EVERY_FILM") else ("homes/real-dealer", "homes/cat-lies")


@pytest.mark.parametrize("film", FILMS)
def test_cards_on_their_own_sides_are_called_so_whatever_the_hands_seem_to_do(shared, film):
    assert faults(film) == {"no hands": [], "false hands": []}
