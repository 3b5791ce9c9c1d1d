"""The index reader: a card's corner in, its printed mark out. `python -m models.index` trains it.

The reader is swayed by court pictures that it has not met. This one can't see them, so it gives a second opinion.
"""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from companion.vision.labels import PRINTED, Pose
from datasets.corners import Corners
from datasets.indices import Index, index_of, shifted, synthetic_index
from datasets.library import Library
from datasets.paint import Dice
from datasets.photos import RealPhotos
from datasets.props import Props
from models.reader import Residual, convolution
from models.training import Echo, Recipe, train

RECIPE = Recipe("index", steps=12_000, batch=64, learning_rate=4e-3)
REAL_SHARE = 0.05
LEGIBLE = 0.55


class IndexReader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.features = nn.Sequential(
            convolution(3, 24, 2, size=4),
            Residual(24),
            convolution(24, 64, 2),
            Residual(64),
            Residual(64),
            convolution(64, 112, 2),
            Residual(112),
            Residual(112),
            convolution(112, 224, 1, size=1),
        )
        self.head = nn.Linear(224, len(PRINTED))

    def forward(self, corners: Tensor) -> Tensor:
        """BGR bytes in, logits out. Pooled, since an index may be anywhere in the corner."""
        pixels = corners.permute(0, 3, 1, 2).float()
        centred = pixels - pixels[:, :, 10:, 10:].mean((1, 2, 3), keepdim=True)
        spread = centred[:, :, 10:, 10:].square().mean((1, 2, 3), keepdim=True).sqrt()
        features = self.features((centred / (spread + 4)).clamp(-6, 6))
        return torch.as_tensor(self.head(functional.max_pool2d(features, (8, 6)).flatten(1)))


def loss(network: nn.Module, indices: list[Index]) -> dict[str, Tensor]:
    logits = network(torch.from_numpy(np.stack([index.image for index in indices])))
    marks = torch.tensor([PRINTED.index(index.mark) for index in indices])
    losses = functional.cross_entropy(logits, marks, label_smoothing=0.005, reduction="none")
    # A quarter of the corners can't be read, and their noise drowns the rest. The weight ignores the label, so the
    # chances stay calibrated.
    legibility = (logits.detach().softmax(dim=1).amax(dim=1) / LEGIBLE).clamp(max=1)
    return {"mark": (losses * legibility**2).mean()}


def main() -> None:
    library, props, real = Library(), Props(), RealPhotos()
    corners = Corners(library)

    def fresh(dice: Dice) -> Index:
        crop = real.crop(dice) if real.has_crops and dice.random() < REAL_SHARE else None
        if crop and crop.mark in PRINTED and crop.pose == Pose.UPRIGHT:
            return index_of(crop)
        return synthetic_index(dice, library, corners, props)

    train(RECIPE, IndexReader, Echo(fresh, shifted), loss)


if __name__ == "__main__":
    main()
