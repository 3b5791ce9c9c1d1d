"""The reader: a straightened card in, its printed mark and suit out. `python -m models.reader` trains it."""

import math
from functools import partial
from typing import cast

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from companion.rules.cards import SUITS
from companion.vision.geometry import Array
from companion.vision.labels import CROP_HEIGHT, CROP_WIDTH, MARKS, Pose
from datasets.crops import Crop, synthetic_crop, upside_down
from datasets.decoys import Decoys
from datasets.library import UNLETTERED, Library
from datasets.paint import Dice
from datasets.photos import RealPhotos
from datasets.props import Props
from models.training import HardEcho, Recipe, train

RECIPE = Recipe("reader", steps=10_000, batch=64, learning_rate=3e-3)
REAL_SHARE, DECOY_SHARE = 0.12, 0.04
HEADS = [len(MARKS), len(SUITS), len(Pose), 1]
UNTRAINED = -100
COURTS = [MARKS.index(mark) for mark in "JQK"]
APPEARANCE_LAYERS = 7
LEAST_ERROR = 0.03


def convolution(inputs: int, outputs: int, stride: int, size: int = 3) -> nn.Module:
    convolve = nn.Conv2d(inputs, outputs, size, stride, (size - 1) // 2, bias=False)
    return nn.Sequential(convolve, nn.BatchNorm2d(outputs, momentum=0.03), nn.ReLU(inplace=True))


class Residual(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.body = convolution(channels, channels, 1)

    def forward(self, features: Tensor) -> Tensor:
        return torch.add(features, self.body(features))


class Reader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.features = nn.Sequential(
            convolution(3, 16, 2, size=4),
            *(
                layer
                for inputs, outputs in ((16, 48), (48, 96), (96, 128))
                for layer in (convolution(inputs, outputs, 2), Residual(outputs))
            ),
            convolution(128, 160, 2),
            nn.Flatten(),  # not pooled: where a pip lies matters
            nn.Linear(160 * (CROP_WIDTH // 32) * (CROP_HEIGHT // 32), 224, bias=False),
            nn.BatchNorm1d(224, momentum=0.03),
            nn.ReLU(),
        )
        self.heads = nn.Linear(224, sum(HEADS))

    def forward(self, crops: Tensor) -> tuple[Tensor, ...]:
        """BGR bytes in; logits for mark, suit, pose and the share of the card that shows out."""
        return self.answers(self.appearance(crops))

    def answers(self, appearance: Tensor) -> tuple[Tensor, ...]:
        return tuple(self.heads(self.features[APPEARANCE_LAYERS:](appearance)).split(HEADS, dim=1))

    def appearance(self, crops: Tensor) -> Tensor:
        """Features early enough to tell one court picture from another, which the later layers learn to ignore."""
        pixels = crops.permute(0, 3, 1, 2).float()
        middle = pixels[:, :, 10:-10:2, 10:-10:2]
        mean = middle.mean((1, 2, 3), keepdim=True)
        spread = (middle - mean).square().mean((1, 2, 3), keepdim=True).sqrt()
        return cast(Tensor, self.features[:APPEARANCE_LAYERS]((pixels - mean) / (spread + 4)))


def rashness(logits: Tensor, answers: list[int]) -> Array:
    """High for a sure mistake, and low for an even guess at what can't be read."""
    chances, wanted = logits.detach().float().softmax(dim=1).numpy(), np.array(answers)
    missed = 1 - chances[np.arange(len(wanted)), wanted.clip(min=0)]
    return np.asarray(missed * chances.max(axis=1) * (wanted != UNTRAINED), np.float64)


def loss(network: nn.Module, crops: list[Crop], echo: HardEcho[Crop] | None = None) -> dict[str, Tensor]:
    marks, suits, poses, shown = network(torch.from_numpy(np.stack([crop.image for crop in crops])))
    true_marks = [MARKS.index(crop.mark) if crop.mark in MARKS else UNTRAINED for crop in crops]
    # A picture alone says nothing of the rank, so a court with no letter is each of the three alike.
    unlettered = marks[[crop.mark == UNLETTERED for crop in crops]].log_softmax(dim=1)[:, COURTS]
    true_poses = [int(crop.pose) for crop in crops]
    true_suits = [SUITS.index(crop.suit) if crop.suit else UNTRAINED for crop in crops]
    if echo:
        lesser = rashness(poses, true_poses) + rashness(suits, true_suits)
        echo.note_errors(crops, LEAST_ERROR + rashness(marks, true_marks) + lesser / 2)

    def choice(logits: Tensor, answers: list[int]) -> Tensor:
        return functional.cross_entropy(logits, torch.tensor(answers), label_smoothing=0.01, ignore_index=UNTRAINED)

    known = torch.tensor([crop.shown is not None for crop in crops])
    shares = torch.tensor([crop.shown or 0.0 for crop in crops])
    return {
        "mark": choice(marks, true_marks),
        "unlettered": -2 * (unlettered.mean(dim=1) + math.log(len(COURTS))).sum() / len(crops),
        "suit": 0.5 * choice(suits, true_suits),
        "pose": 0.5 * choice(poses, true_poses),
        "shown": functional.binary_cross_entropy_with_logits(shown[known, 0], shares[known]),
    }


def main() -> None:
    library, props, real = Library(), Props(), RealPhotos()
    decoys = Decoys(props)

    def fresh(dice: Dice) -> Crop:
        if real.has_crops and dice.random() < REAL_SHARE:
            return real.crop(dice)
        return decoys.crop(dice) if dice.random() < DECOY_SHARE else synthetic_crop(dice, library, props)

    crops = HardEcho(fresh, upside_down)
    train(RECIPE, Reader, crops, partial(loss, echo=crops))


if __name__ == "__main__":
    main()
