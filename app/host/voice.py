"""Has the page say one sentence at a time with the device's own voices, in the same order as on a computer."""

from collections.abc import Sequence
from typing import Any

from companion.core.voice import Voice
from companion.setup.style import MOODS, Style
from companion.voice.lines import CHIME, Cue, Line, Sound, speakable
from companion.voice.pace import speaking_seconds, words_a_minute
from companion.voice.turns import FLOURISHES, Turns, opening_cues

CHIME_SECONDS = 1.4
Order = dict[str, Any]


class AppVoice(Voice):
    """`orders` are for static/app/speech.js, which tells when one that has an `id` is `done`."""

    has_sound = True

    def __init__(self, style: Style, muted: bool) -> None:
        super().__init__(muted)
        self.orders: list[Order] = []
        self._style, self._turns = style, Turns(self.note)
        self._last_id, self._is_busy, self._is_speaking = 0, False, False
        self._flourish: Cue | None = None

    def use(self, style: Style) -> None:
        self._style = style

    def play(self, lines: Sequence[Line]) -> None:
        if self.muted:
            super().play(lines)
            return
        if any(line.is_a_call for line in lines):
            self.orders.append({"do": "stop", "sounds": [Sound.DRUMS]})
        if self._turns.add(lines, self._is_speaking):
            self._cut_off()
        for cue in opening_cues(lines):
            self._start(cue.sound)
        self._go_on()

    def done(self, order_id: int) -> None:
        if order_id != self._last_id or not self._is_busy:
            return
        self._is_busy = self._is_speaking = False
        if cue := self._flourish:
            self._flourish = None
            self._start(cue.sound)
            self._wait_for({"do": "wait", "seconds": FLOURISHES[cue.sound]})
        self._go_on()

    def mute(self, muted: bool) -> None:
        super().mute(muted)
        if muted:
            self._fall_silent()

    def hush(self) -> None:
        super().hush()
        self._fall_silent()

    def _fall_silent(self) -> None:
        self._turns.hush()
        self._cut_off()
        self._start(Sound.SILENCE)

    def _cut_off(self) -> None:
        if self._is_busy:
            self.orders.append({"do": "cut"})
        self._is_busy, self._is_speaking, self._flourish = False, False, None

    @property
    def _volume(self) -> float:
        return self._style.volume / 100 * MOODS[self._style.mood].loudness

    def _start(self, sound: str) -> None:
        if sound in (Sound.SILENCE, Sound.FANFARE):
            self.orders.append({"do": "stop", "sounds": [*Sound]})
        if sound != Sound.SILENCE:
            self.orders.append({"do": "play", "sound": sound, "volume": self._volume})

    def _wait_for(self, order: Order) -> None:
        self._last_id, self._is_busy = self._last_id + 1, True
        self.orders.append(order | {"id": self._last_id})

    def _go_on(self) -> None:
        if self._is_busy or not (sentence := self._turns.upcoming):
            return
        self._flourish, self._is_speaking, style = self._turns.take(), True, self._style
        if sentence.speech == CHIME:
            self._start("chime")
            self._wait_for({"do": "wait", "seconds": CHIME_SECONDS})
            return
        text, rate = speakable(sentence.speech), words_a_minute(sentence, style) / Style.rate
        manner = {"language": style.language, "voice": style.voice, "rate": rate, "volume": self._volume}
        self._wait_for({"do": "say", "text": text, "seconds": speaking_seconds(text, style), **manner})
