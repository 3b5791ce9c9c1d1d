"""A face for every seat that is due to flip, and how sure the referee can be of what they say."""

from dataclasses import dataclass
from functools import cached_property

from companion.rules.cards import JOKER, RANKS, Card, Plays
from companion.rules.variants import Variant
from companion.table.tracks import Track
from companion.vision.geometry import Array
from companion.vision.sighting import Reading

SURE_CONFIDENCE = 0.9
LEAST_CONFIDENCE = 0.6  # enough only where no other likely reading changes the result
SAFE_RISK = 0.06


@dataclass(frozen=True, eq=False)
class Laid:
    """One card of a flip, as it was when the flip was put together."""

    seat: int
    track: Track
    reading: Reading
    place: Array
    landed: float


def is_legible(reading: Reading) -> bool:
    return reading.confidence >= LEAST_CONFIDENCE and reading.card.rank != JOKER


def is_joker(reading: Reading) -> bool:
    return reading.confidence >= LEAST_CONFIDENCE and reading.card.rank == JOKER


def _strongest(plays: Plays, variant: Variant) -> list[int]:
    strengths = [variant.strength(play) if play else -1 for play in plays]
    return [seat for seat, strength in enumerate(strengths) if strength == max(strengths)]


@dataclass(frozen=True, eq=False)
class Proposal:
    cards: tuple[Laid, ...]
    players: int
    variant: Variant

    @property
    def tracks(self) -> list[Track]:
        return [laid.track for laid in self.cards]

    @property
    def landed(self) -> float:
        return max(laid.landed for laid in self.cards)

    def plays(self, changed: Laid | None = None, rank: str = "") -> Plays:
        return tuple(
            tuple(Card(rank) if laid is changed else laid.reading.card for laid in self.cards if laid.seat == seat)
            for seat in range(self.players)
        )

    @cached_property
    def risk(self) -> float:
        """The chance that one of the cards is another rank, and one that changes who wins."""
        result = _strongest(self.plays(), self.variant)
        return sum(
            float(chance)
            for laid in self.cards
            for rank, chance in zip(RANKS, laid.reading.ranks, strict=False)
            if chance > 0.002 and _strongest(self.plays(laid, rank), self.variant) != result
        )

    @property
    def unreadable(self) -> Laid | None:
        """The card to ask about, if the flip can't be called."""
        worst = min(self.cards, key=lambda laid: (is_legible(laid.reading), laid.reading.confidence))
        doubt_matters = (
            worst.reading.confidence < SURE_CONFIDENCE and is_legible(worst.reading) and self.risk > SAFE_RISK
        )
        return worst if doubt_matters or not is_legible(worst.reading) else None

    @property
    def sure(self) -> bool:
        confident = all(laid.reading.confidence >= SURE_CONFIDENCE for laid in self.cards)
        return confident and not self.unreadable and self.risk <= SAFE_RISK
