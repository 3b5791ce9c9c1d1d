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
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

import numpy as np
import numpy.typing as npt
import soundfile

from companion.errors import CompanionError
from companion.folders import PACKAGE
from companion.setup.style import MOODS, Style
from companion.voice.lines import CHIME, Line, Urgency

Samples = npt.NDArray[np.float32]
CACHE_VERSION = 1
SHOUT_PACE = 0.63  # drawn out
TRIES = 2  # an engine that hangs or dies is started again once for each line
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


def _chime(sample_rate: int) -> Samples:
    t = np.arange(round(1.4 * sample_rate)) / sample_rate
    tone = sum(np.sin(2 * np.pi * pitch * t) * share for pitch, share in ((528, 0.6), (1056, 0.25), (1584, 0.1)))
    return np.asarray(tone * np.minimum(t / 0.01, 1) * np.exp(-3.5 * t), np.float32)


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

    def ask(self, text: str, words_per_minute: int, voice: str, file: Path) -> dict[str, Any]:
        """Empty if the engine is dead or hangs."""
        with contextlib.suppress(OSError, ValueError, queue.Empty):
            print(json.dumps([text, words_per_minute, voice, str(file)]), file=self._process.stdin, flush=True)
            return dict(json.loads(self._replies.get(timeout=RENDER_TIMEOUT_SECONDS)))
        return {}

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        with contextlib.suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()


class Speech:
    """Safe to share between threads."""

    def __init__(self, data_folder: Path, style: Style, warn: Callable[[str], None]) -> None:
        self._cache, self._warn = data_folder / f"speech-{CACHE_VERSION}", warn
        self._engine: EngineProcess | None = None
        self._broken = False
        self._lock = threading.Lock()
        self.style, self._bad_voices = style, {""}

    def _request(self, line: Line) -> tuple[str, int, str]:
        style = self.style
        pace = MOODS[style.mood].pace * (SHOUT_PACE if line.urgency is Urgency.SHOUT else 1)
        voice = str(Path(style.voice).resolve()) if style.voice.endswith(".onnx") else style.voice
        return speakable(line.speech), max(80, round(style.rate * pace)), "" if voice in self._bad_voices else voice

    def _cache_file(self, line: Line) -> Path:
        return self._cache / f"{hashlib.sha256(json.dumps(self._request(line)).encode()).hexdigest()[:32]}.wav"

    def _at_volume(self, samples: Samples) -> Samples:
        return samples * np.float32(self.style.volume / 100 * MOODS[self.style.mood].loudness)

    def cached(self, line: Line, sample_rate: int) -> Samples | None:
        if line.speech == CHIME:
            return self._at_volume(_chime(sample_rate))
        if not any(character.isalnum() for character in line.speech):
            return np.zeros(0, np.float32)
        samples = _load(self._cache_file(line), line, sample_rate)
        return None if samples is None else self._at_volume(samples)

    def samples(self, line: Line, sample_rate: int) -> Samples:
        with self._lock:
            samples = self.cached(line, sample_rate)
            return self._at_volume(self._render(line, sample_rate)) if samples is None else samples

    def voices(self) -> list[str]:
        with self._lock:
            return list(self._ask("", 0, "", Path())["voices"])

    def _ask(self, text: str, words_per_minute: int, voice: str, file: Path) -> dict[str, Any]:
        for _ in range(TRIES):
            if self._broken:
                break
            self._engine = self._engine or EngineProcess()
            if reply := self._engine.ask(text, words_per_minute, voice, file):
                return reply
            self._engine.close()
            self._engine = None
        self._broken = True
        raise VoiceError(NO_ENGINE)

    def _render(self, line: Line, sample_rate: int) -> Samples:
        try:
            temporary = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        except OSError as error:
            raise VoiceError("There is no room for speech, so the game goes on in text. Free some space.") from error
        with temporary as folder:
            rendered = Path(folder) / "line.wav"
            if problem := self._ask(*self._request(line), rendered).get("bad_voice"):
                self._bad_voices.add(self._request(line)[2])
                self._warn(f"{problem} Until then the usual voice is used.")
                self._ask(*self._request(line), rendered)
            samples, cached = _load(rendered, line, sample_rate), self._cache_file(line)
            if samples is None:
                if not line.speech.isascii():
                    return np.zeros(0, np.float32)  # a voice may have no sound for another script
                raise VoiceError(NO_ENGINE)
            with contextlib.suppress(OSError):  # without a cache, lines just come a little later
                self._cache.mkdir(parents=True, exist_ok=True)
                cached.with_suffix(".part").write_bytes(rendered.read_bytes())
                cached.with_suffix(".part").replace(cached)
        return samples

    def close(self) -> None:
        self._broken = True
        if engine := self._engine:
            engine.close()
        with contextlib.suppress(OSError):
            for file in sorted(self._cache.glob("*.wav"), key=lambda file: -file.stat().st_mtime)[MOST_CACHED_LINES:]:
                file.unlink()
