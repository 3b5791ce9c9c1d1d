"""`score`: referee typed flips."""

import argparse
import io
import json
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from companion.cli import flags
from companion.cli.output import warn
from companion.cli.playing import open_session, voices
from companion.errors import InputError
from companion.rules import notation
from companion.rules.events import Note
from companion.rules.inputs import Dispute, Flip, TimeUp, Undo
from companion.rules.reasons import Topic
from companion.session import Session
from companion.setup.style import UNTIL_THE_SWEEP

LONGEST_LINE = 10_000
WORDS: dict[str, type[TimeUp | Undo | Dispute]] = {"time": TimeUp, "undo": Undo, "reflip": Dispute}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help="one flip a line (default: standard input)"
    )
    flags.add_options(parser, ("json", "speak", "resume"))
    flags.add_game_options(parser)


@contextmanager
def _opened(name: str) -> Iterator[TextIO]:
    if name == "-" and sys.stdin.isatty():
        warn("Type each flip, like KH 7S. Also: undo, reflip, time. Ctrl-C stops.")
        yield sys.stdin
        return
    try:
        file = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False) if name == "-" else io.FileIO(Path(name)))
    except OSError as error:
        raise InputError(f"Can't open {name}: {error.strerror}. Give a text file with one flip a line.") from error
    with io.TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4]), errors="replace") as text:
        yield text


def _take(session: Session, text: str, is_heard: bool) -> None:
    t, think = session.game_time(None), session.plan.style.think
    if text.lower() in WORDS:
        session.submit(WORDS[text.lower()](t), None)
    elif session.match.is_over:
        notation.parse_plays(text)
        session.reveal(None)
        session.announce([Note(Topic.FLIP_AFTER_THE_END)], None)
    else:
        due = session.match.ahead.cards_to_flip(session.plan.rules)
        session.submit(Flip(t, notation.seated(notation.parse_plays(text), due, session.plan.names)), None)
    if session.secret and think and think != UNTIL_THE_SWEEP:
        time.sleep(think * is_heard)
        session.reveal(None)
    session.tick(None)


def run(options: argparse.Namespace) -> None:
    given = flags.given(options)
    speak = given.get("speak", False) and not given.get("mute")
    with open_session("score", given) as session, _opened(options.file) as file, voices(session, speak):
        session.begin(None)
        session.tick(None)
        in_heading, skipped = True, False
        for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE + 1), ""), start=1):
            if len(line) > LONGEST_LINE or "\0" in line:
                raise InputError(
                    f"Line {number} is not text, or is over {LONGEST_LINE} characters. Save the flips as plain text."
                )
            text = notation.cleaned(line)
            is_word = text.lower() in WORDS
            if not text or (in_heading and not is_word and notation.is_heading(text, session.plan.names)):
                skipped = skipped or bool(text)
                if text and file.isatty():
                    warn("That is not a flip. Type cards, like KH 7S.")
                continue
            try:
                _take(session, text, speak or file.isatty())
                in_heading = in_heading and is_word
            except InputError as error:
                if not file.isatty():
                    raise InputError(f"Line {number}: {error}") from error
                warn(f"{error} Try again.")
        session.reveal(None)
        if in_heading and skipped and not file.isatty() and not session.log.entries:
            warn("There is no flip in that text, only headings. Expected one flip a line, like KH 7S.")
