"""The order in which sentences are said, whatever it is that says them."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.voice.lines import Cue, Line, OnSpoken, Sound, Urgency, ignore_spoken

# These answer the first sentence of their line, and speech waits for so many seconds. The others start at once.
FLOURISHES = {Sound.STING: 0.35, Sound.FANFARE: 1.6}


@dataclass
class _Turn:
    """`sentences` are those not yet begun."""

    line: Line
    sentences: list[Line]
    has_begun: bool = False
    has_yielded: bool = False


def opening_cues(lines: Sequence[Line]) -> list[Cue]:
    return [line.cue for line in lines if line.cue and not (line.speech and line.cue.sound in FLOURISHES)]


class Turns:
    def __init__(self, report: OnSpoken = ignore_spoken) -> None:
        self._report = report
        self._waiting: list[_Turn] = []
        self._latest: tuple[_Turn, Line] | None = None

    @property
    def upcoming(self) -> Line | None:
        return self._waiting[0].sentences[0] if self._waiting else None

    def add(self, lines: Sequence[Line], is_speaking: bool) -> bool:
        """Gives whether to cut off what is being said. A call drops what it overtakes, so speech never lags."""
        turns, cuts_in = [_Turn(line, line.sentences) for line in lines if line.speech], False
        if any(turn.line.is_a_call for turn in turns):
            cuts_in = not is_speaking or self._gives_way(any(turn.line.urgency is Urgency.SHOUT for turn in turns))
            for turn in self._waiting:
                if turn.line.urgency is not Urgency.REMINDER and not turn.has_begun:
                    self._report(turn.line, False)
            turns += [turn for turn in self._waiting if turn.line.urgency is Urgency.REMINDER]
        else:
            turns = self._waiting + turns
        self._waiting = sorted(turns, key=lambda turn: turn.line.urgency is Urgency.ASIDE and not turn.has_begun)
        for line in lines:
            if not line.speech:
                self._report(line, True)
        return cuts_in

    def _gives_way(self, to_a_shout: bool) -> bool:
        """A reminder gives way once and starts its sentence again. After that only a shout stops it."""
        if self._latest and self._latest[0].line.urgency is Urgency.REMINDER:
            turn, sentence = self._latest
            if turn.has_yielded and not to_a_shout:
                return False
            if not turn.sentences:
                self._waiting.insert(0, turn)
            turn.sentences, turn.has_yielded = [sentence, *turn.sentences], True
        return True

    def take(self) -> Cue | None:
        """The upcoming sentence begins. Gives the flourish that answers it."""
        turn = self._waiting[0]
        self._latest = (turn, turn.sentences.pop(0))
        if not turn.sentences:
            self._waiting.pop(0)
        if turn.has_begun:
            return None
        turn.has_begun, cue = True, turn.line.cue
        self._report(turn.line, True)
        return cue if cue and cue.sound in FLOURISHES else None

    def hush(self) -> None:
        """What was still to be said is shown instead."""
        for turn in self._waiting:
            if not turn.has_begun:
                self._report(turn.line, True)
        self._waiting = []
