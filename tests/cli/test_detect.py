import math

import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import Image

from companion.rules.cards import Card
from companion.vision.geometry import overlap
from datasets import drawn, faces
from datasets.canvas import Camera, Canvas, placed
from datasets.glyphs import lettering, thickened
from datasets.pips import drawn_pips
from tests.support import records, run

DICE = np.random.default_rng(5)
DECK, TABLE = drawn.drawn_deck(DICE), drawn.drawn_table(DICE)


def photo(images, card_pixels=200, tilt=0):
    camera = Camera((500, 375), card_pixels, math.radians(tilt))
    canvas = Canvas(camera.view_of(TABLE, 8, 1000, 750))
    quads = [camera.project(placed(n - (len(images) - 1) / 2, 0, 0.15 * n, 0.71, 1)) for n in range(len(images))]
    for image, quad in zip(images, quads, strict=True):
        canvas.lay(image, quad, shadow=0.3)
    return canvas.image, quads


def cards_in(result):
    return [card["card"] for card in result["cards"]]


@pytest.mark.parametrize(("card_pixels", "tilt"), [(90, 0), (240, 0), (200, 50)])
def test_cards_corners_and_backs(tmp_path, card_pixels, tilt):
    codes = ["KH", "10S", "6D"]
    image, quads = photo([*(DECK[Card.from_code(code)] for code in codes), drawn.drawn_back()], card_pixels, tilt)
    cv2.imwrite(str(tmp_path / "a.jpg"), image)
    (result,) = records(run("detect", tmp_path / "a.jpg", "--json").stdout)
    assert (cards_in(result), result["backs"]) == (codes, 1)
    assert all(
        overlap(np.array(card["corners"]), quad) > 0.85 for card, quad in zip(result["cards"], quads, strict=False)
    )


def test_corners_are_given_after_exif_rotation(tmp_path):
    image, quads = photo([DECK[Card("9", "C")], DECK[Card("A", "D")]])
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(image)[..., ::-1]).save(tmp_path / "Zoë's.jpg", exif=exif)
    (result,) = records(run("detect", tmp_path / "Zoë's.jpg", "--json").stdout)
    assert cards_in(result) == ["9C", "AD"]
    assert overlap(np.array(result["cards"][0]["corners"]), quads[0]) > 0.85


def test_photos_as_phones_save_them_read_like_a_clean_one(tmp_path):
    pillow_heif.register_heif_opener()
    image, quads = photo([DECK[Card("9", "C")], DECK[Card("A", "S")]])
    clean, cut_out = Image.fromarray(image[..., ::-1]), np.zeros(image.shape[:2], np.uint8)
    see_through = clean.copy()
    see_through.putalpha(Image.fromarray(cv2.fillPoly(cut_out, np.int32(quads), 255)))
    pictures = {
        "写真.HEIC": clean,
        "alpha.png": see_through,
        "grey.jpg": clean.convert("L"),
        "deep grey.png": Image.fromarray(np.uint16(clean.convert("L")) * 257),
        "print.jpg": clean.convert("CMYK"),
        "48 megapixels.jpg": clean.resize((8000, 6000), Image.Resampling.BILINEAR),
    }
    for name, picture in pictures.items():
        picture.save(tmp_path / name)
    results = records(run("detect", *(tmp_path / name for name in pictures), "--json").stdout)
    assert [*map(cards_in, results)] == [["9C", "AS"]] * len(pictures)


def test_a_photo_past_the_limits_is_refused(tmp_path):
    Image.new("1", (15000, 15000)).save(tmp_path / "wide.png")
    with (tmp_path / "heavy.jpg").open("wb") as heavy:
        heavy.truncate(200_000_001)
    wide, heavy = records(run("detect", tmp_path / "wide.png", tmp_path / "heavy.jpg", "--json").stdout)
    assert ("210 megapixels" in wide["error"], "200 MB" in heavy["error"]) == (True, True)


@pytest.mark.parametrize(("deck", "card"), [("french", "JS"), ("dutch", "QS"), ("standard", None)])
def test_the_letter_v_depends_on_the_deck(tmp_path, deck, card):
    dice, glyphs = np.random.default_rng(0), {mark: thickened(lettering(mark), 6, 5) for mark in "V8"}
    style = faces.Style(glyphs, drawn_pips(dice), {"S": (20, 20, 20)})
    cv2.imwrite(str(tmp_path / "a.png"), photo([faces.compose_face(dice, style, "V", "S", faces.drawn_court(dice))])[0])
    assert cards_in(records(run("detect", tmp_path / "a.png", "--deck", deck, "--json").stdout)[0]) == [card]


def test_bad_files_do_not_stop_the_rest_and_drawings_overwrite_nothing(tmp_path):
    cv2.imwrite(str(tmp_path / "good.jpg"), photo([DECK[Card("4", "H")]], 600)[0])
    cv2.imwrite(str(tmp_path / "dot.png"), np.zeros((1, 1), np.uint8))
    (tmp_path / "empty.jpg").write_bytes(b"")
    (tmp_path / "text.jpg").write_text("hello")
    original = (tmp_path / "good.jpg").read_bytes()
    files = [tmp_path / name for name in ("missing.jpg", "empty.jpg", "text.jpg", "dot.png", "good.jpg")]
    done = run("detect", *files, "--json", "--draw", tmp_path)
    results = records(done.stdout)
    assert (done.returncode, [result["file"] for result in results]) == (2, list(map(str, files)))
    assert ["error" in result for result in results] == [True, True, True, False, False]
    assert [cards_in(result) for result in results[3:]] == [[], ["4H"]]
    assert (tmp_path / "good.jpg").read_bytes() == original
    assert cv2.imread(str(tmp_path / "good-2.jpg")).shape == (750, 1000, 3)
