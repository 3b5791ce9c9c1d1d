"""The camera's motion, the empty table, arms and blindness, on pictures that the project draws."""

import cv2
import numpy as np
import pytest

from companion.rules.cards import Card
from companion.vision.arms import find_arms
from companion.vision.decks import Deck
from companion.vision.eyes import Eyes
from companion.vision.geometry import is_inside, moved
from companion.vision.locator import Locator
from companion.vision.sighting import Blindness, Frame
from datasets import drawn, paint
from datasets.canvas import Canvas, placed

DICE = np.random.default_rng(0)
KING = drawn.drawn_deck(DICE)[Card("K", "H")]
GRAIN = cv2.merge([paint.smooth_noise(DICE, 360, 640, 60) * 12] * 3)
TABLE = cv2.add(drawn.drawn_table(DICE)[:360], GRAIN, dtype=cv2.CV_8U)


def scene(card=None, fingertips=None, skin=drawn.SKINS[0], table=TABLE):
    """An arm comes from the right."""
    canvas = Canvas(table.copy())
    if card:
        canvas.lay(KING, placed(*card, 0.2, 71, 100), shadow=0.3)
    if fingertips:
        canvas.lay(drawn.drawn_hand(skin), placed(fingertips[0] + 250, fingertips[1], 0, 500, 100), shadow=0.3, lift=4)
    return canvas.image


def watch(*pictures, eyes=None, start=0):
    eyes = eyes or Eyes(Deck())
    return [eyes.look(Frame(start + number / 10, picture)) for number, picture in enumerate(pictures)]


def faces(look):
    return [str(seen.reading.card) for seen in look.sightings if seen.reading.confidence > 0.8]


def knocked(picture, angle, x, y):
    move = cv2.getRotationMatrix2D((320, 180), angle, 1) + np.array([[0, 0, x], [0, 0, y]])
    return cv2.warpAffine(picture, move, (640, 360), borderMode=cv2.BORDER_REFLECT)


@pytest.mark.parametrize(
    "camera",
    [
        lambda picture: [knocked(picture, 2, 25, -12)] * 3,
        lambda picture: [knocked(picture, step / 5, 2 * step, step) for step in range(15)],
        *(lambda picture, turns=turns: [np.rot90(picture, turns).copy()] * 3 for turns in (1, 2, 3)),
        lambda picture: [cv2.resize(picture, None, fx=1.5, fy=1.5)] * 3,
    ],
    ids=["bumped", "hand-held", "90", "180", "270", "larger"],
)
def test_a_card_keeps_its_place_however_the_camera_moves(camera):
    picture = scene((200, 140))
    *_, last = looks = watch(picture, picture, *camera(picture))
    assert (faces(last), last.arms, any(look.blind for look in looks)) == (["KH"], (), False)
    assert moved(last.sightings[0].quad.mean(axis=0), last.to_table) == pytest.approx([200, 140], abs=4)


@pytest.mark.parametrize("skin", [*drawn.SKINS[::3], (200, 60, 30), (30, 30, 30)])
def test_an_arm_is_seen_by_what_it_covers_and_where_it_moved(skin):
    *_, look = watch(TABLE, TABLE, scene(fingertips=(450, 200), skin=skin), scene(fingertips=(300, 200), skin=skin))
    (arm,) = look.arms
    assert [is_inside(np.array(place), arm) for place in ([500.0, 200], [340.0, 200], [500.0, 60])] == [
        True,
        True,
        False,
    ]
    assert np.median(look.movement.places, axis=0) == pytest.approx([400, 200], abs=90)
    assert np.array_equal(look.to_table, np.eye(3))


@pytest.mark.parametrize("slant", [-6, 0, 6])
def test_arms_that_meet_head_on_end_where_they_meet(slant):
    new = np.zeros((90, 160), np.uint8)
    cv2.line(new, (0, 45 + slant), (76, 45), 255, 14)
    cv2.line(new, (159, 45 - slant), (84, 45 + slant // 2), 255, 14)
    arms = find_arms(new, 1)[0]
    assert [arm.tip[0] for arm in arms] == pytest.approx([80, 80], abs=8)


def test_a_change_of_exposure_is_no_arm():
    looks = watch(TABLE, TABLE, cv2.convertScaleAbs(TABLE, alpha=1.5), cv2.convertScaleAbs(TABLE, alpha=0.6))
    assert not any(look.arms or look.blind for look in looks)


def test_a_card_that_lay_there_at_first_stays_a_card_and_leaves_no_ghost():
    *looks, last = watch(*[scene((320, 180))] * 60, *[TABLE] * 20)
    assert (faces(looks[0]), faces(looks[59]), last.sightings, last.things) == (["KH"], ["KH"], (), ())


def test_what_is_printed_on_the_table_costs_no_search(monkeypatch):
    mat, eyes = TABLE.copy(), Eyes(Deck())
    for row, words in enumerate(["GAME 10", "A K Q J"]):
        cv2.putText(mat, words, (60, 130 + 150 * row), cv2.FONT_HERSHEY_TRIPLEX, 3, (240, 240, 240), 7)
    watch(*[mat] * 45, eyes=eyes)
    with monkeypatch.context() as patch:
        patch.delattr(Locator, "find")
        assert not any(look.sightings for look in watch(*[mat] * 60, eyes=eyes, start=4.5))
    assert faces(watch(*[scene((330, 150), table=mat)] * 3, eyes=eyes, start=10.5)[-1]) == ["KH"]


@pytest.mark.parametrize(
    ("spoilt", "cause"),
    [
        (TABLE * 0, Blindness.BLACK),
        (scene(fingertips=(300, 200)), Blindness.FROZEN),
        (paint.resized(DICE.integers(0, 255, (9, 16, 3), np.uint8), 640, 360), Blindness.CHANGED),
    ],
)
def test_it_says_when_it_is_blind_and_for_how_long(spoilt, cause):
    *_, blind, after, later = watch(TABLE, TABLE, *[spoilt] * 9, TABLE, TABLE)
    assert (blind.blind, after.blind, later.unseen) == (cause, None, 0)
    assert after.unseen == pytest.approx(0.95, abs=0.06)


def test_missing_frames_are_unseen_time_but_a_still_table_is_not():
    eyes = Eyes(Deck())
    assert not any(look.unseen for look in watch(*[TABLE] * 30, eyes=eyes))
    assert eyes.look(Frame(5.9, TABLE)).unseen == pytest.approx(3)


def test_a_slow_camera_has_no_gaps():
    eyes = Eyes(Deck())
    assert not any(eyes.look(Frame(second, TABLE)).unseen for second in range(5))
