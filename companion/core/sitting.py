"""Games that follow one another for a set time, and end with one result."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.rules.cards import Counts
from companion.rules.game import Game

LONGEST_STEP_SECONDS = 2.0  # the computer was asleep for any longer one
SHORTEST_GAME_SECONDS = 45.0  # with less than this left, nobody is asked to deal again
WARNING_SECONDS = 60


@dataclass(frozen=True)
class Result:
    """By side. More than one of `winners` share it. `sentences` are what was said of it."""

    winners: tuple[int, ...]
    wins: Counts
    sentences: tuple[str, ...] = ()


def result_of(games: Sequence[Game]) -> Result:
    """Most games won. Children who are level share it, since they could not follow a tie-break."""
    ends = [end for game in games if (end := game.position.outcome)]
    wins = tuple(sum(end.winner == side for end in ends) for side in range(len(games[0].rules.sides)))
    return Result(tuple(side for side, won in enumerate(wins) if won == max(wins)), wins)


class Sitting:
    """Its time runs from the first flip, through deals, and stops only in a pause."""

    def __init__(self, seconds: float) -> None:
        self.seconds = self.left = seconds
        self.games: list[Game] = []
        self.result: Result | None = None
        self.is_running, self._has_warned = False, seconds <= 2 * WARNING_SECONDS
        self._t = 0.0

    def tick(self, t: float, game: Game) -> None:
        if game not in self.games[-1:] and game.has_begun:
            self.games.append(game)
        self.is_running = bool(self.games) and not (game.clock.paused or self.result)
        self.left -= min(max(t - self._t, 0.0), LONGEST_STEP_SECONDS) * self.is_running
        self._t = t

    def should_warn(self) -> bool:
        """Only once."""
        is_due, self._has_warned = not self._has_warned, self._has_warned or self.left <= WARNING_SECONDS
        return is_due and self._has_warned

    @property
    def has_time_for_a_game(self) -> bool:
        return self.left >= SHORTEST_GAME_SECONDS
