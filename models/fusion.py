"""Fits the step that fuses the networks' views into chances: `python -m models.fusion`. Run it after any export.

It learns from the shipped locator's boxes in training scenes, read as play reads them.
"""

import argparse
import json
from collections.abc import Iterable, Iterator
from dataclasses import replace

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from companion.vision.fusion import FILE, VERSION, Evidence, Fusion
from companion.vision.geometry import Array, area, overlap
from companion.vision.labels import CORNER_ORDER, MARKS, PRINTED, Pose
from companion.vision.locator import Box, Locator
from companion.vision.viewer import Viewer
from datasets.folders import ROOT
from datasets.library import UNLETTERED, Library
from datasets.paint import Dice, between, pick
from datasets.props import Props
from datasets.scenes import SCENE_SIDE, Scene, bare_table, synthetic_scene

HIDDEN, STEPS, BATCH, RATE, WEIGHT_DECAY = 24, 3000, 256, 0.02, 5e-4
FITS = 4
SAME_CARD_OVERLAP, LEAST_SHOWN = 0.45, 0.15
MIRRORED_SHARE, BARE_SHARE = 0.1, 0.15
UNLETTERED_WEIGHT = 4  # scenes have few such courts, and a deck that has them would be miscalled all game
PLAINLY_NO_FACE = 0.02  # play takes no second view of such a box
NUMBERS = MARKS.index("J")
MISLEADING_SHARE, INDEXLESS_SHARE = 0.03, 0.3  # of a taught deck's number cards
REDRAWN = 4  # times, so that there are enough of those to learn from
Example = tuple[Evidence, Array]


def truth_of(box: Box, scene: Scene) -> Array:
    """The chances that are right for a box: of the cards that it fits, the one that shows most."""
    showing = np.bincount(scene.owners.ravel(), minlength=len(scene.quads) + 1)[1:]
    fitting = [
        (shown * fit, mark)
        for quad, mark, pixels in zip(scene.quads, scene.marks, showing, strict=False)
        if (fit := overlap(box.quad, quad)) > SAME_CARD_OVERLAP and (shown := pixels / area(quad)) > LEAST_SHOWN
    ]
    mark = max(fitting, default=(0, "NONE"))[1]
    right = np.isin(MARKS, list("JQK") if mark == UNLETTERED else [mark])
    return np.asarray(right / right.sum(), np.float32)


def _mirrored(scene: Scene) -> Scene:
    quads = [(quad * [-1, 1] + [len(scene.image), 0])[CORNER_ORDER[Pose.MIRRORED]] for quad in scene.quads]
    return Scene(cv2.flip(scene.image, 1), scene.owners[:, ::-1], [q.astype(np.float32) for q in quads], scene.marks)


def examples(dice: Dice, library: Library, props: Props, scenes: int) -> Iterator[Example]:
    """Evidence and truth, at each depth to which play might look at each box."""
    locator, viewer = Locator(), Viewer(both_ways_up=False)
    for _ in range(scenes):
        zoom = pick(dice, [1.5, 2, 2.5])  # the reader sees more pixels than the locator does
        is_bare, is_mirrored = dice.random() < BARE_SHARE, dice.random() < MIRRORED_SHARE
        scene = bare_table(dice, props, zoom) if is_bare else synthetic_scene(dice, library, props, zoom)
        scene = _mirrored(scene) if is_mirrored else scene
        mirrored = abs(is_mirrored - pick(dice, [0.5] * 20 + [0.06] * 19 + [0.94]))
        sides = (96, SCENE_SIDE, 384) if is_bare else [pick(dice, [SCENE_SIDE] * 4 + [96, 128, 320])]
        for box in (box for side in sides for box in locator.find(scene.image, side)):
            truth = truth_of(box, scene)
            for seen, evidence in viewer.views(scene.image, box, mirrored):
                yield from [(evidence, truth)] * (1 if truth.max() == 1 else UNLETTERED_WEIGHT)
                if len(seen.marks) > 1 and seen.marks[:, : MARKS.index("BACK")].sum(axis=1).max() < PLAINLY_NO_FACE:
                    break


