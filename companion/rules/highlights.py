"""What is worth telling of a game: streaks, big pots, chains of wars and comebacks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.rules.cards import Counts, sole_leader
from companion.rules.events import Battle, Event, War
from companion.rules.settings import Rules

SLIP_CARDS = 5  # a pile is out by this much after a war that went to the wrong player


@dataclass(frozen=True)
class Highlights:
    """All by side. `deficits` is the furthest that each has been behind, and `leader` the last to have led alone."""

    wars_won: Counts
    deficits: Counts
    leader: int | None = None
    lead_changes: int = 0
    last_winner: int | None = None
    streak: int = 0
    chain: int = 0
    longest_chain: int = 0
    biggest_pot: int = 0
    counts_were_set: bool = False

    @classmethod
    def opening(cls, rules: Rules) -> "Highlights":
        return cls((0,) * len(rules.sides), (0,) * len(rules.sides), sole_leader(rules.totals(rules.deal)))

    def after(self, events: Sequence[Event], rules: Rules) -> "Highlights":
        highlights = self
        for event in events:
            if isinstance(event, War):
                highlights = replace(
                    highlights,
                    chain=highlights.chain + 1,
                    longest_chain=max(highlights.longest_chain, highlights.chain + 1),
                )
            elif isinstance(event, Battle):
                highlights = highlights._after_battle(
                    rules.side_of(event.winner), event.won, rules.totals(event.counts)
                )
        return highlights

    def after_a_recount(self, old: Counts, new: Counts) -> "Highlights":
        """By a player. The counts were set if they moved by more than a slip of the referee's would explain."""
        is_large = any(abs(after - before) > SLIP_CARDS for before, after in zip(old, new, strict=True))
        return replace(self, counts_were_set=self.counts_were_set or is_large)

    def _after_battle(self, winner: int, pot: int, totals: Counts) -> "Highlights":
        leader = self.leader if sole_leader(totals) is None else sole_leader(totals)
        return Highlights(
            tuple(wars + self.chain * (side == winner) for side, wars in enumerate(self.wars_won)),
            tuple(max(deficit, max(totals) - total) for deficit, total in zip(self.deficits, totals, strict=True)),
            leader,
            self.lead_changes + (self.leader is not None and leader != self.leader),
            winner,
            self.streak + 1 if winner == self.last_winner else 1,
            0,
            self.longest_chain,
            max(self.biggest_pot, pot),
            self.counts_were_set,
        )
