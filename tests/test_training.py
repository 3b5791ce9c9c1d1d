"""The training code learns and exports. A few steps on drawn art: no real model is trained."""

import itertools
from collections import Counter
from dataclasses import replace

import cv2
import numpy as np
import onnxruntime
import pytest

from companion.folders import shipped_file
from companion.vision.fusion import Evidence
from companion.vision.geometry import area
from companion.vision.labels import MARKS, Pose
from datasets import crops, drawn, indices, scenes
from datasets.corners import Corners
from datasets.decoys import Decoys
from datasets.library import UNLETTERED

DECK = list(drawn.drawn_deck(np.random.default_rng(0)).items())


class DrawnArt:
    """Stands in for the library and the props, which need other people's art."""

    def draw(self, dice, back_share):
        card, image = DECK[dice.integers(len(DECK))]
        return (drawn.drawn_back(), "BACK", "") if dice.random() < back_share else (image, card.rank, card.suit)

    draw_subject = draw

    def draw_dark(self, dice):
        return self.draw(dice, 0)

    def draw_marked(self, dice, mark, indexed_on_the_right=False):
        return self.draw(dice, 0)[0]

    def table(self, dice):
        return drawn.drawn_table(dice)

    def hand(self, dice):
        return drawn.drawn_hand(drawn.SKINS[0])

    clutter, mat = hand, table


@pytest.mark.parametrize("seed", range(8))
def test_a_scenes_corners_stay_clockwise_and_on_their_cards_when_it_is_turned(seed):
    dice = np.random.default_rng(seed)
    drawn_scenes = (scenes.synthetic_scene(dice, DrawnArt(), DrawnArt()) for _ in range(5))
    scene = scenes.turned(dice, next(scene for scene in drawn_scenes if scene.quads))
    for owner, quad in enumerate(scene.quads, start=1):
        outline = quad.astype(np.float32)
        assert cv2.contourArea(outline, oriented=True) == pytest.approx(area(quad))
        pixels = np.argwhere(scene.owners == owner)[::7, ::-1] + 0.5
        assert all(cv2.pointPolygonTest(outline, pixel.tolist(), True) > -1.5 for pixel in pixels)


@pytest.mark.parametrize("mark", ["10", "A", "K"])
def test_a_pictured_face_has_a_picture_whatever_its_mark(mark):
    art, dice = DrawnArt(), np.random.default_rng(0)
    art.draw_marked = lambda *_: np.full((224, 160, 3), (255, 0, 255), np.uint8)
    corners = Corners(art)
    middles = np.array([corners.draw_pictured(dice, mark)[112, 80] for _ in range(60)])
    is_magenta = (middles[:, 1] < 10) & (middles[:, 2] > 180)
    assert is_magenta.mean() > 0.65  # black plastic and low-vision styles make up the rest


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("name", ["locator", "reader", "index"])
def test_a_network_learns_and_its_export_agrees_with_it(name, tmp_path, monkeypatch):
    torch = pytest.importorskip("torch", reason="needs the train extra")
    from models import export, index, locator, reader, training

    module, network, make = {
        "locator": (locator, export.LocatorScores, scenes.synthetic_scene),
        "reader": (reader, export.ReaderProbabilities, crops.synthetic_crop),
        "index": (
            index,
            export.IndexProbabilities,
            lambda dice, art, props: indices.synthetic_index(dice, art, Corners(art), props),
        ),
    }[name]
    dice = np.random.default_rng(0)
    batch = [make(dice, DrawnArt(), DrawnArt()) for _ in range(4)]
    losses = []

    def loss_on_one_batch(network, _):
        parts = module.loss(network, batch)
        losses.append(sum(part.item() for part in parts.values()))
        return parts

    monkeypatch.setattr(training, "CACHE", tmp_path)
    monkeypatch.setattr("sys.argv", ["train"])
    recipe = replace(module.RECIPE, steps=40, batch=1)
    training.train(recipe, network.__base__, training.Echo(lambda _: None, None), loss_on_one_batch)
    assert losses[-1] < 0.85 * losses[0]

    images, exported = np.stack([batch[0].image]), network()
    export.export(recipe, exported, images.shape, {}, tmp_path)
    outputs = onnxruntime.InferenceSession(tmp_path / f"{name}.onnx").run(None, {"images": images})
    answers = exported(torch.from_numpy(images))
    for got, wanted in zip(outputs, answers if isinstance(answers, tuple) else [answers], strict=True):
        np.testing.assert_allclose(got, wanted.detach().numpy(), atol=0.01, rtol=0.001)


def test_a_fitted_fusion_is_as_sure_as_its_view_is_right():
    pytest.importorskip("torch", reason="needs the train extra")
    from models.fusion import fitted

    dice, marks = np.random.default_rng(0), np.eye(5, dtype=np.float32)
    said = dice.integers(5, size=2000)
    true = np.where(dice.random(2000) < 0.7, said, (said + dice.integers(1, 5, 2000)) % 5)
    fusion = fitted(marks[said, :, None], marks[true], steps=150)
    assert fusion.chances(marks[2, :, None]) == pytest.approx([0.075, 0.075, 0.7, 0.075, 0.075], abs=0.03)


def test_the_fusion_learns_from_boxes_that_have_their_own_cards_mark():
    pytest.importorskip("torch", reason="needs the train extra")
    from models.fusion import examples

    found = list(examples(np.random.default_rng(0), DrawnArt(), DrawnArt(), scenes=4))
    rated = [(evidence.features(), truth) for evidence, truth in found]
    read_surely = [truth[rows[:, 0].argmax()] for rows, truth in rated if rows[:13, 0].max() > 0.995]
    assert len(read_surely) > 5
    assert np.mean(read_surely) > 0.9


