"""Where the cards are between two flips, and what each player must do next."""

from dataclasses import dataclass

from companion.rules.cards import Counts, Plays
from companion.rules.events import GameOver
from companion.rules.settings import Rules


@dataclass(frozen=True)
class Position:
    """`won` stays at zero unless won cards are kept apart. Face-down cards leave `draw` with the flip that follows."""

    draw: Counts
    won: Counts
    pot: int = 0
    at_war: tuple[int, ...] = ()
    time_is_up: bool = False
    outcome: GameOver | None = None
    battles: int = 0
    wars: int = 0
    last_flip: Plays = ()

    @classmethod
    def dealt(cls, rules: Rules) -> "Position":
        return cls(rules.deal, (0,) * rules.players)

    @property
    def counts(self) -> Counts:
        return tuple(draw + won for draw, won in zip(self.draw, self.won, strict=True))

    def playable(self, rules: Rules) -> Counts:
        return self.draw if rules.single_pass else self.counts

    def seats_with_cards(self, rules: Rules) -> tuple[int, ...]:
        return tuple(seat for seat, count in enumerate(self.playable(rules)) if count)

    def cards_to_flip(self, rules: Rules) -> Counts:
        seats = () if self.outcome else self.at_war or self.seats_with_cards(rules)
        return tuple(min(count, rules.cards_per_play) * (seat in seats) for seat, count in enumerate(self.draw))

    def cards_face_down(self, rules: Rules) -> Counts:
        return tuple(
            min(self.draw[seat] - flipped, rules.face_down) * (seat in self.at_war)
            for seat, flipped in enumerate(self.cards_to_flip(rules))
        )
