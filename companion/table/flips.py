"""The flip that the stories amount to: its cards, and the chance that calling it would be right."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from companion.rules import inputs
from companion.rules.cards import Card, Plays
from companion.rules.reasons import Cause
from companion.table import settings
from companion.table.expecting import Expecting
from companion.table.odds import chances, log_odds
from companion.table.pictures import Pictures
from companion.table.seats import Seats
from companion.table.stories import Story
from companion.table.tracks import Track, distance
from companion.table.whose import FROM_MEMORY
from companion.vision.sighting import READABLE, Reading


@dataclass(frozen=True, eq=False)
class Laid:
    """`reading` has taken in what the game has shown so far, while the track's has not."""

    seat: int
    track: Track
    reading: Reading


@dataclass(frozen=True, eq=False)
class Flip:
    """`cards` are in seat order. `rivals` are all the stories of a whole flip, this one's first."""

    story: Story
    rivals: Sequence[Story]
    cards: tuple[Laid, ...]
    plays: Plays
    chance_of_any: float
    chance_of_story: float
    joker_seat: int | None  # whose card is of a rank that is not in play

    @classmethod
    def of(cls, stories: Sequence[Story], seats: Seats, pictures: Pictures, expecting: Expecting) -> "Flip | None":
        whole = [story for story in stories if story.is_whole and story.cards]
        if not whole:
            return None
        cards = []
        for seat in range(len(expecting.cards)):
            for track in seats.in_order_played(seat, [track for owner, track in whole[0].cards if owner == seat]):
                reading = pictures.reading_of(track)
                # The prior never makes a card of a faint guess, which may be a back with pictures on it.
                is_weighed = reading.confidence < 0.99 and (reading.confidence >= 0.5 or reading.is_face > 0.9)
                cards.append(Laid(seat, track, reading.weighted(expecting.prior(seat)) if is_weighed else reading))
        plays = tuple(tuple(c.reading.card for c in cards if c.seat == seat) for seat in range(len(expecting.cards)))
        chance_of_story = sum(story.chance for story in whole if _ranks(story) == _ranks(whole[0]))
        joker = next((c.seat for c in cards if c.reading.card.rank not in expecting.rules.scoring.values), None)
        return cls(whole[0], whole, tuple(cards), plays, sum(story.chance for story in whole), chance_of_story, joker)

    @property
    def has_joker(self) -> bool:
        return self.joker_seat is not None

    @property
    def chance(self) -> float:
        return self.chance_of_story * self.chance_of_ranks

    @property
    def chance_of_ranks(self) -> float:
        return math.prod(laid.reading.confidence for laid in self.cards) * (not self.has_joker)

    def chance_of_ranks_if_taken_by(self, seat: int, expecting: Expecting) -> float:
        """A rank that would have given the pot to somebody else is ruled out."""
        if not expecting.may_take(seat, self.plays):
            return 0.0
        chance = self.chance_of_ranks
        for laid in self.cards:
            shares = zip(READABLE, laid.reading.ranks.tolist(), strict=True)
            chance /= 1 - sum(share for rank, share in shares if not expecting.may_take(seat, self._with(laid, rank)))
        return chance

    def _with(self, changed: Laid, rank: str) -> Plays:
        cards = [(laid.seat, Card(rank) if laid is changed else laid.reading.card) for laid in self.cards]
        return tuple(tuple(card for owner, card in cards if owner == seat) for seat in range(len(self.plays)))

    @property
    def is_unread(self) -> bool:
        return self.chance_of_ranks < min(settings.NEEDED_OF_READING.values())

    def as_seen(self, t: float, pictures: Pictures) -> inputs.Flip:
        """Without what the piles' memory has added, so that it can't confirm itself."""
        tracks, odds = [laid.track for laid in self.cards], {}
        for story in (story for story in self.rivals if {*story.tracks} == {*tracks}):
            seats = {track: seat for seat, track in story.cards}
            seen = ({name: each for name, each in clues.items() if name != FROM_MEMORY} for clues in story.whose)
            odds[tuple(seats[track] for track in tracks)] = sum(map(log_odds, seen))
        shares = sorted(zip(odds, chances([*odds.values()]), strict=True), key=lambda way: -way[1])
        owners = tuple((seats, round(share * self.chance_of_any, 5)) for seats, share in shares[: settings.MOST_OWNERS])
        readings = [pictures.reading_of(track) for track in tracks]
        ranks, suits = ([np.round(getattr(each, part), 4).tolist() for each in readings] for part in ("ranks", "suits"))
        return inputs.Flip(t, self.plays, tuple(map(tuple, ranks)), (), tuple(map(tuple, suits)), owners)

    def _is_followed_by(self, other: "Flip") -> bool:
        are_others = not set(self.story.tracks) & set(other.story.tracks) and _ranks(self.story) != _ranks(other.story)
        return (
            are_others and min(track.landed for track in other.story.tracks) > self.story.landed + settings.GAP_SECONDS
        )

    def supersedes(self, earlier: "Flip | None") -> bool:
        """As the account of what lies uncalled. The next flip does not, nor does the doubt that its cards bring."""
        if earlier is None or not all(track.is_open for track in earlier.story.tracks):
            return True
        is_weaker = set(self.story.tracks) & set(earlier.story.tracks) and self.chance < earlier.chance
        is_later = self.story.landed > earlier.story.landed + settings.GAP_SECONDS
        is_beside = is_later and not any(track.is_gone for track in earlier.story.tracks)
        return not (is_weaker or is_beside or earlier._is_followed_by(self))

    def is_over_by(self, t: float, newest: "Flip | None", expecting: Expecting) -> bool:
        """Its cards lay there for a while, and now they have gone or the next flip has landed."""
        tracks = self.story.tracks
        lay = min(track.last_there for track in tracks) - self.story.landed
        is_open = all(track.is_open for track in tracks) and tuple(map(len, self.plays)) == expecting.cards
        in_view = [track for track in tracks if t - track.last_there <= settings.CARRIED_HOME_SECONDS]
        are_moved = all(distance(track.centre, track.place) > track.length / 2 for track in in_view)
        has_gone = len(in_view) < len(tracks) and are_moved
        is_followed = newest and not newest.is_unread and self._is_followed_by(newest)
        return is_open and lay > settings.LAYING_SECONDS and bool(has_gone or is_followed)

    def named_by(self, plays: Plays) -> dict[Track, Card]:
        """Which card is which in a typed flip. Nothing, if it can't be this one."""
        if [*map(len, plays)] != [*map(len, self.plays)]:
            return {}
        pairs = [*zip(self.cards, (card for play in plays for card in play), strict=True)]
        fits = (
            laid.reading.ranks[READABLE.index(card.rank)] > 0.02 or laid.reading.confidence < 0.5
            for laid, card in pairs
        )
        return {laid.track: card for laid, card in pairs} if all(fits) else {}

    def is_due(self, t: float) -> bool:
        """Whether calling it now is likely to cost less than waiting."""
        needs = (self.chance_of_story, settings.NEEDED_OF_STORY), (self.chance_of_ranks, settings.NEEDED_OF_READING)
        return all(track.has_rested for track in self.story.tracks) and all(
            chance >= np.interp(t - self.story.landed, [*by], [*by.values()]) for chance, by in needs
        )

    def may_be_held_piles(self, t: float) -> bool:
        """A pile that is picked up shows its bottom card, and the true flip lands a moment later."""
        apart = (distance(one.place, other.place) / one.length for one, other in combinations(self.story.tracks, 2))
        return max(apart, default=0) > settings.PILES_APART_LENGTHS and t - self.story.landed < settings.LAYING_SECONDS

    @property
    def least_read(self) -> Laid:
        return min(self.cards, key=lambda laid: laid.reading.confidence)

    @property
    def spread(self) -> float:
        """In seconds, between the first seat to finish laying and the last."""
        ends = {laid.seat: laid.track.landed for laid in sorted(self.cards, key=lambda laid: laid.track.landed)}
        return max(ends.values()) - min(ends.values())

    def obstacle(self) -> tuple[int | None, Cause]:
        """What most keeps it from being called, and whose card that is."""
        worst = self.least_read
        if self.has_joker and worst.reading.confidence > 0.5:
            return self.joker_seat, Cause.JOKER
        if any(clues.get("beside a war's pot") for clues in self.story.which):
            return None, Cause.POT_NOT_TAKEN
        if self.chance_of_story / self.chance_of_any < worst.reading.confidence:
            return None, Cause.WHOSE_CARD
        return worst.seat, Cause(worst.track.latest.trouble)


def _ranks(story: Story) -> list[tuple[int, int]]:
    return sorted((seat, int(track.reading.ranks.argmax())) for seat, track in story.cards)
