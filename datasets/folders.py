"""Where training material lives."""

from pathlib import Path

import cv2

from companion.vision.geometry import Array

ROOT = Path(__file__).resolve().parents[1]
CACHE = ROOT / ".cache"
SHARED_ART = ROOT.parent / "shared" / "art"
TRAINING_PHOTOS = ROOT.parent / "shared" / "photos" / "train"


def read_image(file: Path, mode: int = cv2.IMREAD_COLOR) -> Array:
    image = cv2.imread(str(file), mode)
    if image is None:
        raise FileNotFoundError(f"{file} is missing: docs/training.md lists what training needs")
    return image
