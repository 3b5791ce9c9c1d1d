"""Watches each pot leave the table, and notices when play may have gone on unseen."""

import math
from collections.abc import Iterator

import numpy as np

from companion.rules.inputs import Taken, Unseen
from companion.rules.reasons import Cause
from companion.table import settings
from companion.table.expecting import Expecting
from companion.table.explainer import Explainer
from companion.table.pots import Pot, left_together, plain_taker, takers_of
from companion.table.reports import Report, Swept
from companion.table.tracks import Track
from companion.vision.geometry import Array, is_inside, moved, rectangle
from companion.vision.sighting import Look


def unread_battle(t: float, chance: float, takers: list[float]) -> Unseen:
    """Cards came and left that were not read. That somebody plainly took them all but proves a flip."""
    is_seen = plain_taker(takers) is not None
    chance = settings.TAKEN_WAS_A_FLIP if is_seen else min(chance, settings.NEEDED_ALONE)
    shares = tuple(round(fit / sum(takers), 4) for fit in takers) if is_seen else ()
    cause = Cause.UNREAD_FLIP if is_seen else Cause.MISSED_FLIP
    return Unseen(t, cause, (round(1 - chance, 4), round(chance, 4)), shares, pot_has_left=is_seen)


def flips_in(seconds: float, begun: float = 0.0) -> tuple[float, ...]:
    """The chances of 0, 1, 2 ... flips in that long, beside those that had `begun`. Players may also just wait."""
    usual = begun + max(seconds - settings.GAP_SECONDS, 0) / settings.FLIP_SECONDS
    counts = range(min(math.ceil(2 * usual) + 2, settings.MOST_UNSEEN_FLIPS))
    odds = [math.exp(-0.5 * ((count - usual) / (0.5 + usual / 4)) ** 2) for count in counts]
    odds[0] += settings.WAITS_UNSEEN * sum(odds)
    return tuple(round(each / sum(odds), 4) for each in odds)


class Takings:
    def __init__(self, seen: Explainer) -> None:
        self._seen = seen
        self._astray: Pot | None = None  # it seemed to go to a loser
        self._covered = math.inf, -math.inf  # since and until

    def takers(self, faces: list[Track], with_neighbours: bool = False) -> list[float]:
        """`with_neighbours` takes in whatever lay by them and left with them, such as a card that passed for a back."""
        tracks = self._seen.tracker.tracks
        others = (track for track in tracks if with_neighbours and track.has_rested and track not in faces)
        faces = [*faces, *(other for other in others if left_together(faces[0], other))]
        return takers_of(faces, self._seen.movements, self._seen.seats, tracks)

    def update(self, look: Look, expecting: Expecting) -> Iterator[Report]:
        seen = self._seen
        for pot in (pot for pot in seen.pots.recent if not (pot.is_swept and pot.is_settled) and pot.has_left):
            if not pot.is_swept:
                pot.is_swept, pot.disturbed = True, min(pot.last_there, seen.t)
                if pot is seen.pots.last and not expecting.is_war:
                    yield Swept(plain_taker(self.takers(pot.faces)))
            if not pot.is_settled and seen.t - pot.disturbed >= settings.CARRIED_HOME_SECONDS:
                yield from self._tie_taken(pot, expecting) if pot.winner is None else self._won_taken(pot, expecting)
        yield from self._after_a_cover(look, expecting)

    def _tie_taken(self, pot: Pot, expecting: Expecting) -> Iterator[Report]:
        """A tie has left the table with no flip called, unless its cards were only tidied or covered."""
        later = [track for track in self._seen.tracker.tracks if track.landed > pot.landed and pot.is_near(track)]
        if pot.is_gone and all(track.is_gone for track in later):
            pot.is_settled, takers = True, self.takers([*pot.faces, *later])
            if expecting.is_war and plain_taker(takers) is not None:
                for track in later:
                    self._seen.pots.close(track)
                yield unread_battle(self._seen.t, settings.NEEDED_ALONE, takers)

    def _won_taken(self, pot: Pot, expecting: Expecting) -> Iterator[Report]:
        seen, pot.is_settled, takers = self._seen, True, self.takers(pot.faces)
        if (taker := plain_taker(takers)) is None or pot.winner is None or pot is not seen.pots.last:
            return
        is_as_called = expecting.are_partners(taker, pot.winner)
        seen.learn_from_taking(pot, is_as_called)
        self._astray, floor = None if is_as_called else pot, settings.TAKER_MISSEEN * (seen.stuttered > pot.landed)
        yield Taken(seen.t, tuple(round(max(fit, floor), 5) for fit in takers))

    def handed_over(self, first_landing: float) -> Iterator[Report]:
        """At the next flip: whether a pot that went to a loser has been back across the table since."""
        pot, self._astray, seen = self._astray, None, self._seen
        if pot and pot is seen.pots.last:
            times = pot.disturbed + settings.CARRIED_HOME_SECONDS, first_landing - settings.LAYING_SECONDS
            if any(seen.movements.times_over(face.place, face.length, *times) for face in pot.faces):
                seats = range(len(seen.seats.sides))
                yield Taken(seen.t, tuple(1.0 if seat == pot.winner else settings.TAKER_MISSEEN for seat in seats))

    def _after_a_cover(self, look: Look, expecting: Expecting) -> Iterator[Report]:
        """Something has been over a place where flips land for longer than a hand is, as a cat may be."""
        seen, last, (since, until) = self._seen, self._seen.pots.last, self._covered
        if last is None or not last.is_swept or not any(expecting.cards):
            self._covered = math.inf, -math.inf
        elif any(self._is_covered(spot, look) for spot in seen.seats.usual_spots()):
            self._covered = min(since, look.t), look.t
        elif look.t - until > settings.LANDING_SECONDS:
            self._covered, faces = (math.inf, -math.inf), seen.open_faces(expecting)
            if until - since >= settings.COVERED_SECONDS and not any(face.has_stayed for face in faces):
                yield Unseen(look.t, Cause.PICTURE_GAP, flips_in(until - since))

    def _is_covered(self, spot: Array, look: Look) -> bool:
        length = self._seen.seats.card_length or 1
        if self._seen.movements.times_over(spot, length, look.t - 1e-3, look.t):
            return True
        box = moved(
            spot + rectangle(-1, -1, 1, 1) * length * settings.SPOT_SPREAD_LENGTHS, np.linalg.inv(look.to_table)
        )
        return any(all(is_inside(corner, cover) for corner in box) for cover in look.covers)

    def after_a_gap(self, seconds: float, expecting: Expecting) -> Iterator[Report]:
        """Play may have gone on, unless the same cards still lie there."""
        seen, last = self._seen, self._seen.pots.last
        before = [track for track in seen.tracker.tracks if track.landed < seen.began and not track.is_back]
        faces = [track for track in before if track.is_open or (last and track in last.faces and not last.is_swept)]
        if any(face.last_seen >= seen.began and face.has_stayed for face in faces):
            return
        begun = min(sum(face.is_open and face.has_stayed for face in faces) / max(sum(expecting.cards), 1), 1)
        for pot in seen.pots.recent:
            pot.is_settled = True
        for face in faces:
            seen.pots.close(face)
        if any(expecting.cards) and (last or faces):
            in_view = (track for track in seen.tracker.tracks if track.last_seen == seen.t and track.is_back)
            has_left = bool(expecting.is_war and last and not any(map(last.is_near, in_view)))
            yield Unseen(seen.t, Cause.PICTURE_GAP, flips_in(seconds, begun), pot_has_left=has_left)
