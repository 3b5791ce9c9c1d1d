"""A deck whose courts and aces have no index, drawn here, through the real commands and models."""

import cv2
import numpy as np
import pytest

from benchmarks.decks import COURTS_AND_ACES, photos, ranks_read
from companion.decks.learning import card_in_photo
from companion.decks.teacher import open_deck
from companion.rules.cards import DECK, Card
from companion.vision.decks import Deck
from companion.vision.search import Searcher
from datasets import drawn, faces, paint
from datasets.canvas import Canvas, placed
from tests import filming
from tests.support import assert_clear_error, records, run

TABLE = drawn.drawn_table(np.random.default_rng(0))
STANDARD = drawn.drawn_deck(np.random.default_rng(0))


def picture_card(seed):
    dice, face = np.random.default_rng(seed), paint.filled(224, 160, (245, 245, 245))
    paint.scribble(dice, face[18:-18, 16:-16], 30, [paint.any_colour(dice) for _ in range(4)])
    return face


ODD = STANDARD | {card: picture_card(seed) for seed, card in enumerate(COURTS_AND_ACES)}


def taken(seed, faces, cards):
    return [*photos(np.random.default_rng(seed), faces, cards, [TABLE])]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "photos").mkdir()
    return tmp_path / "photos"


def test_courts_and_aces_seen_once_are_read_in_other_pictures_and_the_standard_deck_is_no_worse(folder, home):
    for card, image in taken(1, ODD, COURTS_AND_ACES):
        cv2.imwrite(str(folder / f"{card}.jpg"), image)
    assert run("deck", "learn", "Zoë's deck", folder).returncode == 0
    deck, odd, standard = open_deck(home, "ZOË'S DECK", print), taken(2, ODD, DECK), taken(3, STANDARD, DECK[24:])
    assert ranks_read(Deck(), odd)[0] < 0.8 * 52
    assert ranks_read(deck, odd) in ((52, 0), (51, 0))
    assert ranks_read(deck, standard) == ranks_read(Deck(), standard)
    assert records(run("deck", "list", "--json").stdout)[-1] == {
        "name": "zoë's deck",
        "built_in": False,
        "pictures": 16,
    }
    assert run("deck", "remove", "zoë's deck").returncode == 0
    assert_clear_error(run("detect", folder / "KH.jpg", "--deck", "zoë's deck"), 2, "no --deck", "deck learn")


def test_photos_as_people_name_them_and_damaged_files(folder, home):
    (_, king), (_, queen) = taken(1, ODD, [Card("K", "H"), Card("Q", "S")])
    for name, image in (
        ("king_of_hearts.PNG", king),
        ("qs (2).jpeg", queen),
        ("IMG_0001.jpg", king),
        ("AS.jpg", king * 0),
    ):
        cv2.imencode(".png", image)[1].tofile(folder / name)
    done = run("deck", "learn", "../odd", folder, "--json")
    assert (records(done.stdout)[0]["learned"], len(done.stderr.splitlines())) == (["KH", "QS"], 2)
    (stored,) = (home / "decks").iterdir()
    for file in [stored / "lessons.npz", stored / "deck.json", *stored.glob("QS-*.png")]:
        file.write_bytes(b"damaged")
    done = run("detect", folder / "king_of_hearts.PNG", "--deck", "../odd", "--json")
    assert ([card["card"] for card in records(done.stdout)[0]["cards"]], done.stderr.count("set aside")) == (["KH"], 2)
    assert [file.read_bytes() for file in stored.glob("*.damaged-1")] == [b"damaged"] * 2


def test_live_it_asks_for_more_only_of_what_it_reads_badly(tmp_path):
    faces = STANDARD | {card: ODD[card] for card in ODD if card.rank == "Q"}
    shown, table = (
        ["JH", "QH", "KH", "AH", "7S", "QC", "QD", "QS"],
        filming.CAMERA.view_of(TABLE, 8, filming.WIDTH, filming.HEIGHT),
    )

    def pictures():
        for code in shown:
            canvas = Canvas(table.copy())
            canvas.lay(faces[Card.from_code(code)], filming.CAMERA.project(placed(0, 0, 0.1, 0.71, 1)), shadow=0.3)
            yield from [canvas.image] * 28 + [table] * 3 + [canvas.image] * 26

    filming.write_film(tmp_path / "shown.mp4", pictures())
    done = run("deck", "learn", "queens", tmp_path / "shown.mp4", "--json")
    assert (records(done.stdout)[0]["learned"], done.stderr.splitlines()[-1]) == (shown, "That's all I need.")


@pytest.mark.parametrize(
    ("arguments", "phrase"),
    [
        (["learn", "french", "."], "built in"),
        (["remove", "nothing"], "no --deck"),
        (["learn", "x" * 61, "."], "1 to 60"),
    ],
)
def test_bad_names(arguments, phrase):
    assert_clear_error(run("deck", *arguments), 2, phrase)


def test_an_empty_folder_makes_no_deck(folder, home):
    assert_clear_error(run("deck", "learn", "odd", folder), 2, "KH.jpg")
    assert not (home / "decks").exists()


def test_a_plain_back_or_tile_beside_the_card_is_not_taken_for_the_lesson():
    canvas = Canvas(paint.filled(360, 520, (90, 120, 150)))
    canvas.lay(
        faces.with_border(np.random.default_rng(0), paint.filled(224, 160, (40, 70, 20)), (40, 70, 20)),
        placed(140, 180, 0, 200, 280),
    )
    assert card_in_photo(Searcher(Deck()), canvas.image) is None
    canvas.lay(picture_card(3), placed(400, 180, 0, 100, 140), shadow=0.3)
    assert card_in_photo(Searcher(Deck()), canvas.image)[20:-20, 20:-20].mean(axis=2).std() > 25
