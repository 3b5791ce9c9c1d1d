"""`referee` and `demo`: referee what a camera or a film shows, in the terminal."""

import argparse
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

from companion.cli import flags
from companion.cli.output import warn
from companion.cli.playing import open_session, voices
from companion.folders import DEMO_FILM, data_folder, shipped_file
from companion.rules.events import Notice
from companion.setup.options import LOOKING
from companion.setup.plan import DEMO_OPTIONS, Given
from companion.store.journal import DEMO

# OpenCV is imported only once it is needed, so that other commands and flag errors are quick.
if TYPE_CHECKING:
    from companion.vision.sources import Source


def add_watching_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_options(parser, ("json", "mute", "realtime", "audio_out", "record", "resume", *LOOKING))
    flags.add_game_options(parser)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help="a camera's number or name, a video file or a stream's URL")
    add_watching_arguments(parser)


def _watch(command: str, given: Given, open_source: Callable[[], "Source"]) -> None:
    from companion.decks.teacher import Teacher
    from companion.live.loop import Lookout, Loop
    from companion.live.recording import Recording
    from companion.live.referee import Referee
    from companion.vision.eyes import Eyes

    with ExitStack() as stack:
        session = stack.enter_context(open_session(command, given))
        teacher = stack.enter_context(closing(Teacher(data_folder(), session.plan.deck, warn)))
        eyes, source = Eyes(teacher.deck, session.plan.area), open_source()
        in_real_time = source.live or given.get("realtime", False)
        recording = (
            stack.enter_context(closing(Recording(Path(given["record"]), session))) if "record" in given else None
        )
        referee, lookout = Referee(session, teach=teacher.teach), Lookout(source, eyes, in_real_time, recording)
        stack.callback(lookout.stop)
        loop = Loop(referee)
        aloud = in_real_time and not given.get("mute")
        stack.enter_context(voices(session, aloud, given.get("audio_out"), lambda: loop.quit))
        with_keys = not given.get("json") and sys.stdin.isatty() and sys.stdout.isatty()
        if with_keys:
            from companion.cli.terminal import keys_and_status

            stack.enter_context(keys_and_status(loop, referee))
        if source.live:
            from companion.live.awake import kept_awake

            stack.enter_context(kept_awake())
        stack.callback(lambda: session.stop_clock(referee.t))
        session.begin(0.0)
        loop.watch(lookout)
        loop.start_timeline(with_the_source=True)
        loop.run(until=lambda: lookout.ended or (referee.is_done and not (with_keys and source.live)))
        if source.problem:
            warn(source.problem)
        if (source.live or loop.quit) and not session.match.is_over:
            why = "Stopped." if loop.quit else "The stream has ended."
            how = " Add --resume to go on with this game." if session.log.id else ""
            session.announce([Notice(why + how)], referee.t)
        session.announce([], referee.t)  # brings --audio-out up to the source's length


def run(options: argparse.Namespace) -> None:
    def open_it() -> "Source":
        from companion.vision.sources import open_source

        return open_source(options.source)

    _watch("referee", flags.given(options), open_it)


def demo(options: argparse.Namespace) -> None:
    from companion.vision.films import open_film

    given = flags.given(options)
    given["realtime"] = given.get("realtime") or not given.get("mute")
    _watch(
        DEMO, given if given.get("resume") else {**DEMO_OPTIONS, **given}, lambda: open_film(shipped_file(DEMO_FILM))
    )
