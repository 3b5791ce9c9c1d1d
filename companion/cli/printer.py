"""Announcements as text or JSON."""

import contextlib
import threading

from companion.cli.output import clock_text, counts_text, flip_text, print_json
from companion.core.announcer import Announcement
from companion.rules.events import Battle, War
from companion.setup.plan import Plan
from companion.setup.style import MOODS
from companion.voice.lines import Line, Urgency
from companion.voice.names import shown_names
from companion.voice.transcript import Transcript


class Printer:
    """If it `follows_a_voice`, lines are printed as that voice comes to `report` them."""

    def __init__(self, plan: Plan, as_json: bool, follows_a_voice: bool = False) -> None:
        self._names, self._as_json, self._hides_score = shown_names(plan), as_json, MOODS[plan.style.mood].hides_score
        self._follows_a_voice, self._transcript = follows_a_voice, Transcript(self._print, threading.RLock())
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

    def rename(self, plan: Plan) -> None:
        self._names = shown_names(plan)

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
