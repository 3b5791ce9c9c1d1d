"""Text in, samples out, by way of a cache and the engine's process."""

import contextlib
import hashlib
import json
import os
import queue
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np
import soundfile

from companion.errors import CompanionError, Message
from companion.folders import PACKAGE
from companion.language import ENGLISH
from companion.language.catalogue import catalogue
from companion.setup.style import MOODS, Style
from companion.sound import natural, sounds
from companion.sound.sounds import Samples
from companion.voice.lines import CHIME, Cue, Line, Urgency, speakable
from companion.voice.pace import words_a_minute

CACHE_VERSION = 4
GAP_SECONDS = 0.16  # after each sentence
TRIES = 2  # an engine that hangs or dies is started again once for each line
RENDER_TIMEOUT_SECONDS = 15.0  # Windows builds its COM wrappers on first use
SILENCE = 0.01
SPEAKING_LEVEL, SHOUTING_LEVEL = 0.65, 0.88
MOST_CACHED_LINES = 1500


class VoiceError(CompanionError):
    pass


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
    return sounds.resampled(
        samples, rate, sample_rate, SHOUTING_LEVEL if line.urgency is Urgency.SHOUT else SPEAKING_LEVEL
    )


class Request(NamedTuple):
    """With no text, it asks for the voices."""

    text: str
    words_per_minute: int
    voice: str
    language: str


class EngineProcess:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-m", "companion.sound.engine"],
            cwd=PACKAGE.parent,
            env=os.environ | {"MALLOC_MMAP_THRESHOLD_": "262144"},  # or glibc keeps up to 60 MB that Piper has freed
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

    def ask(self, request: Request, file: Path) -> dict[str, Any]:
        """Empty if the engine is dead or hangs."""
        with contextlib.suppress(OSError, ValueError, queue.Empty):
            print(json.dumps([*request[:3], str(file), request.language]), file=self._process.stdin, flush=True)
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
        self._bad_voices: set[str] = set()
        self._checked_languages = {ENGLISH}
        self.style = style

    @property
    def voice(self) -> str:
        """The one that was asked for, else the natural one as soon as it is there. Empty for the system's own."""
        asked, fetched = self.style.voice, natural.installed(self.style.language)
        voices = (str(Path(asked).resolve()) if asked.endswith(".onnx") else asked, str(fetched or ""))
        return next((voice for voice in voices if voice and voice not in self._bad_voices), "")

    def _request(self, sentence: Line) -> Request:
        style = self.style
        return Request(speakable(sentence.speech), words_a_minute(sentence, style), self.voice, style.language)

    def _cache_file(self, request: Request) -> Path:
        return self._cache / f"{hashlib.sha256(json.dumps(request).encode()).hexdigest()[:32]}.wav"

    def _at_volume(self, samples: Samples) -> Samples:
        return samples * np.float32(self.style.volume / 100 * MOODS[self.style.mood].loudness)

    def sound(self, cue: Cue, sample_rate: int) -> Samples:
        recorded = sounds.recorded(cue.file, sample_rate) if cue.file else None
        if cue.file and recorded is None:
            self._warn(Message.of("error-theme-sound", file=cue.file))
        return self._at_volume(sounds.made(cue.sound, sample_rate) if recorded is None else recorded)

    def cached(self, sentence: Line, sample_rate: int) -> Samples | None:
        if sentence.speech == CHIME:
            return self._at_volume(sounds.chime(sample_rate))
        if not any(character.isalnum() for character in sentence.speech):
            return np.zeros(0, np.float32)
        samples = _load(self._cache_file(self._request(sentence)), sentence, sample_rate)
        return None if samples is None else self._at_volume(samples)

    def samples(self, line: Line, sample_rate: int) -> Samples:
        gap, parts = np.zeros(round(GAP_SECONDS * sample_rate), np.float32), []
        for sentence in line.sentences:
            with self._lock:
                samples = self.cached(sentence, sample_rate)
                parts += [gap, self._at_volume(self._render(sentence, sample_rate)) if samples is None else samples]
        return np.concatenate(parts[1:] or [gap[:0]])

    def voices(self) -> list[str]:
        """The system's, for this language."""
        with self._lock:
            return list(self._ask(Request("", 0, "", self.style.language), Path())["voices"])

    def _ask(self, request: Request, file: Path) -> dict[str, Any]:
        """A voice that can't be loaded, or that the engine dies of, is a `bad_voice`."""
        for _ in range(TRIES):
            if self._broken:
                break
            self._engine = self._engine or EngineProcess()
            if reply := self._engine.ask(request, file):
                return reply
            self._engine.close()
            self._engine = None
        if request.voice and not self._broken:
            return {"bad_voice": f"The voice {request.voice} doesn't answer. Choose another with --voice."}
        self._broken = True
        raise VoiceError("error-no-engine", system=sys.platform)

    def _speak_into(self, file: Path, sentence: Line) -> Request:
        while problem := self._ask(request := self._request(sentence), file).get("bad_voice"):
            self._bad_voices.add(request.voice)
            if request.voice == str(natural.installed(request.language)):
                self._warn(Message.of("error-voice-damaged"))
            else:
                self._warn(Message.of("error-bad-voice", name=request.voice, english=problem))
            if not request.voice:
                raise VoiceError("error-no-engine", system=sys.platform)
        if not request.voice and request.language not in self._checked_languages:
            self._checked_languages.add(request.language)
            if not self._ask(request._replace(text=""), Path())["speaks_language"]:
                name = catalogue(request.language).text("language-name")
                self._warn(Message.of("error-no-voice", name=name, language=request.language))
        return request

    def _workshop(self) -> tempfile.TemporaryDirectory[str]:
        with contextlib.suppress(OSError):
            self._cache.mkdir(parents=True, exist_ok=True)
            return tempfile.TemporaryDirectory(dir=self._cache, ignore_cleanup_errors=True)
        try:  # without a cache, lines just come a little later
            return tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        except OSError as error:
            raise VoiceError("error-no-room-for-speech") from error

    def _render(self, sentence: Line, sample_rate: int) -> Samples:
        with self._workshop() as folder:
            rendered = Path(folder) / "line.wav"
            request = self._speak_into(rendered, sentence)
            samples = _load(rendered, sentence, sample_rate)
            if samples is None:
                if not sentence.speech.isascii():
                    return np.zeros(0, np.float32)  # a voice may have no sound for another script
                raise VoiceError("error-no-engine", system=sys.platform)
            with contextlib.suppress(OSError):
                rendered.replace(self._cache_file(request))
        return samples

    def close(self) -> None:
        self._broken = True
        if engine := self._engine:
            engine.close()
        for older in range(1, CACHE_VERSION):
            shutil.rmtree(self._cache.with_name(f"speech-{older}"), ignore_errors=True)
        with contextlib.suppress(OSError):
            for file in sorted(self._cache.glob("*.wav"), key=lambda file: -file.stat().st_mtime)[MOST_CACHED_LINES:]:
                file.unlink()
