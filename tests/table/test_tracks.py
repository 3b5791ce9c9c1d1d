from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.table.assignment import cheapest_assignment
from companion.table.tracks import Tracker
from companion.vision.sighting import Look
from tests.made_up import arm, face


@given(st.integers(1, 4), st.integers(0, 2), st.integers(0, 10**6))
def test_the_assignment_is_the_cheapest(rows, spare, seed):
    costs = np.random.default_rng(seed).integers(-4, 5, (rows, rows + spare)).astype(float)
    chosen, totals = cheapest_assignment(costs), permutations(range(rows + spare), rows)
    assert len(set(chosen)) == rows
    assert costs[range(rows), chosen].sum() == min(costs[range(rows), columns].sum() for columns in totals)


def followed(*scenes):
    """Scenes are a tenth of a second apart: sightings, or the other parts of a look."""
    tracker = Tracker()
    for number, scene in enumerate(scenes):
        tracker.update(
            Look(number / 10, **{"sightings": (), **scene}) if isinstance(scene, dict) else Look(number / 10, scene)
        )
    return tracker.tracks


NINE = face("9H", 0)


@pytest.mark.parametrize(
    ("cover", "is_gone"),
    [
        ({"arms": (arm("left", np.array([600.0, 500])),)}, False),
        ({"things": (NINE.quad,)}, False),
        ({"obscured": (NINE.quad,)}, False),
        ({}, True),
    ],
)
def test_a_card_under_something_is_hidden_and_not_gone(cover, is_gone):
    assert followed((NINE,), *[cover] * 10)[0].is_gone == is_gone


def test_a_card_that_is_moved_keeps_its_track_and_its_first_place():
    (track,) = followed((NINE,), (NINE,), (), (face("9H", 1.5),))
    assert (track.place.tolist(), track.centre.tolist(), track.landed) == ([500, 500], [650, 500], 0)


@pytest.mark.parametrize("other", ["JS", "9C"])
def test_another_card_in_the_same_place_is_another_track(other):
    tracks = followed((NINE,), (NINE,), {"obscured": (NINE.quad,)}, (face(other, 0.1),))
    assert [str(track.reading.card) for track in tracks] == ["9H", other]


def test_a_poor_view_does_not_spoil_a_good_one():
    (track,) = followed((NINE,), *((face("6H", 0, shown=0.4, confidence=0.6, otherwise="9"),) for _ in range(20)))
    assert (str(track.reading.card), track.reading.confidence > 0.98) == ("9H", True)


def test_places_stay_put_when_the_picture_turns_over():
    turned = {"sightings": (face("9H", -1),), "to_table": np.array([[-1, 0, 1000], [0, -1, 1000], [0, 0, 1]])}
    (track,) = followed((face("9H", 1),), turned)
    assert (track.centre.tolist(), track.rested) == ([600, 500], 0.1)


@pytest.mark.parametrize("scrap", [face("9H", 0, confidence=0.15, shown=0.5), face("2S", 0, confidence=0.7, shown=0.2)])
def test_a_card_that_lands_on_a_long_hidden_scrap_has_its_own_time_of_landing(scrap):
    tracks = followed(*[(scrap,)] * 3, *[{"obscured": (NINE.quad,)}] * 27, *[(NINE,)] * 3)
    assert [track.landed for track in tracks if track.reading.confidence > 0.9] == [3.0]
