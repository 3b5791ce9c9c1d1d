"""Opens a deck by name, and goes on teaching it."""

import contextlib
import hashlib
import io
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from companion.decks.learning import Study, exemplars_from, study
from companion.decks.shelf import Example, StoredDeck, tidy_name
from companion.errors import CompanionError
from companion.folders import shipped_file
from companion.rules.cards import Card
from companion.store.files import Warn, write_whole
from companion.vision.decks import DECKS, Deck
from companion.vision.exemplars import Exemplars
from companion.vision.geometry import Array
from companion.vision.network import Network, Networks
from companion.vision.reader import Reader

CACHE_VERSION = 1
DAMAGED_CACHE = (OSError, ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile)
RunJob = Callable[[Callable[[], None]], object]  # now, or later on another thread, but one at a time


def at_once(job: Callable[[], None]) -> None:
    job()


class Teacher:
    """A built-in deck learns nothing. With `create`, a new deck is begun, with the `letters` of a built-in one."""

    def __init__(
        self,
        data_folder: Path,
        name: str,
        warn: Warn,
        create: bool = False,
        letters: str = "",
        networks: Networks = Network,
        run_job: RunJob = at_once,
    ) -> None:
        self._warn, self._studies = warn, dict[str, Study]()
        self._networks, self._run_job, self._waiting = networks, run_job, list[tuple[Array, Card]]()
        self.deck, self._stored = Deck(tidy_name(name)), None
        if create or tidy_name(name) not in DECKS:
            self._stored = stored = StoredDeck(data_folder, name)
            if create:
                stored.create(letters or stored.letters(warn))
            stored.must_exist()
            self.deck = Deck(stored.letters(warn))
            self._refresh(stored)

    def teach(self, crop: Array, card: Card) -> None:
        if self._stored:
            self._waiting.append((crop, card))
            self._run_job(partial(self._catch_up, self._stored))

    def _catch_up(self, stored: StoredDeck) -> None:
        try:
            if self._waiting:
                while self._waiting:
                    stored.add(*self._waiting.pop(0))
                self._refresh(stored)
        except CompanionError as error:
            self._warn(error.message)

    def _refresh(self, stored: StoredDeck) -> None:
        examples, cache = stored.examples(self._warn), stored.folder / "lessons.npz"
        if not examples:
            return
        recipe = [str(CACHE_VERSION), self.deck.letters, *(example.name for example in examples)]
        models = b"".join(
            shipped_file(f"models/{name}").read_bytes()
            for name in ("reader.int8.onnx", "index.int8.onnx", "fusion.json")
        )
        key = hashlib.sha256(models + " ".join(recipe).encode()).hexdigest()
        with contextlib.suppress(*DAMAGED_CACHE), np.load(io.BytesIO(cache.read_bytes())) as saved:
            if saved["key"] == key:
                self.deck.exemplars = Exemplars(**{name: saved[name] for name in saved if name != "key"})
                return
        self.deck.exemplars = self._learned(examples)
        np.savez(content := io.BytesIO(), key=key, **vars(self.deck.exemplars))
        with contextlib.suppress(CompanionError):  # it is only a cache
            write_whole(cache, content.getvalue())

    def _learned(self, examples: list[Example]) -> Exemplars:
        reader, known = Reader(Deck(self.deck.letters), both_ways_up=True, networks=self._networks), self._studies
        self._studies = {example.name: known.get(example.name) or study(reader, example) for example in examples}
        return exemplars_from(list(self._studies.values()))


def open_deck(data_folder: Path, name: str, warn: Warn) -> Deck:
    return Teacher(data_folder, name, warn).deck
