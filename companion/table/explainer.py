"""Gathers what has been seen, and asks which stories explain it."""

import math
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from companion.rules.cards import Counts, Plays
from companion.setup.sides import DIRECTIONS
from companion.table import settings
from companion.table.expecting import Expecting
from companion.table.flips import Flip
from companion.table.movements import Laying, Movements
from companion.table.odds import log_odds
from companion.table.pictures import Pictures
from companion.table.pots import Pot, Pots
from companion.table.seats import CLOCKWISE, Seats, guess_sides
from companion.table.stories import Story, likeliest
from companion.table.tracks import Track, Tracker
from companion.table.which import WhichCards
from companion.table.whose import WhoseCards, by_movement
from companion.vision.sighting import Look


class Explainer:
    """`began` is the time of the first look, or the first after a gap, and `stuttered` of the last skip in them."""

    def __init__(self, sides: tuple[str, ...], lying: Plays) -> None:
        self.tracker, self.movements, self.pots = Tracker(), Movements(), Pots()
        self.seats, self.pictures = Seats(sides), Pictures()
        self.t, self.began, self.stuttered = 0.0, math.inf, -math.inf
        self._lying = {card.rank for play in lying for card in play}
        self._layings: WeakKeyDictionary[Track, tuple[object, Laying]] = WeakKeyDictionary()
        self._weighed: dict[Counts, tuple[object, list[Story]]] = {}

    def see(self, look: Look, follows_a_gap: bool) -> None:
        if look.t - self.t > settings.STUTTER_SECONDS:
            self.stuttered = look.t
        self.t, self.began = look.t, look.t if follows_a_gap else min(self.began, look.t)
        if follows_a_gap:
            self.tracker.lose_sight(look.t)
        self.tracker.update(look)
        self.movements.update(look)

    def open_faces(self, expecting: Expecting) -> list[Track]:
        """Those that may be part of the flip that is due. Any that can be no longer are closed."""
        is_idle = not (any(expecting.cards) or expecting.out)
        for track in (track for track in self.tracker.tracks if track.is_open):
            was_there = track.landed - self.began < settings.LAYING_SECONDS and not self.pots.last
            was_lying = was_there and track.reading.confidence > 0.5 and track.reading.card.rank in self._lying
            if was_lying or is_idle or self.t - track.last_there > settings.OPEN_SECONDS:
                self.pots.close(track)
        faces = [track for track in self.tracker.tracks if track.is_open and not track.is_back]
        return sorted(faces, key=lambda face: -face.score * face.shown)[: sum(expecting.cards) + settings.SPARE_FACES]

    def seats_for(self, faces: Sequence[Track], due: Sequence[int]) -> Seats:
        """Until the seats are known, those that the latest cards suggest."""
        if self.seats.sides:
            return self.seats
        seats_due = [seat for seat, count in enumerate(due) for _ in range(count)]
        latest = sorted(faces, key=lambda face: (face.reading.confidence > 0.5, face.landed))[-len(seats_due) :]
        if len(latest) < len(seats_due):
            return self.seats
        places = [face.place / latest[0].length for face in latest]
        ways = [self.laying(face, CLOCKWISE).shares @ [DIRECTIONS[side] for side in CLOCKWISE] for face in latest]
        places = [place + way for place, way in zip(places, ways, strict=True)]
        return Seats(guess_sides(places, seats_due, len(due)))

    def _age(self, face: Track) -> tuple[float, float]:
        """It stops changing once the hand that laid the card has had time to leave."""
        return face.landed, min(self.t - face.landed, settings.LAYING_SPAN_SECONDS[1])

    def laying(self, face: Track, sides: Sequence[str]) -> Laying:
        if face not in self._layings or self._layings[face][0] != (self._age(face), sides):
            self._layings[face] = (self._age(face), sides), self.movements.laying(face, sides)
        return self._layings[face][1]

    def may_have_laid(self, seat: int, face: Track) -> bool:
        """Its lane stirred, unless no movement is seen at this table."""
        laying = self.laying(face, self.seats.sides)
        return not self.movements.is_seen or bool(laying.came[seat] + laying.left[seat] > settings.LANE_STIRRED / 2)

    def learn_from_taking(self, pot: Pot, is_as_called: bool) -> None:
        """Where the winner takes the pot, the call was right, and movement that said otherwise was wrong.

        A loser who takes it casts a doubt on all the evidence, unless the way that the cards came agrees with them.
        """
        habits, cards = self.seats.habits, zip(pot.owners, pot.faces, strict=False)
        for_the_call = sum(log_odds(by_movement(self.laying(face, self.seats.sides), seat)) for seat, face in cards)
        if is_as_called:
            habits.layings.learn(for_the_call < -1)
        elif for_the_call < 1:
            habits.anywhere.learn(1)
        habits.takings.learn(not is_as_called and for_the_call > -1)

    def stories(self, faces: Sequence[Track], due: Counts, expecting: Expecting) -> list[Story]:
        if not (faces and any(due) and (seats := self.seats_for(faces, due)).sides):
            return []
        news = [(face, face.reading, face.has_rested, face.is_gone, self._age(face)) for face in faces]
        known = news, expecting, self.t // settings.WEIGHING_SECONDS
        if due not in self._weighed or self._weighed[due][0] != known:
            layings = {face: self.laying(face, seats.sides) for face in faces}
            which = WhichCards(self.began, self.movements, expecting, seats, self.pots, self.tracker.tracks, layings)
            whose = WhoseCards(expecting, seats, self.movements, layings)
            self._weighed[due] = known, likeliest(faces, due, which, whose)
        return self._weighed[due][1]

    def flip_in(self, stories: Sequence[Story], faces: Sequence[Track], expecting: Expecting) -> Flip | None:
        return Flip.of(stories, self.seats_for(faces, expecting.cards), self.pictures, expecting) if stories else None
