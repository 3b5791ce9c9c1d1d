"""Counts the face-down cards of a war by the backs that were seen."""

from collections.abc import Sequence
from itertools import pairwise

from companion.rules.inputs import Chances
from companion.table import settings
from companion.table.explainer import Explainer
from companion.table.seats import Owned
from companion.table.tracks import Track, distance

MOST_COUNTED = 12


def backs_before(flip: Owned, seen: Explainer, players: int) -> tuple[Chances, ...]:
    """For each seat, how well 0, 1, 2 ... face-down cards fit. Nothing, if no back was laid by the flip."""
    last, laid = seen.pots.last, [list[Track]() for _ in range(players)]
    since = seen.began if last is None else last.landed if last.winner is None else min(last.disturbed, last.last_there)
    for back in seen.tracker.tracks:
        seat, card = min(flip, key=lambda owned: distance(owned[1].place, back.place))
        is_by_it = distance(card.place, back.place) < settings.WAR_LENGTHS * card.length
        if back.is_back and back.has_rested and is_by_it and since < back.landed < card.landed:
            laid[seat] += [back] * (back.last_there >= card.landed - settings.LAYING_SECONDS)
    cards = [next((card for owner, card in flip if owner == seat), None) for seat in range(players)]
    fits = [_fits(backs, card, seen) if card else (1.0,) for backs, card in zip(laid, cards, strict=True)]
    return tuple(fits) if any(laid) else ()


def _fits(backs: Sequence[Track], card: Track, seen: Explainer) -> Chances:
    """A back is easily missed, and now and then seen twice. One that lay just where the flip does may be the flip."""
    may_be_turned = bool(backs) and distance(backs[-1].place, card.place) < settings.TURNED_LENGTHS * card.length
    missed = settings.MISSED_IN_PLAIN_VIEW if _came_one_by_one(backs, card, seen) else 1.0
    fits = [
        missed if count > len(backs) else settings.SEEN_TWICE ** max(len(backs) - may_be_turned - count, 0)
        for count in range(MOST_COUNTED)
    ]
    return tuple(max(fit, settings.BACKS_MISLEAD) for fit in fits)


def _came_one_by_one(backs: Sequence[Track], card: Track, seen: Explainer) -> bool:
    """Each showed whole, and nothing came over the place in between but the hand with the next."""
    if len(backs) < 2 or not seen.pots.last or seen.stuttered > seen.pots.last.landed:
        return False
    times = [seen.pots.last.landed + settings.LAYING_SECONDS, *(back.landed for back in backs), card.landed]
    for (start, end), next_card in zip(pairwise(times), [*backs, card], strict=True):
        over = seen.movements.times_over(next_card.place, card.length, start + settings.LANDING_SECONDS, end)
        if not over or end - start < settings.FETCHING_SECONDS or end - over[0] > settings.LAYING_SECONDS:
            return False
    return all(back.is_whole for back in backs)
