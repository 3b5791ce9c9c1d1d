"""When a card landed, which tells a player's first card from their second, and one flip from the next."""

from dataclasses import replace

import pytest

from companion.table.tracker import Tracker
from companion.vision.sighting import Look
from datasets.made_up import face
from tests.made_up import Watched


def landings(*scenes):
    """Of the cards in the last scene. Scenes are a tenth of a second apart."""
    tracker = Tracker()
    for number, scene in enumerate(scenes):
        tracker.update(Look(number / 10, scene))
    return {str(track.reading.card): round(track.landed, 1) for track in tracker.tracks if track.latest in scenes[-1]}


@pytest.mark.parametrize(("missed", "landed"), [(0, 0.0), (3, 0.4)])
def test_a_card_misread_in_the_air_keeps_its_landing_only_as_long_as_a_flight_lasts(missed, landed):
    in_the_air = face("10S", 0, confidence=0.5, otherwise="8")
    assert landings([in_the_air], *[[]] * missed, [face("9C", 0.4, confidence=0.45)]) == {"9C": landed}


def test_a_card_whose_track_was_taken_by_its_neighbour_gets_its_landing_back():
    first, blurred, second = face("10S", 0), face("9C", 0.4, shown=0.5, confidence=0.5), face("9C", 0.4)
    assert landings([first], [blurred], [second], [second, face("10S", 0, shown=0.55)]) == {"10S": 0.0, "9C": 0.1}


def test_a_flip_that_is_typed_late_does_not_claim_a_card_of_the_next():
    table = Watched().battle("KH", "2S").show(2, face("5C", -0.7), face("7D", 0.7, confidence=0.7, otherwise="3"))
    table.show(1.5).show(0.5, face("5H", -0.7)).referee.enter_cards("5C 7D")
    assert not any(track.known_as for track in table.referee.table.tracks)
    assert table.show(3, face("5H", -0.7), face("9S", 0.7)).flips == ["KH 2S", "5C 7D", "5H 9S"]


def test_a_card_that_lands_on_an_unreadable_scrap_is_not_called_on_one_picture():
    early, scrap = face("7H", -0.7), face("10H", 0.7, shown=0.45, confidence=0.3)
    table = Watched().battle("KH", "2S").show(0.4, early, scrap).show(1 / 15, early, face("4D", 0.7))
    assert table.flips == ["KH 2S"]
    assert table.show(2, early, face("AD", 0.7)).flips == ["KH 2S", "7H AD"]


def test_a_plain_card_still_counts_if_its_box_failed_as_its_rival_landed_across_it():
    going = replace(face("QD", 0.2, shown=0.45), score=0.4)
    table = Watched().battle("KH", "2S").show(0.4, face("QD", 0.2)).show(0.07, going)
    table.show(0.07, face("3C", -0.45)).show(0.07, face("3C", -0.35)).show(1.5, face("3C", -0.25))
    assert table.flips == ["KH 2S", "3C QD"]
