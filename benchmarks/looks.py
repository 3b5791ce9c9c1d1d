"""What vision makes of a film, kept beside it so that a change to the table is scored without the networks."""

import gzip
import hashlib
import pickle
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from companion.vision.decks import Deck
from companion.vision.eyes import Eyes
from companion.vision.films import open_film
from companion.vision.geometry import Array
from companion.vision.sighting import Look
from datasets.folders import ROOT

JPEG_QUALITY = 92


@cache
def vision_version() -> str:
    models = [file for file in (ROOT / "models").glob("*.*") if file.suffix not in (".py", ".md")]
    files = sorted([*(ROOT / "companion" / "vision").rglob("*.py"), *models])
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:10]


def _decoded(jpeg: Array) -> Array | None:
    return cv2.imdecode(jpeg, cv2.IMREAD_COLOR)


class _Pickler(pickle.Pickler):
    """Colour pictures go as JPEG. An object that several looks share is still one object when they are loaded."""

    def reducer_override(self, thing: object) -> Any:
        if isinstance(thing, np.ndarray) and thing.dtype == np.uint8 and thing.shape[2:] == (3,) and thing.size:
            return _decoded, (cv2.imencode(".jpg", thing, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1],)
        return NotImplemented


def save_looks(looks: list[Look], file: Path) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    with gzip.open(file.with_suffix(".part"), "wb", compresslevel=1) as stream:
        _Pickler(stream).dump(looks)
    return file.with_suffix(".part").replace(file)


def load_looks(file: Path) -> list[Look]:
    with gzip.open(file) as stream:
        return list(pickle.load(stream))


def _file(film: Path, version: str) -> Path:
    return film.parent / "looks" / version / f"{film.stem}.pickle.gz"


def stored_looks(film: Path, may_be_stale: bool) -> Path | None:
    """Today's, or else the newest. None that are older than the film."""
    files = film.parent.glob(str(_file(film, "*" if may_be_stale else vision_version()).relative_to(film.parent)))
    files_of_film = (file for file in files if file.stat().st_mtime >= film.stat().st_mtime)
    return max(files_of_film, key=lambda f: (f.parent.name == vision_version(), f.stat().st_mtime), default=None)


def _store_looks(film: Path, deck: str) -> Path:
    eyes, file = Eyes(Deck(deck)), _file(film, vision_version())
    with closing(open_film(film)) as source:
        looks = [eyes.look(frame) for frame in source.frames()]
    return save_looks(looks, file)


def looks_at(film: Path, deck: str, may_be_stale: bool = False) -> list[Look]:
    """Always as they were stored, so that the first run scores the same as later ones."""
    return load_looks(stored_looks(film, may_be_stale) or _store_looks(film, deck))
