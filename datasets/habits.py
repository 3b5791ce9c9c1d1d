"""How a table of players behaves. Times are in seconds and distances in card lengths; the rest are chances."""

from dataclasses import dataclass

from datasets.paint import Dice, log_uniform, pick

WAR_LAYOUTS = ("fanned", "stacked", "row")


@dataclass(frozen=True)
class Habits:
    pause: float = 1.2
    carry: float = 0.4
    stagger: float = 0.25
    reach: float = 0.75
    scatter: float = 0.06
    twist: float = 0.1
    war_layout: str = "fanned"
    late: float = 0.0
    toss: float = 0.0
    linger: float = 0.0
    nudge: float = 0.0
    wave: float = 0.0
    peek: float = 0.0
    stuck: float = 0.0
    dawdle: float = 0.0
    hurry: float = 0.0
    leave_pot: float = 0.0


def random_habits(dice: Dice, players: int) -> Habits:
    def sometimes(chance: float) -> float:
        return pick(dice, [0.0, chance])

    return Habits(
        pause=log_uniform(dice, 0.15, 1.0),
        carry=dice.uniform(0.25, 0.45),
        stagger=dice.uniform(0.1, 0.5),
        reach=pick(dice, [dice.uniform(0.55, 0.85), dice.uniform(0.55, 0.85), dice.uniform(1.1, 1.5)])
        + 0.25 * (players > 2),
        scatter=dice.uniform(0.04, 0.12),
        twist=pick(dice, [0.1, 0.25, 1.5]),
        war_layout=pick(dice, WAR_LAYOUTS),
        late=sometimes(0.12),
        toss=sometimes(0.12),
        linger=sometimes(0.2),
        nudge=sometimes(0.15),
        wave=sometimes(0.15),
        peek=sometimes(0.7),
        stuck=sometimes(0.04),
        dawdle=sometimes(0.15),
        hurry=sometimes(0.6),
        leave_pot=sometimes(0.05),
    )
