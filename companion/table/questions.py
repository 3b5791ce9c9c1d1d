"""When to ask the players for help: never stuck, never nagging."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations
from weakref import WeakSet

from companion.rules.events import Unsure
from companion.rules.reasons import Cause
from companion.table import settings
from companion.table.expecting import Expecting
from companion.table.explainer import Explainer
from companion.table.flips import Flip
from companion.table.stories import Story
from companion.table.tracks import Track, distance


def _may_be_one(flip: Flip) -> bool:
    """Plain cards that came together and lie there get a question even if no story makes a flip of them."""
    tracks = flip.story.tracks
    are_new = not any(clues.get("seen lately", 0) > 0.5 for clues in flip.story.which)
    are_plain = are_new and not flip.is_unread and flip.spread < settings.OPEN_SECONDS
    return not any(track.is_gone for track in tracks) and (are_plain or flip.chance_of_any > settings.WORTH_ASKING / 10)


class Questions:
    def __init__(self, seen: Explainer) -> None:
        self._seen, self._last_asked = seen, -math.inf
        self._asked: WeakSet[Track] = WeakSet()

    def about(self, flip: Flip | None, best: Story | None, expecting: Expecting) -> Iterator[Unsure]:
        """Soon about a flip that can't be read, and in the end about any cards that might be one."""
        t = self._seen.t
        if flip and _may_be_one(flip):
            is_urgent = flip.chance_of_any > settings.WORTH_ASKING and flip.is_unread
            if t - flip.story.landed >= (settings.ASK_SECONDS if is_urgent else settings.SILENCE_SECONDS):
                yield from self._ask(flip.story.tracks, *flip.obstacle())
        elif best and best.cards and t - best.landed >= settings.NO_CARD_SECONDS and self._seen.seats.flips:
            laid = [seat for seat, _ in best.cards]
            late = (seat for seat, due in enumerate(expecting.cards) if due > laid.count(seat))
            yield from self._ask(best.tracks, next(late, None), Cause.NO_CARD)
        elif (
            any(expecting.cards) and not expecting.is_war and ((last := self._seen.pots.last) is None or last.is_swept)
        ):
            yield from self._about_strangers()

    def _about_strangers(self) -> Iterator[Unsure]:
        """The faces of an unknown deck may pass for backs, or for nothing. But piles don't lie side by side."""
        seen = self._seen
        lying = [
            track
            for track in seen.tracker.tracks
            if track.is_open and track.last_seen == seen.t and track.rested >= settings.SILENCE_SECONDS
            if seen.seats.lengths_from_play(track.place, track.length) < 0.5
            and (track.score > 0.7 or track.landed > seen.began + 1)
        ]
        for one, other in combinations(lying, 2):
            if 0.5 < distance(one.centre, other.centre) / one.length < 2:
                yield from self._ask([one, other], None, Cause.UNCLEAR)

    def _ask(self, about: Sequence[Track], player: int | None, cause: Cause) -> Iterator[Unsure]:
        if self._seen.t - self._last_asked >= settings.QUIET_SECONDS and not set(about) <= set(self._asked):
            self._last_asked = self._seen.t
            self._asked.update(about)
            for track in about:
                track.may_be_laid_anew = cause == Cause.WHOSE_CARD
            yield Unsure(player, cause)
