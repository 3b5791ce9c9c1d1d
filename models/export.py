"""Writes the checkpoints as the ONNX files that play uses: `python -m models.export`."""

import argparse
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from companion.vision.labels import CROP_HEIGHT, CROP_WIDTH, INDEX_SIZE
from datasets.folders import ROOT
from models import index, locator, reader
from models.training import Recipe


class LocatorScores(locator.Locator):
    def forward(self, images: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        scores, directions, corners = super().forward(images)
        return scores.sigmoid(), directions, corners


class ReaderProbabilities(reader.Reader):
    def forward(self, crops: Tensor) -> tuple[Tensor, ...]:
        appearance = self.appearance(crops)
        *choices, shown = self.answers(appearance)
        return (*(logits.softmax(dim=1) for logits in choices), shown.sigmoid(), appearance)


class IndexProbabilities(index.IndexReader):
    def forward(self, corners: Tensor) -> Tensor:
        return super().forward(corners).softmax(dim=1)


def export(recipe: Recipe, network: nn.Module, shape: tuple[int, ...], free_axes: dict[int, str], folder: Path) -> None:
    saved = torch.load(recipe.checkpoint)
    network.load_state_dict(saved["weights"])
    file = folder / f"{recipe.name}.onnx"
    example = (torch.zeros(shape, dtype=torch.uint8),)
    # The tracing exporter leaves no source paths in the file.
    torch.onnx.export(
        network.eval(),
        example,
        file,
        input_names=["images"],
        dynamic_axes={"images": free_axes},
        opset_version=17,
        dynamo=False,
    )
    onnx.checker.check_model(file)
    print(f"{file.name}: step {saved['step']}, {file.stat().st_size / 1e6:.1f} MB")


def blend(file: Path, earlier: onnx.ModelProto) -> None:
    """Averages the weights with those that their run began from. The mean often does better than either."""
    model = onnx.load(file)
    weights_before = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in earlier.graph.initializer}
    for tensor in model.graph.initializer:
        mean = (weights_before[tensor.name] + onnx.numpy_helper.to_array(tensor)) / 2
        tensor.CopyFrom(onnx.numpy_helper.from_array(mean, tensor.name))
    onnx.save(model, file)


EXPORTS: dict[Recipe, tuple[type[nn.Module], tuple[int, ...], dict[int, str]]] = {
    locator.RECIPE: (LocatorScores, (1, 192, 192, 3), {1: "height", 2: "width"}),
    reader.RECIPE: (ReaderProbabilities, (2, CROP_HEIGHT, CROP_WIDTH, 3), {0: "crops"}),
    index.RECIPE: (IndexProbabilities, (2, *INDEX_SIZE[::-1], 3), {0: "corners"}),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--blend", action="store_true", help="after --from-shipped: average with the shipped weights")
    options = parser.parse_args()
    trained = [recipe for recipe in EXPORTS if recipe.checkpoint.exists()]
    if not trained:
        raise SystemExit("There is no checkpoint in .cache. Train a network first: see docs/training.md.")
    for recipe in trained:
        build, shape, free_axes = EXPORTS[recipe]
        file = ROOT / "models" / f"{recipe.name}.onnx"
        shipped = onnx.load(file) if options.blend else None
        export(recipe, build(), shape, free_axes, file.parent)
        if shipped:
            blend(file, shipped)


if __name__ == "__main__":
    main()
