"""Plays lines aloud, on a thread of its own so that the game never waits for it."""

import queue
import sys
import threading
from collections.abc import Callable, Sequence
from typing import Any

from companion.voice.lines import WAR, Line
from companion.voice.mixer import Mixer
from companion.voice.speech import Speech, VoiceError

CHUNK_SECONDS = 0.02  # how soon "WAR!" can cut in
LAST_WORDS_SECONDS = 20.0
NO_PORTAUDIO = "PortAudio is missing, so the game goes on in text. " + (
    "To hear it, install it (sudo apt install libportaudio2)."
    if sys.platform == "linux"
    else "Install War Companion again."
)
NO_SPEAKER = "No speaker can be used, so the game goes on in text. To hear it, connect one and start again."


class Speaker:
    def __init__(self, speech: Speech, likely_lines: Sequence[str], warn: Callable[[str], None]) -> None:
        self._speech, self._unrendered, self._warn = speech, list(likely_lines), warn
        self._inbox: queue.SimpleQueue[Sequence[Line] | None] = queue.SimpleQueue()
        self._hushed = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def say(self, lines: Sequence[Line], t: float | None) -> None:
        if self._thread.is_alive():
            self._inbox.put(lines)

    def close(self, finish: bool) -> None:
        self._hushed = not finish
        self._inbox.put(None)
        try:
            self._thread.join(LAST_WORDS_SECONDS if finish else 0)
        finally:
            self._hushed = True
            self._thread.join(1)

    def _run(self) -> None:
        try:
            import sounddevice  # raises without PortAudio, so it can't be at the top
        except OSError:
            self._warn(NO_PORTAUDIO)
            return
        try:
            with sounddevice.OutputStream(channels=1, dtype="float32", latency=0.08) as stream:
                self._play(stream)
        except sounddevice.PortAudioError:
            self._warn(NO_SPEAKER)
        except VoiceError as error:
            if not self._hushed:
                self._warn(str(error))

    def _play(self, stream: Any) -> None:
        rate, closing = round(stream.samplerate), False
        mixer = Mixer(self._speech, rate)
        while not self._hushed and (mixer.busy or not closing):
            if not self._inbox.empty() or not (mixer.busy or self._unrendered):
                lines = self._inbox.get()
                closing = closing or lines is None
                mixer.say(lines or ())
            elif mixer.busy:
                stream.write(mixer.read(round(CHUNK_SECONDS * rate)))
            else:
                text = self._unrendered.pop(0)
                self._speech.samples(text, text == WAR, rate)
