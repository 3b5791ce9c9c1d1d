"""Says lines on the computer, and keeps them for pages to show and for phones to play."""

import io
from collections import deque
from collections.abc import Sequence
from itertools import count
from pathlib import Path

import soundfile

from companion.live.snapshot import Caption
from companion.setup.style import Style
from companion.store.files import Warn
from companion.voice.calls import likely_calls
from companion.voice.lines import Line, Urgency
from companion.voice.script import Script
from companion.voice.speaker import Speaker
from companion.voice.speech import Speech

KEPT_LINES = 30
SAMPLE_RATE = 22050


class Voice:
    def __init__(self, folder: Path, style: Style, muted: bool, warn: Warn) -> None:
        self.speech, self.muted, self._warn = Speech(folder, style, warn), muted, warn
        self._speaker: Speaker | None = None
        self._lines: deque[Caption] = deque(maxlen=KEPT_LINES)
        self._numbers, self._first_shown = count(1), 0

    def _open(self) -> Speaker | None:
        if not self.muted and not self._speaker:
            self._speaker = Speaker(self.speech, self._warn)
        return self._speaker

    def use(self, style: Style) -> None:
        if self._speaker and style.device != self.speech.style.device:
            self._speaker.close(False)
            self._speaker = None
        self.speech.style = style
        self._open()

    def begin(self, style: Style, script: Script) -> None:
        """A new game."""
        self.use(style)
        self.hush()
        if self._speaker:
            self._speaker.expect(likely_calls(script))

    def hush(self) -> None:
        """Drops what was being said, and its captions."""
        self._first_shown = next(self._numbers)
        if self._speaker:
            self._speaker.hush()

    def mute(self, muted: bool) -> None:
        self.muted = muted
        if speaker := self._open():
            speaker.muted = muted

    def say(self, lines: Sequence[Line]) -> None:
        captions = [Caption(next(self._numbers), line) for line in lines]
        self._lines.extend(captions)
        if any(line.urgency in (Urgency.SHOUT, Urgency.CALL) for line in lines):
            self._first_shown = captions[0].id
        if speaker := self._open():
            speaker.say(lines, None)

    def captions(self) -> tuple[Caption, ...]:
        """Since the last call."""
        return tuple(caption for caption in self._lines if caption.id >= self._first_shown)

    def wav(self, wanted: int) -> bytes | None:
        """Any thread may ask."""
        for line in (caption.line for caption in self._lines.copy() if caption.id == wanted):
            soundfile.write(sound := io.BytesIO(), self.speech.samples(line, SAMPLE_RATE), SAMPLE_RATE, format="WAV")
            return sound.getvalue()
        return None

    def close(self, finish: bool) -> None:
        if self._speaker:
            self._speaker.close(finish)
        self.speech.close()
