"""Looks at a video's frames, spending as little as it can. What it skips depends on the frames alone."""

import math
from dataclasses import dataclass, replace

import numpy as np

from companion.vision.change import Thumbnail
from companion.vision.decks import Deck
from companion.vision.geometry import Array, overlap
from companion.vision.locator import Box
from companion.vision.scale import BEST_CARD_PIXELS, Scale
from companion.vision.search import Searcher, distinct, is_doubtful
from companion.vision.sighting import Frame, Look, Sighting

REFRESH_SECONDS, STILL_REFRESH_SECONDS = 1.5, 4.0  # catch what changes too slowly to notice, like focus
MARGIN_LENGTHS = 0.45  # on a white table, only a card's print changes the picture
UNMOVED_LENGTHS = 0.03
FAINT_SUPPORT = 0.2  # a box below this is seldom a card, and never one that can be called
FAIR_SUPPORT = 0.4  # such a box with no card in it may be askew on one whose edges hardly show


@dataclass(eq=False)
class Read:
    """What was made of a box, and the picture at the time. `put_off` is a box that is read only if it lies still."""

    box: Box
    picture: Thumbnail
    since: float
    sighting: Sighting | None
    put_off: bool = False
    closer: list[Sighting] | None = None


class Eyes:
    """`area` is the part of the picture to look at: left, top, right and bottom, as shares of it."""

    def __init__(self, deck: Deck, area: tuple[float, ...] = ()) -> None:
        self._searcher, self._area = Searcher(deck, both_ways_up=False), area or (0.0, 0.0, 1.0, 1.0)
        self._previous = self._searched = Thumbnail(np.zeros((0, 0, 3), np.uint8), 0, 0, 0)
        self._last_difference = 0.0
        self._scale = Scale()
        self._last_search = self._last_refresh = self._last_motion = -math.inf
        self._sightings: tuple[Sighting, ...] = ()
        self._reads: list[Read] = []

    def look(self, whole: Frame) -> Look:
        height, width = whole.image.shape[:2]
        left, top, right, bottom = (
            round(share * side) for share, side in zip(self._area, (width, height) * 2, strict=True)
        )
        frame = Frame(whole.t, whole.image[top : max(bottom, top + 1), left : max(right, left + 1)])
        picture = Thumbnail.of(frame.image)
        if not np.array_equal(picture.pixels, self._previous.pixels):
            self._previous, self._last_difference = picture, frame.t
        self._update(frame, picture)
        sightings = self._sightings
        if left or top:
            sightings = tuple(replace(seen, quad=seen.quad + np.array([left, top], np.float32)) for seen in sightings)
        frozen = frame.t - self._last_difference
        return Look(frame.t, sightings, picture.brightness, frozen, (width, height), self._last_search == frame.t)

    def _update(self, frame: Frame, picture: Thumbnail) -> None:
        moving = picture.differs(self._searched)
        self._last_motion = frame.t if moving else self._last_motion
        patience = REFRESH_SECONDS if self._last_motion >= self._last_refresh else STILL_REFRESH_SECONDS
        stale = frame.t - self._last_refresh >= patience or not picture.fits(self._searched)
        if stale or moving:
            self._search(frame, picture, stale)
            self._searched, self._last_search = picture, frame.t
        rested = [read for read in self._reads if not moving or read.since < frame.t]
        if any([self._look_closer(frame, read) for read in rested]):  # noqa: C419 - each must be looked at
            self._sightings = self._best()

    def _look_closer(self, frame: Frame, read: Read) -> bool:
        """Doubtful faces and boxes get a second search once they lie still, and keep its finds until they change."""
        if read.put_off:
            read.put_off, read.sighting = False, self._sighting(frame, read.box)
            return True
        if read.closer is not None:
            return False
        if read.sighting and read.sighting in self._sightings:
            read.closer = self._searcher.look_closer(frame.image, read.sighting, self._scale.mirrored)
        elif not (read.sighting or read.box.is_back) and read.box.support >= FAIR_SUPPORT:
            around = self._searcher.look_around(frame.image, read.box.quad, self._scale.mirrored)
            read.closer = [seen for seen in around if not (seen.is_back or is_doubtful(seen))]
        return bool(read.closer)

    def _best(self) -> tuple[Sighting, ...]:
        return tuple(distinct(sighting for read in self._reads for sighting in (read.sighting, *(read.closer or ()))))

    def _search(self, frame: Frame, picture: Thumbnail, stale: bool) -> None:
        sides = self._scale.sides(frame.t, self._last_motion)
        kept = [read for read in self._reads if not picture.differs(read.picture, read.box.quad)]
        if stale:
            self._last_refresh, boxes = frame.t, self._searcher.boxes(frame.image, sides)
            kept = [read for read in kept if not read.sighting or read.sighting.is_back]
        else:
            boxes = self._changed_boxes(frame, picture, [r.box.quad for r in self._reads if r not in kept], sides)
        new = [box for box in boxes if not any(_is_same(box, read.box) for read in kept)]
        self._reads = kept + [self._read(frame, picture, box) for box in new]
        self._sightings = self._best()
        self._scale.learn(frame.t, self._sightings, max(frame.image.shape))

    def _changed_boxes(self, frame: Frame, picture: Thumbnail, gone: list[Array], sides: tuple[int, ...]) -> list[Box]:
        if len(sides) > 1:
            return self._searcher.boxes(frame.image, sides)
        scale = sides[0] / max(frame.image.shape)
        return [
            box
            for window in picture.windows(self._searched, gone, MARGIN_LENGTHS * BEST_CARD_PIXELS / scale)
            for box in self._searcher.locator.find_in(frame.image, window, scale)
            if picture.differs(self._searched, box.quad) or any(overlap(box.quad, quad) > 0.3 for quad in gone)
        ]

    def _read(self, frame: Frame, picture: Thumbnail, box: Box) -> Read:
        put_off = box.is_back or box.support < FAINT_SUPPORT
        return Read(box, picture, frame.t, None if put_off else self._sighting(frame, box), put_off)

    def _sighting(self, frame: Frame, box: Box) -> Sighting | None:
        return self._searcher.reader.read(frame.image, box, self._scale.mirrored)


def _is_same(box: Box, old: Box) -> bool:
    """A faint box on a card's blank middle may never change, and must not hide the card."""
    near = math.dist(box.centre, old.centre) < UNMOVED_LENGTHS * box.length
    return (near and old.support > box.support / 2) or (old.support > 0.9 * box.support and old.covers(box))
