"""Learned decks on disk: a folder each, of labelled crops. They owe nothing to the models, so they outlive them."""

import hashlib
import re
import shutil
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote

import cv2
import numpy as np

from companion.errors import CompanionError, InputError, Message
from companion.rules.cards import Card
from companion.store.files import Warn, load_json, save_json, set_aside, write_whole
from companion.vision.decks import DECKS
from companion.vision.geometry import Array
from companion.vision.labels import CROP_HEIGHT, CROP_WIDTH

FORMAT_VERSION = 1
LONGEST_NAME_BYTES = 60
PICTURES_A_CARD = 3
_PICTURE = re.compile(r"(?P<card>(?:[2-9JQKA]|10)[CDHS]?|JOKER)-[0-9a-f]{12}\.png")


@dataclass(frozen=True, eq=False)
class Example:
    name: str
    card: Card
    crop: Array


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def learned_names(data_folder: Path) -> list[str]:
    return sorted(
        unquote(folder.stem).removeprefix("deck-") for folder in data_folder.glob("decks/deck-*") if folder.is_dir()
    )


class StoredDeck:
    def __init__(self, data_folder: Path, name: str) -> None:
        self.name, self._data_folder = tidy_name(name), data_folder
        if not 0 < len(self.name.encode(errors="replace")) <= LONGEST_NAME_BYTES or not self.name.isprintable():
            raise InputError("error-deck-name", most=LONGEST_NAME_BYTES)
        # Escaped and prefixed, so that no name can leave the folder or be one that Windows keeps for itself.
        self.folder = data_folder / "decks" / ("deck-" + quote(self.name, safe="").replace(".", "%2E"))

    def must_exist(self) -> None:
        if not self.folder.is_dir():
            known = ", ".join([*DECKS, *learned_names(self._data_folder)])
            raise InputError("error-no-deck", name=repr(self.name), known=known)

    def must_be_changeable(self) -> None:
        if self.name in DECKS:
            raise InputError("error-deck-built-in", name=repr(self.name))

    def create(self, letters: str) -> None:
        self.must_be_changeable()
        save_json(self.folder / "deck.json", FORMAT_VERSION, {"letters": letters})

    def letters(self, warn: Warn) -> str:
        known = {name: name for name in DECKS}
        return (
            load_json(self.folder / "deck.json", FORMAT_VERSION, lambda deck: known[deck["letters"]], warn)
            or "standard"
        )

    def pictures(self) -> list[Path]:
        return sorted(file for file in self.folder.glob("*.png") if _PICTURE.fullmatch(file.name))

    def examples(self, warn: Warn) -> list[Example]:
        examples = []
        for file in self.pictures():
            try:
                crop = cv2.imdecode(np.frombuffer(file.read_bytes() or b"?", np.uint8), cv2.IMREAD_COLOR)
                if crop is not None and crop.shape == (CROP_HEIGHT, CROP_WIDTH, 3):
                    examples.append(Example(file.name, Card.from_code(file.name.partition("-")[0]), crop))
                else:
                    warn(Message.of("error-deck-card-damaged", file=file, name=set_aside(file).name))
            except OSError as error:
                warn(Message.of("error-deck-card-unread", file=file, cause=error))
        return examples

    def add(self, crop: Array, card: Card) -> None:
        """The same picture under another name was a slip, and this mends it."""
        digest = hashlib.sha256(crop.tobytes()).hexdigest()[:12]
        file = self.folder / f"{card}-{digest}.png"
        write_whole(file, cv2.imencode(".png", crop)[1].tobytes())
        others = sorted(set(self.folder.glob(f"{card}-*.png")) - {file}, key=lambda other: -other.stat().st_mtime)
        most = PICTURES_A_CARD * (1 if card.suit else 4)
        for old in {*others[most - 1 :], *self.folder.glob(f"*-{digest}.png")} - {file}:
            old.unlink(missing_ok=True)

    def remove(self) -> None:
        self.must_exist()
        try:
            shutil.rmtree(self.folder)
        except OSError as error:
            raise CompanionError("error-deck-stays", folder=self.folder, cause=error) from error
