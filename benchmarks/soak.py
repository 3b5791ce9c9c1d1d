"""Whole random games on decks and tables that training never saw: `python -m benchmarks.soak`."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from multiprocessing import Pool

import cv2
import numpy as np

from benchmarks.marking import Marker, Marks
from benchmarks.sightings import counted, errors_in
from companion.vision.decks import Deck
from companion.vision.eyes import Eyes
from companion.vision.sighting import Frame, Look
from datasets import film, held_out, made_up, random_games
from datasets.staging import Staging

FLIPS_A_GAME = 40  # many short games meet more decks and tables than a few long ones
MEASURED_ERRORS = made_up.Errors(drop_out=(0.004, 0.16), misread=(0.008, 0.13))  # near what the rendered soak prints


def filmed_game(seed: int, most_flips: int = FLIPS_A_GAME) -> tuple[Staging, film.Set, held_out.Pack]:
    dice = np.random.default_rng([seed, 1])
    staging, pack = random_games.random_staging(dice, most_flips), random_games.held_out_pack(dice)
    return staging, random_games.filmed_anyhow(dice, random_games.held_out_set(dice, pack), staging), pack


def looks_at_film(staging: Staging, set_: film.Set, letters: str) -> Iterator[Look]:
    eyes = Eyes(Deck(letters))
    return (eyes.look(Frame(number / set_.rate, image)) for number, image in enumerate(film.frames(set_, staging)))


def rendered(seed: int, most_flips: int = FLIPS_A_GAME) -> Marks:
    staging, set_, pack = filmed_game(seed, most_flips)
    marker = Marker(staging, random_games.sides_seen(set_.lens.mirrored, staging.sides))
    marks = marker.watch(counted(looks_at_film(staging, set_, pack.letters), staging, set_, marker.marks.tally))
    marks.faults = [f"{fault} ({pack.name}, {set_.camera.card_pixels:.0f} pixels)" for fault in marks.faults]
    return marks


def imagined(seed: int) -> Marks:
    dice = np.random.default_rng([seed, 2])
    staging = random_games.random_staging(dice, 3 * FLIPS_A_GAME)
    return Marker(staging, staging.sides).watch(made_up.looks_at(staging, dice, 10, MEASURED_ERRORS))


def soak(game: Callable[[int], Marks], flips: int, first_seed: int, jobs: int = 1) -> Counter[str]:
    tally: Counter[str] = Counter()
    seeds = range(first_seed, first_seed + flips)
    with ExitStack() as stack:
        games = stack.enter_context(Pool(jobs)).imap(game, seeds) if jobs > 1 else map(game, seeds)
        for seed, marks in zip(seeds, games, strict=True):
            tally.update(marks.tally + Counter(games=1))
            for fault in marks.faults:
                print(f"game {seed} at {fault}", flush=True)
            if tally["flips"] >= flips:
                break
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--flips", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--made-up", action="store_true", help="made-up sightings, with the reader's measured errors")
    parser.add_argument("--jobs", type=int, default=1, help="games to play at once")
    options = parser.parse_args()
    cv2.setNumThreads(0)
    tally = soak(imagined if options.made_up else rendered, options.flips, options.seed, options.jobs)
    print(
        ", ".join(
            f"{name} {tally[name]}" for name in ("games", "flips", "wrong", "uncalled", "questions", "mends", "stuck")
        )
    )
    if not options.made_up:
        print(errors_in(tally))


if __name__ == "__main__":
    main()
