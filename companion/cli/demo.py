"""`demo`: referee the film that comes with the program."""

import argparse
from typing import TYPE_CHECKING

from companion.cli import flags
from companion.cli.referee import add_watching_arguments, watch
from companion.errors import InputError
from companion.folders import DEMO_FILM, shipped_file
from companion.store.journal import DEMO

if TYPE_CHECKING:
    from companion.desktop.sources import Source

add_arguments = add_watching_arguments


def open_demo() -> "Source":
    from companion.vision.films import open_film

    return open_film(shipped_file(DEMO_FILM))


def run(options: argparse.Namespace) -> None:
    request = flags.request(options)
    if request.tournament is not None:
        raise InputError("The demo is a film of other people, so it can't play a tie. Use play --tournament instead.")
    watch(DEMO, request, request.options.demo_plan, open_demo, request.realtime or not request.mute)
