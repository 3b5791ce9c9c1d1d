"""The evidence for the three fouls. It must be plain, since a false accusation is worse than a missed one."""

from collections.abc import Sequence
from itertools import dropwhile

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
    # One who lays another's cards too makes more trips.
    if tie and expecting.is_war and seen.was_laid_by_owners(flip):
        for seat in sorted({seat for seat, _ in flip}):
            if count := _miscount(seat, [card for owner, card in flip if owner == seat], laid[seat], tie, seen):
                if not expecting.may_run_out(seat):
                    fouls.append(Foul(seat, FoulKind.FACE_DOWN, laid=count, due=laid[seat]))
                laid[seat] = count
    return tuple(laid) if tuple(laid) != expecting.face_down else (), tuple(fouls)


def _was_just_won(card: Track, seat: int, seen: Explainer) -> bool:
    won = (face for pot in [*seen.pots.recent][-2:] if pot.winner == seat and pot.is_swept for face in pot.faces)
    return any(face.reading.likeness(card.reading) > settings.PLAIN_CHANCE**3 for face in won)


def _miscount(seat: int, flipped: Sequence[Track], due: int, tie: Pot, seen: Explainer) -> int | None:
    """The arm's trips to the pot before its flip, if they are too few or too many however they are counted."""
    card, since = max(flipped, key=lambda track: track.landed), tie.landed + settings.LAYING_SECONDS
    stirs, trips = (
        [trip for trip in seen.hands.trips(seat, seen.seats.sides, tie.landed, seen.t, length) if trip.t > since]
        for length in np.multiply(settings.STERNNESS, card.length)
    )
    if not trips or abs(card.landed - trips[-1].t) > settings.LAYING_SECONDS or seen.stuttered > tie.landed:
        return None
    if len(trips) > 1 and abs(card.landed - trips[-2].t) < abs(card.landed - trips[-1].t):
        trips.pop()  # it came after the trip that brought the flip, so it laid no card under it
    backs = [new for new in seen.tracker.tracks if new.landed > since and new.score and new.reading.confidence < 0.5]
    # Until a card is left by the flip's place, a hand may only be waving, or straightening the tie.
    laying = [
        *dropwhile(
            lambda trip: trip.grip_on(card) < settings.AT_THE_POT_GRIP or not any(map(trip.has_left, backs)), trips
        )
    ]
    fewest, most, pauses = len(laying) - len(flipped), len(stirs) - 1, np.diff([trip.t for trip in laying])
    if fewest < 2 or pauses.min() < settings.FETCHING_SECONDS:
        return None
    if fewest > due:
        return fewest if np.median([trip.grip_on(card) for trip in laying[:-1]]) > settings.AT_THE_POT_GRIP else None
    # A long pause between two cards may hide a trip that went unseen.
    return fewest if fewest == most < due and pauses[:-1].max() < settings.EVEN_PACE * pauses.min() else None


def may_be_pushed(pot: Pot, taker: int, seen: Explainer) -> bool:
    """Not carried home: the hand went on past it, or one of its cards has come to lie on the winner's side."""
    assert pot.winner is not None
    sides, length, since = seen.seats.sides, pot.faces[0].length, pot.disturbed - settings.CARRIED_HOME_SECONDS
    way = DIRECTIONS[sides[pot.winner]] - np.mean([DIRECTIONS[side] for side in sides], axis=0)
    way /= np.hypot(*way)
    places = [float(face.place @ way) for face in pot.faces]
    if seen.hands.furthest(taker, sides, since, way) > max(places) + settings.PUSHED_LENGTHS * length:
        return True
    return any(
        track.rest_began > since
        and track.last_seen >= pot.disturbed
        and track.centre @ way > np.mean(places) + length / 2
        and any(face.reading.likeness(track.reading) > 0.5 for face in pot.faces)
        for track in seen.tracker.tracks
    )
