"""Makes exemplars of a deck's labelled crops."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from companion.decks.shelf import Example
from companion.decks.views import views_of
from companion.vision.exemplars import Exemplars, unit
from companion.vision.geometry import Array, area
from companion.vision.reader import Reader
from companion.vision.search import Searcher
from companion.vision.sighting import Reading, Sighting

MIRRORED_VIEWS = 6  # the reader can't tell whether a deck that it doesn't know is mirrored
MOST_RESIDUALS, NUISANCE_DIRECTIONS = 500, 128  # bound the time to learn, and to read
SHRINKAGE = 0.1
# Other cards of a held-out deck stayed under 0.77, and the same card came above 0.84.
LEAST_SIMILARITY, LEAST_WITH_FEW_RANKS, ENOUGH_RANKS = 0.79, 0.86, 4
PLAINLY_A_CARD, PERHAPS_A_CARD = 0.4, 0.3  # the locator's score
BLANK = 1.0  # in grey levels
MIDDLE = np.s_[20:-20, 20:-20]  # of a crop, clear of the card's edge even if its box is a little off
LEAST_FACE = 0.1
LEARNING_SIDES = (96, 128, 192, 320)


@dataclass(frozen=True, eq=False)
class Study:
    """One example as the reader sees it: its mean look each way round, how its views stray, and what it is read as."""

    truth: Reading
    looks: Array
    residuals: Array
    read_as: Array


def _print_contrast(seen: Sighting) -> float:
    return 0.0 if seen.crop is None else float(seen.crop[MIDDLE].mean(axis=2).std())


def _prominence(seen: Sighting) -> float:
    """A picture with no index may be taken for a back, and so may a tile of the table. But a tile has less print,
    and is less like a face.
    """
    face_like = LEAST_FACE + float(seen.reading.ranks.sum())
    return area(seen.quad) * seen.score**2 * _print_contrast(seen) * face_like * (0.3 if seen.is_back else 1)


def card_in_photo(searcher: Searcher, image: Array) -> Array | None:
    """The crop of the photo's main card."""
    found = searcher.search(image, LEARNING_SIDES)
    printed = [seen for seen in found if seen.score >= PERHAPS_A_CARD and _print_contrast(seen) > BLANK]
    main = max(printed, key=lambda seen: (seen.score >= PLAINLY_A_CARD, _prominence(seen)), default=None)
    return main.crop if main else None


def study(reader: Reader, example: Example) -> Study:
    views = views_of(example.crop)
    mirrored_views = (cv2.flip(view, 1) for view in views[:MIRRORED_VIEWS])
    ranks, appearances = zip(*map(reader.study, [*views, *mirrored_views]), strict=True)
    direct, mirrored = np.split(unit(np.array([appearance.ravel() for appearance in appearances])), [len(views)])
    read_as = np.max(ranks, axis=0)
    looks = np.array([direct.mean(axis=0), mirrored.mean(axis=0)])
    return Study(Reading.certain(example.card), looks, (direct - looks[0]).astype(np.float16), read_as)


def _nuisance(studies: Sequence[Study]) -> Array:
    """Scaled so that taking them out of a look whitens it."""
    residuals = np.concatenate([one.residuals for one in studies])
    residuals = residuals[np.random.default_rng(0).permutation(len(residuals))[:MOST_RESIDUALS]].astype(np.float32)
    energies, mixes = np.linalg.eigh(residuals @ residuals.T)
    strongest = np.maximum(energies[-NUISANCE_DIRECTIONS:], 1e-9)
    directions = unit(mixes[:, -NUISANCE_DIRECTIONS:].T @ residuals)
    removed = 1 - 1 / np.sqrt(1 + strongest / (SHRINKAGE * energies.mean() + 1e-9))
    return np.asarray(directions * np.sqrt(removed)[:, None], np.float32)


def exemplars_from(studies: Sequence[Study]) -> Exemplars:
    ranks, suits, read_as = (
        np.repeat(np.array(column, np.float32), 2, axis=0)
        for column in zip(*((one.truth.ranks, one.truth.suits, one.read_as) for one in studies), strict=True)
    )
    raw = np.concatenate([one.looks for one in studies])
    blank = Exemplars(raw, ranks, suits, read_as, _nuisance(studies), np.zeros(()))
    looks = blank.look_of(raw)
    # In a deck whose cards all look alike, a match must be closer than its different ranks are to each other.
    rivals = float(np.median(((looks @ looks.T) * (1 - ranks @ ranks.T)).max(axis=1)))
    floor = LEAST_SIMILARITY if np.count_nonzero(ranks.any(axis=0)) >= ENOUGH_RANKS else LEAST_WITH_FEW_RANKS
    return replace(blank, looks=looks, least=np.array(max(floor, rivals - 0.04)))
