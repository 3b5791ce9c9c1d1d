"""Finds and reads every card in one picture."""

from collections.abc import Iterable

from companion.vision.geometry import Array, area, shared_area
from companion.vision.locator import Box, Locator
from companion.vision.reader import Reader
from companion.vision.sighting import Sighting

# Between them these cover cards from a sixteenth of the picture's long side to all of it.
PHOTO_SIDES = (128, 192, 320, 512)
ONE_PLACE_OVERLAP = 0.62
ONE_CARD_SHARED = 0.45  # of the smaller box, where both read alike


def _merit(sighting: Sighting) -> float:
    legibility = 0.8 if sighting.is_back else sighting.reading.confidence
    return sighting.score * (0.2 + legibility) * (0.5 + sighting.shown)


def _repeats(weaker: Sighting, stronger: Sighting) -> bool:
    shared, areas = shared_area(weaker.quad, stronger.quad), (area(weaker.quad), area(stronger.quad))
    if shared > ONE_PLACE_OVERLAP * (sum(areas) - shared):
        return True
    if shared > 0.8 * min(areas) and min(areas) < 0.6 * max(areas):
        return True  # a frame or picture printed on a card, or a box around several
    if weaker.shown + stronger.shown > 2.12 - shared / max(min(areas), 1):
        return True  # they can't both show that much of the same spot
    alike = weaker.is_back == stronger.is_back and (weaker.is_back or weaker.reading.likeness(stronger.reading) > 0.3)
    return alike and shared > ONE_CARD_SHARED * min(areas)


def distinct(sightings: Iterable[Sighting | None]) -> list[Sighting]:
    kept: list[Sighting] = []
    for sighting in sorted((s for s in sightings if s), key=_merit, reverse=True):
        if not any(_repeats(sighting, other) for other in kept):
            kept.append(sighting)
    return kept


class Searcher:
    def __init__(self, deck: str = "standard") -> None:
        self.locator, self.reader = Locator(), Reader(deck)

    def boxes(self, image: Array, sides: Iterable[int]) -> list[Box]:
        return [box for side in sides for box in self.locator.find(image, side)]

    def search(self, image: Array, sides: Iterable[int] = PHOTO_SIDES) -> list[Sighting]:
        return distinct(self.reader.read(image, box) for box in self.boxes(image, sides))
