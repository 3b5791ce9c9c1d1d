"""What a table says, and its captions. Making the sound is left to the host."""

from collections import deque
from collections.abc import Sequence
from contextlib import AbstractContextManager
from itertools import count

from companion.core.snapshot import Caption, NaturalVoice
from companion.setup.style import Style
from companion.voice.lines import Line, OnSpoken, ignore_spoken
from companion.voice.script import Script
from companion.voice.transcript import Transcript

KEPT_LINES = 30


class Voice:
    """This one is silent, and shows every line at once. A host that has sound overrides `play`, and what else it needs.

    `report` hears what was said. Where `note` is called from another thread, it needs a reentrant `lock`.
    """

    has_sound = False

    def __init__(self, muted: bool = True, lock: AbstractContextManager[object] | None = None) -> None:
        self.muted = muted
        self.report: OnSpoken = ignore_spoken
        self._transcript = Transcript(self._caption, lock)
        self._lines: deque[Caption] = deque(maxlen=KEPT_LINES)
        self._numbers, self._first_shown = count(1), 0

    def play(self, lines: Sequence[Line]) -> None:
        """Must `note` each line once, as it begins or as it is overtaken."""
        for line in lines:
            self.note(line, True)

    def use(self, style: Style) -> None:
        """The language, voice and speed of the lines to come."""

    def choices(self) -> dict[str, list[str]]:
        return {"voices": [], "devices": []}

    def fetch(self) -> None:
        """Begins to fetch the natural voice."""

    @property
    def natural_voice(self) -> NaturalVoice:
        return NaturalVoice()

    def mute(self, muted: bool) -> None:
        self.muted = muted

    def hush(self) -> None:
        """Drops what was being said, and its captions."""
        self._transcript.forget()
        self._first_shown = next(self._numbers)

    def begin(self, style: Style, script: Script) -> None:
        """A new game, or another manner for this one."""
        self.use(style)
        self.hush()

    def forget_names(self) -> None:
        self._lines.clear()

    def say(self, lines: Sequence[Line]) -> None:
        if any(line.is_a_call for line in lines):
            self._first_shown = next(self._numbers)
        self._transcript.add(lines)
        self.play(lines)

    def note(self, line: Line, was_said: bool) -> None:
        self._transcript.report(line, was_said)
        self.report(line, was_said)

    def _caption(self, line: Line, was_said: bool) -> None:
        if was_said:
            self._lines.append(Caption(next(self._numbers), line))

    def captions(self) -> tuple[Caption, ...]:
        """What has been said since the last call."""
        return tuple(caption for caption in self._lines.copy() if caption.id >= self._first_shown)
