"""The deck, table and hands of a film."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from companion.rules.cards import Card
from companion.vision.geometry import Array
from datasets import damage, drawn, held_out, random_games
from datasets.paint import Dice, pick

WORN_SHARE = 0.35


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


def held_out_art(dice: Dice) -> Art:
    pack, table = random_games.held_out_pack(dice), pick(dice, held_out.tables())
    *faces, back = sides = [*pack.faces.values(), pack.back]
    if dice.random() < WORN_SHARE:
        wear = int(dice.integers(2**32))
        *faces, back = (damage.worn(np.random.default_rng(wear), side) for side in sides)
    hands = [hand[:, :147] for hand in held_out.hands()]
    return Art(pack.name, dict(zip(pack.faces, faces, strict=True)), back, pack.letters, table, 8, hands)
