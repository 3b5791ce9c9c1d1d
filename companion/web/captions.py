"""Says lines on the computer, and keeps them for pages to show and for phones to play."""

import io
from collections import deque
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

import soundfile

from companion.setup.style import Style
from companion.store.files import Warn
from companion.voice.lines import Line, Urgency
from companion.voice.speaker import Speaker
from companion.voice.speech import Speech

KEPT_LINES = 30
SAMPLE_RATE = 22050


class Captions:
    def __init__(self, folder: Path, style: Style, muted: bool, warn: Warn) -> None:
        self.speech, self.muted, self._warn = Speech(folder, style, warn), muted, warn
        self._speaker: Speaker | None = None
        self._lines: deque[tuple[int, Line]] = deque(maxlen=KEPT_LINES)
        self._numbers, self._first_shown = count(1), 0

    def _open(self) -> Speaker | None:
        if not self.muted and not self._speaker:
            self._speaker = Speaker(self.speech, self._warn)
        return self._speaker

    def use(self, style: Style, likely: Sequence[Line] = ()) -> None:
        if self._speaker and style.device != self.speech.style.device:
            self._speaker.close(False)
            self._speaker = None
        self.speech.style = style
        if speaker := self._open():
            speaker.expect(likely)

    def mute(self, muted: bool) -> None:
        self.muted = muted
        if speaker := self._open():
            speaker.muted = muted

    def say(self, lines: Sequence[Line], afresh: bool = False) -> None:
        numbered = [(next(self._numbers), line) for line in lines]
        self._lines.extend(numbered)
        if numbered and (afresh or any(line.urgency in (Urgency.SHOUT, Urgency.CALL) for line in lines)):
            self._first_shown = numbered[0][0]
        if speaker := self._open():
            if afresh:
                speaker.hush()
            speaker.say(lines, None)

    def view(self) -> list[dict[str, Any]]:
        return [
            {"id": number, "text": line.text, "urgency": line.urgency.name.lower(), "spoken": bool(line.speech)}
            for number, line in self._lines
            if number >= self._first_shown
        ]

    def wav(self, wanted: int) -> bytes | None:
        """Any thread may ask."""
        for line in (line for number, line in self._lines.copy() if number == wanted):
            soundfile.write(sound := io.BytesIO(), self.speech.samples(line, SAMPLE_RATE), SAMPLE_RATE, format="WAV")
            return sound.getvalue()
        return None

    def close(self, finish: bool) -> None:
        if self._speaker:
            self._speaker.close(finish)
        self.speech.close()
