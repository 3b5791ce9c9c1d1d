"""How one family handles its cards. Times are in seconds, and distances in card lengths."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from datasets.paint import Dice, log_uniform, pick

# Each manner, with the range of its chance in a flip, for a family that has it.
MANNERS = {
    "tidy": (1.0, 1.0),  # each card on its own side, and the winner takes them
    "anywhere": (0.7, 1.0),  # anywhere near the middle
    "middle": (0.7, 1.0),  # the later card half covers the other
    "crossing": (0.3, 0.8),  # each card lands on the other player's side
    "own-side": (1.0, 1.0),  # beside each pile, far apart
    "fingers": (0.7, 1.0),  # left on the cards until they are taken
    "lifted": (0.7, 1.0),  # held out above the table
    "bottom-card": (0.3, 0.7),  # the pile is held, and its bottom card shows
    "push": (0.6, 1.0),  # the loser pushes a card, or the pot, to the winner
    "snatch": (0.6, 1.0),  # the winner grabs the cards as they land
    "untaken": (0.5, 0.9),  # up to three pots are left lying
    "turned": (0.6, 1.0),  # laid face down, and turned over where they lie
    "restless": (0.4, 0.7),  # late and tossed cards, waving hands, nudges
}
# Where cards land, or how they are held. A flip has only one of these.
LAYINGS = ("anywhere", "middle", "crossing", "own-side", "fingers", "lifted", "turned")
TAKINGS = ("push", "snatch", "untaken")
FOR_TWO_CARDS_ONLY = ("middle", "crossing", "lifted", "untaken")
A_DEALERS = ("tidy", "own-side", "turned")


@dataclass(frozen=True)
class Manners:
    """`chances` has those of MANNERS. `pause` is how long a flip is looked at, and `speed` is that of a hand."""

    chances: Mapping[str, float] = field(default_factory=dict)
    pause: float = 0.6
    speed: float = 11.0
    stagger: float = 0.25
    reach: float = 0.75
    scatter: float = 0.06
    twist: float = 0.1
    grip: float = 0.2  # how much of a card the fingers cover
    hurries: bool = False  # the next flip starts while the pot is on its way home
    war_layout: str = "fanned"
    war_cards_together: bool = False
    peek: float = 0.0  # the chance that a war's face-down cards are turned over afterwards
    won_face_up: bool = True
    lays_on_untaken: bool = False
    deals: bool = False  # the film begins with the deal, in which a card is shown
    dealer: int | None = None  # the seat that lays and fetches everybody's cards; one past the last is a grown-up's

    def of_a_flip(self, dice: Dice, cards: int) -> set[str]:
        drawn = [name for name, chance in self.chances.items() if dice.random() < chance]
        drawn = [name for name in drawn if cards == 2 or name not in FOR_TWO_CARDS_ONLY]
        clashing = [name for kind in (LAYINGS, TAKINGS) for name in [name for name in drawn if name in kind][1:]]
        return set(drawn) - {"tidy", *clashing}


def random_manners(dice: Dice, main: str, dealer: int | None) -> Manners:
    """One manner prevails, and two others turn up now and then."""
    chances = {main: dice.uniform(*MANNERS[main])}
    for _ in range(2 if dealer is None else 0):
        chances.setdefault(pick(dice, [name for name in MANNERS if name != "own-side"]), dice.uniform(0.03, 0.15))
    return Manners(
        chances,
        pause=log_uniform(dice, 0.25, 0.7),
        speed=dice.uniform(12, 19),
        stagger=dice.uniform(0.1, 0.5),
        reach=dice.uniform(0.6, 0.9),
        scatter=dice.uniform(0.04, 0.14),
        twist=pick(dice, [0.1, 0.2, 0.3, 1.2]),
        grip=dice.uniform(0.12, 0.3),
        hurries=bool(dice.random() < 0.4),
        war_layout=pick(dice, ["fanned", "stacked", "row"]),
        war_cards_together=bool(dice.random() < 0.3),
        peek=pick(dice, [0.0, 0.7]),
        won_face_up=bool(dice.random() < 0.75),
        lays_on_untaken=bool(dice.random() < 0.3),
        deals=bool(dice.random() < 0.25),
        dealer=dealer,
    )
