"""The training loop that the networks share: one thread, pictures drawn as it goes, resumable."""

import argparse
import math
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from companion.vision.geometry import Array
from datasets.folders import CACHE, ROOT
from datasets.paint import Dice
from models.shipped import restore

Sample = TypeVar("Sample")
WARM_UP_STEPS = 40
FALLING_SHARE = 0.6
CHECKPOINT_STEPS = 200
WEIGHT_DECAY = 0.03


@dataclass(frozen=True)
class Recipe:
    name: str
    steps: int
    batch: int
    learning_rate: float

    @property
    def checkpoint(self) -> Path:
        return CACHE / f"{self.name}.pt"


class Echo(Generic[Sample]):
    """Uses each picture twice, the second time later and altered: drawing one costs a third of training on it."""

    BACKLOG = 600

    def __init__(self, fresh: Callable[[Dice], Sample], altered: Callable[[Dice, Sample], Sample]) -> None:
        self._fresh, self._altered = fresh, altered
        self._waiting: list[tuple[Sample, int]] = []  # each with how often it has been used

    def draw(self, dice: Dice) -> Sample:
        if len(self._waiting) > self.BACKLOG:
            sample, uses = self._waiting.pop(int(dice.integers(len(self._waiting))))
            sample = self._altered(dice, sample)
        else:
            sample, uses = self._fresh(dice), 0
        self._note_use(sample, uses + 1)
        return sample

    def _note_use(self, sample: Sample, uses: int) -> None:
        if uses == 1:
            self._waiting.append((sample, uses))


class HardEcho(Echo[Sample]):
    """Uses the pictures that went badly several times, and most others once: it is the rare failures that miscall."""

    MOST_USES = 4  # or those that can't be read crowd out the rest, and are learned by heart

    def __init__(self, fresh: Callable[[Dice], Sample], altered: Callable[[Dice, Sample], Sample]) -> None:
        super().__init__(fresh, altered)
        self._dice, self._uses = np.random.default_rng(0), list[int]()

    def _note_use(self, sample: Sample, uses: int) -> None:
        self._uses.append(uses)

    def note_errors(self, samples: list[Sample], errors: Array) -> None:
        """`samples` are the last that were drawn, in their order."""
        uses = self._uses = self._uses[-len(samples) :]
        weights = errors * np.less(uses, self.MOST_USES)
        count = min(len(samples) // 2, int(np.count_nonzero(weights)))
        for number in self._dice.choice(len(samples), count, replace=False, p=weights / weights.sum()):
            self._waiting.append((samples[number], uses[number]))


def _orthogonalised(update: Tensor) -> Tensor:
    """Muon's Newton-Schulz steps. PyTorch's own Muon does them in bfloat16, which many CPUs only emulate."""
    matrix = update.flatten(1)
    tall = matrix.shape[0] > matrix.shape[1]
    matrix = (matrix.T if tall else matrix) / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), matrix, beta=3.4445)
    # Scaled to the size of an AdamW step, so that both take one learning rate.
    return torch.mul((matrix.T if tall else matrix).reshape(update.shape), 0.2 * max(matrix.shape) ** 0.5)


class Optimiser:
    """Muon for the hidden weight matrices, AdamW for the rest."""

    def __init__(self, network: nn.Module) -> None:
        parameters = {name: p for name, p in network.named_parameters() if p.requires_grad}
        hidden = {n for n, p in parameters.items() if p.ndim > 1 and n.replace("weight", "bias") not in parameters}
        self._matrices = [(p, torch.zeros_like(p)) for name, p in parameters.items() if name in hidden]
        self._adam = torch.optim.AdamW(
            [p for n, p in parameters.items() if n not in hidden], betas=(0.9, 0.98), weight_decay=0
        )

    def step(self, rate: float) -> None:
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        with torch.no_grad():
            for matrix, momentum in self._matrices:
                assert matrix.grad is not None
                momentum.lerp_(matrix.grad, 0.07)
                matrix.mul_(1 - rate * WEIGHT_DECAY).sub_(_orthogonalised(matrix.grad.lerp(momentum, 0.93)), alpha=rate)


def train(
    recipe: Recipe,
    build: Callable[[], nn.Module],
    samples: Echo[Sample],
    loss_of: Callable[[nn.Module, list[Sample]], dict[str, Tensor]],
) -> None:
    parser = argparse.ArgumentParser(
        description=f"Train the {recipe.name}, going on from its checkpoint if it has one."
    )
    parser.add_argument("--steps", type=int, default=recipe.steps, help="length of the whole schedule")
    parser.add_argument("--minutes", type=float, default=math.inf, help="shorten the schedule to fit this time")
    parser.add_argument("--until", type=int, help="stop early, at this step")
    parser.add_argument("--from-shipped", action="store_true", help="with no checkpoint, start from the ONNX file")
    parser.add_argument("--rate", type=float, default=recipe.learning_rate, help="the highest learning rate")
    parser.add_argument("--bfloat16", action="store_true", help="quicker on some CPUs, and far slower on others")
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(0)
    torch.manual_seed(0)
    network, done = build().to(memory_format=torch.channels_last), 0
    if recipe.checkpoint.exists():
        saved = torch.load(recipe.checkpoint)
        network.load_state_dict(saved["weights"])
        done = saved["step"]
    dice = np.random.default_rng([done, options.from_shipped])
    if options.from_shipped and not done:
        typical = [samples.draw(dice) for _ in range(8 * recipe.batch)]
        restore(network, ROOT / "models" / f"{recipe.name}.onnx", lambda: loss_of(network, typical))
    optimiser, started = Optimiser(network), time.monotonic()
    last = options.until or options.steps
    history: dict[str, list[float]] = defaultdict(list)
    for step in range(done + 1, last + 1):
        with torch.autocast("cpu", torch.bfloat16, options.bfloat16):
            losses = loss_of(network, [samples.draw(dice) for _ in range(recipe.batch)])
        network.zero_grad()
        torch.autograd.backward(list(losses.values()))
        nn.utils.clip_grad_norm_(network.parameters(), 10)
        time_left = max(1 - (time.monotonic() - started) / (60 * options.minutes), 0)
        falling = min((options.steps + 1 - step) / options.steps, time_left) / FALLING_SHARE
        with torch.autocast("cpu", torch.bfloat16, options.bfloat16):
            optimiser.step(options.rate * min(1, (step - done) / WARM_UP_STEPS, falling))
        for name, loss in losses.items():
            history[name].append(loss.item())
        if step % CHECKPOINT_STEPS == 0 or step == last or not time_left:
            unfinished = recipe.checkpoint.with_suffix(".part")
            torch.save({"weights": network.state_dict(), "step": step}, unfinished)
            unfinished.replace(recipe.checkpoint)
            means = " ".join(f"{name} {np.mean(values):.3f}" for name, values in history.items())
            print(f"step {step} after {time.monotonic() - started:.0f} s: {means}", flush=True)
            history.clear()
        if not time_left:
            break
