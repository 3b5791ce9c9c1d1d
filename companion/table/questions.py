"""When to ask the players for help: never stuck, never nagging."""

from companion.rules.events import Unsure
from companion.rules.reasons import Cause
from companion.table.called import ALIKE
from companion.table.tracks import Track

QUIET_SECONDS = 6.0  # time to act on one question before the next
MISSED_REST_SECONDS = 0.7  # a face that lay this long was played, not carried past
MISSED_GONE_SECONDS = 2.5  # longer than a hand usually hides a card


class Questions:
    def __init__(self) -> None:
        self._asked: list[tuple[Track, str]] = []
        self._last_asked = float("-inf")
        self._uncalled: list[Track] = []

    def ask(self, t: float, about: Track, player: int | None, cause: str) -> list[Unsure]:
        if (about, cause) in self._asked or t - self._last_asked < QUIET_SECONDS:
            return []
        self._asked = [*self._asked[-20:], (about, cause)]
        self._last_asked = t
        return [Unsure(player, Cause(cause))]

    def missed_flip(self, t: float, waiting: list[Track]) -> list[Unsure]:
        """Speak up when a played card has left the table without a call."""
        self.forget(waiting)
        self._uncalled += [track for track in waiting if track.rested >= MISSED_REST_SECONDS]
        if not any(t - track.last_seen > MISSED_GONE_SECONDS for track in self._uncalled):
            return []
        gone, self._uncalled = self._uncalled[0], []
        return self.ask(t, gone, None, "missed flip")

    def forget(self, tracks: list[Track]) -> None:
        """These faces are accounted for, along with earlier tracks of them."""
        self._uncalled = [old for old in self._uncalled if not any(_is_one_card(old, new) for new in tracks)]


def _is_one_card(old: Track, new: Track) -> bool:
    return old is new or old.was_read_anew_as(new) or old.reading.likeness(new.reading) > ALIKE
