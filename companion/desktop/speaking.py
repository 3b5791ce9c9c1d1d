"""Says lines on the computer, renders them for phones to play, and fetches the natural voice."""

import io
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
import soundfile

from companion.core.snapshot import NaturalVoice
from companion.core.voice import Voice
from companion.errors import CompanionError
from companion.setup.style import Style
from companion.sound import natural
from companion.sound.mixer import blocking_mixer
from companion.sound.output import output_devices
from companion.sound.speaker import Speaker
from companion.sound.speech import Speech
from companion.store.files import Warn
from companion.voice.calls import likely_calls
from companion.voice.lines import Line
from companion.voice.script import Script
from companion.voice.turns import FLOURISHES

SAMPLE_RATE = 22050
FADE_SECONDS = 0.4


class DesktopVoice(Voice):
    """With `fetches`, each language's natural voice is fetched as it is first used."""

    has_sound = True

    def __init__(self, folder: Path, style: Style, muted: bool, warn: Warn, fetches: bool = False) -> None:
        super().__init__(muted, threading.RLock())
        self.speech, self._warn, self._fetches = Speech(folder, style, warn), warn, fetches
        self._speaker: Speaker | None = None
        self._downloads: dict[str, natural.Download] = {}

    def _open(self) -> Speaker | None:
        if not self.muted and not self._speaker:
            self._speaker = Speaker(self.speech, self._warn, self.note)
        return self._speaker

    def choices(self) -> dict[str, list[str]]:
        found = super().choices()
        with suppress(CompanionError):
            found["voices"] = self.speech.voices()
        with suppress(CompanionError):
            found["devices"] = list(dict.fromkeys(output_devices().names.values()))
        return found

    def use(self, style: Style) -> None:
        if self._speaker and style.device != self.speech.style.device:
            self._speaker.close(False)
            self._speaker = None
        self.speech.style = style
        self._open()
        self.fetch_unasked()

    def fetch_unasked(self) -> None:
        style = self.speech.style
        if self._fetches and not (style.voice or style.language in self._downloads or natural.is_forbidden()):
            self.fetch()

    def fetch(self) -> None:
        """Returns at once. Until the voice has come, the system's speaks."""
        language = self.speech.style.language
        if self.natural_voice.is_installed or self.natural_voice.percent is not None:
            return
        for other in [other for other, download in self._downloads.items() if download.is_running]:
            self._downloads.pop(other).cancel()
        self._downloads[language] = natural.Download(language, self._warn)

    @property
    def natural_voice(self) -> NaturalVoice:
        language = self.speech.style.language
        download = self._downloads.get(language)
        percent = download.percent if download and download.is_running else None
        return NaturalVoice(bool(natural.installed(language)), natural.has_piper(), percent)

    def begin(self, style: Style, script: Script) -> None:
        super().begin(style, script)
        if self._speaker:
            self._speaker.expect(likely_calls(script))

    def forget_names(self) -> None:
        """Renders no more of the last game's calls."""
        super().forget_names()
        if self._speaker:
            self._speaker.expect(())

    def hush(self) -> None:
        super().hush()
        if self._speaker:
            self._speaker.hush()

    def mute(self, muted: bool) -> None:
        super().mute(muted)
        if speaker := self._open():
            speaker.muted = muted

    def play(self, lines: Sequence[Line]) -> None:
        if speaker := self._open():
            speaker.say(lines, None)
        else:
            super().play(lines)

    def wav(self, wanted: int) -> bytes | None:
        """Any thread may ask. A phone plays one line at a time, so a sound fades as its line ends."""
        for line in (caption.line for caption in self._lines.copy() if caption.id == wanted):
            samples = self.speech.samples(line, SAMPLE_RATE)
            if line.cue:
                mixer, fade = blocking_mixer(self.speech, SAMPLE_RATE), round(FADE_SECONDS * SAMPLE_RATE)
                mixer.say([line])
                length = len(samples) + round(FLOURISHES.get(line.cue.sound, 0) * SAMPLE_RATE) + fade
                samples = mixer.read(length)
                samples *= np.minimum((length - np.arange(len(samples))) / fade, 1)
            soundfile.write(sound := io.BytesIO(), samples, SAMPLE_RATE, format="WAV")
            return sound.getvalue()
        return None

    def close(self, finish: bool) -> None:
        for download in self._downloads.values():
            download.cancel()
        if self._speaker:
            self._speaker.close(finish)
        self.speech.close()
