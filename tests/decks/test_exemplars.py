import numpy as np
import pytest

from companion.rules.cards import Card
from companion.vision.exemplars import Exemplars
from companion.vision.sighting import Reading

JACK, QUEEN, KING = (Reading.certain(Card(rank, "H")) for rank in "JQK")
# A Swedish jack is marked Kn, and the reader takes it for a king.
SWEDISH_JACK = Exemplars(
    np.eye(1, 2), JACK.ranks[None], JACK.suits[None], KING.ranks[None], np.zeros((1, 2)), np.array(0.79)
)


@pytest.mark.parametrize(
    ("read", "similarity", "is_believed"),
    [
        (KING, 0.82, False),
        (KING, 0.9, True),
        (QUEEN, 0.9, False),
        (QUEEN, 0.97, True),
        (Reading(KING.ranks / 2, KING.suits), 0.82, True),
        (JACK, 0.82, True),
        (JACK, 0.75, False),
    ],
)
def test_a_lesson_must_match_more_closely_the_more_it_overrules(read, similarity, is_believed):
    recalled, belief = SWEDISH_JACK.recall(np.array([similarity, (1 - similarity**2) ** 0.5]), read)
    assert (recalled.card, belief) == (JACK.card, pytest.approx(int(is_believed), abs=0.06))
