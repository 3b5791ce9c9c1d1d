"""`deck learn`, `deck list` and `deck remove`."""

import argparse
import os
import re
import shlex
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

from companion.cli import flags
from companion.cli.output import print_json, warn
from companion.cli.playing import teller
from companion.errors import InputError
from companion.folders import data_folder
from companion.rules import notation
from companion.rules.cards import Card
from companion.vision.decks import DECKS, Deck

if TYPE_CHECKING:
    from companion.vision.geometry import Array

PHOTO_ENDINGS = (".jpg", ".jpeg", ".png", ".heic", ".heif", ".avif", ".webp", ".tif", ".tiff", ".bmp")
MOST_PHOTOS = 200


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    text = "teach it a deck, or more of one"
    learn = actions.add_parser("learn", help=text, description=text)
    learn.add_argument("name", metavar="NAME")
    learn.add_argument("source", metavar="SOURCE", help="a folder of photos named by card (KH.jpg), or a camera")
    learn.add_argument("--deck", type=str.lower, choices=DECKS, default="", help="its court letters, if it has any")
    flags.add_options(learn, ("json", "mute", "language"))
    flags.add_options(actions.add_parser("list", help="list the decks", description="list the decks"), ["json"])
    actions.add_parser("remove", help="forget a deck", description="forget a deck").add_argument("name", metavar="NAME")


def _card_named(photo: Path) -> Card | None:
    """KH, kh (2), KH_2 and king-of-hearts are all the king of hearts."""
    words = re.sub(r"[_\-().]+", " ", photo.stem).split()
    for length in range(len(words), 0, -1):
        try:
            plays = notation.parse_plays(notation.cleaned(" ".join(words[:length])))
        except InputError:
            continue
        if [len(play) for play in plays] == [1]:
            return plays[0][0]
    return None


def _from_photos(folder: Path, letters: str) -> Iterator[tuple["Array", Card]]:
    from companion.decks.learning import card_in_photo
    from companion.vision.photos import load_photo
    from companion.vision.search import Searcher

    files = sorted(file for file in folder.iterdir() if file.suffix.lower() in PHOTO_ENDINGS and file.name[0] != ".")
    if len(files) > MOST_PHOTOS:
        raise InputError(f"{folder} has over {MOST_PHOTOS} photos. One of each card is enough.")
    searcher = Searcher(Deck(letters))
    for file in files:
        try:
            if not (card := _card_named(file)):
                raise InputError(f"{file.name} is not named after a card. Name it like KH.jpg.")
            if (crop := card_in_photo(searcher, load_photo(file))) is None:
                raise InputError(f"No card was found in {file.name}. Show the whole card, with some table around it.")
            yield crop, card
        except InputError as error:
            warn(f"{error} It is left out.")


def _from_camera(options: argparse.Namespace, letters: str) -> Iterator[tuple["Array", Card]]:
    from companion.decks.quiz import Quiz
    from companion.desktop.sources import open_source
    from companion.vision.eyes import Eyes

    request = flags.request(options)
    style = request.options.new_plan().style
    quiz, eyes, told = Quiz(style.language), Eyes(Deck(letters)), ""
    with ExitStack() as stack:
        source = stack.enter_context(closing(open_source(options.source)))
        tell = teller(stack, style, request, source.live)
        for frame in source.frames():
            if quiz.prompt != told:
                tell(told := quiz.prompt)
            if not quiz.wanted:
                break
            if example := quiz.see(eyes.look(frame)):
                yield example


def _learn(options: argparse.Namespace) -> None:
    from companion.decks.shelf import StoredDeck
    from companion.decks.teacher import Teacher

    stored, folder, cards = StoredDeck(data_folder(), options.name), Path(options.source), []
    stored.must_be_changeable()
    letters, teacher = options.deck or stored.letters(warn), None
    with ThreadPoolExecutor(1) as worker:
        for crop, card in _from_photos(folder, letters) if os.path.isdir(folder) else _from_camera(options, letters):  # noqa: PTH112
            teacher = teacher or Teacher(data_folder(), stored.name, warn, True, letters, run_job=worker.submit)
            teacher.teach(crop, card)
            cards.append(str(card))
    if not cards:
        raise InputError(
            f"No card was learned from {options.source}. Give a folder of photos like KH.jpg, or a camera."
        )
    if flags.request(options).json:
        print_json({"name": stored.name, "learned": cards})
    else:
        print(f"Learned {' '.join(cards)}. Play with: --deck {shlex.quote(stored.name)}")


def run(options: argparse.Namespace) -> None:
    from companion.decks.shelf import StoredDeck, learned_names

    if options.action == "learn":
        _learn(options)
    elif options.action == "remove":
        stored = StoredDeck(data_folder(), options.name)
        stored.must_be_changeable()
        stored.remove()
        print(f"The deck {stored.name} is forgotten.")
    else:
        for name in [*DECKS, *learned_names(data_folder())]:
            pictures = 0 if name in DECKS else len(StoredDeck(data_folder(), name).pictures())
            if flags.request(options).json:
                print_json({"name": name, "built_in": name in DECKS, "pictures": pictures})
            else:
                print(f"{name}: {'built in' if name in DECKS else f'{pictures} pictures'}")
