"""`play`, `referee` and `demo`: referee what a camera or a film shows."""

import argparse
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

from companion.cli import flags
from companion.cli.output import warn
from companion.cli.playing import open_session, voices
from companion.folders import shipped_file
from companion.rules.events import Notice
from companion.session import Session
from companion.store.journal import DEMO

# OpenCV is imported only once it is needed, so that other commands and flag errors are quick.
if TYPE_CHECKING:
    from companion.vision.sources import Source

DEMO_CARDS, DEMO_NAMES, DEMO_SEATS = 14, ("Left", "Right"), ("left", "right")


def add_watching_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--mute", action="store_true", help="don't speak")
    parser.add_argument("--realtime", action="store_true", help="play a file at its own speed, and aloud")
    parser.add_argument("--audio-out", type=Path, metavar="FILE.wav", help="write the speech, aligned with the source")
    parser.add_argument("--record", type=Path, metavar="DIR", help="save the video and the calls there, for replay")
    flags.add_seats_argument(parser)
    flags.add_deck_argument(parser)
    flags.add_game_arguments(parser)


def add_referee_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help="a camera's number or name, a video file or a stream's URL")
    add_watching_arguments(parser)


def add_play_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", nargs="?", metavar="SOURCE", help="as for referee (default: the first camera)")
    parser.add_argument("--no-browser", action="store_true", help="stay in the terminal, as it always does at present")
    add_watching_arguments(parser)


def _replay_flags(session: Session, deck: str) -> list[str]:
    record = session.record
    return [
        *flags.as_flags(record.rules, record.names, record.seats),
        *(["--deck", deck] if deck != "standard" else []),
    ]


def _watch(options: argparse.Namespace, open_source: Callable[[], "Source"]) -> None:
    from companion.live.loop import Loop
    from companion.live.recording import Recording
    from companion.live.referee import Referee
    from companion.vision.eyes import Eyes

    with ExitStack() as stack:
        session = stack.enter_context(open_session(options))
        eyes = Eyes(options.deck)
        source = stack.enter_context(closing(open_source()))
        in_real_time, recording = source.live or options.realtime, None
        if options.record:
            recording = Recording(options.record)
            session.listeners.append(recording)
            stack.callback(lambda: recording.close(_replay_flags(session, options.deck)))
        loop = Loop(Referee(session), source, eyes, in_real_time and not source.live, recording)
        stack.enter_context(voices(session, in_real_time and not options.mute, options.audio_out, lambda: loop.quit))
        with_keys = not options.json and sys.stdin.isatty() and sys.stdout.isatty()
        if with_keys:
            from companion.cli.terminal import keys_and_status

            stack.enter_context(keys_and_status(loop))
        session.begin(0.0)
        loop.run(stay_after_the_end=with_keys and source.live)
        if (source.live or loop.quit) and not session.game.position.outcome:
            why = "Stopped." if loop.quit else "The stream has ended."
            how = " Add --resume to go on with this game." if session.record.id else ""
            session.announce([Notice(why + how)], loop.referee.t)
        session.announce([], loop.referee.t)  # brings --audio-out up to the source's length


def referee(options: argparse.Namespace) -> None:
    from companion.vision.sources import open_source

    _watch(options, lambda: open_source(options.source))


def demo(options: argparse.Namespace) -> None:
    from companion.vision.sources import open_film

    changes = {"command": DEMO, "realtime": options.realtime or not options.mute}
    defaults = {} if options.resume else {"cards": DEMO_CARDS, "names": DEMO_NAMES, "seats": DEMO_SEATS}
    _watch(
        argparse.Namespace(**(defaults | vars(options) | changes)), lambda: open_film(shipped_file("datasets/demo.mp4"))
    )


def play(options: argparse.Namespace) -> None:
    from companion.vision.sources import NoCamera, open_first_camera

    if options.source is not None:
        options.realtime = True
        referee(options)
        return
    try:
        _watch(options, open_first_camera)
    except NoCamera:
        if options.resume:
            raise
        warn("No camera was found, so here is the demo film. To play, plug a camera in and start again.")
        # The film is of one game, so the rules and seats that were asked for don't apply to it.
        kept = ("json", "mute", "realtime", "audio_out", "record", "resume", "deck")
        demo(argparse.Namespace(**{name: getattr(options, name) for name in kept}))
