"""What a runner may look through. This much is known without loading OpenCV."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from companion.vision.sources import Source

# WEBCAM is followed by a camera's name.
PHONE, NONE, GIVEN, DEMO, WEBCAM = "phone", "none", "given", "demo", "camera:"


@dataclass(frozen=True)
class CameraChoices:
    """`openers` has those of GIVEN and DEMO. With `keeps_pictures`, a page can show cards' crops and save a report."""

    openers: Mapping[str, Callable[[], "Source"]]
    given_name: str = ""
    paced: bool = True
    keeps_pictures: bool = False
