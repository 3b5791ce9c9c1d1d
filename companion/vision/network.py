"""Runs a shipped ONNX file."""

import onnxruntime

from companion.errors import CompanionError
from companion.folders import shipped_file
from companion.vision.geometry import Array


class Network:
    def __init__(self, name: str) -> None:
        file = shipped_file(f"models/{name}.onnx")
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # The networks are so small that a second thread costs more than it saves.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 4
        try:
            self._session = onnxruntime.InferenceSession(file.read_bytes(), options, ["CPUExecutionProvider"])
        except Exception as error:  # ONNX Runtime's errors have no common base
            raise CompanionError(f"The model {file} is damaged. Install War Companion again.") from error

    def run(self, images: Array) -> list[Array]:
        return list(self._session.run(None, {"images": images}))
