"""The locator: a YOLO whose oriented boxes have four free corners. `python -m models.locator` trains it.

A rectangle can't fit a card seen at a slant, and turns at random where the card looks square. So each cell that shows
a card gives that card's true corners, once for each direction its long edge might have, and says which direction it is.
"""

import math
import os
from functools import partial
from pathlib import Path
from typing import cast

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from companion.vision.geometry import Array, area
from companion.vision.labels import CELL_PIXELS, DIRECTIONS
from datasets.library import Library
from datasets.paint import Dice
from datasets.photos import RealPhotos
from datasets.props import Props
from datasets.scenes import SCENE_SIDE, UNKNOWN_OWNER, Scene, bare_table, synthetic_scene, turned
from models.training import HardEcho, Recipe, train

os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="0")
from ultralytics.nn.modules import Conv
from ultralytics.nn.tasks import OBBModel

RECIPE = Recipe("locator", steps=12_000, batch=16, learning_rate=4e-3)
REAL_SHARE, BARE_SHARE = 0.06, 0.1
PIXELS_PER_UNIT = 32
# Less of a card than this does not fix its corners.
LEAST_SHOWN = 0.18
ON_TOP_SHOWN, ON_TOP_WEIGHT = 0.7, 1.8  # a flip lies on top, so such faces matter most
ECHOED_ERRORS = (0.03, 0.2)  # in card sizes: the worst may be a card that can't be seen at all
FALSE_BOX_CELLS = 20  # this much table taken for a card is as bad as the worst corners
CELLS = SCENE_SIDE // CELL_PIXELS


class CornerHead(nn.Module):
    """For each cell: face and back scores, direction scores, and corners for each direction."""

    def __init__(self, layer_number: int, channels: int = 64) -> None:
        super().__init__()
        self.i, self.f = layer_number, -1  # how Ultralytics wires its layers
        self.scores = nn.Conv2d(96, 2, 1)
        self.mix = Conv(channels, 96, 1)
        self.boxes = nn.Conv2d(96, DIRECTIONS * 9, 1)
        assert self.scores.bias is not None
        nn.init.constant_(self.scores.bias, -3.0)

    def forward(self, features: Tensor) -> Tensor:
        mixed = self.mix(features)
        with torch.autocast("cpu", enabled=False):  # bfloat16 is too coarse for corners
            return torch.cat([self.scores(mixed.float()), self.boxes(mixed.float())], dim=1)


