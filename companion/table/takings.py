"""Watches each pot leave the table, and holds its taker against its winner."""

from collections.abc import Iterator

from companion.rules.events import Foul
from companion.rules.reasons import Cause, FoulKind
from companion.table import fouls, settings
from companion.table.expecting import Expecting
from companion.table.explainer import Explainer
from companion.table.pots import Pot, taker_of
from companion.table.reports import LostCount, Report, Swept, SweptUnread


class Takings:
    def __init__(self, seen: Explainer) -> None:
        self._seen = seen
        self._owed: tuple[float, int, int] | None = None  # since when, by whom, and how many cards

    def _taker(self, pot: Pot) -> tuple[int | None, float]:
        return taker_of(pot.faces, self._seen.hands, self._seen.seats.sides)

    def update(self, expecting: Expecting) -> Iterator[Report]:
        seen = self._seen
        for pot in (pot for pot in seen.pots.recent if not (pot.is_swept and pot.is_settled) and pot.has_left):
            if not pot.is_swept:
                pot.is_swept, pot.disturbed = True, min(pot.last_there, seen.t)
                if pot is seen.pots.last and not expecting.is_war:
                    yield Swept(self._taker(pot)[0])
            if not pot.is_settled and seen.t - pot.disturbed >= settings.CARRIED_HOME_SECONDS:
                yield from self._tie_taken(pot, expecting) if pot.winner is None else self._won_taken(pot, expecting)

    def _tie_taken(self, pot: Pot, expecting: Expecting) -> Iterator[Report]:
        """A tie has left the table with no flip called, unless its cards were only tidied or covered."""
        later = [track for track in self._seen.tracker.tracks if track.landed > pot.landed and pot.is_near(track)]
        if pot.is_gone and all(track.is_gone for track in later):
            pot.is_settled, taker = True, self._taker(pot)[0]
            if expecting.is_war and taker is not None:
                for track in later:
                    self._seen.pots.close(track)
                yield SweptUnread(taker)

    def _won_taken(self, pot: Pot, expecting: Expecting) -> Iterator[Report]:
        pot.is_settled, (taker, plainly) = True, self._taker(pot)
        if taker is None or pot.winner is None or expecting.are_partners(taker, pot.winner):
            return
        needed = 1 - (1 - settings.PLAIN_TAKING) / (len(pot.faces) - 1 or 1)
        if plainly > needed and not fouls.may_be_pushed(pot, taker, self._seen):
            if not pot.is_sure:  # the call is likelier to have been wrong than the taker
                yield LostCount(Cause.WRONG_PILE, pot.size, taker)
                return
            self._owed = self._seen.t, taker, pot.size
            if self._seen.stuttered < pot.landed:
                yield Foul(taker, FoulKind.WRONG_TAKER, owner=pot.winner)

    def still_owed(self, first_landing: float, length: float) -> Iterator[Report]:
        """At the next flip: doubt, unless the wrong taker has reached out again to hand the cards over."""
        if self._owed:
            (since, taker, cards), self._owed, seen = self._owed, None, self._seen
            until = first_landing - settings.LAYING_SECONDS
            if not seen.hands.trips(taker, seen.seats.sides, since, until, 2 * length):
                yield LostCount(Cause.WRONG_TAKER, cards, taker)

    def after_a_gap(self, expecting: Expecting) -> Iterator[Report]:
        """Play may have gone on, unless the same cards still lie there."""
        seen, last = self._seen, self._seen.pots.last
        before = [track for track in seen.tracker.tracks if track.landed < seen.began and not track.is_back]
        faces = [track for track in before if track.is_open or (last and track in last.faces and not last.is_swept)]
        if any(face.last_seen >= seen.began and face.has_stayed for face in faces):
            return
        for pot in seen.pots.recent:
            pot.is_settled = True
        for face in faces:
            seen.pots.close(face)
        if any(expecting.cards) and (last or faces):
            in_view = (track for track in seen.tracker.tracks if track.last_seen == seen.t)
            has_gone = bool(expecting.is_war and last and not any(map(last.is_near, in_view)))
            yield LostCount(Cause.PICTURE_GAP, expecting.at_stake, None, True, has_gone)
