"""What is heard when. The speaker, a phone and --audio-out all pull their samples from one of these."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from companion.sound.sounds import Samples
from companion.sound.speech import GAP_SECONDS, Speech
from companion.voice.lines import Cue, Line, OnSpoken, Sound, ignore_spoken
from companion.voice.turns import FLOURISHES, Turns, opening_cues

DUCKED = 0.16  # a sound's strength under speech
RISE_SECONDS = 0.25
NOTHING: Samples = np.zeros(0, np.float32)


class Mixer:
    """`samples_of` may answer None for a sentence that is not rendered yet."""

    def __init__(
        self,
        samples_of: Callable[[Line], Samples | None],
        sound_of: Callable[[Cue], Samples],
        sample_rate: int,
        report: OnSpoken = ignore_spoken,
    ) -> None:
        self._samples_of, self._sound_of, self._rate = samples_of, sound_of, sample_rate
        self._turns = Turns(report)
        self._ready: tuple[Line, Samples] | None = None
        self._words, self._pause = NOTHING, 0
        self._flourish: Cue | None = None
        self._sounds: dict[Sound, Samples] = {}
        self._gain = 1.0

    @property
    def is_sounding(self) -> bool:
        return bool(len(self._words) or self._pause or self._sounds)

    @property
    def busy(self) -> bool:
        return bool(self._turns.upcoming) or self.is_sounding

    @property
    def lacks_a_sentence(self) -> bool:
        upcoming = self._turns.upcoming
        return upcoming is not None and not (self._ready and self._ready[0] is upcoming)

    def say(self, lines: Sequence[Line]) -> None:
        if any(line.is_a_call for line in lines):
            self._sounds.pop(Sound.DRUMS, None)
        if self._turns.add(lines, is_speaking=bool(len(self._words))):
            self._words, self._pause, self._flourish = NOTHING, 0, None
        for cue in opening_cues(lines):
            self._start(cue)

    def _start(self, cue: Cue) -> None:
        if cue.sound in (Sound.SILENCE, Sound.FANFARE):
            self._sounds.clear()
        if cue.sound is not Sound.SILENCE:
            self._sounds[cue.sound] = self._sound_of(cue)

    def hush(self) -> None:
        self._turns.hush()
        self._words, self._pause, self._flourish, self._sounds = NOTHING, 0, None, {}

    def _go_on(self) -> None:
        """Asks for each sentence while the one before it plays."""
        if not (sentence := self._turns.upcoming):
            return
        if self.lacks_a_sentence:
            samples = self._samples_of(sentence)
            self._ready = None if samples is None else (sentence, samples)
        if self._ready and not (len(self._words) or self._pause):
            self._words, self._ready, self._pause = self._ready[1], None, round(GAP_SECONDS * self._rate)
            self._flourish = self._turns.take()

    def _next_part(self, most: int) -> Samples:
        """All of it speech, or none of it."""
        self._go_on()
        if is_speech := bool(len(self._words)):
            part, self._words = self._words[:most].copy(), self._words[most:]
        else:
            if self._flourish:
                self._start(self._flourish)
                self._pause, self._flourish = round(FLOURISHES[self._flourish.sound] * self._rate), None
                self._gain = 1.0
            length = min(most, self._pause or max(map(len, self._sounds.values()), default=0))
            part, self._pause = np.zeros(length, np.float32), max(0, self._pause - length)
        gains = np.full(len(part), DUCKED)
        if not is_speech:
            gains = np.minimum(self._gain + np.arange(len(part)) / (RISE_SECONDS * self._rate), 1)
        for sound, rest in list(self._sounds.items()):
            heard = rest[: len(part)]
            part[: len(heard)] += heard * gains[: len(heard)]
            self._sounds[sound] = rest[len(part) :]
        self._sounds = {sound: rest for sound, rest in self._sounds.items() if len(rest)}
        self._gain = gains[-1] if len(part) else self._gain
        return part

    def read(self, most: int) -> Samples:
        """The next samples: fewer, or none, when nothing more is ready to be heard."""
        parts = [NOTHING]
        while most and len(part := self._next_part(most)):
            parts.append(part)
            most -= len(part)
        return np.clip(np.concatenate(parts), -1, 1)


def blocking_mixer(speech: Speech, sample_rate: int, report: OnSpoken = ignore_spoken) -> Mixer:
    """One that waits for each sentence to be rendered, for sound that is written down rather than played."""
    samples_of, sound_of = (partial(method, sample_rate=sample_rate) for method in (speech.samples, speech.sound))
    return Mixer(samples_of, sound_of, sample_rate, report)
