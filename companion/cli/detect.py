"""`detect`: list the cards in photos."""

import argparse
from itertools import count
from pathlib import Path
from typing import Any

from companion.cli import flags
from companion.cli.output import print_json, warn
from companion.errors import InputError
from companion.folders import data_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("images", nargs="+", metavar="IMAGE")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each photo")
    parser.add_argument("--draw", type=Path, metavar="DIR", help="save copies there, with the cards outlined")
    flags.add_options(parser, ["deck"])


def _save_drawing(folder: Path, photo: Path, jpeg: bytes) -> None:
    """Never over another file: the folder may be the photos' own."""
    names = (photo.stem + (f"-{number}" if number > 1 else "") + ".jpg" for number in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        next(folder / name for name in names if not (folder / name).exists()).write_bytes(jpeg)
    except OSError as error:
        raise InputError(f"Can't save in {folder}: {error.strerror}. Give --draw another folder.") from error


def _text(result: dict[str, Any]) -> str:
    cards = " ".join(card["card"] or "?" for card in result["cards"]) or "no cards face up"
    return f"{result['file']}: {cards}" + (f" ({result['backs']} face down)" if result["backs"] else "")


def run(options: argparse.Namespace) -> int:
    # Imported here so that other commands start without OpenCV.
    from companion.decks.teacher import open_deck
    from companion.vision import photos
    from companion.vision.search import Searcher

    searcher, status = Searcher(open_deck(data_folder(), getattr(options, "deck", "standard"), warn)), 0
    for name in options.images:
        try:
            image = photos.load_photo(Path(name))
        except InputError as error:
            status = error.exit_status
            warn(str(error))
            if options.json:
                print_json({"file": name, "error": str(error)})
            continue
        faces, backs = photos.cards_in(searcher, image)
        result = {"file": name, "cards": [photos.described(face) for face in faces], "backs": len(backs)}
        if options.draw:
            _save_drawing(options.draw, Path(name), photos.outlined(image, [*faces, *backs]))
        if options.json:
            print_json(result)
        else:
            print(_text(result), flush=True)
    return status
