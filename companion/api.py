"""The Python API. docs/api.md describes it; all other modules may change without notice."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from companion.errors import CompanionError, InputError
from companion.folders import data_folder
from companion.rules import inputs, notation
from companion.rules.events import Event
from companion.rules.game import ALREADY_OVER
from companion.rules.match import Match
from companion.setup.options import LOOKING, RULES, parsed_all
from companion.setup.plan import new_plan
from companion.voice.narrator import Narrator
from companion.voice.script import Script
from companion.voice.theme import load_theme

__all__ = ["CompanionError", "Game", "InputError", "detect", "referee_video"]
Events = list[dict[str, Any]]
FileName = str | os.PathLike[str]


class Game:
    """Takes the rules' flags as keywords. Each method returns the events that it gave."""

    def __init__(self, **rules: object) -> None:
        self._plan = new_plan(parsed_all(rules, RULES))
        self._match = Match(self._plan.rules)
        self._narrator = Narrator(Script(self._plan, load_theme("plain")), self._match)

    @property
    def counts(self) -> tuple[int, ...]:
        return self._match.game.position.counts

    @property
    def is_over(self) -> bool:
        return self._match.is_over

    def flip(self, cards: str) -> Events:
        plays, due = notation.parse_plays(notation.cleaned(cards)), self._match.ahead.cards_to_flip(self._plan.rules)
        if self.is_over:
            return self._plain([ALREADY_OVER])
        return self._plain(self._match.apply(inputs.Flip(0, notation.seated(plays, due, self._plan.names))))

    def undo(self) -> Events:
        return self._plain(self._match.apply(inputs.Undo(0)))

    def time_up(self) -> Events:
        return self._plain(self._match.apply(inputs.TimeUp(0)))

    def recount(self, counts: Sequence[int]) -> Events:
        return self._plain(self._match.apply(inputs.Recount(0, tuple(counts))))

    def _plain(self, events: Sequence[Event]) -> Events:
        return [self._narrator.worded(event).to_json() for event in events]


def _ignore(_: str) -> None:
    pass


def referee_video(file: FileName, **options: object) -> Iterator[dict[str, Any]]:
    """The events of a filmed game, as `referee --json` gives them. Nothing is spoken or saved."""
    from companion.decks.teacher import open_deck
    from companion.live.referee import Referee
    from companion.session import Session
    from companion.store.journal import Log
    from companion.vision.eyes import Eyes
    from companion.vision.films import open_film

    plan, heard = new_plan(parsed_all(options, [*RULES, *LOOKING, "fouls"])), Events()
    session, eyes = (
        Session(Log("api", plan), None, _ignore),
        Eyes(open_deck(data_folder(), plan.deck, _ignore), plan.area),
    )
    session.listeners.append(lambda announcement: heard.extend(announcement.to_json()))
    referee = Referee(session)
    with closing(open_film(Path(file))) as film:
        for frame in film.frames():
            referee.see(eyes.look(frame))
            yield from heard
            heard.clear()
            if referee.is_done:
                break
    referee.finish()
    yield from heard


def detect(file: FileName, deck: str = "standard") -> Events:
    """The faces in a photo, as in the `cards` of `detect --json`."""
    from companion.decks.teacher import open_deck
    from companion.vision import photos
    from companion.vision.search import Searcher

    faces, _ = photos.cards_in(Searcher(open_deck(data_folder(), deck, _ignore)), photos.load_photo(Path(file)))
    return [photos.described(face) for face in faces]
