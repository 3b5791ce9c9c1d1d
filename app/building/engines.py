"""Takes what the worker needs out of the npm packages, as modules that it can import."""

from __future__ import annotations

import base64
import re
import tarfile
from pathlib import Path

from app.building.fetching import BuildError

PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
ONNX_RUNTIME = "dist/ort-wasm-simd-threaded"


def taken(archive: Path, *names: str) -> list[bytes]:
    found = {}
    with tarfile.open(archive) as opened:
        for member in opened:
            name = member.name.partition("/")[2]
            content = opened.extractfile(member) if name in names else None
            if content:
                found[name] = content.read()
    return [found[name] for name in names]


def _changed(text: bytes, old: bytes, new: bytes) -> bytes:
    if text.count(old) != 1:
        raise BuildError(f"A package no longer holds {old[:60].decode()!r} once. Bring {__file__} up to date.")
    return text.replace(old, new)


def _onnx_runtime(archive: Path) -> dict[str, bytes]:
    module, binary = taken(archive, f"{ONNX_RUNTIME}.mjs", f"{ONNX_RUNTIME}.wasm")
    # It asks for 4 GB of shared memory, which an iPhone may refuse. These pages are 256 MB.
    return {"onnxruntime.js": _changed(module, b"maximum:65536", b"maximum:4096"), "onnxruntime.wasm": binary}


def _opencv(archive: Path) -> dict[str, bytes]:
    """Its binary is in the script as text, which would take a phone long to parse, and much memory."""
    script, licence = taken(archive, "dist/opencv.js", "LICENSE")
    [encoded] = re.findall(rb'wasmBinaryFile="data:application/octet-stream;base64,([^"]+)"', script)
    factory = script[script.index(b"var cv = (function() {") : script.rindex(b"if (typeof exports === 'object' &&")]
    module = _changed(factory, encoded, b"") + b"export default cv;\n"
    return {"opencv.js": module, "opencv.wasm": base64.b64decode(encoded), "opencv.txt": licence}


def _jpeg(archive: Path) -> dict[str, bytes]:
    [script] = taken(archive, "lib/encoder.js")
    return {"jpeg.js": script + b"\nexport default JPEGEncoder;\n"}


def engines(archives: dict[str, Path]) -> dict[str, bytes]:
    """Modules end in .js, since not every host knows .mjs."""
    files = dict(zip((name.replace(".mjs", ".js") for name in PYODIDE), taken(archives["pyodide"], *PYODIDE)))
    for part in (
        _onnx_runtime(archives["onnxruntime-web"]),
        _opencv(archives["@techstark/opencv-js"]),
        _jpeg(archives["jpeg-js"]),
    ):
        files.update(part)
    return files
