"""The evidence for the three fouls. It must be plain, since a false accusation is worse than a missed one."""

import numpy as np

from companion.rules.cards import Counts
from companion.rules.events import Foul
from companion.rules.reasons import FoulKind
from companion.setup.sides import DIRECTIONS
from companion.table import settings
from companion.table.expecting import Expecting
from companion.table.explainer import Explainer
from companion.table.pots import Pot
from companion.table.seats import Owned
from companion.table.tracks import Track, distance


def in_a_flip(flip: Owned, seen: Explainer, expecting: Expecting) -> tuple[Counts, tuple[Foul, ...]]:
    """The face-down cards that each seat laid, if they were not those due, and the fouls."""
    replayers = (seat for seat, card in flip if expecting.keeps_order[seat] and _was_just_won(card, seat, seen))
    fouls, laid, tie = [Foul(seat, FoulKind.REPLAYED) for seat in replayers], [*expecting.face_down], seen.pots.last
    for seat, card in dict(sorted(flip, key=lambda pair: -pair[1].landed)).items():
        if tie and expecting.is_war and (count := _laid_one_by_one(seat, card, tie, seen)) not in (None, laid[seat]):
            fouls.append(Foul(seat, FoulKind.FACE_DOWN, laid=count, due=laid[seat]))
            laid[seat] = count or 0
    return tuple(laid) if tuple(laid) != expecting.face_down else (), tuple(fouls)


def _was_just_won(card: Track, seat: int, seen: Explainer) -> bool:
    won = (face for pot in [*seen.pots.recent][-2:] if pot.winner == seat and pot.is_swept for face in pot.faces)
    return any(face.reading.likeness(card.reading) > settings.PLAIN_CHANCE**3 for face in won)


def _laid_one_by_one(seat: int, card: Track, tie: Pot, seen: Explainer) -> int | None:
    """The arm's trips to the pot before its flip, if they came at an even pace and each left a back there."""
    trips = seen.hands.trips(seat, seen.seats.sides, tie.landed, card.landed, card.length)
    backs = [track for track in seen.tracker.tracks if track.is_back and tie.landed < track.landed < card.landed]
    if len(trips) < 3 or trips[-1].grip_on(card) < 0.1:
        return None
    window, pauses = 2 * settings.LANDING_SECONDS, np.diff([trip.t for trip in trips])
    have_left_one = (
        any(abs(b.landed - trip.t) < window and trip.grip_on(b) > 0.1 for b in backs) for trip in trips[:-1]
    )
    # A long pause before the flip is natural, unless a back came then, brought by a trip that went unseen.
    came_unseen = any(
        trips[-2].t + window < b.landed < trips[-1].t - window and trips[-2].grip_on(b) > 0.5 for b in backs
    )
    is_even = pauses[:-1].max() < 1.6 * pauses.min()
    return len(trips) - 1 if is_even and all(have_left_one) and not came_unseen else None


def may_be_pushed(pot: Pot, taker: int, seen: Explainer) -> bool:
    """Something that is no new card came to rest as the pot went, and no nearer the taker than the winner."""
    assert pot.winner is not None
    homewards = np.subtract(DIRECTIONS[seen.seats.sides[taker]], DIRECTIONS[seen.seats.sides[pot.winner]])
    middle = np.mean([face.place for face in pot.faces], axis=0)
    return any(
        abs(track.landed - pot.disturbed) < settings.CARRIED_HOME_SECONDS
        and track.rested > settings.GONE_SECONDS
        and (not track.has_stayed or any(face.reading.likeness(track.reading) > 0.5 for face in pot.faces))
        and (track.centre - middle) @ homewards < 0
        and distance(track.centre, middle) < 2.5 * track.length
        for track in seen.tracker.tracks
    )
