"""`score`: referee typed flips."""

import argparse
import sys
import time
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from companion.cli import flags
from companion.cli.output import warn
from companion.cli.playing import add_outputs, first_command, voice_if, warnings_for
from companion.core import commands
from companion.core.core import Command, Core
from companion.core.people_commands import was_first
from companion.desktop.opening import open_core
from companion.errors import InputError
from companion.rules import notation
from companion.rules.events import Note
from companion.rules.inputs import Dispute, TimeUp
from companion.rules.reasons import Topic
from companion.setup.style import UNTIL_THE_SWEEP
from companion.setup.text import lines_of

LONGEST_LINE = 10_000
WORDS: dict[str, Command] = {
    "time": commands.submit(TimeUp),
    "undo": commands.undo(final=True),
    "reflip": commands.submit(Dispute),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help="one flip a line (default: standard input)"
    )
    flags.add_options(parser, ("json", "speak", "resume", "game", "tournament"))
    flags.add_game_options(parser)


def _typed_lines(name: str) -> Iterator[str]:
    shown = "standard input" if name == "-" else name
    try:
        yield from lines_of(sys.stdin.fileno() if name == "-" else Path(name), shown, LONGEST_LINE)
    except OSError as error:
        raise InputError(f"Can't open {shown}: {error.strerror}. Give a text file with one flip a line.") from error


def _take(core: Core, line: str, is_heard: bool) -> None:
    session, text = core.session, notation.cleaned(line)
    if text.lower() in WORDS:
        core.do(WORDS[text.lower()])
    elif session.game.position.race:
        core.do(was_first(notation.who_was_first(line, session.plan.names)))
    elif session.match.is_over:
        notation.parse_plays(text)
        core.do(commands.reveal())
        core.do(commands.announce([Note(Topic.FLIP_AFTER_THE_END)]))
    else:
        core.do(commands.enter_flip(notation.parse_plays(text)))
    think = session.plan.style.think
    if core.announcer.secret and think and think != UNTIL_THE_SWEEP:
        time.sleep(think * is_heard)
        core.do(commands.reveal())


def _score(core: Core, lines: Iterable[str], at_a_terminal: bool, is_heard: bool) -> None:
    session = core.session
    in_heading, skipped_quietly = True, False
    for number, line in enumerate(lines, start=1):
        text = notation.cleaned(line)
        if not text and not (session.game.position.race and notation.seats_named(line, session.plan.names)):
            continue
        is_word = text.lower() in WORDS
        if in_heading and not is_word and notation.is_heading(line, session.plan.names):
            if at_a_terminal:
                warn("That is not a flip. Type cards, like KH 7S.")
            elif notation.has_the_names_out_of_order(line, session.plan.names):
                warn(f"Line {number} has the names in another order than --names, which the cards are taken to follow.")
            elif notation.has_something_like_a_card(line, session.plan.names):
                warn(f"Line {number} is skipped as a heading: {text[:40]!r}. If it is a flip, write it like KH 7S.")
            else:
                skipped_quietly = True
            continue
        try:
            _take(core, line, is_heard or at_a_terminal)
            in_heading = in_heading and is_word
        except InputError as error:
            if not at_a_terminal:
                raise InputError(f"Line {number}: {error}") from error
            warn(f"{error} Try again.")
    core.do(commands.reveal())
    if in_heading and skipped_quietly and not session.log.entries:
        warn("There is no flip in that text, only headings. Expected one flip a line, like KH 7S.")


def run(options: argparse.Namespace) -> None:
    request = flags.request(options)
    warnings = warnings_for(request)
    first, speak = first_command(request, request.options.new_plan), request.speak and not request.mute
    if options.file == "-" and sys.stdin is None:
        raise InputError("Standard input is closed. Give a text file with one flip a line.")
    at_a_terminal = options.file == "-" and sys.stdin.isatty()
    lines: Iterable[str] = sys.stdin if at_a_terminal else _typed_lines(options.file)
    if options.file != "-":  # a file that can't be opened is told of before any game begins
        lines = chain([*islice(lines, 1)], lines)
    with open_core("score", warnings, voice_if(speak, warnings)) as core:
        add_outputs(core, request, must_print=True)
        core.do(first)
        if at_a_terminal:
            warn("Type each flip, like KH 7S. Also: undo, reflip, time. Ctrl-C stops.")
        _score(core, lines, at_a_terminal, speak)
