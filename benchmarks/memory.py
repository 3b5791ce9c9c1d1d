"""How well the deck's memory notices faults, and leaves clean games alone: `python -m benchmarks.memory`."""

from dataclasses import dataclass, replace
from itertools import count, islice
from random import Random

from companion.memory.audit import Audit
from companion.rules.cards import SUITS, Card, Plays
from companion.rules.events import Correction, Unsure
from companion.rules.game import Game
from companion.rules.inputs import Flip
from companion.rules.piles import Piles
from companion.rules.position import Position
from companion.rules.settings import Rules

FAULTS = ("hidden battle", "wrong pot", "uneven deal", "short war")
TWO_PASSES = 52  # flips, each of two cards
WRONG_SUIT, NO_SUIT = 0.01, 0.02
RULES = Rules(time_limit=None)


@dataclass(frozen=True)
class Trial:
    """`noticed` is a mend or a request for a recount, within two passes. A right mend may take four."""

    noticed: bool
    mended_rightly: bool


class Table:
    """Real piles, and a referee that sees their flips with a suit misread now and then."""

    def __init__(self, seed: int, deal: tuple[int, int] = (26, 26)) -> None:
        self.random, self.game = Random(seed), Game(RULES)
        self.piles, self.audit = Piles(replace(RULES, piles=deal), self.random), Audit(self.game)
        self.spoke_up = self.mended = False

    @property
    def can_go_on(self) -> bool:
        position = self.game.position
        return min(*map(len, self.piles.draw), *position.counts) > 4 * bool(position.at_war) and not position.awaiting

    def _as_read(self, card: Card) -> Card:
        chance = self.random.random()
        return Card(
            card.rank, self.random.choice(SUITS) if chance < WRONG_SUIT else card.suit * (chance > WRONG_SUIT + NO_SUIT)
        )

    def _lay(self) -> Plays:
        held = tuple(map(len, self.piles.draw))
        return self.piles.lay(Position(held, (0, 0), at_war=self.game.position.at_war))

    def flip(self, fault: str = "") -> bool:
        """Whether the fault could be made."""
        at_war = self.game.position.at_war
        if fault == "short war" and at_war:
            self.piles.draw[0].appendleft(missing := Card("2"))
            plays = self._lay()
            self.piles.pot.remove(missing)
        else:
            plays = self._lay()
        winner, *tied = RULES.scoring.strongest(plays)
        is_made = bool(at_war) if fault == "short war" else bool(fault) and not (tied or at_war)
        if not (is_made and fault == "hidden battle"):
            self.game.apply(Flip(0, tuple(tuple(map(self._as_read, play)) for play in plays)))
        if not tied:
            self.piles.give_pot(1 - winner if is_made and fault == "wrong pot" else winner)
        if finding := self.audit.check(0):
            events = self.game.apply(finding.entry)
            self.mended |= any(isinstance(event, Correction) for event in events)
            self.spoke_up |= any(isinstance(event, Correction | Unsure) for event in events)
        return is_made


def _trial(fault: str, seed: int) -> Trial | None:
    """None for a game that was over before two passes could follow the fault."""
    table = Table(seed, (27, 25) if fault == "uneven deal" else (26, 26))
    start = table.random.randrange(100)
    for number in count() if fault != "uneven deal" else ():
        if not table.can_go_on:
            return None
        if table.flip(fault if number >= start else ""):
            break
    noticed = False
    for number in range(2 * TWO_PASSES):
        if not table.can_go_on:
            if number < TWO_PASSES:
                return None
            break
        table.flip()
        noticed |= table.spoke_up and number < TWO_PASSES
    position = table.game.position
    return Trial(noticed, position.counts == tuple(map(len, table.piles.draw)) and not position.doubt)


def trials(fault: str, games: int) -> list[Trial]:
    return list(islice(filter(None, (_trial(fault, seed) for seed in count())), games))


def clean_games(shuffles: float, games: int) -> tuple[int, int, int]:
    """Flips with the counts in doubt, all flips, and games with a mend. `shuffles` is a pile's chance at each flip."""
    unsure = flips = mends = 0
    for table in map(Table, range(games)):
        while table.can_go_on:
            for pile in table.piles.draw:
                if table.random.random() < shuffles:
                    table.random.shuffle(pile)
            table.flip()
            unsure, flips = unsure + bool(table.game.position.doubt), flips + 1
        mends += table.mended
    return unsure, flips, mends


def main() -> None:
    for fault in FAULTS:
        made = trials(fault, 300)
        noticed, mended = sum(trial.noticed for trial in made), sum(trial.mended_rightly for trial in made)
        print(
            f"{fault}: noticed within two passes in {noticed} of {len(made)} games; right again within four in {mended}"
        )
    for shuffles in (0, 0.03, 1):
        unsure, flips, mends = clean_games(shuffles, 200)
        print(f"clean, shuffled at {shuffles:.0%} of flips: unsure at {unsure} of {flips} flips; {mends} false mends")


if __name__ == "__main__":
    main()
