"""Runs a shipped ONNX file."""

import sysconfig
from collections.abc import Callable
from typing import Any, Protocol

from companion.errors import CompanionError, is_blocked
from companion.folders import shipped_file
from companion.vision.geometry import Array

RUNTIME = f"https://aka.ms/vs/17/release/vc_redist.{'arm64' if sysconfig.get_platform() == 'win-arm64' else 'x64'}.exe"


class Runnable(Protocol):
    def run(self, images: Array) -> list[Array]: ...


Networks = Callable[[str], Runnable]  # by name: locator, reader or index


def _onnxruntime() -> Any:
    try:
        import onnxruntime
    except ImportError as error:
        if "DLL load failed" in str(error):  # its wheel for Windows leaves the runtime out
            raise CompanionError(
                "error-blocked" if is_blocked(error) else "error-no-runtime", address=RUNTIME
            ) from error
        raise
    return onnxruntime


class Network:
    def __init__(self, name: str) -> None:
        file, onnxruntime = shipped_file(f"models/{name}.int8.onnx"), _onnxruntime()
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # The networks are so small that a second thread costs more than it saves.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 4
        try:
            self._session = onnxruntime.InferenceSession(file.read_bytes(), options, ["CPUExecutionProvider"])
        except Exception as error:  # ONNX Runtime's errors have no common base
            raise CompanionError("error-model-damaged", file=file) from error

    def run(self, images: Array) -> list[Array]:
        return list(self._session.run(None, {"images": images}))
