from dataclasses import replace

import numpy as np
import pytest

from companion.table.backs import Backs
from companion.table.tracker import Tracker
from companion.vision.sighting import Look
from datasets import faces, paint
from datasets.made_up import face


def pictured(seed, x, confidence=0.3):
    return replace(
        face("8C", x, confidence=confidence),
        crop=paint.resized(faces.drawn_court(np.random.default_rng(seed)), 96, 128),
    )


def after_seeing(*sightings):
    backs, tracker = Backs(), Tracker()
    for t in np.arange(0, 3, 0.1):
        tracker.update(Look(t, sightings))
        backs.study(t, tracker.tracks)
    return backs


def test_one_unreadable_picture_on_both_piles_is_the_back_wherever_it_lies_next():
    backs, read_well = after_seeing(pictured(0, -2.5), pictured(0, 2.5)), pictured(0, 1, confidence=0.95)
    other = replace(pictured(0, -1), crop=np.random.default_rng(0).integers(0, 255, (128, 96, 3), np.uint8))
    assert backs.taken_from(Look(3, (pictured(0, 0), other, read_well))).sightings == (other, read_well)


@pytest.mark.parametrize(
    "lying", [[pictured(0, 0)], [pictured(0, 0), pictured(0, 0.5)], [pictured(0, -2, 0.55), pictured(0, 2, 0.55)]]
)
def test_an_unread_card_or_two_doubtful_courts_are_no_back(lying):
    assert len(after_seeing(*lying).taken_from(Look(3, (pictured(0, 0),))).sightings) == 1
