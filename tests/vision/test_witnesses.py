import numpy as np
import pytest

from companion.vision.sighting import READABLE
from companion.vision.witnesses import AGREEMENT_GAIN, surest_of, tempered


def test_weak_witnesses_that_agree_do_not_make_a_sure_reading():
    ranks = tempered(np.array([0.93, 0.05, 0.02]), np.array([0.6, 0.4, 0.2]))
    assert ranks == pytest.approx([0.72, 0.2, 0.08])


@pytest.mark.parametrize("seed", range(20))
def test_tempering_keeps_the_chance_of_a_face_and_never_adds_confidence(seed):
    dice = np.random.default_rng(seed)
    ranks, witness = dice.dirichlet(np.full(13, 0.1)) * dice.uniform(0.3, 1), dice.uniform(0, 1, 13)
    after, best = tempered(ranks, witness), ranks.argmax()
    assert after.sum() == pytest.approx(ranks.sum())
    assert after[best] == pytest.approx(min(ranks[best], (witness[best] + AGREEMENT_GAIN) * ranks.sum()))


@pytest.mark.parametrize(
    ("reader", "corners", "chance"),
    [("8", "6K", 0.5), ("8", "9K", 0.5), ("8", "66", 1), ("6", "6K", 1), ("8", "5K", 1)],
)
def test_one_corner_alone_cannot_overrule_the_reader_with_a_six_or_a_nine(reader, corners, chance):
    witnesses = [np.eye(len(READABLE))[READABLE.index(rank)] for rank in reader + corners]
    assert surest_of(*witnesses)[READABLE.index(corners[0])] == chance
