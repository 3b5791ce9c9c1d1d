import json

import pytest

from tests.support import assert_clear_error, run


def simulated(*flags):
    return json.loads(run("simulate", "--json", *flags).stdout)


def test_games_are_as_long_as_published_simulations_say():
    """The full 10,000 are in the benchmark. The bounds are three standard errors of these 1,500."""
    usual = simulated("--games", 1500)
    assert (usual["mean_battles"], usual["mean_wars"]) == (pytest.approx(271, abs=17), pytest.approx(16.9, abs=1.1))
    assert (usual["unfinished"], sum(bar["games"] for bar in usual["histogram"])) == (0, 1500)


def test_a_seed_gives_the_same_games_and_seat_order_makes_some_loop():
    flags = ["--games", 20, "--pickup", "seat-order", "--seed"]
    first = simulated(*flags, 1)
    assert first == simulated(*flags, 1) != simulated(*flags, 2)
    assert 0 < first["unfinished"] < 20


def test_the_text_has_a_histogram():
    text = run("simulate", "--games", 50, "--preset", "little-kids").stdout
    assert "####" in text
    assert "0 of 50 games looped" in text


def test_too_many_games_are_refused():
    assert_clear_error(run("simulate", "--games", 10**7), 2, "--games", "1000000")
