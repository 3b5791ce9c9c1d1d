"""Counts the face-down cards of a war by the backs that were seen."""

from collections.abc import Sequence
from itertools import pairwise

from companion.rules.inputs import Chances
from companion.table import settings
from companion.table.explainer import Explainer
from companion.table.seats import Owned
from companion.table.tracks import Track, distance


def backs_before(flip: Owned, seen: Explainer, usual: int) -> tuple[Chances, ...]:
    """For each seat, how well 0, 1, 2 ... face-down cards fit. Nothing, if no back was laid by the flip.

    Cards that are laid together look like one. So a number is only plain where another seat's `usual` were all seen.
    """
    last, seats = seen.pots.last, range(len(seen.seats.sides))
    since = seen.began if last is None else last.landed if last.winner is None else min(last.disturbed, last.last_there)
    cards, laid = dict(sorted(flip, key=lambda owned: -owned[1].landed)), [list[Track]() for _ in seats]
    for back in seen.tracker.tracks:
        seat, card = min(flip, key=lambda owned: distance(owned[1].place, back.place))
        is_by_it = distance(card.place, back.place) < settings.WAR_LENGTHS * card.length
        if back.is_back and back.has_rested and is_by_it and since < back.landed < cards[seat].landed:
            laid[seat] += [back] * (back.last_there >= card.landed - settings.LAYING_SECONDS)

    def fits(seat: int) -> Chances:
        are_seen = any(len(laid[other]) >= usual for other in seats if other != seat)
        is_plain = are_seen and last is not None and _came_one_by_one(seat, laid[seat], cards[seat], since, seen)
        return _fits(laid[seat], cards[seat], is_plain, _may_hide_a_trip([*laid[seat], cards[seat]]))

    return tuple(fits(seat) if seat in cards else (1.0,) for seat in seats) if any(laid) else ()


def _fits(backs: Sequence[Track], card: Track, is_plain: bool, may_be_more: bool) -> Chances:
    """A back is easily missed, and now and then seen twice. Unless the last still shows, it may be the flip."""
    may_be_turned = bool(backs) and backs[-1].last_seen < card.landed
    seen_twice, least = (settings.PLAIN_BACKS_MISLEAD, 0.0) if is_plain else (settings.SEEN_TWICE, settings.ANY_BACKS)
    fewer = (max(seen_twice ** max(len(backs) - may_be_turned - count, 0), least) for count in range(len(backs)))
    return (*fewer, 1.0, settings.PLAIN_BACKS_MISLEAD if is_plain and not may_be_more else 1.0)


def _may_hide_a_trip(cards: Sequence[Track]) -> bool:
    """Two of them landed far enough apart for another card, but too near for the lane to be seen at rest between."""
    watched = settings.LAYING_SPAN_SECONDS[1] + settings.LAYING_SECONDS + settings.STUTTER_SECONDS
    return any(2 * settings.FETCHING_SECONDS < new.landed - old.landed < watched for old, new in pairwise(cards))


def _came_one_by_one(seat: int, backs: Sequence[Track], card: Track, since: float, seen: Explainer) -> bool:
    """Each came from the seat's side and showed whole, and no hand came in between but with the next."""
    if len(backs) < 2 or seen.stuttered > since or not all(back.is_whole for back in backs):
        return False
    times = [since + settings.LAYING_SECONDS, *(back.landed for back in backs), card.landed]
    for (start, end), laid in zip(pairwise(times), [*backs, card], strict=True):
        span = start + settings.LAYING_SPAN_SECONDS[1], end - settings.LAYING_SECONDS
        between = seen.movements.lanes(laid, seen.seats.sides, *span)[seat]
        is_brought = seen.laying(laid, seen.seats.sides).shares[seat] > 0.5
        if between > settings.LANE_STIRRED / 4 or end - start < settings.FETCHING_SECONDS or not is_brought:
            return False
    return True
