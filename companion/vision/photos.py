"""Photos: loading one, listing its cards and drawing them."""

from collections.abc import Iterable
from pathlib import Path

import cv2
import numpy as np

from companion.errors import InputError
from companion.rules.cards import JOKER
from companion.vision.geometry import Array
from companion.vision.search import Searcher
from companion.vision.sighting import Sighting

MOST_BYTES = 200_000_000
NAMING_CONFIDENCE = 0.8
JOKER_CONFIDENCE = 0.95  # any picture with some lettering looks a little like one
NAMING_SCORE = 0.5  # the locator's: a worse box gives confident misreads
PLAINLY_A_CARD = 0.7  # the locator's score


def load_photo(file: Path) -> Array:
    """Decoded from bytes, because OpenCV can't open every path on Windows. EXIF rotation is applied."""
    try:
        if file.stat().st_size > MOST_BYTES:
            raise InputError(f"{file} is over {MOST_BYTES // 1_000_000} MB. Save the photo smaller.")
        data = np.frombuffer(file.read_bytes(), np.uint8)
    except OSError as error:
        raise InputError(f"Can't open {file}: {error.strerror}. Check the name.") from error
    try:
        image = cv2.imdecode(data, cv2.IMREAD_COLOR)
    except cv2.error:
        image = None
    if image is None:
        raise InputError(f"{file} is not a picture that can be read. Save it as JPEG or PNG.")
    return image


def name_of(face: Sighting) -> str | None:
    card = face.reading.card
    least = JOKER_CONFIDENCE if card.rank == JOKER else NAMING_CONFIDENCE
    return str(card) if face.reading.confidence >= least and face.score >= NAMING_SCORE else None


def cards_in(searcher: Searcher, image: Array) -> tuple[list[Sighting], list[Sighting]]:
    """The faces from left to right, and the backs. What can't be read must at least look much like a card."""
    sightings = sorted(searcher.search(image), key=lambda sighting: float(sighting.quad[:, 0].mean()))
    plain = [s for s in sightings if name_of(s) or (s.score >= PLAINLY_A_CARD and s.shown >= 0.3)]
    return [s for s in plain if not s.is_back], [s for s in plain if s.is_back]


def outlined(image: Array, sightings: Iterable[Sighting]) -> bytes:
    """A JPEG of the photo with each card outlined and named."""
    picture, size = image.copy(), max(image.shape) / 900
    for sighting in sightings:
        label, quad = "back" if sighting.is_back else name_of(sighting) or "?", sighting.quad
        origin = (quad.mean(axis=0) - [12 * size * len(label), -12 * size]).astype(int).tolist()
        cv2.polylines(
            picture, [quad.round().astype(np.int32)], True, (60, 230, 60), max(1, round(2 * size)), cv2.LINE_AA
        )
        (width, height), drop = cv2.getTextSize(label, cv2.FONT_HERSHEY_SIMPLEX, 1.1 * size, 2)
        cv2.rectangle(
            picture, (origin[0] - 3, origin[1] - height - 3), (origin[0] + width + 3, origin[1] + drop), (0, 0, 0), -1
        )
        cv2.putText(picture, label, origin, cv2.FONT_HERSHEY_SIMPLEX, 1.1 * size, (255, 255, 255), 2, cv2.LINE_AA)
    return cv2.imencode(".jpg", picture)[1].tobytes()
