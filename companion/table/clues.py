"""The evidence for a story, as named numbers. A story's log odds are their sum, each times its fitted weight.

Most clues run from 0 to 1. The bare numbers here only set their scales, in seconds and card lengths.
"""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from itertools import combinations

import numpy as np

from companion.table import settings
from companion.table.expecting import Expecting
from companion.table.hands import Hands, Laying
from companion.table.pots import Pots, seem_taken, taker_of
from companion.table.seats import Owned, Seats, nearness
from companion.table.tracks import Track, odds_of_one_card
from companion.vision.geometry import Array

Clues = dict[str, float]


@cache
def weights() -> Clues:
    return dict(json.loads(files(__package__).joinpath("weights.json").read_bytes())["weights"])


def log_odds(clues: Clues) -> float:
    known = weights()
    return sum(known[name] * value for name, value in clues.items())


def _ramp(value: float, start: float, end: float) -> float:
    """0 up to `start`, and rising to 1 at `end`."""
    return min(max((value - start) / (end - start), 0.0), 1.0)


def _lead(signs: Array, seat: int) -> float:
    """Of one seat over the best of the others."""
    values = signs.tolist()
    return float(values.pop(seat) - max(values))


@dataclass(frozen=True)
class Evidence:
    """All that is known. `began` is the time of the first look, or the first after a gap."""

    began: float
    expecting: Expecting
    seats: Seats
    pots: Pots
    hands: Hands
    tracks: Sequence[Track]
    _repeats: dict[Track, tuple[float, float]] = field(default_factory=dict)

    def _was_there(self, track: Track) -> bool:
        return track.landed - self.began < settings.GONE_SECONDS and self.hands.bearing_of_layer(track) is None

    def _far_from_play(self, track: Track) -> float:
        return _ramp(self.seats.lengths_from_play(track.place, track.length), 1, 2)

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
        if track not in self._repeats:
            again = at_once = 0.0
            for old in self.pots.accounted:
                odds = (odds_of_one_card(old.reading, track.reading, track.shown) / settings.NEW_CARD_ODDS) ** 2
                gap, chance = max(track.landed - old.last_there, 0), odds / (1 + odds)
                again = max(again, chance)
                at_once = max(at_once, chance * math.exp(-((gap / settings.OPEN_SECONDS) ** 2)))
            self._repeats[track] = again, at_once
        return self._repeats[track]

    def of_face(self, track: Track) -> Clues:
        """That a face is a card of the flip that is due, and no old card, peek, pile or stray."""
        seats, pots = self.seats, self.pots
        size = abs(math.log(track.length / (seats.card_length or track.length)))
        doubt = 1 - track.reading.confidence * track.shown
        earlier = [old for old in self.tracks if not old.is_open and old.landed < track.landed]
        beneath = [old.centre for old in earlier if not old.is_back and old.last_there >= track.landed]
        on_old_card = max(nearness(track, beneath), default=0.0) ** 2
        backs = [back for back in self.tracks if back.is_back and back.landed < track.landed]
        piles = [back.centre for back in backs if back.rested > settings.GAP_SECONDS]
        successors = [
            new.place
            for new in self.tracks
            if 0 < new.landed - track.landed < 0.5 and new.landed > track.last_seen and not new.is_back and new.score
        ]
        last = pots.last
        by_the_pot, by_a_war = self._is_by_the_pot(track), self._may_be_a_peek(track)
        pot_shows = last is not None and last.last_seen_in_place >= track.landed
        dealt = 0 if last else sum(back.landed > max(track.landed - 3, self.began + 1) for back in backs)
        since_taken = min((abs(track.landed - pot.disturbed) for pot in pots.recent), default=math.inf)
        return {
            "card": 1,
            "unread": 1 - track.reading.confidence,
            "no face": 1 - track.reading.is_face,
            "hidden": 1 - track.shown,
            "poor box": 1 - track.score,
            "odd size": _ramp(size, 0.15, 0.65),
            "in flight": not track.has_rested,
            "only glimpsed": (not track.has_rested) * _ramp(track.last_there - track.last_seen, 0, 0.5),
            "lay still": _ramp(track.last_seen - track.landed, 0, 1),
            "read anew in its place": max(nearness(track, successors), default=0) ** 4,
            "left": track.is_gone,
            "far from the play": self._far_from_play(track),
            "there already": self._was_there(track),
            "older than the last flip": bool(last and track.landed < last.landed),
            "on an old card": on_old_card,
            "scrap of an old card": on_old_card * doubt,
            "where no flip lands": min(sum(nearness(track, pots.clutter)), 1),
            "beside an untaken pot": by_the_pot and pot_shows and not by_a_war,
            "on a pot, or in its sweep": by_the_pot and not pot_shows,
            "beside a war's pot": by_a_war,
            "outlasted a war's pot": _ramp(track.last_seen - last.disturbed, 0, 1) if last and by_a_war else 0,
            "where a pile lay": max(nearness(track, piles), default=0) ** 2 * (not self.expecting.is_war),
            "in a deal": _ramp(dealt, 0, 3),
            "came as a pot was taken": math.exp(-((since_taken / settings.CARRIED_HOME_SECONDS) ** 2)),
        }

    def of_owner(self, track: Track, laying: Laying, seat: int) -> Clues:
        """That it is this seat's card."""
        spot, at_war = self.seats.spot_odds(seat, track), self.expecting.is_war
        again, at_once = self._seen_before(track)
        never_came = max(1 - 2 * float(laying.reached[seat]), 0) * (not self._was_there(track))
        return {
            "own hand passed": _lead(laying.passed, seat),
            "own hand had covered it": _lead(laying.covered, seat),
            "own arm aimed": _lead(laying.aimed, seat),
            "own arm aimed, tangled": _lead(laying.tangled, seat),
            "own hand stopped": _lead(laying.stopped, seat),
            "own arm reached": float(laying.reached[seat]),
            "a rival's arm reached": float(laying.reached[seat]) - _lead(laying.reached, seat),
            "own arm never came": never_came * self.seats.by_hand,
            "usual spot": spot * (not at_war),
            "usual spot in a war": spot * at_war,
            "seen lately": again * (not self.expecting.may_repeat[seat]),
            "seen just now": at_once,
        }

    def of_story(self, flip: Owned, is_whole: bool, faces: dict[Track, float], layings: dict[Track, Laying]) -> Clues:
        """That these cards belong together. `faces` has the chance of each open track, taken alone."""
        tracks = [track for _, track in flip]
        if not tracks:
            return {}
        first, last = min(track.landed for track in tracks), max(track.landed for track in tracks)
        ends = [track.last_there for track in tracks]
        are_gone = is_whole and seem_taken(tracks)
        repeats = [self._seen_before(track)[0] * (not self.expecting.may_repeat[seat]) for seat, track in flip]
        separation = self.seats.separation(flip)
        habit = max(math.log(self.seats.uncrossed / (1 - self.seats.uncrossed)), 0) / 2
        least_reach = min(max(layings[track].reached[seat] for track in tracks) for seat, _ in flip)
        one_arm = float(np.min([layings[track].passed for track in tracks], axis=0).max())
        left_out = {track: chance for track, chance in faces.items() if track not in tracks}
        return {
            "whole flip": is_whole,
            "part of a first flip": not (is_whole or self.pots.last),
            "waited": (is_whole and not any(map(self._may_be_a_peek, tracks))) * 2 * _ramp(min(ends) - last, 0, 2),
            "landed apart": min(last - first, 2) ** 0.5,
            "never there together": min(ends) < last,
            "hidden before the last landed": _ramp(last - min(track.last_seen for track in tracks), 0.5, 1.5),
            "one has left": min(max(ends) - min(ends), 1) * (not are_gone),
            "taken together": are_gone,
            "taken by the winner": self._taken_by_winner(flip) if are_gone else 0,
            "own sides": separation,
            "own sides, as is the habit": separation * habit,
            "own sides, with an arm unseen": separation * max(1 - 2 * least_reach, 0),
            "the play has moved": is_whole * min(map(self._far_from_play, tracks)) * len(tracks),
            "one lay there from the start": len({*map(self._was_there, tracks)}) > 1,
            "all seen lately": is_whole * math.prod(repeats),
            "one arm laid all": is_whole * one_arm * _ramp(separation, 0, 1) * (1 - self.seats.by_hand),
            "one card twice": sum(self._chance_of_one_card(*pair) for pair in combinations(tracks, 2)),
            "later cards left out": is_whole * sum(left_out[new] for new in left_out if new.landed > last + 0.5),
            "its seat has laid another since": sum(
                chance * layings[new].stopped[seat]
                for seat, track in flip
                for new, chance in left_out.items()
                if new.landed > track.landed + 0.5
            ),
        }

    def _taken_by_winner(self, flip: Owned) -> float:
        """1 if so, -1 if by a loser or though it was a tie, and 0 if that was not seen."""
        taker, _ = taker_of([track for _, track in flip], self.hands, self.seats.sides)
        seats = range(len(self.seats.sides))
        plays = tuple(tuple(track.reading.card for owner, track in flip if owner == seat) for seat in seats)
        agrees = 0 if taker is None else 1 if self.expecting.may_take(taker, plays) else -1
        return agrees * min(track.reading.confidence for _, track in flip)

    def _chance_of_one_card(self, one: Track, other: Track) -> float:
        """Two tracks of one card lie on each other, and seldom show at once."""
        alike = odds_of_one_card(one.reading, other.reading, min(one.shown, other.shown))
        return float(np.square(nearness(one, [other.place])[0]) * alike / (1 + alike))
