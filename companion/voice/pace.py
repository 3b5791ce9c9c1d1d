"""How long there is to speak before the next flip, and how long words take."""

import re
from collections import deque
from statistics import median

from companion.setup.style import MOODS, Style
from companion.voice.lines import Line, Urgency

USUAL_SECONDS, AMPLE_SECONDS = 3.0, 10.0
# Of Piper's English at the usual rate.
LETTER_SECONDS, NUMBER_WORD_SECONDS, SENTENCE_SECONDS = 0.075, 0.4, 0.3
SHOUT_PACE = 0.63  # drawn out


def words_a_minute(sentence: Line, style: Style) -> int:
    pace = MOODS[style.mood].pace * (SHOUT_PACE if sentence.urgency is Urgency.SHOUT else 1)
    return max(80, round(style.rate * pace))


def speaking_seconds(text: str, style: Style) -> float:
    letters, number_words = re.subn(r"1\d|\d0*", "", text)  # 14 and 30 are one word, and 27 is two
    sentences = 1 + sum(map(text.count, (". ", "! ", "? ")))
    usual = LETTER_SECONDS * len(letters) + NUMBER_WORD_SECONDS * number_words + SENTENCE_SECONDS * sentences
    return usual * Style.rate / (style.rate * MOODS[style.mood].pace)


class Pace:
    """`room` is the seconds that a call may take. It shrinks with one quick flip, and grows after several slow ones."""

    def __init__(self) -> None:
        self.room = USUAL_SECONDS
        self._gaps = deque([USUAL_SECONDS], maxlen=5)
        self._last_battle: float | None = None

    def note_flip(self, t: float | None, was_a_plain_battle: bool) -> None:
        """A war takes time to lay and to gather, which says nothing of the pace. A typed game has no pace."""
        if t is None:
            self.room = AMPLE_SECONDS
        elif self._last_battle is not None:
            self._gaps.append(t - self._last_battle)
            self.room = min(self._gaps[-1], median(self._gaps), AMPLE_SECONDS)
        self._last_battle = t if was_a_plain_battle else None
