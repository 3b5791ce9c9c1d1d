import numpy as np
import pytest

from companion.vision.labels import Pose
from companion.vision.viewer import poses_to_try


@pytest.mark.parametrize(
    ("chances", "expected", "poses"),
    [
        ([0.98, 0.01, 0.01, 0], 0.5, []),
        ([0.65, 0.03, 0.01, 0.31], 0.94, [Pose.SIDEWAYS]),
        ([0.65, 0.03, 0.01, 0.31], 0.5, [Pose.SIDEWAYS, Pose.SIDEWAYS_MIRRORED]),
        ([0.8, 0, 0.2, 0], 0.94, []),
        ([0.8, 0, 0.2, 0], 0.5, [Pose.MIRRORED]),
        ([0.1, 0, 0.9, 0], 0.94, [Pose.MIRRORED]),
    ],
)
def test_the_poses_to_try_allow_for_what_other_cards_showed_of_a_mirror(chances, expected, poses):
    assert poses_to_try(np.float32(chances), expected) == poses
