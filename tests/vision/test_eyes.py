from dataclasses import replace

import cv2
import numpy as np
import pytest

from companion.rules.cards import Card
from companion.table.calibration import Calibration
from companion.vision import finder
from companion.vision.decks import Deck
from companion.vision.eyes import Eyes
from companion.vision.films import open_film
from companion.vision.geometry import edge_lengths
from companion.vision.search import Searcher
from companion.vision.sighting import Frame, Look
from datasets import paint
from datasets.canvas import Canvas, placed
from datasets.drawn import drawn_deck
from tests.made_up import face


@pytest.fixture
def first_flip(short_war):
    file, _, events = short_war
    image = next(frame.image for frame in open_film(file).frames() if frame.t > events[0]["t"] + 0.5)
    return image, sorted(play[0] for play in events[0]["cards"])


def read(look):
    return sorted(str(seen.reading.card) for seen in look.sightings if not seen.is_back)


def test_frames_may_change_size_go_black_or_freeze(first_flip):
    (image, cards), eyes = first_flip, Eyes(Deck())
    pictures = [image, cv2.resize(image, None, fx=0.7, fy=0.7), image[:1, :1], np.rot90(image).copy(), image * 0, image]
    looks = [[eyes.look(Frame(3 * n + t, picture)) for t in (0, 1, 2)][-1] for n, picture in enumerate(pictures)]
    assert [*map(read, looks)] == [cards, cards, [], cards, [], cards]
    assert (looks[4].brightness, looks[5].frozen) == (0, 2)


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        (lambda image: image, "good"),
        (lambda image: image // 8, "too dark"),
        (lambda image: cv2.resize(image, None, fx=0.42, fy=0.42, interpolation=cv2.INTER_AREA), "too small"),
        (lambda image: image[163:317, 246:602], "too large"),
        (lambda image: image[:120], "no cards"),
    ],
)
def test_advice_on_the_picture(first_flip, change, advice):
    eyes, calibration = Eyes(Deck()), Calibration(["Ana", "Ben"])
    for number in range(15):
        calibration.see(eyes.look(Frame(number / 5, change(first_flip[0]))))
    assert calibration.advice == advice


@pytest.mark.parametrize(("card_level", "table_level"), [(60, 20), (30, 160)])
def test_a_card_in_shadow_is_too_dark_whatever_lies_around_it(first_flip, card_level, table_level):
    searcher = Searcher(Deck())
    box = max(searcher.boxes(first_flip[0], [384]), key=lambda box: (not box.is_back, box.support))
    on_the_card = cv2.fillConvexPoly(np.zeros_like(first_flip[0]), box.quad.astype(np.int32), (1, 1, 1))
    image = np.where(on_the_card, first_flip[0] * (card_level / 255), table_level).astype(np.uint8)
    assert searcher.reader.read(image, box).trouble == "too dark"


def eyes_misled_once(monkeypatch, spoil):
    """The first search gives only spoilt boxes for the faces."""
    eyes, boxes = Eyes(Deck()), Searcher.boxes

    def first_search(searcher, image, _):
        monkeypatch.setattr(Searcher, "boxes", boxes)
        found = boxes(searcher, image, [384])
        return [spoil(box, box.quad.mean(axis=0)) for box in found if not box.is_back and box.support > 0.6]

    monkeypatch.setattr(Searcher, "boxes", first_search)
    return eyes


def test_a_faint_box_on_a_cards_middle_does_not_hide_the_card(first_flip, monkeypatch):
    image, cards = first_flip
    eyes = eyes_misled_once(monkeypatch, lambda box, mid: replace(box, quad=(box.quad + 5 * mid) / 6, support=0.07))
    looks = [eyes.look(Frame(t, image)) for t in (0, 0.1, 5)]
    assert (read(looks[0]), read(looks[-1])) == ([], cards)


def test_a_card_is_found_at_once_under_a_box_that_lies_across_it(first_flip, monkeypatch):
    image, cards = first_flip
    turn = cv2.getRotationMatrix2D((0, 0), 45, 1)[:, :2].astype(np.float32)
    eyes = eyes_misled_once(monkeypatch, lambda box, mid: replace(box, quad=(box.quad - mid) @ turn + mid, support=0.5))
    looks = [eyes.look(Frame(t, image)) for t in (0, 0.1)]
    assert all(seen.reading.confidence < 0.5 for seen in looks[0].sightings)
    assert read(looks[1]) == cards


def test_players_who_lay_a_card_in_turn_get_their_own_seats():
    calibration, prompts = Calibration(["Ana", "Ben"]), []
    for number in range(60):
        calibration.see(Look(number / 10, (face("KH", 0.7), face("2S", -0.7))[: number // 20]))
        prompts.append(calibration.prompt)
    assert [prompt.split()[0] for prompt in dict.fromkeys(prompts)] == ["Ana,", "Ben,", "That"]
    assert (calibration.seats, [*map(str, calibration.cards)]) == (("right", "left"), ["KH", "2S"])


def two_cards(lower, upper, shift, angle):
    deck, canvas = drawn_deck(np.random.default_rng(0)), Canvas(paint.filled(480, 848, (70, 110, 60)))
    canvas.lay(deck[Card.from_code(lower)], placed(424, 240, 0.1, 92, 130), shadow=0.3)
    if upper:
        canvas.lay(deck[Card.from_code(upper)], placed(424 + shift[0], 240 + shift[1], angle, 92, 130), shadow=0.3)
    return canvas.image


@pytest.mark.parametrize(("shift", "angle"), [((24, 20), -0.5), ((20, 30), 0), ((35, 20), 1.4), ((25, 45), 0.5)])
def test_a_card_that_another_was_tossed_onto_is_read_by_its_corner(shift, angle):
    eyes, image = Eyes(Deck()), two_cards("8D", "KS", shift, angle)
    looks = [eyes.look(Frame(t, image)) for t in (0, 0.1, 0.2)]
    assert sorted(seen.reading.card.rank for seen in looks[-1].sightings if seen.reading.confidence > 0.85) == [
        "8",
        "K",
    ]


def test_a_card_that_is_laid_on_another_ends_that_ones_reading_even_if_little_seemed_to_change(monkeypatch):
    monkeypatch.setattr(finder, "CHANGED_SHARE", 0.9)
    eyes, before, after = Eyes(Deck()), two_cards("2D", None, None, None), two_cards("2D", "3D", (14, 4), 0.5)
    looks = [eyes.look(Frame(n / 10, before if n < 3 else after)) for n in range(8)]
    whole = [str(seen.reading.card) for seen in looks[-1].sightings if seen.shown > 0.9]
    assert (read(looks[2]), whole) == (["2D"], ["3D"])


@pytest.mark.parametrize("shift", [50, 60, 75, 90])
def test_a_card_that_is_laid_over_the_end_of_another_is_not_taken_for_one_narrow_card_with_it(shift):
    eyes, before = Eyes(Deck()), two_cards("9S", None, None, None)
    after = two_cards("9S", "9C", (-shift / 10, shift), 0.1)
    look = [eyes.look(Frame(n / 10, before if n < 3 else after)) for n in range(8)][-1]
    whole = [(str(seen.reading.card), edge_lengths(seen.quad)[1]) for seen in look.sightings if seen.shown > 0.8]
    assert whole == [("9C", pytest.approx(130, abs=20))]
