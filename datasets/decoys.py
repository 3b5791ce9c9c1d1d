"""Crops of whatever the shipped locator takes for a card on a table that has none, for the reader to turn down."""

from companion.vision.labels import Pose
from companion.vision.locator import Locator
from companion.vision.viewer import straightened
from datasets.crops import Crop
from datasets.paint import Dice, pick
from datasets.props import Props
from datasets.scenes import bare_table

ZOOM = 1.5
SIDES = (96, 96, 128, 192)


class Decoys:
    def __init__(self, props: Props) -> None:
        self._props, self._locator = props, Locator()
        self._found: list[Crop] = []

    def crop(self, dice: Dice) -> Crop:
        while not self._found:
            image = bare_table(dice, self._props, ZOOM).image
            boxes = self._locator.find(image, pick(dice, SIDES))
            self._found = [Crop(straightened(image, box.quad), "NONE", "", Pose.UPRIGHT, 0.0) for box in boxes]
        return self._found.pop()