def as_if_taught(dice: Dice, found: Iterable[Example]) -> Iterator[Example]:
    """A taught deck's corners are always read. Its number cards may have no index, or pips that count as another's."""
    cornered = [(evidence, truth) for evidence, truth in found if evidence.corners]
    blanks = [seen.corners for seen, truth in cornered if len(seen.corners) > 1 and not truth[: len(PRINTED)].any()]
    for evidence, truth in cornered:
        mark, kind = int(truth.argmax()), dice.random()
        if mark < NUMBERS and kind < MISLEADING_SHARE:
            order, other = np.arange(len(MARKS)), (mark + between(dice, 1, NUMBERS - 1)) % NUMBERS
            order[[mark, other]] = other, mark
            evidence = replace(evidence, marks=evidence.marks[:, order], rival=evidence.rival[order])
        elif mark < NUMBERS and kind > 1 - INDEXLESS_SHARE and evidence.marks[:, mark].min() > 0.5:
            evidence = replace(evidence, corners=pick(dice, blanks)[: len(evidence.corners)])
        yield evidence, truth


def fitted(features: Array, truths: Array, steps: int = STEPS) -> Fusion:
    """The mean of several fits, as one wider network. Any one fit has quirks where examples are few."""
    torch.manual_seed(0)
    fits = [_fitted_once(features, truths, steps) for _ in range(FITS)]
    direct, hidden, bias, output = zip(*(vars(fit).values() for fit in fits), strict=True)
    return Fusion(np.mean(direct, axis=0), np.hstack(hidden), np.hstack(bias), np.hstack(output) / FITS)


def _fitted_once(features: Array, truths: Array, steps: int) -> Fusion:
    """By maximum likelihood, which is what makes the chances calibrated."""
    inputs, wanted, width = torch.from_numpy(features), torch.from_numpy(truths), features.shape[-1]
    centre = inputs.mean((0, 1))
    weights: list[Tensor] = [
        torch.zeros(width),
        torch.randn(width, HIDDEN) / width**0.5,
        torch.zeros(HIDDEN),
        torch.randn(HIDDEN) / HIDDEN,
    ]
    direct, hidden, bias, output = (weight.requires_grad_() for weight in weights)
    optimiser = torch.optim.Adam([direct, bias])
    optimiser.add_param_group({"params": [hidden, output], "weight_decay": WEIGHT_DECAY})
    for step in range(steps):
        for group in optimiser.param_groups:
            group["lr"] = RATE * (1 - step / steps)
        rows = torch.randint(len(inputs), (BATCH,))
        batch = inputs[rows] - centre
        loss = functional.cross_entropy(batch @ direct + (batch @ hidden + bias).relu() @ output, wanted[rows])
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
    return Fusion(*(weight.detach().numpy() for weight in (direct, hidden, bias - centre @ hidden, output)))


def weights_for(found: list[Example]) -> dict[str, object]:
    features, truths = np.array([evidence.features() for evidence, _ in found]), np.array([truth for _, truth in found])
    fusion = fitted(features, truths)
    print(f"{len(truths)} examples, loss {-(truths * np.log(fusion.chances(features))).sum(axis=1).mean():.4f}")
    return {name: values.astype(float).round(4).tolist() for name, values in vars(fusion).items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenes", type=int, default=4000)
    scenes, dice = parser.parse_args().scenes, np.random.default_rng(7)
    torch.set_num_threads(1)
    cv2.setNumThreads(0)
    found = [*examples(dice, Library(), Props(), scenes)]
    weights = {"usual": weights_for(found), "taught": weights_for([*as_if_taught(dice, found * REDRAWN)])}
    (ROOT / FILE).write_text(json.dumps({"version": VERSION, **weights}) + "\n")


if __name__ == "__main__":
    main()
