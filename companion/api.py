"""The Python API. docs/api.md describes it; all other modules may change without notice."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from companion.core import commands
from companion.core.camera_choices import GIVEN
from companion.core.core import Command, Core
from companion.core.people_commands import was_first
from companion.core.warnings import Warnings
from companion.errors import CompanionError, InputError
from companion.folders import data_folder
from companion.rules import inputs, notation
from companion.rules.game import ALREADY_OVER
from companion.setup.options import LOOKING, RULES, parsed_all
from companion.setup.plan import new_plan

__all__ = ["CompanionError", "Game", "InputError", "detect", "referee_video"]
Events = list[dict[str, Any]]
FileName = str | os.PathLike[str]


def _ignore(_: str) -> None:
    pass


class Game:
    """Takes the rules' flags as keywords. Each method returns the events that it gave."""

    def __init__(self, **rules: object) -> None:
        self._core = Core("api", data_folder(), Warnings(_ignore))
        self._core.do(commands.start(new_plan(parsed_all(rules, RULES))))

    @property
    def counts(self) -> tuple[int, ...]:
        return self._core.session.game.position.counts

    @property
    def is_over(self) -> bool:
        return self._core.session.match.is_over

    def _do(self, command: Command) -> Events:
        return self._core.do(command).events

    def flip(self, cards: str) -> Events:
        plays = notation.parse_plays(notation.cleaned(cards))
        return self._do(commands.announce([ALREADY_OVER]) if self.is_over else commands.enter_flip(plays))

    def first(self, seat: int | None) -> Events:
        return self._do(was_first(seat))

    def undo(self) -> Events:
        return self._do(commands.undo(final=True))

    def time_up(self) -> Events:
        return self._do(commands.submit(inputs.TimeUp))

    def recount(self, counts: Sequence[int]) -> Events:
        return self._do(commands.set_counts(tuple(counts)))


def referee_video(file: FileName, **options: object) -> Iterator[dict[str, Any]]:
    """The events of a filmed game, as `referee --json` gives them. Nothing is spoken or saved."""
    from companion.core.camera import Camera
    from companion.vision.films import open_film
    from companion.vision.network import Network

    plan, warn = new_plan(parsed_all(options, [*RULES, *LOOKING, "fouls"])), Warnings(_ignore)
    camera = Camera(data_folder(), warn, Network)
    camera.is_film = True
    with Core("api", data_folder(), warn, camera=camera) as core, closing(open_film(Path(file))) as film:
        core.do(commands.start(plan, GIVEN))
        for frame in film.frames():
            yield from core.frame(frame).events
            if core.keeper.is_done:
                return
        yield from core.source_ended().events


def detect(file: FileName, deck: str = "standard") -> Events:
    """The faces in a photo, as in the `cards` of `detect --json`."""
    from companion.decks.teacher import open_deck
    from companion.vision import photos
    from companion.vision.search import Searcher

    faces, _ = photos.cards_in(Searcher(open_deck(data_folder(), deck, _ignore)), photos.load_photo(Path(file)))
    return [photos.described(face) for face in faces]
