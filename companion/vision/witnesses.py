"""Weighs the index reader's views of a card's corners against the reader's view of the whole."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from companion.rules.cards import JOKER
from companion.vision.geometry import Array
from companion.vision.labels import (
    CARD_IN_CLOSE_INDEX,
    CARD_IN_INDEX,
    CARD_IN_RIGHT_INDEX,
    CARD_IN_WIDE_INDEX,
    MARKS,
    PRINTED,
)

NUMBERS = 9  # 2 to 10 come first, among both marks and ranks
READER_POWER = 0.55
FAINT, LEGIBLE, FAIR_GUESS = 0.4, 0.75, 0.85
DISSENT = 0.2  # in the mean of the near views: less is a guess at a corner with no index
UNSEEN, PLAIN_RIVAL = 0.3, 0.6  # of a counted number and of another, in the corners
UNCONFIRMED = 0.7  # too little for a call
INDEXED_ANYWAY = 0.1  # how likely a joker or a back is to show a rank's letter at both ends
SETTLED = 0.9  # the reader and a corner that agree this well need no other view


@dataclass(frozen=True, eq=False)
class View:
    """Of two opposite corners. With a high `floor`, it can speak for a mark but hardly against one."""

    place: Array
    power: float
    floor: float


OpinionsOf = Callable[[View], Array]

# The powers are below 1 because all views share one print, and so their mistakes. Most cards have no right-hand index,
# and most indices are too small for the wide view.
USUAL, CLOSE = View(CARD_IN_INDEX, 0.2, 0.001), View(CARD_IN_CLOSE_INDEX, 0.27, 0.001)
RIGHT, WIDE = View(CARD_IN_RIGHT_INDEX, 0.85, 0.5), View(CARD_IN_WIDE_INDEX, 0.4, 0.3)


def weighed(reader: Array, opinions_of: OpinionsOf, in_deck: Array) -> Array:
    """The chances of the printed marks, with the reader's total. `opinions_of` a view has a row for each corner.

    Every view counts. Taking only the clearest would pick out the confident mistakes. `in_deck` is the weight that
    each mark will be given for being in this deck or not.
    """
    usual = opinions_of(USUAL)
    if min(reader.max(), usual[:, reader.argmax()].max()) > SETTLED:
        heard = {USUAL: usual, CLOSE: usual}
    else:
        heard = {USUAL: usual} | {view: opinions_of(view) for view in (CLOSE, RIGHT, WIDE)}
    legibility = max(heard[USUAL].max(), heard[CLOSE].max())
    joint = (reader + 1e-4) ** (1 - (1 - READER_POWER) * legibility)  # with no index in view, it has the whole say
    for view, opinions in heard.items():
        joint = joint * (opinions + view.floor).prod(axis=0) ** view.power
    chances = _held_to_the_index(joint / joint.sum(), np.concatenate([*heard.values()]))
    near = np.concatenate([heard[USUAL], heard[CLOSE]]).mean(axis=0)
    return np.asarray(_open_to_dissent(chances, near, in_deck) * reader.sum())


def shown_to_be_indexed(marks: Array, corners: Array) -> Array:
    """A cartoon makes the reader think of a joker, and a busy picture of a back. But neither has a Q at both ends."""
    best = int(marks[: len(PRINTED)].argmax())
    if corners[:, best].min() < LEGIBLE:
        return marks
    ruled_out = ["BACK"] if PRINTED[best] == "J" else ["BACK", JOKER]
    weights = np.where(np.isin(MARKS, ruled_out), INDEXED_ANYWAY, 1.0)
    return np.asarray(marks * weights / (marks @ weights))


def count_checked(ranks: Array, corners: Array) -> Array:
    """A box that leaves out an end makes a 6 a sure 4. If a corner plainly shows another number, it is a toss-up."""
    counted, shown = ranks.argmax(), corners[:, :NUMBERS].max(axis=0)
    if shown[counted] >= UNSEEN or shown.max() <= PLAIN_RIVAL:
        return ranks
    checked = ranks.copy()
    checked[[counted, shown.argmax()]] = ranks[[counted, shown.argmax()]].mean()
    return checked


def count_confirmed(ranks: Array, opinions_of: OpinionsOf) -> Array:
    """For a box so poor that it may hold any part of a card: pips are a guess until some corner shows their number."""
    is_shown = any(opinions_of(view)[:, ranks.argmax()].max() >= LEGIBLE for view in (USUAL, CLOSE, WIDE, RIGHT))
    return ranks if is_shown else ranks * UNCONFIRMED


def _held_to_the_index(chances: Array, opinions: Array) -> Array:
    """Faint hints that agree make a fair guess, but only an index that some view can read makes a sure reading."""
    most = np.interp(opinions[:, chances.argmax()].max(), (FAINT, LEGIBLE), (FAIR_GUESS, 1))
    kept = min(1.0, most / chances.max())
    return np.asarray(chances * kept + (1 - kept) / len(chances))


def _open_to_dissent(chances: Array, near: Array, in_deck: Array) -> Array:
    """A picture can outvote corners that lean to another mark, but only to a fair guess: a 9 may have a queen on it."""
    likely, leaning = chances * in_deck / (chances @ in_deck), near * in_deck
    best, rival = likely.argmax(), leaning.argmax()
    if rival == best or leaning[rival] < DISSENT:
        return chances
    shares = min(likely[best], FAIR_GUESS), max(likely[rival], 1 - FAIR_GUESS)
    likely[[best, rival]] = 0
    likely *= (1 - sum(shares)) / likely.sum()
    likely[[best, rival]] = shares
    return np.asarray(likely / in_deck / (likely / in_deck).sum())