def test_for_a_taught_deck_some_number_cards_lose_their_index_and_a_few_have_pips_that_mislead():
    pytest.importorskip("torch", reason="needs the train extra")
    from models.fusion import as_if_taught

    def example(mark, views=4):
        truth = np.eye(len(MARKS))[MARKS.index(mark)]
        corners = (np.stack([truth] * 2),) * views
        return Evidence(None, truth[None], np.ones(4), 1.0, 0.5, corners=corners), truth

    usual = [example("5"), example("K"), example("7", views=0), example("NONE")]
    found = as_if_taught(np.random.default_rng(0), usual * 2000)
    told = Counter(tuple(MARKS[row.argmax()] for row in (truth, e.corners[0][0], e.marks)) for e, truth in found)
    assert told.pop(("K",) * 3) == told.pop(("NONE",) * 3) == 2000
    assert (told.pop(("5",) * 3), told.pop(("5", "NONE", "5"))) == pytest.approx((1340, 600), abs=60)
    assert set(told) == {("5", "5", other) for other in ("2", "3", "4", "6", "7", "8", "9", "10")}


def test_decoys_are_what_the_locator_boxes_on_a_bare_table_and_are_no_cards():
    props = DrawnArt()
    props.clutter = lambda _: drawn.drawn_back()
    decoys, dice = Decoys(props), np.random.default_rng(0)
    found = [decoys.crop(dice) for _ in range(4)]
    assert {(crop.image.shape, crop.mark, crop.shown) for crop in found} == {((128, 96, 3), "NONE", 0)}
    assert len({crop.image.tobytes() for crop in found}) == 4


def test_a_batch_may_be_judged_twice_as_it_is_when_shipped_weights_are_restored():
    pytest.importorskip("torch", reason="needs the train extra")
    from models.training import HardEcho

    dice, numbers = np.random.default_rng(0), itertools.count()
    echo = HardEcho(lambda _: next(numbers), lambda _, sample: sample)
    batch = [echo.draw(dice) for _ in range(700)]
    for _ in range(2):
        echo.note_errors(batch, np.ones(700))
    assert echo.draw(dice) in batch


def test_a_court_with_no_letter_is_trained_towards_an_even_guess():
    torch = pytest.importorskip("torch", reason="needs the train extra")
    from models import reader

    def loss_at(jack, queen, king):
        marks = torch.full((2, reader.HEADS[0]), -30.0)
        marks[:, reader.COURTS] = torch.tensor([jack, queen, king]).log()
        batch = [crops.Crop(np.zeros(1), mark, "H", Pose.UPRIGHT, 1.0) for mark in (UNLETTERED, "J")]
        return reader.loss(lambda _: (marks, *(torch.zeros(2, size) for size in reader.HEADS[1:])), batch)["unlettered"]

    assert loss_at(1 / 3, 1 / 3, 1 / 3) == pytest.approx(0, abs=1e-5)
    assert loss_at(0.9, 0.05, 0.05) > 0.9


def test_pictures_that_went_badly_come_round_again_most():
    pytest.importorskip("torch", reason="needs the train extra")
    from models.training import HardEcho

    dice = np.random.default_rng(0)
    echo = HardEcho(lambda dice: ("fresh", dice.random() < 0.1), lambda _, sample: ("echoed", sample[1]))
    echoed = []
    for _ in range(400):
        batch = [echo.draw(dice) for _ in range(16)]
        echo.note_errors(batch, np.array([1 if is_hard and age == "fresh" else 0.01 for age, is_hard in batch]))
        echoed += [is_hard for age, is_hard in batch if age == "echoed"]
    assert 0.4 < len(echoed) / (400 * 16) < 0.5
    assert np.mean(echoed) > 0.17


def test_a_picture_that_always_goes_badly_is_let_go_in_the_end():
    pytest.importorskip("torch", reason="needs the train extra")
    from models.training import HardEcho

    dice, numbers, uses = np.random.default_rng(0), itertools.count(), Counter()
    echo = HardEcho(lambda _: next(numbers), lambda _, sample: sample)
    for _ in range(600):
        batch = [echo.draw(dice) for _ in range(16)]
        echo.note_errors(batch, np.array([1 if number % 50 == 0 else 0.001 for number in batch]))
        uses.update(batch)
    assert max(uses.values()) == uses[0] == 4


def test_a_sure_mistake_went_worse_than_a_guess_at_what_cannot_be_read():
    torch = pytest.importorskip("torch", reason="needs the train extra")
    from models.reader import UNTRAINED, rashness

    chances = torch.tensor([[0.9, 0.05, 0.05], [0.9, 0.05, 0.05], [0.34, 0.33, 0.33], [0.9, 0.05, 0.05]])
    assert rashness(chances.log(), [0, 1, 1, UNTRAINED]) == pytest.approx([0.09, 0.855, 0.228, 0], abs=0.001)


def test_a_blend_has_the_mean_of_two_files_weights(tmp_path):
    onnx = pytest.importorskip("onnx", reason="needs the train extra")
    from models.export import blend

    file, shipped = tmp_path / "index.onnx", shipped_file("models/index.onnx")
    tripled, earlier = onnx.load(shipped), onnx.load(shipped)
    for tensor in tripled.graph.initializer:
        tensor.CopyFrom(onnx.numpy_helper.from_array(3 * onnx.numpy_helper.to_array(tensor), tensor.name))
    onnx.save(tripled, file)
    blend(file, earlier)
    for mean, first in zip(onnx.load(file).graph.initializer, earlier.graph.initializer, strict=True):
        np.testing.assert_allclose(onnx.numpy_helper.to_array(mean), 2 * onnx.numpy_helper.to_array(first), rtol=1e-6)
