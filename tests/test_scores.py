"""The shipped models on other people's photos and films, scored by the tools that come with them."""

import json

import pytest

from benchmarks import scores

RECORDED = json.loads(scores.RECORDED.read_text())
QUICK = ("guille_singles", "guille_scenes", "mivan_dark", "jass_unlettered", "real-tie")


def cases(names):
    return [pytest.param(name, marks=() if name in QUICK else pytest.mark.slow) for name in names]


@pytest.mark.parametrize("name", cases(RECORDED["photos"]))
def test_no_photo_score_falls_below_the_recorded_one(shared, name):
    got, recorded = scores.photo_score(name), RECORDED["photos"][name]
    assert got["found"] >= recorded["found"], got
    assert got["suit"] >= recorded["suit"], got
    assert got["wrong"] <= recorded["wrong"], got


@pytest.mark.parametrize("name", cases(RECORDED["perfect_films"]))
def test_a_film_is_still_perfect(shared, name):
    film, _, how = name.partition(":")
    result = scores.film_score(shared / f"games/{film}.mp4", how)
    assert result.perfect, result
