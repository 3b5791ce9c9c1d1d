"""The deck, table and hands of a film."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from companion.rules.cards import Card
from companion.vision.geometry import Array
from datasets import damage, drawn, held_out
from datasets.paint import Dice, between, pick

WORN_SHARE = 0.35
UNUSUAL = (("no pips", "printed mat"), ("no pips",), ("printed mat",))
FIRST_UNUSUAL, UNUSUAL_EVERY = 5, 7  # games


@dataclass(frozen=True, eq=False)
class Art:
    """`table_side` is the width of the table's picture, in card lengths. `kinds` name what is unusual about them."""

    name: str
    faces: dict[Card, Array]
    back: Array
    letters: str
    table: Array
    table_side: float
    hands: Sequence[Array]
    kinds: tuple[str, ...] = ()


def drawn_art(dice: Dice) -> Art:
    hands = [drawn.drawn_hand(drawn.SKINS[0])[:, :200]]
    return Art("drawn", drawn.drawn_deck(dice), drawn.drawn_back(), "standard", drawn.drawn_table(dice), 8, hands)


def _held_out_pack(dice: Dice) -> held_out.Pack:
    if dice.random() < 0.6:
        return held_out.kde_pack(pick(dice, list(held_out.ORDINARY)))
    return held_out.composed_pack(between(dice, 0, 999), pick(dice, ["standard"] * 3 + ["french", "german", "dutch"]))


def held_out_art(dice: Dice, number: int) -> Art:
    """`number` is that of the game in its set."""
    pack, table, table_side = _held_out_pack(dice), pick(dice, held_out.tables()), 8.0
    turn, place = divmod(number, UNUSUAL_EVERY)
    kinds = UNUSUAL[turn % len(UNUSUAL)] if place == FIRST_UNUSUAL else ()
    if "no pips" in kinds:
        pack = held_out.pipless_pack(between(dice, 100, 999))
    if "printed mat" in kinds:
        table, table_side = pick(dice, held_out.printed_tables()), dice.uniform(4, 7)
    *faces, back = sides = [*pack.faces.values(), pack.back]
    if dice.random() < WORN_SHARE:
        wear = int(dice.integers(2**32))
        *faces, back = (damage.worn(np.random.default_rng(wear), side) for side in sides)
    hands = [hand[:, :147] for hand in held_out.hands()]
    return Art(
        pack.name, dict(zip(pack.faces, faces, strict=True)), back, pack.letters, table, table_side, hands, kinds
    )
