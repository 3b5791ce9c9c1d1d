"""The rules chosen for one game. Each field is the flag of the same name."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from companion.errors import InputError
from companion.rules.cards import DECK, RANKS, SUITS, Counts
from companion.rules.selections import ranks_in, starts_at_the_ace, tables_in
from companion.rules.variants import JOKER_VALUES, VARIANTS, Scoring

MOST_CARDS = 104
JOKERS = 2
HEAD_START_SHARE = 0.15  # of each other pile
LONGEST_LIMIT_SECONDS = 24 * 3600
RANGES = {
    "players": (2, 4),
    "cards": (2, MOST_CARDS),
    "face_down": (0, 9),
    "x": (-999, 999),
    "y": (-999, 999),
    "best_of": (1, 99),
    "ante": (0, 1_000_000),
}
CHOICES = {
    "variant": tuple(VARIANTS),
    "jokers": tuple(JOKER_VALUES),
    "ace": ("high", "low"),
    "war_between": ("tied", "everyone"),
    "running_out": ("last-card", "lose", "reshuffle"),
    "at_limit": ("count", "draw", "reshuffle"),
    "tie_break": ("sudden-death", "draw"),
    "on_loop": ("reshuffle", "draw"),
}
TEAMS = ((0, 2), (1, 3))
VARIANT_OPTIONS = ("jokers", "teams", "faces_ten", "x", "y", "ace", "tables")


def flag(field: str) -> str:
    return "--" + field.replace("_", "-")


def check_range(field: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:  # as text, since a number is typed with no commas in it
        raise InputError("error-out-of-range", flag=flag(field), value=str(value), least=str(least), most=str(most))


def check_choice(field: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise InputError("error-not-a-choice", flag=flag(field), value=repr(value), choices=list(choices))


@dataclass(frozen=True)
class Rules:
    players: int = 2
    cards: int = 52
    piles: Counts | None = None
    jokers: str = "off"
    variant: str = "classic"
    faces_ten: bool = False
    x: int = 5
    y: int = 3
    teams: bool = False
    face_down: int = 3
    war_between: str = "tied"
    running_out: str = "last-card"
    time_limit: float | None = 1800.0
    at_limit: str = "count"
    tie_break: str = "sudden-death"
    single_pass: bool = False
    on_loop: str = "reshuffle"
    late: float | None = None
    best_of: int = 1
    ante: int = 0
    ranks: str = ""
    ace: str = ""
    tables: str = "2-10"
    head_start: int = 0  # a seat, counted from 1

    def __post_init__(self) -> None:
        self._check_values()
        self._check_deck()
        self._check_combination()

    def _check_values(self) -> None:
        for field, (least, most) in RANGES.items():
            check_range(field, getattr(self, field), least, most)
        for field, choices in CHOICES.items():
            if getattr(self, field) != getattr(Rules, field):
                check_choice(field, getattr(self, field), choices)
        if self.time_limit is not None and not 1 <= self.time_limit <= LONGEST_LIMIT_SECONDS:
            raise InputError("error-time-limit")
        if self.late is not None and not 0.1 <= self.late <= 60:
            raise InputError("error-late")
        check_range("head_start", self.head_start, 0, self.players)
        if self.best_of % 2 == 0:
            raise InputError("error-best-of", value=self.best_of)

    def _check_deck(self) -> None:
        allowed = VARIANTS[self.variant].ranks
        if allowed and not set(self.held_ranks) <= set(ranks_in(allowed)):
            raise InputError("error-ranks-and-variant", variant=self.variant, ranks=allowed)
        if self.cards != Rules.cards:
            self.check_cards(self.cards)
        if self.chosen_ranks and sum(self.piles or ()) > self.deck_size:
            raise InputError("error-ranks-and-piles", ranks=self.chosen_ranks, count=self.deck_size)
        if len(tables_in(self.tables)) not in (1, self.players):
            raise InputError("error-tables-and-players", count=self.players)

    def check_cards(self, cards: int) -> None:
        if self.chosen_ranks and cards != self._plain_cards:
            raise InputError("error-ranks-and-cards", ranks=self.chosen_ranks, count=self._plain_cards, given=cards)

    def _check_combination(self) -> None:
        for field in VARIANT_OPTIONS:
            if getattr(self, field) != getattr(Rules, field) and field not in VARIANTS[self.variant].goes_with:
                suited = ", ".join(name for name, variant in VARIANTS.items() if field in variant.goes_with)
                raise InputError("error-not-with-variant", flag=flag(field), variant=self.variant, suited=suited)
        if self.teams and self.players != 4:
            raise InputError("error-teams-of-four", players=self.players)
        if VARIANTS[self.variant].race and self.players != 2:
            raise InputError("error-race-for-two", variant=self.variant, players=self.players)
        if self.deck_size < self.players:
            raise InputError("error-few-cards", cards=self.cards, players=self.players)
        if self.single_pass and self.running_out == "reshuffle":
            raise InputError("error-single-pass-reshuffle")
        if self.piles is not None:
            self.check_counts(self.piles, "--piles")
            if sum(map(bool, self.totals(self.piles))) < 2:
                raise InputError("error-piles-for-one-team" if self.teams else "error-piles-for-one")

    def check_counts(self, counts: Counts, given_by: str = "recount") -> None:
        most = MOST_CARDS + JOKERS * (self.jokers != "off")
        if len(counts) != self.players:
            raise InputError("error-counts-for-each", given_by=given_by, players=self.players, given=len(counts))
        if min(counts) < 0 or not 0 < sum(counts) <= most:
            raise InputError("error-counts-total", given_by=given_by, most=most)

    @property
    def chosen_ranks(self) -> str:
        """Empty where the deck may hold any."""
        return self.ranks or VARIANTS[self.variant].ranks

    @cached_property
    def held_ranks(self) -> tuple[str, ...]:
        return ranks_in(self.chosen_ranks) if self.chosen_ranks else RANKS

    @property
    def ace_is_low(self) -> bool:
        """In a variant that leaves it to the players."""
        is_low = self.ace == "low" if self.ace else starts_at_the_ace(self.ranks)
        return is_low and "ace" in VARIANTS[self.variant].goes_with

    @cached_property
    def tables_by_seat(self) -> tuple[tuple[int, ...], ...]:
        each = tables_in(self.tables)
        return each * (self.players // len(each))

    @property
    def _plain_cards(self) -> int:
        return len(self.held_ranks) * len(SUITS) if self.chosen_ranks else self.cards

    @property
    def deck_size(self) -> int:
        return self._plain_cards + JOKERS * (self.jokers != "off")

    @property
    def deal(self) -> Counts:
        gift, seats = self.head_start_gift, range(1, self.players + 1)
        return self.piles or tuple(
            self.share - gift + gift * self.players * (seat == self.head_start) for seat in seats
        )

    @property
    def share(self) -> int:
        return self.deck_size // self.players

    @property
    def head_start_gift(self) -> int:
        """How many cards each of the others gives up."""
        return round(self.share * HEAD_START_SHARE) if self.head_start and not self.piles else 0

    @property
    def set_aside(self) -> int:
        return 0 if self.piles else self.deck_size % self.players

    @property
    def _left_out(self) -> int:
        return 0 if self.piles or self.chosen_ranks else -self.cards % len(DECK)

    @property
    def ranks_left_out(self) -> tuple[str, ...]:
        """Those that were not chosen, or else the lowest, whose four cards can be taken out to leave `cards`."""
        if self.chosen_ranks:
            return tuple(rank for rank in RANKS if rank not in self.held_ranks)
        return RANKS[: self._left_out // len(SUITS)]

    @property
    def odd_cards_left_out(self) -> int:
        """How many of the next rank go too."""
        return self._left_out % len(SUITS)

    @cached_property
    def cards_per_play(self) -> int:
        return VARIANTS[self.variant].cards_per_play

    @cached_property
    def keeps_won_cards_apart(self) -> bool:
        return self.single_pass or self.running_out == "reshuffle"

    @cached_property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each team, or each seat alone. A game's winner is a number in this."""
        return TEAMS if self.teams else tuple((seat,) for seat in range(self.players))

    def side_of(self, seat: int) -> int:
        return seat % len(self.sides)

    def totals(self, counts: Counts) -> Counts:
        return tuple(sum(counts[seat] for seat in seats) for seats in self.sides)

    @cached_property
    def scoring(self) -> Scoring:
        variant, unknowns = VARIANTS[self.variant], {"x": self.x, "y": self.y}
        ace = 1 if self.ace_is_low else variant.ace
        return Scoring(variant, self.sides, self.jokers, self.faces_ten, unknowns, self.held_ranks, ace)
