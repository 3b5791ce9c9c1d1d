"""Plays lines aloud, on threads of its own so that the game never waits for it."""

import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from typing import Any

import numpy as np

from companion.voice.lines import Line
from companion.voice.mixer import Mixer
from companion.voice.speech import Samples, Speech, VoiceError

CHUNK_SECONDS = 0.02  # how soon "WAR!" can cut in
BUFFER_SECONDS = 0.1  # rides out a busy moment without a click
LAST_WORDS_SECONDS = 20.0
NO_PORTAUDIO = "PortAudio is missing, so the game goes on in text. To hear it, " + (
    "install it (sudo apt install libportaudio2)." if sys.platform == "linux" else "install War Companion again."
)
NO_SPEAKER = "No speaker can be used, so the game goes on in text. To hear it, connect one and start again."


def _portaudio_crashes() -> bool:
    """With some ALSA set-ups PortAudio aborts the whole process as it starts, so another process tries it first."""
    trial = [sys.executable, "-P", "-c", "import sounddevice"]
    return (
        sys.platform == "linux" and subprocess.run(trial, stdin=subprocess.DEVNULL, capture_output=True).returncode < 0
    )


class Renderer:
    """Renders in the background, so that the sound device is never left waiting."""

    def __init__(self, speech: Speech, sample_rate: int, likely_lines: Sequence[Line]) -> None:
        self._speech, self._sample_rate, self._unrendered = speech, sample_rate, list(likely_lines)
        self._worker = ThreadPoolExecutor(1)
        self._job: tuple[Line, Future[Samples]] | None = None

    def samples_of(self, line: Line) -> Samples | None:
        cached = self._speech.cached(line, self._sample_rate)
        if cached is not None or (self._job and not self._job[1].done()):
            return cached
        if self._job and self._job[0] == line:
            return self._job[1].result()  # the cache can't be written, or this raises why there is no voice
        self._job = (line, self._worker.submit(self._speech.samples, line, self._sample_rate))
        return None

    def work_ahead(self) -> None:
        if self._unrendered and self.samples_of(self._unrendered[0]) is not None:
            del self._unrendered[0]

    def close(self) -> None:
        self._worker.shutdown(wait=False)


class Speaker:
    def __init__(self, speech: Speech, likely_lines: Sequence[Line], warn: Callable[[str], None]) -> None:
        self._speech, self._likely_lines, self._warn = speech, likely_lines, warn
        self._inbox: queue.SimpleQueue[Sequence[Line]] = queue.SimpleQueue()
        self._closing = self._hushed = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def say(self, lines: Sequence[Line], t: float | None) -> None:
        if self._thread.is_alive():
            self._inbox.put(lines)

    def close(self, finish: bool) -> None:
        self._closing = True
        try:
            self._thread.join(LAST_WORDS_SECONDS if finish else 0)
        finally:
            self._hushed = True
            self._thread.join(1)

    def _run(self) -> None:
        if _portaudio_crashes():
            self._warn(NO_SPEAKER)
            return
        try:
            import sounddevice  # raises without PortAudio, so it can't be at the top
        except OSError:
            self._warn(NO_PORTAUDIO)
            return
        try:
            with (
                sounddevice.OutputStream(channels=1, dtype="float32", latency=BUFFER_SECONDS) as stream,
                closing(Renderer(self._speech, round(stream.samplerate), self._likely_lines)) as renderer,
            ):
                self._play(stream, renderer)
        except sounddevice.PortAudioError:
            self._warn(NO_SPEAKER)
        except VoiceError as error:
            self._warn(str(error))

    def _play(self, stream: Any, renderer: Renderer) -> None:
        """Silence is played too: a starved device complains, and some then clip the next word."""
        rate = round(stream.samplerate)
        mixer, silence = Mixer(renderer.samples_of, rate), np.zeros(round(CHUNK_SECONDS * rate), np.float32)
        while not self._hushed and not (self._closing and self._inbox.empty() and not mixer.busy):
            while not self._inbox.empty():
                mixer.say(self._inbox.get())
            if not mixer.busy:
                renderer.work_ahead()
            chunk, began = mixer.read(len(silence)), time.monotonic()
            stream.write(chunk if len(chunk) else silence)
            if not len(chunk):  # a device that never blocks, like a file, must not be flooded
                time.sleep(max(0, began + CHUNK_SECONDS / 2 - time.monotonic()))
