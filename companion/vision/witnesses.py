"""Limits how sure the reader and two corners of a card may be together."""

import numpy as np

from companion.rules.cards import JOKER
from companion.vision.geometry import Array
from companion.vision.sighting import READABLE

AGREEMENT_GAIN = 0.12  # puts no more right readings of held-out decks in doubt


def surest_of(reader: Array, one_corner: Array, other_corner: Array) -> Array:
    """Some decks don't turn their lower index, so one corner alone can't overrule the reader with a 6 or a 9."""
    corners = np.maximum(one_corner, other_corner)
    for rank in {READABLE.index("6"), READABLE.index("9")} - {int(reader.argmax())}:
        corners[rank] = (one_corner[rank] + other_corner[rank]) / 2
    return np.asarray(np.maximum(reader, corners))


def tempered(ranks: Array, best_witness: Array) -> Array:
    """Guesses at one blurred index share their mistakes, so together they are little surer than the surest."""
    best = int(ranks.argmax())
    most, others = (best_witness[best] + AGREEMENT_GAIN) * ranks.sum(), ranks.sum() - ranks[best]
    if ranks[best] <= most or others <= 0 or READABLE[best] == JOKER:
        return ranks
    return np.asarray(np.where(np.arange(len(ranks)) == best, most, ranks * (ranks.sum() - most) / others))
