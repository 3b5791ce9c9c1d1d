"""Foreign decks with --deck, and odd decks before and after `deck learn`: `python -m benchmarks.decks`.

Each picture is one card of a held-out deck on a held-out table, under a random camera and light.
"""

import math
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from companion.decks.learning import card_in_photo
from companion.decks.teacher import Teacher, open_deck
from companion.rules.cards import DECK, Card
from companion.vision.decks import Deck
from companion.vision.geometry import Array
from companion.vision.photos import cards_in, name_of
from companion.vision.search import Searcher
from datasets import damage, held_out
from datasets.canvas import Camera, Canvas, placed
from datasets.lens import random_lens
from datasets.paint import Dice, pick

WIDTH, HEIGHT = 448, 320
COURTS_AND_ACES = [card for card in DECK if card.rank in "JQKA"]
ODD_NUMBERS = ("xskat-german",)  # courts and aces alone can't teach these
Photos = Sequence[tuple[Card, Array]]


def photos(
    dice: Dice, faces: dict[Card, Array], cards: Sequence[Card], tables: Sequence[Array]
) -> Iterator[tuple[Card, Array]]:
    for card in cards:
        camera = Camera((WIDTH / 2, HEIGHT / 2), dice.uniform(100, 180), math.radians(dice.uniform(0, 50)))
        canvas = Canvas(camera.view_of(pick(dice, tables), 8, WIDTH, HEIGHT))
        x, y = dice.uniform(-0.25, 0.25, 2)
        canvas.lay(
            damage.worn(dice, faces[card]), camera.project(placed(x, y, dice.uniform(0, math.tau), 0.71, 1)), shadow=0.3
        )
        lens = replace(random_lens(dice, WIDTH, HEIGHT, camera.card_pixels), mirrored=False)
        yield card, lens.noisy(0, lens.focused(lens.lit(canvas.image)))


def ranks_read(deck: Deck, pictures: Photos) -> tuple[int, int]:
    """How many were right, and how many wrong."""
    searcher, right, wrong = Searcher(deck), 0, 0
    for card, image in pictures:
        ranks = [face.reading.card.rank for face in cards_in(searcher, image)[0] if name_of(face)]
        right, wrong = right + (card.rank in ranks), wrong + len(ranks) - (card.rank in ranks)
    return right, wrong


def learned(lessons: Photos, folder: Path) -> Deck:
    searcher = Searcher(Deck())
    with ThreadPoolExecutor(1) as worker:
        teacher = Teacher(folder, "odd", print, create=True, run_job=worker.submit)
        for card, image in lessons:
            if (crop := card_in_photo(searcher, image)) is not None:
                teacher.teach(crop, card)
    return open_deck(folder, "odd", print)


def _row(name: str, deck: Deck, pictures: Photos) -> str:
    right, wrong = ranks_read(deck, pictures)
    return f"{name} {right}/{len(pictures)} ({right / len(pictures):.1%}), {wrong} wrong"


def main() -> None:
    cv2.setNumThreads(0)
    dice, tables = np.random.default_rng(0), held_out.tables()
    for letters in ("french", "german", "dutch"):
        packs = [held_out.composed_pack(seed, letters) for seed in range(2000, 2006)]
        print(
            _row(letters, Deck(letters), [p for pack in packs for p in photos(dice, pack.faces, DECK, tables)]),
            flush=True,
        )
    standard = [*photos(dice, held_out.kde_pack("standard").faces, DECK, tables)]
    print(_row("standard", Deck(), standard))
    odd = [
        *map(held_out.gnome_pack, held_out.HISTORIC),
        *map(held_out.kde_pack, held_out.ODD),
        *(held_out.composed_pack(2000, name) for name in held_out.OTHER_LETTERS),
    ]
    for pack in odd:
        pictures = [*photos(dice, pack.faces, DECK * 2, tables)]
        with tempfile.TemporaryDirectory() as folder:
            deck = learned([*photos(dice, pack.faces, COURTS_AND_ACES, tables)], Path(folder))
        rows = _row("before", Deck(), pictures), _row("after", deck, pictures), _row("standard with it", deck, standard)
        print(f"{pack.name}: {'; '.join(rows)}", flush=True)
        if pack.name in ODD_NUMBERS:
            with tempfile.TemporaryDirectory() as folder:
                deck = learned([*photos(np.random.default_rng(1), pack.faces, DECK, tables)], Path(folder))
            print(_row(f"{pack.name}: after every card", deck, pictures), flush=True)


if __name__ == "__main__":
    main()
