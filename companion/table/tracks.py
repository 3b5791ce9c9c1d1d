"""One track a card, from look to look. It knows nothing of seats or rules.

Places are on the steady table, in the pixels of the first picture.
"""

import math
from functools import lru_cache

import cv2
import numpy as np

from companion.table import settings
from companion.table.assignment import cheapest_assignment
from companion.vision.geometry import Array, centre_of, edge_lengths, is_inside, moved
from companion.vision.sighting import READABLE, Look, Reading, Sighting

NO_READING = Reading(np.zeros(len(READABLE)), np.full(4, 0.25))


def distance(first: Array, second: Array) -> float:
    return math.dist(first.tolist(), second.tolist())


@lru_cache(maxsize=512)
def _agreement(first: Reading, second: Reading) -> tuple[float, float]:
    """Of their ranks and of their suits, against chance."""
    ranks = len(READABLE) * float(first.ranks @ second.ranks) + 1 - first.is_face * second.is_face
    return ranks, 4 * float(first.suits @ second.suits)


def odds_of_one_card(first: Reading, second: Reading, shown: float = 1.0) -> float:
    """How much likelier these readings are from one card than from two. A partly hidden card says less."""
    trust = settings.READING_TRUST * min(shown / settings.LEGIBLE_SHOWN, 1)
    ranks, suits = _agreement(first, second)
    return (1 - trust + trust * ranks) * (1 - trust + trust * suits)


class Track:
    """`place` and `landed` are where and when it first lay, whatever became of it since, unless it `may_be_laid_anew`.

    It was `last_seen` in a sighting, and `last_there` either so or hidden. An `open` track is not yet accounted for.
    """

    def __init__(self, t: float, sighting: Sighting, quad: Array) -> None:
        self.latest, self.quad = sighting, quad
        self.first_seen = self.landed = self.last_seen = self.last_there = self.rest_began = t
        self.first_place = self.place = self.centre = self._rest_place = np.array(centre_of(quad))
        self.length = max(*edge_lengths(quad), 1.0)
        self.reading, self.crop = sighting.reading, sighting.crop
        self.shown = self.score = self._weight = self._best_weight = 0.0
        self.is_back, self.is_open, self.is_gone = sighting.is_back, True, False
        self.has_rested = self.is_named = self.may_be_laid_anew = False
        self.see(t, sighting, quad)

    @property
    def rested(self) -> float:
        return self.last_there - self.rest_began

    @property
    def is_whole(self) -> bool:
        """It has been seen with no more than a fingertip on it."""
        return self.shown >= settings.WHOLE_SHOWN

    @property
    def is_in_plain_view(self) -> bool:
        return self.latest.shown >= settings.WHOLE_SHOWN and self.latest.reading.confidence > 0.9

    @property
    def has_stayed(self) -> bool:
        """It is plainly a face, and lies where it first did."""
        return self.reading.confidence > 0.9 and distance(self.centre, self.place) < self.length / 2

    def name(self, reading: Reading) -> None:
        """A player says what the card is, which outranks the camera."""
        self.reading, self.shown, self.is_named, self.is_back = reading, 1.0, True, False

    def see(self, t: float, sighting: Sighting, quad: Array) -> None:
        is_new_view = not self._weight or sighting.reading is not self.latest.reading
        self.latest, self.last_seen, self.last_there, self.is_gone = sighting, t, t, False
        if quad is not self.quad:
            self.quad, self.centre = quad, np.array(centre_of(quad))
        if distance(self.centre, self._rest_place) > settings.REST_LENGTHS * self.length / max(sighting.shown, 0.4):
            self._rest_place, self.rest_began = self.centre, t
            if self.may_be_laid_anew:
                self.first_place, self.has_rested = self.centre, False
        if not self.has_rested:
            self.place, self.landed = self.centre, self.rest_began
            self.has_rested = sighting.is_still or t > self.rest_began
        if is_new_view and not self.is_named and (self.is_open or self.reading.confidence < 0.9):
            self._read(sighting)

    def _read(self, sighting: Sighting) -> None:
        """A weighted mean, not a product: one view of a card is much like the last."""
        clarity = 0.5 if sighting.is_back else sighting.reading.confidence
        weight = 1e-4 + sighting.shown**4 * clarity**4 * sighting.score**2 * (1 if sighting.is_still else 0.3)
        share = weight**2 / (self._weight + weight**2)
        old, new = self.reading, sighting.reading
        self.reading = Reading(old.ranks + share * (new.ranks - old.ranks), old.suits + share * (new.suits - old.suits))
        self._weight += weight**2
        if weight >= self._best_weight:
            self._best_weight, self.crop, self.is_back = weight, sighting.crop, sighting.is_back
            self.length = max(*edge_lengths(self.quad), 1.0)
        self.shown, self.score = max(self.shown, sighting.shown * bool(sighting.score)), max(self.score, sighting.score)

    def log_odds(self, t: float, sighting: Sighting, centre: Array, last_look: float) -> float:
        """That the sighting is of this card, rather than of a new one."""
        lengths, shown = distance(centre, self.centre) / self.length, min(sighting.shown, self.latest.shown)
        are_faces = not (self.is_back or sighting.is_back)
        spread = (settings.BOX_SPREAD_LENGTHS if are_faces else settings.BACK_SPREAD_LENGTHS) / max(shown, 0.4)
        in_place = settings.IN_PLACE_ODDS + settings.UNBROKEN_ODDS * (self.last_seen == last_look)
        in_place -= settings.HIDDEN_ODDS * min(t - self.last_seen, 1) * (not self.is_open)
        in_place -= 0.5 * (lengths / spread) ** 2 + settings.GONE_ODDS_A_SECOND * (t - self.last_there)
        if not self.score:
            # A mere shape gives way to a card that was seen on its way there, or that came while it was hidden.
            was_hidden = sighting.score and t - self.last_seen > settings.LANDING_SECONDS
            return min(in_place, -1 if was_hidden else settings.SHAPE_ODDS)
        before, now = self.reading.confidence * self.shown, sighting.reading.confidence * sighting.shown
        if before < settings.SCRAP < now and t - self.last_seen > settings.GAP_SECONDS:
            return -1  # a scrap that has long been hidden says nothing of when this card came
        if not are_faces:
            return in_place - settings.TURNED_ODDS * max(self.reading.confidence, sighting.reading.confidence)
        carried = settings.CARRIED_ODDS - lengths / settings.CARRIED_LENGTHS - (t - self.last_seen)
        carried -= settings.GONE_ODDS_A_SECOND / 2 * (t - self.last_there) * (not self.is_open)
        alike = odds_of_one_card(self.reading, sighting.reading, sighting.shown)
        # A poor reading, most of all one made in flight, is often of quite another rank.
        doubt = (1 - self.reading.confidence) * settings.MISREAD_SHARE
        return max(in_place + math.log(alike + doubt), carried + math.log(alike))


