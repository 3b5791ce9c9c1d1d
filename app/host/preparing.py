"""Runs once, as the app is built."""

import importlib
import io
import json
import sys
import tempfile
import wave
from pathlib import Path

import numpy as np

from app.host import catalogues
from companion.core import commands
from companion.core.camera import Camera
from companion.core.core import Core
from companion.core.lobby import Lobby
from companion.core.warnings import Warnings
from companion.language import LANGUAGES
from companion.language.page import for_page
from companion.setup.plan import new_plan
from companion.setup.request import GameOptions
from companion.sound import sounds
from companion.store.journal import Journal
from companion.vision.network import Network
from companion.voice.lines import Sound
from companion.web import queries
from companion.web.state import page_state

SAMPLE_RATE = 16000
IMPORTED_LATER = ("app.host.table", "numpy.fft", "numpy.random", "numpy.ma", "pyodide.ffi")


def _wav(samples: sounds.Samples) -> bytes:
    with wave.open(content := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes((np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes())
    return content.getvalue()


def _play() -> None:
    """A little of a tapped game, which imports what is only imported once it is needed."""
    home, warn = Path(tempfile.mkdtemp()), Warnings(print)
    camera, lobby = Camera(home, warn, Network), Lobby(home, GameOptions(), warn)
    core = Core("play", home, warn, journal=Journal(home, warn), camera=camera, lobby=lobby)
    core.do(commands.start(new_plan({})))
    core.keeper.enter_cards("K 2")
    queries.choices(core)
    page_state(core.snapshot)


def prepare(folder: str) -> None:
    """Imports all that play needs, which compiles it, and writes the page's words, the sounds and the catalogues."""
    for name in IMPORTED_LATER:
        importlib.import_module(name)
    _play()
    made = {sound.value: sounds.made(sound, SAMPLE_RATE) for sound in Sound if sound is not Sound.SILENCE}
    files = {f"sounds/{name}.wav": _wav(one) for name, one in {**made, "chime": sounds.chime(SAMPLE_RATE)}.items()}
    files |= {f"words/{language}.json": json.dumps(for_page(language)).encode() for language in LANGUAGES}
    for name, content in {**{f"site/{name}": one for name, one in files.items()}, **catalogues.parsed()}.items():
        (Path(folder) / name).parent.mkdir(parents=True, exist_ok=True)
        (Path(folder) / name).write_bytes(content)
    for module in list(sys.modules.values()):  # those that Pyodide imported before it would write anything
        if str(getattr(module, "__file__", "")).endswith(".py") and hasattr(module.__loader__, "get_code"):
            module.__spec__.loader.get_code(module.__spec__.name)  # type: ignore[union-attr]
