"""Makes the 8-bit networks that play runs, from the exported ones: `python -m models.quantise`."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
import onnx
import onnxruntime
import torch
from onnxruntime.quantization import CalibrationDataReader, QuantType, quantize_static
from torch.nn import functional

from companion.vision.geometry import Array
from datasets.corners import Corners
from datasets.crops import synthetic_crop
from datasets.folders import ROOT
from datasets.indices import synthetic_index
from datasets.library import Library
from datasets.props import Props
from datasets.scenes import synthetic_scene

LEVELS = 64  # on each side of zero: with more, sums overflow on a CPU that has AVX2 and no VNNI
DAMPING = 0.01
BACKBONE_PERCENTILE, NECK_PERCENTILE = 99.998, 99.9  # the locator's neck has huge values where no card lies
SCENES, CROPS = 150, 600
HEAD = "/model.18/"  # the locator's: 8 bits are too coarse for corners


class Pictures(CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, pictures: Sequence[Array]) -> None:
        self._inputs = iter({"images": picture[None]} for picture in pictures)

    def get_next(self) -> dict[str, Array] | None:
        return next(self._inputs, None)


def rounded(weights: Array, steps: Array, moments: Array) -> Array:
    """GPTQ (Frantar and others, 2022): the weights yet to be rounded make up for each one's error.

    `weights` has a row for each output and `steps` its step. `moments` has the inputs' second moments.
    """
    damped = moments + DAMPING * np.mean(np.diag(moments)) * np.eye(len(moments))
    factor, weights = np.linalg.cholesky(np.linalg.inv(damped)).T, weights.astype(np.float64)
    for column, row in enumerate(factor):
        nearest = np.clip(np.round(weights[:, column] / steps), -LEVELS, LEVELS) * steps
        weights[:, column:] -= np.outer((weights[:, column] - nearest) / row[column], row[column:])
    return weights.astype(np.float32)


def _body(graph: onnx.GraphProto) -> list[onnx.NodeProto]:
    """The layers worth quantising: those after the first convolution and before the heads."""
    nodes = [node for node in graph.node if not node.name.startswith(HEAD)]
    first, *_, last = (number for number, node in enumerate(nodes) if node.op_type == "Conv")
    kinds = ("Conv", "Relu", "Add", "Resize", "Concat")
    return [node for node in nodes[first + 2 : last + 3] if node.op_type in kinds]


def _values(model: onnx.ModelProto, name: str, pictures: Sequence[Array]) -> Iterator[Array]:
    """Of one tensor, for each picture."""
    part = onnx.utils.Extractor(onnx.shape_inference.infer_shapes(model)).extract_model(["images"], [name])
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(part.SerializeToString(), options)
    return (session.run(None, {"images": picture[None]})[0] for picture in pictures)


def quantise(source: Path, target: Path, pictures: Sequence[Array]) -> None:
    model, overrides = onnx.load(source), dict[str, list[dict[str, object]]]()
    body, stored = _body(model.graph), {tensor.name: tensor for tensor in model.graph.initializer}
    percentile, tops = BACKBONE_PERCENTILE, dict[str, float]()
    for node in body:
        percentile = NECK_PERCENTILE if node.op_type == "Resize" else percentile
        if node.op_type in ("Relu", "Add"):
            tops[node.output[0]] = float(np.percentile([*_values(model, node.output[0], pictures)], percentile))
        elif node.op_type != "Conv":
            tops[node.output[0]] = max(tops.get(name, 0) for name in node.input)
        else:
            weights = onnx.numpy_helper.to_array(stored[node.input[1]])
            inputs = [*_values(model, node.input[0], pictures)]
            if node is body[0]:
                tops[node.input[0]] = float(np.percentile(inputs, percentile))
            stride = onnx.helper.get_node_attr_value(node, "strides")
            patches = (functional.unfold(torch.tensor(each), weights.shape[2:], 1, 1, stride)[0] for each in inputs)
            moments = np.asarray(sum((patch @ patch.T).double() for patch in patches))
            rows = weights.reshape(len(weights), -1)
            steps = np.abs(rows).max(axis=1) / LEVELS
            on_grid = rounded(rows, steps, moments).reshape(weights.shape)
            stored[node.input[1]].CopyFrom(onnx.numpy_helper.from_array(on_grid, node.input[1]))
            zero = np.array(0, np.int8)
            overrides[node.input[1]] = [{"axis": 0, "scale": np.array(step), "zero_point": zero} for step in steps]
    overrides |= {name: [{"rmin": np.float32(0), "rmax": np.float32(top)}] for name, top in tops.items()}
    quantize_static(
        model,
        target,
        Pictures(pictures[:1]),  # it insists on one, though every range is given
        per_channel=True,
        activation_type=QuantType.QUInt8,
        nodes_to_quantize=[node.name for node in body],
        extra_options={"TensorQuantOverrides": overrides},
    )


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    torch.set_num_threads(1)
    cv2.setNumThreads(0)
    dice, library, props = np.random.default_rng(0), Library(), Props()
    corners = Corners(library)
    typical = {
        "locator": [synthetic_scene(dice, library, props).image for _ in range(SCENES)],
        "reader": [synthetic_crop(dice, library, props).image for _ in range(CROPS)],
        "index": [synthetic_index(dice, library, corners, props).image for _ in range(CROPS)],
    }
    for name, pictures in typical.items():
        quantise(ROOT / f"models/{name}.onnx", ROOT / f"models/{name}.int8.onnx", pictures)


if __name__ == "__main__":
    main()
