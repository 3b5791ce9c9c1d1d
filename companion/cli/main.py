"""The `war-companion` command."""

import argparse
import errno
import importlib
import io
import os
import re
import sys
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from companion import __version__
from companion.cli.output import abandon_stdout, lost_text, warn
from companion.errors import CompanionError, InputError, Message, is_blocked
from companion.language import ENGLISH
from companion.rules.settings import flag
from companion.setup.options import OPTIONS, parsed, suggestion

# Each is a module of this package, with `add_arguments` and `run`. That of `class` is `classroom`.
COMMANDS = {
    "play": "referee with the voice and the table page",
    "class": "run Math War for a class, with a table for each tablet",
    "referee": "referee in the terminal, from a camera, a film or a stream",
    "demo": "referee the short film that comes with it",
    "score": "referee typed flips",
    "detect": "list the cards in photos",
    "calibrate": "check the camera's view, and save the seats",
    "deck": "teach it a deck that it reads badly",
    "history": "list past games, or one battle by battle",
    "records": "list bests, and wins by player",
    "players": "list who has played; rename, merge or delete them",
    "report": "list the sums that each child got right and wrong",
    "tournament": "run a knockout or a round robin",
    "simulate": "play games without cards, to compare house rules",
    "theme": "print a theme, to copy and edit",
    "voice": "fetch the natural voice",
    "doctor": "test the camera, models, voice and speaker",
}
OUTPUT_FAULTS = (errno.EPIPE, errno.ENOSPC, errno.EBADF, errno.EFBIG)


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, **_: object) -> None:
        # An abbreviation that works today would break when a later release adds a flag.
        super().__init__(prog=prog, description=description, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}.\nSee: {self.prog} --help")

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        """Each command and action refuses for itself, so that it suggests only a flag that it takes."""
        options, unknown = super().parse_known_args(args, namespace)
        if unknown:
            typed, own = unknown[0].partition("=")[0], re.findall(r"--[\w-]+", self.format_usage())
            guess = "" if typed in (*map(flag, OPTIONS), "--csv") else suggestion(typed, own)
            refusal = f"{self.prog.split(maxsplit=1)[-1]} doesn't take {unknown[0]!r}."
            raise InputError(" ".join(filter(None, [refusal, guess, f"See: {self.prog} --help"])))
        return options, unknown


def _parser(chosen: str) -> Parser:
    """Only the chosen command is imported: all of them would take half a second."""
    parser = Parser("war-companion", "A camera referee for the card game War. With no command, it plays.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        if name == chosen:
            module = importlib.import_module(f"companion.cli.{'classroom' if name == 'class' else name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def _language(arguments: Sequence[str]) -> str:
    """Read by itself, since any other flag may be what is wrong."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--language", nargs="?")
    try:
        return str(parsed("language", parser.parse_known_args(arguments)[0].language or ENGLISH))
    except InputError:
        return ENGLISH


def run(arguments: Sequence[str], was_interrupted: Callable[[], bool] = lambda: False) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name that the console can't show must not stop the game
    for stream in (sys.stdout, sys.stderr):
        # Into a file or a pipe, though not its console, Windows would write its local code page, and garble names.
        if isinstance(stream, io.TextIOWrapper) and stream.encoding != "utf-8" and "PYTHONIOENCODING" not in os.environ:
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments = ["play", *arguments]
    try:
        options = _parser(arguments[0]).parse_args(arguments)
        if sys.stdout is None and options.command != "play":
            raise CompanionError("Standard output is closed, so nothing could be shown. Send it to a file instead.")
        status = int(options.run(options) or 0)
        print(end="", flush=True)
        return status
    except CompanionError as error:
        if str(error):
            warn(Message.of("error-blocked") if is_blocked(error) else error.message, _language(arguments))
        return error.exit_status
    except Exception as error:
        if isinstance(error, OSError) and error.errno in OUTPUT_FAULTS and not error.filename:
            abandon_stdout()
            if text := lost_text(error):
                warn(text)
            return 1
        if is_blocked(error):
            warn(Message.of("error-blocked"), _language(arguments))
            return 1
        if was_interrupted():
            return 0  # libraries turn a Ctrl-C during their import into errors of their own
        if os.environ.get("WAR_COMPANION_DEBUG"):
            raise
        cause = " ".join(str(error).split())
        warn(f"Unexpected {type(error).__name__}: {cause}\nSet WAR_COMPANION_DEBUG=1 and run it again to see where.")
        return 1
