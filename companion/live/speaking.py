"""Says lines on the computer, keeps them for pages to show and for phones to play, and fetches the natural voice."""

import io
from collections import deque
from collections.abc import Sequence
from itertools import count
from pathlib import Path

import numpy as np
import soundfile

from companion.live.snapshot import Caption, NaturalVoice
from companion.setup.style import Style
from companion.store.files import Warn
from companion.voice import natural
from companion.voice.calls import likely_calls
from companion.voice.lines import Line, Report, unreported
from companion.voice.mixer import FLOURISHES, blocking_mixer
from companion.voice.script import Script
from companion.voice.speaker import Speaker
from companion.voice.speech import Speech
from companion.voice.transcript import Transcript

KEPT_LINES = 30
SAMPLE_RATE = 22050
FADE_SECONDS = 0.4


class Voice:
    """With `fetches`, each language's natural voice is fetched as it is first used. `report` hears what was said."""

    def __init__(self, folder: Path, style: Style, muted: bool, warn: Warn, fetches: bool = False) -> None:
        self.speech, self.muted, self._warn, self._fetches = Speech(folder, style, warn), muted, warn, fetches
        self.report: Report = unreported
        self._speaker: Speaker | None = None
        self._transcript = Transcript(self._caption)
        self._lines: deque[Caption] = deque(maxlen=KEPT_LINES)
        self._numbers, self._first_shown = count(1), 0
        self._downloads: dict[str, natural.Download] = {}

    def _open(self) -> Speaker | None:
        if not self.muted and not self._speaker:
            self._speaker = Speaker(self.speech, self._warn, self._report)
        return self._speaker

    def _report(self, line: Line, was_said: bool) -> None:
        self._transcript.report(line, was_said)
        self.report(line, was_said)

    def _caption(self, line: Line, was_said: bool) -> None:
        if was_said:
            self._lines.append(Caption(next(self._numbers), line))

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
        """A new game, or another manner for this one."""
        self.use(style)
        self.hush()
        if self._speaker:
            self._speaker.expect(likely_calls(script))

    def forget_names(self) -> None:
        """Renders no more of the last game's calls."""
        self._lines.clear()
        if self._speaker:
            self._speaker.expect(())

    def hush(self) -> None:
        """Drops what was being said, and its captions."""
        self._transcript.forget()
        self._first_shown = next(self._numbers)
        if self._speaker:
            self._speaker.hush()

    def mute(self, muted: bool) -> None:
        self.muted = muted
        if speaker := self._open():
            speaker.muted = muted

    def say(self, lines: Sequence[Line]) -> None:
        if any(line.is_a_call for line in lines):
            self._first_shown = next(self._numbers)
        self._transcript.add(lines)
        if speaker := self._open():
            speaker.say(lines, None)
        else:
            for line in lines:
                self._report(line, True)

    def captions(self) -> tuple[Caption, ...]:
        """What has been said since the last call."""
        return tuple(caption for caption in self._lines.copy() if caption.id >= self._first_shown)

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
