"""The Python API. docs/api.md describes it; all other modules may change without notice."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from companion.errors import CompanionError, InputError
from companion.folders import data_folder
from companion.live import commands
from companion.live.camera_choices import GIVEN, CameraChoices
from companion.live.people_commands import WasFirst
from companion.live.runner import Command, Runner
from companion.live.warnings import Warnings
from companion.rules import inputs, notation
from companion.rules.game import ALREADY_OVER
from companion.setup.options import LOOKING, RULES, parsed_all
from companion.setup.plan import new_plan

__all__ = ["CompanionError", "Game", "InputError", "detect", "referee_video"]
Events = list[dict[str, Any]]
FileName = str | os.PathLike[str]


def _ignore(_: str) -> None:
    pass


def _started(runner: Runner, start: commands.Start) -> Events:
    """The list that the game's events go on being added to. The opening's notices are not among them."""
    heard = Events()
    runner.do(start)
    runner.keeper.announcer.listeners.append(lambda announcement: heard.extend(announcement.to_json()))
    return heard


class Game:
    """Takes the rules' flags as keywords. Each method returns the events that it gave."""

    def __init__(self, **rules: object) -> None:
        self._runner = Runner("api", data_folder(), Warnings(_ignore), saves=False)
        self._heard = _started(self._runner, commands.Start(new_plan(parsed_all(rules, RULES))))

    @property
    def counts(self) -> tuple[int, ...]:
        return self._runner.keeper.session.game.position.counts

    @property
    def is_over(self) -> bool:
        return self._runner.keeper.session.match.is_over

    def _do(self, command: Command) -> Events:
        self._heard.clear()
        self._runner.do(command)
        return self._heard.copy()

    def flip(self, cards: str) -> Events:
        plays = notation.parse_plays(notation.cleaned(cards))
        return self._do(commands.Announce([ALREADY_OVER]) if self.is_over else commands.EnterFlip(plays))

    def first(self, seat: int | None) -> Events:
        return self._do(WasFirst(seat))

    def undo(self) -> Events:
        return self._do(commands.Submit(inputs.Undo))

    def time_up(self) -> Events:
        return self._do(commands.Submit(inputs.TimeUp))

    def recount(self, counts: Sequence[int]) -> Events:
        return self._do(commands.SetCounts(tuple(counts)))


def referee_video(file: FileName, **options: object) -> Iterator[dict[str, Any]]:
    """The events of a filmed game, as `referee --json` gives them. Nothing is spoken or saved."""
    from companion.vision.films import open_film

    plan = new_plan(parsed_all(options, [*RULES, *LOOKING, "fouls"]))
    film = CameraChoices({GIVEN: lambda: open_film(Path(file))}, paced=False)
    with Runner("api", data_folder(), Warnings(_ignore), saves=False, cameras=film) as runner:
        heard = _started(runner, commands.Start(plan, GIVEN))
        while not (runner.camera.has_ended or runner.keeper.is_done):
            runner.run(until=lambda: heard or runner.camera.has_ended or runner.keeper.is_done)
            yield from heard
            heard.clear()


def detect(file: FileName, deck: str = "standard") -> Events:
    """The faces in a photo, as in the `cards` of `detect --json`."""
    from companion.decks.teacher import open_deck
    from companion.vision import photos
    from companion.vision.search import Searcher

    faces, _ = photos.cards_in(Searcher(open_deck(data_folder(), deck, _ignore)), photos.load_photo(Path(file)))
    return [photos.described(face) for face in faces]
