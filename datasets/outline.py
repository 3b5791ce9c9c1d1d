"""Gives the real training photos corners: `python -m datasets.outline`.

Their authors labelled the cards but not the corners. A part-trained locator proposes corners, and those that fit the
authors' boxes are kept, so the corners are model-labelled.
"""

import json
from typing import Any

import cv2
import numpy as np

from companion.rules.cards import RANKS
from companion.vision.decks import Deck
from companion.vision.geometry import Array, overlap, rectangle
from companion.vision.search import Searcher
from companion.vision.sighting import Sighting
from datasets.folders import TRAINING_PHOTOS, read_image
from datasets.photos import OUTLINES

LEAST_BOX_OVERLAP = 0.86
LEAST_SCORE = 0.6


def _holds_index(quad: Array, box: list[float]) -> bool:
    """Whether the box lies at one of the card's index corners."""
    centre = rectangle(*box).mean(axis=0)
    near = min(np.linalg.norm(centre - quad[corner]) for corner in (0, 2)) < 0.25 * np.linalg.norm(quad[0] - quad[2])
    return bool(near and cv2.pointPolygonTest(quad.astype(np.float32), centre.tolist(), False) > 0)


def _fits(sighting: Sighting, label: dict[str, Any], number: int, size: Array) -> bool:
    card, quad = label["cards"][number], sighting.quad
    if "boxes" in label:
        inside = np.clip(quad, 0, size)
        upright = rectangle(*inside.min(axis=0), *inside.max(axis=0))
        return overlap(upright, rectangle(*label["boxes"][number])) > LEAST_BOX_OVERLAP
    read_right = sighting.reading.card.rank == card[:-1]
    indices = [index["box"] for index in label.get("index_boxes", []) if index["card"] == card]
    return all(_holds_index(quad, box) for box in indices) and (read_right or len(indices) == 2)


def main() -> None:
    searcher, entries = Searcher(Deck()), []
    for truth_file in sorted(TRAINING_PHOTOS.glob("*/truth.json")):
        truth, labelled, outlined = json.loads(truth_file.read_text()), 0, 0
        for label in truth["images"]:
            image = read_image(truth_file.parent / label["file"])
            size = np.array(image.shape[1::-1])
            sightings = [s for s in searcher.search(image, (160, 288)) if s.score > LEAST_SCORE]
            quads, cards = [], []
            for number, card in enumerate(label["cards"]):
                fitting = [s for s in sightings if card[:-1] in RANKS and _fits(s, label, number, size)]
                if fitting:
                    sightings.remove(fitting[0])
                    quads.append(fitting[0].quad.round(1).tolist())
                    cards.append(card)
            whole = (
                truth["complete"] and cards == label["cards"] and not label.get("backs") and not (cards and sightings)
            )
            file = f"{truth_file.parent.name}/{label['file']}"
            entries.append({"file": file, "quads": quads, "cards": cards, "whole": bool(whole)})
            labelled, outlined = labelled + len(label["cards"]), outlined + len(cards)
        print(f"{truth_file.parent.name}: outlined {outlined} of {labelled} cards", flush=True)
    OUTLINES.write_text(json.dumps(entries))


if __name__ == "__main__":
    main()