def _unrecognised(look: Look) -> list[Sighting]:
    """Things of a card's shape in which vision found no card. They may be cards all the same."""
    found = []
    for outline in look.things:
        if (size := cv2.contourArea(outline)) < (settings.LEAST_CARD_SHARE * max(look.size)) ** 2 / 2:
            break  # the rest are smaller still
        box = _, sides, _ = cv2.minAreaRect(outline)
        is_oblong = 1.1 < max(sides) / max(min(sides), 1) < 2.2 and size > 0.75 * math.prod(sides)
        if is_oblong and not any(is_inside(np.array(centre_of(seen.quad)), outline) for seen in look.sightings):
            found.append(Sighting(cv2.boxPoints(box), NO_READING, 0.6, 0.0))
    return found


class Tracker:
    def __init__(self) -> None:
        self.tracks: list[Track] = []
        self._last: Look | None = None

    def update(self, look: Look) -> None:
        t, last = look.t, self._last
        self._last = look
        is_steady = last is not None and np.array_equal(last.to_table, look.to_table)
        unchanged = {id(track.latest): track for track in self.tracks if is_steady and not track.is_gone}
        new = []
        for sighting in (*look.sightings, *_unrecognised(look)):
            if track := unchanged.get(id(sighting)):
                track.see(t, sighting, track.quad)
            else:
                new.append((sighting, moved(sighting.quad, look.to_table)))
        if new:
            self._assign(t, new, last.t if last else -math.inf)
        self._find_hidden(look)
        self.tracks = [
            track
            for track in self.tracks
            if t - track.last_there < settings.REMEMBERED_SECONDS and t - track.last_seen < settings.BURIED_SECONDS
        ]

    def _assign(self, t: float, new: list[tuple[Sighting, Array]], last_look: float) -> None:
        free = [track for track in self.tracks if track.last_seen < t]
        centres = [np.array(centre_of(quad)) for _, quad in new]
        odds = {
            track: row
            for track in free
            if max(row := [track.log_odds(t, new[n][0], centre, last_look) for n, centre in enumerate(centres)]) > 0
        }
        # Each sighting may also begin a track, at no cost.
        costs, free = -np.array([*odds.values(), *np.zeros((len(new), len(new)))]).T, [*odds]
        for (sighting, quad), column in zip(new, cheapest_assignment(costs), strict=True):
            if column < len(free):
                free[column].see(t, sighting, quad)
            else:
                self.tracks.append(Track(t, sighting, quad))

    def _find_hidden(self, look: Look) -> None:
        """A card under an arm or another card is hidden, not gone, unless the card that it lay on shows again."""
        unseen = [track for track in self.tracks if track.last_seen < look.t and not track.is_gone]
        if not unseen:
            return
        arms = [*look.arms]
        covers = [*look.things, *look.obscured, *(seen.quad for seen in look.sightings)]
        clear = [track for track in self.tracks if track.last_seen == look.t and track.is_in_plain_view]
        centres = moved(np.array([track.centre for track in unseen]), np.linalg.inv(look.to_table))
        for track, centre in zip(unseen, centres, strict=True):
            beneath = (old for old in clear if old.rest_began < track.first_seen - settings.LAYING_SECONDS)
            may_be_covered = track.score and not any(is_inside(centre, old.latest.quad) for old in beneath)
            if any(is_inside(centre, cover) for cover in (arms + covers if may_be_covered else arms)):
                track.last_there = look.t
            track.is_gone = look.t - track.last_there >= settings.GONE_SECONDS

    def lose_sight(self, t: float) -> None:
        """After a gap in the picture that ended at `t`, each card is there only if it is seen again."""
        self._last = None
        for track in (track for track in self.tracks if not track.is_gone):
            track.last_there, track.is_gone = t - settings.GONE_SECONDS / 2, True
