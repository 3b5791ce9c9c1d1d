"""What commands print: warnings, and tables as text, JSON or CSV."""

import argparse
import io
import json
import os
import sys
from collections.abc import Callable, Sequence
from typing import Any

from companion.errors import has_a_key, worded
from companion.language import ENGLISH
from companion.rules.cards import Counts, Plays
from companion.store.spreadsheet import as_csv

NO_GAMES = "No games yet. Start one with: war-companion play"


def warn(message: str, language: str = ENGLISH) -> None:
    print(worded(message, language) if has_a_key(message) else message, file=sys.stderr, flush=True)


def abandon_stdout() -> None:
    """Or Python would try it again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def lost_text(error: OSError) -> str:
    """Empty for a closed pipe, whose reader has had enough."""
    if isinstance(error, BrokenPipeError):
        return ""
    return f"Can't write to standard output: {error.strerror}. Send it somewhere that is open and has room."


def print_json(record: object) -> None:
    print(json.dumps(record), flush=True)


def clock_text(seconds: float) -> str:
    minutes, rest = divmod(max(0, int(seconds)), 60)
    return f"{minutes}:{rest:02}"


def flip_text(plays: Plays) -> str:
    return " v ".join("+".join(map(str, play)) or "-" for play in plays)


def counts_text(names: Sequence[str], counts: Counts) -> str:
    return ", ".join(f"{name} {count}" for name, count in zip(names, counts, strict=True))


def add_table_options(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON Lines")
    form.add_argument("--csv", action="store_true", help="print CSV, for a spreadsheet")


def print_table(
    options: argparse.Namespace, rows: Sequence[dict[str, Any]], columns: Sequence[str], text: Callable[[], str]
) -> None:
    if options.json:
        sys.stdout.write("".join(f"{json.dumps(row)}\n" for row in rows))
    elif options.csv:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        sys.stdout.write(as_csv(rows, columns))
    else:
        print(text() or NO_GAMES)
