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
from companion.table.tracks import Track


def in_a_flip(flip: Owned, seen: Explainer, expecting: Expecting) -> tuple[Counts, tuple[Foul, ...]]:
    """The face-down cards that each seat laid, if they were not those due, and the fouls."""
    replayers = (seat for seat, card in flip if expecting.keeps_order[seat] and _was_just_won(card, seat, seen))
    fouls, laid, tie = [Foul(seat, FoulKind.REPLAYED) for seat in replayers], [*expecting.face_down], seen.pots.last
    for seat, card in dict(sorted(flip, key=lambda pair: -pair[1].landed)).items():
        if (
            tie
            and expecting.is_war
            and (count := _laid_one_by_one(seat, card, laid[seat], tie, seen)) not in (None, laid[seat])
        ):
            fouls.append(Foul(seat, FoulKind.FACE_DOWN, laid=count, due=laid[seat]))
            laid[seat] = count or 0
    return tuple(laid) if tuple(laid) != expecting.face_down else (), tuple(fouls)


def _was_just_won(card: Track, seat: int, seen: Explainer) -> bool:
    won = (face for pot in [*seen.pots.recent][-2:] if pot.winner == seat and pot.is_swept for face in pot.faces)
    return any(face.reading.likeness(card.reading) > settings.PLAIN_CHANCE**3 for face in won)


def _laid_one_by_one(seat: int, card: Track, due: int, tie: Pot, seen: Explainer) -> int | None:
    """The arm's trips to the pot before its flip, if each plainly left one back there."""
    trips = seen.hands.trips(seat, seen.seats.sides, tie.landed, card.landed, card.length)
    backs = [track for track in seen.tracker.tracks if track.is_back and tie.landed < track.landed < card.landed]
    if seen.stuttered > tie.landed or len(trips) < 3 or min(trip.grip_on(card) for trip in trips) < 0.1:
        return None
    if trips[-1].grip_on(card) < 0.5 or card.landed - trips[-1].t > settings.LANDING_SECONDS:  # it was not the flip's
        return None
    window, pauses = 2 * settings.LANDING_SECONDS, np.diff([trip.t for trip in trips])
    grips = np.array([[trip.grip_on(back) for back in backs] for trip in trips[:-1]])
    waits = np.array([[back.landed - trip.t for back in backs] for trip in trips[:-1]])
    each_left_one = ((np.abs(waits) < window) & (grips > 0.3)).any(axis=1).all()
    if not each_left_one or pauses.min() < window:  # no hand fetches a card so quickly
        return None
    # Too few may only mean that a trip went unseen. That leaves a long pause, or a back that came between trips.
    is_untimely = (waits[0] < -window) | ((waits[-1] > window) & (waits[-1] < pauses[-1] - window))
    is_doubtful = (is_untimely & (grips.max(axis=0) > 0.6)).any() or pauses[:-1].max() > 1.5 * pauses.min()
    return None if len(grips) < due and is_doubtful else len(grips)


def may_be_pushed(pot: Pot, taker: int, seen: Explainer) -> bool:
    """Towards the winner, and not carried home: the hand went on past it, or one of its cards has come to lie there."""
    assert pot.winner is not None
    sides, length, since = seen.seats.sides, pot.faces[0].length, pot.disturbed - settings.CARRIED_HOME_SECONDS
    way = DIRECTIONS[sides[pot.winner]] - np.mean([DIRECTIONS[side] for side in sides], axis=0)
    way /= np.hypot(*way)
    furthest = max((face.place for face in pot.faces), key=lambda place: float(place @ way))
    return seen.hands.overshoot(taker, sides, since, furthest, way) > settings.PUSHED_LENGTHS * length or any(
        track.rest_began > since
        and (track.centre - furthest) @ way > -length / 2 * (track.rested > settings.GONE_SECONDS)
        and any(face.reading.likeness(track.reading) > 0.5 for face in pot.faces)
        for track in seen.tracker.tracks
    )
