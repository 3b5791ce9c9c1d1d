"""Checks the counts against the deck's memory: mends them where it can, and otherwise doubts them and asks."""

from dataclasses import dataclass
from operator import add

from companion.errors import InputError
from companion.memory.deck import DeckMemory
from companion.rules.cards import Counts
from companion.rules.game import Game
from companion.rules.inputs import Doubt, Recount
from companion.rules.reasons import By, Cause

PATIENT_BATTLES = 6  # the other piles usually settle it by then, and nobody need count


@dataclass(frozen=True)
class Finding:
    """`why` is "wrong pile" or "miscount" for a mend, and `player` the one who has more than was counted."""

    entry: Doubt | Recount
    why: str = ""
    player: int | None = None


class Audit:
    def __init__(self, game: Game) -> None:
        self.game, self.memory = game, DeckMemory(game.rules)
        self._ask_at_battle: int | None = None

    def check(self, t: float) -> Finding | None:
        self.memory.follow(self.game)
        position = self.game.position
        if not position.doubt:
            self._ask_at_battle = None
        if position.outcome or position.pot:
            return None
        if wrong := self.memory.wrong_pile:
            moved = [
                wrong.cards * ((seat == wrong.taker) - (seat == wrong.winner)) for seat in range(len(position.draw))
            ]
            if wrong.together and (counts := self._mended(moved)):
                return Finding(Recount(t, counts, By.REFEREE), "wrong pile", wrong.taker)
            return Finding(Doubt(t, wrong.cards, None if position.doubt else Cause.WRONG_PILE, wrong.taker))
        drifts = [drift if count else None for drift, count in zip(self.memory.drifts, position.counts, strict=True)]
        errors = [drift.error if drift else 0 for drift in drifts]
        known = [error or 0 for error in errors]
        confirmed = position.doubt and all(
            drift.is_confirmed_since(self.memory.doubted_at) for drift in drifts if drift
        )
        if not any(known):
            return Finding(Doubt(t, 0)) if confirmed else None
        if None not in errors and (confirmed or sum(known) == 0) and (counts := self._mended(known)):
            return Finding(Recount(t, counts, By.REFEREE), "miscount", known.index(max(known)))
        return self._doubt(t, known)

    def _mended(self, errors: list[int]) -> Counts | None:
        """Never to the point of putting a player out."""
        before = self.game.position.counts
        counts = tuple(map(add, before, errors))
        try:
            self.game.rules.check_counts(counts, "A mend")
        except InputError:
            return None
        return counts if all(new or not old for new, old in zip(counts, before, strict=True)) else None

    def _doubt(self, t: float, errors: list[int]) -> Finding | None:
        position, worst = self.game.position, max(errors, key=abs)
        if not position.doubt:
            self._ask_at_battle = position.battles + PATIENT_BATTLES
            return Finding(Doubt(t, abs(worst) + 1))
        if self._ask_at_battle is None or position.battles < self._ask_at_battle:
            return None
        self._ask_at_battle = None
        if all(error < 0 for error, count in zip(errors, position.counts, strict=True) if count):
            return Finding(Doubt(t, abs(worst) + 1, Cause.MISSED_BATTLE))
        return Finding(Doubt(t, abs(worst) + 1, Cause.MISCOUNT, errors.index(worst)))
