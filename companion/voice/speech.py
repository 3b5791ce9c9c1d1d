"""Text in, samples out, by way of a cache and the engine's process."""

import contextlib
import hashlib
import json
import queue
import re
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import IO

import numpy as np
import numpy.typing as npt
import soundfile

from companion.errors import CompanionError
from companion.folders import PACKAGE
from companion.voice.lines import Line, Urgency

Samples = npt.NDArray[np.float32]
CACHE_VERSION = 1
WORDS_PER_MINUTE = 175
SHOUT_WORDS_PER_MINUTE = 110  # drawn out
RENDER_TIMEOUT_SECONDS = 15.0  # Windows builds its COM wrappers on first use
SILENCE = 0.01
SPEAKING_LEVEL, SHOUTING_LEVEL = 0.65, 0.98
MOST_CACHED_LINES = 1000
NO_ENGINE = "No speech engine answers, so the game goes on in text. " + (
    "To hear it, install espeak-ng (sudo apt install espeak-ng)."
    if sys.platform == "linux"
    else "To hear it, install a voice in the system's speech settings."
)


class VoiceError(CompanionError):
    pass


def speakable(text: str) -> str:
    """Without the marks that speech engines take for commands. They also spell out words in capitals."""
    return re.sub(r"[<>\[\]\\\x00-\x1f]", " ", text).replace("WAR!", "War!")


def _request(line: Line) -> tuple[str, int]:
    return speakable(line.text), SHOUT_WORDS_PER_MINUTE if line.urgency is Urgency.SHOUT else WORDS_PER_MINUTE


def _load(file: Path, line: Line, sample_rate: int) -> Samples | None:
    """None unless the file holds sound. soundfile goes by content, and macOS writes AIFF whatever the name."""
    try:
        channels, rate = soundfile.read(file, dtype="float32", always_2d=True)
    except (soundfile.SoundFileError, OSError):
        return None
    loud = np.flatnonzero(np.abs(channels[:, 0]) > SILENCE)
    if len(loud) < rate // 50:
        return None
    samples = channels[loud[0] : loud[-1] + 1, 0]
    places = np.arange(len(samples) * sample_rate // rate) * (rate / sample_rate)
    gain = (SHOUTING_LEVEL if line.urgency is Urgency.SHOUT else SPEAKING_LEVEL) / np.abs(samples).max()
    return np.asarray(np.interp(places, np.arange(len(samples)), samples * gain), np.float32)


class EngineProcess:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-m", "companion.voice.engine"],
            cwd=PACKAGE.parent,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            start_new_session=True,  # Ctrl-C is for the referee, which then closes this
        )
        self._replies: queue.SimpleQueue[str] = queue.SimpleQueue()
        threading.Thread(target=self._listen, args=(self._process.stdout,), daemon=True).start()

    def _listen(self, pipe: IO[str]) -> None:
        with pipe:
            for reply in pipe:
                self._replies.put(reply)
        self._replies.put("")

    def render(self, text: str, words_per_minute: int, file: Path) -> None:
        """Leaves no usable file if the engine is dead or hangs."""
        with contextlib.suppress(OSError, ValueError, queue.Empty):
            print(json.dumps([text, words_per_minute, str(file)]), file=self._process.stdin, flush=True)
            self._replies.get(timeout=RENDER_TIMEOUT_SECONDS)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        with contextlib.suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()


class Speech:
    """Safe to share between threads."""

    def __init__(self, data_folder: Path) -> None:
        self._cache = data_folder / f"speech-{CACHE_VERSION}"
        self._engine: EngineProcess | None = None
        self._broken = False
        self._lock = threading.Lock()

    def _cache_file(self, line: Line) -> Path:
        return self._cache / f"{hashlib.sha256(json.dumps(_request(line)).encode()).hexdigest()[:32]}.wav"

    def cached(self, line: Line, sample_rate: int) -> Samples | None:
        return _load(self._cache_file(line), line, sample_rate)

    def samples(self, line: Line, sample_rate: int) -> Samples:
        with self._lock:
            samples = self.cached(line, sample_rate)
            return self._render(line, sample_rate) if samples is None else samples

    def _render(self, line: Line, sample_rate: int) -> Samples:
        if self._broken:
            raise VoiceError(NO_ENGINE)
        self._engine = self._engine or EngineProcess()
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            rendered, cached = Path(folder) / "line.wav", self._cache_file(line)
            self._engine.render(*_request(line), rendered)
            samples = _load(rendered, line, sample_rate)
            if samples is None:
                self._broken = True
                raise VoiceError(NO_ENGINE)
            with contextlib.suppress(OSError):  # without a cache, lines just come a little later
                self._cache.mkdir(parents=True, exist_ok=True)
                cached.with_suffix(".part").write_bytes(rendered.read_bytes())
                cached.with_suffix(".part").replace(cached)
        return samples

    def close(self) -> None:
        self._broken = True
        if self._engine:
            self._engine.close()
        with contextlib.suppress(OSError):
            for file in sorted(self._cache.glob("*.wav"), key=lambda file: -file.stat().st_mtime)[MOST_CACHED_LINES:]:
                file.unlink()
