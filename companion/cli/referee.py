"""`referee`: referee what a camera or a film shows, in the terminal."""

import argparse
import sys
from collections.abc import Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING

from companion.cli import flags
from companion.cli.playing import add_outputs, first_command, voice_if, warnings_for
from companion.core import commands
from companion.core.camera_choices import GIVEN
from companion.folders import data_folder
from companion.rules.events import Notice
from companion.setup.options import LOOKING
from companion.setup.plan import Plan
from companion.setup.request import Request
from companion.store.saved_table import saved_table

# OpenCV is imported only once it is needed, so that other commands and flag errors are quick.
if TYPE_CHECKING:
    from companion.desktop.sources import Source


def add_watching_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_options(
        parser, ("json", "mute", "realtime", "audio_out", "record", "resume", "game", "tournament", *LOOKING)
    )
    flags.add_game_options(parser)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help="a camera's number or name, a video file or a stream's URL")
    add_watching_arguments(parser)


def watch(
    command: str, request: Request, plan: Callable[[], Plan], open_source: Callable[[], "Source"], paced: bool
) -> None:
    from companion.desktop.camera import CameraChoices
    from companion.desktop.desktop import Desktop

    warnings = warnings_for(request)
    first = first_command(request, lambda: saved_table(data_folder(), warnings).fill(plan()), GIVEN)
    cameras, voice = CameraChoices({GIVEN: open_source}, paced=paced), voice_if(not request.mute, warnings)
    with ExitStack() as stack:
        desktop = stack.enter_context(Desktop(command, warnings, cameras, voice))
        core, camera = desktop.core, desktop.camera
        add_outputs(core, request, must_print=True, camera=camera)
        core.do(first)
        with_keys = not request.json and all(f and f.isatty() for f in (sys.stdin, sys.stdout))
        if with_keys:
            from companion.cli.terminal import keys_and_status

            stack.enter_context(keys_and_status(desktop))
        desktop.run(until=lambda: camera.has_ended or (core.keeper.is_done and not (with_keys and camera.is_live)))
        session = core.session
        if (camera.is_live or core.has_quit) and not session.match.is_over:
            why = "Stopped." if core.has_quit else "The stream has ended."
            how = " Add --resume to go on with this game." if session.log.id else ""
            core.do(commands.announce([Notice(why + how)]))


def run(options: argparse.Namespace) -> None:
    def open_it() -> "Source":
        from companion.desktop.sources import open_source

        return open_source(options.source)

    request = flags.request(options)
    watch("referee", request, request.options.new_plan, open_it, request.realtime)
