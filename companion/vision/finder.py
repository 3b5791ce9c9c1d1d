"""Keeps track of the cards in a video's picture, running the networks only where something new has come to rest."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

import cv2
import numpy as np

from companion.vision.backdrop import Scene
from companion.vision.change import (
    THUMBNAIL_PIXELS,
    Thumbnail,
    differing,
    eased,
    grown,
    warped,
    windows_around,
    without,
    without_specks,
)
from companion.vision.decks import Deck
from companion.vision.geometry import Array, moved, overlap
from companion.vision.locator import Box
from companion.vision.network import Network, Networks
from companion.vision.reader import FIRM_BOX_SUPPORT
from companion.vision.scale import BEST_CARD_PIXELS, SAME_SIZE, Scale
from companion.vision.search import Searcher, distinct, is_doubtful, is_plain
from companion.vision.sighting import PLAIN_CONFIDENCE, Frame, Sighting

REFRESH_SECONDS, STILL_REFRESH_SECONDS = 2.0, 4.0  # catch what changes too slowly to notice, like focus
RESTLESS_SECONDS = 0.19  # a card held in a hand never comes to rest
MARGIN_LENGTHS = 0.6  # on a white table, only a card's print changes the picture
HAND_LENGTHS = 1.4  # a held card is this near the arm's tip
UNMOVED_LENGTHS = 0.03
CHANGED_SHARE, SHAKEN_SHARE, STILL_SHARE = 0.02, 0.12, 0.2  # of a card's pixels
LEFT_SHARE = 0.3  # of what a card covered: a shadow or a ghost may still be there
FAINT_SUPPORT = 0.2  # a box below this is seldom a card, unless most of it lies under another
FAIR_SUPPORT = 0.4  # such a box with no card in it may be askew on one whose edges hardly show
COVERING_OVERLAP = 0.2


@dataclass(eq=False)
class Read:
    """What was made of a box. `closer` has the finds of a second search, once there has been one.

    `covered` is the share of the box that differed from the empty table.
    """

    box: Box
    since: float
    sighting: Sighting | None
    closer: list[Sighting] | None = None
    covered: float = 0.0

    def follow(self, motion: Array) -> None:
        def shifted(seen: Sighting) -> Sighting:
            return replace(seen, quad=moved(seen.quad, motion))

        self.box = replace(self.box, quad=moved(self.box.quad, motion))
        self.sighting = self.sighting and shifted(self.sighting)
        self.closer = self.closer and [shifted(seen) for seen in self.closer]


class CardFinder:
    """`obscured` is where cards were found, and the picture has changed but does not show the bare table."""

    def __init__(self, deck: Deck, networks: Networks = Network) -> None:
        self._searcher, self._scale = Searcher(deck, both_ways_up=False, networks=networks), Scale()
        self._reads: list[Read] = []
        self.obscured: tuple[Array, ...] = ()
        self._has_moved = False
        self._searched: Array | None = None  # each part of the picture, as it was when last searched
        self._last_look = self._last_search = self._last_refresh = self._last_motion = -math.inf
        self._in_view: tuple[list[Sighting], tuple[Sighting, ...]] = [], ()

    @property
    def is_busy(self) -> bool:
        """Something that was found in the last search has yet to be looked at closely."""
        return any(read.closer is None and read.since == self._last_search >= self._last_look for read in self._reads)

    def forget(self) -> None:
        self._reads, self._searched = [], None

    def follow(self, motion: Array, small_motion: Array, scene: Scene) -> None:
        """The camera has moved, by these in the picture's pixels and the thumbnail's."""
        if self._searched is not None:
            # Warping blurs edges, which must not pass for a change.
            self._searched = eased(warped(self._searched, small_motion, scene.tones), scene.tones)
        for read in self._reads:
            read.follow(motion)
        self._has_moved = True

    def find(self, frame: Frame, picture: Thumbnail, scene: Scene) -> tuple[Sighting, ...]:
        self._last_look = frame.t
        if self._searched is None:
            self._searched, self._last_refresh = scene.tones.copy(), -math.inf
        changed = without_specks(differing(scene.tones, self._searched, scene.noise), 2)
        if changed.any():
            self._last_motion = frame.t
        most, self._has_moved = SHAKEN_SHARE if self._has_moved else CHANGED_SHARE, False
        unchanged = [read for read in self._reads if picture.share_of(changed, read.box.quad) < most]
        for read in (read for read in unchanged if read.sighting and most == SHAKEN_SHARE):
            cv2.fillConvexPoly(changed, (read.box.quad * picture.scale).astype(np.int32), 0)
        patience = REFRESH_SECONDS if self._last_motion >= self._last_refresh else STILL_REFRESH_SECONDS
        if frame.t - self._last_refresh >= patience * (2 if scene.moving.any() else 1):
            self._last_refresh, unchanged = frame.t, [read for read in unchanged if not _is_in_doubt(read)]
            self._reads = unchanged = [read for read in unchanged if picture.share_of(scene.covered, read.box.quad)]
            wanted = without_specks(scene.covered, 4) | changed & scene.covered
        else:
            wanted = self._worth_searching(frame, picture, scene, changed)
        if wanted.any():
            unchanged = self._search(frame, picture, scene, wanted, unchanged)
        self._clear(picture, scene, changed, unchanged)
        unchanged = [read for read in unchanged if read in self._reads]
        for read in unchanged:
            if read.closer is None and read.since < frame.t:
                read.closer = self._look_closer(frame, read)
        self.obscured = tuple(read.box.quad for read in self._reads if read.sighting and read not in unchanged)
        return self._best(unchanged)

    def _card_pixels(self, picture: Thumbnail) -> float:
        return BEST_CARD_PIXELS * THUMBNAIL_PIXELS / self._scale.side

    def _worth_searching(self, frame: Frame, picture: Thumbnail, scene: Scene, changed: Array) -> Array:
        """What has changed and come to rest, and now and then what has not. Forearms hold no cards."""
        new = cv2.bitwise_and(changed, scene.covered)
        if not new.any():
            return new
        forearms, length = grown(scene.arm_mask, 2), self._card_pixels(picture)
        for arm in scene.arms:
            cv2.circle(forearms, (arm.tip * picture.scale).astype(int).tolist(), round(HAND_LENGTHS * length), 0, -1)
        if frame.t - self._last_search >= RESTLESS_SECONDS:
            return without_specks(new & ~forearms, 3)
        around = (round(length / 2) | 1,) * 2
        calm = cv2.compare(cv2.blur(without(new, scene.moving), around), cv2.blur(scene.moving, around), cv2.CMP_GT)
        return without_specks(without(cv2.bitwise_and(new, calm), forearms | grown(scene.moving, 1)), 4)

    def _search(self, frame: Frame, picture: Thumbnail, scene: Scene, wanted: Array, kept: list[Read]) -> list[Read]:
        """Gives the reads that hold for this picture."""
        assert self._searched is not None
        self._last_search, sides = frame.t, self._scale.sides(frame.t, self._last_motion)
        stale = [read for read in self._reads if read not in kept]
        gone = [read for read in stale if len(sides) > 1 or picture.share_of(wanted, read.box.quad)]
        for read in gone:
            wanted[picture.place_of(read.box.quad)] |= scene.covered[picture.place_of(read.box.quad)]
        if len(sides) > 1:
            boxes, searched = self._searcher.boxes(frame.image, sides), np.full_like(wanted, 255)
        else:
            boxes, margin = [], round(MARGIN_LENGTHS * self._card_pixels(picture))
            for left, top, width, height in windows_around(wanted, margin):
                x0, y0, x1, y1 = (round(edge / picture.scale) for edge in (left, top, left + width, top + height))
                boxes += self._searcher.locator.find_in(
                    frame.image, (x0, y0, x1, y1), sides[0] / max(frame.image.shape)
                )
            boxes, searched = [box for box in boxes if picture.share_of(wanted, box.quad)], grown(wanted, 1)
        # One white card laid on another changes few pixels, so what lies under a new card is read again.
        on_top = [box for box in boxes if box.support >= FIRM_BOX_SUPPORT and _is_new(box, kept)]
        found, kept = [], [read for read in kept if not _is_under(read.box, on_top)]
        for box in boxes:
            if _is_new(box, kept) and (covered := picture.share_of(scene.covered, box.quad)):
                found.append(self._read(frame, box, picture.share_of(scene.moving, box.quad) < STILL_SHARE, gone))
                found[-1].covered = covered
                cv2.fillConvexPoly(searched, (box.quad * picture.scale).astype(np.int32), 255)
        cv2.copyTo(scene.tones, grown(searched, 1), self._searched)
        still_stale = [read for read in stale if read not in gone and not picture.share_of(searched, read.box.quad)]
        self._reads = [*kept, *found, *still_stale]
        self._scale.learn(frame.t, self._best([*kept, *found]), max(frame.image.shape))
        return [*kept, *found]

    def _read(self, frame: Frame, box: Box, is_still: bool, earlier: list[Read]) -> Read:
        piles = (old for old in earlier if old.sighting and old.sighting.is_back and old.box.is_back and box.is_back)
        if pile := next((old for old in piles if _is_near(box, old.box)), None):
            return replace(pile, box=box)  # only a hand on it has moved
        if box.support < FAINT_SUPPORT:
            return Read(box, frame.t, None)
        seen = self._searcher.reader.read(frame.image, box, self._scale.mirrored)
        return Read(box, frame.t, seen and replace(seen, is_still=is_still))

    def _clear(self, picture: Thumbnail, scene: Scene, changed: Array, unchanged: list[Read]) -> None:
        """Where the bare table shows there is nothing to search for, whatever is printed on it."""
        assert self._searched is not None
        for read in [read for read in self._reads if read not in unchanged or _may_be_print(read)]:
            if picture.share_of(scene.covered, read.box.quad) <= LEFT_SHARE * read.covered:
                self._reads.remove(read)
        if changed.any():
            bare = without(changed, scene.covered)
            for read in self._reads:
                bare[picture.place_of(read.box.quad)] = 0
            cv2.copyTo(scene.tones, bare, self._searched)

    def _look_closer(self, frame: Frame, read: Read) -> list[Sighting]:
        """Doubtful faces and boxes, and those too long for one card, get a second search once they lie still."""
        closer, box, mirrored = list[Sighting](), read.box, self._scale.mirrored
        is_face = read.sighting is not None and not read.sighting.is_back
        if is_face and (lengths := self._scale.lengths_in(box.quad, max(frame.image.shape))) > 1 + SAME_SIZE:
            ends = self._searcher.look_at_ends(frame.image, box.quad, lengths, mirrored)
            if any(is_plain(seen) for seen in ends):
                read.sighting, *closer = (replace(seen, is_still=True) for seen in ends)
                return closer
        if read.sighting and read.sighting in self._in_view[1]:
            closer = self._searcher.look_closer(frame.image, read.sighting, mirrored)
        elif read.sighting or box.is_back:
            return []
        elif box.support >= FAIR_SUPPORT:
            around = self._searcher.look_around(frame.image, box.quad, mirrored)
            closer = [seen for seen in around if not (seen.is_back or is_doubtful(seen))]
        elif box.support < FAINT_SUPPORT and _is_under(box, (seen for seen in self._in_view[1] if not seen.is_back)):
            seen = self._searcher.reader.read(frame.image, box, mirrored)
            closer = [seen] if seen and seen.reading.confidence > PLAIN_CONFIDENCE else []
        return [replace(seen, is_still=True) for seen in closer]

    def _best(self, reads: list[Read]) -> tuple[Sighting, ...]:
        sightings = [seen for read in reads for seen in (read.sighting, *(read.closer or ())) if seen]
        if sightings != self._in_view[0]:
            self._in_view = sightings, tuple(distinct(sightings))
        return self._in_view[1]


def _is_in_doubt(read: Read) -> bool:
    return read.sighting is not None and is_doubtful(read.sighting)


def _may_be_print(read: Read) -> bool:
    seen = read.sighting
    return seen is not None and not seen.is_back and seen.reading.confidence < PLAIN_CONFIDENCE


def _is_new(box: Box, reads: list[Read]) -> bool:
    return not any(_is_same(box, read.box) for read in reads)


def _is_under(box: Box, covers: Iterable[Box | Sighting]) -> bool:
    return any(overlap(box.quad, cover.quad) > COVERING_OVERLAP for cover in covers)


def _is_near(box: Box, old: Box) -> bool:
    return math.dist(box.centre, old.centre) < UNMOVED_LENGTHS * box.length


def _is_same(box: Box, old: Box) -> bool:
    """A faint box on a card's blank middle may never change, and must not hide the card."""
    is_near = _is_near(box, old)
    return (is_near and old.support > box.support / 2) or (old.support > 0.9 * box.support and old.covers(box))
