"""Writes the speech to a WAV file as it would have sounded, aligned with the source."""

import contextlib
import wave
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from companion.errors import InputError, Message
from companion.sound.mixer import blocking_mixer
from companion.sound.speech import Speech, VoiceError
from companion.voice.lines import Line, OnSpoken, ignore_spoken

SAMPLE_RATE = 22050


class Soundtrack:
    def __init__(
        self, file: Path, speech: Speech, warn: Callable[[str], None], report: OnSpoken = ignore_spoken
    ) -> None:
        if file.suffix.lower() != ".wav":  # also keeps a slip of the hand from writing over the film
            raise InputError("error-audio-out-name", file=file)
        try:
            self._file = file.open("wb")
        except OSError as error:
            raise InputError("error-audio-out-place", file=file, cause=error) from error
        self._wave = wave.Wave_write(self._file)
        self._wave.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        self._mixer, self._warn = blocking_mixer(speech, SAMPLE_RATE, report), warn
        self._written, self._failed = 0, False

    def say(self, lines: Sequence[Line], t: float | None) -> None:
        while self._written < (until := round((t or 0) * SAMPLE_RATE)):
            self._write(min(until - self._written, SAMPLE_RATE))
        self._mixer.say(lines)

    def close(self, finish: bool) -> None:
        while finish and self._mixer.busy:
            self._write(SAMPLE_RATE)
        self._mixer.hush()
        with contextlib.suppress(OSError), self._file:
            self._wave.close()

    def _write(self, most: int) -> None:
        try:
            samples = self._mixer.read(most) if self._mixer.busy else np.zeros(most)
            self._written += len(samples)
            if not self._failed:
                self._wave.writeframes((samples * 32767).astype("<i2").tobytes())
        except VoiceError as error:
            self._warn(error.message)
            self._mixer.hush()
        except OSError as error:
            self._failed = True
            self._warn(Message.of("error-audio-out-stops", cause=error))
