"""What vision hands on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

import numpy as np

from companion.rules.cards import JOKER, RANKS, SUITS, Card
from companion.vision.geometry import Array

READABLE = (*RANKS, JOKER)
LOOK_INTERVAL_SECONDS = 0.06  # 15 looks a second miss no flip, so sources skip the frames between
PLAIN_CONFIDENCE = 0.95
SURE_OF_SUIT = 0.7  # suits decide nothing, so a fair guess will do


@dataclass(frozen=True, eq=False)
class Frame:
    t: float
    image: Array


def _as_table(weights: Mapping[Card, float]) -> Array:
    table = np.ones((len(READABLE), len(SUITS)))
    for card, weight in weights.items():
        table[READABLE.index(card.rank), SUITS.index(card.suit)] = weight
    return table


@dataclass(frozen=True, eq=False)
class Reading:
    """Probabilities over READABLE and SUITS. What the ranks leave over is the chance that this is no face at all."""

    ranks: Array
    suits: Array

    @classmethod
    def certain(cls, card: Card) -> "Reading":
        suits = np.eye(4)[SUITS.index(card.suit)] if card.suit else np.full(4, 0.25)
        return cls(np.eye(len(READABLE))[READABLE.index(card.rank)], suits)

    @cached_property
    def confidence(self) -> float:
        return float(self.ranks.max())

    @cached_property
    def is_face(self) -> float:
        return float(self.ranks.sum())

    @cached_property
    def card(self) -> Card:
        rank = READABLE[int(self.ranks.argmax())]
        has_suit = rank != JOKER and self.suits.max() >= SURE_OF_SUIT
        return Card(rank, SUITS[int(self.suits.argmax())] if has_suit else "")

    def weighted(self, weights: Mapping[Card, float]) -> "Reading":
        """With a prior over whole cards. It moves belief between ranks, and never makes a face of what is none."""
        ranks = self.ranks * (_as_table(weights) @ self.suits)
        return Reading(ranks * self.ranks.sum() / max(ranks.sum(), 1e-9), self.suits)

    def mean_weight(self, weights: Mapping[Card, float]) -> float:
        """Of the cards that this may be. Any other, and what is no face, has a weight of 1."""
        return float(self.ranks @ _as_table(weights) @ self.suits) + 1 - self.is_face

    def likeness(self, other: "Reading") -> float:
        """The chance that both are of one card."""
        return float(self.ranks @ other.ranks) * float(self.suits @ other.suits)


@dataclass(frozen=True, eq=False)
class Sighting:
    """A card in one picture. `shown` is the share of it in view; `trouble` is the likeliest cause of a poor reading.

    `is_still` says that its pixels were the same a look earlier, so it is at rest and not blurred.
    """

    quad: Array
    reading: Reading
    shown: float = 1.0
    score: float = 1.0
    is_back: bool = False
    trouble: str = "unclear"
    crop: Array | None = None
    is_still: bool = False


@dataclass(frozen=True, eq=False)
class Movement:
    """The `places` where the picture has changed since the last look. Each stands for `area` pixels."""

    places: Array = field(default_factory=lambda: np.zeros((0, 2), np.float32))
    area: float = 0.0


class Blindness(StrEnum):
    BLACK = "black"
    FROZEN = "frozen"
    CHANGED = "changed"


@dataclass(frozen=True, eq=False)
class Look:
    """All that one picture shows, in its pixels. `to_table` takes those to places that stay put if the camera moves.

    `things` are the outlines of whatever lies on the table, recognised or not, and `arms` of what reaches in from the
    picture's edge. `obscured` are the quads of cards that something has come over. `blind` is why the picture is of
    no use now. `unseen` is for how many seconds it has been, and is also set in the first good look after that, or
    after missing frames. `brightness` is that of the lightest parts, of 255, and `frozen` how long nothing has changed.
    `is_quiet` says that the picture is too like the last to have been worth a look.
    """

    t: float
    sightings: tuple[Sighting, ...]
    brightness: float = 255.0
    frozen: float = 0.0
    size: tuple[int, int] = (1280, 720)
    is_quiet: bool = False
    movement: Movement = field(default_factory=Movement)
    arms: tuple[Array, ...] = ()
    things: tuple[Array, ...] = ()
    obscured: tuple[Array, ...] = ()
    to_table: Array = field(default_factory=lambda: np.eye(3))
    blind: Blindness | None = None
    unseen: float = 0.0

    @property
    def covers(self) -> tuple[Array, ...]:
        return (*self.arms, *self.things)
