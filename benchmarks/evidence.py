"""Films whose cards lie on their own sides, with no hands and with false ones: `python -m benchmarks.evidence`."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace

import cv2
import numpy as np

from benchmarks.forms import looks_as_it_is, plan_for
from benchmarks.marking import marked
from benchmarks.referees import refereed
from benchmarks.shared import SHARED, truth
from companion.vision.geometry import Array
from companion.vision.sighting import Look, Movement

ON_THEIR_OWN_SIDES = (
    *("angled", "children", "laptop", "multiply", "plain", "plastic", "quick", "real-tie", "restless", "single-pass"),
    *("three", "family/bottom-card", "family/fingers", "family/fouls", "family/lifted", "family/own-side"),
    *("family/printed-mat", "family/push", "family/snatch", "family/untaken", "family/won-beside", "homes/bystander"),
    *("homes/cat-lies", "homes/cat-walks-1", "homes/cat-walks-2", "homes/evening", "homes/facing", "homes/grown-up"),
    *("homes/heads", "homes/lamp", "homes/real-dealer", "homes/resting", "homes/turned"),
)
REACH_SECONDS, PAUSE_SECONDS = (0.4, 1.0), 1.0  # of a false arm, and between two on average
BREADTH, CELL = 0.08, 0.01  # of the picture's long side


def without_hands(looks: Iterable[Look]) -> Iterator[Look]:
    return (replace(look, arms=(), movement=Movement()) for look in looks)


def _arm(root: Array, tip: Array, breadth: float) -> Array:
    across = (tip - root)[::-1] * [1, -1] * breadth / 2 / max(float(np.hypot(*(tip - root))), 1)
    return np.array([root - across, root + across, tip + across, tip - across], np.float32)


def _with_an_arm(look: Look, outline: Array) -> Look:
    cell = look.movement.area**0.5 if len(look.movement.places) else CELL * max(look.size)
    mask = np.zeros((round(look.size[1] / cell), round(look.size[0] / cell)), np.uint8)
    cv2.fillConvexPoly(mask, (outline / cell).astype(np.int32), 1)
    mask[tuple((look.movement.places / cell).astype(int).clip(0, np.array(mask.shape[::-1]) - 1).T[::-1])] = 1
    places = ((np.argwhere(mask)[:, ::-1] + 0.5) * cell).astype(np.float32)
    return replace(look, arms=(*look.arms, outline), movement=Movement(places, cell**2))


def with_false_hands(looks: Iterable[Look], seed: int = 0) -> Iterator[Look]:
    """Arms that belong to nobody reach in from any edge to about the middle, and draw back."""
    dice, start, end = np.random.default_rng(seed), 0.0, 0.0
    root = target = np.zeros(2)
    for look in looks:
        size = np.array(look.size)
        if look.t >= end:
            start = look.t + dice.exponential(PAUSE_SECONDS)
            end = start + dice.uniform(*REACH_SECONDS)
            root = dice.permutation(np.array([dice.integers(2), dice.random()])) * size
            target = dice.uniform(0.3, 0.7, 2) * size
        reach = np.sin(np.pi * (look.t - start) / (end - start)) if look.t > start else 0
        yield _with_an_arm(look, _arm(root, root + reach * (target - root), BREADTH * size.max())) if reach else look


def faults(name: str) -> dict[str, list[str]]:
    """Wrong calls, false accusations, and lost calls of flips that can be seen."""
    film, found = SHARED / "games" / f"{name}.mp4", {}
    looks, true = looks_as_it_is(film), truth(film)
    for how, misled in (("no hands", without_hands), ("false hands", with_false_hands)):
        texts = [text for _, text in marked(true, refereed(plan_for(film), misled(looks))).differences]
        lost = [text for text in texts if text.startswith("lost")][true.get("spoilt", 0) :]
        found[how] = [*lost, *(text for text in texts if text.startswith(("wrong", "false accusations")))]
    return found


def main() -> None:
    cv2.setNumThreads(0)
    failed = 0
    for name in sys.argv[1:] or ON_THEIR_OWN_SIDES:
        found = faults(name)
        failed += any(found.values())
        print(name, *(f"\n  {how}: {text}" for how, texts in found.items() for text in texts), flush=True)
    sys.exit(f"{failed} films have faults." if failed else 0)


if __name__ == "__main__":
    main()
