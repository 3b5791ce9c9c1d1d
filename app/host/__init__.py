"""The core's host in a browser. It runs in Pyodide, in a worker."""

import sys

from app.stand_ins import onnx_runtime, opencv

if sys.platform == "emscripten":
    sys.modules.update(cv2=opencv, onnxruntime=onnx_runtime)
