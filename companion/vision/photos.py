"""Photos: loading one, listing its cards and drawing them."""

import io
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import cv2
import numpy as np

from companion.errors import InputError
from companion.rules.cards import JOKER
from companion.vision.geometry import Array
from companion.vision.search import Searcher
from companion.vision.sighting import PLAIN_CONFIDENCE, Sighting
from companion.vision.viewer import BEYOND_THE_FRAME

# Pillow is imported only for photos, so that play starts without it.
if TYPE_CHECKING:
    from PIL import Image

MOST_BYTES = 200_000_000
MOST_PIXELS = 210_000_000  # the largest that phones take
FORMATS = ("JPEG", "PNG", "HEIF", "AVIF", "WEBP", "TIFF", "BMP", "GIF")
NAMING_CONFIDENCE = 0.8
POOR_BOX = 0.5  # the locator's score
PLAINLY_A_CARD = 0.7  # the locator's score


def _opened(data: bytes) -> "Image.Image":
    """Reads only the header, so that a picture too large is refused before it costs anything."""
    from PIL import Image

    if data[4:8] == b"ftyp":
        import pillow_heif

        pillow_heif.register_heif_opener()
    Image.MAX_IMAGE_PIXELS = None
    return Image.open(io.BytesIO(data), formats=[name for name in FORMATS if name != "HEIF" or data[4:8] == b"ftyp"])


def decoded(data: bytes, name: str, most_pixels: int = MOST_PIXELS) -> Array:
    """With EXIF rotation applied. What is see-through is put on grey, so that a cut-out card keeps its edge."""
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"), _opened(data) as image:
            if image.width * image.height > most_pixels:
                raise InputError("error-picture-too-large", name=name, most=most_pixels // 1000000)
            ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith("I"):
                return np.dstack([(np.asarray(image) >> 8).astype(np.uint8)] * 3)
            flat: Image.Image = image
            if image.has_transparency_data:
                flat = Image.alpha_composite(Image.new("RGBA", image.size, BEYOND_THE_FRAME), image.convert("RGBA"))
            return cv2.cvtColor(np.asarray(flat if flat.mode == "RGB" else flat.convert("RGB")), cv2.COLOR_RGB2BGR)
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError) as error:
        raise InputError("error-not-a-picture", name=name) from error


def load_photo(file: Path) -> Array:
    try:
        with file.open("rb") as opened:
            data = b"" if file.stat().st_size > MOST_BYTES else opened.read(MOST_BYTES + 1)
            if max(len(data), file.stat().st_size) > MOST_BYTES:
                raise InputError("error-photo-too-large", file=file, most=MOST_BYTES // 1000000)
    except OSError as error:
        raise InputError("error-file-unopened", file=file, cause=error) from error
    return decoded(data, str(file))


def as_jpeg(image: Array, quality: int = 80) -> bytes:
    return cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def name_of(face: Sighting) -> str | None:
    """Any picture with some lettering looks a little like a joker, and a poor box miscounts pips, so both need more."""
    card = face.reading.card
    least = PLAIN_CONFIDENCE if card.rank == JOKER or face.score < POOR_BOX else NAMING_CONFIDENCE
    return str(card) if face.reading.confidence >= least else None


def cards_in(searcher: Searcher, image: Array) -> tuple[list[Sighting], list[Sighting]]:
    """The faces from left to right, and the backs. What can't be read must at least look much like a card."""
    sightings = sorted(searcher.search(image), key=lambda sighting: float(sighting.quad[:, 0].mean()))
    plain = [s for s in sightings if name_of(s) or (s.score >= PLAINLY_A_CARD and s.shown >= 0.3)]
    return [s for s in plain if not s.is_back and s.reading.is_face > 0.5], [s for s in plain if s.is_back]


def described(face: Sighting) -> dict[str, Any]:
    corners = face.quad.round().astype(int).tolist()
    return {"card": name_of(face), "confidence": round(face.reading.confidence, 3), "corners": corners}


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
    return as_jpeg(picture, 92)
