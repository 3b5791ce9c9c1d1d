"""What the networks' inputs and outputs mean. Training and play both take it from here."""

from enum import IntEnum

from companion.rules.cards import JOKER, RANKS
from companion.vision.geometry import rectangle

# The reader names what is printed, since V is a French jack but a Dutch queen.
MARKS = (*RANKS, "1", "R", "D", "V", "B", "H", JOKER, "BACK", "NONE")

CROP_WIDTH, CROP_HEIGHT = 96, 128
# The margin keeps an index in the crop when the corners are a little off.
CARD_IN_CROP = rectangle(7, 7, CROP_WIDTH - 7, CROP_HEIGHT - 7)

# The index reader sees one of a card's top corners alone, a third larger, and names only what an index can show.
PRINTED = MARKS[: MARKS.index(JOKER)]
INDEX_SIZE = (48, 64)
CARD_IN_INDEX = rectangle(8, 8, 117, 160)
CARD_IN_CLOSE_INDEX = rectangle(5, 6, 135, 188)
CARD_IN_RIGHT_INDEX = rectangle(-69, 8, 40, 160)
CARD_IN_WIDE_INDEX = rectangle(8, 8, 76, 102)  # a low-vision deck's index reaches beyond the usual corner
INDEX_VIEWS = (CARD_IN_INDEX, CARD_IN_CLOSE_INDEX, CARD_IN_RIGHT_INDEX, CARD_IN_WIDE_INDEX)

CELL_PIXELS = 8
# The locator gives corners for each of these directions of the long edge, so it never averages two of them.
DIRECTIONS = 4


class Pose(IntEnum):
    """How a card lies in its crop."""

    UPRIGHT = 0
    SIDEWAYS = 1
    MIRRORED = 2
    SIDEWAYS_MIRRORED = 3


CORNER_ORDER = {
    Pose.UPRIGHT: [0, 1, 2, 3],
    Pose.SIDEWAYS: [1, 2, 3, 0],
    Pose.MIRRORED: [1, 0, 3, 2],
    Pose.SIDEWAYS_MIRRORED: [0, 3, 2, 1],
}
