"""What a class keeps between two starts of the program. It knows pupils by id, so it holds no name."""

import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from enum import StrEnum, auto
from pathlib import Path
from typing import Any

from companion.core.camera_choices import NONE, PHONE
from companion.rules.selections import tidy_tables
from companion.rules.settings import Rules
from companion.rules.variants import VARIANTS
from companion.setup.options import parsed_all
from companion.setup.plan import Plan, new_plan
from companion.setup.request import GAME_OPTIONS
from companion.store.files import Warn, load_json, save_json
from companion.store.roster import Player

FILE, FORMAT_VERSION = "class.json", 1
STALE_SECONDS = 6 * 3600  # by then the cards are packed away, and the tablets are another class's


class Phase(StrEnum):
    WAITING = auto()
    PLAYING = auto()
    PAUSED = auto()
    OVER = auto()


def _new_key() -> str:
    return secrets.token_urlsafe(16)


@dataclass
class Place:
    """A table. Its tablet shows the `key` with each request."""

    key: str = field(default_factory=_new_key)
    pupils: list[int] = field(default_factory=list)
    camera: str = PHONE


@dataclass
class Lesson:
    """`token` and `port` are in the code that tablets scan. Its matches are those with ids over `after_match`.

    With no `minutes` only the teacher rings the bell. With a `tournament`, by id, the tables play its ties.
    """

    pupils: list[int] = field(default_factory=list)
    own_tables: dict[int, str] = field(default_factory=dict)
    options: dict[str, str] = field(default_factory=lambda: {"variant": "times-table"})
    minutes: int = 20
    speaks: bool = False
    after_match: int = 0
    port: int = 0
    token: str = field(default_factory=_new_key)
    tournament: int = 0
    phase: Phase = Phase.WAITING
    played: float = 0.0
    places: dict[int, Place] = field(default_factory=dict)

    @property
    def is_under_way(self) -> bool:
        return self.phase in (Phase.PLAYING, Phase.PAUSED)

    def plan_for(self, pupils: Sequence[Player], language: str) -> Plan:
        """A game has no time limit of its own unless one was given, since the bell ends it."""
        given: dict[str, Any] = {"preset": "classroom", "time_limit": None, "language": language}
        given |= parsed_all(self.options, GAME_OPTIONS)
        usual = given.pop("tables", Rules.tables)
        if VARIANTS[given["variant"]].takes_factors:
            given["tables"] = "/".join(self.own_tables.get(pupil.id, usual) for pupil in pupils)
        return new_plan(given | {"names": tuple(pupil.name for pupil in pupils)})

    def check(self) -> None:
        """Raises InputError if two pupils could not play by it."""
        self.plan_for([Player(0, "1", ""), Player(0, "2", "")], "en")

    def save(self, folder: Path) -> None:
        save_json(folder / FILE, FORMAT_VERSION, asdict(self))


def _read(saved: dict[str, Any], is_stale: bool) -> Lesson:
    lesson = Lesson(
        [*map(int, saved["pupils"])],
        {int(pupil): tidy_tables(tables) for pupil, tables in saved["own_tables"].items()},
        dict(saved["options"]),
        int(saved["minutes"]),
        bool(saved["speaks"]),
        int(saved["after_match"]),
        int(saved["port"]),
    )
    lesson.check()
    if not is_stale:
        lesson.token, lesson.tournament = str(saved["token"]) or lesson.token, int(saved["tournament"])
        lesson.phase, lesson.played = Phase(saved["phase"]), float(saved["played"])
        lesson.places = {
            int(number): Place(str(one["key"]), [*map(int, one["pupils"])], NONE if one["camera"] == NONE else PHONE)
            for number, one in saved["places"].items()
        }
    return lesson


def saved_lesson(folder: Path, warn: Warn) -> Lesson:
    """Of an old one, the pupils and the settings are kept, but the code and the tables are new."""
    is_stale = False
    with suppress(OSError):
        is_stale = time.time() - (folder / FILE).stat().st_mtime > STALE_SECONDS
    return load_json(folder / FILE, FORMAT_VERSION, lambda saved: _read(saved, is_stale), warn) or Lesson()
