"""Which line is heard when. The speaker and --audio-out both pull their samples from one of these."""

from collections.abc import Callable, Sequence

import numpy as np

from companion.voice.lines import Line, Urgency
from companion.voice.speech import Samples

GAP_SECONDS = 0.22


class Mixer:
    """`samples_of` may answer None for a line that is not rendered yet."""

    def __init__(self, samples_of: Callable[[Line], Samples | None], sample_rate: int) -> None:
        self._samples_of, self._gap = samples_of, round(GAP_SECONDS * sample_rate)
        self._waiting: list[Line] = []
        self._playing: Line | None = None
        self._rest: Samples = np.zeros(0, np.float32)

    @property
    def busy(self) -> bool:
        return bool(self._waiting or len(self._rest))

    def say(self, lines: Sequence[Line]) -> None:
        """A call drops the lines that it has overtaken, so speech never lags behind play."""
        urgencies, lines = {line.urgency for line in lines if line.speech}, [line for line in lines if line.speech]
        if not urgencies & {Urgency.SHOUT, Urgency.CALL}:
            self._waiting += lines
            return
        self._waiting = [*lines, *(line for line in self._waiting if line.urgency is Urgency.REMINDER)]
        if Urgency.SHOUT in urgencies or (self._playing and self._playing.urgency is not Urgency.REMINDER):
            self._rest = self._rest[:0]

    def hush(self) -> None:
        self._waiting, self._rest = [], self._rest[:0]

    def read(self, most: int) -> Samples:
        """The next samples, and none when nothing is ready to be said."""
        if not len(self._rest) and self._waiting:
            line = self._waiting.pop(0)
            samples = self._samples_of(line)
            if samples is None:
                self._waiting.insert(0, line)
            else:
                self._playing, self._rest = line, np.pad(samples, (0, self._gap))
        chunk, self._rest = self._rest[:most], self._rest[most:]
        return chunk
