"""Who meets whom. The draw is worked out afresh from the results, so a corrected one flows through it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

FEWEST_PLAYERS, MOST_PLAYERS = 3, 32
Pair = tuple[int, int]


class Format(StrEnum):
    KNOCKOUT = "knockout"
    ROUND_ROBIN = "round-robin"


@dataclass(frozen=True)
class Result:
    """`winner` is one of the `pair`, or None for a draw.

    `cards` are those that each held at the ends of its games. They break no tie unless it `stands_as_played`.
    """

    pair: Pair
    winner: int | None
    cards: Pair = (0, 0)
    stands_as_played: bool = True


@dataclass(frozen=True)
class Tie:
    """A seat is None until its player is known. `sources` are the ties whose winners take the seats.

    One that is settled with no `result` was a walkover.
    """

    number: int
    round: int
    seats: tuple[int | None, int | None]
    sources: tuple[int | None, int | None] = (None, None)
    result: Result | None = None
    winner: int | None = None
    is_settled: bool = False

    @property
    def pair(self) -> Pair | None:
        first, second = self.seats
        return None if first is None or second is None else (first, second)

    @property
    def is_drawn(self) -> bool:
        return self.result is not None and self.result.winner is None


def _rounds_of_pairs(players: int) -> Iterator[list[Pair]]:
    """By the circle method. With an odd number, one sits each round out."""
    places = players + players % 2
    circle = [*range(2, places, 2), *range(places - 1, 0, -2)]  # so that the first round is in the order named
    for _ in range(places - 1):
        seated = [0, *circle]
        pairs = (sorted((seated[place], seated[-1 - place])) for place in range(places // 2))
        yield [(first, second) for first, second in pairs if second < players]
        circle.append(circle.pop(0))


@dataclass(frozen=True)
class Draw:
    """`results` are by the tie's number, from 1. Those who have `left`, in that order, lose every unplayed tie.

    Of two who have both left, the later has the walkover. So leaving never changes a tie that was settled before.
    Those who were `deleted` are among them, but did not choose to go.
    """

    format: Format
    players: int
    results: Mapping[int, Result] = field(default_factory=dict)
    left: tuple[int, ...] = ()
    deleted: frozenset[int] = frozenset()

    @cached_property
    def ties(self) -> tuple[Tie, ...]:
        """In the order of play."""
        return tuple(self._knockout() if self.format is Format.KNOCKOUT else self._round_robin())

    def _decided(self, tie: Tie) -> Tie:
        """For a tie whose seats will not change."""
        result = self.results.get(tie.number)
        if result and result.pair != tie.seats:
            result = None
        if result and (result.winner is not None or self.format is Format.ROUND_ROBIN):
            return replace(tie, result=result, winner=result.winner, is_settled=True)
        if (gone := next((player for player in self.left if player in tie.seats), None)) is not None:
            return replace(tie, winner=tie.seats[tie.seats[0] == gone], is_settled=True)
        return replace(tie, result=result)

    def _round_robin(self) -> Iterator[Tie]:
        rounds = enumerate(_rounds_of_pairs(self.players), start=1)
        fixtures = ((round_, pair) for round_, pairs in rounds for pair in pairs)
        return (self._decided(Tie(number, *fixture)) for number, fixture in enumerate(fixtures, start=1))

    def _knockout(self) -> list[Tie]:
        byes = (1 << (self.players - 1).bit_length()) - self.players
        entrants: list[int | Tie] = [*range(self.players)]
        ties: list[Tie] = []
        while len(entrants) > 1:
            round_ = ties[-1].round + 1 if ties else 1
            entrants, playing = entrants[:byes], entrants[byes:]
            for first, second in zip(playing[::2], playing[1::2], strict=True):
                ties.append(self._meeting(len(ties) + 1, round_, first, second))
                entrants.append(ties[-1])
            byes = 0
        return ties

    def _meeting(self, number: int, round_: int, *entrants: int | Tie) -> Tie:
        first, second = (entrant.winner if isinstance(entrant, Tie) else entrant for entrant in entrants)
        upper, lower = (entrant.number if isinstance(entrant, Tie) else None for entrant in entrants)
        tie = Tie(number, round_, (first, second), (upper, lower))
        return self._decided(tie) if tie.pair else tie

    @property
    def next_tie(self) -> Tie | None:
        """None once it is over."""
        return next((tie for tie in self.ties if not tie.is_settled), None)

    def gave_a_walkover(self, player: int) -> bool:
        walkovers = (tie for tie in self.ties if tie.is_settled and not tie.result)
        return player in self.left and any(player in tie.seats and tie.winner != player for tie in walkovers)

    def with_result(self, number: int, result: Result | None) -> "Draw":
        """None takes a result back."""
        others = {other: kept for other, kept in self.results.items() if other != number}
        return replace(self, results=others | ({number: result} if result else {}))

    def with_player(self, player: int, has_left: bool) -> "Draw":
        if has_left:
            return self if player in self.left else replace(self, left=(*self.left, player))
        return replace(self, left=tuple(other for other in self.left if other != player))
