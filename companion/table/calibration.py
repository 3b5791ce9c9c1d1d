"""Setting a table up: advice on the picture, and seats from the cards that the players lay in turn."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from companion.language import ENGLISH
from companion.language.catalogue import catalogue
from companion.rules.cards import Card
from companion.setup.sides import DIRECTIONS
from companion.table.assignment import cheapest_assignment
from companion.table.seats import guess_sides
from companion.table.tracks import Track, Tracker, distance
from companion.vision.geometry import Array, edge_lengths
from companion.vision.reader import DARK_LEVEL, glare_share
from companion.vision.sighting import Look, Sighting

LEAST_CARD_PIXELS = 70
MOST_CARD_SHARE = 0.62  # of the picture's short side: any larger, and a war has no room
LEAST_SQUARENESS = 0.42  # a card's shortest side to its longest, at about 55 degrees off overhead
LAID_SECONDS = 0.7
TOGETHER_SECONDS = 0.3  # of cards that came to rest closer than this, it is not known which was laid first
REPLY_SECONDS = 0.5  # a card that is seen sooner than this after the first look was lying there already
STEADY_SECONDS = 1.0  # advice must hold this long, or a passing hand would set it off
# The most pressing first.
ADVICE = ("no cards", "too dark", "too small", "too large", "too slanted", "edge", "glare", "unclear", "good")


def trouble_with(face: Sighting, size: tuple[int, int]) -> str:
    width, length = edge_lengths(face.quad)
    troubles = {
        "too dark": face.trouble == "too dark",
        "too small": max(width, length) < LEAST_CARD_PIXELS,
        "too large": length > MOST_CARD_SHARE * min(size),
        "edge": face.quad.min() < -0.1 * length or (face.quad - size).max() > 0.1 * length,
        "too slanted": min(width, length) < LEAST_SQUARENESS * max(width, length),
        "glare": face.trouble == "glare" and face.reading.confidence < 0.95,
        "unclear": face.reading.confidence < 0.8,
    }
    return next((trouble for trouble, applies in troubles.items() if applies), "good")


def sides_at(places: list[Array]) -> tuple[str, ...]:
    """A different side for each place, in the same order."""
    offsets = np.array(places) - np.mean(places, axis=0)
    sides = ("left", "right", "top", "bottom")
    gains = offsets @ np.array([DIRECTIONS[side] for side in sides]).T
    return tuple(sides[column] for column in cheapest_assignment(-gains))


@dataclass(frozen=True, eq=False)
class LaidCard:
    t: float
    card: Card
    face: Sighting


class Calibration:
    """With `in_turn`, the players are asked one by one. Otherwise seats go clockwise from the left.

    A card that was lying there already, or came together with another, is nobody's. If it `may_guess`, just as many
    such cards as there are players are taken clockwise.
    """

    def __init__(
        self, names: Sequence[str], in_turn: bool = True, language: str = ENGLISH, may_guess: bool = False
    ) -> None:
        self._words = catalogue(language)
        self._names, self._players, self._in_turn = names, len(names), in_turn
        self._may_guess, self._tracker = may_guess, Tracker()
        self._began: float | None = None
        self._nobodys: list[Track] = []
        self.laid: list[LaidCard] = []
        self.advice, self._pending, self._pending_since = "", "", 0.0

    def see(self, look: Look) -> None:
        self._tracker.update(look)
        self._began = look.t if self._began is None else self._began
        resting = [
            track for track in self._tracker.tracks if track.rested >= LAID_SECONDS and track.last_seen == look.t
        ]
        faces = [track for track in resting if not track.is_back]
        whole = [track for track in faces if track.is_whole or track.latest.score > 0.7]
        troubles = {trouble_with(track.latest, look.size) for track in whole} or {"no cards"}
        troubles = {"too dark"} if look.brightness < DARK_LEVEL else troubles
        self._steady(look.t, next(trouble for trouble in ADVICE if trouble in troubles))
        if not self.is_done:
            self._take([track for track in whole if track.reading.confidence >= 0.8 and self._is_new(track)])

    def _take(self, cards: list[Track]) -> None:
        if self._in_turn:
            self._nobodys = [
                track
                for track in self._tracker.tracks
                if not track.is_gone and (track in self._nobodys or (track in cards and self._is_out_of_turn(track)))
            ]
            if self._may_guess and not self.laid and len(self._nobodys) == len(cards) == self._players:
                self._in_turn, self._nobodys = False, []
        for track in sorted(cards, key=lambda track: track.rest_began):
            if not self.is_done and track not in self._nobodys and self._is_new(track):
                self.laid.append(LaidCard(track.rest_began, track.reading.card, track.latest))
        self.laid.sort(key=lambda laid: laid.t)  # the first may have taken longer to read

    def _is_out_of_turn(self, track: Track) -> bool:
        others = (other for other in self._tracker.tracks if other is not track and not other.is_gone)
        return track.first_seen - (self._began or 0.0) < REPLY_SECONDS or any(
            abs(other.rest_began - track.rest_began) < TOGETHER_SECONDS
            and not other.is_back
            and other.reading.confidence >= 0.8
            and distance(other.centre, track.centre) > 0.3 * track.length
            for other in others
        )

    def _steady(self, t: float, advice: str) -> None:
        if advice != self._pending:
            self._pending, self._pending_since = advice, t
        if t - self._pending_since >= STEADY_SECONDS or not self.advice:
            self.advice = advice

    def _is_new(self, track: Track) -> bool:
        return all(
            laid.face.reading.likeness(track.reading) < 0.3
            and distance(laid.face.quad.mean(axis=0), track.centre) > 0.3 * track.length
            for laid in self.laid
        )

    @property
    def is_done(self) -> bool:
        return len(self.laid) >= self._players

    @property
    def is_settled(self) -> bool:
        """The advice has caught up with the last card."""
        return self.is_done and self.advice == self._pending != "no cards"

    def words_for(self, advice: str) -> str:
        return self._words.text(f"advice-{advice.replace(' ', '-')}")

    @property
    def prompt(self) -> str:
        """What to do next."""
        if self.advice not in ("", "good", "no cards") or (self.is_done and self.advice == "good"):
            return self.words_for(self.advice)
        if self.is_done:
            return self.words_for("seated")
        lay = self._words.text("advice-lay", name=self._names[len(self.laid)])
        clear = self._words.text("page-seats-clear", count=len(self._nobodys))
        return f"{clear} {lay}" if self._nobodys and not self.laid else lay

    @property
    def seats(self) -> tuple[str, ...]:
        if not self.is_done:
            return ()
        places = [laid.face.quad.mean(axis=0) for laid in self.laid]
        return sides_at(places) if self._in_turn else guess_sides(places, range(self._players), self._players)

    @property
    def cards(self) -> list[Card]:
        """In seat order, once the seats are known."""
        if not self.is_done:
            return [laid.card for laid in self.laid]
        places = np.array([laid.face.quad.mean(axis=0) for laid in self.laid])
        gains = np.array([DIRECTIONS[side] for side in self.seats]) @ (places - places.mean(axis=0)).T
        return [self.laid[number].card for number in cheapest_assignment(-gains)]

    @property
    def card_pixels(self) -> int:
        return round(statistics.median([edge_lengths(laid.face.quad)[1] for laid in self.laid] or [0]))

    @property
    def light(self) -> float:
        crops = [laid.face.crop for laid in self.laid if laid.face.crop is not None]
        return round(statistics.median([float(np.percentile(crop, 75)) / 255 for crop in crops] or [0]), 2)

    @property
    def glare(self) -> float:
        return round(max([glare_share(laid.face.crop) for laid in self.laid if laid.face.crop is not None] or [0]), 2)