class Locator(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.yolo = OBBModel(str(Path(__file__).with_suffix(".yaml")), verbose=False)
        layers = cast(nn.Sequential, self.yolo.model)
        layers[-1] = CornerHead(len(layers) - 1)
        for layer in self.modules():
            if isinstance(layer, nn.BatchNorm2d):
                layer.momentum = 0.02

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """BGR bytes in; scores, directions and corners (in pixels from the cell's centre) out."""
        pixels = images.permute(0, 3, 1, 2).float()
        centred = pixels - pixels.mean((1, 2, 3), keepdim=True)
        spread = centred.square().mean((1, 2, 3), keepdim=True).sqrt()
        cells = self.yolo.predict(centred / (spread + 8)).permute(0, 2, 3, 1)
        scores, directions, corners = cells.split([2, DIRECTIONS, DIRECTIONS * 8], dim=-1)
        return scores, directions, corners * PIXELS_PER_UNIT


def _targets(scene: Scene) -> tuple[Array, Array, Array, Array]:
    """Per cell: the kind (0 none, 1 face, 2 back, -1 unknown), the corners, the weight, and which face is on top."""
    owners = scene.owners[CELL_PIXELS // 2 :: CELL_PIXELS, CELL_PIXELS // 2 :: CELL_PIXELS]
    showing = np.bincount(scene.owners.ravel(), minlength=256)
    kinds, quads, weights = np.zeros(256, np.int64), np.zeros((256, 4, 2), np.float32), np.zeros(256, np.float32)
    kinds[UNKNOWN_OWNER], on_top = -1, np.zeros(256, np.int64)
    for owner, (quad, mark) in enumerate(zip(scene.quads, scene.marks, strict=True), start=1):
        shown, back = showing[owner] / max(area(quad), 1), mark == "BACK"
        if shown >= LEAST_SHOWN:
            kinds[owner], quads[owner] = 1 + back, quad
            on_top[owner] = owner * (shown > ON_TOP_SHOWN and not back and scene.exact_corners)
            worth = 0.5 if back else ON_TOP_WEIGHT if on_top[owner] else 1
            # Large cards have more cells, and must not drown the small ones.
            weights[owner] = worth * (1 if scene.exact_corners else 0.15) * (1500 / area(quad)) ** 0.8
    centres = (np.stack(np.meshgrid(np.arange(CELLS), np.arange(CELLS)), axis=-1) + 0.5) * CELL_PIXELS
    return kinds[owners], (quads[owners] - centres[:, :, None]).astype(np.float32), weights[owners], on_top[owners]


def _worst_errors(on_top: Array, errors: Array) -> Array:
    """For each scene, from each cell's error: that of its worst uncovered face."""
    worst = [
        max((cells[faces == face].mean() for face in np.unique(faces[faces > 0])), default=0)
        for faces, cells in zip(on_top, errors, strict=True)
    ]
    return np.asarray(np.clip(worst, *ECHOED_ERRORS) ** 1.5)


def loss(network: nn.Module, scenes: list[Scene], echo: HardEcho[Scene] | None = None) -> dict[str, Tensor]:
    targets = zip(*map(_targets, scenes), strict=True)
    kinds, quads, weights, on_top = (torch.from_numpy(np.stack(part)) for part in targets)
    scores, directions, corners = network(torch.from_numpy(np.stack([scene.image for scene in scenes])))
    on_card = kinds > 0
    quads, weight = quads[on_card], weights[on_card] / weights.sum().clamp(min=1)
    directions, corners = directions[on_card], corners[on_card].view(-1, DIRECTIONS, 4, 2)

    long_edge, short_edge = (quads[:, 3] + quads[:, 2] - quads[:, 0] - quads[:, 1]) / 2, quads[:, 1] - quads[:, 0]
    size = (long_edge.norm(dim=1) * short_edge.norm(dim=1)).sqrt()
    angles = torch.arange(DIRECTIONS) * math.pi / DIRECTIONS
    along = (functional.normalize(long_edge, dim=1)[..., None] * torch.stack([angles.cos(), angles.sin()])).sum(1)
    # A card looks the same turned half round, so each direction takes the order of corners that points its way.
    wanted = torch.where((along > 0)[..., None, None], quads[:, None], quads.roll(2, dims=1)[:, None])
    nearness = (1 - along.abs().clamp(max=1).acos() / (math.pi / DIRECTIONS)).clamp(min=0)
    trained = functional.normalize(nearness.sqrt(), p=1, dim=1)
    errors = ((corners - wanted).square().sum(-1) + 0.01).sqrt().mean(-1) / size[:, None]
    error = (errors * trained).sum(1)
    if echo:
        by_cell = torch.zeros(kinds.shape).masked_scatter(on_card, error.detach())
        false_cells = ((scores.detach().amax(dim=-1) > 0) & (kinds == 0)).sum((1, 2)).numpy()
        false_boxes = (false_cells / FALSE_BOX_CELLS).clip(max=1) ** 2 * ECHOED_ERRORS[1] ** 1.5
        echo.note_errors(scenes, np.maximum(_worst_errors(on_top.numpy(), by_cell.numpy()), false_boxes))

    # The score is how good the corners are, so that votes can be weighted by it.
    quality = torch.zeros_like(scores)
    quality[on_card] = functional.one_hot(kinds[on_card] - 1, 2) * (1 - 2.2 * error.detach()[:, None]).clamp(min=0.15)
    score_loss = functional.binary_cross_entropy_with_logits(scores, quality, reduction="none").sum(-1)
    score_weight = torch.where(on_card, weights.clamp(min=0.4), (kinds == 0).float())
    return {
        "score": (score_loss * score_weight).sum() / (len(scenes) * 70),
        "corners": 3 * (torch.log1p(error * 6) * weight).sum(),
        "direction": 0.5 * (functional.cross_entropy(directions, nearness, reduction="none") * weight).sum(),
    }


def main() -> None:
    library, props, real = Library(), Props(), RealPhotos()

    def fresh(dice: Dice) -> Scene:
        if real.has_scenes and dice.random() < REAL_SHARE:
            return real.scene(dice)
        return bare_table(dice, props) if dice.random() < BARE_SHARE else synthetic_scene(dice, library, props)

    scenes = HardEcho(fresh, turned)
    train(RECIPE, Locator, scenes, partial(loss, echo=scenes))


if __name__ == "__main__":
    main()
