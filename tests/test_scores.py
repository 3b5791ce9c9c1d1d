"""The shipped models on other people's photos and films, scored by the tools that come with them."""

import json

import pytest

from benchmarks import scores

RECORDED = json.loads(scores.RECORDED.read_text())


@pytest.mark.parametrize("name", RECORDED["photos"])
def test_no_photo_score_falls_below_the_recorded_one(shared, name):
    got, recorded = scores.photo_score(name), RECORDED["photos"][name]
    assert got["found"] >= recorded["found"], got
    assert got["suit"] >= recorded["suit"], got
    assert got["wrong"] <= recorded["wrong"], got


@pytest.mark.parametrize("name", RECORDED["perfect_films"])
def test_a_film_is_still_perfect(shared, name):
    film, _, how = name.partition(":")
    result = scores.film_score(shared / f"games/{film}.mp4", how)
    assert result.perfect, result
