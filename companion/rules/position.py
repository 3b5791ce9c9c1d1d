"""Where the cards are between two flips, and what each player must do next."""

from dataclasses import dataclass
from operator import add

from companion.rules.cards import Counts, Plays
from companion.rules.events import GameOver
from companion.rules.reasons import Awaited
from companion.rules.settings import Rules


@dataclass
class Position:
    """Only a Move changes one, and it works on a copy.

    `won` stays at zero unless won cards are kept apart. Face-down cards leave `draw` with the flip that follows.
    `doubt` is how many cards the counts may be out by. While a recount is awaited for a war, those `at_war` have
    yet to be checked for running out. `race` has the cards of a race that nobody has claimed yet.
    """

    draw: Counts
    won: Counts
    pot: int = 0
    at_war: tuple[int, ...] = ()
    time_is_up: bool = False
    outcome: GameOver | None = None
    battles: int = 0
    wars: int = 0
    last_flip: Plays = ()
    doubt: int = 0
    doubt_halts_wars: bool = True
    awaiting: Awaited | None = None
    ends_match: bool = False
    race: Plays = ()

    @classmethod
    def dealt(cls, rules: Rules) -> "Position":
        return cls(rules.deal, (0,) * rules.players)

    @property
    def counts(self) -> Counts:
        return tuple(map(add, self.draw, self.won))

    def playable(self, rules: Rules) -> Counts:
        return self.counts if rules.running_out == "reshuffle" else self.draw

    def seats_with_cards(self, rules: Rules) -> tuple[int, ...]:
        return tuple([seat for seat, count in enumerate(self.playable(rules)) if count])

    def cards_to_flip(self, rules: Rules) -> Counts:
        most = 0 if self.outcome or (self.race and not all(self.draw)) else rules.cards_per_play
        if self.at_war:
            return tuple(min(count, most) * (seat in self.at_war) for seat, count in enumerate(self.draw))
        return tuple([most if count > most else count for count in self.draw])

    def cards_face_down(self, rules: Rules, really_laid: Counts = ()) -> Counts:
        """By the rule, or as a flip says that they were laid. Never more than a pile has to spare."""
        if not self.at_war:
            return (0,) * rules.players
        laid = really_laid or (rules.face_down,) * rules.players
        return tuple(
            min(self.draw[seat] - flipped, laid[seat]) * (seat in self.at_war)
            for seat, flipped in enumerate(self.cards_to_flip(rules))
        )

    def cards_laid(self, rules: Rules, face_down: Counts = ()) -> Counts:
        """All that the next flip takes from each pile."""
        flipped = self.cards_to_flip(rules)
        return tuple(map(add, flipped, self.cards_face_down(rules, face_down))) if self.at_war else flipped
