"""Announcements as text or JSON."""

import json
import sys
from collections.abc import Sequence

from companion.rules.cards import Counts, Plays
from companion.rules.events import Battle, War
from companion.session import Announcement


def warn(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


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
    def __init__(self, names: Sequence[str], as_json: bool) -> None:
        self._names, self._as_json = names, as_json

    def __call__(self, announcement: Announcement) -> None:
        if self._as_json:
            for record in announcement.to_json():
                print_json(record)
            return
        texts = [line.text for line in announcement.lines]
        call = next((event for event in announcement.events if isinstance(event, Battle | War)), None)
        if call:
            texts[0] = f"{flip_text(call.cards):<11} {texts[0]:<18} [{counts_text(self._names, call.counts)}]"
        when = "" if announcement.t is None else f"{clock_text(announcement.t):>6}  "
        for number, text in enumerate(texts):
            print((" " * len(when) if number else when) + text, flush=True)
