"""The 8-bit networks that play runs say what the exported ones do."""

import numpy as np
import onnxruntime
import pytest

from companion.vision.network import Network
from datasets import crops, indices, scenes
from datasets.corners import Corners
from datasets.folders import ROOT
from tests.test_training import DrawnArt

DRAW = {
    "locator": lambda dice, art: scenes.synthetic_scene(dice, art, art),
    "reader": lambda dice, art: crops.synthetic_crop(dice, art, art),
    "index": lambda dice, art: indices.synthetic_index(dice, art, Corners(art), art),
}


def pictures_for(name, seed):
    dice = np.random.default_rng(seed)
    return [DRAW[name](dice, DrawnArt()).image for _ in range(30)]


def runner(file):
    session = onnxruntime.InferenceSession(file)
    return lambda images: session.run(None, {"images": images})


def disagreement(name, run):
    """The share of the chances, or of the locator's scores, that differs from the exported network's."""
    exported, pictures = runner(ROOT / f"models/{name}.onnx"), pictures_for(name, 1)
    wanted, got = (np.array([each(picture[None])[0] for picture in pictures]) for each in (exported, run))
    return np.abs(got - wanted).sum() / (got + wanted).sum()


@pytest.mark.parametrize("name", DRAW)
def test_a_shipped_network_agrees_with_the_export_that_it_was_made_from(name):
    assert disagreement(name, Network(name).run) < 0.025


@pytest.mark.parametrize("name", ["locator", "index"])
def test_a_quantised_network_agrees_with_its_source_and_cannot_overflow(name, tmp_path):
    onnx = pytest.importorskip("onnx", reason="needs the train extra")
    from models.quantise import quantise

    quantise(ROOT / f"models/{name}.onnx", file := tmp_path / "small.onnx", pictures_for(name, 0)[:8])
    assert disagreement(name, runner(file)) < 0.04
    stored = map(onnx.numpy_helper.to_array, onnx.load(file).graph.initializer)
    assert max(np.abs(weights).max() for weights in stored if weights.dtype == np.int8) == 64


@pytest.mark.parametrize("seed", range(3))
def test_rounded_weights_are_whole_steps_and_err_less_than_the_nearest_would(seed):
    pytest.importorskip("onnx", reason="needs the train extra")
    from models.quantise import rounded

    dice = np.random.default_rng(seed)
    inputs, weights = np.cumsum(dice.normal(size=(40, 500)), axis=0), dice.normal(size=(8, 40))
    steps = np.abs(weights).max(axis=1, keepdims=True) / 64
    result, nearest = rounded(weights, steps[:, 0], inputs @ inputs.T), np.round(weights / steps) * steps
    np.testing.assert_allclose(result / steps, np.round(result / steps), atol=1e-4)
    assert np.linalg.norm((result - weights) @ inputs) < 0.5 * np.linalg.norm((nearest - weights) @ inputs)
