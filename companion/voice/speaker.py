"""Plays lines aloud, on threads of its own so that the game never waits for it."""

import queue
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from typing import Any

import numpy as np

from companion.voice.lines import Line
from companion.voice.mixer import Mixer
from companion.voice.speech import Samples, Speech, VoiceError

CHUNK_SECONDS = 0.02  # how soon "WAR!" can cut in
BUFFER_SECONDS = 0.06  # rides out a busy moment without a click
RETRY_SECONDS = 2.0
LAST_WORDS_SECONDS = 20.0
NO_PORTAUDIO = "PortAudio is missing, so the game goes on in text. To hear it, " + (
    "install it (sudo apt install libportaudio2)." if sys.platform == "linux" else "install War Companion again."
)
NO_SPEAKER = "No speaker can be used, so the game goes on in text. To hear it, connect one and start again."
SPEAKER_GONE = "The speaker has gone, so the game goes on in text. Connect it again to hear the calls."


def _portaudio_crashes() -> bool:
    """With some ALSA set-ups PortAudio aborts the whole process as it starts, so another process tries it first."""
    trial = [sys.executable, "-P", "-c", "import sounddevice"]
    return (
        sys.platform == "linux" and subprocess.run(trial, stdin=subprocess.DEVNULL, capture_output=True).returncode < 0
    )


class Renderer:
    """Renders in the background, so that the sound device is never left waiting."""

    def __init__(self, speech: Speech, sample_rate: int) -> None:
        self._speech, self._sample_rate = speech, sample_rate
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

    def close(self) -> None:
        self._worker.shutdown(wait=False)


def load_sounddevice() -> Any:
    if _portaudio_crashes():
        raise VoiceError(NO_SPEAKER)
    try:
        import sounddevice  # raises without PortAudio, so it can't be at the top
    except OSError:
        raise VoiceError(NO_PORTAUDIO) from None
    return sounddevice


def output_devices(sounddevice: Any) -> dict[int, str]:
    return {device["index"]: device["name"] for device in sounddevice.query_devices() if device["max_output_channels"]}


def open_stream(sounddevice: Any, wanted: str, warn: Callable[[str], None]) -> Any:
    devices = output_devices(sounddevice)
    fitting = [
        n for n, name in devices.items() if wanted and (wanted == str(n) or wanted.casefold() in name.casefold())
    ]
    if wanted and devices and not fitting:
        warn(
            f"There is no output device {wanted!r}, so the usual one is used. There are: {', '.join(devices.values())}."
        )
    device = min(fitting, default=None)
    return sounddevice.OutputStream(device=device, channels=1, dtype="float32", latency=BUFFER_SECONDS)


class Speaker:
    """Any thread may set `muted`."""

    def __init__(self, speech: Speech, warn: Callable[[str], None]) -> None:
        self._speech, self._warn = speech, warn
        self._inbox: queue.SimpleQueue[Sequence[Line] | None] = queue.SimpleQueue()
        self._likely_lines: deque[Line] = deque()
        self.muted = self._closing = self._has_played = False
        self._hushed = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def expect(self, lines: Sequence[Line]) -> None:
        self._likely_lines.extend(lines)

    def say(self, lines: Sequence[Line], t: float | None) -> None:
        if self._thread.is_alive():
            self._inbox.put(lines)

    def hush(self) -> None:
        self._inbox.put(None)

    def close(self, finish: bool) -> None:
        self._closing = True
        try:
            self._thread.join(LAST_WORDS_SECONDS if finish else 0)
        finally:
            self._hushed.set()
            self._thread.join(1)

    def _run(self) -> None:
        try:
            sounddevice = load_sounddevice()
            while not self._plays_to_the_end(sounddevice):
                if not self._has_played:
                    raise VoiceError(NO_SPEAKER)
                self._warn(SPEAKER_GONE)
                if self._closing or self._hushed.wait(RETRY_SECONDS):
                    return
                while not self._inbox.empty():
                    self._inbox.get()
                # PortAudio lists the devices only as it starts.
                sounddevice._terminate()
                sounddevice._initialize()
        except VoiceError as error:
            self._warn(str(error))

    def _plays_to_the_end(self, sounddevice: Any) -> bool:
        try:
            with (
                open_stream(sounddevice, self._speech.style.device, self._warn) as stream,
                closing(Renderer(self._speech, round(stream.samplerate))) as renderer,
            ):
                self._has_played = True
                self._play(stream, renderer)
        except sounddevice.PortAudioError:
            return False
        return True

    def _play(self, stream: Any, renderer: Renderer) -> None:
        """Silence is played too: a starved device complains, and some then clip the next word."""
        rate = round(stream.samplerate)
        mixer, silence = Mixer(renderer.samples_of, rate), np.zeros(round(CHUNK_SECONDS * rate), np.float32)
        while not self._hushed.is_set() and not (self._closing and self._inbox.empty() and not mixer.busy):
            while not self._inbox.empty():
                lines = self._inbox.get()
                mixer.hush() if lines is None else mixer.say(lines)
            if self.muted:
                mixer.hush()
            elif not mixer.busy and self._likely_lines and renderer.samples_of(self._likely_lines[0]) is not None:
                self._likely_lines.popleft()
            chunk, began = mixer.read(len(silence)), time.monotonic()
            stream.write(chunk if len(chunk) else silence)
            if not len(chunk):  # a device that never blocks, like a file, must not be flooded
                time.sleep(max(0, began + CHUNK_SECONDS / 2 - time.monotonic()))
