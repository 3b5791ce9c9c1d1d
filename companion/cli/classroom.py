"""`class`: a table for each tablet that joins, and a board that shows them all."""

import argparse
import contextlib
import sys
import threading
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, TextIO

from companion.cli import flags
from companion.cli.output import warn
from companion.cli.playing import open_browser, warnings_for
from companion.errors import CompanionError, InputError
from companion.folders import data_folder
from companion.setup.options import as_text
from companion.setup.request import GameOptions, Request
from companion.store.preferences import preferences

if TYPE_CHECKING:
    from companion.classroom.room import Room
    from companion.classroom.site import ClassSite

OF_THE_GAMES = (
    *("variant", "tables", "ranks", "cards", "faces_ten", "x", "y", "face_down", "time_limit", "single_pass"),
    *("think", "mood", "fouls", "seats", "deck"),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_options(parser, ("port", "browser", "address", "language"))
    flags.add_options(parser, OF_THE_GAMES, "each table's game (default: as last time, or the classroom preset)")


def _take_flags(room: "Room", options: argparse.Namespace) -> None:
    if given := {name: as_text(name, value) for name, value in vars(options).items() if name in OF_THE_GAMES}:
        if "/" in given.get("tables", ""):
            raise InputError("class-one-set")
        given = {"variant": "times-table"} | given
        replace(room.lesson, options=given).check()
        room.lesson.options = given


@contextlib.contextmanager
def serving(room: "Room", request: Request) -> Iterator[tuple["ClassSite", str]]:
    """Gives the site, and the tablets' address if there is a network."""
    from companion.classroom.site import ClassSite

    with contextlib.closing(ClassSite(room, request.port, request.address)) as site:
        try:
            url = site.codes()[0]["url"]
        except InputError:
            raise
        except CompanionError as error:  # the board shows it, and tries again
            warn(error.message, room.language)
            url = ""
        yield site, url


def hold(options: argparse.Namespace, out: TextIO) -> None:
    from companion.classroom.room import Room
    from companion.desktop.awake import kept_awake

    request = flags.request(options, preferences(data_folder(), warn))
    language = {"language": request.options.language} if "language" in request.options else {}
    with Room(data_folder(), GameOptions(language), warnings_for(request)) as room, kept_awake():
        _take_flags(room, options)
        with serving(room, request) as (site, url):
            with contextlib.suppress(OSError):
                print(f"Tablets scan the board's code, or open {url}" if url else "No tablet can join yet.", file=out)
                print(f"The board is at {site.url} (Ctrl-C here stops it).", file=out, flush=True)
            if request.browser:
                threading.Thread(target=open_browser, args=(site.url,), daemon=True).start()
            room.run()


def run(options: argparse.Namespace) -> None:
    hold(options, sys.stdout)
