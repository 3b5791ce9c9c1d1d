"""A face for every seat that is due to flip, and how sure the referee can be of what they say."""

from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

from companion.rules.cards import JOKER, Card, Plays
from companion.rules.variants import Scoring
from companion.table.tracks import CLEAR_SHOWN, FAIR_CONFIDENCE, Track, distance
from companion.vision.geometry import Array
from companion.vision.sighting import PLAIN_CONFIDENCE, READABLE, Reading

BEYOND_DOUBT = 0.97
SURE_OF_A_COURT = 0.97  # at 0.98, uncalled flips rise by half
SURE_CONFIDENCE = 0.9
CALLING_CONFIDENCE = 0.8  # enough only where no other likely reading changes the result
LEAST_CONFIDENCE = 0.6  # below this it may be no face at all
SAFE_RISK = 0.06
CONCEIVABLE = 0.02
COURTS = ("J", "Q", "K")


@dataclass(frozen=True, eq=False)
class Laid:
    """One card of a flip, as it was when the flip was put together. `seen` is the reading from before any prior."""

    seat: int
    track: Track
    reading: Reading
    seen: Reading
    place: Array
    landed: float

    def chance_of(self, card: Card) -> float:
        return float(self.track.reading.ranks[READABLE.index(card.rank)])

    @property
    def may_hide_its_rank(self) -> bool:
        """Of partly covered cards that are read with a fair confidence, one in seven is another card."""
        return self.track.most_shown < CLEAR_SHOWN and self.reading.confidence < PLAIN_CONFIDENCE

    @property
    def is_only_expected(self) -> bool:
        """The deck's memory can make a due number of any faint guess, even at a back with pictures on it."""
        return self.seen.confidence < FAIR_CONFIDENCE and self.reading.card.rank not in COURTS

    def may_be(self, other: "Laid") -> bool:
        one, another = self.seen.card, other.seen.card
        suits_agree = self.track is other.track or len({one.suit, another.suit} - {""}) < 2
        is_near = self.track is other.track or distance(self.place, other.place) < self.track.length
        return (self.seat, one.rank) == (other.seat, another.rank) and suits_agree and is_near


def is_legible(reading: Reading, scoring: Scoring) -> bool:
    return reading.confidence >= LEAST_CONFIDENCE and reading.card.rank in scoring.values


def may_be_another_court(reading: Reading) -> bool:
    """With no pips to count, a small letter that is misread is misread in every picture, so less doubt is allowed."""
    return reading.card.rank in COURTS and reading.confidence < SURE_OF_A_COURT * reading.ranks.sum()


def is_joker(reading: Reading) -> bool:
    return reading.confidence >= LEAST_CONFIDENCE and reading.card.rank == JOKER


@dataclass(frozen=True, eq=False)
class Proposal:
    """`pairs_lead` is the log odds that no two cards have changed hands, where each seat laid two."""

    cards: tuple[Laid, ...]
    players: int
    scoring: Scoring
    pairs_lead: float | None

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

    def has_the_cards_of(self, other: "Proposal") -> bool:
        """Whoever's they are."""
        own, others = (sorted(laid.reading.card.rank for laid in flip.cards) for flip in (self, other))
        return own == others

    def named_by(self, plays: Plays) -> dict[Laid, Card]:
        """Which typed card each face is. Empty unless they fit, and in just one way: it may be another flip."""
        named: dict[Laid, Card] = {}
        for seat, play in enumerate(plays):
            faces = [laid for laid in self.cards if laid.seat == seat]
            ways = [dict(zip(faces, way, strict=True)) for way in permutations(play) if len(way) == len(faces)]
            ways = [way for way in ways if all(laid.chance_of(card) >= CONCEIVABLE for laid, card in way.items())]
            if len(ways) != 1:
                return {}
            named |= ways[0]
        return named

    @cached_property
    def risk(self) -> float:
        """The chance that one of the cards is another rank, and one that changes who wins."""
        result = self.scoring.strongest(self.plays())
        return sum(
            float(chance)
            for laid in self.cards
            for rank, chance in zip(READABLE, laid.reading.ranks, strict=True)
            if chance > 0.002
            and rank in self.scoring.values
            and self.scoring.strongest(self.plays(laid, rank)) != result
        )

    @property
    def unreadable(self) -> Laid | None:
        """The card to ask about, if the flip can't be called."""
        worst = min(self.cards, key=lambda laid: (is_legible(laid.reading, self.scoring), laid.reading.confidence))
        if not is_legible(worst.reading, self.scoring) or worst.reading.confidence < CALLING_CONFIDENCE:
            return worst
        if worst.reading.confidence < SURE_CONFIDENCE and self.risk > SAFE_RISK:
            return worst
        doubted = (
            c for c in self.cards if may_be_another_court(c.reading) or c.may_hide_its_rank or c.is_only_expected
        )
        return next(doubted, None)

    @property
    def spread(self) -> float:
        seats = {laid.seat for laid in self.cards}
        landings = [max(laid.track.landed for laid in self.cards if laid.seat == seat) for seat in seats]
        return max(landings) - min(landings)

    @property
    def sure(self) -> bool:
        """The eyes look closer at any card below PLAIN_CONFIDENCE, so such a card is worth a wait."""
        confident = all(laid.seen.confidence >= PLAIN_CONFIDENCE for laid in self.cards)
        return confident and not self.unreadable and self.risk <= SAFE_RISK
