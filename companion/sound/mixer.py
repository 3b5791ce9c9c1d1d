"""What is heard when. The speaker, a phone and --audio-out all pull their samples from one of these."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from companion.sound.sounds import Samples
from companion.sound.speech import GAP_SECONDS, Speech
from companion.voice.lines import Cue, Line, OnSpoken, Sound, Urgency, ignore_spoken

DUCKED = 0.16  # a sound's strength under speech
RISE_SECONDS = 0.25
# These answer the first sentence of their line, and speech waits for so many seconds. The others start at once.
FLOURISHES = {Sound.STING: 0.35, Sound.FANFARE: 1.6}
NOTHING: Samples = np.zeros(0, np.float32)


@dataclass
class Turn:
    """`sentences` are those not yet heard to their end. `ready` is the sound of the next one to begin."""

    line: Line
    sentences: list[Line]
    ready: Samples | None = None
    has_begun: bool = False
    has_yielded: bool = False


class Mixer:
    """`samples_of` may answer None for a sentence that is not rendered yet."""

    def __init__(
        self,
        samples_of: Callable[[Line], Samples | None],
        sound_of: Callable[[Cue], Samples],
        sample_rate: int,
        report: OnSpoken = ignore_spoken,
    ) -> None:
        self._samples_of, self._sound_of, self._rate, self._report = samples_of, sound_of, sample_rate, report
        self._waiting: list[Turn] = []
        self._playing: tuple[Turn, Line] | None = None
        self._words, self._pause = NOTHING, 0
        self._flourish: Cue | None = None
        self._sounds: dict[Sound, Samples] = {}
        self._gain = 1.0

    @property
    def is_sounding(self) -> bool:
        return bool(len(self._words) or self._pause or self._sounds)

    @property
    def busy(self) -> bool:
        return bool(self._waiting) or self.is_sounding

    @property
    def lacks_a_sentence(self) -> bool:
        return bool(self._waiting) and self._waiting[0].ready is None

    def say(self, lines: Sequence[Line]) -> None:
        """A call drops the lines that it has overtaken, so speech never lags behind play."""
        if any(line.is_a_call for line in lines):
            self._sounds.pop(Sound.DRUMS, None)
        turns = [Turn(line, line.sentences) for line in lines if line.speech]
        if any(turn.line.is_a_call for turn in turns):
            self._cut_in(is_a_shout=any(turn.line.urgency is Urgency.SHOUT for turn in turns))
            for turn in self._waiting:
                if turn.line.urgency is not Urgency.REMINDER and not turn.has_begun:
                    self._report(turn.line, False)
            turns += [turn for turn in self._waiting if turn.line.urgency is Urgency.REMINDER]
        else:
            turns = self._waiting + turns
        self._waiting = sorted(turns, key=lambda turn: turn.line.urgency is Urgency.ASIDE and not turn.has_begun)
        for line in lines:
            if line.cue and not (line.speech and line.cue.sound in FLOURISHES):
                self._start(line.cue)
            if not line.speech:
                self._report(line, True)

    def _cut_in(self, is_a_shout: bool) -> None:
        """A reminder gives way once and starts its sentence again. After that only a shout stops it."""
        if self._playing and len(self._words) and self._playing[0].line.urgency is Urgency.REMINDER:
            turn, sentence = self._playing
            if turn.has_yielded and not is_a_shout:
                return
            if not turn.sentences:
                self._waiting.insert(0, turn)
            turn.sentences, turn.ready, turn.has_yielded = [sentence, *turn.sentences], None, True
        self._words, self._pause, self._flourish = NOTHING, 0, None

    def _start(self, cue: Cue) -> None:
        if cue.sound in (Sound.SILENCE, Sound.FANFARE):
            self._sounds.clear()
        if cue.sound is not Sound.SILENCE:
            self._sounds[cue.sound] = self._sound_of(cue)

    def hush(self) -> None:
        """What was still to be said is shown instead."""
        for turn in self._waiting:
            if not turn.has_begun:
                self._report(turn.line, True)
        self._waiting, self._words, self._pause, self._flourish, self._sounds = [], NOTHING, 0, None, {}

    def _go_on(self) -> None:
        """Asks for each sentence while the one before it plays."""
        if not self._waiting:
            return
        turn = self._waiting[0]
        if turn.ready is None:
            turn.ready = self._samples_of(turn.sentences[0])
        if turn.ready is None or len(self._words) or self._pause:
            return
        self._playing, self._words, turn.ready = (turn, turn.sentences.pop(0)), turn.ready, None
        self._pause = round(GAP_SECONDS * self._rate)
        if not turn.sentences:
            self._waiting.pop(0)
        if not turn.has_begun:
            turn.has_begun, cue = True, turn.line.cue
            self._flourish = cue if cue and cue.sound in FLOURISHES else None
            self._report(turn.line, True)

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
