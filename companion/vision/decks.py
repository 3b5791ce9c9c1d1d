"""What is known of the deck in use."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

# The command line lists the decks without loading NumPy.
if TYPE_CHECKING:
    from companion.vision.exemplars import Exemplars

# What each kind of deck prints for jack, queen, king and ace.
DECKS = {"standard": "JQKA", "french": "VDR1", "german": "BDKA", "dutch": "BVHA"}


@dataclass
class Deck:
    """`exemplars` may be replaced during play, from any thread."""

    letters: str = "standard"
    exemplars: "Exemplars | None" = None
