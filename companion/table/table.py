"""From looks to calls: tracks and movement, then the stories that explain them, then whether to call, wait or ask."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from weakref import WeakKeyDictionary

from companion.rules.cards import Card, Plays
from companion.rules.inputs import Held
from companion.table import settings
from companion.table.backs import backs_before
from companion.table.expecting import Expecting
from companion.table.explainer import Explainer
from companion.table.flips import Flip, Laid
from companion.table.pictures import CLEAR_CHANCE
from companion.table.pots import Pot, plain_taker, seem_taken, takers_of
from companion.table.questions import Questions
from companion.table.reports import Report, SeenFlip
from companion.table.stories import Story
from companion.table.takings import Takings, unread_battle
from companion.table.tracks import Track
from companion.vision.geometry import Array
from companion.vision.sighting import Blindness, Look, Reading


class Table:
    """`stories` and `flip` are what it makes of the last look. `lying` are cards in view at first that are no flip."""

    def __init__(self, sides: tuple[str, ...] = (), lying: Plays = ()) -> None:
        self.seen = Explainer(sides, lying)
        self.stories: list[Story] = []
        self.flip: Flip | None = None
        self._takings, self._questions = Takings(self.seen), Questions(self.seen)
        self._uncalled: Flip | None = None
        self._played = WeakKeyDictionary[Track, float]()  # the best chance that each face has had of being in a flip
        self._gap_ended, self._gap_seconds = math.inf, 0.0

    def update(self, look: Look, expecting: Expecting) -> list[Report]:
        if look.blind in (Blindness.BLACK, Blindness.CHANGED):
            return []
        follows_a_gap = look.unseen >= settings.GAP_SECONDS and not look.blind
        self.seen.see(look, follows_a_gap)
        if follows_a_gap:
            self._gap_ended, self._gap_seconds = look.t, look.unseen
        if self._gap_ended < math.inf:
            if look.t - self._gap_ended < settings.GONE_SECONDS:
                return []
            self._gap_ended = math.inf
            return [*self._takings.after_a_gap(self._gap_seconds, expecting)]
        if reports := [*self._takings.update(look, expecting)]:
            return reports  # the game moves on first, and the next look sees the rest
        faces = self.seen.open_faces(expecting)
        if (seat := self._not_out(faces, expecting)) is not None:
            has_lain = look.t - max(face.landed for face in faces) >= settings.GAP_SECONDS
            return [Held(look.t, (seat,))] if has_lain else []
        self.stories = self.seen.stories(faces, expecting.cards, expecting)
        self.flip = self.seen.flip_in(self.stories, faces, expecting)
        return self._decide(faces, expecting)

    def _not_out(self, faces: list[Track], expecting: Expecting) -> int | None:
        """A seat that should have no cards, and has laid one."""
        if not (expecting.out and self.seen.seats.flips):
            return None
        everyone = tuple(max(count, 1) for count in expecting.cards)
        stories = self.seen.stories([face for face in faces if not face.is_gone], everyone, expecting)
        chances = defaultdict[int, float](float)
        for story in stories:
            for seat in {seat for seat, card in story.cards if self.seen.may_have_laid(seat, card)}:
                chances[seat] += story.chance
        return next((seat for seat in expecting.out if chances[seat] > settings.NEEDED_ALONE), None)

    def _decide(self, faces: list[Track], expecting: Expecting) -> list[Report]:
        t, flip, best = self.seen.t, self.flip, next(iter(self.stories), None)
        flip = flip if flip and flip.chance_of_any > settings.WORTH_ASKING else None
        if (earlier := self._uncalled) and earlier.is_over_by(t, flip, expecting):
            return self._taken_uncalled(earlier, faces, expecting)
        if flip:
            self._uncalled = flip if flip.supersedes(earlier) else earlier
            if seem_taken(flip.story.tracks):
                return self._taken_uncalled(flip, faces, expecting)
            if flip.is_due(t) and (self.seen.seats.flips or not flip.may_be_held_piles(t)):
                return self._call(flip, faces, expecting)
        chances = {face: sum(story.chance for story in self.stories if face in story.tracks) for face in faces}
        for face in (face for face in faces if face.has_rested):
            self._played[face] = max(self._played.get(face, 0), chances[face])
        played = [face for face, chance in chances.items() if chance > settings.WORTH_ASKING]
        if played and all(t - face.last_there > settings.CARRIED_HOME_SECONDS for face in played):
            return self._taken_alone(played, max(self._played.get(face, chances[face]) for face in played), expecting)
        return [*self._questions.about(self.flip, best, expecting)]

    def _taken_alone(self, faces: list[Track], chance: float, expecting: Expecting) -> list[Report]:
        """Part of a flip has left. If every seat's side stirred, the rest lay under a hand or was not recognised."""
        seen, first, sides = self.seen, faces[0], self.seen.seats.sides
        takers = self._takings.takers(faces, with_neighbours=True) if seen.seats.flips else []
        times = first.landed - settings.OPEN_SECONDS, first.last_there - settings.LAYING_SECONDS
        stirred = seen.movements.beyond(faces, sides, *times) if seen.seats.flips else [0] * len(expecting.cards)
        due = {seat for seat, count in enumerate(expecting.cards) if count}
        absent, is_taken = (
            {seat for seat in due if stirred[seat] < settings.REACHED_AREA},
            plain_taker(takers) is not None,
        )
        is_a_battle = len(due - absent) > 1 and len(faces) == sum(expecting.cards[seat] for seat in due - absent)
        if absent and is_a_battle and is_taken and expecting.may_be_short_of_players:
            return [Held(seen.t, tuple(sorted(absent)), has_cards=False)]
        if is_taken and not absent:
            self._account_for(faces, plain_taker(takers), expecting).is_settled = True
            return [unread_battle(seen.t, chance, takers)]
        for face in faces:
            seen.pots.close(face)
        # With nothing from the other seats it may have been shown in the deal, or only looked at.
        was_a_flip = seen.seats.flips and (not absent or (chance > settings.NEEDED_ALONE and first.has_rested))
        return [unread_battle(seen.t, settings.WORTH_ASKING * chance, [])] if was_a_flip else []

    def _taken_uncalled(self, flip: Flip, faces: list[Track], expecting: Expecting) -> list[Report]:
        """Cards that came and left, or were played over, were a battle, read or not. No more will be seen of them."""
        seen, tracks = self.seen, flip.story.tracks
        seats, is_taken = seen.seats_for(faces, expecting.cards), seem_taken(tracks)
        takers = takers_of(tracks, seen.movements, seats) if is_taken and seats.sides else []
        taker, is_won = plain_taker(takers), expecting.winner_of(flip.plays) is not None
        if not any(track.has_rested for track in tracks) and taker is None:
            return []  # they were only carried past
        if taker is None:
            is_read = (is_won or not is_taken) and flip.chance_of_ranks >= settings.NEEDED_ONCE_TAKEN
        else:
            is_read = flip.chance_of_ranks_if_taken_by(taker, expecting) >= settings.NEEDED_ONCE_TAKEN
        if is_read or not flip.is_unread:
            return self._call(flip, faces, expecting)
        if expecting.is_war and not is_taken:  # backs that passed for faces, since a war's flip leaves with its pot
            for track in tracks:
                seen.pots.close(track)
            return []
        self._account_for(tracks, taker, expecting).is_settled = True
        return [replace(unread_battle(seen.t, flip.chance_of_any, takers), pot_has_left=is_taken)]

    def _passed_over(self, faces: list[Track], flip: list[Track]) -> Iterator[Report]:
        """A plain card that was played and has gone, before this flip came, was part of a battle that went unseen."""
        first = min(track.landed for track in flip)
        gone = (face for face in faces if face.last_there < first and face.reading.confidence > 0.9)
        others = (face for face in gone if all(face.reading.likeness(track.reading) < 0.5 for track in flip))
        if self.seen.seats.flips and any(self._played.get(face, 0) > settings.NEEDED_ALONE for face in others):
            yield unread_battle(self.seen.t, settings.WORTH_ASKING, [])

    def _account_for(
        self, faces: list[Track], winner: int | None, expecting: Expecting, owners: Sequence[int] = ()
    ) -> Pot:
        pot = Pot(faces, max(face.landed for face in faces), winner, expecting.is_war, owners)
        self.seen.pots.add(pot, [track for track in self.seen.tracker.tracks if track.last_seen == self.seen.t])
        self.flip = None
        return pot

    def _call(self, flip: Flip, faces: list[Track], expecting: Expecting) -> list[Report]:
        seen, tracks = self.seen, flip.story.tracks
        first = min(track.landed for track in tracks)
        seen.seats = seen.seats_for(faces, expecting.cards)
        reports = [*self._takings.handed_over(first), *self._passed_over(faces, tracks)]
        backs = backs_before(flip.story.cards, seen, expecting.rules.face_down)
        entry = replace(flip.as_seen(seen.t, seen.pictures), backs=backs)
        seen.seats.learn(flip.story.cards)
        pot = self._account_for(tracks, expecting.winner_of(flip.plays), expecting, [s for s, _ in flip.story.cards])
        if fit := flip.story.whose[-1]["taken by the winner"]:
            pot.is_settled |= fit > math.log(settings.PLAIN_TAKER)  # its taking has had its say in the call
        self._uncalled = None
        for face in (face for face in faces if face.landed < first):
            seen.pots.close(face)
        for track in (track for track in tracks if track.reading.confidence >= CLEAR_CHANCE and track.is_whole):
            seen.pictures.learn(track.crop, track.reading.card)
        crops = tuple(laid.track.crop for laid in flip.cards)
        return [*reports, SeenFlip(entry, crops, flip.story.landed, flip.spread)]

    @property
    def unread_card(self) -> Laid | None:
        """The card that keeps a flip from being called."""
        flip = self.flip
        return flip.least_read if flip and flip.chance_of_any > settings.WORTH_ASKING / 10 and flip.is_unread else None

    @property
    def unread_seat(self) -> int | None:
        """Not while the card is only landing."""
        card = self.unread_card
        return card.seat if card and self.seen.t - card.track.landed >= settings.ASK_SECONDS else None

    def settled_until(self, t: float) -> float:
        """Every flip that landed before this moment has been reported."""
        pending = self.flip.story.landed if self.flip and self.flip.chance_of_any > settings.WORTH_ASKING else t
        return max(t - settings.SILENCE_SECONDS, min(t - settings.GONE_SECONDS, pending))

    def name_unread_card(self, card: Card) -> Track | None:
        """A player says what the card is that could not be read. None if there is no such card."""
        if unread := self.unread_card:
            unread.track.name(Reading.certain(card))
        return unread.track if unread else None

    def note_typed_flip(self, plays: Plays, expecting: Expecting) -> list[tuple[Array, Card]]:
        """Its cards may lie in view, and must not be called again. Gives the pictures of those that were unread."""
        named = next(filter(None, (flip.named_by(plays) for flip in (self._uncalled, self.flip) if flip)), {})
        unread = [track for track in named if track.reading.confidence < CLEAR_CHANCE and track.is_whole]
        if not named:
            faces = {face.reading.card.rank: face for face in reversed(self.seen.open_faces(expecting))}
            named = {faces[card.rank]: card for play in plays for card in play if card.rank in faces}
        for track, card in named.items():
            track.name(Reading.certain(card))
        self._uncalled = None
        if any(track.is_open for track in named):
            self._account_for([*named], expecting.winner_of(plays), expecting)
        return [(track.crop, named[track]) for track in unread if track.crop is not None]
