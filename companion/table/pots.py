"""Cards are conserved: what was called still lies there, or was taken by somebody."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from companion.table import settings
from companion.table.movements import Movements
from companion.table.seats import Seats
from companion.table.tracks import Track, distance
from companion.vision.geometry import Array


def have_left(faces: Sequence[Track]) -> bool:
    """The place where they were played, though they may still be in view on a pile of won cards."""
    if any(not face.is_gone and distance(face.centre, face.place) < face.length / 2 for face in faces):
        return False
    middle = np.mean([face.place for face in faces], axis=0)
    return all(
        face.is_gone or distance(face.centre, middle) > distance(face.place, middle) + face.length / 2 for face in faces
    )


def seem_taken(faces: Sequence[Track]) -> bool:
    """They have left, or one has and the others have not shown since, whatever seems to be covering them."""
    went = min((face.last_there for face in faces if face.is_gone), default=math.inf)
    are_lost = (
        face.last_seen <= went < face.last_there - settings.LAYING_SECONDS for face in faces if not face.is_gone
    )
    return have_left(faces) or (went < math.inf and all(are_lost))


def left_together(face: Track, other: Track) -> bool:
    is_near = distance(face.place, other.place) < settings.PILES_APART_LENGTHS * face.length
    return is_near and other.is_gone and abs(face.last_there - other.last_there) < settings.LAYING_SECONDS


@dataclass(eq=False)
class Pot:
    """The faces of one call. A tie has no `winner`. `owners` are the seats that they were given to, if they were read.

    It was `disturbed` when all of them had been moved or covered, and is `settled` once its taker has been judged.
    """

    faces: list[Track]
    landed: float
    winner: int | None
    was_war: bool
    owners: Sequence[int] = ()
    disturbed: float = math.inf
    is_swept: bool = False
    is_settled: bool = False

    @property
    def is_gone(self) -> bool:
        return all(face.is_gone for face in self.faces)

    @property
    def has_left(self) -> bool:
        return have_left(self.faces)

    @property
    def last_there(self) -> float:
        return max(face.last_there for face in self.faces)

    @property
    def last_seen_in_place(self) -> float:
        return min(face.last_seen if face.has_stayed else face.rest_began for face in self.faces)

    def may_lie_by(self, later: "Pot") -> bool:
        """Some of it was still in place, in view or covered, as the later pot was played."""
        return any(face.has_stayed and face.last_there >= later.landed for face in self.faces)

    def is_near(self, track: Track) -> bool:
        return any(distance(track.centre, face.place) < 1.2 * face.length for face in self.faces)


def takers_of(faces: Sequence[Track], movements: Movements, seats: Seats, others: Sequence[Track] = ()) -> list[float]:
    """How well each seat fits the way that these cards went, with 1 for the best.

    That is where they now lie, also as `others`. If they are out of sight, it is the side that stirred as they left.
    """
    sides, middle = seats.sides, np.mean([face.place for face in faces], axis=0)
    went, hidden = max(face.last_there for face in faces), max(face.last_seen for face in faces)
    lying = [face for face in faces if face.last_seen == face.last_there and not face.is_gone]
    lying += [
        track
        for track in others
        if track.rest_began > hidden and not track.is_gone and track.last_seen > went and track.rested > 0
        if any(face.reading.likeness(track.reading) > 0.5 for face in faces)
    ]
    if lying:
        ways = movements.ways_to(sides, middle)
        way = (np.mean([track.centre for track in lying], axis=0) - middle) / faces[0].length
        odds = settings.WENT_ODDS / 2 * np.clip((ways - ways.mean(axis=0)) @ way, -1, 1)
    else:
        came, left, after = settings.TAKING_SPAN_SECONDS
        odds, spans = np.zeros(len(sides)), [(went - came, went - left), (went - left, went + after)]
        for span, (weight, most) in zip(spans, settings.TAKING_ODDS, strict=True):
            stirred = np.log(movements.beyond(faces, sides, *span) + settings.STILL_AREA)
            odds += weight * np.maximum(stirred - stirred.max(), -most)
        # Cards can't leave without a stir, and under a cover they may have left long ago.
        is_timely = any(movements.times_over(face.place, face.length, went - came, went + after) for face in faces)
        odds *= seats.habits.trust_in_taking * is_timely / (1 + (went - hidden > settings.HIDDEN_SECONDS))
    return [*np.exp(odds - odds.max()).tolist()]


def plain_taker(takers: Sequence[float]) -> int | None:
    return takers.index(max(takers)) if takers and sorted(takers)[-2] < settings.PLAIN_TAKER else None


class Pots:
    """`accounted` are the faces that were lately called or passed over, and `clutter` the places of the latter."""

    def __init__(self) -> None:
        self.recent: deque[Pot] = deque(maxlen=4)
        self.accounted: deque[Track] = deque(maxlen=14)
        self.clutter: deque[Array] = deque(maxlen=settings.SPOTS_KEPT)

    @property
    def last(self) -> Pot | None:
        return self.recent[-1] if self.recent else None

    def close(self, track: Track, is_called: bool = False) -> None:
        """A glimpse is not kept, since it may have been of a card on its way to the flip."""
        is_a_face = track.reading.confidence > (0.5 if is_called else 0.8) and not track.is_back
        if track.is_open and is_a_face and (is_called or track.last_seen - track.landed > settings.GONE_SECONDS):
            self.accounted.append(track)
        track.is_open = False

    def add(self, pot: Pot, in_view: Sequence[Track]) -> None:
        """What else lies in view, and is in no pot, is a pile, a won card or a stray."""
        # Nobody can tell who takes which of several pots.
        won = (earlier for earlier in self.recent if earlier.winner is not None)
        pot.is_settled |= pot.winner is not None and any(earlier.may_lie_by(pot) for earlier in won)
        for earlier in self.recent:
            earlier.is_settled |= earlier.winner is None or not earlier.has_left  # the pots are mixed now
        self.recent.append(pot)
        in_pots = {face for each in self.recent if not each.is_swept for face in each.faces}
        bystanders = (track for track in in_view if track not in in_pots and track.rested > settings.LAYING_SECONDS)
        self.clutter += [track.centre for track in bystanders if not (pot.was_war or pot.is_near(track))]
        for face in pot.faces:
            self.close(face, is_called=True)
