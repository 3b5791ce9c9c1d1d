import numpy as np
import pytest

from companion.vision.reader import AGREEMENT_GAIN, tempered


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
