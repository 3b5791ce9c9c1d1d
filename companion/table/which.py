"""The clues to which faces are the flip that is due, and no old card, peek, pile or stray.

The bare numbers here only set the clues' scales, in seconds and card lengths.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from companion.table import settings
from companion.table.expecting import Expecting
from companion.table.movements import Laying, Movements
from companion.table.odds import Clues, ramp
from companion.table.pots import Pots, seem_taken
from companion.table.seats import Seats, nearness
from companion.table.tracks import Track, distance, odds_of_one_card


@dataclass(frozen=True)
class WhichCards:
    """`began` is the time of the first look, or the first after a gap."""

    began: float
    movements: Movements
    expecting: Expecting
    seats: Seats
    pots: Pots
    tracks: Sequence[Track]
    layings: Mapping[Track, Laying]
    _faces: dict[Track, Clues] = field(default_factory=dict)

    def _showed_at_once(self, track: Track) -> bool:
        return track.landed - self.began < settings.GONE_SECONDS

    def _was_there(self, track: Track) -> bool:
        return self._showed_at_once(track) and self.layings[track].brought < 0.5

    def _lengths_from_middle(self, track: Track) -> float:
        return distance(track.place, self.movements.middle) / track.length

    def _is_by_the_pot(self, track: Track) -> bool:
        """It landed before the last pot was taken."""
        last = self.pots.last
        return bool(last and last.winner is not None and track.landed <= min(last.last_there, last.disturbed))

    def _may_be_a_peek(self, track: Track) -> bool:
        """The war's pot must have been seen lately, or one that left unnoticed would hide the next flips."""
        last = self.pots.last
        if not (last and last.was_war and track.landed - last.landed < settings.PEEKING_SECONDS):
            return False
        shows = any(face.has_stayed and track.landed - face.last_seen < settings.OPEN_SECONDS for face in last.faces)
        return shows and self._is_by_the_pot(track)

    def _seen_before(self, track: Track) -> tuple[float, float]:
        """The chance that it is a card already accounted for, and one that was there until a moment ago."""
        # From a small pile, a card long unseen is likelier to have come round than to have lain covered.
        patience = settings.REMEMBERED_SECONDS if any(self.expecting.may_repeat) else math.inf
        again = at_once = 0.0
        for old in self.pots.accounted:
            odds = (odds_of_one_card(old.reading, track.reading, track.shown) / settings.NEW_CARD_ODDS) ** 2
            gap, chance = max(track.landed - min(old.last_there, old.last_seen + patience), 0), odds / (1 + odds)
            again = max(again, chance)
            at_once = max(at_once, chance * math.exp(-((gap / settings.OPEN_SECONDS) ** 2)))
        return again, at_once

    def of_face(self, track: Track) -> Clues:
        self._faces[track] = self._of_sight(track) | self._of_place(track) | self._of_arrival(track)
        return self._faces[track]

    def _of_sight(self, track: Track) -> Clues:
        """What the card itself shows."""
        size = abs(math.log(track.length / (self.seats.card_length or track.length)))
        again, at_once = self._seen_before(track)
        lying = (old for old in self.layings if old.has_rested and old.landed < track.landed - settings.LAYING_SECONDS)
        likenesses = (float(old.reading.ranks @ track.reading.ranks) for old in lying)
        may_repeat = any(self.expecting.may_repeat)
        return {
            "card": 1,
            "unread": 1 - track.reading.confidence,
            "no face": 1 - track.reading.is_face,
            "hidden": 1 - track.shown,
            "poor box": 1 - track.score,
            "odd size": ramp(size, 0.15, 0.65),
            "in flight": not track.has_rested,
            "only glimpsed": (not track.has_rested) * ramp(track.last_there - track.last_seen, 0, 0.5),
            "lay still": ramp(track.last_seen - track.landed, 0, 1),
            "left": track.is_gone,
            "seen lately": again * (not may_repeat),
            "seen lately, with a small pile": again * may_repeat,
            "seen just now": at_once * (not may_repeat),
            "seen just now, with a small pile": at_once * may_repeat,
            "a glimpse of a card that lay there": max(likenesses, default=0) * (not track.has_rested),
        }

    def _of_place(self, track: Track) -> Clues:
        """Where it lies, and on what."""
        earlier = [old for old in self.tracks if old.landed < track.landed]
        faces = [old for old in earlier if not (old.is_open or old.is_back) and old.last_there >= track.landed]
        on_old_card = max(nearness(track, (old.centre for old in faces)), default=0.0) ** 2
        piles = [old.centre for old in earlier if old.is_back and old.rested > settings.GAP_SECONDS]
        outlasting = (new for new in self.layings if new.score and new.last_seen > track.last_seen)
        successors = [new.place for new in outlasting if abs(new.landed - track.landed) < 0.5]
        spot = max(self.seats.spot_odds(seat, track) for seat in range(len(self.seats.sides)))
        is_by_a_tie = bool(self.expecting.is_war and self.pots.last and self.pots.last.is_near(track))
        from_play = self.seats.lengths_from_play(track.place, track.length)
        return {
            "a usual spot": spot * (not self.expecting.is_war),
            "no spot is known yet": not self.seats.flips,
            "a plain card by the tie": is_by_a_tie * ramp(track.reading.confidence, 0.8, 1) * track.is_whole,
            "far from the play": ramp(from_play, 1, 2),
            "where no flip lands": min(sum(nearness(track, self.pots.clutter)), 1),
            "where a pile lay": max(nearness(track, piles), default=0) ** 2 * (not self.expecting.is_war),
            "on an old card": on_old_card,
            "scrap of an old card": on_old_card * (1 - track.reading.confidence * track.shown),
            "read anew in its place": max(nearness(track, successors), default=0) ** 4,
        }

    def _of_arrival(self, track: Track) -> Clues:
        """When it came, and how."""
        last, laying = self.pots.last, self.layings[track]
        by_the_pot, by_a_war = self._is_by_the_pot(track), self._may_be_a_peek(track)
        pot_shows = last is not None and last.last_seen_in_place >= track.landed
        outlasted = ramp(track.last_seen - last.disturbed, 0, 1) if last and by_a_war else 0
        dealing = max(track.landed - 3, self.began + 1), track.landed
        dealt = 0 if last else sum(old.is_back and dealing[0] < old.landed < dealing[1] for old in self.tracks)
        unclear_at_first = self._showed_at_once(track) * ramp(track.reading.confidence, 1, 0.8)
        unbrought = ramp(laying.brought, 0.6, 0.1) * self.movements.is_seen
        is_held = max(ramp(self._lengths_from_middle(track), 1.3, 2), ramp(track.shown, 0.95, 0.8))
        since_taken = min((abs(track.landed - pot.disturbed) for pot in self.pots.recent), default=math.inf)
        return {
            "brought from one side": float(laying.shares.max()),
            "nothing brought it": unbrought,
            "held from the first": (unbrought or self._showed_at_once(track)) * (not self.seats.flips) * is_held,
            "unclear, and there already": unclear_at_first,
            "the same, out where piles lie": unclear_at_first * ramp(self._lengths_from_middle(track), 1, 2),
            "older than the last flip": bool(last and track.landed < last.landed),
            "beside an untaken pot": by_the_pot and pot_shows and not by_a_war,
            "on a pot": by_the_pot and not pot_shows,
            "glimpsed in a pot's sweep": by_the_pot * (not pot_shows) * ramp(track.last_seen - track.landed, 1, 0),
            "beside a war's pot": by_a_war - outlasted,
            "outlasted a war's pot": outlasted,
            "in a deal": ramp(dealt, 0, 3),
            "came as a pot was taken": math.exp(-((since_taken / settings.CARRIED_HOME_SECONDS) ** 2)),
        }

    def of_flip(self, tracks: Sequence[Track], is_whole: bool, faces: Mapping[Track, float]) -> Clues:
        """That these cards belong together. `faces` has the chance of each open face, taken alone."""
        if not tracks:
            return {}
        first, last = min(track.landed for track in tracks), max(track.landed for track in tracks)
        ends, are_gone = [track.last_there for track in tracks], is_whole and seem_taken(tracks)
        left_out = {track: chance for track, chance in faces.items() if track not in tracks and track.has_rested}

        outermost = max(map(self._lengths_from_middle, tracks))

        def of_each(name: str) -> list[float]:
            return [self._faces[track][name] for track in tracks]

        return {
            "whole flip": is_whole,
            "part of a first flip": not (is_whole or self.pots.last),
            "waited": (is_whole and not any(of_each("beside a war's pot"))) * 2 * ramp(min(ends) - last, 0, 2),
            "landed apart": min(last - first, 2) ** 0.5 * (not self.expecting.is_war),
            "landed apart in a war": min(last - first, 2) ** 0.5 * self.expecting.is_war,
            "never there together": min(ends) < last,
            "hidden before the last landed": ramp(last - min(track.last_seen for track in tracks), 0.5, 1.5),
            "one has left": min(max(ends) - min(ends), 1) * (not are_gone),
            "taken together": are_gone,
            "the rest never came": not is_whole and all(track.is_gone for track in tracks),
            "the play has moved": is_whole * sum(of_each("far from the play")) * min(of_each("far from the play")),
            "one lay there from the start": len({*map(self._was_there, tracks)}) > 1,
            "all seen lately": is_whole * math.prod(of_each("seen lately")),
            "one card twice": sum(_chance_of_one_card(*pair) for pair in combinations(tracks, 2)),
            "later cards left out": is_whole * sum(left_out[new] for new in left_out if new.landed > last + 0.5),
            "a card nearer the middle is left out": sum(
                chance * ramp(outermost - self._lengths_from_middle(other), 0, 1) for other, chance in left_out.items()
            )
            / (1 + self.seats.flips),
            "its partner is left out": sum(left_out[old] for old in left_out if abs(old.landed - first) < 0.5)
            * ramp(last - first, 0.5, 1.5),
            "its hand has laid another since": sum(
                chance * float(self.layings[new].shares @ self.layings[track].shares)
                for track in tracks
                for new, chance in left_out.items()
                if new.landed > track.landed + 0.5
            ),
        }


def _chance_of_one_card(one: Track, other: Track) -> float:
    """Two tracks of one card lie on each other, and seldom show at once."""
    alike = odds_of_one_card(one.reading, other.reading, min(one.shown, other.shown))
    return nearness(one, [other.place])[0] ** 2 * alike / (1 + alike)
