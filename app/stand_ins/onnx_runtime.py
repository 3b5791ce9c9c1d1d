"""`onnxruntime`, over ONNX Runtime Web."""

import json
from functools import cache
from types import SimpleNamespace

import numpy as np

from app.stand_ins.bridge import Array, Bridge

SessionOptions = SimpleNamespace
_js = Bridge("networks")


def disable_telemetry_events() -> None:
    """This build has none."""


@cache
def _session(model: bytes) -> int:
    """One for each network, however often a camera is opened."""
    content = np.frombuffer(model, np.uint8)
    return int(_js.open(id(content)))


class InferenceSession:
    def __init__(self, model: bytes, *_: object) -> None:
        self._session = _session(model)

    def run(self, _: None, inputs: dict[str, Array]) -> list[Array]:
        [images] = map(np.ascontiguousarray, inputs.values())
        outputs = [np.empty(shape, np.float32) for shape in json.loads(_js.run(self._session, id(images)))]
        _js.take(*map(id, outputs))
        return outputs
