"""Runs once, as the app is built."""

import importlib
import io
import json
import sys
import wave
from pathlib import Path

import numpy as np

from companion.language import LANGUAGES
from companion.language.page import for_page
from companion.sound import sounds
from companion.voice.lines import Sound

SAMPLE_RATE = 22050
IMPORTED_LATER = ("app.host.table", "companion.core.referee", "numpy.fft", "numpy.random", "numpy.ma", "pyodide.ffi")


def _wav(samples: sounds.Samples) -> bytes:
    with wave.open(content := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes((np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes())
    return content.getvalue()


def prepare(folder: str) -> None:
    """Imports all that play needs, which compiles it, and writes the page's words and the sounds."""
    for name in IMPORTED_LATER:
        importlib.import_module(name)
    made = {sound.value: sounds.made(sound, SAMPLE_RATE) for sound in Sound if sound is not Sound.SILENCE}
    files = {f"sounds/{name}.wav": _wav(one) for name, one in {**made, "chime": sounds.chime(SAMPLE_RATE)}.items()}
    files |= {f"words/{language}.json": json.dumps(for_page(language)).encode() for language in LANGUAGES}
    for name, content in files.items():
        (Path(folder) / name).parent.mkdir(exist_ok=True)
        (Path(folder) / name).write_bytes(content)
    for module in list(sys.modules.values()):  # those that Pyodide imported before it would write anything
        if str(getattr(module, "__file__", "")).endswith(".py") and hasattr(module.__loader__, "get_code"):
            module.__spec__.loader.get_code(module.__spec__.name)  # type: ignore[union-attr]
