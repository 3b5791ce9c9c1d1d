"""Announcements and tables as text, JSON or CSV."""

import argparse
import contextlib
import csv
import io
import json
import os
import re
import sys
from collections.abc import Callable, Sequence
from typing import Any

from companion.live.announcer import Announcement
from companion.rules.cards import Counts, Plays
from companion.rules.events import Battle, War
from companion.setup.plan import Plan
from companion.setup.style import MOODS
from companion.voice.lines import Line, Urgency
from companion.voice.transcript import Transcript

_MAY_BE_A_FORMULA = re.compile(r"(?:^|; )[-=+@]")
NO_GAMES = "No games yet. Start one with: war-companion play"


def warn(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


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


class Printer:
    """If it `follows_a_voice`, lines are printed as that voice comes to `report` them."""

    def __init__(self, plan: Plan, as_json: bool, follows_a_voice: bool = False) -> None:
        self._names, self._as_json, self._hides_score = plan.names, as_json, MOODS[plan.style.mood].hides_score
        self._follows_a_voice, self._transcript = follows_a_voice, Transcript(self._print)
        self._layouts: dict[int, tuple[str, str]] = {}

    def __call__(self, announcement: Announcement) -> None:
        if self._as_json:
            for record in announcement.to_json():
                print_json(record)
            return
        lines, when = announcement.lines, "" if announcement.t is None else f"{clock_text(announcement.t):>6}  "
        self._layouts |= {id(line): (" " * len(when) if number else when, "") for number, line in enumerate(lines)}
        call = next((event for event in announcement.told if isinstance(event, Battle | War)), None)
        if call and lines:
            counts = "" if self._hides_score else f" [{counts_text(self._names, call.counts)}]"
            self._layouts[id(lines[0])] = (f"{when}{flip_text(call.cards):<11} ", counts)
        if self._follows_a_voice:
            self._transcript.add(lines)
        else:
            for line in lines:
                self._print(line, True)

    def report(self, line: Line, was_said: bool) -> None:
        """From any thread. If the output is lost, the next call will find that out."""
        with contextlib.suppress(OSError, ValueError):
            self._transcript.report(line, was_said)

    def _print(self, line: Line, was_said: bool) -> None:
        """Words that play overtook are in brackets."""
        before, after = self._layouts.pop(id(line), ("", ""))
        if was_said or line.urgency is not Urgency.ASIDE:
            text = line.text if was_said else f"({line.text})"
            print(f"{before}{text:<28}{after}".rstrip(), flush=True)


def _cell(value: object) -> object:
    if not isinstance(value, list | str):
        return value
    text = value if isinstance(value, str) else "; ".join(map(str, value))
    # A spreadsheet would run these as formulas, and one set up for semicolons splits the cell at each.
    if not _MAY_BE_A_FORMULA.search(text):
        return text
    return "; ".join(f"'{part}" if part.startswith(("=", "+", "-", "@")) else part for part in text.split("; "))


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
        csv.writer(sys.stdout).writerows([columns, *([_cell(row.get(column)) for column in columns] for row in rows)])
    else:
        print(text() or NO_GAMES)
